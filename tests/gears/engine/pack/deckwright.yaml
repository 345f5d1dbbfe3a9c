format: 1
id: range-day
languages: [en]
uses: [gears-core]
