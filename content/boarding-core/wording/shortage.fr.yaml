kind: common/phrasebook
id: shortage-fr
language: fr
phrases:
  boarding.shortage.line: "{line} **({short} de plus que dans la boîte)**"
  boarding.shortage.pillars: >-
    **Il manque {short, plural, one {# demi-Pilier libre} other {# demi-Piliers libres}} :**
    improvisez les Piliers en {places}.
