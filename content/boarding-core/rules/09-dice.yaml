kind: common/rule-group
id: rules-dice
name:
  en: Attacks and dice
  fr: Attaques et jets de dés
game: boarding
order: 90
---
kind: common/rule
id: rule-attack-sequence
name:
  en: The attack sequence
  fr: La séquence d’attaque
group: rules-dice
summary:
  en: >-
    Roll to hit, then to wound. The target saves, with the weapon’s AP as a penalty, or takes the
    damage. An unmodified 1 always fails.
  fr: >-
    Faites un jet de Touche, puis de Blessure. La cible tente sa sauvegarde, pénalisée par la PA de
    l’arme, ou subit les dégâts. Un 1 non modifié échoue toujours.
body:
  - steps:
      - en: >-
          **Hit.** Equal or beat the weapon’s skill on a D6. An unmodified 6 is a Critical Hit and
          always hits.
        fr: >-
          **Touche.** Égalez ou dépassez la capacité de l’arme sur un D6. Un 6 non modifié est une
          Touche Critique et touche toujours.
      - en: >-
          **Wound.** Compare Strength with Toughness in the table. An unmodified 6 always wounds.
        fr: >-
          **Blessure.** Comparez la Force à l’Endurance dans le tableau. Un 6 non modifié blesse
          toujours.
      - en: >-
          **Allocate.** The target’s player picks the model,
          [[rule-allocating-attacks|a visible one]] against shooting.
        fr: >-
          **Allocation.** Le joueur ciblé choisit la figurine,
          [[rule-allocating-attacks|parmi les visibles]] s’il s’agit d’un tir.
      - en: >-
          **Save.** Roll a D6, apply AP and [[rule-benefit-of-cover|cover]], and equal or beat the
          Save. An invulnerable save ignores both.
        fr: >-
          **Sauvegarde.** Jetez un D6, appliquez la PA et le [[rule-benefit-of-cover|couvert]], et
          égalez ou dépassez la Sauvegarde. Une sauvegarde invulnérable ignore l’une et l’autre.
      - en: "**Damage.** The model loses that many wounds. Any excess is lost."
        fr: "**Dégâts.** La figurine perd autant de points de vie. L’excédent est perdu."
  - table:
      - - {en: Strength against Toughness, fr: Force par rapport à l’Endurance}
        - {en: Wounds on, fr: Blesse sur}
      - - {en: Double or more, fr: Double ou plus}
        - 2+
      - - {en: Greater, fr: Supérieure}
        - 3+
      - - {en: Equal, fr: Égale}
        - 4+
      - - {en: Lower, fr: Inférieure}
        - 5+
      - - {en: Half or less, fr: Moitié ou moins}
        - 6+
  - items:
      - en: >-
          However many modifiers apply, a Hit or Wound roll changes by 1 at most, up or down. A save
          improves by 1 at most.
        fr: >-
          Quel que soit le nombre de modificateurs, un jet de Touche ou de Blessure ne varie que de
          1 au plus, dans un sens ou dans l’autre. Une sauvegarde ne s’améliore que de 1 au plus.
      - en: "[[rule-weapon-abilities]], such as Sustained Hits, can change any step."
        fr: >-
          Les [[rule-weapon-abilities|aptitudes d’arme]], comme Touches Soutenues, peuvent modifier
          chaque étape.
      - en: Each **mortal wound** removes one wound, with no save.
        fr: Chaque **blessure mortelle** retire un point de vie, sans sauvegarde.
---
kind: common/rule
id: rule-weapon-abilities
name:
  en: Weapon abilities
  fr: Aptitudes d’arme
group: rules-dice
summary:
  en: >-
    A weapon’s abilities work as they do in the core game, except for Indirect Fire, which is lost.
  fr: Les aptitudes d’arme fonctionnent comme dans le jeu de base, sauf Tir Indirect, qui disparaît.
body:
  - text:
      en: Here are the commonest, in short. The core rules have the rest.
      fr: Voici les plus courantes, en bref. Les autres figurent dans les règles de base.
  - table:
      - - {en: Ability, fr: Aptitude}
        - {en: Effect, fr: Effet}
      - - {en: Assault, fr: Assaut}
        - en: May fire after an [[rule-moves|Advance]].
          fr: Peut tirer après une [[rule-moves|Avance]].
      - - {en: Blast, fr: Déflagration}
        - en: 1 more attack for every five models in the target. Never fires at an engaged unit.
          fr: >-
            1 attaque de plus par tranche de cinq figurines dans la cible. Ne tire jamais sur une
            unité engagée.
      - - {en: Heavy, fr: Lourd}
        - en: +1 to hit if the unit stayed still this turn.
          fr: +1 pour toucher si l’unité est restée immobile ce tour-ci.
      - - {en: Ignores Cover, fr: Ignore le Couvert}
        - en: The target has no [[rule-benefit-of-cover]].
          fr: La cible n’a pas le [[rule-benefit-of-cover]].
      - - {en: Lethal Hits, fr: Touches Fatales}
        - {en: A Critical Hit wounds without a roll., fr: Une Touche Critique blesse sans jet.}
      - - {en: Pistol, fr: Pistolet}
        - en: >-
            May [[rule-shooting|fire]] while engaged. A model fires either its Pistols or its other
            guns.
          fr: >-
            Peut [[rule-shooting|tirer]] même si l’unité est engagée. Une figurine tire soit avec
            ses Pistolets, soit avec ses autres armes.
      - - {en: Rapid Fire, fr: Tir Rapide}
        - en: Adds its number in attacks at half range or less.
          fr: Ajoute sa valeur en attaques à mi-portée ou moins.
      - - {en: Sustained Hits, fr: Touches Soutenues}
        - en: Adds its number in hits for each Critical Hit.
          fr: Ajoute sa valeur en touches à chaque Touche Critique.
      - - {en: Torrent, fr: Torrent}
        - {en: Hits without a roll., fr: Touche sans jet.}
      - - {en: Twin-linked, fr: Jumelé}
        - {en: May re-roll its Wound rolls., fr: Peut relancer ses jets de Blessure.}
---
kind: common/rule
id: rule-re-rolls
name:
  en: Re-rolls and roll-offs
  fr: Relances et tirages au dé
group: rules-dice
summary:
  en: >-
    A die can be re-rolled only once, and the new result stands. In a roll-off, the higher D6 wins
    and ties are rolled again.
  fr: >-
    Un dé ne se relance qu’une fois, et le nouveau résultat s’impose. Dans un tirage au dé, le D6 le
    plus élevé l’emporte et l’on recommence en cas d’égalité.
body:
  - text:
      en: >-
        Re-roll before you apply modifiers. For a roll of several dice added together, such as a
        charge, re-roll them all. [[command-re-roll]] cannot give a third try at a die that another
        rule has re-rolled.
      fr: >-
        Relancez avant d’appliquer les modificateurs. Si le jet additionne plusieurs dés, comme une
        charge, relancez-les tous. [[command-re-roll]] n’offre pas de troisième essai à un dé déjà
        relancé grâce à une autre règle.
