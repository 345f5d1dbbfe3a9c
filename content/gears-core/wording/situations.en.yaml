# The steps and the answers of a situation.
kind: common/phrasebook
id: gears-told-en
language: en
phrases:
  gears.told.area: area {name}
  gears.told.cover-space: cover space {name}
  gears.told.step.heal: "{who} takes the Heal step."
  gears.told.step.order: >-
    {who} plays {card, select, none {an Order card} other {{card}}} {use, select, move {to move}
    attack {to attack} other {for its actions}}.
  gears.told.step.move: "{who} moves to {place}."
  gears.told.step.attack: "{who} attacks {target}{overkill, select, true { with an overkill} other {}}."
  gears.told.step.wound: >-
    {who} takes {wounds, plural, one {# wound} other {# wounds}}, with no defence roll.
  gears.told.step.revive: "{by} discards a card to revive {who}."
  gears.told.step.pick_up: "{who} discards a card to pick up the dropped weapon."
  gears.told.step.use: "{who} discards a card to use the equipment."
  gears.told.step.explore: "{who} explores the door."
  gears.told.step.ai: The AI card is {card}.
  gears.told.step.activate: "{who} activates. {steps}"
  gears.told.step.end_turn: "{who}’s turn ends."
  gears.told.guard: "{who} Guards."
  gears.told.dodge: "{who} Dodges."
  gears.told.follow: "{who} Follows."
  gears.told.refused: "**Not allowed:** {step} See {rule}."
  gears.told.blow: >-
    {named, select, true {{attacker} against {victim}} other {The roll}}: {attack, plural,
    one {# attack die gives} other {# attack dice give}} {wounds, plural, =0 {no wounds} one {# wound}
    other {# wounds}}{omens, plural, =0 {} one { once the omen is used} other { once the # omens are
    used}}, and {defence, plural, =0 {no defence die is rolled} other {{defence, plural,
    one {# defence die gives} other {# defence dice give}} {shields, plural, =0 {no shields}
    one {# shield} other {# shields}}}}, so {victim} takes {dealt, plural, =0 {no wounds}
    one {# wound} other {# wounds}}.
  gears.told.roll: >-
    {attack, plural, one {# attack die} other {# attack dice}} against {defence, plural,
    one {# defence die} other {# defence dice}}{omen, plural, =0 {} other {, with each omen adding #}}
  gears.told.chance: "{wounds, plural, one {# wound} other {# wounds}} ({chance})"
  gears.told.wounds: "With {roll}: {chances.or}."
  gears.told.mean_wounds: "With {roll}: {mean} wounds on average."
  gears.told.range: >-
    {value, select, none {No range can be counted from {first} to {second}}
    other {The range from {first} to {second} is {value}}}.
  gears.told.movement: >-
    {value, select, none {There is no way to move from {first} to {second}} other {It takes
    {value, plural, one {# move} other {# moves}} to get from {first} to {second}}}.
  gears.told.sight: "{first} has {value, select, true {} other {no }}line of sight to {second}."
  gears.told.cover: >-
    {second} {value, select, hidden {is hidden from} full {has full cover against}
    cover {has cover against} other {has no cover against}} {first}.
  gears.told.dice: >-
    {overkill, select, true {An overkill} other {An attack}} by {first} on {second} rolls
    {attack, plural, one {# attack die} other {# attack dice}} and
    {defence, plural, one {# defence die} other {# defence dice}}.
  gears.told.health: >-
    {first} has {of_a_cog, select, true {{value, plural, =0 {no cards} one {# card} other {# cards}}
    left} other {{value} health}}.
  gears.told.state: >-
    {first} is {value, select, dead {dead} wounded {wounded} bleeding-out {bleeding out}
    other {unwounded}}.
  gears.told.where: "{first} is {value, select, dead {dead} other {in {place}}}."
  gears.told.ammo: "{first} has {value, plural, =0 {no ammo} other {# ammo}} left on that weapon."
  gears.told.holes: >-
    Area {first} has {value, plural, =0 {no open emergence hole} one {an open emergence hole}
    other {# open emergence holes}}.
  gears.told.enemies: >-
    {value, plural, =0 {No enemy is} one {# enemy is} other {# enemies are}}
    {whole_map, select, true {on the map} other {in area {first}}}.
  gears.told.stage: The mission is at stage {value}.
  gears.told.result: >-
    {value, select, won {The players have won} lost {The players have lost} other {The game goes on}}.
