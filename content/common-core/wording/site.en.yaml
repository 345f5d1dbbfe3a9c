kind: common/phrasebook
id: site-en
language: en
phrases:
  site.language: English
  site.title: Rules at the table
  site.about: Rules, missions and cards, to look up in the middle of a game.
  site.notice: >-
    An unofficial fan tool, not endorsed by any game’s publisher. Games and their names belong to
    their owners, and you need the original game to play.
  site.made-with: Made with Deckwright.
  site.font: Typeface licence
  site.credits: Credits
  site.licence: "Licence: {licence}"
  site.own: In this pack

  # A game without these takes its first pack's name and description.
  site.game.boarding: Boarding Actions
  site.game.boarding.about: Close fighting through the corridors and hatchways of a ship.
  site.game.gears: Gears of War
  site.game.gears.about: A squad, a deck of orders, and the Locust horde.

  site.chapter.rules: Rules
  site.chapter.missions: Missions
  site.chapter.cards: Cards
  site.chapter.terrain: Terrain
  site.chapter.forces: Forces
  site.chapter.tools: Tools
  site.chapter.glossary: Glossary
  site.chapter.rulings: Rulings

  site.skip: Skip to the content
  site.contents: Contents
  site.close: Close
  site.languages: Language
  site.dark: Dark theme
  site.trail: You are here
  site.on-this-page: On this page
  site.phases: The rules, in order of play
  site.all: See all {count}
  site.a-z: Index from A to Z
  site.referrers: Referred to by
  site.neighbours: In this chapter
  site.previous: Previous
  site.next: Next
  site.table: Table

  site.downloads: PDFs to print
  site.downloads.about: Print at 100%, not “fit to page”, so that cards and maps keep their size.
  site.downloads.booklet: Booklets
  site.downloads.sheet: Sheets
  site.downloads.cards: Cards
  site.downloads.booklet.size: Booklet · PDF, {size} kB
  site.downloads.sheet.size: Sheet · PDF, {size} kB
  site.downloads.cards.size: Cards · PDF, {size} kB

  site.search: Search
  site.search.prompt: Find a rule, a card, a mission…
  site.search.idle: Ask a question, or type a word. Accents and capitals do not matter.
  site.search.results: Results
  site.search.found: "Pages found: {count}"
  site.search.near: No page has exactly that. These come closest.
  site.search.none: Nothing found. Try another word.
  site.search.shortcut: The / key opens the search, as Ctrl+K does
  site.search.column: "{column}:"
  site.search.failed: The search could not be loaded. Use the index, under Contents.

  site.offline.saving: Saving the site for use without a signal…
  site.offline.partly: "The pages work without a signal. PDFs that still need one: {count}"
  site.offline.failed: The site could not be kept for use without a signal. It will try again.
  site.offline.ready: Saved on this device, for use without a signal.
  site.offline.new: A new version is ready.
  site.offline.reload: Show it

  site.figure: Figure
  site.figure.layers: Layers
  site.figure.zoom-in: Zoom in
  site.figure.zoom-out: Zoom out
  site.figure.full-screen: Full screen

  site.checklist.progress: Steps done
  site.checklist.reset: Start again
  site.checklist.undo: Bring the ticks back
  site.checklist.changed: The set-up has changed. The steps that differ are no longer ticked.

  site.saved.accept: Understood
  site.saved.refused: This browser is saving nothing. What you enter is lost when you leave the page.

  site.stages.place: Stage {stage} of {stages}
  site.stages.won: Mission won
  site.stages.turns: Turns ended
  site.stages.met: Objective met
  site.stages.go: Go to this stage
  site.stages.changed: The mission has changed, and no longer has the stage that you were in.

  site.cards.filter: Filter the cards
  site.cards.deck: Deck
  site.cards.shown: "Cards shown: {shown} of {all}"
  site.cards.all: Show all
  site.cards.back: On the back
  site.cards.copies: "{count, plural, one {# copy} other {# copies}}"

  site.tally.round: Round {round} of {rounds}
  site.tally.turn: Turn {turn}
  site.tally.whose: "{side}’s turn"
  site.tally.first: Who goes first?
  site.tally.by-round: By round
  site.tally.in-round: Round {round}
  site.tally.at-end: End
  site.tally.changed: >-
    The mission’s scoring has changed since this game was scored. It stood at {score}, and is now
    counted by the new rules.
  site.tally.older: >-
    This score was saved by an earlier version of the site. If the mission has changed since, it
    may be wrong: check it round by round.
  site.tally.end: End of the game
  site.tally.back: Go back
  site.tally.next: Move on
  site.tally.of: "{side}: {what}"
  site.tally.more: "{what}, one more"
  site.tally.less: "{what}, one fewer"
  site.tally.points: "{points} {unit}"
  site.tally.points-each: "{points} {unit} each"
  site.tally.line-cap: (up to {cap})
  site.tally.cap: "Limit: {cap} {unit}."
  site.tally.idle: Nothing is scored at this point.
  site.tally.saved: The score is kept on this device.
  site.tally.reset: New game
  site.tally.undo: Bring the last game back
  site.tally.sheet: Score sheet
  site.tally.rounds: Rounds
  site.tally.start: At the start
