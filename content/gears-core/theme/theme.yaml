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
