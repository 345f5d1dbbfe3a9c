// The two sides of the calibration sheet.

#import "text.typ": data, rich, typeset

#let (width, height) = data.page.map(side => side * 1mm)
#set page(width: width, height: height, margin: 15mm)
#show: typeset
#set text(10.5pt)
#set par(leading: 0.3em)

#for side in data.sides {
  page(background: image(side, width: width, height: height), {
    block(below: 4mm, text(18pt, weight: "bold", rich(data.title)))
    enum(spacing: 0.6em, ..data.steps.map(rich))
  })
}
