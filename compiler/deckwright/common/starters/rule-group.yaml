# A heading in the list of rules. A rule joins it with `group: $id`.
kind: common/rule-group
id: $id
name: $name
game: boarding   # or gears
order: 500       # the bundled groups count 10, 20, 30...
