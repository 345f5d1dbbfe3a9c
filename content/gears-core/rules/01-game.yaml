kind: common/rule-group
id: rules-gears-game
name:
  en: The game
  fr: La partie
game: gears
order: 10
---
kind: common/rule
id: rule-cog-turn
name:
  en: A turn
  fr: Un tour
group: rules-gears-game
summary:
  en: >-
    On your turn: heal, play one Order card, then draw an AI card for the Locust. Play then passes
    to the next player.
  fr: >-
    À votre tour : soignez-vous, jouez une carte Ordre, puis piochez une carte IA pour les Locustes.
    C’est ensuite au joueur suivant.
body:
  - text:
      en: >-
        One to four players, each with a COG soldier, win or lose together. Nobody plays the Locust:
        the AI deck does.
      fr: >-
        De un à quatre joueurs, chacun à la tête d’un soldat de la CGU, gagnent ou perdent ensemble.
        Personne ne joue les Locustes : le paquet IA s’en charge.
  - steps:
      - en: "**[[rule-heal]].** Draw up to 2 Order cards."
        fr: "**[[rule-heal]].** Piochez jusqu’à 2 cartes Ordre."
      - en: >-
          **[[rule-cog-order]].** Discard a card to take its actions, to move or to attack. Spend
          more cards on [[rule-special-actions|special actions]].
        fr: >-
          **[[rule-cog-order]].** Défaussez une carte pour effectuer ses actions, vous déplacer ou
          attaquer. Dépensez-en d’autres en [[rule-special-actions|actions spéciales]].
      - en: "**[[rule-locust-activation]].** Draw an AI card and carry it out."
        fr: "**[[rule-locust-activation]].** Piochez une carte IA et appliquez-la."
  - text:
      en: Any player may use a [[rule-reactions|reaction]], even in someone else’s turn.
      fr: Chacun peut utiliser une [[rule-reactions|réaction]], même pendant le tour d’un autre.
---
kind: common/rule
id: rule-gears-setup
name:
  en: Setting up
  fr: Mise en place
group: rules-gears-game
summary:
  en: >-
    Pick a mission and a COG each, build the AI deck and the first level from the mission’s set-up
    card, and start in the entrance area.
  fr: >-
    Choisissez une mission et un CGU chacun, préparez le paquet IA et le premier niveau d’après la
    carte de mise en place, et commencez dans la zone d’entrée.
body:
  - steps:
      - en: Take your COG’s card, its starting weapons and their tokens.
        fr: Prenez la carte de votre CGU, ses Armes de départ et leurs pions.
      - en: >-
          Shuffle the Order deck, leaving out the cards marked “2+” if you play alone. Each player
          draws up to their hand limit.
        fr: >-
          Mélangez le paquet Ordre, sans les cartes marquées « 2+ » si vous jouez seul. Chaque
          joueur pioche jusqu’à sa limite de main.
      - en: Lay out the cards of the mission’s enemies A, B and C.
        fr: Étalez les cartes des ennemis A, B et C de la mission.
      - en: >-
          Make the AI deck: the general cards whose numbers the mission lists, and every AI card of
          its enemies. Shuffle it.
        fr: >-
          Formez le paquet IA : les cartes générales dont la mission donne les numéros, et toutes
          les cartes IA de ses ennemis. Mélangez-le.
      - en: >-
          [[rule-levels|Build the first level]], [[rule-spawning|spawn]] its enemies and stand the
          COGs in its entrance area.
        fr: >-
          [[rule-levels|Construisez le premier niveau]], [[rule-spawning|faites apparaître]] ses
          ennemis et placez les CGU dans sa zone d’entrée.
      - en: Read out the first [[rule-stages|stage]].
        fr: Lisez à voix haute la première [[rule-stages|étape]].
  - text:
      en: >-
        Some enemies are variants: they have a card of their own, but use another enemy’s figures
        and AI cards.
      fr: >-
        Certains ennemis sont des variantes : ils ont leur propre carte, mais empruntent les
        figurines et les cartes IA d’un autre.
  - title:
      en: What happens when a deck runs out?
      fr: Que faire quand un paquet est épuisé ?
    ruling:
      en: Shuffle its discards into a new deck. This goes for both the Order deck and the AI deck.
      fr: >-
        Mélangez sa défausse pour en former un nouveau. Cela vaut pour le paquet Ordre comme pour le
        paquet IA.
---
kind: common/rule
id: rule-gears-cards
name:
  en: The cards
  fr: Les cartes
group: rules-gears-game
summary:
  en: >-
    Order cards are your actions and your health. Weapon, COG and Enemy cards give the statistics;
    AI, Location and Mission cards run the game.
  fr: >-
    Les cartes Ordre sont vos actions et votre santé. Les cartes Arme, CGU et Ennemi donnent les
    caractéristiques ; les cartes IA, Lieu et Mission font tourner la partie.
body:
  - table:
      - - {en: Card, fr: Carte}
        - {en: What to read on it, fr: Ce qu’on y lit}
      - - {en: "[[rule-cog-order|Order]]", fr: "[[rule-cog-order|Ordre]]"}
        - en: Actions, from top to bottom, and one [[rule-reactions|reaction]].
          fr: Des actions, de haut en bas, et une [[rule-reactions|réaction]].
      - - {en: "[[rule-attack-dice|Weapon]]", fr: "[[rule-attack-dice|Arme]]"}
        - en: Its range, its normal and overkill dice, and any constant or omen ability.
          fr: >-
            Sa portée, ses dés d’attaque normale et d’extermination, et ses éventuelles capacités,
            constante ou déclenchée.
      - - {en: COG, fr: CGU}
        - en: Your hand limit, your ability, and your three starting weapons with their tokens.
          fr: Votre limite de main, votre capacité et vos trois Armes de départ avec leurs pions.
      - - {en: "[[rule-locust-wounds|Enemy]]", fr: "[[rule-locust-wounds|Ennemi]]"}
        - en: >-
            Its full and wounded health, its defence and attack dice, its abilities, and whether it
            takes cover.
          fr: >-
            Sa santé indemne et blessé, ses dés de défense et d’attaque, ses capacités, et s’il se
            met à couvert.
      - - {en: "[[rule-ai-cards|AI]]", fr: "[[rule-ai-cards|IA]]"}
        - en: Its number, which enemies act, a test, and what they do either way.
          fr: Son numéro, les ennemis concernés, une condition, et ce qu’ils font dans chaque cas.
      - - {en: "[[rule-levels|Location]]", fr: "[[rule-levels|Lieu]]"}
        - en: A tile, its equipment, and its enemies for each number of players.
          fr: Une tuile, son équipement, et ses ennemis selon le nombre de joueurs.
      - - {en: "[[rule-stages|Mission]]", fr: "[[rule-stages|Mission]]"}
        - {en: "The set-up, or one stage.", fr: "La mise en place, ou une étape."}
  - text:
      en: A row of numbers such as 1/1/2/2 is for one, two, three and four players.
      fr: Une série de nombres comme 1/1/2/2 se lit pour un, deux, trois et quatre joueurs.
---
kind: common/rule
id: rule-stages
name:
  en: Stages and objectives
  fr: Étapes et objectifs
group: rules-gears-game
summary:
  en: >-
    A mission is a series of stages, each with its own rules and objective. Meet the objective, turn
    the card over, do what it says and go on.
  fr: >-
    Une mission est une suite d’étapes, chacune avec ses règles et son objectif. L’objectif atteint,
    retournez la carte, appliquez-la et passez à la suite.
body:
  - text:
      en: >-
        The back of a stage tells the next part of the story. It may also unlock a level, bring in
        enemies, add a tile or change the AI deck, so do not read it early.
      fr: >-
        Le verso d’une étape raconte la suite de l’histoire. Il peut aussi déverrouiller un niveau,
        amener des ennemis, ajouter une tuile ou modifier le paquet IA : ne le lisez pas en avance.
  - title:
      en: When do we check the objective?
      fr: Quand vérifie-t-on l’objectif ?
    ruling:
      en: >-
        After each action of a COG, and after each enemy has acted. A stage can therefore end in the
        middle of a turn.
      fr: >-
        Après chaque action d’un CGU, et après l’activation de chaque ennemi. Une étape peut donc
        s’achever en plein tour.
  - title:
      en: How do we collect mission tokens?
      fr: Comment récupère-t-on les pions Mission ?
    ruling:
      en: End a move in their area. It costs nothing, but a COG that is bleeding out cannot do it.
      fr: >-
        Terminez un déplacement dans leur zone. C’est gratuit, mais un CGU mourant ne peut pas le
        faire.
  - title:
      en: How does someone we are escorting move?
      fr: Comment se déplace un protégé ?
    ruling:
      en: >-
        A standing COG that leaves or passes through their area may take them along, unless there is
        an enemy in that area.
      fr: Un CGU debout qui quitte ou traverse sa zone peut l’emmener, sauf si un ennemi s’y trouve.
---
kind: common/rule
id: rule-winning
name:
  en: Winning and losing
  fr: Victoire et défaite
group: rules-gears-game
summary:
  en: >-
    You all win by meeting the last stage’s objective. You all lose the moment that every COG is
    bleeding out.
  fr: >-
    Vous gagnez tous en atteignant l’objectif de la dernière étape. Vous perdez tous dès que tous
    les CGU sont mourants.
body:
  - text:
      en: >-
        If both happen at once, you lose. Playing alone, you have nobody to revive you, so
        [[rule-bleeding-out|bleeding out]] ends the game.
      fr: >-
        Si les deux surviennent en même temps, vous perdez. En solo, personne ne peut vous ranimer :
        devenir [[rule-bleeding-out|mourant]] met fin à la partie.
