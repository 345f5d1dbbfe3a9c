kind: boarding/mission
id: hold-the-bridge
name:
  en: Hold the Bridge
  fr: Tenir la passerelle
summary:
  en: The Defender starts with the ship, and loses it one station at a time.
  fr: Le Défenseur commence maître du vaisseau, et le perd poste après poste.
story:
  en: >-
    The mutiny began on the gun decks at the change of watch. Help is five hours away. Until then
    the officers have the bridge, a few loyal hands, and three switches under a glass cover, each
    of which will work exactly once.
  fr: >-
    La mutinerie a éclaté dans les batteries à la relève du quart. Les secours sont à cinq heures
    de là. En attendant, les officiers ont la passerelle, une poignée de fidèles et trois
    interrupteurs sous verre, dont chacun ne servira qu’une fois.
roles:
  attacker:
    en: Every station that you hold turns more of the crew. Spread out, then close in.
    fr: Chaque poste tenu vous rallie des hommes. Déployez-vous, puis resserrez l’étau.
  defender:
    en: Give ground slowly, and choose your moment for each switch.
    fr: Cédez le terrain pied à pied, et choisissez le moment de chaque interrupteur.
layout: hold-the-bridge-layout
even: true
entry_zones: {attacker: a, defender: d}
must_start: {side: defender, in: b, keyword: warlord}
starting_vp: {defender: 85}
states:
  smoke:
    en: full of smoke
    fr: dans la fumée
rules:
  - name:
      en: Three switches
      fr: Trois interrupteurs
    side: defender
    when: end-of-your-command-phase
    if: {control: 1}
    do:
      pick:
        doors: {close: all}
        smoke: {set: smoke, of: b, until: your-next-command-phase}
        steam: {mortal_wounds: D3, to: g}
      once: true
  - name:
      en: Smoke
      fr: Fumée
    while: {attack: ranged, target_in: smoke}
    apply: {modify: hit, by: -1}
  - name:
      en: The crew wavers
      fr: L’équipage hésite
    apply: {securable: [2, 3, 4], only_by: {unit: attacker}}
scoring:
  - name:
      en: Stations fall
      fr: Les postes tombent
    to: attacker
    when: end-of-round
    rounds: 2+
    for_each: {station: {marker: any, held_by: you}}
    vp: 5
    drain: true
  - name:
      en: Cut off the head
      fr: Frapper à la tête
    to: attacker
    when: end-of-battle
    if: {warlord_slain: opponent}
    vp: 10
  - name:
      en: Help arrives
      fr: Les secours arrivent
    to: defender
    when: end-of-battle
    if: {control: 1}
    vp: 10
---
kind: boarding/layout
id: hold-the-bridge-layout
symmetry:
  by: mirror
  swap: {2: 4}
plan: |
  .   .   .   .   .   .   .   .
    a
  .   +---+---+-H-+---+---+   .
      O           O
  .   +   .   2   +   .   .   .
                  |         d
  +---+-O-+   +---+   .   .   .
    a         H g   g       d
  .   .   .   +   .   +-H-+---+
    a         | g   g | b   b
  .   x---+---+   .   +   .   .
              H g   g O b   b
  .   .   .   +   .   +   .   .
  ~~~~3~~~~~~~~~~~~~~~~~~~1~~~~
regions:
  b:
    name:
      en: bridge
      fr: {text: salle de barre, gender: f}
  g:
    name:
      en: chart room
      fr: {text: salle des cartes, gender: f}
