kind: common/phrasebook
id: rulebook-fr
language: fr
phrases:
  rulebook.house-rules: Règles maison
  rulebook.ruling: "{title, select, none {Arbitrage} other {Arbitrage · {title}}}"
  rulebook.example: "{title, select, none {Exemple} other {Exemple · {title}}}"
  rulebook.see: Voir {pages}.
  rulebook.other-name: >-
    {language, select, en {En anglais} fr {En français} de {En allemand} es {En espagnol}
    it {En italien} other {{language}}} : {name}
  rulebook.rulings: >-
    {count, plural, =0 {Aucun arbitrage pour l’instant.} one {Une question ouverte, et notre réponse.}
    other {# questions ouvertes, et notre réponse à chacune.}}
  rulebook.quick-reference: L’essentiel des règles, à imprimer et à garder près de la table.
