kind: common/rule
id: rule-operating-hatchways-2024
replaces: boarding-core:rule-operating-hatchways
name:
  en: Opening and closing hatchways (2024)
  fr: Ouvrir et fermer les Écoutilles (2024)
group: rules-movement
summary:
  en: >-
    After all your moves, and before reserves arrive, each of your unengaged units may open or close
    one hatchway within 1″ of it.
  fr: >-
    Après tous vos mouvements, et avant l’arrivée des réserves, chacune de vos unités non engagées
    peut ouvrir ou fermer une seule Écoutille à 1″ ou moins d’elle.
body:
  - items:
      - en: >-
          Measure from any one model to the 33 mm opening. A unit gets one try a turn, won or lost,
          and an enemy may [[rule-contested-hatchways|resist]] it.
        fr: >-
          Mesurez de n’importe quelle figurine à l’ouverture de 33 mm. Une unité n’a qu’un essai par
          tour, réussi ou non, et un ennemi peut [[rule-contested-hatchways|s’y opposer]].
      - en: >-
          A hatchway cannot close while one unit, of either player, has models on opposite sides of
          it.
        fr: >-
          Une Écoutille ne peut pas se fermer tant qu’une même unité, amie ou ennemie, a des
          figurines de part et d’autre.
      - en: >-
          Two models are on **opposite sides** if the shortest line between them would cross the
          hatchway, were it open.
        fr: >-
          Deux figurines sont **de part et d’autre** si le plus court chemin entre elles passerait
          par l’Écoutille, à la supposer ouverte.
      - en: >-
          Opening one can trigger [[rule-set-overwatch|Overwatch]] or
          [[rule-opening-into-combat|start a fight]]. With [[expert-breacher]], a unit may operate
          it before the moves instead.
        fr: >-
          En ouvrir une peut déclencher un [[rule-set-overwatch|tir en État d’Alerte]] ou
          [[rule-opening-into-combat|provoquer un combat]]. Avec [[expert-breacher]], une unité peut
          l’actionner avant les mouvements plutôt qu’après.
  - note:
      en: >-
        This follows a player’s summary of the 2024 book, and is
        [[rule-boarding-edition|unconfirmed]].
      fr: >-
        Ceci suit le résumé qu’un joueur a fait du livre de 2024, et n’est
        [[rule-boarding-edition|pas confirmé]].
---
kind: common/rule
id: rule-contested-hatchways-2024
replaces: boarding-core:rule-contested-hatchways
name:
  en: Contested hatchways (2024)
  fr: Écoutilles disputées (2024)
group: rules-movement
summary:
  en: >-
    One enemy unit on the opposite side, within 1″, may resist. Each player rolls a D6 and adds the
    Toughness of a model of their unit, up to +6. The hatchway moves only if the operator wins.
  fr: >-
    Une unité ennemie de l’autre côté, à 1″ ou moins, peut s’y opposer. Chaque joueur jette un D6 et
    ajoute l’Endurance d’une figurine de son unité, +6 au plus. L’Écoutille ne bouge que si celui
    qui l’actionne l’emporte.
body:
  - items:
      - en: >-
          No other unit helps, and an enemy on [[rule-operating-hatchways|your own side]] of the
          hatchway cannot resist.
        fr: >-
          Aucune autre unité n’aide, et un ennemi situé [[rule-operating-hatchways|de votre côté]]
          de l’Écoutille ne peut pas s’opposer.
      - en: When a rule says to open or close a hatchway, nobody can resist.
        fr: Quand une règle dit d’ouvrir ou de fermer une Écoutille, personne ne peut s’y opposer.
      - en: Ties are [[rule-re-rolls|rolled again]]. For the odds, see [[contest-odds]].
        fr: >-
          En cas d’égalité, [[rule-re-rolls|on recommence]]. Pour les probabilités, voir
          [[contest-odds]].
  - note:
      en: >-
        This follows a player’s summary of the 2024 book, and is
        [[rule-boarding-edition|unconfirmed]].
      fr: >-
        Ceci suit le résumé qu’un joueur a fait du livre de 2024, et n’est
        [[rule-boarding-edition|pas confirmé]].
---
kind: common/rule
id: rule-deep-strike-2024
replaces: boarding-core:rule-deep-strike
name:
  en: Deep Strike (2024)
  fr: Frappe en Profondeur (2024)
group: rules-movement
summary:
  en: >-
    In rounds 2 and 3 only, one unit a round may arrive more than 9″ from every enemy model,
    measured straight through walls. One that still waits after round 3 is destroyed.
  fr: >-
    Aux rounds 2 et 3 seulement, une unité par round peut arriver à plus de 9″ de toute figurine
    ennemie, en mesurant à travers les Murs. Celle qui attend encore après le round 3 est détruite.
body:
  - text:
      en: >-
        At most half of your units may wait to arrive like this. The unit comes with the other
        [[rule-reserves|reserves]], and each of its models must keep the distance.
      fr: >-
        La moitié de vos unités au plus peut attendre d’arriver ainsi. L’unité entre avec les autres
        [[rule-reserves|réserves]], et chacune de ses figurines doit respecter la distance.
  - title:
      en: Which units count as waiting?
      fr: Quelles unités comptent comme en attente ?
    ruling:
      en: >-
        Every unit in reserve that has Deep Strike, though it may still come in by an entry zone. If
        that would be over half of your units, deploy such units ahead of the others.
      fr: >-
        Toute unité en réserve dotée de Frappe en Profondeur, même si elle peut encore entrer par
        une Zone d’Entrée. Si cela fait plus de la moitié de vos unités, déployez celles-là en
        priorité.
  - show: diagram-deep-strike
  - note:
      en: >-
        This follows a player’s summary of the 2024 book, and is
        [[rule-boarding-edition|unconfirmed]].
      fr: >-
        Ceci suit le résumé qu’un joueur a fait du livre de 2024, et n’est
        [[rule-boarding-edition|pas confirmé]].
---
kind: common/rule
id: rule-fly-2024
replaces: boarding-core:rule-fly
name:
  en: Move limit, and no flying (2024)
  fr: Mouvement limité, et pas de vol (2024)
group: rules-movement
summary:
  en: >-
    No model’s Move is over 9″. Models lose the FLY keyword, and nothing raises the Move of those
    that had it.
  fr: >-
    Aucune figurine n’a plus de 9″ de Mouvement. Les figurines perdent le mot-clé VOL, et rien
    n’augmente le Mouvement de celles qui l’avaient.
body:
  - text:
      en: >-
        The limit is on the characteristic only. A model with Move 12″ that Advances and rolls a 4
        may go 13″.
      fr: >-
        La limite ne porte que sur la caractéristique. Une figurine au Mouvement de 12″ qui Avance
        et obtient 4 peut parcourir 13″.
  - note:
      en: >-
        This follows a player’s summary of the 2024 book, and is
        [[rule-boarding-edition|unconfirmed]].
      fr: >-
        Ceci suit le résumé qu’un joueur a fait du livre de 2024, et n’est
        [[rule-boarding-edition|pas confirmé]].
