// What every template shares. Text comes as strings in JSON, so it is never evaluated.

#let data = json(bytes(sys.inputs.data))

#let icon(file, name) = box(
  width: 1.1em,
  height: 0.7em,
  place(center + horizon, image(file, width: 1.05em, height: 1.05em, fit: "contain", alt: name)),
)

// Icons are drawn for a light ground, so among light letters each gets one.
#let inked(colour, body) = if oklab(colour).components().first() < 70% { body } else {
  show image: box.with(fill: white, radius: 0.2em, outset: 0.06em)
  body
}

#let page-of(anchor) = context str(locate(label(anchor)).page())

// Runs, as `Typesetter.runs` writes them.
#let rich(runs) = for run in runs {
  if type(run) == str {
    run
  } else if run == none {
    parbreak()
  } else if "icon" in run {
    icon(run.icon, run.name)
  } else if "target" in run {
    link(label(run.target), rich(run.runs))
  } else if "cite" in run {
    let citation = "(" + rich(run.runs) + page-of(run.cite) + ")"
    " " + text(fill: luma(35%), link(label(run.cite), citation))
  } else {
    text(..run.style, run.text)
  }
}

// Lines are as high in every font, so that a pack's font cannot move them.
#let typeset(body) = {
  set text(font: "Source Sans Pro", lang: data.language, region: data.region)
  set text(top-edge: 0.8em, bottom-edge: -0.2em, hyphenate: false, overhang: false)
  body
}

// Typst lets a word that it cannot break run over the margin, and says nothing.
#let overhangs(word, width) = measure(par(word), width: width).width > width - 0.001pt
