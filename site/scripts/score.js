// Adds up a game. It knows no rule but the figures that the build put in the page.
//
// A game is what the players entered, in the order that they did:
//   turn      the one shown, from 0; or END
//   first     the side that goes first, once they have said
//   scored    { turn, line, side } for each time; a line is known by its `name`, never its place
//   counted   { turn, counter, side, step } for each change to a counter
//   names     of the lines that the mission had then
//   totals    as they were last shown
//   was       the totals before a new build changed them, until the players have seen that
//   unchecked true if it was saved by place, until the players have looked it over

const END = 1000; // the turn, and the round, of what is scored once the game is over

const inOrderOfPlay = (entries) => entries.toSorted((one, other) => one.turn - other.turn);

class Score {
  constructor(rules) {
    this.rules = rules;
    this.sides = Object.keys(rules.start);
    this.lines = new Map(Object.values(rules.lines).map((line) => [line.name, line]));
    this.turns = rules.rounds * rules.turns;
  }

  roundOf(turn) {
    return turn === END ? END : Math.floor(turn / this.rules.turns) + 1;
  }

  firstTurnOf(round) {
    return round === END ? END : (round - 1) * this.rules.turns;
  }

  turnAfter(turn, step) {
    const next = Math.min(turn, this.turns) + step;
    return next < this.turns ? Math.max(0, next) : END;
  }

  // Nobody's, until it is known who goes first.
  whoseTurn({ turn, first }) {
    const leader = this.sides.indexOf(this.rules.first ?? first);
    if (leader < 0 || turn === END || this.rules.turns !== this.sides.length) return undefined;
    return this.sides[(leader + turn) % this.sides.length];
  }

  isOffered(line, round) {
    return line.rounds.length ? line.rounds.includes(round) : round === END;
  }

  // The rows of one table share its limits.
  rivals(line, other) {
    return line === other || (line.group !== null && line.group === other?.group);
  }

  // A side's entries, in the round that is shown, for the lines that pass a test.
  entries(game, side, passes) {
    const round = this.roundOf(game.turn);
    const own = game.scored.filter((one) => one.side === side && this.roundOf(one.turn) === round);
    return own.filter((one) => passes(this.lines.get(one.line)));
  }

  // To the end of a round. The order counts: a line takes only what the other side has by then.
  totals(game, lastRound = END) {
    const held = { ...this.rules.start };
    const beyond = Object.fromEntries(this.sides.map((side) => [side, 0]));
    const [spent, times] = [new Map(), new Map()];
    const add = (map, key, amount) => map.set(key, (map.get(key) ?? 0) + amount).get(key);
    for (const { turn, line: name, side } of inOrderOfPlay(game.scored)) {
      const [line, round] = [this.lines.get(name), this.roundOf(turn)];
      if (round > lastRound || !line?.sides.includes(side) || !this.isOffered(line, round)) continue;
      const allowance = `${line.group ?? name} ${side}`;
      if (add(times, `${allowance} ${round}`, 1) > (line.most ?? Infinity)) continue;
      let points = Math.min(line.points, (line.cap ?? Infinity) - (spent.get(allowance) ?? 0));
      const loser = line.taken && this.sides.find((other) => other !== side);
      if (loser) {
        points = Math.min(points, held[loser]);
        held[loser] -= points;
      }
      add(spent, allowance, points);
      (line.capped ? held : beyond)[side] += points;
    }
    return this.sides.map((side) => clamp(held[side], 0, this.rules.cap ?? Infinity) + beyond[side]);
  }

  gained(counter, turn) {
    const { start, eachRound } = this.rules.counters[counter];
    return start + Math.floor((eachRound * Math.min(turn + 1, this.turns)) / this.rules.turns);
  }

  // As it stood in a turn. What was spent later is not yet spent, and it is never below 0.
  count(game, counter, side, turn = game.turn) {
    let moved = 0;
    for (const one of inOrderOfPlay(game.counted)) {
      if (one.counter !== counter || one.side !== side || one.turn > turn) continue;
      moved = Math.max(moved + one.step, -this.gained(counter, one.turn));
    }
    return this.gained(counter, turn) + moved;
  }

  // What was stored, as a game under today's rules.
  read(saved) {
    const entries = (list) => listOf(list).filter((one) => Number.isInteger(one?.turn));
    const turn = Math.max(0, Math.trunc(saved.turn) || 0);
    const game = {
      turn: turn < this.turns ? turn : END,
      first: saved.first,
      scored: this.renamed(entries(saved.scored), listOf(saved.names)),
      counted: entries(saved.counted).filter((one) => Number.isInteger(one.step)),
      unchecked: saved.unchecked,
    };
    if (saved.marks) this.addMarksOfRelease1(game, saved.marks);
    const { totals } = this.stamped(game);
    const was = saved.was ?? saved.totals;
    const hasChanged = game.scored.length && Array.isArray(was) && String(was) !== String(totals);
    return this.stamped({ ...game, was: hasChanged ? was : undefined });
  }

  stamped(game) {
    return { ...game, names: [...this.lines.keys()], totals: this.totals(game) };
  }

  // A name is a line's meaning and then its figures. A line whose figures alone have changed
  // keeps its entries. Those of a line that is gone stay too, in case that it comes back.
  renamed(entries, oldNames) {
    const meaning = (name) => String(name).split(" ")[0];
    const added = [...this.lines.keys()].filter((name) => !oldNames.includes(name));
    return entries.map((entry) => {
      if (this.lines.has(entry.line)) return entry;
      const heir = added.find((name) => meaning(name) === meaning(entry.line));
      return { ...entry, line: heir ?? entry.line };
    });
  }

  // It knew a line by its place, which is still its id, and kept a counter as one offset.
  addMarksOfRelease1(game, marks) {
    for (const [key, mark] of Object.entries(marks)) {
      const [id, side, round] = key.split(" ");
      const step = clamp(Math.trunc(mark) || 0, -999, 999);
      if (round === undefined) {
        if (step) game.counted.push({ turn: game.turn, counter: id, side, step });
        continue;
      }
      const turn = this.firstTurnOf(Number(round) || END);
      const line = this.rules.lines[id]?.name ?? id;
      for (let time = 0; time < step; time += 1) game.scored.push({ turn, line, side });
    }
    game.unchecked = game.scored.length > 0;
  }
}
