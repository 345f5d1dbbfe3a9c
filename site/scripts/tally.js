// The score tracker. It knows no rule: it adds up the figures that the build put in the page.
//
// A game is { turn, marks }. Turns count from 0, and the one after the last is the end of the
// game. `marks` says how often a side scored a line in a round, and how far it moved a counter.

widgets.tally = (tally) => {
  const key = tally.dataset.key;
  const rules = dataOf(tally);
  const lastTurn = rules.rounds * rules.turns;
  const END = 0; // the round of lines that are scored once
  const reset = tally.querySelector("[data-reset]");
  const resetLabel = reset.textContent;
  let game;

  const round = () => (game.turn < lastTurn ? Math.floor(game.turn / rules.turns) + 1 : END);
  const roundsOf = (line) => (line.rounds.length ? line.rounds : [END]);
  const mark = (...names) => Math.trunc(game.marks[names.join(" ")]) || 0;
  const setMark = (value, ...names) => (game.marks[names.join(" ")] = value);
  const scored = (id, side, when) =>
    clamp(mark(id, side, when), 0, rules.lines[id].most ?? Infinity);

  // In the order of play, since a line takes from the other side only what that side has by then.
  function totals() {
    const sides = Object.keys(rules.start);
    const held = { ...rules.start };
    const beyond = Object.fromEntries(sides.map((side) => [side, 0]));
    const used = new Map(); // of each line's own cap
    for (const when of [...Array.from({ length: rules.rounds }, (_, index) => index + 1), END]) {
      for (const [id, line] of Object.entries(rules.lines)) {
        for (const side of roundsOf(line).includes(when) ? line.sides : []) {
          const allowance = `${line.group ?? id} ${side}`;
          const spent = used.get(allowance) ?? 0;
          let points = Math.min(
            scored(id, side, when) * line.points,
            (line.cap ?? Infinity) - spent,
          );
          const loser = line.taken && sides.find((other) => other !== side);
          if (loser) {
            points = Math.min(points, held[loser]);
            held[loser] -= points;
          }
          used.set(allowance, spent + points);
          (line.capped ? held : beyond)[side] += points;
        }
      }
    }
    const total = (side) => clamp(held[side], 0, rules.cap ?? Infinity) + beyond[side];
    return Object.fromEntries(sides.map((side) => [side, total(side)]));
  }

  function gained(id) {
    const { start, eachRound } = rules.counters[id];
    return start + Math.floor((eachRound * Math.min(game.turn + 1, lastTurn)) / rules.turns);
  }
  const counted = (id, side) => Math.max(0, gained(id) + mark(id, side));

  function score(id, side, times) {
    const { group, most } = rules.lines[id];
    for (const [other, line] of Object.entries(rules.lines)) {
      if (times > 0 && group !== null && line.group === group) setMark(0, other, side, round());
    }
    setMark(clamp(times, 0, most ?? Infinity), id, side, round());
  }

  function showCell(cell, value, most) {
    const box = cell.querySelector("input");
    if (box) return void (box.checked = value > 0);
    cell.querySelector("output").value = value;
    allow(cell.querySelector('[data-step="-1"]'), value > 0);
    allow(cell.querySelector('[data-step="1"]'), value < (most ?? Infinity));
  }

  function show() {
    const clock = tally.querySelector("[data-round]");
    const words = [fill(clock.dataset.round, round())];
    if (rules.turns > 1) words.push(fill(clock.dataset.turnName, (game.turn % rules.turns) + 1));
    clock.value = round() === END ? clock.dataset.end : words.join(" · ");
    allow(tally.querySelector('[data-turn="-1"]'), game.turn > 0);
    allow(tally.querySelector('[data-turn="1"]'), game.turn < lastTurn);
    const points = totals();
    for (const output of all("[data-total]", tally)) output.value = points[output.dataset.total];

    for (const row of all("[data-counter]", tally)) {
      for (const cell of all("[data-side]", row)) {
        showCell(cell, counted(row.dataset.counter, cell.dataset.side), null);
      }
    }
    const rows = all("[data-line]", tally);
    for (const row of rows) {
      const line = rules.lines[row.dataset.line];
      row.hidden = !roundsOf(line).includes(round());
      for (const cell of all("[data-side]", row)) {
        showCell(cell, scored(row.dataset.line, cell.dataset.side, round()), line.most);
      }
    }
    const idle = tally.querySelector(".tracker-idle");
    if (idle) idle.hidden = rows.some((row) => !row.hidden);
    reset.textContent = game.before ? reset.dataset.undo : resetLabel;
  }

  function restore() {
    const saved = device.get(key, {});
    game = {
      turn: clamp(Math.trunc(saved.turn) || 0, 0, lastTurn),
      marks: { ...saved.marks },
      before: saved.before,
    };
    show();
  }

  tally.addEventListener("click", (event) => {
    const control = event.target.closest("button, input");
    if (!control || control.getAttribute("aria-disabled") === "true") return;
    const side = control.closest("[data-side]")?.dataset.side;
    const { line, counter } = control.closest(".tracker-line")?.dataset ?? {};
    const step = Number(control.dataset.step);
    const before = game.before;
    delete game.before;
    // A slip of the thumb must not lose a game, so the same button brings it back.
    if (control === reset) game = { turn: 0, marks: {}, ...(before ?? { before: game }) };
    else if (control.dataset.turn) game.turn += Number(control.dataset.turn);
    else if (counter) setMark(counted(counter, side) + step - gained(counter), counter, side);
    else score(line, side, step ? scored(line, side, round()) + step : Number(control.checked));
    device.set(key, game);
    show();
  });
  whenStale(tally, restore);
  restore();
};
