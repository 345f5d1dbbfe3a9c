# What a mission's sheet and page say of its pieces, so that nothing else is needed to play it.
kind: common/phrasebook
id: gears-table-en
language: en
phrases:
  gears.setup.step.tokens: >-
    **Tokens.** Set out {doors, plural, one {# door} other {# doors}}, and the ammo, grenade, wound
    and hole tokens.
  gears.supply.tokens: >-
    Add at least {count, plural, one {# mission token} other {# mission tokens}}{token, select,
    none {} other {, as {token.plural}}}.
  gears.supply.escort: Add a figure for {escort.the}.
  gears.setup.step.weapons: "**Weapons.** {steps}"
  gears.supply.special: >-
    Shuffle {retail, select, true {the box’s} other {the}} special weapons into a
    deck{weapons, select, none {} other {{retail, select, true {, with} other {:}} {weapons}}}.
  gears.supply.named: "Keep at hand: {weapons}."
  gears.setup.side-doors: "[[door]] and a number mark the side door to that level."
  gears.reminders: During play
  gears.reminder.escort: "{escort.the}"
  gears.reminder.escort.text: >-
    A standing COG that leaves or passes through the same area may take {escort.the} along, unless
    an enemy is in that area.
  gears.reminder.tokens: "{token.plural}"
  gears.reminder.tokens.text: >-
    A standing COG that ends a move in an area collects all the {token.plural} there, at no cost.
    The squad holds them together.
  gears.reminder.equipment: Equipment
  gears.reminder.equipment.text: "Discard a card in its area to use it."
  gears.reminder.equipment.sort: "{icon} {name}{where, select, none {} other { ({where})}}: {text}"
  gears.reminder.rebuild: Rebuilding the AI deck
  gears.reminder.rebuild.text: >-
    Shuffle together {general, select, none {any general cards named} other {the general cards in
    use (at first {general})}} and all cards of each enemy that has a letter or is on the map,
    discards included: {enemies}.
  gears.reminder.rebuild.after: >-
    After stage {stage}, with no other enemy on the map, that is **{cards}**.
