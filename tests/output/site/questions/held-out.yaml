# Questions in players' words, each with a pattern for the pages that answer it; model-labelled.
# They were written before the search was tuned. Score them, and never tune on them.
en:
  boarding:
    who goes first in combat: rule-fighting
    can I charge a unit I cant see: rule-charge-targets
    what is engagement range through a door: rule-engagement-range
    opponent wants to keep the door shut: contested
    do walls block measuring: rule-(distance|solids)
    can my jump pack guys fly: rule-fly
    when do reinforcements come in: rule-reserves
    how big is my army: rule-patrol
    can a character join a squad: rule-leaders|term-leader\.
    what do I need to wound: rule-attack-sequence
    does my own model block my shot: rule-(visibility|shooting)
    how far apart can my models be: rule-coherency
    retreat from combat: rule-moves|term-fall-back
    can I stand in a doorway: moving-through-hatchways
    use the same strat twice: rule-using-stratagems
    invuln: invulnerable
    how many turns does the game last: rule-battle-round
    who sets up first: rule-deployment
    do I get a cover save: benefit-of-cover
    mortars without line of sight: indirect-fire
    which model dies first when shot: allocating-attacks
    consolodate: consolidation
    tie on an objective: rule-objective-control
    I have fewer points than my opponent: underdog
    can a named character take a relic: rule-(enhancements|epic-heroes)
    not enough walls in my box: rule-stock
    when do I score primary: rule-scoring
    what does lethal hits do: weapon-abilities
    below half strength: battle-shock
    overwach: set-overwatch
  gears:
    how many cards do I draw: rule-heal
    my teammate is down: bleeding-out|revive|special-actions
    how do I throw a grenade: grenade
    what happens when I run out of bullets: rule-ammo
    how many guns can I hold: weapon-slots
    no more figures to spawn: rule-spawning
    how do we lose: rule-winning
    interrupt an enemy attack: rule-(guard|reactions)
    what does the skull symbol do: omen
    pick up a gun: special-actions|dropped-weapon
    how far can I move: rule-(cog-order|range-and-movement)
    open the door to the next level: rule-levels
    can I see the enemy: rule-line-of-sight
    does damage carry over to another locust: dealing-wounds|locust-wounds
    how many red dice: defence-dice
    jump down a ledge: range-and-movement|elevation
    move with another player: rule-follow
    max hand size: hand-limit|rule-heal
    dodge twice: rule-dodge
    how many figures fit in an area: rule-tiles|term-area
fr:
  boarding:
    qui se déploie en premier: rule-deployment
    peut-on charger sans voir la cible: rule-charge-targets
    combien de PC par tour: command-points
    ligne de vue bloquée par mes figurines: rule-(visibility|shooting)
    l'adversaire bloque la porte: contested
    quand arrivent les renforts: rule-reserves
    distance de cohésion: rule-coherency
    comment contrôler un objectif: objective-control|marker-range
    deep strike: deep-strike
    combien de points pour mon armée: rule-patrol
    se replier d'un corps à corps: rule-moves|term-fall-back
    jet pour blesser: rule-attack-sequence
    mesurer à travers un mur: rule-(distance|solids)
    est-ce que mes unités peuvent voler: rule-fly
    sauvegarde de couvert: benefit-of-cover
    attacher un chef à une unité: rule-leaders|term-leader\.
    utiliser deux fois le même stratagème: rule-using-stratagems
    qui est le seigneur de guerre: rule-warlord
    s'arrêter dans une porte: moving-through-hatchways
    combien de rounds dure la partie: rule-battle-round
    ebranlemant: battle-shock
    il me manque des murs: rule-stock
    blessures mortelles: mortal-wound
    qui prend les blessures d'un tir: allocating-attacks
    sécuriser un objectif: secure-site|secured
  gears:
    combien de cartes je pioche: rule-heal
    relever un coéquipier à terre: bleeding-out|revive|special-actions
    plus de munitions: rule-ammo
    lancer une grenade: grenade
    comment gagner: rule-winning
    combien d'armes je peux porter: weapon-slots
    à quoi sert le crâne: omen
    ramasser une arme: special-actions|dropped-weapon
    esquiver une attaque: rule-dodge
    que font les ennemis à leur tour: locust-activation|ai-card
    line of sight: rule-line-of-sight
    ouvrir la porte: rule-levels
    combien de dés de défense: defence-dice
    plus de figurines à faire apparaître: rule-spawning
    mise en place: gears-setup
