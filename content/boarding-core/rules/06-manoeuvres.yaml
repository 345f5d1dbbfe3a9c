kind: common/rule-group
id: rules-manoeuvres
name:
  en: Manoeuvres and actions
  fr: Manœuvres et Actions
game: boarding
order: 60
---
kind: common/rule
id: rule-manoeuvres
name:
  en: Tactical Manoeuvres
  fr: Manœuvres Tactiques
group: rules-manoeuvres
summary:
  en: >-
    In your Shooting phase, a unit may give up shooting and charging this turn to make one
    manoeuvre. It cannot if it is engaged or Battle-shocked, or has Advanced or Fallen Back.
  fr: >-
    À votre phase de Tir, une unité peut renoncer à tirer et à charger ce tour-ci pour exécuter une
    manœuvre, sauf si elle est engagée ou Ébranlée, ou si elle a Avancé ou Battu en Retraite.
body:
  - text:
      en: >-
        The unit must still be eligible to shoot, so it cannot fire first. It needs no target and
        pays no CP. Three manoeuvres are always available:
      fr: >-
        L’unité doit encore être éligible pour tirer : elle ne peut donc pas faire feu d’abord. Il
        ne lui faut ni cible ni PC. Trois manœuvres sont toujours disponibles :
  - summaries: [rule-secure-site, rule-set-to-defend, rule-set-overwatch]
  - text:
      en: A mission may offer more, on the same terms.
      fr: Une mission peut en proposer d’autres, aux mêmes conditions.
---
kind: common/rule
id: rule-secure-site
name:
  en: Secure Site (manoeuvre)
  fr: Sécuriser le Site (manœuvre)
group: rules-manoeuvres
summary:
  en: >-
    A BATTLELINE unit in range of a marker that you hold can secure it. From your next Command
    phase, it stays yours even with nobody there.
  fr: >-
    Une unité de LIGNE à portée d’un pion que vous contrôlez peut le sécuriser. Dès votre prochaine
    phase de Commandement, il reste à vous même sans personne à proximité.
body:
  - steps:
      - en: "**Your Shooting phase.** Make the [[rule-manoeuvres|manoeuvre]] and name the marker."
        fr: >-
          **À votre phase de Tir.** Exécutez la [[rule-manoeuvres|manœuvre]] et désignez le pion.
      - en: >-
          **Start of your next Command phase.** It works if you still
          [[rule-objective-control|hold]] the marker, and the unit is still in range and is not
          Battle-shocked.
        fr: >-
          **Au début de votre prochaine phase de Commandement.** Elle réussit si vous
          [[rule-objective-control|contrôlez]] toujours le pion, et si l’unité est encore à portée
          et n’est pas Ébranlée.
      - en: >-
          **From then on.** The marker is secured until your opponent controls it at the end of a
          Movement phase.
        fr: >-
          **Par la suite.** Le pion reste sécurisé jusqu’à ce que votre adversaire le contrôle à la
          fin d’une phase de Mouvement.
  - show: secure-site
---
kind: common/rule
id: rule-set-to-defend
name:
  en: Set to Defend (manoeuvre)
  fr: Préparer sa Défense (manœuvre)
group: rules-manoeuvres
summary:
  en: >-
    A unit that is Set to Defend adds 1 to its melee Hit rolls until your next Command phase starts.
  fr: >-
    Une unité qui a Préparé sa Défense ajoute 1 à ses jets de Touche en mêlée jusqu’au début de
    votre prochaine phase de Commandement.
body:
  - text:
      en: >-
        The bonus lasts through your opponent’s turn, which is when you expect the charge. As
        always, [[rule-attack-sequence|Hit modifiers]] add up to +1 at most.
      fr: >-
        Le bonus couvre tout le tour adverse, celui où vous attendez la charge. Comme toujours, le
        total des [[rule-attack-sequence|modificateurs de Touche]] ne dépasse pas +1.
  - show: set-to-defend
---
kind: common/rule
id: rule-set-overwatch
name:
  en: Overwatch
  fr: État d’Alerte
group: rules-manoeuvres
summary:
  en: >-
    After the Set Overwatch manoeuvre, and until your opponent’s next turn ends, a unit may shoot
    once a turn at an enemy that arrives, ends a move, opens a hatchway or declares a charge. Only
    6s hit.
  fr: >-
    Jusqu’à la fin du prochain tour adverse, une unité qui s’est Mise en État d’Alerte peut tirer
    une fois par tour sur un ennemi qui arrive, termine un mouvement, ouvre une Écoutille ou déclare
    une charge. Seuls les 6 touchent.
body:
  - items:
      - en: >-
          The moves that trigger it are Normal moves, Advances and Fall Backs. Shoot when the move
          is over, not along the way.
        fr: >-
          Les mouvements concernés sont les mouvements Normaux, d’Avance et de Retraite. Tirez une
          fois le mouvement terminé, pas en cours de route.
      - en: >-
          You may shoot only at the unit that triggered it, and only if it is an
          [[rule-shooting|eligible target]].
        fr: >-
          Vous ne pouvez tirer que sur l’unité qui a déclenché le tir, et seulement si c’est une
          [[rule-shooting|cible éligible]].
      - en: >-
          Ignore Ballistic Skill and modifiers. An unmodified 6 is needed to hit, and nothing less
          is a Critical Hit.
        fr: >-
          Ignorez la Capacité de Tir et les modificateurs. Il faut un 6 non modifié pour toucher, et
          rien de moins ne donne de Touche Critique.
      - en: You may let one trigger pass and wait for a better one.
        fr: Vous pouvez laisser passer une occasion pour en attendre une meilleure.
      - en: "[[rule-hold-steady]] makes 5s hit too."
        fr: Avec [[rule-hold-steady]], les 5 touchent aussi.
  - show: set-overwatch
---
kind: common/rule
id: rule-hold-steady
name:
  en: Hold Steady
  fr: Tenir Bon
group: rules-manoeuvres
summary:
  en: A unit that has been given Hold Steady hits on an unmodified 5 or 6 when it fires Overwatch.
  fr: >-
    Une unité qui bénéficie de Tenir Bon touche sur un 5 ou un 6 non modifié quand elle tire en État
    d’Alerte.
body:
  - text:
      en: >-
        No unit has it unless a rule says so, and the unit must still be
        [[rule-set-overwatch|on Overwatch]]. A 5 is an ordinary hit, not a Critical Hit.
      fr: >-
        Aucune unité n’en bénéficie sans qu’une règle le dise, et elle doit tout de même être
        [[rule-set-overwatch|en État d’Alerte]]. Un 5 est une touche ordinaire, pas une Touche
        Critique.
  - note:
      en: The English name is our translation of the French one, *Tenir Bon*.
      fr: Le nom anglais, *Hold Steady*, est notre traduction.
---
kind: common/rule
id: rule-actions
name:
  en: Actions
  fr: Actions
group: rules-manoeuvres
summary:
  en: >-
    Some older missions use actions. A unit that is performing one cannot move, charge or shoot
    until it is done.
  fr: >-
    Certaines missions anciennes utilisent des Actions. Une unité qui en accomplit une ne peut ni se
    déplacer, ni charger, ni tirer avant de l’avoir terminée.
body:
  - items:
      - en: The mission says when the action starts, when it is complete and what it achieves.
        fr: La mission indique quand l’Action commence, quand elle s’achève et ce qu’elle rapporte.
      - en: >-
          To start one, a unit must be neither engaged nor Battle-shocked, and must not have
          Advanced or Fallen Back this turn.
        fr: >-
          Pour la commencer, l’unité ne doit être ni engagée ni Ébranlée, et ne doit pas avoir
          Avancé ni Battu en Retraite ce tour-ci.
      - en: >-
          The forbidden moves are Normal, Advance, Fall Back and Charge moves. The unit still fights
          if it is attacked.
        fr: >-
          Les mouvements interdits sont les mouvements Normaux, d’Avance, de Retraite et de Charge.
          L’unité combat toujours si on l’attaque.
  - title:
      en: What if a unit becomes Battle-shocked during an action?
      fr: Et si une unité devient Ébranlée pendant une Action ?
    ruling:
      en: >-
        The action fails. The French text says the opposite, which we take for a slip in
        translation.
      fr: L’Action échoue. Le texte français dit l’inverse ; nous y voyons une erreur de traduction.
  - title:
      en: May a unit shoot and then start an action?
      fr: Une unité peut-elle tirer, puis commencer une Action ?
    ruling:
      en: No. A unit that has shot cannot start one in that turn.
      fr: Non. Une unité qui a tiré ne peut pas en commencer ce tour-là.
