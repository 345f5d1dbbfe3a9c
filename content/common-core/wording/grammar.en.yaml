kind: common/phrasebook
id: grammar-en
language: en
vowels: aeio
elisions:
  a: "an "
forms:
  a: "{noun, plural, one {a {noun}} other {{noun}}}"
  the: the {noun}
  that: "{noun, plural, one {that} other {those}} {noun}"
  one: one {noun}
  each: each {noun}
  "no": no {noun}
  other: that other {noun}
  first: the first {noun}
  second: the second {noun}
  third: the third {noun}
  last: the last {noun}
phrases:
  percent: "{number}%"
  list.comma: "{first}, {second}"
  list.and: "{first} and {second}"
  list.or: "{first} or {second}"
  rule.sentence: "{clause}."
  rule.when: "{when}, {clause}"
  rule.choose: select {things}
  rule.each: for {things}
  rule.for-each: "for {things}: {clause}"
  rule.and-test: "{first} and {second}"
  rule.or-test: "{first} or {second}"
  rule.grouped: ({clause})
  rule.if: if {test}, {do}
  rule.if-otherwise: if {test}, {do}. Otherwise, {otherwise}
  rule.nested-if-otherwise: if {test}, {do}; if not, {otherwise}
  rule.nested-choose: select {things} and {clause}
  rule.then: "{first}, then {second}"
  rule.then-after-branch: "{first}. Then, in any case, {second}"
  rule.while: while {test}, {apply}
  rule.headed: "{heading}: {text}"
