kind: common/rule
id: rule-boarding-edition-2024
replaces: boarding-core:rule-boarding-edition
name:
  en: Edition and sources (2024)
  fr: Édition et sources (2024)
group: rules-about-boarding
summary:
  en: >-
    These are the Boarding Actions rules of the 2024 book, retold in our own words from a player’s
    summary. We have not checked them against the book, so they are unconfirmed.
  fr: >-
    Il s’agit des règles d’Actions d’Abordage du livre de 2024, reformulées d’après le résumé d’un
    joueur. Nous ne les avons pas comparées au livre : elles ne sont pas confirmées.
body:
  - text:
      en: >-
        Where your copy of the book disagrees, follow the book. These pages differ from the free
        rules of 2023:
      fr: >-
        Si votre exemplaire du livre dit autre chose, suivez le livre. Voici les pages qui diffèrent
        des règles gratuites de 2023 :
  - summaries:
      - rule-patrol
      - rule-enhancements
      - rule-deep-strike
      - rule-fly
      - rule-operating-hatchways
      - rule-contested-hatchways
      - rule-blast-2024
      - rule-manoeuvres
      - rule-secure-site
      - rule-consolidation
      - rule-leaders
      - rule-stratagems
      - rule-returned-models
  - text:
      en: >-
        The rest comes from the 2023 rules, from general knowledge of the 10th edition, and from
        players’ measurements. [[boarding-rulings|Rulings]] are our own reading.
      fr: >-
        Le reste vient des règles de 2023, de la connaissance générale de la 10e édition et de
        mesures de joueurs. Les [[boarding-rulings|arbitrages]] sont notre propre lecture.
  - note:
      en: >-
        This is an unofficial fan work. Warhammer 40,000 and Boarding Actions belong to Games
        Workshop, which has not endorsed it.
      fr: >-
        Ceci est un travail de fans, non officiel. Warhammer 40,000 et Boarding Actions
        appartiennent à Games Workshop, qui ne l’a pas approuvé.
