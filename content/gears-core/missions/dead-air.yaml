# An example for the retail box. `playtest` plays it with stand-ins, since the box is only listed.
kind: gears/mission
id: dead-air
name:
  en: Dead Air
  fr: Silence radio
story:
  en: >-
    The relay on Harrow Ridge went silent at midnight, and two convoys are driving blind towards a
    bridge that is no longer there. Climb up, get the mast talking, and keep it that way.
  fr: >-
    Le relais de la crête des Herses s’est tu à minuit, et deux convois roulent à l’aveugle vers un
    pont qui n’existe plus. Montez là-haut, faites parler l’antenne, et qu’elle ne se taise plus.
enemies: {a: wretch, b: drone, c: boomer}
general_ai: [1, 2, 4, 6]
levels:
  - [1a, 5b, 10a, 3b]
  - locations: [8b, 13b, 17a]
    fixed: {3: 17a}
    locked: true
stages:
  - name:
      en: The foot of the ridge
      fr: Au pied de la crête
    objective: {sealed: [1, 1, 2, 2]}
    story:
      en: Nothing will come up behind you now. You cut the chain on the service gate.
      fr: Plus rien ne remontera dans votre dos. Vous coupez la chaîne du portail de service.
    then: [{unlock: 2}]
  - name:
      en: Raise the mast
      fr: Relever l’antenne
    objective: {used: special, location: 17a}
    story:
      en: Static, then a voice. The lead driver is braking, but the rest must hear it too.
      fr: Des parasites, puis une voix. Le camion de tête freine, mais il faut prévenir les autres.
    then:
      - {spawn: b, count: [1, 2, 2, 3], at: {location: 17a, spot: entrance}}
      - rebuild_ai_deck
  - name:
      en: Stay on the air
      fr: Tenir l’antenne
    rules:
      - apply: {extra_ai_cards: 1}
      - when: end-of-round
        do: [{spawn: a, count: [1, 1, 2, 2], at: nearest-hole}]
    objective: {survived: [5, 6, 9, 12]}
    story:
      en: Far below, one after another, the headlights turn away from the river.
      fr: Tout en bas, l’un après l’autre, les phares se détournent de la rivière.
