// Blocks, as flow.py writes them.

#import "text.typ": data, inked, rich
#import "paper.typ": banner, colours, prose

#let aligns = (left: start, centre: center, right: end)
#let millimetres(sizes) = sizes.map(size => size * 1mm)

#let space-above(item) = if item.type == "whole" { space-above(item.blocks.first()) } else {
  let by-look = (group: 1.8em, title: 1.4em, section: 1.2em, minor: 1em)
  by-look.at(item.at("look", default: ""), default: 0.8em)
}

// A block that may break only if it is tall. heights.py knows that of most, in our own font.
#let unless-tall(item, placed, measured) = if item.is_tall != none and data.has_our_font {
  placed(breakable: item.is_tall)
} else { context placed(breakable: measured().height > item.tallest * 1mm) }

#let title(item) = {
  let colour = (
    chapter: colours.on_band,
    group: colours.highlight,
    section: colours.highlight,
  ).at(item.look, default: colours.dark)
  let words = prose(item.text, fill: colour, font: data.title_font)
  let mark = heading(level: item.level, outlined: false, bookmarked: item.marked, words)
  if "anchor" in item { mark = [#mark#label(item.anchor)] }
  let line(stroke) = block(
    width: 100%,
    sticky: true,
    above: space-above(item),
    below: 0.65em,
    inset: (bottom: 0.25em),
    stroke: (bottom: stroke),
    mark,
  )
  if item.look == "chapter" {
    banner(mark)
  } else if item.look == "unseen" {
    place(hide(mark))
  } else if item.look == "group" {
    line(1.4pt + colour)
  } else if item.look == "section" {
    line(0.8pt + colour)
  } else {
    block(sticky: true, above: space-above(item), below: 0.4em, mark)
  }
}

#let paragraph(item, next) = if item.role == "plain" {
  block(sticky: item.is_short and next in ("figure", "table", "cards"), prose(item.text))
} else {
  let stroke = if item.role == "story" { 1.5pt + colours.highlight } else { 0.6pt + colours.rule }
  block(stroke: (left: stroke), inset: (left: 3mm, y: 0.15em), prose(item.text, fill: colours.soft))
}

#let items(item) = {
  let strong(mark) = text(fill: colours.highlight, weight: "bold", mark)
  let lines = item.items.map(prose)
  block(if item.numbered {
    enum(numbering: number => strong[#number.], spacing: 0.45em, ..lines)
  } else {
    list(marker: strong[•], spacing: 0.45em, ..lines)
  })
}

#let definition(item) = block(
  spacing: 0.55em,
  {
    if "heading" in item { title(item.heading) }
    prose(item.term, fill: colours.dark) + h(0.3em) + " " + prose(item.text)
  },
)

#let checklist(item) = {
  let tick-box = box(width: 0.85em, height: 0.85em, stroke: 0.6pt + colours.dark, radius: 0.1em)
  let step(words) = grid(columns: (1.4em, 1fr), pad(top: 0.05em, tick-box), prose(words))
  let down = calc.ceil(item.items.len() / item.across)
  let places = range(down).map(row => range(item.across).map(column => column * down + row))
  grid(
    columns: (1fr,) * item.across,
    column-gutter: item.gutter * 1mm,
    row-gutter: 0.5em,
    ..places.flatten().map(index => if index < item.items.len() { step(item.items.at(index)) }),
  )
}

#let shade = if data.save_ink { luma(93%) } else { luma(84%) }

// The named arguments are as tables.py gives them.
#let cell(
  size,
  vertical,
  colour,
  runs: none,
  hyphenate: false,
  has_icons: false,
  align: "left",
  span: 1,
  shaded: false,
  divides: false,
  breakable: false,
  blank_for: none,
  height: 1, // an empty cell of a form is still a line high
  ..look,
) = table.cell(
  align: aligns.at(align) + vertical,
  colspan: span,
  breakable: breakable,
  ..if shaded { (fill: shade) },
  ..if divides { (stroke: (left: 1.4pt + colours.dark)) },
  ..look,
  if runs == none {
    block(height: height * 1em, if blank_for != none [#metadata(blank_for)<blank>])
  } else {
    let body = text(size: size, hyphenate: hyphenate, fill: colour, rich(runs))
    if has_icons { inked(colour, body) } else { body }
  },
)

#let tabled(item) = {
  let (size, vertical) = (item.size * 1pt, if item.ruled { horizon } else { top })
  let head = item.header.flatten().map(it => {
    cell(size, vertical, colours.on_band, fill: colours.band, ..it)
  })
  // A header is repeated on each page, so one that could fill a page is an ordinary row.
  let is-long(rows) = rows.any(row => row.len() > 0 and "breakable" in row.first())
  if head != () and not is-long(item.header) { head = (table.header(..head),) }
  let hairline = 0.4pt + colours.rule
  let grid = table(
    columns: millimetres(item.widths),
    inset: (x: item.padding * 1mm, y: if item.ruled { 0.42em } else { 0.28em }),
    stroke: if item.ruled { 0.5pt + colours.soft } else { (x: none, y: hairline) },
    fill: (_, row) => if not item.ruled and calc.odd(row - item.header.len()) { colours.tint },
    ..head,
    ..item.rows.flatten().map(it => cell(size, vertical, colours.ink, ..it)),
  )
  let has-caption = prose(item.caption) != none
  let placed = block.with(grid, above: if has-caption { 0.35em } else { 0.8em })
  if has-caption {
    block(sticky: true, above: 1em, below: 0.35em, prose(item.caption, fill: colours.dark))
  }
  let is-short = item.rows.len() <= 16 and not is-long(item.header + item.rows)
  // A short table is kept whole, unless it could fill a page.
  if is-short { unless-tall(item, placed, () => measure(grid)) } else { placed() }
}

#let drawn(item) = {
  let (width, height) = millimetres(item.size)
  image(item.file, width: width, height: height, alt: item.at("description", default: none))
}

#let ruler(item) = if item.ruler != none {
  prose(item.ruler, fill: colours.soft)
  h(2mm)
  box(width: 50mm, height: 1.2mm, fill: colours.dark)
  [#metadata(none)<to-cut>]
}

#let captioned(item, picture) = {
  let part(body, ..look) = if body != none {
    block(width: 100%, ..look, align(if item.centred { center } else { start }, body))
  }
  part(prose(item.title, fill: colours.dark), sticky: true, above: 1.1em, below: 0.45em)
  picture
  part(prose(item.caption, fill: colours.soft), above: 0.45em, sticky: item.ruler != none)
  part(ruler(item), above: 0.45em)
}

#let figured(item) = captioned(item, block(
  width: 100%,
  spacing: 0.6em,
  sticky: item.caption.runs != () or item.ruler != none,
  align(center, drawn(item)),
))

#let page-figure(item) = captioned(item, block(width: 100%, height: 1fr, spacing: 0.6em, image(
  item.file,
  width: 100%,
  height: 100%,
  fit: "contain",
  alt: item.description,
)))

#let tiles(item) = {
  let (width, height) = millimetres(item.page)
  let (tile-width, tile-height) = millimetres(item.tile)
  let (whole-width, whole-height) = millimetres(item.size)
  let edge = if item.tiles.len() > 1 { (thickness: 0.3pt, dash: "dashed") }
  for tile in item.tiles {
    page(width: width, height: height, margin: item.margin * 1mm, columns: 1, footer: none, {
      let (x, y) = millimetres(tile.at("at"))
      let whole = block(width: whole-width, height: whole-height, drawn(item))
      let shifted = place(top + left, dx: -x, dy: -y, whole)
      let window = block(width: tile-width, height: tile-height, clip: true, shifted)
      block(stroke: edge, below: 2mm, window)
      block(below: 1mm, prose(item.title) + h(3mm) + prose(tile.label))
      block(above: 1mm, ruler(item))
    })
  }
  block(prose(item.caption))
}

#let panel(card, inset, heading) = {
  let colour = rgb(card.colour)
  let (fill, ink) = if data.save_ink { (none, colour) } else { (colour, white) }
  block(width: 100%, stroke: 0.6pt + colour, radius: 1mm, breakable: card.breakable, {
    if heading != none { title(heading) }
    let band = (fill: fill, radius: (top: 1mm), inset: (x: inset, y: 0.33em))
    block(width: 100%, ..band, below: 0mm, sticky: true, grid(
      columns: (1fr, auto),
      column-gutter: 2mm,
      prose(card.title, fill: ink, font: data.title_font), prose(card.cost, fill: ink),
    ))
    block(width: 100%, above: 0mm, inset: (x: inset, top: 0.37em, bottom: 0.5em), {
      set block(spacing: 0.45em)
      block(prose(card.type_line, fill: colour, tracking: 0.02em))
      if card.figure != none { align(center, drawn(card.figure)) }
      for stanza in card.stanzas {
        let label = prose(stanza.label, fill: colour)
        block(if label != none { label + h(0.25em) + " " } + prose(stanza.text))
      }
    })
  })
}

#let panels(item) = {
  let each = item.cards.enumerate().map(((index, card)) => {
    panel(card, item.inset * 1mm, if index == 0 { item.at("heading", default: none) })
  })
  if item.across == 1 { return each.join() }
  grid(columns: (1fr,) * item.across, gutter: item.gutter * 1mm, ..each)
}

#let simple = (
  heading: title,
  items: items,
  definition: definition,
  checklist: checklist,
  table: tabled,
  figure: figured,
  page-figure: page-figure,
  tiles: tiles,
  cards: panels,
  "break": _ => pagebreak(weak: true),
)

#let flow(content) = for (index, item) in content.enumerate() {
  if item.type == "paragraph" {
    paragraph(item, content.at(index + 1, default: (type: none)).type)
  } else if item.type == "text-columns" {
    columns(item.count, flow(item.blocks))
  } else if item.type == "whole" {
    let body = block.with(width: 100%, above: space-above(item.blocks.first()), flow(item.blocks))
    unless-tall(item, body, () => measure(body(), width: item.width * 1mm))
  } else if item.type == "callout" {
    let look = (fill: colours.tint, stroke: (left: 2pt + colours.highlight))
    block(width: 100%, ..look, inset: (x: 3mm, y: 2mm), breakable: item.breakable, {
      block(sticky: true, below: 0.4em, prose(item.title, fill: colours.highlight))
      flow(item.blocks)
    })
  } else if item.type == "columns" {
    grid(columns: millimetres(item.widths), gutter: item.gutter * 1mm, ..item.columns.map(flow))
  } else {
    simple.at(item.type)(item)
  }
}
