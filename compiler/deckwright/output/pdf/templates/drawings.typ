// One drawing a page, for pictures of maps.

#import "text.typ": data

#for drawing in data.drawings {
  let (width, height) = drawing.size.map(side => side * 1mm)
  page(width: width, height: height, margin: 0mm, image(drawing.file, width: width, height: height))
}
