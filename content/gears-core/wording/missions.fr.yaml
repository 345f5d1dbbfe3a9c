# Ce que les champs d’une mission ajoutent à sa mise en place.
kind: common/phrasebook
id: gears-missions-fr
language: fr
nouns:
  gears.wound: {text: blessure, gender: f}
phrases:
  gears.mission.difficulty: Difficulté
  gears.difficulty.name: "{name}{usual, select, true { (par défaut)} other {}}"
  gears.difficulty.plain: Aucune règle supplémentaire.
  gears.exposed-escort: >-
    {escort.the} compte comme un CGU pour les cartes IA et pour tout ce qui frappe une zone entière,
    avec {dice, plural, one {# dé} other {# dés}} de défense, sans couvert ni cartes. Ses blessures
    s’additionnent : à {wounds}, la mission est perdue
  gears.setup.no-enemy: "**{letter}** aucun (rien n’apparaît à sa place)"
  gears.setup.level-apart: Niveau {level} (construit à part, dès la mise en place)
  gears.setup.step.players: "**Joueurs.** Cette mission demande au moins {least} joueurs."
  gears.setup.step.difficulty: "**Difficulté.** Choisissez-en une : {names.or}."
  gears.setup.step.cogs-only: "**Figurines.** Les CGU débutent dans la zone d’entrée de la première tuile."
  gears.setup.step.level-apart: >-
    **{level}.** Construisez-le comme le niveau 1, sans qu’ils se touchent, avec ces Lieux : {deck}.
  gears.setup.step.special: "**Mise en place spéciale.** {steps}"
  gears.level.cogs: Placez {cogs} dans sa zone d’entrée, en partant du dernier dans l’ordre du tour.
  gears.level.side-door: >-
    Sa porte se trouve {there} ; quand elle est explorée, posez ce niveau à côté du plateau.
  gears.level.passage: >-
    La zone de la porte et la zone d’entrée de ce niveau sont alors adjacentes et en vue l’une de
    l’autre ; aucune autre ligne de vue ne passe par là.
  gears.level.after: Il se trouve derrière la porte du niveau {levels.or}.
  gears.level.joins: >-
    Construisez-le à la première de ces portes que vous explorez. Une seconde y débouche aussi.
  gears.level.choice: Qui explore sa porte choisit une seule suite, le niveau {levels.or}.
  gears.level.no-spawns: Ne faites apparaître aucun de ses ennemis.
  gears.level.ends: >-
    L’entrée du plateau est toujours celle du niveau 1, et sa sortie celle de la dernière tuile posée.
