// Which of a sheet's long words do not fit their column, even hyphenated. It prints nothing.

#import "text.typ": data, overhangs, rich, typeset

#show: typeset
#set text(font: data.text_font, hyphenate: true)

#context {
  let is-wide((_, word)) = overhangs(text(word.size * 1pt, rich(word.runs)), word.width * 1mm)
  [#metadata(data.long_words.enumerate().filter(is-wide).map(array.first)) <answer>]
}
