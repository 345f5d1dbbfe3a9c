kind: common/rule-group
id: rules-gears-locust
name:
  en: The Locust
  fr: Les Locustes
game: gears
order: 30
---
kind: common/rule
id: rule-locust-activation
name:
  en: Locust Activation
  fr: Activation des Locustes
group: rules-gears-locust
summary:
  en: >-
    End your turn by drawing an AI card. Finish it for one enemy before you start on the next; you
    choose who goes first.
  fr: >-
    Terminez votre tour en piochant une carte IA. Appliquez-la entièrement à un ennemi avant de
    passer au suivant, dans l’ordre de votre choix.
body:
  - items:
      - en: Enemies never attack a COG that is [[rule-bleeding-out|bleeding out]].
        fr: Les ennemis n’attaquent jamais un CGU [[rule-bleeding-out|mourant]].
      - en: >-
          An enemy needs a [[rule-line-of-sight|line of sight]] to attack, just as you do. You roll
          its dice.
        fr: >-
          Comme vous, un ennemi a besoin d’une [[rule-line-of-sight|ligne de vue]] pour attaquer.
          C’est vous qui lancez ses dés.
      - en: This is the time for [[rule-guard]] and [[rule-dodge]].
        fr: C’est le moment d’utiliser [[rule-guard]] et [[rule-dodge]].
  - title:
      en: Which COG does an enemy pick when two are equally near?
      fr: Quel CGU un ennemi choisit-il entre deux aussi proches ?
    ruling:
      en: >-
        The active player’s, or failing that the first in turn order after it. “Nearest” is counted
        in range for an attack, and in movement for an enemy that is closing in.
      fr: >-
        Celui du joueur actif ou, à défaut, le premier qui le suit dans l’ordre du tour. « Le plus
        proche » se compte en portée pour une attaque, et en déplacement pour un ennemi qui
        s’approche.
---
kind: common/rule
id: rule-ai-cards
name:
  en: Reading an AI card
  fr: Lire une carte IA
group: rules-gears-locust
summary:
  en: >-
    Check the card’s test. If it is true, follow the first instruction; if not, follow “Otherwise”.
    Never do both.
  fr: >-
    Vérifiez la condition de la carte. Si elle est remplie, suivez la première instruction ; dans le
    cas contraire, suivez « Sinon ». Jamais les deux.
body:
  - table:
      - - {en: Form, fr: Forme}
        - {en: How to play it, fr: Comment la jouer}
      - - {en: For each, fr: Pour chaque}
        - en: Test and act for every figure of that type, one after another.
          fr: Vérifiez la condition et agissez pour chaque figurine de ce type, l’une après l’autre.
      - - {en: Group, fr: Groupe}
        - en: Test once, for the whole map.
          fr: Vérifiez la condition une seule fois, pour tout le plateau.
      - - {en: Event, fr: Événement}
        - en: "There is no test: just do it."
          fr: "Il n’y a pas de condition : appliquez la carte."
  - items:
      - en: Follow the steps of an instruction in order. One of them may hold a second test.
        fr: >-
          Suivez les étapes d’une instruction dans l’ordre. L’une d’elles peut contenir une seconde
          condition.
      - en: >-
          Many cards say what to do when none of their enemies is on the map, such as drawing
          another card.
        fr: >-
          Beaucoup de cartes indiquent quoi faire si aucun de leurs ennemis n’est en jeu, par
          exemple piocher une autre carte.
      - en: Look closely at whether a test counts [[rule-range-and-movement|range or movement]].
        fr: >-
          Regardez bien si une condition se compte en
          [[rule-range-and-movement|portée ou en déplacement]].
  - title:
      en: The test says to take the nearest. Nearest to what?
      fr: La condition dit de prendre le plus proche. Le plus proche de quoi ?
    ruling:
      en: >-
        To the figure that the test measures from, counted in the same way. If it measures nothing,
        count range from the enemy that acts, or else from the active COG. Of COGs as near as each
        other, take the active one, then the next in turn order.
      fr: >-
        De la figurine à partir de laquelle la condition mesure, en comptant de la même façon. Si
        elle ne mesure rien, comptez la portée depuis l’ennemi qui agit ou, à défaut, depuis le CGU
        actif. À égalité entre CGU, prenez le CGU actif, puis le suivant dans l’ordre du tour.
  - title:
      en: How does an attack on a whole area work?
      fr: Comment résoudre une attaque qui frappe toute une zone ?
    ruling:
      en: >-
        Roll the attack dice once. Each figure struck rolls its own defence, and a COG may Dodge.
        Unlike with a grenade, cover counts; a figure in cover that the attacker cannot see has full
        cover. The attacker is never struck.
      fr: >-
        Lancez les dés d’attaque une seule fois. Chaque figurine touchée lance sa propre défense, et
        un CGU peut utiliser Esquive. Contrairement à une grenade, le couvert compte ; une figurine à
        couvert que l’attaquant ne voit pas est à couvert total. L’attaquant n’est jamais touché.
  - example:
      en: >-
        A card says: for each Drone, if a COG is in its line of sight it attacks; otherwise it moves
        2 areas. One Drone sees you, and attacks. A second does not, so it moves. It does not then
        attack, even if it has walked into sight.
      fr: >-
        Une carte dit : pour chaque Drone, si un CGU est dans sa ligne de vue, il attaque ; sinon,
        il avance de 2 zones. Un Drone vous voit : il attaque. Un second ne vous voit pas : il
        avance, et n’attaque pas ensuite, même s’il vous voit désormais.
---
kind: common/rule
id: rule-spawning
name:
  en: Spawning enemies
  fr: Apparition des ennemis
group: rules-gears-locust
summary:
  en: >-
    If the box has no figure left of the type that should spawn, use the strongest type that it does
    have. If it has none at all, nothing spawns.
  fr: >-
    S’il ne reste plus de figurine du type qui doit apparaître, prenez le type le plus fort encore
    disponible. S’il n’en reste aucune, rien n’apparaît.
body:
  - text:
      en: >-
        A Location card gives its tile’s enemies for one, two, three and four players. “AAB” means
        two of the mission’s enemy A and one of its enemy B. A figure that is killed goes back in
        the box and can spawn again.
      fr: >-
        Une carte Lieu donne les ennemis de sa tuile pour un, deux, trois et quatre joueurs. « AAB »
        signifie deux ennemis A de la mission et un ennemi B. Une figurine tuée retourne dans la
        boîte et peut réapparaître.
  - title:
      en: Which type of enemy is the strongest?
      fr: Quel est le type d’ennemi le plus fort ?
    ruling:
      en: >-
        Of the mission’s enemies, the one with the most health. If that is a tie, the one with more
        attack dice.
      fr: >-
        Parmi les ennemis de la mission, celui qui a le plus de santé ; à égalité, celui qui a le
        plus de dés d’attaque.
  - title:
      en: Where on a new tile do enemies stand?
      fr: Où se placent les ennemis sur une nouvelle tuile ?
    ruling:
      en: >-
        At its emergence holes. If it has two, alternate between them, starting with the one further
        from the entrance.
      fr: >-
        Sur ses trous d’émergence. S’il y en a deux, alternez entre eux, en commençant par le plus
        éloigné de l’entrée.
