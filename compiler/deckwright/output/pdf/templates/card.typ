// One face of a card. Slot.estimate in slots.py must allow for every space that is added here.

#import "text.typ": data, inked, rich, typeset

#let metrics = data.metrics
#let aligns = (top: top + start, left: horizon + start, centre: horizon + center)

#let typeset-cards(body) = typeset({
  set par(leading: metrics.leading * 1em, spacing: 0.6em, linebreaks: "simple")
  body
})

#let smaller(size) = calc.max(7pt, size * metrics.smaller)

#let caption(runs, size, colour) = text(
  size: smaller(size),
  fill: colour,
  tracking: metrics.tracking * 1em,
  rich(runs),
)

// The three parts of a test differ in shape and in mark, so that they do without colour.
#let chip(stanza, size, ink, colours) = {
  let (fill, colour, mark) = (
    test: (ink, colours.paper, "◆"),
    then: (colours.label, colours.paper, "▶"),
    otherwise: (none, ink, "▷"),
  ).at(stanza.role)
  box(
    fill: fill,
    stroke: 0.5pt + if fill == none { ink } else { fill },
    inset: (x: 0.25em),
    outset: (top: 0.07em),
    inked(colour, caption((mark + "\u{a0}", ..stanza.label), size, colour)),
  )
}

#let band(role, ink, colours, body) = {
  let (left, right, y) = metrics.band.map(ems => ems * 1em)
  let look = (
    test: (fill: colours.test, stroke: 0.7pt + ink),
    then: (fill: colours.then, stroke: (left: 2pt + colours.label)),
    otherwise: (stroke: (left: 2pt + ink, rest: (paint: ink, thickness: 0.5pt, dash: "dashed"))),
  ).at(role)
  block(width: 100%, inset: (left: left, right: right, y: y), ..look, body)
}

#let marked(marker, colours, body) = {
  let is-icon = type(marker.first()) == dictionary and "icon" in marker.first()
  let mark = if is-icon { text(1.15em, rich(marker)) } else {
    let number = align(center + horizon, text(fill: colours.paper, rich(marker)))
    block(width: 1.2em, height: 1.08em, radius: 0.2em, fill: colours.label, number)
  }
  block(width: 100%, {
    place(top + left, dy: if is-icon { -0.03em } else { -0.05em }, mark)
    pad(left: metrics.marker * 1em, body)
  })
}

#let stanzas(slot, size) = {
  let ink = rgb(slot.colour)
  let colours = slot.colours.pairs().map(((name, code)) => (name, rgb(code))).to-dict()
  let gap = slot.gap * size
  set block(spacing: gap)
  let rule = place(dy: -gap / 2, line(length: 100%, stroke: 0.3pt + colours.rule))
  let previous = none
  for (index, stanza) in slot.stanzas.enumerate() {
    if index == slot.sinks_at { v(1fr) }
    set text(smaller(size)) if stanza.is_aside
    let is-band = stanza.role in ("test", "then", "otherwise")
    let body = rich(stanza.text)
    if stanza.label != () {
      let label = if is-band { chip(stanza, size, ink, colours) } else {
        caption(stanza.label, size, colours.label)
      }
      body = label + h(0.25em) + " " + body
    }
    if stanza.marker != () { body = marked(stanza.marker, colours, body) }
    if is-band {
      band(stanza.role, ink, colours, body)
    } else if stanza.role == "flavour" {
      set text(hyphenate: false) if slot.flavour_width < 1
      let inset = (top: metrics.flavour * size, x: (1 - slot.flavour_width) * 50%)
      block(width: 100%, inset: inset, align(center, text(fill: colours.soft, body)))
    } else {
      let is-ruled = previous in ("plain", "step", "note") and stanza.label != ()
      block(width: 100%, if is-ruled { rule } + body)
    }
    previous = stanza.role
  }
}

#let styled(slot, size, body) = text(
  size: size,
  fill: rgb(slot.colour),
  tracking: slot.tracking * size,
  ..slot.style,
  body,
)

#let words(slot, size) = styled(
  slot,
  size,
  if "text" in slot { rich(slot.text) } else { stanzas(slot, size) },
)

#let placed-picture(picture) = {
  let (x, y, width, height) = picture.box
  let size = (width: width * 1mm, height: height * 1mm)
  let body = if "window" in picture {
    let (skip-x, skip-y, across, down) = picture.window
    let whole = (width: size.width / across, height: size.height / down)
    let shift = (dx: -skip-x * whole.width, dy: -skip-y * whole.height)
    let drawn = box(..whole, image(picture.file, ..whole, fit: picture.fit))
    block(..size, clip: true, place(top + left, ..shift, drawn))
  } else {
    image(picture.file, ..size, fit: picture.fit)
  }
  place(top + left, dx: x * 1mm, dy: y * 1mm, body)
}

#let placed-words(slot) = {
  let (x, y, width, height) = slot.box
  let body = words(slot, slot.size * 1pt)
  if slot.has_icons { body = inked(rgb(slot.colour), body) }
  body = align(aligns.at(slot.align), body)
  place(top + left, dx: x * 1mm, dy: y * 1mm, block(width: width * 1mm, height: height * 1mm, body))
}

#let placed-shape(shape) = if "file" in shape { placed-picture(shape) } else {
  let fill = if shape.fill != none { rgb(shape.fill) }
  let stroke = if shape.stroke != none {
    let dash = if shape.dash != () { shape.dash.map(length => length * 1mm) }
    (paint: rgb(shape.stroke), thickness: shape.width * 1mm, dash: dash)
  }
  if "box" in shape {
    let (x, y, width, height) = shape.box.map(length => length * 1mm)
    let look = (radius: shape.radius * 1mm, fill: fill, stroke: stroke)
    place(top + left, dx: x, dy: y, rect(width: width, height: height, ..look))
  } else {
    let steps = for path in shape.paths {
      let (first, ..others) = path.map(((x, y)) => (x * 1mm, y * 1mm))
      (curve.move(first), ..others.map(curve.line))
      if shape.closed { (curve.close(mode: "straight"),) }
    }
    place(top + left, curve(fill: fill, stroke: stroke, ..steps))
  }
}

#let face(parts) = (parts.images.map(placed-picture) + parts.slots.map(placed-words)).join()
