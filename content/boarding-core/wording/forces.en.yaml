kind: common/phrasebook
id: forces-en
language: en
phrases:
  boarding.forces.no-faction: For any faction
  boarding.forces.heading.mustering: Mustering
  boarding.forces.heading.units: Units
  boarding.forces.heading.cards: Cards
  boarding.forces.heading.composition: Models and equipment
  boarding.forces.heading.options: Options
  boarding.forces.column.model: Model
  boarding.forces.column.move: M
  boarding.forces.column.toughness: T
  boarding.forces.column.save: Sv
  boarding.forces.column.wounds: W
  boarding.forces.column.leadership: Ld
  boarding.forces.column.control: OC
  boarding.forces.column.weapon: Weapon
  boarding.forces.column.range: Range
  boarding.forces.column.attacks: A
  boarding.forces.column.skill: Hit
  boarding.forces.column.strength: S
  boarding.forces.column.ap: AP
  boarding.forces.column.damage: D
  boarding.forces.column.unit: Unit
  boarding.forces.column.models: Models
  boarding.forces.column.wargear: Weapons and wargear
  boarding.forces.column.points: Points
  boarding.forces.column.most: At most
  boarding.forces.melee: Melee
  boarding.forces.invulnerable: "*({save}+ invulnerable save)*"
  boarding.forces.core: Core abilities
  boarding.forces.keywords: Keywords
  boarding.forces.leader: "[[rule-leaders|Leader]]"
  boarding.forces.leads: >-
    [[battlefield-command]] can give one of its Leader abilities to a unit of {units.or}.
  boarding.forces.leads-nobody: Its datasheet names no unit that it could join.
  boarding.forces.profile: "{weapon} – {profile}"
  boarding.forces.leader-ability: "{name} (Leader ability)"
  boarding.forces.lost.fly: >-
    In Boarding Actions it [[rule-fly|loses FLY]], and its Move is at most 9″.
  boarding.forces.lost.scouts: In Boarding Actions it [[rule-scouts|loses Scouts]].
  boarding.forces.lost.indirect-fire: >-
    In Boarding Actions its weapons [[rule-indirect-fire|lose Indirect Fire]].
  boarding.forces.composition: >-
    {count, select, none {} other {{count} × }}**{model}** ({base} mm base){kit, select, none {}
    other {: {kit}}}.
  boarding.forces.option: >-
    **{model}**{alone, select, true {} other { ({most, plural, =0 {any number} one {one model} other
    {up to # models}}{for_every, select, none {} other { for every {for_every} in the unit}})}}: may
    take {take.or}{instead_of, select, none {} other { instead of {instead_of}}}.
  boarding.forces.list: The units that a {faction} patrol may take.
  boarding.forces.shared-limit: >-
    At most {most, plural, one {one unit} other {# units}} in all from among {units}.
  boarding.forces.list-note: >-
    The last column is how many such units you may take. See [[rule-patrol]] for the other limits.
  boarding.forces.patrol: "{faction} · {points} points"
  boarding.forces.kit: "{alone, select, true {} other {{count} × {model}: }}{kit}"
  boarding.forces.total: Total
  boarding.forces.fact.player: Player
  boarding.forces.fact.patrol: Patrol
  boarding.forces.fact.faction: Faction
  boarding.forces.fact.warlord: Warlord
  boarding.forces.fact.enhancement: Enhancement
  boarding.forces.fact.enhanced-weapon: Enhanced weapon
  boarding.forces.blank: A blank roster, to print and fill in.
  boarding.forces.blank-note: >-
    At most {limit} points, from one faction’s [[rule-mustering-lists|mustering list]], with no EPIC
    HERO twice. The [[rule-warlord|Warlord]] is a CHARACTER if you have one. Such a Warlord may take
    one free [[rule-enhancements|enhancement]], unless it is an EPIC HERO. Show this sheet to your
    opponent before the battle.
  boarding.forces.trait.anti: Anti-{keyword} {figure}+
  boarding.forces.trait.assault: Assault
  boarding.forces.trait.blast: Blast
  boarding.forces.trait.deadly-demise: Deadly Demise{figure, select, none {} other { {figure}}}
  boarding.forces.trait.deep-strike: "[[rule-deep-strike|Deep Strike]]"
  boarding.forces.trait.devastating-wounds: Devastating Wounds
  boarding.forces.trait.extra-attacks: Extra Attacks
  boarding.forces.trait.feel-no-pain: Feel No Pain{figure, select, none {} other { {figure}+}}
  boarding.forces.trait.fights-first: Fights First
  boarding.forces.trait.hazardous: Hazardous
  boarding.forces.trait.heavy: Heavy
  boarding.forces.trait.ignores-cover: Ignores Cover
  boarding.forces.trait.infiltrators: Infiltrators
  boarding.forces.trait.lance: Lance
  boarding.forces.trait.lethal-hits: Lethal Hits
  boarding.forces.trait.lone-operative: Lone Operative
  boarding.forces.trait.melta: Melta {figure}
  boarding.forces.trait.one-shot: One Shot
  boarding.forces.trait.pistol: Pistol
  boarding.forces.trait.precision: Precision
  boarding.forces.trait.psychic: Psychic
  boarding.forces.trait.rapid-fire: Rapid Fire {figure}
  boarding.forces.trait.stealth: Stealth
  boarding.forces.trait.sustained-hits: Sustained Hits {figure}
  boarding.forces.trait.torrent: Torrent
  boarding.forces.trait.twin-linked: Twin-linked
  boarding.forces.weapon: "**{name}**{abilities, select, none {} other { *({abilities})*}}"
  boarding.forces.heading.detachments: Detachments
  boarding.forces.heading.detachment-rule: Detachment rule
  boarding.forces.heading.changes: Changes to datasheets
  boarding.forces.heading.shared: Shared abilities
  boarding.forces.detachment: "A detachment of the faction {faction}."
  boarding.forces.card.deck: Detachment Rules
  boarding.forces.card.type: Detachment Rule
  boarding.forces.change.all: Every unit
  boarding.forces.change.keyword: the {keyword} keyword
  boarding.forces.change.loses: "{units}: each such unit loses {things}."
  boarding.forces.change.gains: "{units}: each such unit gains {things}."
  boarding.forces.dependent-limit: >-
    At most {most, plural, one {one unit} other {# units}} of {units.or} for each unit of {each.or}
    in the patrol.
  boarding.forces.lost.move: In Boarding Actions its Move is at most {inches}″.
  boarding.forces.item: "{count, plural, one {} other {# × }}{name}"
  boarding.forces.fact.detachment: Detachment
  boarding.forces.fact.bearer: Bearer
  boarding.forces.blank-note.characters: >-
    At most {limit} points, from one detachment’s mustering list, with no EPIC HERO twice. The
    Warlord is a CHARACTER if you have one. Up to {most, plural, one {one CHARACTER} other
    {# CHARACTERS}}, not EPIC HEROES, may each take a different free enhancement. Show this sheet to
    your opponent before the battle.
  boarding.forces.trait.leader: Leader
  boarding.forces.trait.scouts: Scouts{figure, select, none {} other { {figure}″}}
