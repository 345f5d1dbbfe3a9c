kind: boarding/unit
id: commodore-marr
name:
  en: Commodore Marr
  fr: Commodore Marr
flavour:
  en: She has retired three times. The port keeps asking.
  fr: Elle a pris trois fois sa retraite. Le port la rappelle toujours.
faction: lantern-watch
keywords: [infantry, character, epic-hero]
models:
  commodore:
    count: 1
    move: 5
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    control: 1
    base: 32
    invulnerable: 4+
weapons:
  duelling-pistols:
    name: {en: Duelling pistols, fr: Pistolets de duel}
    range: 12
    attacks: 4
    skill: 2+
    strength: 4
    ap: -1
    abilities: [Pistol]
  last-word:
    name: {en: Last Word, fr: Dernier Mot}
    attacks: 5
    skill: 2+
    strength: 5
    ap: -2
    damage: 2
leads: [watch-troopers, bulwarks, lamplighters]
leader_abilities:
  make-it-count:
    name: {en: Make It Count, fr: Chaque Balle Compte}
    apply: {sustained_hits: 1, attacks: ranged}
  our-deck-now:
    name: {en: Our Deck Now, fr: Ce Pont Est à Nous}
    apply: {modify: objective-control, by: 1}
---
kind: boarding/unit
id: watch-captain
name:
  en: Watch Captain
  fr: Capitaine du Guet
flavour:
  en: First through the hatch, and the last to raise a voice.
  fr: En tête à chaque écoutille, sans jamais hausser le ton.
faction: lantern-watch
keywords: [infantry, character]
models:
  captain:
    count: 1
    move: 6
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    control: 1
    base: 32
    invulnerable: 5+
weapons:
  hand-cannon:
    name: {en: Hand cannon, fr: Pistolet lourd}
    range: 12
    attacks: 2
    skill: 3+
    strength: 5
    ap: -1
    abilities: [Pistol]
  cutlass:
    name: {en: Powered cutlass, fr: Sabre énergétique}
    attacks: 4
    skill: 3+
    strength: 4
    ap: -2
  boarding-axe:
    name: {en: Boarding axe, fr: Hache d’abordage}
    attacks: 3
    skill: 3+
    strength: 6
    ap: -1
    damage: 2
options:
  - {take: boarding-axe, instead_of: cutlass}
leads: [watch-troopers, bulwarks]
leader_abilities:
  aim-low:
    name: {en: Aim Low, fr: Visez Bas}
    apply: {modify: hit, by: 1, attacks: ranged}
  wait-for-it:
    name: {en: Wait for It, fr: À Mon Signal}
    apply: {grant: hold-steady}
---
kind: boarding/unit
id: lockwright
name:
  en: Lockwright
  fr: Maître Serrurier
flavour:
  en: Every ship was built by someone who left a way in.
  fr: Tout vaisseau a eu un constructeur, et tout constructeur laisse une entrée.
faction: lantern-watch
keywords: [infantry, character]
models:
  lockwright:
    count: 1
    move: 6
    toughness: 4
    save: 4+
    wounds: 3
    leadership: 7+
    control: 1
    base: 28
weapons:
  service-pistol:
    name: {en: Service pistol, fr: Pistolet de service}
    range: 12
    attacks: 1
    skill: 4+
    strength: 3
    abilities: [Pistol]
  cutting-torch:
    name: {en: Cutting torch, fr: Chalumeau}
    attacks: 2
    skill: 4+
    strength: 7
    ap: -3
    damage: D3
leads: [watch-troopers, lamplighters]
leader_abilities:
  borrowed-codes:
    name: {en: Borrowed Codes, fr: Codes d’Emprunt}
    apply: {operate_early: instead}
---
kind: boarding/unit
id: watch-troopers
name:
  en: Watch Troopers
  fr: Fusiliers du Guet
flavour:
  en: Sealed coats, short guns and long shifts.
  fr: Capotes étanches, canons courts et longues gardes.
faction: lantern-watch
keywords: [infantry, battleline, grenades]
models:
  sergeant:
    name: {en: Sergeant, fr: Sergent}
    count: 1
    move: 6
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    control: 2
    base: 25
    carries: [service-pistol, sabre]
  trooper:
    name: {en: Trooper, fr: Fusilier}
    move: 6
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    control: 2
    base: 25
    carries: [deck-gun, gun-butt]
weapons:
  deck-gun:
    name: {en: Deck gun, fr: Fusil de coursive}
    range: 12
    attacks: 2
    skill: 4+
    strength: 4
    abilities: [Assault]
  service-pistol:
    name: {en: Service pistol, fr: Pistolet de service}
    range: 12
    attacks: 1
    skill: 4+
    strength: 3
    abilities: [Pistol]
  rivet-gun:
    name: {en: Rivet gun, fr: Riveteuse}
    range: 18
    attacks: 3
    skill: 4+
    strength: 6
    ap: -1
    damage: 2
    abilities: [Heavy]
  steam-lance:
    name: {en: Steam lance, fr: Lance à vapeur}
    range: 9
    attacks: D6
    strength: 4
    abilities: [Torrent, Ignores Cover]
  sabre:
    name: {en: Sabre, fr: Sabre}
    attacks: 3
    skill: 4+
    strength: 3
    ap: -1
  gun-butt:
    name: {en: Gun butt, fr: Crosse}
    attacks: 1
    skill: 4+
    strength: 3
options:
  - {take: [rivet-gun, steam-lance], instead_of: deck-gun, model: trooper, for_every: 5}
---
kind: boarding/unit
id: bulwarks
name:
  en: Bulwarks
  fr: Remparts
flavour:
  en: Where there is no door to shut, they stand in for one.
  fr: Là où il n’y a pas de porte à fermer, ils en tiennent lieu.
faction: lantern-watch
keywords: [infantry]
models:
  bulwark:
    name: {en: Bulwark, fr: Rempart}
    move: 5
    toughness: 5
    save: 3+
    wounds: 3
    leadership: 7+
    control: 1
    base: 40
    invulnerable: 5+
weapons:
  shield-gun:
    name: {en: Shield gun, fr: Canon de bouclier}
    range: 9
    attacks: 3
    skill: 4+
    strength: 5
    abilities: [Pistol]
  piston-maul:
    name: {en: Piston maul, fr: Masse à piston}
    attacks: 3
    skill: 3+
    strength: 6
    ap: -1
    damage: 2
abilities:
  locked-shields:
    name: {en: Locked Shields, fr: Mur de Boucliers}
    apply: {modify: wound, by: -1, attacks: ranged, against: true}
---
kind: boarding/unit
id: lamplighters
name:
  en: Lamplighters
  fr: Falotiers
flavour:
  en: They go ahead into the dark, so that the rest need not.
  fr: Ils s’enfoncent dans le noir pour l’épargner aux autres.
faction: lantern-watch
keywords: [infantry]
models:
  lamplighter:
    name: {en: Lamplighter, fr: Falotier}
    move: 7
    toughness: 3
    save: 5+
    wounds: 1
    leadership: 7+
    control: 1
    base: 25
weapons:
  flare-carbine:
    name: {en: Flare carbine, fr: Carabine éclairante}
    range: 18
    attacks: 2
    skill: 3+
    strength: 4
    abilities: [Assault, Ignores Cover]
  knife:
    name: {en: Knife, fr: Couteau}
    attacks: 2
    skill: 4+
    strength: 3
core: [Scouts 6]
abilities:
  know-the-way:
    name: {en: Know the Way, fr: Par Ici}
    apply: {reroll: advance}
