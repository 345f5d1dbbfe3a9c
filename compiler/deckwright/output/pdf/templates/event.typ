// Finished sheets bound together, as event.py lists them.

#import "text.typ": data, rich, typeset

#set document(title: data.title)
#show: typeset
#set text(9pt, font: data.fonts, weight: "bold")

#for copy in data.copies {
  for (number, is-printed) in copy.sides {
    let leaf = image(copy.file, page: number)
    page(width: auto, height: auto, margin: 0mm, if not is-printed { hide(leaf) } else {
      if number == 1 { place(hide(heading(outlined: false, bookmarked: true, copy.bookmark))) }
      leaf
      place(top + right, dx: -12mm, dy: 6mm, rich(copy.stamp))
      for blank in copy.blanks.filter(one => one.page == number and one.name in copy.numbers) {
        let (x, y) = blank.at("at").map(length => length * 1mm)
        place(top + left, dx: x + 1mm, dy: y + 1mm, text(13pt, str(copy.numbers.at(blank.name))))
      }
    })
  }
}
