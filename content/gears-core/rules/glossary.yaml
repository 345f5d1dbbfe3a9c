kind: common/term
id: term-active-player
name:
  en: Active player
  fr: Joueur actif
text:
  en: The player whose turn it is. They roll all the dice and move the enemies.
  fr: Joueur dont c’est le tour. Il lance tous les dés et déplace les ennemis.
see: [rule-cog-turn]
---
kind: common/term
id: term-ai-card
name:
  en: AI card
  fr: Carte IA
also: [enemy card, enemy turn, carte ennemi, tour des ennemis]
text:
  en: A card that tells the enemies what to do. One is drawn at the end of every turn.
  fr: Carte qui dicte leur conduite aux ennemis. On en pioche une à la fin de chaque tour.
see: [rule-ai-cards, rule-locust-activation]
---
kind: common/term
id: term-area
name:
  en: Area
  fr: Zone
also: [space, square, room, case, pièce]
text:
  en: One space of a tile. Range and movement are counted in areas.
  fr: Case d’une tuile. Portée et déplacement se comptent en zones.
see: [rule-tiles, rule-range-and-movement]
---
kind: common/term
id: term-bleeding-out
name:
  en: Bleeding out
  fr: Mourant
also: [down, downed, DBNO, knocked out, KO, dying, à terre, agonie, agonisant]
text:
  en: >-
    Said of a COG that took a wound with no card to pay for it. It can only crawl until it is
    revived.
  fr: >-
    Se dit d’un CGU qui a subi une blessure sans carte pour la payer. Il ne peut que ramper jusqu’à
    ce qu’on le ranime.
see: [rule-bleeding-out]
---
kind: common/term
id: term-bolo-grenade
name:
  en: Bolo Grenade
  fr: Grenade Bolo
text:
  en: The weapon that attacks a whole area. It has a slot of its own.
  fr: Arme qui attaque toute une zone. Elle a son propre emplacement.
see: [rule-grenades, rule-weapon-slots]
---
kind: common/term
id: term-cog
name:
  en: COG
  fr: CGU
also: [gear, soldier, hero, character, soldat, héros, personnage]
text:
  en: A player’s soldier.
  fr: Soldat d’un joueur.
see: [rule-cog-turn]
---
kind: common/term
id: term-cover-space
name:
  en: Cover space
  fr: Emplacement de couvert
text:
  en: A marked spot in an area, where one figure can shelter.
  fr: Endroit marqué d’une zone, où une figurine peut s’abriter.
see: [rule-taking-cover]
---
kind: common/term
id: term-dropped-weapon
name:
  en: Dropped weapon
  fr: Arme droppée
also: [loot, butin, arme au sol]
text:
  en: A weapon left in an area by a dead enemy. Picking it up is a special action.
  fr: Arme laissée dans une zone par un ennemi mort. La ramasser est une action spéciale.
see: [rule-special-actions, rule-locust-wounds]
---
kind: common/term
id: term-elevation
name:
  en: Elevation border
  fr: Dénivelé
also: [ledge, height, climb, stairs, cliff, hauteur, étage, grimper, sauter, corniche]
text:
  en: >-
    A change of height between two areas. You can shoot across it, but move across only along an
    arrow.
  fr: >-
    Différence de hauteur entre deux zones. On peut tirer par-dessus, mais on ne le franchit que
    dans le sens d’une flèche.
see: [rule-range-and-movement]
---
kind: common/term
id: term-emergence-hole
name:
  en: Emergence hole
  fr: Trou d’émergence
also: [e-hole, spawn point, burrow]
text:
  en: Where enemies come up from below. A grenade can seal it.
  fr: Point par lequel les ennemis surgissent du sol. Une grenade peut le sceller.
see: [rule-spawning, rule-grenades]
---
kind: common/term
id: term-equipment
name:
  en: Equipment
  fr: Équipement
also: [crate, item, supplies, caisse, objet]
text:
  en: Ammo, grenades, a weapon or a device on a tile, as its Location card describes.
  fr: Munitions, grenades, Arme ou dispositif présents sur une tuile, et décrits par sa carte Lieu.
see: [rule-special-actions]
---
kind: common/term
id: term-full-cover
name:
  en: Full cover
  fr: Couvert total
text:
  en: Cover that the attacker’s shot has to cross. It is worth 2 defence dice.
  fr: Couvert que le tir de l’attaquant doit franchir. Il vaut 2 dés de défense.
see: [rule-taking-cover, rule-defence-dice]
---
kind: common/term
id: term-hand-limit
name:
  en: Hand limit
  fr: Limite de main
also: [hand size, taille de main]
text:
  en: The most Order cards that a COG can hold, and so its full health. It is usually 6.
  fr: Nombre maximal de cartes Ordre d’un CGU, et donc sa pleine santé. Elle est en général de 6.
see: [rule-heal]
---
kind: common/term
id: term-level
name:
  en: Level
  fr: Niveau
text:
  en: A chain of tiles that ends at a door.
  fr: Suite de tuiles qui se termine par une porte.
see: [rule-levels]
---
kind: common/term
id: term-location
name:
  en: Location card
  fr: Carte Lieu
text:
  en: The small card for a tile. It gives the tile’s enemies and equipment.
  fr: Petite carte associée à une tuile. Elle en indique les ennemis et l’équipement.
see: [rule-levels, rule-spawning]
---
kind: common/term
id: term-locust
name:
  en: Locust
  fr: Locuste
also: [monster, grub, monstre]
text:
  en: Any enemy figure.
  fr: Toute figurine ennemie.
see: [rule-locust-activation]
---
kind: common/term
id: term-omen
name:
  en: Omen
  fr: Crâne
also: [skull, crimson omen, présage, tête de mort]
text:
  en: The face of the attack die that triggers abilities. It is not a wound.
  fr: Face du dé d’attaque qui déclenche des capacités. Ce n’est pas une blessure.
see: [rule-omens]
---
kind: common/term
id: term-order
name:
  en: Order card
  fr: Carte Ordre
also: [action card, carte action]
text:
  en: A card in your hand. It is a set of actions, a reaction and a point of health, all in one.
  fr: Carte de votre main. C’est à la fois une suite d’actions, une réaction et un point de santé.
see: [rule-cog-order, rule-reactions, rule-bleeding-out]
---
kind: common/term
id: term-overkill
name:
  en: Overkill
  fr: Attaque d’extermination
also: [burst, full auto, rafale]
text:
  en: A weapon’s stronger attack, which costs 1 ammo token.
  fr: Attaque renforcée d’une Arme, qui coûte 1 pion Munitions.
see: [rule-ammo]
---
kind: common/term
id: term-revive
name:
  en: Revive
  fr: Ranimer
also: [rez, res, rescue, help up, get up, relever, réanimer, secourir]
text:
  en: To help up a COG that is bleeding out in your area.
  fr: Relever un CGU mourant de votre zone.
see: [rule-special-actions]
---
kind: common/term
id: term-shield
name:
  en: Shield
  fr: Bouclier
text:
  en: The symbol on defence dice. Each cancels one wound.
  fr: Symbole des dés de défense. Chacun annule une blessure.
see: [rule-dealing-wounds]
---
kind: common/term
id: term-stage
name:
  en: Stage
  fr: Étape
also: [chapter, phase, chapitre]
text:
  en: One part of a mission, with its own rules and objective.
  fr: Partie d’une mission, avec ses propres règles et son objectif.
see: [rule-stages]
---
kind: common/term
id: term-triggered-ability
name:
  en: Triggered ability
  fr: Capacité déclenchée
text:
  en: An ability that you set off by rolling an omen.
  fr: Capacité utilisable une fois par crâne obtenu.
see: [rule-omens, rule-constant-abilities]
---
kind: common/term
id: term-variant
name:
  en: Variant
  fr: Variante
text:
  en: An enemy with its own statistics, played with the figures and AI cards of another.
  fr: Ennemi doté de sa propre carte, qui emprunte les figurines et les cartes IA d’un autre.
see: [rule-gears-setup]
---
kind: common/term
id: term-wound-marker
name:
  en: Wound marker
  fr: Marqueur de blessure
also: [damage token, pion de dégâts]
text:
  en: >-
    A token on an enemy that was hurt but not killed. Its number is the enemy’s health from then on.
  fr: Pion posé sur un ennemi touché mais pas tué. Son chiffre est désormais la santé de cet ennemi.
see: [rule-locust-wounds]
