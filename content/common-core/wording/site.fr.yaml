kind: common/phrasebook
id: site-fr
language: fr
phrases:
  site.language: Français
  site.title: Les règles sous la main
  site.about: Règles, missions et cartes, à consulter en pleine partie.
  site.notice: >-
    Outil de fans non officiel, sans l’aval d’aucun éditeur. Les jeux et leurs noms appartiennent à
    leurs ayants droit, et il faut le jeu d’origine pour jouer.
  site.made-with: Réalisé avec Deckwright.
  site.font: Licence de la police
  site.credits: Crédits
  site.licence: "Licence : {licence}"
  site.own: Dans ce pack

  site.game.boarding: Actions d’Abordage
  site.game.boarding.about: Combats rapprochés entre les coursives et les écoutilles d’un vaisseau.
  site.game.gears: Gears of War
  site.game.gears.about: Une escouade, une main d’ordres et la horde locuste.

  site.chapter.rules: Règles
  site.chapter.missions: Missions
  site.chapter.cards: Cartes
  site.chapter.terrain: Terrain
  site.chapter.forces: Forces
  site.chapter.tools: Outils
  site.chapter.glossary: Glossaire
  site.chapter.rulings: Arbitrages

  site.skip: Aller au contenu
  site.contents: Sommaire
  site.close: Fermer
  site.languages: Langue
  site.dark: Thème sombre
  site.trail: Vous êtes ici
  site.on-this-page: Sur cette page
  site.phases: Les règles, dans l’ordre du jeu
  site.all: Tout voir ({count})
  site.a-z: Index de A à Z
  site.referrers: Pages qui renvoient ici
  site.neighbours: Dans ce chapitre
  site.previous: Précédent
  site.next: Suivant
  site.table: Tableau

  site.downloads: PDF à imprimer
  site.downloads.about: >-
    Imprimez à 100 %, sans « ajuster à la page », pour que les cartes et les plans gardent leur
    taille.
  site.downloads.booklet: Livrets
  site.downloads.sheet: Fiches
  site.downloads.cards: Cartes
  site.downloads.booklet.size: Livret · PDF, {size} ko
  site.downloads.sheet.size: Fiche · PDF, {size} ko
  site.downloads.cards.size: Cartes · PDF, {size} ko

  site.search: Rechercher
  site.search.prompt: Une règle, une carte, une mission…
  site.search.idle: Posez une question, ou tapez un mot. Les accents et les majuscules ne comptent pas.
  site.search.results: Résultats
  site.search.found: "Pages trouvées : {count}"
  site.search.near: Aucune page ne correspond exactement. Voici les plus proches.
  site.search.none: Aucun résultat. Essayez un autre mot.
  site.search.shortcut: Ouvrir la recherche avec la touche /, en plus de Ctrl+K
  site.search.column: "{column} :"
  site.search.failed: La recherche n’a pas pu être chargée. Utilisez l’index, dans le sommaire.

  site.offline.saving: Enregistrement du site pour le consulter sans réseau…
  site.offline.partly: "Les pages se consultent sans réseau. PDF qui en ont encore besoin : {count}"
  site.offline.failed: Le site n’a pas pu être conservé pour un usage sans réseau. Il réessaiera.
  site.offline.ready: Enregistré sur cet appareil, consultable sans réseau.
  site.offline.new: Une nouvelle version est prête.
  site.offline.reload: L’afficher

  site.figure: Figure
  site.figure.layers: Calques
  site.figure.zoom-in: Agrandir
  site.figure.zoom-out: Réduire
  site.figure.full-screen: Plein écran

  site.checklist.progress: Étapes terminées
  site.checklist.reset: Recommencer
  site.checklist.undo: Rétablir les coches
  site.checklist.changed: La mise en place a changé. Les étapes modifiées ne sont plus cochées.

  site.saved.accept: Compris
  site.saved.refused: Ce navigateur n’enregistre rien. Votre saisie sera perdue en quittant la page.

  site.stages.place: Étape {stage} sur {stages}
  site.stages.won: Mission réussie
  site.stages.turns: Tours écoulés
  site.stages.met: Objectif atteint
  site.stages.go: Aller à cette étape
  site.stages.changed: La mission a changé, et n’a plus l’étape où vous en étiez.

  site.cards.filter: Filtrer les cartes
  site.cards.deck: Paquet
  site.cards.shown: "Cartes affichées : {shown} sur {all}"
  site.cards.all: Tout afficher
  site.cards.back: Au verso
  site.cards.copies: "{count, plural, one {# exemplaire} other {# exemplaires}}"

  site.tally.round: Round {round} sur {rounds}
  site.tally.turn: Tour {turn}
  site.tally.whose: "Tour : {side}"
  site.tally.first: Qui joue en premier ?
  site.tally.by-round: Par round
  site.tally.in-round: Round {round}
  site.tally.at-end: Fin
  site.tally.changed: >-
    Le décompte de la mission a changé depuis la saisie de cette partie. Le score était de {score} ;
    il suit désormais les nouvelles règles.
  site.tally.older: >-
    Ce score a été enregistré par une version antérieure du site. Si la mission a changé depuis, il
    peut être faux : vérifiez-le round par round.
  site.tally.end: Fin de la partie
  site.tally.back: Revenir en arrière
  site.tally.next: Passer à la suite
  site.tally.of: "{side} : {what}"
  site.tally.more: "{what}, un de plus"
  site.tally.less: "{what}, un de moins"
  site.tally.points: "{points} {unit}"
  site.tally.points-each: "{points} {unit} à chaque fois"
  site.tally.line-cap: (jusqu’à {cap})
  site.tally.cap: "Plafond : {cap} {unit}."
  site.tally.idle: On ne marque aucun point à ce stade.
  site.tally.saved: Le score est conservé sur cet appareil.
  site.tally.reset: Nouvelle partie
  site.tally.undo: Rétablir la dernière partie
  site.tally.sheet: Feuille de score
  site.tally.rounds: Rounds
  site.tally.start: Au départ
