kind: common/phrasebook
id: forces-fr
language: fr
phrases:
  boarding.forces.no-faction: Pour toutes les factions
  boarding.forces.heading.mustering: Rassemblement
  boarding.forces.heading.units: Unités
  boarding.forces.heading.cards: Cartes
  boarding.forces.heading.composition: Figurines et équipement
  boarding.forces.heading.options: Options
  boarding.forces.column.model: Figurine
  boarding.forces.column.move: M
  boarding.forces.column.toughness: E
  boarding.forces.column.save: Sv
  boarding.forces.column.wounds: PV
  boarding.forces.column.leadership: Cd
  boarding.forces.column.control: CO
  boarding.forces.column.weapon: Arme
  boarding.forces.column.range: Portée
  boarding.forces.column.attacks: A
  boarding.forces.column.skill: Tou.
  boarding.forces.column.strength: F
  boarding.forces.column.ap: PA
  boarding.forces.column.damage: D
  boarding.forces.column.unit: Unité
  boarding.forces.column.models: Figurines
  boarding.forces.column.wargear: Armes et équipement
  boarding.forces.column.points: Points
  boarding.forces.column.most: Maximum
  boarding.forces.melee: Mêlée
  boarding.forces.invulnerable: "*(sauvegarde invulnérable de {save}+)*"
  boarding.forces.core: Aptitudes de base
  boarding.forces.keywords: Mots-clés
  boarding.forces.leader: "[[rule-leaders|Meneur]]"
  boarding.forces.leads: >-
    Ses aptitudes de Meneur se transmettent par [[battlefield-command]] à ces unités : {units}.
  boarding.forces.leads-nobody: Sa fiche ne nomme aucune unité qu’elle puisse rejoindre.
  boarding.forces.profile: "{weapon} – {profile}"
  boarding.forces.leader-ability: "{name} (aptitude de Meneur)"
  boarding.forces.lost.fly: >-
    En Actions d’Abordage, cette unité [[rule-fly|perd le mot-clé VOL]] et son Mouvement ne dépasse
    pas 9″.
  boarding.forces.lost.scouts: >-
    En Actions d’Abordage, cette unité [[rule-scouts|perd l’aptitude Éclaireurs]].
  boarding.forces.lost.indirect-fire: >-
    En Actions d’Abordage, ses armes [[rule-indirect-fire|perdent l’aptitude Tir Indirect]].
  boarding.forces.composition: >-
    {count, select, none {} other {{count} × }}**{model}** (socle de {base} mm){kit, select, none {}
    other { : {kit}}}.
  boarding.forces.option: >-
    **{model}**{alone, select, true {} other { ({most, plural, =0 {autant de figurines que voulu}
    one {une figurine} other {jusqu’à # figurines}}{for_every, select, none {} other { par tranche
    de {for_every} dans l’unité}})}} : {take.or}{instead_of, select, none { en plus} other {
    (remplace : {instead_of})}}.
  boarding.forces.list: Les unités que peut aligner une patrouille de la faction {faction}.
  boarding.forces.shared-limit: >-
    Au plus {most, plural, one {une unité} other {# unités}} en tout parmi {units}.
  boarding.forces.list-note: >-
    La dernière colonne indique combien d’unités de ce type vous pouvez prendre. Pour les autres
    limites, voir [[rule-patrol]].
  boarding.forces.patrol: "{faction} · {points} points"
  boarding.forces.kit: "{alone, select, true {} other {{count} × {model} : }}{kit}"
  boarding.forces.total: Total
  boarding.forces.fact.player: Joueur
  boarding.forces.fact.patrol: Patrouille
  boarding.forces.fact.faction: Faction
  boarding.forces.fact.warlord: Seigneur de Guerre
  boarding.forces.fact.enhancement: Optimisation
  boarding.forces.fact.enhanced-weapon: Arme optimisée
  boarding.forces.blank: Une Feuille d’Armée vierge, à imprimer et à remplir.
  boarding.forces.blank-note: >-
    {limit} points au plus, pris dans la [[rule-mustering-lists|liste de rassemblement]] d’une seule
    faction, sans HÉROS ÉPIQUE en double. Le [[rule-warlord|Seigneur de Guerre]] est un PERSONNAGE
    si vous en avez un ; il a alors droit à une [[rule-enhancements|Optimisation]] gratuite, sauf
    s’il est un HÉROS ÉPIQUE. Montrez cette feuille à votre adversaire avant la bataille.
  boarding.forces.trait.anti: Anti-{keyword} {figure}+
  boarding.forces.trait.assault: Assaut
  boarding.forces.trait.blast: Déflagration
  boarding.forces.trait.deadly-demise: Destruction Néfaste{figure, select, none {} other { {figure}}}
  boarding.forces.trait.deep-strike: "[[rule-deep-strike|Frappe en Profondeur]]"
  boarding.forces.trait.devastating-wounds: Blessures Dévastatrices
  boarding.forces.trait.extra-attacks: Attaques Bonus
  boarding.forces.trait.feel-no-pain: Insensible à la Douleur{figure, select, none {} other { {figure}+}}
  boarding.forces.trait.fights-first: Combat en Premier
  boarding.forces.trait.hazardous: À Risque
  boarding.forces.trait.heavy: Lourd
  boarding.forces.trait.ignores-cover: Ignore le Couvert
  boarding.forces.trait.infiltrators: Infiltrateurs
  boarding.forces.trait.lance: Lance
  boarding.forces.trait.lethal-hits: Touches Fatales
  boarding.forces.trait.lone-operative: Agent Solitaire
  boarding.forces.trait.melta: Fusion {figure}
  boarding.forces.trait.one-shot: Tir Unique
  boarding.forces.trait.pistol: Pistolet
  boarding.forces.trait.precision: Précision
  boarding.forces.trait.psychic: Psychique
  boarding.forces.trait.rapid-fire: Tir Rapide {figure}
  boarding.forces.trait.stealth: Discrétion
  boarding.forces.trait.sustained-hits: Touches Soutenues {figure}
  boarding.forces.trait.torrent: Torrent
  boarding.forces.trait.twin-linked: Jumelé
  boarding.forces.weapon: "**{name}**{abilities, select, none {} other { *({abilities})*}}"
  boarding.forces.heading.detachments: Détachements
  boarding.forces.heading.detachment-rule: Règle de Détachement
  boarding.forces.heading.changes: Modifications des fiches
  boarding.forces.heading.shared: Aptitudes communes
  boarding.forces.detachment: "Un Détachement de la faction {faction}."
  boarding.forces.card.deck: Règles de Détachement
  boarding.forces.card.type: Règle de Détachement
  boarding.forces.change.all: Toutes les unités
  boarding.forces.change.keyword: le mot-clé {keyword}
  boarding.forces.change.loses: "{units} : chacune de ces unités perd {things}."
  boarding.forces.change.gains: "{units} : chacune de ces unités gagne {things}."
  boarding.forces.dependent-limit: >-
    Au plus {most, plural, one {une unité} other {# unités}} {units.or} pour chaque unité {each.or}
    de la patrouille.
  boarding.forces.lost.move: En Actions d’Abordage, son Mouvement ne dépasse pas {inches}″.
  boarding.forces.item: "{count, plural, one {} other {# × }}{name}"
  boarding.forces.fact.detachment: Détachement
  boarding.forces.fact.bearer: Porteur
  boarding.forces.blank-note.characters: >-
    {limit} points au plus, pris dans la liste de rassemblement d’un seul Détachement, sans HÉROS
    ÉPIQUE en double. Le Seigneur de Guerre est un PERSONNAGE si vous en avez un. Jusqu’à {most,
    plural, one {un PERSONNAGE} other {# PERSONNAGES}}, hors HÉROS ÉPIQUES, ont chacun droit à une
    Optimisation gratuite différente. Montrez cette feuille à votre adversaire avant la bataille.
  boarding.forces.trait.leader: Meneur
  boarding.forces.trait.scouts: Éclaireurs{figure, select, none {} other { {figure}″}}
