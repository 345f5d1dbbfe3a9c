kind: common/rule-group
id: rules-about-gears
name:
  en: About these rules
  fr: À propos de ces règles
game: gears
order: 80
---
kind: common/rule
id: rule-retail-box
name:
  en: Playing with the retail box
  fr: Jouer avec la boîte du commerce
group: rules-about-gears
summary:
  en: >-
    A mission for the retail box names its tiles, AI cards and enemies. Take their rules and figures
    from your own copy.
  fr: >-
    Une mission conçue pour la boîte du commerce en désigne les tuiles, les cartes IA et les
    ennemis. Prenez leurs règles et leurs figurines dans votre propre exemplaire.
body:
  - items:
      - en: Each tile has an A side and a B side, so a mission can use only one of the two.
        fr: >-
          Chaque tuile a une face A et une face B : une mission ne peut utiliser que l’une des deux.
      - en: >-
          Figures can run short with three or four players. The [[rule-spawning|spawning rule]] says
          what comes instead.
        fr: >-
          Les figurines peuvent manquer à trois ou quatre joueurs. La
          [[rule-spawning|règle d’apparition]] indique par quoi les remplacer.
  - text:
      en: For numbers and counts, see [[retail-box]].
      fr: Numéros et quantités figurent à la page [[retail-box]].
---
kind: common/rule
id: rule-gears-edition
name:
  en: Edition and sources
  fr: Édition et sources
group: rules-about-gears
summary:
  en: >-
    These are the rules of the 2011 Gears of War board game from Fantasy Flight, pieced together
    from fans’ work and retold in our own words.
  fr: >-
    Il s’agit des règles du jeu de plateau Gears of War (Fantasy Flight, 2011), reconstituées
    d’après des travaux de fans et reformulées par nos soins.
body:
  - text:
      en: >-
        We did not work from the printed rulebook. If you own it and it says otherwise, it is right.
      fr: >-
        Nous n’avons pas travaillé à partir du livret imprimé. Si vous le possédez et qu’il dit
        autre chose, c’est lui qui a raison.
  - table:
      - - {en: Subject, fr: Sujet}
        - {en: Where it comes from, fr: Provenance}
      - - {en: "The turn, attacks and reactions", fr: "Le tour, les attaques et les réactions"}
        - en: >-
            A French player aid. Some of its icons were missing, and we inferred them for
            [[rule-ammo|ammo]], [[rule-weapon-slots|carrying weapons]] and [[rule-guard]].
          fr: >-
            Une aide de jeu française. Certaines de ses icônes manquaient ; nous les avons déduites
            pour les [[rule-ammo|munitions]], le [[rule-weapon-slots|port des Armes]] et
            l’[[rule-guard]].
      - - en: The dice, wounds, the map and the cards
          fr: Les dés, les blessures, le plateau et les cartes
        - {en: Fans’ summaries and FAQs, fr: Des résumés et des FAQ de fans}
      - - {en: Anything marked as a ruling, fr: Tout ce qui est signalé comme arbitrage}
        - {en: "[[gears-rulings|Our own reading]]", fr: "[[gears-rulings|Notre propre lecture]]"}
  - note:
      en: >-
        This is an unofficial fan work. Gears of War belongs to its owners, who have not endorsed
        it.
      fr: >-
        Ceci est un travail de fans, non officiel. Gears of War appartient à ses ayants droit, qui
        ne l’ont pas approuvé.
---
kind: common/rulings
id: gears-rulings
name:
  en: Gears of War rulings
  fr: "Gears of War : nos arbitrages"
text:
  en: >-
    Our sources do not settle these questions. The answers are ours and are not official; they are
    the ones used for every example and mission here. If you own the printed rulebook, it comes
    first.
  fr: >-
    Nos sources ne tranchent pas ces questions. Les réponses sont les nôtres et n’ont rien
    d’officiel ; ce sont elles qu’appliquent tous nos exemples et toutes nos missions. Si vous
    possédez le livret imprimé, il fait foi.
