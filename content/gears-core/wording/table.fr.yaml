# What a mission's sheet and page say of its pieces, so that nothing else is needed to play it.
kind: common/phrasebook
id: gears-table-fr
language: fr
phrases:
  gears.setup.step.tokens: >-
    **Pions.** Préparez {doors, plural, one {# porte} other {# portes}}, et les pions de munitions,
    de grenade, de blessure et de trou.
  gears.supply.tokens: >-
    Ajoutez au moins {count, plural, one {# pion Mission} other {# pions Mission}}{token, select,
    none {} other { pour les {token.plural}}}.
  gears.supply.escort: Ajoutez une figurine pour {escort.the}.
  gears.setup.step.weapons: "**Armes.** {steps}"
  gears.supply.special: >-
    Mélangez en un paquet les Armes spéciales{retail, select, true { de la boîte}
    other {}}{weapons, select, none {} other {{retail, select, true {, avec} other { :}} {weapons}}}.
  gears.supply.named: "Gardez à portée de main : {weapons}."
  gears.setup.side-doors: "[[door]] et un numéro signalent la porte latérale qui mène à ce niveau."
  gears.reminders: En cours de partie
  gears.reminder.escort: "{escort.the}"
  gears.reminder.escort.text: >-
    Un CGU debout qui quitte ou traverse sa zone peut emmener {escort.the}, sauf si un ennemi s’y
    trouve.
  gears.reminder.tokens: "{token.plural}"
  gears.reminder.tokens.text: >-
    Un CGU debout qui termine un déplacement dans une zone y récupère gratuitement les
    {token.plural}. L’escouade les détient en commun.
  gears.reminder.equipment: Équipement
  gears.reminder.equipment.text: "Défaussez une carte dans sa zone pour l’utiliser."
  gears.reminder.equipment.sort: "{icon} {name}{where, select, none {} other { ({where})}} : {text}"
  gears.reminder.rebuild: Reconstituer le paquet IA
  gears.reminder.rebuild.text: >-
    Mélangez {general, select, none {les cartes générales indiquées} other {les cartes générales en
    jeu (au départ {general})}} et toutes celles de chaque ennemi qui a une lettre ou se trouve sur
    le plateau, défausse comprise : {enemies}.
  gears.reminder.rebuild.after: >-
    Après l’étape {stage}, sans autre ennemi sur le plateau, cela donne **{cards}**.
