kind: common/theme
id: boarding-theme
design: boarding
frame: bulkhead
colours: {dark: "#18212c", paper: "#ffffff", highlight: "#1f5f7a"}
emblem: emblem.svg
accents:
  command: {colour: "#8a6408", symbol: command.svg}
  movement: {colour: "#22733f", symbol: movement.svg}
  shooting: {colour: "#1c64ad", symbol: shooting.svg}
  charge: {colour: "#b9500f", symbol: charge.svg}
  fight: {colour: "#ad2332", symbol: fight.svg}
  any: {colour: "#566578", symbol: any.svg}
  your-turn: {colour: "#3d4f9f", symbol: your-turn.svg}
  opponents-turn: {colour: "#8c2f5c", symbol: opponents-turn.svg}
  stratagem: {colour: "#9c2b2f", symbol: stratagem.svg}
  enhancement: {colour: "#6c459e", symbol: enhancement.svg}
  manoeuvre: {colour: "#0d7377", symbol: manoeuvre.svg}
