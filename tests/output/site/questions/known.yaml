# Questions that release 1 was tried on, each with a pattern for the pages that answer it.
en:
  boarding:
    open door: operating-hatch
    hatch tie: contested|rulings
    LoS: rule-visibility
    how many CP do I get: command-points
    can I shoot into melee: rule-shooting
    sticky objectives: secure-site|secured
    how close to hold an objective: marker-range|objective-control
    how far can I deep strike: deep-strike
    battleshock: battle-shock
    move through friendly models: rule-moving\.
    can I shoot through an open door: rule-(visibility|solids|operating-hatchways)|term-door|sight-and-hatch
    how far away do I have to deep strike: rule-deep-strike|diagram-deep
  gears:
    reload: rule-ammo|special-act|equipment
    who does the locust attack: locust-activation|rulings
    cover: taking-cover
    shoot out of range: defence-dice|attack-dice
    what happens when I run out of cards: bleeding-out|gears-setup|gears-rulings
    how many weapons can I carry: weapon-slots
fr:
  boarding:
    fermer une porte: operating-hatch
    égalité écoutille: contested|rulings
    overwatch: set-overwatch
    puis-je tirer après avoir avancé: rule-(moves|shooting)|term-advance
    qui combat en premier: rule-fighting
    test de moral: battle-shock
    est-ce que je peux relancer une charge: re-roll
    puis-je traverser mes propres figurines: rule-moving\.html
    mon personnage peut-il rejoindre une escouade: rule-leaders|term-leader\.
  gears:
    comment tuer un locuste: locust-wounds
    se mettre à couvert: taking-cover
    tirer hors de portée: defence-dice|attack-dice
    les grenades blessent-elles mes alliés: rule-grenades|gears-rulings
