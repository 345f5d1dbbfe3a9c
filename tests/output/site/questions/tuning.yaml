# Questions to tune the search on, each with a pattern for the pages that answer it; model-labelled.
en:
  boarding:
    can I shoot after advancing: rule-(moves|shooting)|term-advance
    how do I open a hatch: operating-hatch
    can I move through my own guys: rule-moving\.
    do characters have to be warlord: rule-warlord
    charge through a door: rule-(charg|moving-through|engagement)
    what is OC: objective-control
    pile in: rule-fighting
    fail a morale check: battle-shock
    big base wont fit through hatch: moving-through-hatchways
    can battleshocked units use stratagems: rule-stratagems|battle-shock
    how does blast work: weapon-abilities
    reroll a reroll: re-roll
    where can I deploy: rule-deployment|entry-zone
    who wins if vp are equal: rule-scoring|battle-round
    shoot pistols in combat: rule-shooting|weapon-abilities
    enemy behind the door when I open it: opening-into-combat
    scout move: rule-scouts
    can I use my codex detachment: rule-stratagems
    +1 to hit in melee: set-to-defend
    what size is the table: rule-boards
    can I stand on an objective: marker-range
    engagment range: engagement-range
    FNP: feel-no-pain
    does overwatch hit on 6s: set-overwatch|hold-steady
    aura through walls: rule-(distance|solids)
    which units can I take: mustering-lists|rule-patrol
    can I charge after falling back: rule-(moves|charging)|term-fall-back
    do I need to see the target to charge: charge-targets
    how far is a charge: rule-charging
    who fights first after a charge: rule-fighting
    can I close a door on someone: operating-hatch|contested
    lock a door: operating-hatch|contested|mission-rules
    how many units can come in from reserve: rule-reserves
    deep strike behind a wall: rule-deep-strike
    what does securing do: secure-site|secured
    does a battle shocked unit hold objectives: battle-shock|objective-control
    can I take two enhancements: rule-enhancements
    can my leader give buffs to a squad: rule-leaders|term-leader\.
    what is a mortal wound: mortal-wound
    strength vs toughness table: attack-sequence
    when do I get cover: benefit-of-cover
    can I see round a corner: rule-(visibility|full-visibility|solids)
    can I fire overwatch when charged: set-overwatch
    max points: rule-(patrol|scoring)
    rapid fire: weapon-abilities
    can I shoot twice: rule-shooting
    move over walls: rule-(moving\.|solids|fly)
    how do I win: rule-scoring
    what order are the phases: battle-round
    save against ap: attack-sequence|term-ap
  gears:
    revive a friend: special-actions|revive|bleeding-out
    skull: omen
    can enemies attack a downed player: locust-activation|bleeding-out
    how do wound markers work: locust-wounds|wound-marker
    what is overkill: rule-ammo|overkill
    where do enemies appear: spawning|emergence-hole
    seal an e-hole: emergence-hole|grenades
    does cover work against grenades: rule-grenades|taking-cover
    turn order: cog-turn|turn-reference
    can I attack twice: cog-order
    how do I heal: rule-heal
    solo play: cog-turn|winning|gears-setup
    gaurd: rule-guard
    trade weapons: weapon-slots|special-actions
    AI deck runs out: ai-cards|locust-activation|gears-cards|rulings
    do figures block sight: line-of-sight
    what do I do on my turn: cog-turn|turn-reference
    how much health do I have: rule-heal|bleeding-out|hand-limit
    can I shoot without ammo: rule-ammo
    how do I get more ammo: rule-ammo|special-act|equipment
    what do shields do: dealing-wounds|term-shield|gears-dice
    enemy already wounded: locust-wounds|wound-marker
    can I dodge when bleeding out: rule-dodge|bleeding-out|reactions
    do locust take cover: taking-cover
    can I move through enemies: range-and-movement|rule-tiles
    when does a stage end: rule-stages|term-stage
    friendly fire: grenades
    crawl: bleeding-out
    how do the enemies move: ai-cards|locust-activation|range-and-movement
    same area as the enemy cover: taking-cover
    how to start a game: gears-setup
fr:
  boarding:
    ouvrir une porte: operating-hatch
    LdV: rule-visibility
    tirer dans un corps à corps: rule-shooting
    à quelle distance d'un objectif: marker-range
    mes figurines sont trop loin les unes des autres: coherency
    engagement à travers une écoutille: engagement-range
    battle shock: battle-shock
    fall back: fall-back|rule-moves
    quand marque-t-on les points: rule-scoring
    combien de relances: re-roll
    sauvegarde invu: invulnerable
    je peux charger après une avance: rule-(moves|charging)|term-advance
    optimisation sur un héros épique: enhancements|epic-heroes
    consolider sur un objectif: no-marker-consolidation
    taille de la table: rule-boards
    frape en profondeur: deep-strike
    qui commence la partie: battle-round|deployment
    charger à travers une écoutille: rule-(charg|moving-through|engagement)
    qui frappe en premier au corps à corps: rule-fighting
    peut-on tirer à travers un mur: rule-(visibility|solids|indirect)
    comment avoir le couvert: benefit-of-cover
    que fait une unité ébranlée: battle-shock
    combien d'unités arrivent de réserve: rule-reserves
    sticky: secure-site|secured
    points de commandement au début: command-points
    comment gagner la partie: rule-scoring
    force contre endurance: attack-sequence
    un gros socle passe-t-il la porte: moving-through-hatchways
    égalité sur un objectif: objective-control
    tir en état d'alerte sur 6: set-overwatch
    lethal hits: weapon-abilities
    distance de charge: rule-charging
    deux optimisations: rule-enhancements
    ordre des phases: battle-round
    où déployer mes unités: rule-deployment|entry-zone
  gears:
    recharger: rule-ammo|special-act|equipment
    skull: omen
    je n'ai plus de cartes: bleeding-out
    se soigner: rule-heal
    qui est attaqué par les locustes: locust-activation|ai-cards|rulings
    de combien de zones je bouge: cog-order|range-and-movement
    overkill: overkill|rule-ammo
    quand perd-on la partie: rule-winning
    attaquer pendant le tour ennemi: rule-guard|reactions
    monter un étage: range-and-movement|elevation
    les murs bloquent la vue: line-of-sight
    ordre du tour: cog-turn|turn-reference
    que faire à mon tour: cog-turn|turn-reference
    tirer sans munitions: rule-ammo
    à quoi servent les boucliers: dealing-wounds|term-shield|gears-dice
    ennemi déjà blessé: locust-wounds|wound-marker
    ramper: bleeding-out
    cover: taking-cover
    combien de cartes en main: hand-limit|rule-heal
    où apparaissent les ennemis: spawning|emergence-hole
    boucher un trou: emergence-hole|grenades
    changer d'étape: rule-stages|term-stage
    est-ce que je vois l'ennemi: line-of-sight
    suivre un allié: rule-follow
