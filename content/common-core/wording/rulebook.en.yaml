kind: common/phrasebook
id: rulebook-en
language: en
phrases:
  rulebook.house-rules: House rules
  rulebook.ruling: "{title, select, none {Ruling} other {Ruling · {title}}}"
  rulebook.example: "{title, select, none {Example} other {Example · {title}}}"
  rulebook.see: See {pages}.
  rulebook.other-name: >-
    {language, select, en {In English} fr {In French} de {In German} es {In Spanish}
    it {In Italian} other {{language}}}: {name}
  rulebook.rulings: >-
    {count, plural, =0 {No rulings yet.} one {One open question, and how we settle it.}
    other {# open questions, and how we settle each.}}
  rulebook.quick-reference: The rules in short, to print and keep beside the table.
