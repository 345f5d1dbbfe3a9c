kind: boarding/layout
id: cargo-spine
name:
  en: Cargo Spine
  fr: Dorsale de fret
text:
  en: >-
    A freighter’s middle deck, the same from either end. Two holds open onto one long gangway.
    Use it for a mission of your own.
  fr: >-
    Le pont intermédiaire d’un cargo, identique vu des deux bouts. Deux soutes donnent sur une
    longue coursive. À vous d’y écrire votre mission.
symmetry:
  by: half-turn
  swap: {a: d, f: g, 1: 5, 2: 4, fore-lock: aft-lock}
plan: |
  .   .   +   .   .   .   .   .
    a     |         a       a
  .   .   +   +-H-+---+---+-O-+
    a     H   | f   f   f   f
  +---+-H-+   +   .   1   .   .
              | f   f   f   f
  .   .   .   +---+---+-H-+---+

  .   2   .   .   .   .   .   .

  +-H-+---+---+-H-+   x---+-H-+
                          H
  .   .   .   .   .   .   +   .
  ~~~~~~~~~~~~~~3~~~~~~~~~~~~~~
regions:
  f:
    name:
      en: fore hold
      fr: {text: soute avant, gender: f}
  g:
    name:
      en: aft hold
      fr: {text: soute arrière, gender: f}
hatchways:
  fore-lock:
    at: [3.5, 1]
    name:
      en: fore lock
      fr: {text: sas avant, gender: m}
  aft-lock:
    name:
      en: aft lock
      fr: {text: sas arrière, gender: m}
