# Les mots des cartes, des fiches, des dessins et des pages de Gears.
kind: common/phrasebook
id: gears-print-fr
language: fr
phrases:
  # Cartes
  gears.card.deck.order: Cartes Ordre
  gears.card.deck.weapon: Cartes Arme
  gears.card.deck.enemy: Cartes Ennemi
  gears.card.deck.ai: Cartes IA
  gears.card.deck.cog: Cartes CGU
  gears.card.deck.mission: Cartes Mission
  gears.card.deck.location: Cartes Lieu
  gears.card.deck.reference: Cartes de référence
  gears.card.type.order: Ordre
  gears.card.type.weapon: Arme
  gears.card.type.enemy: Ennemi
  gears.card.type.ai: IA Locuste
  gears.card.type.cog: CGU
  gears.card.type.mission: Mission
  gears.card.type.location: Lieu
  gears.card.type.reference: Référence
  gears.card.order-for: Ordre · {reaction}
  gears.card.weapon-of: "{sort, select, grenade {Grenade} special {Arme spéciale} other {Arme}}"
  gears.card.ai-of: IA · {owner}
  gears.card.location-on: Tuile · {tile}
  gears.card.general: Générale
  gears.card.if: Si
  gears.card.then: Alors
  gears.card.otherwise: Sinon
  gears.card.acts: Action
  gears.card.event: Événement
  gears.card.reaction: Réaction
  gears.card.stat.range: Portée
  gears.card.stat.normal: Normale
  gears.card.stat.overkill: Extermination
  gears.card.stat.health: Santé
  gears.card.stat.wounded: Blessé
  gears.card.stat.defence: Défense
  gears.card.stat.attack: Attaque
  gears.card.stat.hand-limit: Limite de main
  gears.card.loadout: Armes de départ
  gears.card.carried: "{weapon} : {tokens} {token}"
  gears.card.found-with: Se ramasse avec {tokens} {token}.
  gears.card.grenade-rule: >-
    Dépensez 1 [[grenade]] pour attaquer toutes les figurines d’une zone à portée et en vue. Le
    couvert ne donne aucun dé.
  gears.card.enemy-range: "**Portée {range}.** Chaque zone au-delà donne +1 [[defence-die]] à la cible."
  gears.card.takes-cover: "{does, select, true {Se met à couvert.} other {Ne se met jamais à couvert.}}"
  gears.card.drops: "Si cet ennemi meurt blessé, il laisse une Arme : {weapon}."
  gears.card.variant: Utilise les figurines et les cartes IA de {enemy.the}.
  gears.card.players: "{players} [[cog-icon]]"
  gears.card.step: "{name, select, none {} other {**{name}.** }}{text}"
  gears.reaction.guard: Observation
  gears.reaction.guard.text: >-
    Défaussez pour attaquer un ennemi juste avant qu’il agisse, ou en plein déplacement. Pas de grenade.
  gears.reaction.dodge: Esquive
  gears.reaction.dodge.text: Défaussez quand on vous attaque, pour lancer 2 [[defence-die]] de plus.
  gears.reaction.follow: Suivre
  gears.reaction.follow.text: Défaussez pour accompagner un CGU qui quitte votre zone.
  gears.equipment.ammo: Munitions
  gears.equipment.ammo.text: Placez 2 [[ammo]] sur une Arme. Usage unique.
  gears.equipment.grenade: Grenade
  gears.equipment.grenade.text: Gagnez 1 [[grenade]]. Usage unique.
  gears.equipment.weapon: Arme
  gears.equipment.weapon.text: Piochez une Arme spéciale. Usage unique.
  gears.equipment.special: Spécial
  gears.equipment.special.text: La mission en indique l’effet.
  gears.equipment.once: Usage unique.

  # Missions
  gears.mission.summary: >-
    {levels, plural, one {# niveau} other {# niveaux}}, {stages, plural, one {# étape} other {# étapes}}
  gears.mission.set-up: Mise en place
  gears.mission.briefing: Briefing
  gears.mission.enemies: Ennemis
  gears.mission.ai-deck: Paquet IA
  gears.mission.map: Plan des niveaux
  gears.mission.spawns: Apparitions
  gears.mission.stages: Étapes
  gears.mission.stage: Étape {stage}
  gears.mission.named-stage: "Étape {stage}{name, select, none {} other { : {name}}}"
  gears.mission.every-stage: À toutes les étapes
  gears.mission.special-rules: "{rules, plural, one {Règle spéciale} other {Règles spéciales}}"
  gears.mission.objective: Objectif
  gears.mission.objective-met: Objectif atteint
  gears.mission.turn-over: À retourner une fois l’objectif atteint.
  gears.mission.record: Vos parties
  gears.mission.record.date: Date
  gears.mission.record.players: Joueurs
  gears.mission.record.stage: Étape atteinte
  gears.mission.record.result: Victoire ou défaite
  gears.mission.then: Ensuite
  gears.setup.enemy: "**{letter}** {enemy}"
  gears.setup.level: "Niveau {level}{locked, select, true { (verrouillé)} other {}}"
  gears.setup.players: "{players, plural, one {# joueur} other {# joueurs}}"
  gears.setup.level-column: Niveau
  gears.setup.level-deck: "{level} : {deck}."
  gears.setup.site: "{name}{place, select, none {} other { ({place})}}"
  gears.setup.place: >-
    {place, select, 1 {en premier} 2 {en deuxième} 3 {en troisième} last {en dernier}
    other {en position {place}}}
  gears.setup.map: >-
    {drawn, select, true {Chaque niveau est mélangé : voici un tirage possible. Une barre rayée est
    une porte.} other {Schéma : chaque niveau est mélangé et se termine par une porte [[door]].}}
    {fixed, select, true {Un numéro entre parenthèses est une place imposée.} other {}}
  gears.setup.step.enemies: "**Ennemis.** Sortez ces cartes Ennemi et leurs figurines : {enemies}."
  gears.setup.step.ai: "**Paquet IA.** Mélangez ces cartes IA : {cards}."
  gears.setup.step.cogs: >-
    **CGU.** Chaque joueur prend un CGU{cogs, select, none {} other { ({cogs})}} avec ses Armes et
    ses pions. Mélangez les cartes Ordre prévues pour votre nombre de joueurs et distribuez une
    main complète à chacun.
  gears.setup.step.first-level: >-
    **Niveau 1.** {shuffled, select, true {Mélangez ces Lieux et enchaînez leurs tuiles, entrée
    contre sortie} other {Posez, de l’entrée à la sortie}} : {deck}.
    Placez une porte sur la dernière sortie.
  gears.setup.step.figures: >-
    **Figurines.** Répartissez les ennemis de chaque Lieu entre ses trous d’émergence, en commençant
    par le plus éloigné de l’entrée. Les CGU débutent dans la zone d’entrée de la première tuile.
  gears.setup.step.later-level: >-
    **{level}.** {shuffled, select, true {Mélangez ces Lieux et mettez-les} other {Mettez}} de
    côté : {deck}.
  gears.setup.step.later: "**Pour plus tard.** Mettez de côté : {things}."
  gears.setup.step.stages: >-
    **Étapes.** Empilez les cartes d’étape, la première sur le dessus, et lisez-la à voix haute.
  gears.map.by-side-door: "{level}, par une porte latérale"
  gears.map.after: "{level}, après le {levels.or}"
  gears.map.key: Légende du plan
  gears.map.key.tile: Tuile et face
  gears.map.key.ammo: Équipement (munitions)
  gears.map.key.grenade: Équipement (grenade)
  gears.map.key.weapon: Équipement (Arme)
  gears.map.key.special: Équipement spécial

  # Tuiles
  gears.tile.tiles: Tuiles
  gears.tile.description: >-
    {bend, select, left {Un virage à gauche} right {Un virage à droite} back {Un demi-tour}
    other {Une tuile droite}} de {areas, plural, one {# zone} other {# zones}}, avec
    {covers, plural, one {# emplacement de couvert} other {# emplacements de couvert}} et
    {holes, plural, one {# trou d’émergence} other {# trous d’émergence}}.
  gears.tile.areas: Zones
  gears.tile.area: Zone
  gears.tile.moves-to: Mène à
  gears.tile.range-1: À portée 1
  gears.tile.sees: Voit
  gears.tile.areas-key: >-
    La ligne de vue vaut pour des figurines à découvert. À couvert, elle part du point central de
    l’emplacement.
  gears.tile.key: Légende des tuiles
  gears.tile.key.doorways: Entrée (blanche), sortie
  gears.tile.key.border: Limite de zone
  gears.tile.key.wall: Mur
  gears.tile.key.elevation: Dénivelé et sa flèche
  gears.tile.key.cover: Couvert
  gears.tile.key.cover-space: Emplacement de couvert
  gears.tile.key.hole: Trou d’émergence
  gears.tile.key.equipment: Équipement

  # Boîtes
  gears.box.figures: Figurines
  gears.box.general: Cartes générales
  gears.box.tile: Tuile
  gears.box.locations: Tuiles et Lieux
  gears.box.locations-key: >-
    Les ennemis que chaque Lieu fait apparaître, selon le nombre de joueurs, et son équipement :
    munitions [[ammo]], grenade [[grenade]], Arme [[weapon-icon]] ou spécial [[special]].
  gears.box.print-and-play: Matériel à imprimer
  gears.box.how: >-
    Imprimez ces pages à 100 %, en recto seul, sur le papier le plus épais qu’accepte votre
    imprimante. Les cartes sont dans des fichiers à part, et l’[[player-aid|aide de jeu]] accompagne les
    règles.
  gears.box.cut-outs: Silhouettes et pions
  gears.box.stand-ups: Silhouettes
  gears.box.stand-ups.how: >-
    Découpez le long des traits pleins. Pliez les deux faces dos à dos et collez-les, puis écartez
    les deux pieds. Couchez un CGU tant qu’il est mourant.
  gears.box.tokens: Pions
  gears.box.tokens.how: >-
    Un marqueur de blessure indique la nouvelle santé d’un ennemi. Munitions et grenades sont
    illimitées : complétez au besoin avec des pièces de monnaie.
  gears.token.door: Porte
  gears.token.locked: Verrouillée
  gears.token.ammo: Munitions
  gears.token.grenade: Grenade
  gears.token.sealed: Scellé
  gears.token.hole: Trou
  gears.token.spent: Épuisé
  gears.token.mission: Mission
  gears.token.escort: Protégé

  # Dés et probabilités
  gears.dice.title: Dés
  gears.dice.how: Des dés ordinaires de deux couleurs suffisent, environ huit de chaque. Lisez-les ainsi.
  gears.dice.roll: Face
  gears.dice.attack: Attaque (noir)
  gears.dice.defence: Défense (rouge)
  gears.dice.wounds: "{count} [[wound]]"
  gears.dice.shields: "{count} [[shield]]"
  gears.dice.omen: "[[omen]]"
  gears.odds.title: Probabilités d’attaque
  gears.odds.cover.0: À découvert
  gears.odds.cover.1: Couvert
  gears.odds.cover.2: Couvert total
  gears.odds.row.normal: "{name} : {dice} [[attack-die]]"
  gears.odds.row.overkill: "{name}, extermination : {dice} [[attack-die]]"
  gears.odds.kill: Chances de tuer une figurine indemne, en %
  gears.odds.hurt: Chances d’infliger au moins une blessure, en %
  gears.odds.key-to-all: >-
    Chaque case se lit **à découvert** / couvert / couvert total, pour une cible à portée. Les
    capacités comptent, sauf si elles dépendent de la situation.
  gears.odds.key: >-
    **En gras**, la chance de tuer une figurine indemne à portée ; entre parenthèses, celle
    d’infliger au moins une blessure. Les capacités comptent, sauf si elles dépendent de la situation.
  gears.calculator.title: Calculateur d’attaque
  gears.calculator.summary: Les chances exactes de toute attaque, jusqu’à 12 dés de chaque côté.
  gears.calculator.how: >-
    Ajoutez 1 dé de défense pour un couvert ou 2 pour un couvert total, 1 par zone au-delà de la
    portée de l’Arme, et 2 pour une Esquive.
  gears.calculator.attack: Dés d’attaque
  gears.calculator.defence: Dés de défense
  gears.calculator.omen: Blessures par crâne
  gears.calculator.mean: Blessures en moyenne
  gears.calculator.at-least: "{wounds, plural, one {# blessure} other {# blessures}} ou plus"
  gears.calculator.fallback: Blessures en moyenne, quand les crânes n’ajoutent rien
  gears.calculator.attack-dice: Attaque {dice}
  gears.calculator.defence-dice: Défense {dice}

  # Graphiques des simulations
  gears.playtest.win-rate: "{mission} : parties gagnées, avec l’intervalle à 95 %"
  gears.playtest.endings: "{mission} : issue des parties"
  gears.playtest.length: "{mission} : tours par partie (médiane, et 8 parties sur 10)"
  gears.playtest.notice: >-
    Parties jouées par un robot{bot, select, random { aléatoire} other {}}, et non par des humains ;
    {games} par ligne.{left_out, plural, =0 {}
    one { Une règle en texte seul a été ignorée.} other { # règles en texte seul ont été ignorées.}}
  gears.playtest.stand-ins: Avec des substituts.
  gears.playtest.won: Victoire
  gears.playtest.lost-in: Défaite à l’étape {stage}
  gears.playtest.stalled: Enlisement

  # Le sens des marques d’un schéma
  gears.diagram.sight: Un trait droit et plein est une ligne de vue.
  gears.diagram.blocked: Un trait en tirets, marqué d’une croix, est bloqué.
  gears.diagram.range: Les pointillés comptent la portée.
  gears.diagram.movement: Un trait plein numéroté compte le déplacement.
  gears.diagram.move: Un cercle en tirets marque le point de départ d’une figurine.
  gears.diagram.wounded: Une goutte de sang signale un ennemi blessé ou un CGU mourant.
  gears.diagram.dead: Une figurine marquée d’une croix est morte.
  gears.diagram.sealed: Une croix scelle un trou.
  gears.diagram.dropped: Un pistolet est une Arme droppée.
