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
