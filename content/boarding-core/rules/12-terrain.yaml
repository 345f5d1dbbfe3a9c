kind: common/rule-group
id: rules-terrain
name:
  en: Building the battlefield
  fr: Monter le champ de bataille
game: boarding
order: 120
---
kind: common/rule
id: rule-boards
name:
  en: Boards and maps
  fr: Plateaux et plans
group: rules-terrain
summary:
  en: >-
    Play on two boards, each a grid of 7 by 6 zones. Walls stand on the grid’s lines and pillars on
    its corners, as the mission’s map shows.
  fr: >-
    On joue sur deux plateaux quadrillés de 7 zones sur 6. Les Murs se placent sur les lignes de la
    grille et les Piliers aux intersections, selon le plan de la mission.
body:
  - items:
      - en: >-
          The boards touch along their long edges, or stand apart if the map says so. The strip
          where they meet, the **seam**, is open floor but not a zone.
        fr: >-
          Les plateaux se touchent par leur grand côté, ou restent séparés si le plan l’indique. La
          bande où ils se rejoignent, la **jonction**, est praticable mais n’est pas une zone.
      - en: >-
          A long wall runs along two zones and a short wall along one. No wall crosses the seam, and
          two walls never share an edge.
        fr: >-
          Un Mur Long borde deux zones, un Mur Court une seule. Aucun Mur ne franchit la jonction,
          et deux Murs n’occupent jamais le même segment.
      - en: >-
          The map gives a code for each piece, such as [[a3|A3]]. Setting up is much quicker if you
          write the codes under your pieces.
        fr: >-
          Le plan donne le code de chaque pièce, par exemple [[a3|A3]]. Le montage va bien plus vite
          si vous inscrivez ces codes sous vos pièces.
      - en: >-
          The hatchway of a long wall is in one half of it. Turn the wall so that the hatchway is
          where the map draws it.
        fr: >-
          L’Écoutille d’un Mur Long occupe l’une de ses moitiés. Orientez le Mur pour qu’elle tombe
          là où le plan la dessine.
  - text:
      en: See [[boarding-set]] for every piece and its size.
      fr: Toutes les pièces et leurs dimensions figurent à la page [[boarding-set]].
---
kind: common/rule
id: rule-pillars
name:
  en: Pillars
  fr: Piliers
group: rules-terrain
summary:
  en: Wherever walls end at a grid corner, there is a pillar made of two halves.
  fr: >-
    Partout où des Murs se terminent à une intersection se dresse un Pilier, formé de deux moitiés.
body:
  - text:
      en: >-
        Pieces [[a2|A2]], [[a4|A4]] and [[b3|B3]] have half a pillar built into each end. Complete
        each pillar with [[pillar-half|loose halves]]. As a pillar has only two halves, three such
        pieces can never end at the same corner.
      fr: >-
        Les pièces [[a2|A2]], [[a4|A4]] et [[b3|B3]] portent un demi-Pilier à chaque bout. Complétez
        chaque Pilier avec des [[pillar-half|demi-Piliers libres]]. Un Pilier n’ayant que deux
        moitiés, trois de ces pièces ne peuvent jamais aboutir à la même intersection.
  - table:
      - - {en: Built-in halves at the corner, fr: Moitiés intégrées à l’intersection}
        - {en: Loose halves to add, fr: Moitiés libres à ajouter}
      - - 0
        - 2
      - - 1
        - 1
      - - 2
        - 0
  - text:
      en: >-
        There is no pillar at a [[rule-wall-junctions|T-junction with a long wall]], or where the
        map shows a [[rule-wall-ends|wall end]].
      fr: >-
        Il n’y a pas de Pilier à un [[rule-wall-junctions|raccord en T sur un Mur Long]], ni là où
        le plan montre une [[rule-wall-ends|extrémité de paroi]].
---
kind: common/rule
id: rule-wall-junctions
name:
  en: T-junctions
  fr: Raccords en T
group: rules-terrain
summary:
  en: >-
    A wall with no built-in pillars may butt against a long wall, half way along it. That joint has
    no pillar.
  fr: >-
    Un Mur sans Piliers intégrés peut venir buter contre le milieu d’un Mur Long. Ce raccord n’a pas
    de Pilier.
body:
  - text:
      en: >-
        The pieces that can do this are [[a1|A1]], [[a3|A3]], [[b1|B1]] and [[b2|B2]]. Two long
        walls can never cross each other.
      fr: >-
        Les pièces concernées sont [[a1|A1]], [[a3|A3]], [[b1|B1]] et [[b2|B2]]. Deux Murs Longs ne
        peuvent jamais se croiser.
---
kind: common/rule
id: rule-wall-ends
name:
  en: Wall ends
  fr: Extrémités de paroi
group: rules-terrain
summary:
  en: Where the map shows one, cap the free end of a wall with a wall end instead of a pillar.
  fr: >-
    Là où le plan l’indique, coiffez le bout libre d’un Mur d’une extrémité de paroi au lieu d’un
    Pilier.
body:
  - text:
      en: >-
        A [[wall-end|wall end]] fits only a wall with no built-in pillars, at a corner that no other
        wall reaches. It is shorter than a pillar, and just as [[rule-solids|solid]].
      fr: >-
        Une [[wall-end|extrémité de paroi]] ne s’adapte qu’à un Mur sans Piliers intégrés, à une
        intersection qu’aucun autre Mur n’atteint. Plus courte qu’un Pilier, elle n’en est pas moins
        un [[rule-solids|obstacle]].
---
kind: common/rule
id: rule-choosing-pieces
name:
  en: Why a map uses the pieces it does
  fr: Le choix des pièces d’un plan
group: rules-terrain
summary:
  en: >-
    Use the very pieces that the map names. Swapping one long wall for two short ones adds a pillar,
    which changes distances and sight.
  fr: >-
    Utilisez exactement les pièces indiquées sur le plan. Remplacer un Mur Long par deux Murs Courts
    ajoute un Pilier, ce qui modifie les distances et la visibilité.
body:
  - text:
      en: >-
        When an author draws only the walls, Deckwright picks the pieces, and the same drawing
        always gets the same ones. Its aims, from first to last:
      fr: >-
        Quand un auteur ne dessine que les Murs, Deckwright choisit les pièces, toujours les mêmes
        pour un même dessin. Ses priorités, dans l’ordre :
  - steps:
      - en: >-
          On a symmetric map, give both sides the same pieces, so that neither has more pillars to
          shelter behind.
        fr: >-
          Sur un plan symétrique, donner les mêmes pièces aux deux camps, pour qu’aucun n’ait plus
          de Piliers où s’abriter.
      - en: Need as few walls as possible that the box does not hold.
        fr: Réclamer le moins possible de Murs absents de la boîte.
      - en: Need as few loose pillar halves as possible.
        fr: Employer le moins possible de demi-Piliers libres.
      - en: >-
          Working from the top left as you would read, with walls that run across before those that
          run down, prefer long to short, and then built-in pillars to none.
        fr: >-
          En partant du coin supérieur gauche dans le sens de la lecture, les Murs horizontaux avant
          les verticaux, préférer un Mur Long à un Mur Court, puis un Mur à Piliers à un Mur nu.
---
kind: common/rule
id: rule-stock
name:
  en: Running out of pieces
  fr: Manquer de pièces
group: rules-terrain
summary:
  en: >-
    A map that needs more walls or wall ends than your box holds cannot be built. One that is short
    only of loose pillar halves probably can.
  fr: >-
    Un plan qui exige plus de Murs ou d’extrémités de paroi que n’en contient votre boîte est
    irréalisable. S’il ne manque que des demi-Piliers libres, il reste sans doute jouable.
body:
  - text:
      en: >-
        Each map lists its pieces, so count them out before you start. Loose halves come in a left
        and a right form, and the list gives only their total.
      fr: >-
        Chaque plan donne la liste de ses pièces : comptez-les avant de commencer. Les demi-Piliers
        libres existent en version gauche et droite, et la liste n’en donne que le total.
  - note:
      en: >-
        The way [[rule-pillars|pillars]] are counted was worked out from Kill Team layouts for the
        same kit, and is not a published rule. That is why a shortage of halves is only a warning.
      fr: >-
        Le décompte des [[rule-pillars|Piliers]] a été déduit des plans de Kill Team, qui utilise le
        même décor ; ce n’est pas une règle publiée. C’est pourquoi un manque de demi-Piliers ne
        vaut qu’un avertissement.
