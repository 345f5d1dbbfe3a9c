kind: common/rule-group
id: rules-measuring
name:
  en: Measuring and sight
  fr: Mesures et visibilité
game: boarding
order: 20
---
kind: common/rule
id: rule-solids
name:
  en: Walls and other solids
  fr: Murs et autres obstacles
group: rules-measuring
summary:
  en: >-
    Walls, pillars, wall ends and closed hatchways stop movement, measuring and sight. An open
    hatchway is simply a gap.
  fr: >-
    Murs, Piliers, extrémités de paroi et Écoutilles fermées arrêtent les mouvements, les mesures et
    la vue. Une Écoutille ouverte n’est qu’un passage.
body:
  - items:
      - en: We call these things **solids**. No base may overlap one, or overlap another base.
        fr: >-
          Nous appelons ces éléments des **obstacles**. Aucun socle ne peut en chevaucher un, ni
          chevaucher un autre socle.
      - en: >-
          The gap of an open hatchway is 33 mm wide. Wherever its door has swung to, play as if the
          door were not there.
        fr: >-
          Une Écoutille ouverte laisse un passage de 33 mm. Quelle que soit la position de sa
          Trappe, faites comme si elle n’existait pas.
  - title:
      en: Can anything slip round the edge of the board?
      fr: Peut-on passer par le bord du plateau ?
    ruling:
      en: >-
        No. All that lies off the boards is solid, and two solids that touch count as one. So there
        is no way between a pillar and the rim, nor between two pillars that meet across the seam.
      fr: >-
        Non. Tout ce qui est hors des plateaux est un obstacle, et deux obstacles qui se touchent
        n’en font qu’un. On ne passe donc ni entre un Pilier et le bord, ni entre deux Piliers qui
        se rejoignent à la jonction des plateaux.
  - title:
      en: Is a line blocked if it only brushes a corner?
      fr: Une ligne qui frôle un angle est-elle bloquée ?
    ruling:
      en: >-
        No. A line that you measure or sight along may touch a solid, as long as it does not enter
        it. A line of sight may not touch a model that blocks it.
      fr: >-
        Non. Une mesure ou une ligne de vue peut effleurer un obstacle, tant qu’elle n’y pénètre
        pas. En revanche, une ligne de vue ne peut pas effleurer une figurine qui lui fait écran.
---
kind: common/rule
id: rule-distance
name:
  en: Measuring distances
  fr: Mesurer les distances
group: rules-measuring
summary:
  en: >-
    Measure round walls and through open hatchways, by the shortest way from base to base. Models
    are never in the way.
  fr: >-
    Mesurez de socle à socle par le plus court chemin, en contournant les Murs et en passant par les
    Écoutilles ouvertes. Les figurines ne gênent jamais la mesure.
body:
  - items:
      - en: >-
          Think of a string pulled tight from one base’s edge to the other’s. It bends round every
          [[rule-solids|solid]].
        fr: >-
          Imaginez un fil tendu du bord d’un socle au bord de l’autre : il contourne chaque
          [[rule-solids|obstacle]].
      - en: >-
          If closed hatchways leave no way at all, the two models are out of every range, however
          near they stand.
        fr: >-
          Si des Écoutilles fermées ne laissent aucun chemin, les deux figurines sont hors de toute
          portée, si proches soient-elles.
      - en: >-
          Weapon ranges, auras, [[rule-coherency|Unit Coherency]] and
          [[rule-marker-range|objective markers]] are all measured like this. The one exception is
          [[rule-deep-strike]].
        fr: >-
          Portées des armes, auras, [[rule-coherency|Cohésion d’Unité]] et
          [[rule-marker-range|pions d’objectif]] se mesurent tous ainsi. Seule la
          [[rule-deep-strike]] fait exception.
  - show: [diagram-round-a-wall, diagram-distance-and-hatchways]
---
kind: common/rule
id: rule-engagement-range
name:
  en: Engagement Range
  fr: Portée d’Engagement
group: rules-measuring
summary:
  en: Enemy models are engaged within 1″, or within 2″ when you measure through an open hatchway.
  fr: >-
    Deux figurines ennemies sont engagées à 1″ ou moins, ou à 2″ ou moins si la mesure passe par une
    Écoutille ouverte.
body:
  - items:
      - en: >-
          The longer reach applies when the [[rule-distance|shortest way]] between the two bases
          crosses the grid line in the doorway. Standing near a hatchway is not enough.
        fr: >-
          Cette portée allongée s’applique quand le [[rule-distance|plus court chemin]] entre les
          deux socles franchit la ligne de la grille dans l’ouverture. Il ne suffit pas d’être près
          d’une Écoutille.
      - en: Nobody is engaged through a wall or a closed hatchway.
        fr: On n’est jamais engagé à travers un Mur ou une Écoutille fermée.
      - en: Models of the same side never engage each other.
        fr: Les figurines d’un même camp ne s’engagent jamais entre elles.
      - en: A unit is engaged as soon as one of its models is.
        fr: Une unité est engagée dès que l’une de ses figurines l’est.
  - show: diagram-engagement
---
kind: common/rule
id: rule-visibility
name:
  en: Line of sight
  fr: Ligne de vue
group: rules-measuring
summary:
  en: >-
    A model sees another if a straight line joins their bases without meeting a solid or a model.
    Only the target’s own unit never blocks it.
  fr: >-
    Une figurine en voit une autre si une ligne droite relie leurs socles sans rencontrer d’obstacle
    ni de figurine. Seule l’unité de la cible ne fait jamais écran.
body:
  - text:
      en: >-
        Judge it from above, base to base. The height and pose of the miniatures do not matter, and
        one clear line is enough.
      fr: >-
        Jugez-en vu de dessus, de socle à socle. La taille et la pose des figurines ne comptent pas,
        et une seule ligne dégagée suffit.
  - table:
      - - {en: In the way, fr: Sur le trajet}
        - {en: "Blocks sight?", fr: "Bloque la vue ?"}
      - - en: Wall, pillar, wall end or closed hatchway
          fr: Mur, Pilier, extrémité de paroi ou Écoutille fermée
        - {en: Yes, fr: Oui}
      - - {en: "Open hatchway, or its door", fr: "Écoutille ouverte, ou sa Trappe"}
        - {en: No, fr: Non}
      - - {en: A model of the viewer’s own unit, fr: Figurine de l’unité qui regarde}
        - {en: Yes, fr: Oui}
      - - {en: A model of the target’s unit, fr: Figurine de l’unité ciblée}
        - {en: No, fr: Non}
      - - en: A model of any other unit, friend or enemy
          fr: Figurine de toute autre unité, amie ou ennemie
        - {en: Yes, fr: Oui}
  - show: [diagram-sight-and-hatchways, diagram-sight-and-squadmates, diagram-sight-and-third-unit]
---
kind: common/rule
id: rule-full-visibility
name:
  en: Fully visible
  fr: Entièrement visible
group: rules-measuring
summary:
  en: A model is fully visible when no part of its base is hidden from the viewer’s base.
  fr: >-
    Une figurine est entièrement visible quand aucune partie de son socle n’est cachée au socle de
    celle qui regarde.
body:
  - text:
      en: >-
        The same things block the view as for [[rule-visibility|line of sight]]. Being fully visible
        matters because it takes away the [[rule-benefit-of-cover]].
      fr: >-
        Ce qui bloque la [[rule-visibility|ligne de vue]] compte ici aussi. Une figurine entièrement
        visible perd le [[rule-benefit-of-cover]].
  - title:
      en: Must the whole base be seen from one spot?
      fr: Faut-il voir tout le socle depuis un même point ?
    ruling:
      en: No. You may look at each part of the target’s base from a different part of the viewer’s.
      fr: >-
        Non. Chaque partie du socle de la cible peut être vue depuis un point différent du socle de
        l’observateur.
  - title:
      en: Is it “fully visible”, or just “visible” as in the French rules?
      fr: Faut-il lire « entièrement visible », ou « visible » comme dans le texte français ?
    ruling:
      en: >-
        Fully visible. The French text leaves out the word, but its own examples do not work without
        it.
      fr: >-
        Entièrement visible. Le texte français omet l’adverbe, mais ses propres exemples n’ont pas
        de sens sans lui.
  - text:
      en: The diagram for [[rule-benefit-of-cover]] shows the difference.
      fr: Le schéma du [[rule-benefit-of-cover]] illustre la différence.
---
kind: common/rule
id: rule-marker-range
name:
  en: Range of an objective marker
  fr: Portée d’un pion d’objectif
group: rules-measuring
summary:
  en: >-
    A model is in range of a marker when it is within 1″ of the marker’s edge. It may stand on the
    marker.
  fr: >-
    Une figurine est à portée d’un pion d’objectif à 1″ ou moins de son bord. Elle peut se tenir
    dessus.
body:
  - text:
      en: >-
        A marker is 40 mm across and blocks nothing. [[rule-distance|Measure round walls]] as usual:
        a model in the next room is not in range through the wall. Models in range count towards
        [[rule-objective-control|control]].
      fr: >-
        Un pion mesure 40 mm de diamètre et ne bloque rien. [[rule-distance|Contournez les Murs]]
        comme pour toute mesure : depuis la salle voisine, on n’est pas à portée à travers la paroi.
        Les figurines à portée comptent pour le [[rule-objective-control|contrôle]].
  - show: diagram-marker-range
