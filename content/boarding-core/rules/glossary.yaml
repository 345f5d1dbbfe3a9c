kind: common/term
id: term-advance
name:
  en: Advance
  fr: Avance
also: [run, sprint, courir, sprinter]
text:
  en: A move that adds D6″ at the price of charging, manoeuvres and most shooting.
  fr: Mouvement allongé de D6″, au prix de la charge, des manœuvres et de la plupart des tirs.
see: [rule-moves]
---
kind: common/term
id: term-ap
name:
  en: Armour Penetration (AP)
  fr: Pénétration d’Armure (PA)
also: [AP, PA, armor piercing, rend, perforation]
text:
  en: The penalty that a weapon puts on armour saves.
  fr: Malus qu’une arme impose aux sauvegardes d’armure.
see: [rule-attack-sequence]
---
kind: common/term
id: term-attacker
name:
  en: Attacker and Defender
  fr: Attaquant et Défenseur
text:
  en: The two sides of a mission. Each has its own entry zones, and the Defender deploys first.
  fr: >-
    Les deux camps d’une mission. Chacun a ses Zones d’Entrée, et le Défenseur se déploie en
    premier.
see: [rule-deployment]
---
kind: common/term
id: term-base
name:
  en: Base
  fr: Socle
text:
  en: The disc that a model stands on. All distances and lines of sight go from base to base.
  fr: >-
    Disque sur lequel repose une figurine. Distances et lignes de vue vont toujours de socle à
    socle.
see: [rule-distance, rule-visibility]
---
kind: common/term
id: term-battleline
name:
  en: BATTLELINE
  fr: LIGNE
also: [troops, troupes]
text:
  en: The keyword of an army’s main troops. Only they can secure a marker.
  fr: Mot-clé des troupes de base d’une armée. Elles seules peuvent sécuriser un pion.
see: [rule-secure-site]
---
kind: common/term
id: term-battle-shocked
name:
  en: Battle-shocked
  fr: Ébranlé
also: [battleshock, morale, morale test, broken, moral, test de moral, déroute]
text:
  en: Said of a unit that has failed its Leadership test. It holds no marker and makes no manoeuvre.
  fr: >-
    Se dit d’une unité qui a raté son test d’Ébranlement. Elle ne contrôle aucun pion et n’exécute
    aucune manœuvre.
see: [rule-battle-shock]
---
kind: common/term
id: term-bearer
name:
  en: Bearer
  fr: Porteur
text:
  en: The model that has an enhancement.
  fr: Figurine dotée d’une Optimisation.
see: [rule-enhancements]
---
kind: common/term
id: term-bodyguard
name:
  en: Bodyguard
  fr: Gardes du Corps
text:
  en: A unit that a Leader could join in the core game. Here it can only be given orders.
  fr: >-
    Unité qu’un Meneur pourrait rejoindre dans le jeu de base. Ici, elle peut seulement en recevoir
    des ordres.
see: [rule-leaders]
---
kind: common/term
id: term-character
name:
  en: CHARACTER
  fr: PERSONNAGE
also: [hero, HQ, perso, héros]
text:
  en: The keyword of officers and heroes. If you have any, one of them is your Warlord.
  fr: Mot-clé des officiers et des héros. Si vous en avez, l’un d’eux est votre Seigneur de Guerre.
see: [rule-warlord, rule-epic-heroes]
---
kind: common/term
id: term-cp
name:
  en: CP
  fr: PC
also: [command points, points de commandement]
text:
  en: Command points, which pay for stratagems.
  fr: Points de Commandement, qui servent à payer les Stratagèmes.
see: [rule-command-points]
---
kind: common/term
id: term-critical-hit
name:
  en: Critical Hit
  fr: Touche Critique
also: [crit, critique]
text:
  en: An unmodified Hit roll of 6. It always hits, and sets off abilities such as Sustained Hits.
  fr: >-
    Jet de Touche non modifié de 6. Il touche toujours et déclenche des aptitudes comme Touches
    Soutenues.
see: [rule-attack-sequence]
---
kind: common/term
id: term-d6
name:
  en: D6, D3, 2D6
  fr: D6, D3, 2D6
text:
  en: One six-sided die; the same halved and rounded up; two dice added together.
  fr: Un dé à six faces ; le même divisé par deux, arrondi au supérieur ; la somme de deux dés.
see: [rule-re-rolls]
---
kind: common/term
id: term-desperate-escape
name:
  en: Desperate Escape
  fr: Fuite Désespérée
text:
  en: >-
    A core-game test for each model of a Battle-shocked unit that Falls Back. Each 1 or 2 on a D6
    costs the unit a model.
  fr: >-
    Test du jeu de base pour chaque figurine d’une unité Ébranlée qui Bat en Retraite. Chaque 1 ou 2
    sur un D6 lui coûte une figurine.
see: [rule-moves, command-re-roll]
---
kind: common/term
id: term-door
name:
  en: Door
  fr: Trappe
text:
  en: The hinged part of a hatchway. Once it is open, it blocks nothing.
  fr: Partie mobile d’une Écoutille. Une fois ouverte, elle ne bloque plus rien.
see: [rule-solids]
---
kind: common/term
id: term-engaged
name:
  en: Engaged
  fr: Engagé
text:
  en: Within 1″ of an enemy model, or within 2″ through an open hatchway.
  fr: À 1″ ou moins d’une figurine ennemie, ou à 2″ ou moins à travers une Écoutille ouverte.
see: [rule-engagement-range]
---
kind: common/term
id: term-entry-zone
name:
  en: Entry zone
  fr: Zone d’Entrée
also: [deployment zone, DZ, zone de déploiement]
text:
  en: A square of the map where one side may set up a unit, at the start or from reserve.
  fr: Case du plan où un camp peut placer une unité, au déploiement ou depuis la réserve.
see: [rule-deployment, rule-reserves]
---
kind: common/term
id: term-fall-back
name:
  en: Fall Back
  fr: Battre en Retraite
also: [retreat, withdraw, disengage, flee, repli, se replier, désengager, fuir]
text:
  en: The move by which an engaged unit leaves a fight. It cannot then shoot or charge that turn.
  fr: >-
    Mouvement par lequel une unité engagée quitte le combat. Elle ne peut alors ni tirer ni charger
    ce tour-ci.
see: [rule-moves]
---
kind: common/term
id: term-feel-no-pain
name:
  en: Feel No Pain
  fr: Insensible à la Douleur
also: [FNP, shrug]
text:
  en: >-
    A D6 roll for each wound that a model would lose. On the number given or more, that wound is not
    lost.
  fr: >-
    Jet de D6 pour chaque point de vie qu’une figurine devrait perdre. Si elle atteint le chiffre
    indiqué, elle le conserve.
see: [rule-attack-sequence]
---
kind: common/term
id: term-hatchway
name:
  en: Hatchway
  fr: Écoutille
also: [door, doorway, hatch, airlock, porte, sas]
text:
  en: A doorway in a wall. Closed, it is part of the wall; open, it is a gap 33 mm wide.
  fr: >-
    Porte ménagée dans un Mur. Fermée, elle fait partie du Mur ; ouverte, c’est un passage de 33 mm.
see: [rule-operating-hatchways, rule-moving-through-hatchways, rule-contested-hatchways]
---
kind: common/term
id: term-hazardous
name:
  en: Hazardous test
  fr: Test de Risque
also: [overheat, overcharge, surchauffe, surcharge]
text:
  en: A core-game D6 roll after a Hazardous weapon is used. On a 1, the weapon harms its own unit.
  fr: >-
    Jet de D6 du jeu de base, après l’emploi d’une arme À Risque. Sur un 1, l’arme blesse sa propre
    unité.
see: [command-re-roll]
---
kind: common/term
id: term-invulnerable-save
name:
  en: Invulnerable save
  fr: Sauvegarde invulnérable
also: [invuln, invul, invu]
text:
  en: A save that neither AP nor cover changes. A model uses it or its armour, not both.
  fr: >-
    Sauvegarde que ni la PA ni le couvert ne modifient. Une figurine l’utilise à la place de son
    armure, jamais en plus.
see: [rule-attack-sequence]
---
kind: common/term
id: term-keyword
name:
  en: Keyword
  fr: Mot-clé
text:
  en: A label on a datasheet, printed in capitals, by which rules pick out units.
  fr: >-
    Étiquette d’une fiche technique, écrite en capitales, qui permet aux règles de désigner des
    unités.
see: [rule-patrol]
---
kind: common/term
id: term-leader
name:
  en: Leader
  fr: Meneur
also: [chef]
text:
  en: >-
    A CHARACTER that could join another unit in the core game. Here it stays alone and gives orders.
  fr: >-
    PERSONNAGE qui pourrait rejoindre une autre unité dans le jeu de base. Ici, il reste seul et
    donne des ordres.
see: [rule-leaders]
---
kind: common/term
id: term-leadership
name:
  en: Leadership (Ld)
  fr: Commandement (Cd)
also: [Ld, Cd]
text:
  en: What a unit must roll on 2D6 to pass a Battle-shock test.
  fr: Résultat qu’une unité doit atteindre sur 2D6 pour réussir un test d’Ébranlement.
see: [rule-battle-shock]
---
kind: common/term
id: term-mortal-wound
name:
  en: Mortal wound
  fr: Blessure mortelle
also: [MW, mortals, BM]
text:
  en: One wound lost outright, with no save.
  fr: Point de vie perdu d’office, sans sauvegarde.
see: [rule-attack-sequence]
---
kind: common/term
id: term-objective-control
name:
  en: Objective Control (OC)
  fr: Contrôle d’Objectif (CO)
also: [OC, CO, obsec]
text:
  en: How much a model counts towards holding a marker.
  fr: Poids d’une figurine dans le contrôle d’un pion d’objectif.
see: [rule-objective-control]
---
kind: common/term
id: term-objective-marker
name:
  en: Objective marker
  fr: Pion d’objectif
also: [obj, objo]
text:
  en: A 40 mm disc that marks a place worth holding.
  fr: Disque de 40 mm qui signale un lieu à tenir.
see: [rule-marker-range, rule-objective-control, rule-scoring]
---
kind: common/term
id: term-operate
name:
  en: Operate
  fr: Actionner
also: [open, close, ouvrir, fermer]
text:
  en: To open a closed hatchway, or close an open one.
  fr: Ouvrir une Écoutille fermée, ou fermer une Écoutille ouverte.
see: [rule-operating-hatchways]
---
kind: common/term
id: term-region
name:
  en: Region
  fr: Région
text:
  en: One or more zones that a mission’s map names, so that its rules can speak of them.
  fr: >-
    Une ou plusieurs zones que nomme le plan d’une mission, pour que ses règles puissent s’y
    référer.
see: [rule-mission-rules]
---
kind: common/term
id: term-seam
name:
  en: Seam
  fr: Jonction
text:
  en: The strip of floor where two boards meet. Models cross it freely, but it is not a zone.
  fr: >-
    Bande de sol où deux plateaux se rejoignent. Les figurines la traversent librement, mais ce
    n’est pas une zone.
see: [rule-boards]
---
kind: common/term
id: term-secured
name:
  en: Secured
  fr: Sécurisé
also: [sticky, sticky objective, objectif collant]
text:
  en: Said of a marker that stays yours with none of your models in range.
  fr: Se dit d’un pion qui reste à vous sans aucune de vos figurines à portée.
see: [rule-secure-site]
---
kind: common/term
id: term-solid
name:
  en: Solid
  fr: Obstacle
text:
  en: A wall, pillar, wall end or closed hatchway.
  fr: Mur, Pilier, extrémité de paroi ou Écoutille fermée.
see: [rule-solids]
---
kind: common/term
id: term-sustained-hits
name:
  en: Sustained Hits
  fr: Touches Soutenues
also: [exploding sixes]
text:
  en: A weapon ability that adds extra hits on a Critical Hit.
  fr: Aptitude d’arme qui ajoute des touches sur une Touche Critique.
see: [rule-weapon-abilities]
---
kind: common/term
id: term-toughness
name:
  en: Toughness
  fr: Endurance
text:
  en: How hard a model is to wound, and how well it holds or forces a hatchway.
  fr: Résistance d’une figurine aux blessures, et sa vigueur pour retenir ou forcer une Écoutille.
see: [rule-attack-sequence, rule-contested-hatchways]
---
kind: common/term
id: term-unmodified
name:
  en: Unmodified
  fr: Non modifié
also: [natural, naturel]
text:
  en: What the die shows after any re-roll, before anything is added or taken away.
  fr: Ce qu’affiche le dé après une éventuelle relance, avant tout bonus ou malus.
see: [rule-re-rolls]
---
kind: common/term
id: term-vp
name:
  en: VP
  fr: PdV
also: [victory points, points de victoire, PV]
text:
  en: Victory points. The player with more of them at the end wins.
  fr: Points de Victoire. Le joueur qui en a le plus à la fin l’emporte.
see: [rule-scoring]
---
kind: common/term
id: term-zone
name:
  en: Zone
  fr: Zone
text:
  en: One square of a board’s grid, 97 mm a side.
  fr: Case de la grille d’un plateau, de 97 mm de côté.
see: [rule-boards]
