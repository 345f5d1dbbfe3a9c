# What playtests use for cards and tiles that have no data. It is outside `content/`, so that no
# build prints it. `bots/stand_ins.py` says what plays which part.
format: 1
id: gears-stand-ins
name: Stand-ins
languages: [en]
licence: MIT
uses: [gears-starter]
