// Finds the largest size at which each slot holds its text. It prints nothing.

#import "text.typ": data, overhangs, rich
#import "card.typ": styled, typeset-cards, words

#show: typeset-cards

#let attempt(slot, size) = {
  let (width, height) = slot.box.slice(2).map(side => side * 1mm)
  let needed = measure(block(width: width, words(slot, size * 1pt))).height
  let word = slot.words.position(word => overhangs(
    styled(slot, size * 1pt, rich(word.text)),
    width - word.indent * size * 1pt,
  ))
  (size: size, height: needed / 1mm, word: word, fits: needed <= height + 0.01pt and word == none)
}

#let fit(slot) = {
  let smallest = attempt(slot, slot.sizes.last())
  if not smallest.fits { return smallest }
  for size in slot.sizes {
    let result = attempt(slot, size)
    if result.fits { return result }
  }
}

#context [#metadata(data.slots.map(fit)) <answer>]
