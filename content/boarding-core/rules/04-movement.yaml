kind: common/rule-group
id: rules-movement
name:
  en: Movement phase
  fr: Phase de Mouvement
game: boarding
order: 40
---
kind: common/rule
id: rule-moves
name:
  en: Kinds of move
  fr: Types de mouvement
group: rules-movement
summary:
  en: >-
    Each unit makes one move: a Normal move, an Advance (D6″ further) or, if it is engaged, a Fall
    Back. It may also stay still.
  fr: >-
    Chaque unité fait un seul mouvement : Normal, d’Avance (D6″ de plus) ou, si elle est engagée, de
    Retraite. Elle peut aussi rester immobile.
body:
  - table:
      - - {en: Move, fr: Mouvement}
        - {en: Distance, fr: Distance}
        - {en: Later this turn, fr: "Ensuite, ce tour-ci"}
      - - {en: Normal, fr: Normal}
        - {en: Its Move, fr: Son Mouvement}
        - {en: No limits, fr: Aucune restriction}
      - - {en: Advance, fr: Avance}
        - {en: Move + D6″, fr: Mouvement + D6″}
        - en: Shoots only Assault weapons; no charge, manoeuvre or action
          fr: Ne tire qu’avec ses armes d’Assaut ; ni charge, ni manœuvre, ni Action
      - - {en: Fall Back, fr: Retraite}
        - {en: Its Move, fr: Son Mouvement}
        - en: No shooting, charge, manoeuvre or action
          fr: Ni tir, ni charge, ni manœuvre, ni Action
  - items:
      - en: An engaged unit can only Fall Back or stay where it is.
        fr: Une unité engagée ne peut que Battre en Retraite ou rester sur place.
      - en: >-
          A Normal move or an Advance never enters an enemy’s [[rule-engagement-range]], and a Fall
          Back must end outside it.
        fr: >-
          Un mouvement Normal ou d’Avance n’entre jamais à [[rule-engagement-range]] d’un ennemi, et
          une Retraite doit se terminer hors de celle-ci.
      - en: Measure along the route that each model really takes, and end in [[rule-coherency]].
        fr: >-
          Mesurez le trajet réellement suivi par chaque figurine, et terminez en [[rule-coherency]].
      - en: >-
          **Desperate Escape.** When a [[rule-battle-shock|Battle-shocked]] unit Falls Back, roll a
          D6 for each model. For each 1 or 2, it loses a model of your choice.
        fr: >-
          **Fuite Désespérée.** Quand une unité [[rule-battle-shock|Ébranlée]] Bat en Retraite,
          jetez un D6 par figurine. Pour chaque 1 ou 2, elle perd une figurine de votre choix.
---
kind: common/rule
id: rule-moving
name:
  en: What blocks a move
  fr: Ce qui bloque un mouvement
group: rules-movement
summary:
  en: >-
    A model cannot pass through a wall, a closed hatchway or any other model, not even a squadmate.
  fr: >-
    Une figurine ne traverse ni Mur, ni Écoutille fermée, ni aucune autre figurine, pas même de sa
    propre unité.
body:
  - text:
      en: >-
        Its whole base must fit along the route, except
        [[rule-moving-through-hatchways|in an open hatchway]]. This holds for every move, including
        charges, pile-ins and consolidations. In a corridor, move the front model first.
      fr: >-
        Son socle doit passer en entier tout au long du trajet, sauf
        [[rule-moving-through-hatchways|dans une Écoutille ouverte]]. Cela vaut pour tout mouvement,
        y compris ceux de Charge, d’Engagement et de Consolidation. Dans une coursive,
        déplacez d’abord la figurine de tête.
---
kind: common/rule
id: rule-moving-through-hatchways
name:
  en: Moving through a hatchway
  fr: Franchir une Écoutille
group: rules-movement
summary:
  en: A base of any size can pass through an open hatchway, but no model may stop in the doorway.
  fr: >-
    Un socle de n’importe quelle taille peut franchir une Écoutille ouverte, mais aucune figurine ne
    peut s’arrêter dans l’ouverture.
body:
  - text:
      en: If a model cannot get all the way through, it stays on the near side.
      fr: Si une figurine ne peut pas passer complètement, elle reste de son côté.
  - title:
      en: When is a model in the doorway?
      fr: Quand une figurine est-elle dans l’ouverture ?
    ruling:
      en: When its base lies across the grid line that runs through the opening.
      fr: Quand son socle est à cheval sur la ligne de la grille qui traverse l’ouverture.
  - title:
      en: How do I measure a wide base’s way through?
      fr: Comment mesurer le passage d’un grand socle ?
    ruling:
      en: >-
        Follow the centre of the base. While it is passing through the hatchway, only that centre
        has to stay clear of the frame and the walls.
      fr: >-
        Suivez le centre du socle. Pendant le franchissement, seul ce centre doit éviter le cadre et
        les Murs.
  - title:
      en: What if a hatchway is closed against a base that stands in its frame?
      fr: Et si l’on ferme une Écoutille contre un socle qui se trouve dans son cadre ?
    ruling:
      en: It closes all the same. The model stays on its own side, and may walk away as usual.
      fr: Elle se ferme quand même. La figurine reste de son côté et peut s’éloigner normalement.
  - show: diagram-wide-base
---
kind: common/rule
id: rule-coherency
name:
  en: Unit Coherency
  fr: Cohésion d’Unité
group: rules-movement
summary:
  en: >-
    After a move, each model must be within 2″ of a squadmate, or of two squadmates if the unit has
    seven or more models.
  fr: >-
    Après un mouvement, chaque figurine doit être à 2″ ou moins d’une autre figurine de son unité,
    ou de deux si l’unité en compte sept ou plus.
body:
  - text:
      en: >-
        The unit must also be set up like this, and must form one group. You
        [[rule-distance|measure round walls]], so two models on either side of a wall or a closed
        hatchway are usually not in coherency.
      fr: >-
        L’unité doit aussi être placée ainsi, et former un seul groupe. Comme la
        [[rule-distance|mesure contourne les Murs]], deux figurines séparées par un Mur ou une
        Écoutille fermée ne sont en général pas en cohésion.
  - text:
      en: >-
        As each turn ends, a unit that is out of coherency loses models, of its player’s choice,
        until it is back in.
      fr: >-
        À la fin de chaque tour, une unité hors de cohésion perd des figurines, au choix de son
        joueur, jusqu’à la retrouver.
  - title:
      en: Are those models lost before or after scoring?
      fr: Ces figurines sont-elles perdues avant ou après le décompte ?
    ruling:
      en: >-
        Before anything is scored at the end of the turn. Like those lost in a Desperate Escape,
        they roll for neither Feel No Pain nor Deadly Demise.
      fr: >-
        Avant tout décompte de fin de tour. Comme pour une Fuite Désespérée, on ne jette ni
        Insensible à la Douleur ni Destruction Néfaste.
---
kind: common/rule
id: rule-operating-hatchways
name:
  en: Opening and closing hatchways
  fr: Ouvrir et fermer les Écoutilles
group: rules-movement
summary:
  en: >-
    After all your moves, and before reserves arrive, each of your unengaged units may open or close
    hatchways within 1″ of it.
  fr: >-
    Après tous vos mouvements, et avant l’arrivée des réserves, chacune de vos unités non engagées
    peut ouvrir ou fermer les Écoutilles à 1″ ou moins d’elle.
body:
  - items:
      - en: >-
          This happens as the Move Units step ends. A unit therefore cannot open a hatchway and walk
          through it in the same phase, though it may shoot or charge through it that turn.
        fr: >-
          Cela se fait à la fin de l’étape des mouvements. Une unité ne peut donc pas ouvrir une
          Écoutille et la franchir à la même phase, mais elle peut tirer ou charger au travers
          pendant ce tour.
      - en: >-
          One model within 1″ is enough. A unit that is next to several hatchways may operate them
          all.
        fr: >-
          Il suffit d’une figurine à 1″ ou moins. Une unité proche de plusieurs Écoutilles peut
          toutes les actionner.
      - en: >-
          Only the player whose turn it is operates hatchways. A nearby enemy may
          [[rule-contested-hatchways|resist]].
        fr: >-
          Seul le joueur actif actionne les Écoutilles. Un ennemi proche peut
          [[rule-contested-hatchways|s’y opposer]].
      - en: >-
          Opening one can trigger [[rule-set-overwatch|Overwatch]] or
          [[rule-opening-into-combat|start a fight]].
        fr: >-
          En ouvrir une peut déclencher un [[rule-set-overwatch|tir en État d’Alerte]] ou
          [[rule-opening-into-combat|provoquer un combat]].
      - en: With [[expert-breacher]], a unit may do this before the moves instead.
        fr: Avec [[expert-breacher]], une unité peut le faire avant les mouvements plutôt qu’après.
  - title:
      en: May I try a hatchway again after losing the roll?
      fr: Peut-on retenter une Écoutille après avoir perdu le jet ?
    ruling:
      en: >-
        Not with the same unit. Each unit gets one try at each hatchway in a turn, but another unit
        in range may have its own.
      fr: >-
        Pas avec la même unité. Chaque unité n’a qu’un essai par Écoutille et par tour, mais une
        autre unité à portée peut tenter le sien.
  - title:
      en: Within 1″ of which part of the hatchway?
      fr: À 1″ de quelle partie de l’Écoutille ?
    ruling:
      en: Of its 33 mm opening. The rest of the wall and the swinging door do not count.
      fr: De son ouverture de 33 mm. Ni le reste du Mur ni la Trappe ne comptent.
---
kind: common/rule
id: rule-contested-hatchways
name:
  en: Contested hatchways
  fr: Écoutilles disputées
group: rules-movement
summary:
  en: >-
    An enemy within 1″ of the hatchway may resist. Each player rolls a D6 and adds one nearby
    model’s Toughness, up to +6. The hatchway moves only if the operator wins.
  fr: >-
    Un ennemi à 1″ ou moins de l’Écoutille peut s’y opposer. Chaque joueur jette un D6 et ajoute
    l’Endurance d’une figurine proche, +6 au plus. L’Écoutille ne bouge que si celui qui l’actionne
    l’emporte.
body:
  - text:
      en: >-
        Each player picks one of their own models within 1″ of it, from any unit. Resisting is a
        choice: if the enemy lets it happen, nobody rolls.
      fr: >-
        Chaque joueur choisit l’une de ses figurines à 1″ ou moins, de n’importe quelle unité.
        S’opposer est facultatif : si l’adversaire laisse faire, personne ne jette de dé.
  - title:
      en: Who wins a tie over a hatchway?
      fr: Qui l’emporte en cas d’égalité à une Écoutille ?
    ruling:
      en: >-
        Nobody yet. It is a [[rule-re-rolls|roll-off]], so both players roll again until the totals
        differ.
      fr: >-
        Personne pour l’instant. Comme pour tout [[rule-re-rolls|tirage au dé]], les deux joueurs
        relancent jusqu’à se départager.
  - example:
      en: >-
        Your Toughness 4 model pulls at a hatchway that a Toughness 8 enemy is holding. You roll a
        5, for 9. Your opponent rolls a 2 and adds only 6, for 8. The hatchway opens.
      fr: >-
        Votre figurine d’Endurance 4 tire sur une Écoutille que retient un ennemi d’Endurance 8.
        Vous obtenez 5, soit 9. Votre adversaire obtient 2 et n’ajoute que 6, soit 8. L’Écoutille
        s’ouvre.
  - text:
      en: For the odds, see [[contest-odds]].
      fr: Pour les probabilités, voir [[contest-odds]].
---
kind: common/rule
id: rule-opening-into-combat
name:
  en: Opening a hatchway on the enemy
  fr: Ouvrir une Écoutille sur l’ennemi
group: rules-movement
summary:
  en: >-
    If opening a hatchway leaves units in Engagement Range, they may fight this turn. Neither counts
    as having charged.
  fr: >-
    Si l’ouverture d’une Écoutille met des unités à Portée d’Engagement, elles peuvent combattre ce
    tour-ci. Aucune ne compte comme ayant chargé.
body:
  - text:
      en: >-
        Remember that [[rule-engagement-range]] is 2″ through the opening. As nobody charged, these
        units [[rule-fighting|fight]] in the second step, in which the player whose turn it is picks
        second.
      fr: >-
        N’oubliez pas que la [[rule-engagement-range]] est de 2″ à travers l’ouverture. Comme
        personne n’a chargé, ces unités [[rule-fighting|combattent]] à la seconde étape, où le
        joueur actif choisit en second.
  - show: diagram-opening
---
kind: common/rule
id: rule-reserves
name:
  en: Reserves
  fr: Réserves
group: rules-movement
summary:
  en: >-
    At the end of your Movement phase, you may bring one unit from reserve into each of your empty
    entry zones.
  fr: >-
    À la fin de votre phase de Mouvement, vous pouvez faire entrer une unité en réserve dans chacune
    de vos Zones d’Entrée vides.
body:
  - items:
      - en: >-
          This is the Reinforcements step. It comes after
          [[rule-operating-hatchways|hatchways are operated]], so a new arrival cannot open one that
          turn.
        fr: >-
          C’est l’étape des Renforts. Elle vient après
          l’[[rule-operating-hatchways|actionnement des Écoutilles]] : une unité qui arrive ne peut
          donc pas en ouvrir ce tour-ci.
      - en: >-
          Set the unit up wholly inside the [[term-entry-zone|entry zone]]. It moves no further in
          this phase, but may shoot and charge.
        fr: >-
          Placez l’unité entièrement dans la [[term-entry-zone|Zone d’Entrée]]. Elle ne se déplace
          plus à cette phase, mais peut tirer et charger.
      - en: A unit with [[rule-deep-strike]] may arrive elsewhere.
        fr: Une unité dotée de [[rule-deep-strike]] peut arriver ailleurs.
      - en: A unit that is still in reserve when the last round ends is destroyed.
        fr: Une unité encore en réserve à la fin du dernier round est détruite.
  - title:
      en: When is an entry zone empty?
      fr: Quand une Zone d’Entrée est-elle vide ?
    ruling:
      en: >-
        When no part of any base, friend or enemy, is in it. So one enemy model is enough to block
        it.
      fr: >-
        Quand aucun socle, ami ou ennemi, n’y empiète. Une seule figurine ennemie suffit donc à la
        bloquer.
---
kind: common/rule
id: rule-deep-strike
name:
  en: Deep Strike
  fr: Frappe en Profondeur
group: rules-movement
summary:
  en: >-
    Arrive more than 9″ from every enemy model, measured in a straight line through walls and closed
    hatchways.
  fr: >-
    Arrivez à plus de 9″ de toute figurine ennemie, en mesurant en ligne droite à travers les Murs
    et les Écoutilles fermées.
body:
  - text:
      en: >-
        No other distance is measured through [[rule-solids|solids]]. An enemy in a sealed room next
        door still keeps you away. The unit arrives with the other [[rule-reserves|reserves]], and
        every one of its models must keep the distance.
      fr: >-
        C’est la seule distance qui se mesure à travers les [[rule-solids|obstacles]]. Un ennemi
        enfermé dans la salle voisine vous tient donc à l’écart. L’unité arrive en même temps que
        les autres [[rule-reserves|réserves]], et chacune de ses figurines doit respecter la
        distance.
  - show: diagram-deep-strike
---
kind: common/rule
id: rule-fly
name:
  en: No flying
  fr: Pas de vol
group: rules-movement
summary:
  en: >-
    Models lose the FLY keyword. Those that had it have a Move of 9″ at most, and nothing can raise
    it, even from below 9″.
  fr: >-
    Les figurines perdent le mot-clé VOL. Celles qui l’avaient ont un Mouvement de 9″ au plus, que
    rien ne peut augmenter, même s’il est inférieur.
body:
  - text:
      en: >-
        The limit is on the Move characteristic only. Advance and Charge rolls work as they do for
        anyone else.
      fr: >-
        La limite ne porte que sur la caractéristique de Mouvement. Les jets d’Avance et de Charge
        s’appliquent normalement.
  - example:
      en: >-
        A model with a jump pack and Move 12″ has Move 9″ here. It Advances and rolls a 4, so it may
        go 13″.
      fr: >-
        Une figurine à réacteur dorsal au Mouvement de 12″ n’a ici que 9″. Elle Avance et obtient
        4 : elle peut parcourir 13″.
---
kind: common/rule
id: rule-scouts
name:
  en: No Scouts
  fr: Pas d’Éclaireurs
group: rules-movement
summary:
  en: The Scouts ability does not exist here. Units that have it lose it, and no rule can give it.
  fr: >-
    L’aptitude Éclaireurs n’existe pas ici. Les unités qui l’ont la perdent, et aucune règle ne peut
    la conférer.
body:
  - text:
      en: >-
        A mission may still grant a move before the battle by a
        [[rule-mission-rules|rule of its own]].
      fr: >-
        Une mission peut néanmoins accorder un mouvement avant la bataille par une
        [[rule-mission-rules|règle qui lui est propre]].
