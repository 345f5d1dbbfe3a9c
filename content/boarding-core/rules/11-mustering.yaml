kind: common/rule-group
id: rules-mustering
name:
  en: Mustering a patrol
  fr: Rassembler une patrouille
game: boarding
order: 110
---
kind: common/rule
id: rule-patrol
name:
  en: The Boarding Patrol
  fr: La Patrouille d’Abordage
group: rules-mustering
summary:
  en: Your army is worth 500 points or less, and all its units share one faction keyword.
  fr: >-
    Votre armée vaut 500 points au plus, et toutes ses unités partagent un même mot-clé de faction.
body:
  - steps:
      - en: Pick a faction, and take units from its [[rule-mustering-lists|mustering list]].
        fr: >-
          Choisissez une faction et prenez des unités dans sa
          [[rule-mustering-lists|liste de rassemblement]].
      - en: Name your [[rule-warlord|Warlord]].
        fr: Désignez votre [[rule-warlord|Seigneur de Guerre]].
      - en: Give the Warlord an [[rule-enhancements|enhancement]], if it can have one.
        fr: Donnez-lui une [[rule-enhancements|Optimisation]], s’il y a droit.
      - en: Write it all on your [[rule-roster|roster]].
        fr: Notez le tout sur votre [[rule-roster|Feuille d’Armée]].
---
kind: common/rule
id: rule-mustering-lists
name:
  en: Mustering lists
  fr: Listes de rassemblement
group: rules-mustering
summary:
  en: Take only the units on your faction’s list, in the sizes and numbers that it allows.
  fr: >-
    Ne prenez que les unités de la liste de votre faction, dans les effectifs et les quantités
    qu’elle autorise.
body:
  - text:
      en: >-
        For the published factions, use the publisher’s mustering rules, with points from the
        Munitorum Field Manual. Leave the Balance Dataslate aside: what applies of it is already in
        those mustering rules.
      fr: >-
        Pour les factions officielles, suivez les règles de rassemblement de l’éditeur, avec les
        valeurs en points de l’Inventaire du Munitorum. Laissez de côté la Plaque de Données
        d’Équilibrage : ce qui s’en applique figure déjà dans ces règles de rassemblement.
  - note:
      en: >-
        Those lists and points are revised often, so none is reproduced here. The factions that come
        with Deckwright are our own inventions.
      fr: >-
        Ces listes et ces valeurs étant souvent révisées, aucune n’est reproduite ici. Les factions
        fournies avec Deckwright sont de notre invention.
---
kind: common/rule
id: rule-epic-heroes
name:
  en: Characters and Epic Heroes
  fr: Personnages et Héros Épiques
group: rules-mustering
summary:
  en: You may take each EPIC HERO only once. You do not have to take a CHARACTER at all.
  fr: >-
    Chaque HÉROS ÉPIQUE ne peut être pris qu’une fois. Rien ne vous oblige à prendre un PERSONNAGE.
body:
  - text:
      en: >-
        An EPIC HERO may be your [[rule-warlord|Warlord]], but never has an
        [[rule-enhancements|enhancement]].
      fr: >-
        Un HÉROS ÉPIQUE peut être votre [[rule-warlord|Seigneur de Guerre]], mais ne reçoit jamais
        d’[[rule-enhancements|Optimisation]].
---
kind: common/rule
id: rule-warlord
name:
  en: The Warlord
  fr: Le Seigneur de Guerre
group: rules-mustering
summary:
  en: Name one model as your Warlord. If your patrol has any CHARACTER, it must be one of them.
  fr: >-
    Désignez une figurine comme Seigneur de Guerre. Si votre patrouille compte des PERSONNAGES, ce
    doit être l’un d’eux.
body:
  - text:
      en: >-
        That model gains the WARLORD keyword, which some missions reward your opponent for
        destroying. In a patrol with no CHARACTER, any model will do.
      fr: >-
        Cette figurine gagne le mot-clé SEIGNEUR DE GUERRE, et certaines missions récompensent
        l’adversaire qui la détruit. Dans une patrouille sans PERSONNAGE, n’importe quelle figurine
        convient.
---
kind: common/rule
id: rule-enhancements
name:
  en: Enhancements
  fr: Optimisations
group: rules-mustering
summary:
  en: >-
    Your Warlord may have one enhancement, at no cost, if it is a CHARACTER and not an EPIC HERO. No
    other model may.
  fr: >-
    Votre Seigneur de Guerre peut recevoir gratuitement une Optimisation, s’il est un PERSONNAGE
    sans être un HÉROS ÉPIQUE. Aucune autre figurine n’y a droit.
body:
  - text:
      en: >-
        Choose it when you write your [[rule-roster|roster]], from the six below or from your
        faction’s Boarding Actions enhancements. If it improves a weapon, note which.
      fr: >-
        Choisissez-la en rédigeant votre [[rule-roster|Feuille d’Armée]], parmi les six ci-dessous
        ou celles de votre faction pour les Actions d’Abordage. Si elle améliore une arme, notez
        laquelle.
  - note:
      en: The factions’ own enhancements and stratagems are in the *Arks of Omen* books.
      fr: >-
        Les Optimisations et Stratagèmes propres aux factions se trouvent dans les livres *Les
        Arches Fatidiques*, où les premières s’appellent Améliorations.
  - show:
      - superior-boarding-tactics
      - close-quarters-killer
      - peerless-leader
      - expert-breacher
      - personal-teleporter
      - trademark-weapon
---
kind: common/rule
id: rule-roster
name:
  en: The roster
  fr: La Feuille d’Armée
group: rules-mustering
summary:
  en: >-
    List every unit with its models, wargear and points, add up the total, and show it to your
    opponent before the battle.
  fr: >-
    Inscrivez chaque unité avec ses figurines, son équipement et son coût, faites le total, et
    montrez la feuille à votre adversaire avant la bataille.
body:
  - text:
      en: >-
        Note your faction keyword too, your [[rule-warlord|Warlord]], and who has which
        [[rule-enhancements|enhancement]]. The two totals decide whether there is an
        [[rule-underdog|Underdog]].
      fr: >-
        Indiquez aussi votre mot-clé de faction, votre [[rule-warlord|Seigneur de Guerre]] et qui
        porte quelle [[rule-enhancements|Optimisation]]. Les deux totaux déterminent s’il y a un
        [[rule-underdog|Outsider]].
---
kind: common/rule
id: rule-underdog
name:
  en: The Underdog
  fr: L’Outsider
group: rules-mustering
summary:
  en: >-
    The player with the cheaper patrol may get a bonus from the mission: usually 1 CP, for being
    30 points or more behind.
  fr: >-
    Le joueur dont la patrouille coûte le moins peut recevoir un bonus de la mission : en général
    1 PC, pour un écart d’au moins 30 points.
body:
  - example:
      en: >-
        Your patrol costs 465 points and your opponent’s 500. You are 35 points behind, so you are
        the Underdog. At 475 points you would not be.
      fr: >-
        Votre patrouille vaut 465 points et celle de votre adversaire 500. Avec 35 points d’écart,
        vous êtes l’Outsider. À 475 points, vous ne le seriez pas.
---
kind: common/rule
id: rule-crusade
name:
  en: Crusade forces
  fr: Forces de Croisade
group: rules-mustering
summary:
  en: Units from a Crusade force bring their Battle Honours and Battle Scars aboard with them.
  fr: >-
    Les unités d’une force de Croisade montent à bord avec leurs Honneurs de Bataille et leurs
    Séquelles de Combat.
body:
  - text:
      en: >-
        Not every Agenda makes sense inside a ship. Agree with your opponent, before the battle, on
        the ones that you will use.
      fr: >-
        Toutes les Intentions ne se prêtent pas à l’intérieur d’un vaisseau. Convenez avec votre
        adversaire, avant la bataille, de celles que vous utiliserez.
