kind: common/rule-group
id: rules-fight
name:
  en: Fight phase
  fr: Phase de Combat
game: boarding
order: 80
---
kind: common/rule
id: rule-fighting
name:
  en: Fighting
  fr: Combattre
group: rules-fight
summary:
  en: >-
    Units that charged fight first, then all other engaged units. In each step players alternate,
    starting with the one whose turn it is not.
  fr: >-
    Les unités qui ont chargé combattent d’abord, puis toutes les autres unités engagées. À chaque
    étape, les joueurs alternent, en commençant par celui dont ce n’est pas le tour.
body:
  - text:
      en: >-
        A unit may fight if it is engaged or charged this turn, and fights once a phase. When you
        pick it:
      fr: >-
        Une unité peut combattre si elle est engagée ou a chargé ce tour-ci, et ne combat qu’une
        fois par phase. Quand vous la choisissez :
  - steps:
      - en: "**Pile in.** Each model may move up to 3″ towards the nearest enemy."
        fr: >-
          **Mouvement d’Engagement.** Chaque figurine peut se rapprocher de 3″ au plus de l’ennemi
          le plus proche.
      - en: >-
          **Attack.** Models in [[rule-engagement-range]] make their melee
          [[rule-attack-sequence|attacks]], as do those that touch a squadmate who touches an enemy.
        fr: >-
          **Attaques.** Les figurines à [[rule-engagement-range]] font leurs
          [[rule-attack-sequence|attaques]] de mêlée, de même que celles qui touchent un membre de
          leur unité lui-même au contact d’un ennemi.
      - en: "**[[rule-consolidation|Consolidate]].**"
        fr: "**[[rule-consolidation|Consolidation]].**"
  - text:
      en: Nobody may pass. Each model uses one melee weapon, and any that have Extra Attacks.
      fr: >-
        Personne ne peut passer son tour. Chaque figurine utilise une seule arme de mêlée, plus
        celles qui ont Attaques Bonus.
  - text:
      en: >-
        Units with Fights First go in the first step too. [[counter-offensive]] lets a unit jump the
        queue.
      fr: >-
        Les unités dotées de Combat en Premier agissent aussi à la première étape.
        [[counter-offensive]] permet à une unité de passer avant son tour.
---
kind: common/rule
id: rule-consolidation
name:
  en: Consolidation
  fr: Consolidation
group: rules-fight
summary:
  en: >-
    After fighting, a unit may move up to 3″ towards the enemy. It may engage only models that it
    could see before it moved.
  fr: >-
    Après avoir combattu, une unité peut se rapprocher de 3″ au plus de l’ennemi. Elle ne peut
    engager que des figurines qu’elle voyait avant de bouger.
body:
  - text:
      en: >-
        It must end engaged and in [[rule-coherency]]. If that is impossible it stays where it is,
        and [[rule-no-marker-consolidation|cannot head for a marker instead]]. So you cannot slip
        round a corner into a unit that was out of [[rule-visibility|sight]].
      fr: >-
        Elle doit terminer engagée et en [[rule-coherency]]. Si c’est impossible, elle reste sur
        place et [[rule-no-marker-consolidation|ne peut pas se rabattre sur un pion]]. Impossible,
        donc, de passer un angle pour engager une unité qui était hors de [[rule-visibility|vue]].
  - title:
      en: What about an unseen enemy that was already engaged?
      fr: Et un ennemi non visible qui était déjà engagé ?
    ruling:
      en: >-
        A model that stays still remains engaged with it. A model that moves may not end engaged
        with it.
      fr: >-
        Une figurine qui ne bouge pas reste engagée avec lui. Une figurine qui bouge ne peut pas
        terminer engagée avec lui.
---
kind: common/rule
id: rule-no-marker-consolidation
name:
  en: No consolidating onto a marker
  fr: Pas de consolidation vers un pion
group: rules-fight
summary:
  en: A unit never consolidates towards an objective marker, even when it has no enemy to reach.
  fr: >-
    Une unité ne consolide jamais vers un pion d’objectif, même si elle ne peut atteindre aucun
    ennemi.
body:
  - text:
      en: >-
        The core game allows this when a unit cannot end its [[rule-consolidation|consolidation]]
        engaged and in coherency. Boarding Actions does not: the unit stays still.
      fr: >-
        Le jeu de base le permet quand l’unité ne peut pas terminer sa
        [[rule-consolidation|consolidation]] engagée et en cohésion. Pas les Actions d’Abordage :
        l’unité reste immobile.
