# A roster to print and fill in by hand, under your club's or your event's name.
kind: boarding/blank-roster
id: $id
name: $name
rows: 10
