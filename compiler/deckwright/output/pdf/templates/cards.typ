// Pages of cards, as pages.py places them.

#import "text.typ": data, rich
#import "card.typ": face, typeset-cards

#let (width, height) = data.page.map(side => side * 1mm)
#let (card-width, card-height) = data.card.map(side => side * 1mm)
#let faces = data.faces.map(face)

#set document(title: data.title)
#set page(width: width, height: height, margin: 0mm, bleed: data.bleed * 1mm)
#show: typeset-cards

#for sheet in data.pages {
  page({
    for (colour, x, y, width, height) in sheet.grounds {
      place(dx: x * 1mm, dy: y * 1mm, rect(width: width * 1mm, height: height * 1mm, fill: rgb(colour)))
    }
    for (index, x, y, upside-down) in sheet.faces {
      let card = block(width: card-width, height: card-height, faces.at(index))
      place(dx: x * 1mm, dy: y * 1mm, if upside-down { rotate(180deg, card) } else { card })
    }
    if sheet.marks != none { place(image(sheet.marks, width: width, height: height)) }
    if sheet.note != () {
      place(top + left, dx: 12mm, dy: 5mm, text(7pt, fill: luma(30%), rich(sheet.note)))
    }
  })
}
