kind: boarding/layout
id: drill-deck
name:
  en: Drill deck, for the worked diagrams
  fr: Pont d’exercice, pour les schémas
plan: |
  .   .   .   .   .   .   .   .

  .   .   .   .   .   .   .   .

  +---+---+-H-+---+   .   .   .

  +---+---+-H-+---+   .   .   .
                  |
  .   .   .   .   +   .   .   .
                  H
  .   .   .   .   +   .   .   .
                  |
  .   .   .   .   +   .   .   .
markers:
  1: [3.7, 5.6]
