// The look that sheets and booklets share.

#import "text.typ": data, inked, rich, typeset

#let colours = data.colours.pairs().map(((name, code)) => (name, rgb(code))).to-dict()
#let small = calc.max(7pt, data.size * 0.78pt)

// Text as `Prose.text` writes it.
#let prose(words, ..style) = if words != none and words.runs != () {
  let body = text(size: words.size * 1pt, hyphenate: words.hyphenate, ..style, rich(words.runs))
  if words.has_icons and "fill" in style.named() { inked(style.named().fill, body) } else { body }
}

#let running-foot(words) = {
  set text(small, fill: colours.soft)
  block(width: 100%, stroke: (top: 0.4pt + colours.rule), inset: (top: 1.5mm), grid(
    columns: (1fr, auto),
    column-gutter: 5mm,
    words, context text(weight: "bold", counter(page).display()),
  ))
}

// A dark band with the design's emblem, for the title of a sheet or a chapter.
#let banner(body) = {
  let emblem = if data.emblem != none {
    image(data.emblem, width: 11mm, height: 11mm, fit: "contain")
  }
  let edge = if data.save_ink { 1pt + colours.highlight } else { 1.2mm + colours.highlight }
  set text(fill: colours.on_band)
  set par(leading: 0.12em)
  block(width: 100%, fill: colours.band, stroke: (bottom: edge), inset: (x: 4mm, y: 2.6mm), grid(
    columns: (1fr, auto),
    column-gutter: 4mm,
    align: horizon,
    body, emblem,
  ))
}

#let on-paper(body) = {
  let (side, top, bottom) = data.margins.map(margin => margin * 1mm)
  set document(title: data.title)
  set page(width: data.page.first() * 1mm, height: data.page.last() * 1mm)
  set page(margin: (x: side, top: top, bottom: bottom), footer-descent: 3mm)
  set columns(gutter: data.gutter * 1mm)
  show: typeset
  set text(data.size * 1pt, font: data.text_font, fill: colours.ink)
  set par(leading: 0.24em, spacing: 0.7em, linebreaks: "simple")
  set block(spacing: 0.8em)
  show heading: title => title.body
  body
}
