kind: common/phrasebook
id: print-en
language: en
phrases:
  print.cards: "{pack}: cards, {width} × {height} mm"
  print.continues-over: "**Turn over ▶**"
  print.continues-next: "**1/2 ▶**"
  print.continued: "**2/2**"
  print.note.none: Print at actual size (100%).
  print.note.long-edge: Print at actual size (100%), on both sides, flipping on the long edge.
  print.note.short-edge: Print at actual size (100%), on both sides, flipping on the short edge.
  print.note.fold: Print at actual size (100%). Fold on the dashed line, glue, then cut.

  print.calibration.title: Lining up the backs
  print.calibration.print: >-
    Print both sides of this sheet at actual size (100%), flipping on the
    {edge, select, long-edge {long} other {short}} edge.
  print.calibration.look: Hold it up to a light, with the scales towards you.
  print.calibration.read: Read each scale where the line on the other side crosses it.
  print.calibration.build: "Build again with those two numbers: **{flag}**"
  print.calibration.ruler: This line is 100 mm long.

  print.booklet.title: "{pack}: booklet"
  print.booklet.contents: Contents
  print.booklet.page: "p. "
  print.booklet.by: By {authors}
  print.booklet.licence: "Licence: {licence}"

  print.tile: Row {row} of {rows}, column {column} of {columns}. Trim on the dashed lines and join.
  print.true-size: "Print at actual size (100%). This bar is 50 mm long:"
  print.tally.round: R{number}
  print.tally.end: End
  print.tally.total: Running total
  print.tally.start: At the start
  print.tally.cap: at most {cap} {unit}
  print.tally.times: at most {count} times in one box
  print.tally.taken: taken from the other side
  print.tally.one-of: one such line at most
  print.tally.uncapped: on top of the limit
  print.tally.counter: "{name} (start: {start}; each round: {gain.signed})"
