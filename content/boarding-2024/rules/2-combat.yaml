kind: common/rule
id: rule-blast-2024
name:
  en: Blast (2024)
  fr: Déflagration (2024)
group: rules-shooting
summary:
  en: A Blast weapon counts only the models of the target that its bearer can see.
  fr: Une arme à Déflagration ne compte que les figurines de la cible que voit son porteur.
body:
  - text:
      en: >-
        It gains 1 attack for every five of those. [[explosive-clearance]] lets one model count the
        hidden ones too, and hit them.
      fr: >-
        Elle gagne 1 attaque par tranche de cinq de ces figurines. [[explosive-clearance]] permet à
        une figurine de compter aussi celles qui sont cachées, et de les atteindre.
  - show: explosive-clearance
  - note:
      en: >-
        This follows a player’s summary of the 2024 book, and is
        [[rule-boarding-edition|unconfirmed]].
      fr: >-
        Ceci suit le résumé qu’un joueur a fait du livre de 2024, et n’est
        [[rule-boarding-edition|pas confirmé]].
---
kind: common/rule
id: rule-manoeuvres-2024
replaces: boarding-core:rule-manoeuvres
name:
  en: Tactical Manoeuvres (2024)
  fr: Manœuvres Tactiques (2024)
group: rules-manoeuvres
summary:
  en: >-
    As your Shooting phase starts, a unit may give up shooting and charging this turn to make one
    manoeuvre. It cannot if it is engaged or Battle-shocked, or has Advanced, Fallen Back or been
    set up this turn.
  fr: >-
    Au début de votre phase de Tir, une unité peut renoncer à tirer et à charger ce tour-ci pour
    exécuter une manœuvre, sauf si elle est engagée ou Ébranlée, ou si elle a Avancé, Battu en
    Retraite ou été placée ce tour-ci.
body:
  - text:
      en: >-
        Declare every manoeuvre before any unit shoots. They cost no CP. A mission may add to these
        three:
      fr: >-
        Déclarez toutes les manœuvres avant le premier tir. Elles ne coûtent aucun PC. Une mission
        peut en ajouter à ces trois-là :
  - summaries: [rule-secure-site, rule-set-to-defend, rule-set-overwatch]
  - note:
      en: >-
        This follows a player’s summary of the 2024 book, and is
        [[rule-boarding-edition|unconfirmed]].
      fr: >-
        Ceci suit le résumé qu’un joueur a fait du livre de 2024, et n’est
        [[rule-boarding-edition|pas confirmé]].
---
kind: common/rule
id: rule-secure-site-2024
replaces: boarding-core:rule-secure-site
name:
  en: Secure Site (manoeuvre, 2024)
  fr: Sécuriser le Site (manœuvre, 2024)
group: rules-manoeuvres
summary:
  en: >-
    A BATTLELINE unit in range of a marker that you hold can secure it. From your next Command phase
    it stays yours, until your opponent controls it as a turn starts or ends.
  fr: >-
    Une unité de LIGNE à portée d’un pion que vous contrôlez peut le sécuriser. Dès votre prochaine
    phase de Commandement, il reste à vous jusqu’à ce que votre adversaire le contrôle au début ou à
    la fin d’un tour.
body:
  - text:
      en: >-
        Name the marker when you make the [[rule-manoeuvres|manoeuvre]]. It works if, as your next
        Command phase starts, you still [[rule-objective-control|hold]] the marker, and the unit is
        in range and not Battle-shocked.
      fr: >-
        Désignez le pion en exécutant la [[rule-manoeuvres|manœuvre]]. Elle réussit si, au début de
        votre prochaine phase de Commandement, vous [[rule-objective-control|contrôlez]] toujours le
        pion, et si l’unité est à portée sans être Ébranlée.
  - show: secure-site
  - note:
      en: >-
        This follows a player’s summary of the 2024 book, and is
        [[rule-boarding-edition|unconfirmed]].
      fr: >-
        Ceci suit le résumé qu’un joueur a fait du livre de 2024, et n’est
        [[rule-boarding-edition|pas confirmé]].
---
kind: common/rule
id: rule-consolidation-2024
replaces: boarding-core:rule-consolidation
name:
  en: Piling in and consolidating (2024)
  fr: Engagement et consolidation (2024)
group: rules-fight
summary:
  en: >-
    A unit may move up to 3″ towards the enemy before it fights, and again afterwards. Both times,
    it may engage only models that it could see before it moved.
  fr: >-
    Une unité peut se rapprocher de 3″ au plus de l’ennemi avant de combattre, puis de nouveau
    après. Les deux fois, elle ne peut engager que des figurines qu’elle voyait avant de bouger.
body:
  - text:
      en: >-
        It must end engaged and in [[rule-coherency]], or else stay where it is: it
        [[rule-no-marker-consolidation|cannot head for a marker]]. A model that does not move stays
        engaged with an enemy that is out of [[rule-visibility|sight]].
      fr: >-
        Elle doit terminer engagée et en [[rule-coherency]], ou rester sur place : elle
        [[rule-no-marker-consolidation|ne peut pas se rabattre sur un pion]]. Une figurine qui ne
        bouge pas reste engagée avec un ennemi hors de [[rule-visibility|vue]].
  - note:
      en: >-
        This follows a player’s summary of the 2024 book, and is
        [[rule-boarding-edition|unconfirmed]].
      fr: >-
        Ceci suit le résumé qu’un joueur a fait du livre de 2024, et n’est
        [[rule-boarding-edition|pas confirmé]].
---
kind: common/rule
id: rule-returned-models-2024
replaces: boarding-core:rule-returned-models
name:
  en: Returning destroyed models (2024)
  fr: Rendre des figurines détruites (2024)
group: rules-dice
summary:
  en: A unit gets back at most one destroyed model a battle round, whatever its rules say.
  fr: >-
    Une unité récupère au plus une figurine détruite par round de bataille, quoi qu’en disent ses
    règles.
body:
  - text:
      en: >-
        Set it up unhurt and in [[rule-coherency]]. It may be engaged only with enemies that its
        unit was already fighting.
      fr: >-
        Placez-la indemne et en [[rule-coherency]]. Elle ne peut être engagée qu’avec des ennemis
        que son unité combattait déjà.
  - note:
      en: >-
        This follows a player’s summary of the 2024 book, and is
        [[rule-boarding-edition|unconfirmed]].
      fr: >-
        Ceci suit le résumé qu’un joueur a fait du livre de 2024, et n’est
        [[rule-boarding-edition|pas confirmé]].
