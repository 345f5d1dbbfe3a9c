format: 1
id: campaign
languages: [en, fr]
uses: [gears-starter]
