kind: common/rule-group
id: rules-shooting
name:
  en: Shooting phase
  fr: Phase de Tir
game: boarding
order: 50
---
kind: common/rule
id: rule-shooting
name:
  en: Shooting
  fr: Tirer
group: rules-shooting
summary:
  en: >-
    Each unit may shoot once. A model needs an enemy model that it can see and that is in range of
    its weapon.
  fr: >-
    Chaque unité peut tirer une fois. Chaque tireur doit voir une figurine ennemie qui soit à portée
    de son arme.
body:
  - items:
      - en: >-
          Declare all the unit’s targets before you roll. Each weapon has one target and uses one
          profile. Declared attacks are made even if the target has since dropped out of sight.
        fr: >-
          Déclarez toutes les cibles de l’unité avant de jeter les dés. Chaque arme a une seule
          cible et un seul profil. Les attaques déclarées ont lieu même si la cible n’est plus
          visible entre-temps.
      - en: >-
          Check [[rule-visibility|sight]] model by model, because your own squadmates get in the
          way.
        fr: >-
          Vérifiez la [[rule-visibility|ligne de vue]] figurine par figurine, car les membres de
          votre propre unité font écran.
      - en: >-
          A unit cannot shoot after Falling Back or making a [[rule-manoeuvres|manoeuvre]]. After an
          Advance, only Assault weapons fire.
        fr: >-
          Une unité ne peut pas tirer après avoir Battu en Retraite ou exécuté une
          [[rule-manoeuvres|manœuvre]]. Après une Avance, seules les armes d’Assaut tirent.
      - en: >-
          An engaged unit fires only Pistols, at a unit that it is engaged with. Nobody else may
          shoot into a fight.
        fr: >-
          Une unité engagée ne tire qu’au Pistolet, sur une unité avec laquelle elle est engagée.
          Personne d’autre ne peut tirer dans une mêlée.
      - en: A model fires its Pistols or its other weapons, never both.
        fr: Une figurine tire soit avec ses Pistolets, soit avec ses autres armes, jamais les deux.
      - en: >-
          A MONSTER or VEHICLE ignores those two limits: it may shoot, and be shot at, while
          engaged. Such shots are at -1 to hit, except with Pistols.
        fr: >-
          Un MONSTRE ou un VÉHICULE ignore ces deux limites : même engagé, il peut tirer et se faire
          tirer dessus. Ces tirs ont -1 pour toucher, sauf au Pistolet.
  - text:
      en: Then follow the [[rule-attack-sequence|attack sequence]].
      fr: Suivez ensuite la [[rule-attack-sequence|séquence d’attaque]].
---
kind: common/rule
id: rule-allocating-attacks
name:
  en: Who takes the hit
  fr: Qui encaisse le tir
group: rules-shooting
summary:
  en: >-
    A ranged attack goes to a wounded model if the unit has one. If not, only models in the
    shooters’ sight can take it.
  fr: >-
    Une attaque de tir est allouée à la figurine déjà blessée de l’unité, s’il y en a une. Sinon,
    elle doit l’être à une figurine que voit l’unité qui tire.
body:
  - text:
      en: >-
        The target’s player still chooses, but only among those models. Once the last visible model
        has fallen, the remaining attacks are lost.
      fr: >-
        Le joueur ciblé choisit toujours, mais seulement parmi ces figurines. Une fois la dernière
        figurine visible tombée, les attaques restantes sont perdues.
  - title:
      en: Does a wounded model take the hit even out of sight?
      fr: Une figurine blessée encaisse-t-elle même hors de vue ?
    ruling:
      en: Yes. The limit to visible models applies only while no model of the whole unit is wounded.
      fr: >-
        Oui. La restriction aux figurines visibles ne vaut que si aucune figurine de l’unité n’est
        blessée.
  - example:
      en: >-
        Five unhurt models with 1 wound each shelter round a corner, and only two can be seen. Four
        attacks get past their saves. The two visible models are destroyed, and the other two
        attacks do nothing.
      fr: >-
        Cinq figurines indemnes à 1 point de vie s’abritent derrière un angle, et deux seulement
        sont visibles. Quatre attaques passeraient leur sauvegarde. Les deux figurines visibles sont
        détruites, et les deux autres attaques restent sans effet.
---
kind: common/rule
id: rule-benefit-of-cover
name:
  en: Benefit of Cover
  fr: Bénéfice du Couvert
group: rules-shooting
summary:
  en: >-
    A model adds 1 to its armour save against shooting, unless any of the shooters has a full view
    of it.
  fr: >-
    Une figurine ajoute 1 à sa sauvegarde d’armure contre les tirs, sauf si au moins une figurine de
    l’unité qui tire la voit entièrement.
body:
  - items:
      - en: >-
          Anything that hides part of the base gives cover: a corner, the frame of a hatchway, a
          model that [[rule-visibility|blocks sight]].
        fr: >-
          Tout ce qui cache une partie du socle donne le couvert : un angle, le cadre d’une
          Écoutille, une figurine qui [[rule-visibility|fait écran]].
      - en: >-
          If one shooter has a [[rule-full-visibility|full view]], the model has no cover against
          that whole unit.
        fr: >-
          Si un seul tireur la [[rule-full-visibility|voit entièrement]], la figurine n’a de couvert
          contre aucun tir de cette unité.
      - en: "Good armour is no bar: a Save of 3+ or better gains the bonus even against AP 0."
        fr: >-
          Une bonne armure n’y change rien : une Sauvegarde de 3+ ou mieux profite du bonus même
          contre une PA de 0.
      - en: Cover does nothing for an invulnerable save, or in melee.
        fr: Le couvert n’améliore pas une sauvegarde invulnérable et ne sert à rien en mêlée.
  - show: diagram-cover
---
kind: common/rule
id: rule-indirect-fire
name:
  en: No Indirect Fire
  fr: Pas de Tir Indirect
group: rules-shooting
summary:
  en: "Weapons lose the Indirect Fire ability: you can shoot only at what you see."
  fr: "Les armes perdent l’aptitude Tir Indirect : on ne tire que sur ce que l’on voit."
body:
  - text:
      en: >-
        Such a weapon keeps the rest of its profile, and needs a [[rule-visibility|line of sight]]
        like any other.
      fr: >-
        Une telle arme garde le reste de son profil, et exige une [[rule-visibility|ligne de vue]]
        comme les autres.
