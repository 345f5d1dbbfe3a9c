kind: boarding/mission
id: hard-vacuum
name:
  en: Hard Vacuum
  fr: Le grand vide
summary:
  en: Every prize is in a room that may blow out next.
  fr: Chaque objectif se trouve dans une salle qui peut se dépressuriser.
story:
  en: >-
    A lance strike has opened the frigate from side to side. Her damage-control engine still
    works, after a fashion: every few minutes it picks a compartment, slams the doors and lets
    the air out. It has stopped checking whether anyone is inside.
  fr: >-
    Un tir de lance a transpercé la frégate de part en part. Son automate de sécurité fonctionne
    encore, à sa manière : il choisit un compartiment, en claque les portes et le vide de son air.
    Il ne vérifie plus s’il y reste quelqu’un.
layout: hard-vacuum-layout
symmetric: true
entry_zones: {attacker: a, defender: d}
rules:
  - name:
      en: Open to the void
      fr: Ouvert sur le vide
    apply: {inaccessible: x}
  - name:
      en: Purge
      fr: Purge
    when: end-of-round
    choose: {room: {region: [l, m, n, p, q], random: true}}
    do: [{close: room}, {mortal_wounds: D3, to: room}]
scoring:
  - standard
  - name:
      en: Damage control
      fr: Maîtrise des avaries
    when: end-of-your-turn
    rounds: 3+
    if: {control: 3}
    vp: 10
---
kind: boarding/layout
id: hard-vacuum-layout
symmetry:
  by: half-turn
  swap: {a: d, l: m, p: q, 1: 5, 2: 4}
plan: |
  .   .   .   +   .   .   .   .
              |
  .   .   .   +   .   .   .   .
              |             a
  .   .   .   x   .   +-O-+---+
    a                 | l   l
  +---+-O-+   .   .   +   .   .
    p   p | a       a | l   l
  .   2   +   .   .   +   1   .
    p   p |           H l   l
  +---+-H-+-O-+---+---+-H-+---+
    x     H n   n   n |     x
  .   .   +   .   .   +   .   .
  ~~~~~~~~~~~~~~3~~~~~~~~~~~~~~
regions:
  l:
    name:
      en: armoury
      fr: {text: armurerie, gender: f}
  m:
    name:
      en: sickbay
      fr: {text: infirmerie, gender: f}
  n:
    name:
      en: pump room
      fr: {text: salle des pompes, gender: f}
  p:
    name:
      en: galley
      fr: {text: cambuse, gender: f}
  q:
    name:
      en: workshop
      fr: {text: atelier, gender: m}
  x:
    name:
      en: torn hull
      fr: {text: coque éventrée, gender: f}
