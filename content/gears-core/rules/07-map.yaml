kind: common/rule-group
id: rules-gears-map
name:
  en: The map
  fr: Le plateau
game: gears
order: 70
---
kind: common/rule
id: rule-tiles
name:
  en: Tiles and areas
  fr: Tuiles et zones
group: rules-gears-map
summary:
  en: >-
    Each tile is split into areas, and figures move from area to area. Any number of figures, friend
    or enemy, can share one.
  fr: >-
    Chaque tuile est découpée en zones, et les figurines vont de zone en zone. Une zone accueille
    autant de figurines que l’on veut, amies ou ennemies.
body:
  - table:
      - - {en: On a tile, fr: Sur une tuile}
        - {en: What it is for, fr: À quoi cela sert}
      - - {en: "[[door]] Entrance and exit", fr: "[[door]] Entrée et sortie"}
        - en: They join it to the [[rule-levels|tiles before and after]].
          fr: Elles la relient aux [[rule-levels|tuiles voisines]].
      - - {en: "[[hole]] One or two emergence holes", fr: "[[hole]] Un ou deux trous d’émergence"}
        - en: Enemies [[rule-spawning|spawn]] there.
          fr: Les ennemis y [[rule-spawning|apparaissent]].
      - - {en: "[[cover]] Cover spaces", fr: "[[cover]] Emplacements de couvert"}
        - en: A figure in one is [[rule-taking-cover|harder to wound]].
          fr: Une figurine y est [[rule-taking-cover|plus difficile à blesser]].
      - - {en: "[[special]] Equipment, sometimes", fr: "[[special]] Parfois, un équipement"}
        - en: Use it with a [[rule-special-actions|special action]].
          fr: Il s’utilise par une [[rule-special-actions|action spéciale]].
---
kind: common/rule
id: rule-range-and-movement
name:
  en: Range and movement
  fr: Portée et déplacement
group: rules-gears-map
summary:
  en: >-
    Count areas, going round walls. Range crosses an elevation border freely; movement crosses it
    only in the direction of its arrow.
  fr: >-
    Comptez les zones en contournant les murs. La portée franchit librement un dénivelé ; un
    déplacement, seulement dans le sens de sa flèche.
body:
  - text:
      en: >-
        Your own area is at 0, a neighbouring one at 1, and so on by the shortest way. An enemy on a
        ledge may be at range 1 and still be several moves away, so check which distance a card asks
        for.
      fr: >-
        Votre zone est à 0, une zone voisine à 1, et ainsi de suite par le plus court chemin. Un
        ennemi sur une corniche peut être à portée 1 tout en restant à plusieurs déplacements :
        vérifiez quelle distance demande la carte.
  - title:
      en: Can a figure climb an elevation border?
      fr: Une figurine peut-elle escalader un dénivelé ?
    ruling:
      en: >-
        Only where an arrow is drawn, and only the way that it points. Anywhere else the border
        stops COGs and enemies alike.
      fr: >-
        Seulement là où une flèche est dessinée, et dans le sens qu’elle indique. Partout ailleurs,
        le dénivelé arrête les CGU comme les ennemis.
  - show: diagram-range-and-movement
---
kind: common/rule
id: rule-line-of-sight
name:
  en: Line of sight
  fr: Ligne de vue
group: rules-gears-map
summary:
  en: >-
    You can see a figure if any straight line joins your area to its area and meets no wall. If
    either of you is in cover, use the cover space instead of the area.
  fr: >-
    Vous voyez une figurine si une ligne droite relie votre zone à la sienne sans traverser de mur.
    Si l’un de vous est à couvert, prenez son emplacement de couvert au lieu de sa zone.
body:
  - items:
      - en: >-
          Where a figure stands within its area makes no difference, unless it is in a cover space.
        fr: >-
          La position d’une figurine dans sa zone n’a aucune importance, sauf si elle occupe un
          emplacement de couvert.
      - en: Only walls block the line. Figures, cover and elevation borders do not.
        fr: >-
          Seuls les murs bloquent la ligne. Ni les figurines, ni les couverts, ni les dénivelés ne
          le font.
      - en: Sight works both ways. A cover space that hides you also narrows your own view.
        fr: >-
          La ligne de vue est réciproque. Un emplacement de couvert qui vous cache réduit aussi
          votre champ de vision.
  - show: diagram-line-of-sight
---
kind: common/rule
id: rule-taking-cover
name:
  en: Cover
  fr: Couvert
group: rules-gears-map
summary:
  en: >-
    A figure in a cover space rolls 1 more defence die, or 2 if the shot has to cross its cover. It
    gets neither against an attacker in its own area.
  fr: >-
    Une figurine sur un emplacement de couvert lance 1 dé de défense de plus, ou 2 si le tir doit
    franchir son couvert. Elle n’en gagne aucun contre un attaquant de sa propre zone.
body:
  - text:
      en: >-
        An enemy takes cover only if its card or the AI card says so. [[rule-grenades]] ignore
        cover.
      fr: >-
        Un ennemi ne se met à couvert que si sa carte ou la carte IA le prévoit. Les
        [[rule-grenades|grenades]] ignorent le couvert.
  - title:
      en: How do I get into cover?
      fr: Comment se mettre à couvert ?
    ruling:
      en: >-
        End any move in an empty cover space of the area, at no extra cost. A move of 0 areas will
        do. Each space holds one figure.
      fr: >-
        Terminez n’importe quel déplacement sur un emplacement de couvert libre de la zone, sans
        surcoût. Un déplacement de 0 zone suffit. Chaque emplacement n’accueille qu’une figurine.
  - title:
      en: When is cover full?
      fr: Quand le couvert est-il total ?
    ruling:
      en: >-
        When every line of sight from the attacker to the cover space crosses that space’s cover. An
        attacker who can find one line past it has flanked you, and you get only 1 die.
      fr: >-
        Quand toutes les lignes de vue de l’attaquant vers l’emplacement franchissent le couvert de
        celui-ci. S’il en trouve une qui l’évite, il vous prend de flanc, et vous ne gagnez qu’un
        dé.
  - show: diagram-full-cover
---
kind: common/rule
id: rule-levels
name:
  en: Levels and doors
  fr: Niveaux et portes
group: rules-gears-map
summary:
  en: >-
    To build a level, shuffle its Location cards and join their tiles in that order, each entrance
    to the last exit. Explore the door at its end to build the next.
  fr: >-
    Pour construire un niveau, mélangez ses cartes Lieu et assemblez leurs tuiles dans cet ordre,
    chaque entrée contre la sortie précédente. Explorez la porte du fond pour construire le suivant.
body:
  - items:
      - en: >-
          Each tile [[rule-spawning|spawns]] the enemies that its Location card gives for your
          number of players.
        fr: >-
          Chaque tuile [[rule-spawning|fait apparaître]] les ennemis que sa carte Lieu indique pour
          votre nombre de joueurs.
      - en: A mission may give a tile a fixed place, such as last. Shuffle the others round it.
        fr: >-
          Une mission peut imposer la place d’une tuile, la dernière par exemple. Mélangez alors les
          autres.
      - en: If the next level is locked, its door stays shut until the mission unlocks it.
        fr: >-
          Si le niveau suivant est verrouillé, sa porte reste close jusqu’à ce que la mission le
          déverrouille.
  - title:
      en: How do I explore a door?
      fr: Comment explorer une porte ?
    ruling:
      en: >-
        Be standing in its area, usually the level’s exit, when your Order ends. You may then explore, at no cost,
        before you draw the AI card.
      fr: >-
        Soyez debout dans sa zone, en général la sortie du niveau, à la fin de votre Ordre. Vous pouvez alors
        explorer, gratuitement, avant de piocher la carte IA.
