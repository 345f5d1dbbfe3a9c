kind: boarding/situation
id: contest-odds
calculator: true
name:
  en: Contested hatchway odds
  fr: "Probabilités : Écoutille disputée"
text:
  en: >-
    Each player rolls a D6 and adds a model’s Toughness, +6 at most. The operator must beat the
    other’s total, and a tie is rolled again: see [[rule-contested-hatchways]].
  fr: >-
    Chaque joueur jette un D6 et ajoute l’Endurance d’une figurine, +6 au plus. Celui qui actionne
    doit battre le total de l’autre, et on relance en cas d’égalité : voir
    [[rule-contested-hatchways]].
