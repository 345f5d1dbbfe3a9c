# Questions in players' words, each with a pattern for the pages that answer it; model-labelled.
# They were written once the search was tuned. Score them, and never tune on them.
en:
  boarding:
    can a unit in combat open a hatch: operating-hatch
    what do I add to the roll when fighting over a door: contested|contest-odds
    is a closed hatch a wall: rule-solids|term-hatchway
    can terminators teleport in: rule-deep-strike
    when do I test for battleshock: battle-shock
    do I keep unspent command points: command-points
    can I advance and charge: rule-(moves|charging)|term-advance
    half my base is behind the wall do I get cover: benefit-of-cover|full-visibility
    can wounds go on models out of sight: allocating-attacks
    which units can secure: secure-site|term-battleline|secured
    what stops me doing a manoeuvre: rule-manoeuvres
    how far do I consolidate: rule-consolidation
    does a 1 always miss: attack-sequence|unmodified
    twin linked: weapon-abilities
    is there a bonus for painted armies: rule-scoring
    do I need a character: epic-heroes|rule-warlord
    how big are objective markers: marker-range|objective-marker
    how close is engaged: engagement-range|term-engaged
    where do pillars go: rule-pillars
    crusade honors: rule-crusade
    how many times can I overwatch: set-overwatch
    plasma explodes: hazardous
    reserves never arrived: rule-reserves
    what is a roll off: re-rolls
  gears:
    can I play two order cards: cog-order|cog-turn
    when can I use a reaction: reactions
    what happens if everyone is bleeding out: winning|bleeding-out
    how many dice for full cover: taking-cover|defence-dice|full-cover
    grenade range: grenade
    does a normal attack use ammo: rule-ammo
    who moves first when several enemies activate: locust-activation
    do omens count as wounds: omen
    can I defend against a card that deals wounds: direct-wounds
    italic text on a weapon: constant-abilities
    does my area include me: own-area
    how do I build the map: rule-levels|gears-setup
    how do I use equipment: special-actions|equipment
    not enough dice: gears-dice
    what does otherwise mean on the AI card: ai-card
    can I guard more than once: rule-guard
fr:
  boarding:
    une unité engagée peut-elle ouvrir une écoutille: operating-hatch
    est-ce que je garde mes PC: command-points
    quand faire un test d'ébranlement: battle-shock
    portée pour être au contact: engagement-range|term-engaged
    les blessures vont sur quelle figurine: allocating-attacks
    qui peut sécuriser: secure-site|term-battleline|secured
    combien de pouces pour consolider: rule-consolidation
    un 1 rate toujours: attack-sequence|unmodified
    bonus armée peinte: rule-scoring
    suis-je obligé de prendre un personnage: epic-heroes|rule-warlord
    feel no pain: feel-no-pain
    où mettre les piliers: rule-pillars
    arriver à plus de 9 pouces: rule-deep-strike
    tirer sans ligne de vue: indirect-fire|rule-(shooting|visibility)
    stratagème sur une unité ébranlée: rule-stratagems|battle-shock
    engagement range: engagement-range
    que se passe-t-il si j'ouvre sur un ennemi: opening-into-combat
    mouvement d'éclaireur: rule-scouts
    bonus pour toucher en défense: set-to-defend
    mon armée vaut moins que la sienne: underdog
  gears:
    jouer deux cartes ordre: cog-order|cog-turn
    quand jouer une réaction: reactions
    tout le monde est mourant: winning|bleeding-out
    portée d'une grenade: grenade
    une attaque normale coûte des munitions: rule-ammo
    les crânes font-ils des blessures: omen
    texte en italique: constant-abilities
    construire le plateau: rule-levels|gears-setup
    utiliser un équipement: special-actions|equipment
    pas assez de dés: gears-dice
    dodge: rule-dodge
    couvert contre un ennemi dans ma zone: taking-cover
    combien de joueurs: cog-turn|gears-setup
    à quoi sert le marqueur de blessure: locust-wounds|wound-marker
