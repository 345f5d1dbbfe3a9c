kind: common/quick-reference
id: player-aid
game: gears
pages: 1
columns: 2
name:
  en: Player aid
  fr: Aide de jeu
body:
  - id: turn
    heading:
      en: Your turn
      fr: Votre tour
  - steps:
      - en: "**Heal.** Draw at most 2 Order cards, never past your hand limit."
        fr: "**Soins.** Piochez jusqu’à 2 cartes Ordre, sans dépasser votre limite de main."
      - en: >-
          **COG Order.** Discard one Order card, and either take its actions in order (skip any),
          move up to 2 areas, or make one attack.
        fr: >-
          **Ordre CGU.** Défaussez une carte Ordre pour, au choix : résoudre ses actions dans l’ordre
          (toutes facultatives), vous déplacer de 2 zones au plus, ou attaquer une fois.
      - en: >-
          **Locust Activation.** Draw an AI card and resolve it figure by figure. You pick
          who goes next.
        fr: >-
          **Activation des Locustes.** Piochez une carte IA et résolvez-la figurine par figurine, dans
          l’ordre de votre choix.
  - text:
      en: >-
        A move may end in a free cover space. In the exit area, you may explore an unlocked
        door [[door]] at the end of your Order step.
      fr: >-
        Un déplacement peut finir sur un emplacement de couvert libre. Dans la zone de sortie, vous
        pouvez explorer une porte [[door]] non verrouillée à la fin de votre Ordre.

  - id: special-actions
    heading:
      en: Special actions
      fr: Actions spéciales
  - text:
      en: Before or after any action, discard a card to do one of these in your area, each once a turn.
      fr: >-
        Avant ou après une action, défaussez une carte pour faire l’une de ces choses dans votre
        zone, chacune une fois par tour.
  - items:
      - en: "**Revive** a COG that is bleeding out."
        fr: "**Ranimer** un CGU mourant."
      - en: "**Pick up** a dropped weapon."
        fr: "**Ramasser** une Arme droppée."
      - en: "**Use** the equipment, as its Location card says."
        fr: "**Utiliser** l’équipement, comme l’indique sa carte Lieu."

  - id: attack
    heading:
      en: An attack
      fr: Une attaque
  - steps:
      - en: "**Pick a target** in line of sight."
        fr: "**Choisissez une cible** en ligne de vue."
      - en: "**Take attack dice** [[attack-die]]: the weapon’s normal or overkill value."
        fr: "**Prenez les dés d’attaque** [[attack-die]] : la valeur normale ou d’extermination de l’Arme."
      - en: "**Take defence dice** [[defence-die]]: the target’s defence, and those of the table."
        fr: "**Prenez les dés de défense** [[defence-die]] : la défense de la cible, plus ceux du tableau."
      - en: "**Roll them all.** Each omen [[omen]] lets you use each triggered ability once."
        fr: "**Lancez le tout.** Chaque crâne [[omen]] permet d’utiliser une fois chaque capacité déclenchée."
      - en: "**Deal** the wounds [[wound]], less the shields [[shield]]."
        fr: "**Infligez** les blessures [[wound]], moins les boucliers [[shield]]."
  - table:
      - - en: The target is
          fr: La cible est
        - en: Dice
          fr: Dés
      - - en: In cover, in another area
          fr: À couvert, dans une autre zone
        - {en: "+1", fr: "+1"}
      - - en: "In full cover: the line crosses it"
          fr: "À couvert total : la ligne le traverse"
        - {en: "+2", fr: "+2"}
      - - en: Beyond range, for each area
          fr: Hors de portée, par zone
        - {en: "+1", fr: "+1"}

  - id: ammo
    heading:
      en: Ammo and grenades
      fr: Munitions et grenades
  - items:
      - en: A **normal** attack spends nothing. **Overkill** spends 1 [[ammo]].
        fr: Une attaque **normale** ne dépense rien. Une **extermination** dépense 1 [[ammo]].
      - en: A weapon with no [[ammo]] cannot attack at all.
        fr: Une Arme sans [[ammo]] ne peut plus attaquer du tout.
      - en: You carry three weapons at most, and grenades.
        fr: Vous portez au plus trois Armes, ainsi que des grenades.
      - en: >-
          A **grenade** [[grenade]] is thrown at an area, up to range 2. Roll the attack once;
          every figure there defends, without cover. An omen can seal an emergence hole [[hole]].
        fr: >-
          Une **grenade** [[grenade]] frappe une zone à portée 2 : un seul jet d’attaque, chacun sa
          défense, pas de couvert. Un crâne peut sceller un trou d’émergence [[hole]].

  - id: reactions
    heading:
      en: Reactions
      fr: Capacités de réaction
  - text:
      en: Discard an Order card for its icon, and ignore its actions.
      fr: Défaussez une carte Ordre pour son icône, en ignorant ses actions.
  - items:
      - en: >-
          [[guard]] **Guard.** Attack an enemy that is moving, or about to move or attack. No
          grenades. The squad may Guard only once a Locust Activation.
        fr: >-
          [[guard]] **Observation.** Attaquez un ennemi juste avant qu’il se déplace ou attaque, ou
          pendant son déplacement, sans grenade. Une seule pour toute l’équipe par Activation.
      - en: "[[dodge]] **Dodge.** When you are attacked, add 2 [[defence-die]] before the roll. Once an attack."
        fr: >-
          [[dodge]] **Esquive.** Quand on vous attaque, ajoutez 2 [[defence-die]] avant le jet. Une fois
          par attaque.
      - en: "[[follow]] **Follow.** When a COG leaves your area, go along and end where it ends."
        fr: "[[follow]] **Suivre.** Quand un CGU quitte votre zone, accompagnez-le jusqu’au bout."

  - id: wounds
    heading:
      en: Wounds
      fr: Blessures
  - items:
      - en: >-
          **A COG** discards a card for each wound. On one that it cannot pay, it is **bleeding out**:
          it draws nothing and only crawls one area. If every COG is, you lose.
        fr: >-
          **Un CGU** défausse une carte par blessure. S’il ne peut pas payer, il est **mourant** : il ne
          pioche plus et rampe d’une zone. Si tous le sont, vous perdez.
      - en: >-
          **A Locust** dies if one attack deals at least its health. A lesser hit gives it a wound
          marker, which shows its new health. Wounds never add up.
        fr: >-
          **Un Locuste** meurt si une attaque lui inflige au moins sa santé. Sinon, il reçoit un
          marqueur qui indique sa nouvelle santé. Les blessures ne se cumulent pas.

  - id: map
    heading:
      en: The map
      fr: Le plateau
  - items:
      - en: "**Movement** stops at walls, and crosses an elevation border only along its arrow."
        fr: "Un **déplacement** s’arrête aux murs, et ne franchit un dénivelé que dans le sens de sa flèche."
      - en: "**Range** goes round walls too, but is counted across any elevation border."
        fr: "La **portée** contourne aussi les murs, mais se compte à travers tout dénivelé."
      - en: >-
          **Sight** is any straight line between the two areas that crosses no wall. For a figure in
          cover, it runs from its cover space.
        fr: >-
          La **ligne de vue** est n’importe quelle droite qui relie les deux zones sans traverser de
          mur. Pour une figurine à couvert, elle part de son emplacement.
      - en: "**Spawning** with no such figure left brings the strongest enemy still in the box."
        fr: "S’il manque une figurine pour une **apparition**, prenez l’ennemi le plus fort encore en réserve."

  - id: ai-cards
    heading:
      en: AI cards
      fr: Cartes IA
  - items:
      - en: "**For each:** test and act with one figure, then with the next."
        fr: "**Pour chaque :** testez et agissez avec une figurine, puis avec la suivante."
      - en: "**If** the test holds, do **Then**; if not, do **Otherwise**. Never both."
        fr: "**Si** le test réussit, appliquez **Alors** ; s’il échoue, **Sinon**. Jamais les deux."
      - en: Locust never attack a COG that is bleeding out.
        fr: Les Locustes n’attaquent jamais un CGU mourant.
