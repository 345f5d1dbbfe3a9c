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
          **Wound.** Compare Strength with Toughness in the table. An unmodified 6 is a Critical
          Wound and always wounds.
        fr: >-
          **Blessure.** Comparez la Force à l’Endurance dans le tableau. Un 6 non modifié est une
          Blessure Critique et blesse toujours.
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
      - en: >-
          Each **mortal wound** removes one wound, with no save. Those left over go to the next
          model.
        fr: >-
          Chaque **blessure mortelle** retire un point de vie, sans sauvegarde. Celles qui restent
          passent à la figurine suivante.
      - en: >-
          Keep allocating to a model that is wounded, or that has already been picked in this phase.
        fr: Continuez d’allouer à une figurine blessée, ou déjà choisie à cette phase.
  - title:
      en: Which Toughness counts in a mixed unit?
      fr: Quelle Endurance compte dans une unité mixte ?
    ruling:
      en: The highest among its models when the attacks are declared.
      fr: La plus élevée parmi ses figurines au moment où les attaques sont déclarées.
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
  - table:
      - - {en: Ability, fr: Aptitude}
        - {en: Effect, fr: Effet}
      - - {en: Anti-KEYWORD N+, fr: Anti-MOT-CLÉ N+}
        - en: Against that keyword, an unmodified Wound roll of N or more is a Critical Wound.
          fr: >-
            Contre ce mot-clé, un jet de Blessure non modifié de N ou plus est une Blessure
            Critique.
      - - {en: Assault, fr: Assaut}
        - en: May fire after an [[rule-moves|Advance]].
          fr: Peut tirer après une [[rule-moves|Avance]].
      - - {en: Blast, fr: Déflagration}
        - en: 1 more attack for every five models in the target. Never fires at an engaged unit.
          fr: >-
            1 attaque de plus par tranche de cinq figurines dans la cible. Ne tire jamais sur une
            unité engagée.
      - - {en: Devastating Wounds, fr: Blessures Dévastatrices}
        - en: >-
            A Critical Wound allows no save. Allocate it after the unit’s other attacks; excess
            damage is still lost.
          fr: >-
            Une Blessure Critique n’autorise aucune sauvegarde. Allouez-la après les autres attaques
            de l’unité ; l’excédent de dégâts reste perdu.
      - - {en: Extra Attacks, fr: Attaques Bonus}
        - en: Used as well as the model’s one melee weapon.
          fr: S’utilise en plus de l’arme de mêlée choisie par la figurine.
      - - {en: Hazardous, fr: À Risque}
        - en: >-
            After the attacks, roll a D6 for each such weapon used. Each 1 deals 3 mortal wounds to
            a model that carries one, and to no other.
          fr: >-
            Après les attaques, jetez un D6 par arme de ce type utilisée. Chaque 1 inflige 3
            blessures mortelles à une figurine qui en porte une, et à elle seule.
      - - {en: Heavy, fr: Lourd}
        - en: +1 to hit if the unit stayed still this turn.
          fr: +1 pour toucher si l’unité est restée immobile ce tour-ci.
      - - {en: Ignores Cover, fr: Ignore le Couvert}
        - en: The target has no [[rule-benefit-of-cover]].
          fr: La cible n’a pas le [[rule-benefit-of-cover]].
      - - {en: Lance, fr: Lance}
        - en: >-
            +1 to wound if the unit charged this turn.
          fr: >-
            +1 pour blesser si l’unité a chargé ce tour-ci.
      - - {en: Lethal Hits, fr: Touches Fatales}
        - en: A Critical Hit wounds without a roll. That is no Critical Wound.
          fr: Une Touche Critique blesse sans jet. Ce n’est pas une Blessure Critique.
      - - {en: Melta, fr: Fusion}
        - en: Adds its number to Damage at half range or less.
          fr: Ajoute sa valeur aux Dégâts à mi-portée ou moins.
      - - {en: One Shot, fr: Tir Unique}
        - en: Fires once a battle.
          fr: Ne tire qu’une fois par bataille.
      - - {en: Pistol, fr: Pistolet}
        - en: >-
            May [[rule-shooting|fire]] while engaged. A model fires either its Pistols or its other
            guns.
          fr: >-
            Peut [[rule-shooting|tirer]] même si l’unité est engagée. Une figurine tire soit avec
            ses Pistolets, soit avec ses autres armes.
      - - {en: Precision, fr: Précision}
        - en: Nothing, since [[rule-leaders|Leaders]] never join a unit.
          fr: Aucun, puisque les [[rule-leaders|Meneurs]] ne rejoignent jamais d’unité.
      - - {en: Rapid Fire, fr: Tir Rapide}
        - en: Adds its number in attacks at half range or less.
          fr: Ajoute sa valeur en attaques à mi-portée ou moins.
      - - {en: Sustained Hits, fr: Touches Soutenues}
        - en: Adds its number in hits for each Critical Hit.
          fr: Ajoute sa valeur en touches à chaque Touche Critique.
      - - {en: Torrent, fr: Torrent}
        - {en: "Hits without a roll, even on Overwatch.", fr: "Touche sans jet, même en État d’Alerte."}
      - - {en: Twin-linked, fr: Jumelé}
        - {en: May re-roll its Wound rolls., fr: Peut relancer ses jets de Blessure.}
---
kind: common/rule
id: rule-core-abilities
name:
  en: Core abilities
  fr: Aptitudes de base
group: rules-dice
summary:
  en: A unit’s core abilities work as they do in the core game, except for Scouts, which is lost.
  fr: >-
    Les aptitudes de base d’une unité fonctionnent comme dans le jeu de base, sauf Éclaireurs, qui
    disparaît.
body:
  - table:
      - - {en: Ability, fr: Aptitude}
        - {en: Effect, fr: Effet}
      - - {en: Deadly Demise N, fr: Destruction Néfaste N}
        - en: >-
            When the model is destroyed, roll a D6. On a 6, each unit within 6″ suffers N mortal
            wounds.
          fr: >-
            Quand la figurine est détruite, jetez un D6. Sur un 6, chaque unité à 6″ ou moins subit
            N blessures mortelles.
      - - {en: Feel No Pain N+, fr: Insensible à la Douleur N+}
        - en: Roll a D6 for each wound that the model would lose. On N or more, it keeps it.
          fr: >-
            Jetez un D6 pour chaque point de vie que la figurine devrait perdre. Sur N ou plus, elle
            le garde.
      - - {en: Infiltrators, fr: Infiltrateurs}
        - en: May be [[rule-deployment|deployed]] outside the entry zones.
          fr: Peut être [[rule-deployment|déployée]] hors des Zones d’Entrée.
      - - {en: Lone Operative, fr: Agent Solitaire}
        - en: Can be shot at only from 12″ or less.
          fr: Ne peut être visée par un tir qu’à 12″ ou moins.
      - - {en: Stealth, fr: Discrétion}
        - en: Ranged attacks against it are at -1 to hit.
          fr: Les attaques de tir qui la visent ont -1 pour toucher.
  - title:
      en: Where may Infiltrators be set up?
      fr: Où placer des Infiltrateurs ?
    ruling:
      en: >-
        Anywhere over 9″ from enemy models and enemy entry zones, measured round walls. That is your
        turn to place a unit, and it fills none of your entry zones.
      fr: >-
        N’importe où à plus de 9″ des figurines et des Zones d’Entrée ennemies, en contournant les
        Murs. Cela compte comme votre tour de placement, sans occuper l’une de vos Zones d’Entrée.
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
---
kind: common/rule
id: rule-returned-models
name:
  en: Returning destroyed models
  fr: Rendre des figurines détruites
group: rules-dice
summary:
  en: A model that a rule gives back is set up unhurt, in coherency with its unit.
  fr: Une figurine rendue par une règle est placée indemne, en cohésion avec son unité.
body:
  - text:
      en: >-
        It may be [[rule-engagement-range|engaged]] only with enemies that its unit was already
        fighting. A unit that is destroyed gets nothing back.
      fr: >-
        Elle ne peut être [[rule-engagement-range|engagée]] qu’avec des ennemis que son unité
        combattait déjà. Une unité détruite ne récupère rien.
