format: 1
id: referee-tests
name: Referee tests
languages: [en]
uses: [boarding-core, boarding-missions]
