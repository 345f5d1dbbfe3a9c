kind: common/rule-group
id: rules-gears-reactions
name:
  en: Reactions
  fr: Réactions
game: gears
order: 50
---
kind: common/rule
id: rule-reactions
name:
  en: Using a reaction
  fr: Utiliser une réaction
group: rules-gears-reactions
summary:
  en: >-
    Every Order card has one reaction icon. Discard the card at the right moment to use that
    reaction instead of its actions.
  fr: >-
    Chaque carte Ordre porte une icône de réaction. Défaussez la carte au bon moment pour utiliser
    cette réaction à la place de ses actions.
body:
  - text:
      en: >-
        A reaction does not use up your Order, but the card was also a point of
        [[rule-bleeding-out|health]]. The icons are [[guard]] [[rule-guard]], [[dodge]]
        [[rule-dodge]] and [[follow]] [[rule-follow]].
      fr: >-
        Une réaction ne vous prive pas de votre Ordre, mais la carte était aussi un point de
        [[rule-bleeding-out|santé]]. Les icônes sont [[guard]] [[rule-guard]], [[dodge]]
        [[rule-dodge]] et [[follow]] [[rule-follow]].
---
kind: common/rule
id: rule-guard
name:
  en: Guard
  fr: Observation
group: rules-gears-reactions
summary:
  en: >-
    Attack an enemy as it is about to move or attack, or while it moves. The team gets only one
    Guard in each Locust Activation.
  fr: >-
    Attaquez un ennemi sur le point de se déplacer ou d’attaquer, ou en cours de déplacement.
    L’équipe n’a droit qu’à une Observation par Activation des Locustes.
body:
  - items:
      - en: >-
          Discard a card with the [[guard]] icon and make an ordinary [[rule-attack-target|attack]],
          overkill if you like. You cannot use a grenade.
        fr: >-
          Défaussez une carte portant l’icône [[guard]] et faites une [[rule-attack-target|attaque]]
          ordinaire, d’extermination si vous le voulez. Les grenades sont exclues.
      - en: You may wait until a moving enemy steps into your line of sight.
        fr: Vous pouvez attendre qu’un ennemi en mouvement entre dans votre ligne de vue.
      - en: An enemy that neither moves nor attacks on this AI card cannot be the target.
        fr: Un ennemi que la carte IA ne fait ni bouger ni attaquer ne peut pas être ciblé.
      - en: If the enemy survives, it carries on. If not, skip the rest of its steps.
        fr: Si l’ennemi survit, il poursuit son activation. Sinon, ignorez-en le reste.
  - show: diagram-guard
---
kind: common/rule
id: rule-dodge
name:
  en: Dodge
  fr: Esquive
group: rules-gears-reactions
summary:
  en: >-
    When you are attacked, and before the dice are rolled, add 2 defence dice. You may Dodge only
    once against each attack.
  fr: >-
    Quand vous êtes attaqué, et avant le lancer, ajoutez 2 dés de défense. Vous ne pouvez esquiver
    qu’une fois par attaque.
body:
  - text:
      en: >-
        Discard a card with the [[dodge]] icon. The dice come on top of any for
        [[rule-taking-cover|cover]]. You cannot Dodge for someone else, nor against
        [[rule-direct-wounds|wounds that are not from an attack]].
      fr: >-
        Défaussez une carte portant l’icône [[dodge]]. Ces dés s’ajoutent à ceux du
        [[rule-taking-cover|couvert]]. Vous ne pouvez esquiver ni pour un autre, ni contre des
        [[rule-direct-wounds|blessures hors attaque]].
  - show: diagram-dodge
---
kind: common/rule
id: rule-follow
name:
  en: Follow
  fr: Suivre
group: rules-gears-reactions
summary:
  en: When another COG moves out of your area, go with it to the area where it stops.
  fr: Quand un autre CGU quitte votre zone, accompagnez-le jusqu’à la zone où il s’arrête.
body:
  - text:
      en: >-
        Discard a card with the [[follow]] icon. You cannot drop out along the way, but you may take
        a free [[rule-taking-cover|cover space]] when you arrive. A COG that only passes through
        your area leaves it too, so you may follow that one, by any way that its move allows.
      fr: >-
        Défaussez une carte portant l’icône [[follow]]. Vous ne pouvez pas vous arrêter en chemin,
        mais vous pouvez prendre un [[rule-taking-cover|emplacement de couvert]] libre à l’arrivée.
        Un CGU qui ne fait que traverser votre zone la quitte aussi : vous pouvez le suivre, quel
        que soit le chemin que permet son déplacement.
