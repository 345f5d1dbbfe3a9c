kind: common/rule-group
id: rules-battle
name:
  en: The battle
  fr: La bataille
game: boarding
order: 10
---
kind: common/rule
id: rule-battle-round
name:
  en: The battle round
  fr: Le round de bataille
group: rules-battle
summary:
  en: >-
    Each player takes one turn a round: Command, Movement, Shooting, Charge, then Fight. Most
    missions last five rounds.
  fr: >-
    Chaque joueur joue un tour par round : Commandement, Mouvement, Tir, Charge, puis Combat. La
    plupart des missions durent cinq rounds.
body:
  - steps:
      - en: >-
          **Command.** Both players [[rule-command-points|gain 1 CP]]. Take your
          [[rule-battle-shock|Battle-shock tests]], and [[rule-scoring|score]] as the phase ends.
        fr: >-
          **Commandement.** Les deux joueurs [[rule-command-points|gagnent 1 PC]]. Faites vos
          [[rule-battle-shock|tests d’Ébranlement]], puis [[rule-scoring|marquez vos points]] en fin
          de phase.
      - en: >-
          **Movement.** [[rule-moves|Move your units]], then
          [[rule-operating-hatchways|operate hatchways]], then bring in [[rule-reserves|reserves]].
        fr: >-
          **Mouvement.** [[rule-moves|Déplacez vos unités]],
          [[rule-operating-hatchways|actionnez les Écoutilles]], puis faites entrer vos
          [[rule-reserves|réserves]].
      - en: >-
          **Shooting.** Each unit may [[rule-shooting|shoot]] or make a
          [[rule-manoeuvres|Tactical Manoeuvre]].
        fr: >-
          **Tir.** Chaque unité peut [[rule-shooting|tirer]] ou exécuter une
          [[rule-manoeuvres|Manœuvre Tactique]].
      - en: "**Charge.** Your units may [[rule-charging|charge]] enemies that they can see."
        fr: "**Charge.** Vos unités peuvent [[rule-charging|charger]] les ennemis qu’elles voient."
      - en: >-
          **Fight.** Both players’ units [[rule-fighting|fight]], then
          [[rule-consolidation|consolidate]].
        fr: >-
          **Combat.** Les unités des deux joueurs [[rule-fighting|combattent]], puis
          [[rule-consolidation|consolident]].
  - text:
      en: The same player goes first in every round. Once a phase is over, nobody can go back to it.
      fr: Le même joueur commence chaque round. On ne revient jamais sur une phase terminée.
---
kind: common/rule
id: rule-deployment
name:
  en: Deployment
  fr: Déploiement
group: rules-battle
summary:
  en: >-
    Starting with the Defender, take turns to set up one unit in one of your empty entry zones.
    Units that are left over start in reserve.
  fr: >-
    En commençant par le Défenseur, placez à tour de rôle une unité dans l’une de vos Zones d’Entrée
    vides. Les unités restantes commencent en réserve.
body:
  - steps:
      - en: >-
          Show each other your [[rule-roster|rosters]], and see whether one of you is the
          [[rule-underdog|Underdog]].
        fr: >-
          Montrez-vous vos [[rule-roster|Feuilles d’Armée]] et voyez si l’un de vous est
          l’[[rule-underdog|Outsider]].
      - en: >-
          Build the mission’s [[rule-boards|map]], and settle who is the Attacker and who the
          Defender.
        fr: Montez le [[rule-boards|plan]] de la mission, puis désignez l’Attaquant et le Défenseur.
      - en: >-
          Alternate placing units, the Defender first. Each goes wholly inside one
          [[term-entry-zone|entry zone]], and an entry zone takes one unit.
        fr: >-
          Placez vos unités en alternance, le Défenseur d’abord. Chacune doit tenir entièrement dans
          une [[term-entry-zone|Zone d’Entrée]], à raison d’une unité par zone.
      - en: Put the rest in [[rule-reserves|reserve]].
        fr: Mettez les autres en [[rule-reserves|réserve]].
      - en: >-
          [[rule-re-rolls|Roll off]] for the first turn, unless the mission gives it to one side.
        fr: >-
          [[rule-re-rolls|Tirez au dé]] le premier tour, sauf si la mission l’attribue à un camp.
  - title:
      en: May I leave an entry zone empty?
      fr: Peut-on laisser une Zone d’Entrée vide ?
    ruling:
      en: >-
        Only if each unit that you have left has [[rule-deep-strike]], or is too large for the zone:
        its bases would cover more than about half of it.
      fr: >-
        Seulement si chaque unité qui vous reste a la [[rule-deep-strike]] ou est trop grande pour
        la zone : ses socles en couvriraient plus de la moitié environ.
  - text:
      en: >-
        A mission may keep an entry zone for deployment, for reserves or for the Underdog, and may
        make some units start in a given region.
      fr: >-
        Une mission peut réserver une Zone d’Entrée au déploiement, aux réserves ou à l’Outsider, et
        imposer à certaines unités de commencer dans une région donnée.
---
kind: common/rule
id: rule-scoring
name:
  en: Scoring
  fr: Marquer des points
group: rules-battle
summary:
  en: >-
    From round 2, as your Command phase ends, score 5 VP each for: holding a marker, holding two,
    holding more than your opponent.
  fr: >-
    Dès le round 2, à la fin de votre phase de Commandement, marquez 5 PdV si vous contrôlez un
    pion, 5 de plus si vous en contrôlez deux, et 5 de plus si vous en contrôlez davantage que
    l’adversaire.
body:
  - text:
      en: >-
        That is the standard scoring. A mission may add to it or replace it, so read the mission’s
        sheet first.
      fr: >-
        Tel est le décompte standard. Une mission peut le compléter ou le remplacer : lisez d’abord
        sa fiche.
  - items:
      - en: In round 5, the player who goes second scores at the end of their turn instead.
        fr: >-
          Au round 5, le second joueur marque ces points à la fin de son tour, et non de sa phase de
          Commandement.
      - en: A mission gives each player 90 VP at most. A painted army earns 10 VP on top of that.
        fr: >-
          Une mission rapporte au plus 90 PdV à chaque joueur. Une armée peinte en vaut 10 de plus.
      - en: The higher total wins; equal totals are a draw.
        fr: Le total le plus élevé l’emporte ; à égalité, il y a match nul.
  - example:
      en: >-
        You [[rule-objective-control|hold]] two markers and so does your opponent. You score 10 VP:
        5 for the first marker and 5 for the second, but nothing for holding more.
      fr: >-
        Vous [[rule-objective-control|contrôlez]] deux pions, et votre adversaire aussi. Vous
        marquez 10 PdV : 5 pour le premier pion, 5 pour le deuxième, mais rien pour la majorité.
---
kind: common/rule
id: rule-mission-rules
name:
  en: Mission rules
  fr: Règles de mission
group: rules-battle
summary:
  en: >-
    A mission’s own rules come before these. It may seal off a region, lock a hatchway, link two
    places or let you cut through a wall.
  fr: >-
    Les règles d’une mission priment sur celles-ci. Elle peut condamner une région, verrouiller une
    Écoutille, relier deux lieux ou permettre de percer un Mur.
body:
  - table:
      - - {en: The mission has, fr: La mission comporte}
        - {en: What that means, fr: Ce que cela signifie}
      - - {en: An inaccessible region, fr: Une région inaccessible}
        - en: No model may enter it, cross it or be set up in it.
          fr: Aucune figurine ne peut y entrer, la traverser ni y être placée.
      - - {en: A restricted hatchway, fr: Une Écoutille spéciale}
        - en: >-
            Only one side may [[rule-operating-hatchways|operate]] it, or it needs a roll, or it
            cannot be shut again.
          fr: >-
            Un seul camp peut l’[[rule-operating-hatchways|actionner]], ou elle exige un jet, ou
            elle ne se referme plus.
      - - {en: A wall that can be breached, fr: Un Mur destructible}
        - en: >-
            It is solid until the mission lets you breach it, and then it is a gap like an open
            hatchway.
          fr: >-
            Il reste un obstacle tant que la mission ne vous a pas permis de le percer ; la brèche
            vaut ensuite une Écoutille ouverte.
      - - {en: Linked regions, fr: Des régions reliées}
        - en: >-
            A unit that is wholly in one may cross to the other instead of moving. Some links run
            one way only.
          fr: >-
            Une unité entièrement dans l’une peut passer dans l’autre au lieu de se déplacer.
            Certaines liaisons sont à sens unique.
      - - {en: "A state, such as darkness", fr: "Un état, comme l’obscurité"}
        - en: It does nothing by itself. The mission says what changes while it lasts.
          fr: Il n’a aucun effet en soi. La mission indique ce qui change tant qu’il dure.
      - - {en: A manoeuvre or an action, fr: Une manœuvre ou une Action}
        - en: It follows the rules for [[rule-manoeuvres|manoeuvres]] or [[rule-actions|actions]].
          fr: >-
            Elle suit les règles des [[rule-manoeuvres|manœuvres]] ou des [[rule-actions|Actions]].
  - title:
      en: Does crossing a link trigger Overwatch?
      fr: Emprunter une liaison déclenche-t-il un tir en État d’Alerte ?
    ruling:
      en: >-
        Yes. The unit is set up at the far end, and a unit on [[rule-set-overwatch]] there may shoot
        at it.
      fr: >-
        Oui. L’unité est placée à l’autre bout, où un ennemi en [[rule-set-overwatch]] peut lui
        tirer dessus.
