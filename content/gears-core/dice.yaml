kind: gears/dice
id: dice
name:
  en: The dice
  fr: Les dés
attack: [blank, 1, 1, 1, 2, omen]
defence: [blank, blank, blank, 1, 1, 2]
