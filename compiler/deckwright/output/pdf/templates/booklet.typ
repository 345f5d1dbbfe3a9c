// A pack's booklet.

#import "text.typ": data, page-of, rich
#import "paper.typ": colours, on-paper, prose, running-foot
#import "blocks.typ": flow, title

#show: on-paper

#let cover = page(margin: 10mm, {
  let edge = if data.save_ink { 1pt + colours.highlight }
  set text(fill: colours.on_band)
  set par(leading: 0.15em)
  set align(center)
  block(width: 100%, height: 68%, fill: colours.band, stroke: edge, inset: 15mm, below: 0mm, {
    v(1fr)
    if data.emblem != none { image(data.emblem, width: 62mm, height: 62mm, fit: "contain") }
    v(14mm)
    block(prose(data.cover.title, font: data.title_font))
    v(1fr)
  })
  if not data.save_ink { block(width: 100%, height: 3mm, spacing: 0mm, fill: colours.highlight) }
  set text(fill: colours.dark)
  set par(leading: 0.3em)
  let inside = prose(data.cover.inside, fill: colours.highlight, tracking: 0.04em)
  block(inset: (x: 15mm, top: 14mm), inside)
  block(inset: (x: 20mm, top: 6mm), prose(data.cover.description))
  v(1fr)
  block(inset: (x: 20mm, bottom: 8mm), prose(data.cover.credits, fill: colours.soft))
})

#let contents-line(line) = {
  let (above, indent, colour) = (
    chapter: (1.5em, 0mm, colours.highlight),
    group: (0.85em, 0mm, colours.dark),
    page: (0.4em, 4mm, colours.ink),
  ).at(line.look)
  let leader = box(width: 1fr, inset: (x: 1mm), std.line(length: 100%, stroke: (
    paint: colours.rule,
    thickness: 0.6pt,
    dash: "dotted",
  )))
  let words = prose(line.text, fill: colour) + leader + sym.wj + page-of(line.anchor)
  let spacing = (above: above, below: 0.4em, inset: (left: indent))
  block(..spacing, sticky: line.look != "page", link(label(line.anchor), words))
}

#let part(heading, foot, columns, body) = page(
  columns: columns,
  footer: running-foot((data.pack, ..foot).map(rich).join(" · ")),
  {
    if columns == 1 { block(below: 6mm, title(heading)) } else {
      place(top, float: true, scope: "parent", clearance: 6mm, title(heading))
    }
    body
  },
)

#cover
#let contents = data.contents.map(contents-line).join()
#part(data.contents_title, data.contents_foot, data.contents_columns, contents)
#for chapter in data.chapters {
  let body = text(size: chapter.size * 1pt, flow(chapter.blocks))
  part(chapter.heading, chapter.foot, chapter.columns, body)
}
