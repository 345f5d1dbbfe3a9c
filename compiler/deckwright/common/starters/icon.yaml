# Write [[$id]] in any text to draw this icon there.
kind: common/icon
id: $id
name: $name   # read aloud to those who cannot see it
file: $id.svg   # square, and clear at 3 mm on a light ground; PNG and JPEG work too
