kind: common/theme
id: gears-theme
design: gears
frame: armour
colours: {dark: "#262321", paper: "#faf6ee", highlight: "#96281e"}
emblem: emblem.svg
accents:
  order: {colour: "#29629c", symbol: order.svg}
  weapon: {colour: "#8a6116", symbol: weapon.svg}
  enemy: {colour: "#a3271e", symbol: enemy.svg}
  ai: {colour: "#a84a14", symbol: ai.svg}
  cog: {colour: "#17707d", symbol: cog.svg}
  mission: {colour: "#55702a", symbol: mission.svg}
  location: {colour: "#6f5090", symbol: location.svg}
  reference: {colour: "#61666d", symbol: reference.svg}
  # Each enemy's own, for its Enemy card and its AI cards.
  enemy-1: {colour: "#9c1f17", symbol: triangle.svg}
  enemy-2: {colour: "#8a4b0b", symbol: square.svg}
  enemy-3: {colour: "#6d2a5c", symbol: cross.svg}
  enemy-4: {colour: "#3b3b3b", symbol: ring.svg}
  enemy-5: {colour: "#4d5a14", symbol: star.svg}
  enemy-6: {colour: "#8c2f4b", symbol: hourglass.svg}
  enemy-7: {colour: "#1f4f4a", symbol: crescent.svg}
