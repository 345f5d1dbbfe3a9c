// Pages of cards, as pages.py places them.

#import "text.typ": data, rich
#import "card.typ": face, placed-shape, typeset-cards

#let (width, height) = data.page.map(side => side * 1mm)
#let (card-width, card-height) = data.card.map(side => side * 1mm)
// In a block of its own, an ornament is laid out once however often it is placed.
#let ornaments = data.ornaments.map(shapes => {
  place(top + left, block(width: width, height: height, shapes.map(placed-shape).join()))
})
#let faces = data.faces.map(parts => {
  let body = ornaments.at(parts.frame) + face(parts)
  if parts.inset == 0 { return body }
  let inset = parts.inset * 1mm
  place(top + left, dx: inset, dy: inset, block(width: card-width, height: card-height, body))
})

#set document(title: data.title)
#set page(width: width, height: height, margin: 0mm, bleed: data.bleed * 1mm)
#show: typeset-cards

#for sheet in data.pages {
  page({
    for (colour, ..box) in sheet.grounds {
      placed-shape((box: box, radius: 0, fill: colour, stroke: none))
    }
    for (index, x, y, upside-down) in sheet.faces {
      let card = block(width: card-width, height: card-height, faces.at(index))
      if upside-down { card = rotate(180deg, card) }
      place(top + left, dx: x * 1mm, dy: y * 1mm, card)
    }
    ornaments.at(sheet.marks)
    if sheet.note != () {
      place(top + left, dx: 12mm, dy: 5mm, text(7pt, fill: luma(30%), rich(sheet.note)))
    }
  })
}
