// A reference sheet.

#import "text.typ": data, rich
#import "paper.typ": banner, colours, on-paper, prose, running-foot
#import "blocks.typ": flow

#show: on-paper
#let running = data.running.filter(runs => runs != ()).map(rich).join(" · ")
#set page(columns: data.columns, footer: running-foot(running))

#let title = banner({
  block(below: 1.2mm, prose(data.name, fill: colours.on_band, font: data.title_font))
  if data.subtitle.runs != () { block(above: 1.2mm, prose(data.subtitle, fill: colours.on_band)) }
})
#if data.columns == 1 { block(below: 4mm, title) } else {
  place(top, float: true, scope: "parent", clearance: 4mm, title)
}
#if data.unused > 0 {
  place(bottom, float: true, scope: "parent", clearance: 0mm, block(height: data.unused * 100%))
}

// A break after the last block would leave an empty page.
#let ends-in-break = data.blocks.at(-1, default: none) == (type: "break")
#flow(if ends-in-break { data.blocks.slice(0, -1) } else { data.blocks })

// How many pages it fills, with the last counted by how far down its text goes.
#context {
  let (x, y) = (here().position().x / page.width, here().position().y / page.height)
  let last = (calc.floor(x * data.columns + 0.2) + y) / data.columns
  [#metadata(here().page() - 1 + calc.clamp(last, 0.01, 1)) <answer>]
}

// For whoever binds it with others: its length, its form's blanks, and the pages to cut up.
#context {
  let blanks = query(<blank>).map(blank => {
    let (page, x, y) = blank.location().position()
    (name: blank.value, page: page, at: (x.mm(), y.mm()))
  })
  let to-cut = query(<to-cut>).map(mark => mark.location().page())
  [#metadata((pages: here().page(), blanks: blanks, to_cut: to-cut)) <layout>]
}
