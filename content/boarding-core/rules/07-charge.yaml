kind: common/rule-group
id: rules-charge
name:
  en: Charge phase
  fr: Phase de Charge
game: boarding
order: 70
---
kind: common/rule
id: rule-charging
name:
  en: Charging
  fr: Charger
group: rules-charge
summary:
  en: >-
    Name targets within 12″ and roll 2D6. If that many inches bring the unit into Engagement Range
    of them all, it moves; otherwise it stays put.
  fr: >-
    Désignez des cibles à 12″ ou moins et jetez 2D6. Si ce nombre de pouces amène l’unité à Portée
    d’Engagement de toutes, elle se déplace ; sinon, elle reste sur place.
body:
  - items:
      - en: >-
          A unit cannot charge if it is engaged, or has Advanced, Fallen Back or made a
          [[rule-manoeuvres|manoeuvre]] this turn. It gets one attempt.
        fr: >-
          Une unité ne peut pas charger si elle est engagée, ou si elle a Avancé, Battu en Retraite
          ou exécuté une [[rule-manoeuvres|manœuvre]] ce tour-ci. Elle n’a droit qu’à une tentative.
      - en: >-
          It must [[rule-charge-targets|see each target]], and the 12″ go
          [[rule-distance|round walls]].
        fr: >-
          Elle doit [[rule-charge-targets|voir chaque cible]], et les 12″ se mesurent
          [[rule-distance|en contournant les Murs]].
      - en: >-
          It must end in [[rule-coherency]], and may not enter the Engagement Range of a unit that
          it did not name, even in passing.
        fr: >-
          Elle doit terminer en [[rule-coherency]], sans entrer à Portée d’Engagement d’une unité
          qu’elle n’a pas désignée, même en passant.
      - en: >-
          If the roll allows that, it must charge. Each model ends closer to a target, and in base
          contact if it can.
        fr: >-
          Si le jet le permet, elle doit charger. Chaque figurine termine plus près d’une cible, et
          socle à socle si elle le peut.
      - en: An enemy on [[rule-set-overwatch]] may shoot as soon as the charge is declared.
        fr: Un ennemi en [[rule-set-overwatch]] peut tirer dès la déclaration de la charge.
      - en: A unit that charged [[rule-fighting|fights first]] this turn.
        fr: Une unité qui a chargé [[rule-fighting|combat en premier]] ce tour-ci.
---
kind: common/rule
id: rule-charge-targets
name:
  en: Seeing the target of a charge
  fr: Voir la cible d’une charge
group: rules-charge
summary:
  en: >-
    You cannot charge what you cannot see. One model of your unit must see one model of the target.
  fr: >-
    On ne charge pas ce que l’on ne voit pas. Une figurine de votre unité doit voir une figurine de
    la cible.
body:
  - text:
      en: >-
        Check [[rule-visibility|sight]] when you declare the charge, before any model moves. An
        enemy just round a corner is safe, however short the way.
      fr: >-
        Vérifiez la [[rule-visibility|ligne de vue]] à la déclaration de la charge, avant tout
        déplacement. Un ennemi caché juste derrière un angle est à l’abri, si court que soit le
        trajet.
