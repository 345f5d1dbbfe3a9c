kind: common/phrasebook
id: grammar-fr
language: fr
vowels: aàâeéèêiîoôœu
elisions:
  le: l’
  la: l’
  de: d’
  que: qu’
  ne: n’
  se: s’
  lorsque: lorsqu’
  jusque: jusqu’
  ce: "cet "
contractions:
  de le: du
  de les: des
  de des: de
  à le: au
  à les: aux
  si il: s’il
  si ils: s’ils
forms:
  a: "{noun, plural, one {{noun, gender, f {une} other {un}}} other {des}} {noun}"
  the: "{noun, plural, one {{noun, gender, f {la} other {le}}} other {les}} {noun}"
  that: "{noun, plural, one {{noun, gender, f {cette} other {ce}}} other {ces}} {noun}"
  one: "{noun, gender, f {une} other {un}} {noun}"
  each: chaque {noun}
  "no": "{noun, gender, f {aucune} other {aucun}} {noun}"
  other: "{noun, gender, f {cette} other {cet}} autre {noun}"
  first: "{noun, gender, f {la première} other {le premier}} {noun}"
  second: "{noun, gender, f {la} other {le}} deuxième {noun}"
  third: "{noun, gender, f {la} other {le}} troisième {noun}"
  last: "{noun, gender, f {la dernière} other {le dernier}} {noun}"
phrases:
  percent: "{number} %"
  list.comma: "{first}, {second}"
  list.and: "{first} et {second}"
  list.or: "{first} ou {second}"
  rule.sentence: "{clause}."
  rule.when: "{when}, {clause}"
  rule.choose: choisissez {things}
  rule.each: pour {things}
  rule.for-each: "pour {things} : {clause}"
  rule.and-test: "{first} et que {second}"
  rule.or-test: "{first} ou que {second}"
  rule.grouped: ({clause})
  rule.if: si {test}, {do}
  rule.if-otherwise: si {test}, {do}. Sinon, {otherwise}
  rule.nested-if-otherwise: si {test}, {do} ; dans le cas contraire, {otherwise}
  rule.nested-choose: choisissez {things} et {clause}
  rule.then: "{first}, puis {second}"
  rule.then-after-branch: "{first}. Puis, dans tous les cas, {second}"
  rule.while: tant que {test}, {apply}
  rule.headed: "{heading} : {text}"
