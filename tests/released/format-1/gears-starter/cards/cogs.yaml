kind: gears/cog
id: anvil
art: art/anvil.svg
name:
  en: Anvil
  fr: {text: Enclume, gender: f}
flavour:
  en: First through every door, usually without opening it.
  fr: Toujours la première à passer la porte, rarement en l’ouvrant.
hand_limit: 7
weapons: {scattergun: 3, sidearm: 2, blasting-charge: 1}
abilities:
  - while: {enemy: {within: {range: 0, of: you}}}
    apply: {defence_dice: 1}
---
kind: gears/cog
id: kestrel
art: art/kestrel.svg
name:
  en: Kestrel
  fr: {text: Crécerelle, gender: f}
flavour:
  en: She used to shoot rats off the salt heaps for a penny each.
  fr: Gamine, elle tirait les rats sur les tas de sel, à un sou la pièce.
weapons: {long-rifle: 3, sidearm: 2, blasting-charge: 1}
abilities:
  - while: {figure: you, is: in-cover}
    apply: {attack_dice: 1}
---
kind: gears/cog
id: suture
art: art/suture.svg
name:
  en: Suture
  fr: Suture
flavour:
  en: Two years of medical school, five of practice under fire.
  fr: Deux ans de médecine, cinq de pratique sous le feu.
weapons: {service-rifle: 3, sidearm: 2, blasting-charge: 1}
abilities:
  - while: {figure: you, is: {health_at_most: 2}}
    apply: {extra_healing: 1}
  - when: after-revive
    do: {draw: 2, who: ally}
---
kind: gears/cog
id: fuse
art: art/fuse.svg
name:
  en: Fuse
  fr: Mèche
flavour:
  en: The mine’s last shot-firer. He knows what he woke.
  fr: Le dernier boutefeu de la mine. Il sait ce qu’il a réveillé.
weapons: {service-rifle: 3, sidearm: 2, blasting-charge: 2}
abilities:
  - when: after-kill
    if: {roll: wounds}
    do: {gain_ammo: 1}
