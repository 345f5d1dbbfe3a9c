kind: common/rule-group
id: rules-gears-wounds
name:
  en: Wounds
  fr: Blessures
game: gears
order: 60
---
kind: common/rule
id: rule-bleeding-out
name:
  en: Wounded COGs and bleeding out
  fr: CGU blessés et mourants
group: rules-gears-wounds
summary:
  en: >-
    Discard one card for each wound. If you run out with wounds still to pay, you are bleeding out:
    you draw nothing and can only crawl 1 area.
  fr: >-
    Défaussez une carte par blessure. S’il vous reste des blessures à payer et plus de cartes, vous
    êtes mourant : vous ne piochez plus et ne pouvez que ramper d’une zone.
body:
  - text:
      en: >-
        You choose which cards to lose. Enemies do not attack you while you are down, and a teammate
        in your area can [[rule-special-actions|revive]] you. If everyone is down,
        [[rule-winning|the mission is lost]].
      fr: >-
        Vous choisissez les cartes perdues. Les ennemis ne vous attaquent pas tant que vous êtes à
        terre, et un équipier de votre zone peut vous [[rule-special-actions|ranimer]]. Si tout le
        monde est à terre, [[rule-winning|la mission est perdue]].
  - title:
      en: Do I bleed out as soon as my hand is empty?
      fr: Suis-je mourant dès que ma main est vide ?
    ruling:
      en: No. You stay on your feet with no cards, and fall only to a wound that you cannot pay for.
      fr: >-
        Non. Vous restez debout sans carte, et ne tombez que sur une blessure que vous ne pouvez pas
        payer.
  - title:
      en: What is my turn like while I am down?
      fr: Comment se déroule mon tour quand je suis à terre ?
    ruling:
      en: >-
        Skip Heal, crawl instead of playing an Order, and draw an AI card as usual. You cannot be in
        cover. When you are revived, you stand up with an empty hand.
      fr: >-
        Passez les Soins, rampez au lieu de jouer un Ordre, puis piochez une carte IA comme
        d’habitude. Vous ne pouvez pas être à couvert. Une fois ranimé, vous vous relevez la main
        vide.
  - example:
      en: >-
        You hold 2 cards. Taking 2 wounds leaves you standing with none. Taking 3 leaves you
        bleeding out.
      fr: >-
        Vous avez 2 cartes. Avec 2 blessures, vous restez debout, la main vide. Avec 3, vous êtes
        mourant.
---
kind: common/rule
id: rule-locust-wounds
name:
  en: Wounding and killing enemies
  fr: Blesser et tuer un ennemi
group: rules-gears-wounds
summary:
  en: >-
    To kill an enemy, deal its whole health at once. Anything less puts a wound marker on it, and
    the marker’s number becomes its health.
  fr: >-
    Pour tuer un ennemi, infligez-lui d’un coup autant de blessures que sa santé. En deçà, il reçoit
    un marqueur de blessure, dont le chiffre devient sa santé.
body:
  - text:
      en: >-
        Never subtract, and never add one attack’s wounds to another’s. The enemy’s card gives both
        its full and its wounded health.
      fr: >-
        Ne soustrayez rien, et ne cumulez jamais les blessures de deux attaques. La carte de
        l’ennemi donne sa santé indemne et sa santé une fois blessé.
  - example:
      en: >-
        A Drone has health 3, or 1 when wounded. Three wounds kill it outright. One or two wounds
        have just the same result as each other: it takes a marker, and a single wound will now
        finish it.
      fr: >-
        Un Drone a une santé de 3, ou de 1 une fois blessé. Trois blessures le tuent net. Une ou
        deux reviennent au même : il reçoit un marqueur, et une seule blessure suffira désormais à
        l’achever.
  - title:
      en: What does a second weak hit do to a wounded enemy?
      fr: Que fait un second coup trop faible à un ennemi blessé ?
    ruling:
      en: >-
        Nothing, unless its card has a second wounded health. In that case it moves on to that one.
      fr: Rien, sauf si sa carte prévoit un second état blessé. Dans ce cas, il y passe.
  - title:
      en: When does an enemy drop its weapon?
      fr: Quand un ennemi lâche-t-il son Arme ?
    ruling:
      en: >-
        When its card names one and it dies with a wound marker on it. The marker stays in the area
        as a dropped weapon. An enemy killed outright leaves nothing.
      fr: >-
        Quand sa carte en mentionne une et qu’il meurt avec un marqueur de blessure. Le marqueur
        reste dans la zone en tant qu’Arme droppée. Un ennemi tué net ne laisse rien.
  - show: diagram-wounded-enemy
---
kind: common/rule
id: rule-direct-wounds
name:
  en: Wounds outside an attack
  fr: Blessures hors attaque
group: rules-gears-wounds
summary:
  en: When a card simply deals wounds, nobody rolls. Defence, cover and Dodge do not help.
  fr: >-
    Quand une carte inflige directement des blessures, personne ne lance de dé. Défense, couvert et
    Esquive n’y peuvent rien.
body:
  - text:
      en: >-
        Apply them as usual to [[rule-bleeding-out|a COG]] or [[rule-locust-wounds|an enemy]].
        Wounds that an [[rule-omens|omen adds to an attack]] are different: shields do cancel those.
      fr: >-
        Appliquez-les normalement à [[rule-bleeding-out|un CGU]] ou à
        [[rule-locust-wounds|un ennemi]]. Il en va autrement des blessures qu’un
        [[rule-omens|crâne ajoute à une attaque]] : celles-là, les boucliers les annulent.
