kind: boarding/unit
id: mother-rust
name:
  en: Mother Rust
  fr: Mère Rouille
flavour:
  en: Steel softens when she hums.
  fr: L’acier s’attendrit quand elle fredonne.
faction: bilge-court
keywords: [infantry, character, epic-hero, psyker]
models:
  mother:
    count: 1
    move: 5
    toughness: 4
    save: 5+
    wounds: 4
    leadership: 6+
    control: 1
    base: 32
    invulnerable: 4+
weapons:
  red-breath:
    name: {en: Red breath, fr: Souffle roux}
    range: 9
    attacks: D6
    strength: 4
    ap: -2
    abilities: [Psychic, Torrent]
  pipe-staff:
    name: {en: Pipe staff, fr: Crosse de tuyaux}
    attacks: 3
    skill: 3+
    strength: 5
    ap: -1
    damage: D3
leads: [dregs, hull-crawlers]
leader_abilities:
  flaking-armour:
    name: {en: Flaking Armour, fr: Armures Rongées}
    apply: {modify: ap, by: 1}
---
kind: boarding/unit
id: bilge-baron
name:
  en: Bilge Baron
  fr: Baron des Sentines
flavour:
  en: The crown is a valve wheel. Nobody laughs twice.
  fr: Sa couronne est un volant de vanne. Personne n’en rit deux fois.
faction: bilge-court
keywords: [infantry, character]
models:
  baron:
    count: 1
    move: 6
    toughness: 5
    save: 4+
    wounds: 5
    leadership: 7+
    control: 1
    base: 40
weapons:
  nail-spitter:
    name: {en: Nail spitter, fr: Crache-clous}
    range: 12
    attacks: 3
    skill: 4+
    strength: 4
    abilities: [Pistol]
  anchor-hook:
    name: {en: Anchor hook, fr: Croc d’ancre}
    attacks: 4
    skill: 3+
    strength: 7
    ap: -2
    damage: 2
leads: [dregs, hull-crawlers]
leader_abilities:
  first-pick:
    name: {en: First Pick of the Loot, fr: Premiers Servis}
    apply: {reroll: charge}
  hit-them-again:
    name: {en: Hit Them Again, fr: Tapez Encore}
    apply: {reroll: wound, attacks: melee, only_ones: true}
---
kind: boarding/unit
id: dregs
name:
  en: Dregs
  fr: Gueux
flavour:
  en: Born below the lowest deck on the plans.
  fr: Nés sous le plus bas des ponts qui figurent sur les plans.
faction: bilge-court
keywords: [infantry, battleline]
models:
  boss:
    name: {en: Gang boss, fr: Chef de bande}
    count: 1
    move: 6
    toughness: 3
    save: 6+
    wounds: 2
    leadership: 7+
    control: 2
    base: 25
    carries: [scrap-pistol, cleaver]
  dreg:
    name: {en: Dreg, fr: Gueux}
    move: 6
    toughness: 3
    save: 6+
    wounds: 1
    leadership: 8+
    control: 2
    base: 25
    carries: [scrap-pistol, shiv]
weapons:
  scrap-pistol:
    name: {en: Scrap pistol, fr: Pétoire}
    range: 12
    attacks: 1
    skill: 4+
    strength: 3
    abilities: [Pistol]
  slag-lobber:
    name: {en: Slag lobber, fr: Lance-scories}
    range: 18
    attacks: D6
    skill: 5+
    strength: 5
    abilities: [Blast, Indirect Fire]
  cleaver:
    name: {en: Cleaver, fr: Couperet}
    attacks: 3
    skill: 3+
    strength: 4
    ap: -1
  shiv:
    name: {en: Shiv, fr: Surin}
    attacks: 2
    skill: 4+
    strength: 3
wargear:
  pipe-drum:
    name: {en: Pipe drum, fr: Tambour de tuyaux}
    apply: {modify: [advance, charge], by: 1}
options:
  - {take: slag-lobber, instead_of: scrap-pistol, model: dreg, for_every: 4}
  - {take: pipe-drum, model: dreg, most: 1}
---
kind: boarding/unit
id: hull-crawlers
name:
  en: Hull Crawlers
  fr: Rampe-coques
flavour:
  en: That knocking comes from outside.
  fr: Ces coups viennent de l’extérieur.
faction: bilge-court
keywords: [infantry]
models:
  crawler:
    name: {en: Hull Crawler, fr: Rampe-coque}
    move: 7
    toughness: 4
    save: 4+
    wounds: 2
    leadership: 7+
    control: 1
    base: 32
weapons:
  hull-claws:
    name: {en: Hull claws, fr: Griffes de coque}
    attacks: 4
    skill: 3+
    strength: 5
    ap: -2
    abilities: [Sustained Hits 1]
core: [Deep Strike]
---
kind: boarding/unit
id: spark-moths
name:
  en: Spark Moths
  fr: Phalènes d’Arc
flavour:
  en: They graze on live cables, and resent being disturbed.
  fr: Elles broutent les câbles sous tension et détestent qu’on les dérange.
faction: bilge-court
keywords: [beast, fly]
models:
  moth:
    name: {en: Spark Moth, fr: Phalène d’Arc}
    move: 12
    toughness: 3
    save: 5+
    wounds: 2
    leadership: 8+
    control: 0
    base: 32
weapons:
  discharge:
    name: {en: Discharge, fr: Décharge}
    range: 6
    attacks: 3
    skill: 4+
    strength: 5
    ap: -1
    abilities: [Assault]
  mandibles:
    name: {en: Mandibles, fr: Mandibules}
    attacks: 2
    skill: 4+
    strength: 3
abilities:
  flicker:
    name: {en: Flicker, fr: Vol Erratique}
    apply: {modify: hit, by: -1, attacks: ranged, against: true}
---
kind: boarding/unit
id: doorbreaker
name:
  en: Doorbreaker
  fr: Brise-porte
flavour:
  en: It was shown how handles work. It prefers its own way.
  fr: On lui a montré comment marche une poignée. Il préfère sa méthode.
faction: bilge-court
keywords: [infantry]
models:
  doorbreaker:
    count: 1
    move: 5
    toughness: 7
    save: 4+
    wounds: 6
    leadership: 8+
    control: 2
    base: 50
weapons:
  girder:
    name: {en: Girder, fr: Poutrelle}
    attacks: 4
    skill: 4+
    strength: 9
    ap: -2
    damage: D3+1
core: [Feel No Pain 6+]
