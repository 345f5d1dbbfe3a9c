# A faction. Its units, mustering list and cards name it with `faction: $id`.
kind: boarding/faction
id: $id
name: $name
story: Who they are, and how they fight.
