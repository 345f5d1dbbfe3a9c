kind: common/rule-group
id: rules-command
name:
  en: Command phase
  fr: Phase de Commandement
game: boarding
order: 30
---
kind: common/rule
id: rule-command-points
name:
  en: Command points
  fr: Points de Commandement
group: rules-command
summary:
  en: Both players gain 1 CP as each Command phase starts, whoever’s turn it is.
  fr: >-
    Les deux joueurs gagnent 1 PC au début de chaque phase de Commandement, quel que soit le joueur
    actif.
body:
  - text:
      en: >-
        CP pay for [[rule-using-stratagems|stratagems]]. You keep what you do not spend, and you
        cannot spend what you do not have. The [[rule-underdog|Underdog]] bonus and
        [[superior-boarding-tactics]] give some before the first turn.
      fr: >-
        Les PC servent à payer les [[rule-using-stratagems|Stratagèmes]]. Vous conservez ceux que
        vous ne dépensez pas, et ne pouvez pas en dépenser plus que vous n’en avez. Le bonus
        d’[[rule-underdog|Outsider]] et l’Optimisation [[superior-boarding-tactics]] en donnent
        avant le premier tour.
  - text:
      en: >-
        Beyond the CP of the Command phases, a player gains at most 1 CP a battle round, whatever
        rules give.
      fr: >-
        En dehors des PC des phases de Commandement, un joueur gagne au plus 1 PC par round de
        bataille, quoi qu’en disent les autres règles.
---
kind: common/rule
id: rule-battle-shock
name:
  en: Battle-shock
  fr: Ébranlement
group: rules-command
summary:
  en: >-
    In your Command phase, roll 2D6 for each of your units that is below half strength. If it rolls
    under its Leadership, it is Battle-shocked until your next Command phase.
  fr: >-
    À votre phase de Commandement, jetez 2D6 pour chacune de vos unités en dessous de son
    demi-effectif. Si le résultat est inférieur à son Commandement, elle est Ébranlée jusqu’au début de
    votre prochaine phase de Commandement.
body:
  - text:
      en: >-
        A unit is below half strength when fewer than half of its starting models remain. For a unit
        of one model, count its wounds instead. While a unit is Battle-shocked:
      fr: >-
        Une unité est en dessous de son demi-effectif quand il lui reste moins de la moitié de ses
        figurines de départ. Pour une unité d’une seule figurine, comptez ses points de vie. Tant
        qu’une unité est Ébranlée :
  - items:
      - en: Its Objective Control is 0, so it [[rule-objective-control|holds]] nothing.
        fr: "Son Contrôle d’Objectif est de 0 : elle ne [[rule-objective-control|contrôle]] rien."
      - en: It cannot make a [[rule-manoeuvres|manoeuvre]] or start an [[rule-actions|action]].
        fr: >-
          Elle ne peut ni exécuter de [[rule-manoeuvres|manœuvre]] ni commencer
          d’[[rule-actions|Action]].
      - en: You may still use [[rule-stratagems|Boarding Actions stratagems]] on it.
        fr: >-
          Vous pouvez tout de même la cibler avec les
          [[rule-stratagems|Stratagèmes d’Actions d’Abordage]].
  - text:
      en: "[[insane-bravery]] turns a failed test into a pass."
      fr: "[[insane-bravery]] transforme un test raté en réussite."
---
kind: common/rule
id: rule-objective-control
name:
  en: Holding a marker
  fr: Contrôler un pion d’objectif
group: rules-command
summary:
  en: >-
    Add up the Objective Control of each side’s models in range of the marker. The higher total
    holds it; on a tie nobody does.
  fr: >-
    Additionnez le Contrôle d’Objectif des figurines de chaque camp à portée du pion. Le total le
    plus élevé le contrôle ; à égalité, personne.
body:
  - items:
      - en: >-
          Only models [[rule-marker-range|within 1″ of the marker]] count, and
          [[rule-battle-shock|Battle-shocked]] ones count for 0.
        fr: >-
          Seules comptent les figurines [[rule-marker-range|à 1″ ou moins du pion]], et celles qui
          sont [[rule-battle-shock|Ébranlées]] valent 0.
      - en: >-
          You lose a marker by walking away from it, unless you have [[rule-secure-site|secured]]
          it.
        fr: >-
          Vous perdez un pion en vous en éloignant, sauf si vous l’avez
          [[rule-secure-site|sécurisé]].
  - example:
      en: >-
        Two of your models with Objective Control 2 are in range, against three enemies with 1 each.
        You hold the marker, 4 to 3.
      fr: >-
        Deux de vos figurines au Contrôle d’Objectif de 2 sont à portée, contre trois ennemis qui
        valent 1 chacun. Vous contrôlez le pion, par 4 contre 3.
