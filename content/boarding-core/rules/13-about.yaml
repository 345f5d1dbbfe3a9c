kind: common/rule-group
id: rules-about-boarding
name:
  en: About these rules
  fr: À propos de ces règles
game: boarding
order: 130
---
kind: common/rule
id: rule-boarding-edition
name:
  en: Edition and sources
  fr: Édition et sources
group: rules-about-boarding
summary:
  en: >-
    These are the free Boarding Actions rules of 2023 for Warhammer 40,000, 10th edition, retold in
    our own words. The 2024 book differs in places.
  fr: >-
    Il s’agit des règles gratuites d’Actions d’Abordage de 2023 pour Warhammer 40,000, 10e édition,
    reformulées par nos soins. Le livre de 2024 s’en écarte par endroits.
body:
  - text:
      en: >-
        Where these pages change nothing, the core rules of the game apply. We sum up the ones that
        you need most, but you will still want the core rules and your datasheets.
      fr: >-
        Là où ces pages ne changent rien, les règles de base du jeu s’appliquent. Nous résumons les
        plus utiles, mais il vous faudra tout de même les règles de base et vos fiches techniques.
  - table:
      - - {en: Subject, fr: Sujet}
        - {en: Where it comes from, fr: Provenance}
      - - en: What Boarding Actions changes, its cards, mustering, and the codes A1 to A4
          fr: >-
            Les changements propres aux Actions d’Abordage, leurs cartes, le rassemblement et les
            codes A1 à A4
        - {en: The 2023 rules, fr: Les règles de 2023}
      - - en: Turn order, moves, attacks and other core rules
          fr: Ordre du tour, mouvements, attaques et autres règles de base
        - {en: General knowledge of the edition, fr: La connaissance générale de l’édition}
      - - en: Deployment, standard scoring and the Underdog’s usual bonus
          fr: Déploiement, décompte standard et bonus habituel de l’Outsider
        - en: Fans’ summaries of published missions
          fr: Des résumés de missions officielles rédigés par des fans
      - - en: Sizes, box contents and the B codes
          fr: Dimensions, contenu des boîtes et codes B
        - {en: "Players’ measurements, and Kill Team", fr: "Des mesures de joueurs, et Kill Team"}
      - - {en: Anything marked as a ruling, fr: Tout ce qui est signalé comme arbitrage}
        - en: "[[boarding-rulings|Our own reading]]"
          fr: "[[boarding-rulings|Notre propre lecture]]"
  - note:
      en: >-
        This is an unofficial fan work. Warhammer 40,000, Boarding Actions and Kill Team belong to
        Games Workshop, which has not endorsed it.
      fr: >-
        Ceci est un travail de fans, non officiel. Warhammer 40,000, Boarding Actions et Kill Team
        appartiennent à Games Workshop, qui ne l’a pas approuvé.
---
kind: common/rulings
id: boarding-rulings
name:
  en: Boarding Actions rulings
  fr: "Actions d’Abordage : nos arbitrages"
text:
  en: >-
    The published rules leave these questions open. The answers are ours and are not official; they
    are the ones used for every diagram and mission here. If your group prefers another, agree on it
    before the battle.
  fr: >-
    Les règles publiées laissent ces questions ouvertes. Les réponses sont les nôtres et n’ont rien
    d’officiel ; ce sont elles qu’appliquent tous nos schémas et toutes nos missions. Si votre
    groupe en préfère une autre, convenez-en avant la bataille.
