kind: common/rule-group
id: rules-gears-attacks
name:
  en: Attacks
  fr: Attaques
game: gears
order: 40
---
kind: common/rule
id: rule-attack-target
name:
  en: Making an attack
  fr: Effectuer une attaque
group: rules-gears-attacks
summary:
  en: >-
    Pick a target in line of sight, and roll attack and defence dice together. The target takes the
    wounds that its shields do not cancel.
  fr: >-
    Choisissez une cible en ligne de vue, et lancez ensemble les dés d’attaque et de défense. La
    cible subit les blessures que ses boucliers n’annulent pas.
body:
  - steps:
      - en: Pick a weapon, and a target in your [[rule-line-of-sight|line of sight]].
        fr: Choisissez une Arme, et une cible dans votre [[rule-line-of-sight|ligne de vue]].
      - en: >-
          Choose a normal attack or [[rule-ammo|overkill]], and take the
          [[rule-attack-dice|attack dice]].
        fr: >-
          Optez pour une attaque normale ou [[rule-ammo|d’extermination]], et prenez les
          [[rule-attack-dice|dés d’attaque]].
      - en: Add the target’s [[rule-defence-dice|defence dice]].
        fr: Ajoutez les [[rule-defence-dice|dés de défense]] de la cible.
      - en: Roll them all, and use any [[rule-omens|omens]].
        fr: Lancez-les tous, et utilisez vos éventuels [[rule-omens|crânes]].
      - en: "[[rule-dealing-wounds|Deal the wounds]]."
        fr: "[[rule-dealing-wounds|Infligez les blessures]]."
  - show: diagram-attack
---
kind: common/rule
id: rule-attack-dice
name:
  en: Attack dice
  fr: Dés d’attaque
group: rules-gears-attacks
summary:
  en: >-
    A Weapon card shows two numbers of black dice: the left for a normal attack, the right for
    overkill. An enemy’s number is on its card.
  fr: >-
    Une carte Arme indique deux nombres de dés noirs : à gauche pour l’attaque normale, à droite
    pour l’extermination. Celui d’un ennemi figure sur sa carte.
body:
  - text:
      en: >-
        Orders, abilities and AI cards may add dice or take some away. Distance never costs you
        attack dice; it gives the target [[rule-defence-dice|more defence]].
      fr: >-
        Les Ordres, les capacités et les cartes IA peuvent ajouter ou retirer des dés. La distance
        ne vous coûte jamais de dés d’attaque : elle [[rule-defence-dice|renforce la défense]] de la
        cible.
---
kind: common/rule
id: rule-defence-dice
name:
  en: Defence dice
  fr: Dés de défense
group: rules-gears-attacks
summary:
  en: >-
    Red dice equal to the target’s defence, plus 1 for cover or 2 for full cover, plus 1 for each
    area past the weapon’s range.
  fr: >-
    Autant de dés rouges que la défense de la cible, plus 1 à couvert ou 2 à couvert total, plus 1
    par zone au-delà de la portée de l’Arme.
body:
  - table:
      - - {en: The target, fr: La cible}
        - {en: Defence dice, fr: Dés de défense}
      - - {en: Is a COG, fr: Est un CGU}
        - 1
      - - {en: Is an enemy, fr: Est un ennemi}
        - {en: As its card, fr: Selon sa carte}
      - - {en: "Is in [[rule-taking-cover|cover]]", fr: "Est à [[rule-taking-cover|couvert]]"}
        - +1
      - - {en: Is in full cover instead, fr: Ou à couvert total}
        - +2
      - - en: Is beyond the weapon’s [[rule-range-and-movement|range]]
          fr: Est hors de [[rule-range-and-movement|portée]]
        - {en: +1 an area, fr: +1 par zone}
      - - {en: "[[rule-dodge|Dodges]]", fr: "[[rule-dodge|Esquive]]"}
        - +2
  - items:
      - en: Cover is no help against an attacker in the same area.
        fr: Le couvert ne protège pas d’un attaquant situé dans la même zone.
      - en: Most enemies have no range limit, so a COG gains nothing from being far away.
        fr: >-
          La plupart des ennemis n’ont pas de limite de portée : un CGU ne gagne alors rien à être
          loin.
  - example:
      en: >-
        Your weapon has range 2. You shoot at an enemy with defence 1 that is in cover, 4 areas
        away. It rolls 4 dice: 1 of its own, 1 for cover and 2 for the distance.
      fr: >-
        Votre Arme a une portée de 2. Vous tirez sur un ennemi de défense 1, à couvert, à 4 zones de
        vous. Il lance 4 dés : le sien, 1 pour le couvert et 2 pour la distance.
---
kind: common/rule
id: rule-omens
name:
  en: Omens
  fr: Crânes
group: rules-gears-attacks
summary:
  en: >-
    An omen deals no wound by itself. For each one rolled, the attacker may use each of its omen
    abilities once.
  fr: >-
    Un crâne n’inflige aucune blessure par lui-même. Pour chaque crâne obtenu, l’attaquant peut
    utiliser une fois chacune de ses capacités déclenchées.
body:
  - text:
      en: >-
        The active player rolls both colours of dice, whoever is attacking. When an [[omen]] ability
        adds wounds, count them in with the rolled ones **before** you take off the shields.
      fr: >-
        Le joueur actif lance les dés des deux couleurs, quel que soit l’attaquant. Quand une
        capacité [[omen]] ajoute des blessures, additionnez-les à celles des dés **avant** de
        retrancher les boucliers.
  - show: diagram-omens
---
kind: common/rule
id: rule-dealing-wounds
name:
  en: Dealing wounds
  fr: Infliger les blessures
group: rules-gears-attacks
summary:
  en: >-
    Each shield cancels one wound, and the target takes the rest. Spare wounds never pass to another
    figure.
  fr: >-
    Chaque bouclier annule une blessure, et la cible subit le reste. Les blessures en trop ne
    passent jamais à une autre figurine.
body:
  - text:
      en: >-
        That ends the attack, whether or not the target falls. What the wounds do depends on who
        takes them: [[rule-locust-wounds|an enemy]] or [[rule-bleeding-out|a COG]].
      fr: >-
        L’attaque s’arrête là, que la cible tombe ou non. L’effet des blessures dépend de qui les
        subit : [[rule-locust-wounds|un ennemi]] ou [[rule-bleeding-out|un CGU]].
---
kind: common/rule
id: rule-ammo
name:
  en: Ammo and overkill
  fr: Munitions et extermination
group: rules-gears-attacks
summary:
  en: >-
    Overkill costs 1 ammo token. A normal attack is free, but a weapon with no ammo left cannot
    attack at all.
  fr: >-
    Une attaque d’extermination coûte 1 pion Munitions. Une attaque normale est gratuite, mais une
    Arme sans munitions ne peut plus attaquer du tout.
body:
  - items:
      - en: "Think before you spend a weapon’s last [[ammo]]: you lose its normal attack too."
        fr: >-
          Réfléchissez avant de dépenser le dernier pion [[ammo]] d’une Arme : vous perdez aussi son
          attaque normale.
      - en: A weapon with 0 dice for its normal attack can only overkill.
        fr: Une Arme dont l’attaque normale vaut 0 dé ne permet que l’extermination.
      - en: A [[rule-constant-abilities|constant ability]] may let a weapon fire when empty.
        fr: >-
          Une [[rule-constant-abilities|capacité constante]] peut permettre à une Arme de tirer sans
          munitions.
---
kind: common/rule
id: rule-grenades
name:
  en: Grenades
  fr: Grenades
group: rules-gears-attacks
summary:
  en: >-
    Throw a grenade at an area within range 2. Roll the attack dice once; each figure there rolls
    its own defence, and gets nothing for cover.
  fr: >-
    Lancez une grenade sur une zone à portée 2. Jetez une seule fois les dés d’attaque ; chaque
    figurine présente lance sa propre défense, sans bénéficier du couvert.
body:
  - items:
      - en: Each throw spends one [[grenade]] token.
        fr: Chaque lancer coûte un pion [[grenade]].
      - en: If its card says so, an [[omen]] lets you seal that area’s emergence hole.
        fr: Si sa carte le prévoit, un [[omen]] permet de sceller le trou d’émergence de cette zone.
      - en: You cannot throw one as a [[rule-guard]] attack.
        fr: Vous ne pouvez pas en lancer avec [[rule-guard]].
  - title:
      en: Can I throw a grenade round a corner, or further than range 2?
      fr: Peut-on lancer une grenade derrière un angle, ou au-delà de la portée 2 ?
    ruling:
      en: >-
        No. You need a line of sight to the area, and a grenade cannot go past its range as a gun
        can.
      fr: >-
        Non. Il faut une ligne de vue sur la zone et, contrairement à un tir, une grenade ne peut
        pas dépasser sa portée.
  - title:
      en: Does a grenade hurt COGs?
      fr: Une grenade blesse-t-elle les CGU ?
    ruling:
      en: Yes, every standing COG in the area, including the thrower.
      fr: Oui, tous les CGU debout dans la zone, lanceur compris.
  - show: diagram-grenade
---
kind: common/rule
id: rule-weapon-slots
name:
  en: Carrying weapons
  fr: Porter des Armes
group: rules-gears-attacks
summary:
  en: >-
    You can carry three weapons, and a Bolo Grenade card besides. There is no limit to your ammo and
    grenade tokens.
  fr: >-
    Vous pouvez porter trois Armes, plus une carte Grenade Bolo. Vos pions Munitions et Grenade ne
    sont pas limités.
body:
  - title:
      en: What if I pick up a fourth weapon, or one that I have already?
      fr: Et si je ramasse une quatrième Arme, ou une Arme que j’ai déjà ?
    ruling:
      en: >-
        A fourth weapon replaces one of your choice, whose ammo is lost. A weapon that you already
        carry gives you only its ammo.
      fr: >-
        Une quatrième Arme en remplace une de votre choix, dont les munitions sont perdues. Une Arme
        que vous portez déjà ne vous donne que ses munitions.
---
kind: common/rule
id: rule-constant-abilities
name:
  en: Constant abilities
  fr: Capacités constantes
group: rules-gears-attacks
summary:
  en: An ability in italics is always in force. It needs no omen, and it overrides these rules.
  fr: >-
    Une capacité en italique s’applique en permanence. Elle n’exige aucun crâne et prime sur ces
    règles.
body:
  - example:
      en: >-
        A pistol’s constant ability lets it make normal attacks when empty, although the
        [[rule-ammo|ammo rule]] forbids it.
      fr: >-
        La capacité constante d’un pistolet lui permet de faire des attaques normales à vide, bien
        que la [[rule-ammo|règle des munitions]] l’interdise.
---
kind: common/rule
id: rule-gears-dice
name:
  en: The dice
  fr: Les dés
group: rules-gears-attacks
summary:
  en: >-
    Black attack dice show wounds and omens. Red defence dice show shields. There is no limit to how
    many you roll.
  fr: >-
    Les dés d’attaque, noirs, portent des blessures et des crânes. Les dés de défense, rouges, des
    boucliers. Leur nombre n’est pas limité.
body:
  - text:
      en: >-
        If you run short of dice, note what you have and roll some again. Ordinary dice will do,
        with this table.
      fr: >-
        Si les dés manquent, notez le résultat et relancez-en. Des dés ordinaires font l’affaire,
        avec ce tableau.
  - table:
      - - {en: D6, fr: D6}
        - {en: Attack die, fr: Dé d’attaque}
        - {en: Defence die, fr: Dé de défense}
      - - 1
        - –
        - –
      - - 2
        - {en: "[[wound]]", fr: "[[wound]]"}
        - –
      - - 3
        - {en: "[[wound]]", fr: "[[wound]]"}
        - –
      - - 4
        - {en: "[[wound]]", fr: "[[wound]]"}
        - {en: "[[shield]]", fr: "[[shield]]"}
      - - 5
        - {en: "[[wound]] [[wound]]", fr: "[[wound]] [[wound]]"}
        - {en: "[[shield]]", fr: "[[shield]]"}
      - - 6
        - {en: "[[omen]]", fr: "[[omen]]"}
        - {en: "[[shield]] [[shield]]", fr: "[[shield]] [[shield]]"}
