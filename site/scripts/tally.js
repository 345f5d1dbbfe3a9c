// The score tracker: its controls, and what they show. `score.js` does the sums.

widgets.tally = (tally) => {
  const rules = dataOf(tally);
  const score = new Score(rules);
  const clock = tally.querySelector("[data-round]");
  const cellsOf = (row) => all("[data-side]", row).map((cell) => [cell, cell.dataset.side]);

  function showClock(game) {
    const active = score.whoseTurn(game);
    const boards = all(".tracker-board [data-side]", tally);
    const whose = boards.find((one) => one.dataset.side === active)?.dataset.whose;
    const words = [fill(clock.dataset.round, score.roundOf(game.turn))];
    const numbered = fill(clock.dataset.turnName, (game.turn % rules.turns) + 1);
    if (rules.turns > 1) words.push(whose ?? numbered);
    clock.value = game.turn === END ? clock.dataset.end : words.join(" · ");
    for (const board of boards) board.classList.toggle("active", board.dataset.side === active);
    allow(tally.querySelector('[data-turn="-1"]'), game.turn > 0);
    allow(tally.querySelector('[data-turn="1"]'), game.turn < END);

    const question = tally.querySelector("[data-first]");
    if (!question) return;
    question.hidden = game.turn > 0 && score.sides.includes(game.first);
    for (const [cell, side] of cellsOf(question)) showCell(cell, side === game.first);
  }

  function showCell(cell, value, hasRoom = true) {
    const box = cell.querySelector("input");
    if (box) return void (box.checked = value > 0);
    cell.querySelector("output").value = value;
    allow(cell.querySelector('[data-step="-1"]'), value > 0);
    allow(cell.querySelector('[data-step="1"]'), hasRoom);
  }

  function showLines(game) {
    for (const row of all("[data-counter]", tally)) {
      for (const [cell, side] of cellsOf(row)) {
        showCell(cell, score.count(game, row.dataset.counter, side));
      }
    }
    const rows = all("[data-line]", tally);
    for (const row of rows) {
      const line = rules.lines[row.dataset.line];
      row.hidden = !score.isOffered(line, score.roundOf(game.turn));
      for (const [cell, side] of cellsOf(row)) {
        const own = score.entries(game, side, (other) => other === line);
        const shared = score.entries(game, side, (other) => score.rivals(line, other));
        showCell(cell, own.length, shared.length < (line.most ?? Infinity));
      }
    }
    const idle = tally.querySelector(".tracker-idle");
    if (idle) idle.hidden = rows.some((row) => !row.hidden);
  }

  const roundOfRow = (row) => Number(row.dataset.inRound) || END;
  function showRounds(game) {
    let before = score.totals(game, 0);
    for (const row of all("[data-in-round]", tally)) {
      const round = roundOfRow(row);
      const after = score.totals(game, round);
      const isReached = round <= score.roundOf(game.turn);
      all("td", row).forEach((cell, side) => {
        const gain = after[side] - before[side];
        const [change, total] = cell.children;
        change.textContent = gain ? `${gain > 0 ? "+" : "−"}${Math.abs(gain)}` : "";
        total.textContent = gain || isReached ? after[side] : "";
      });
      row.querySelector("button").setAttribute("aria-current", round === score.roundOf(game.turn));
      before = after;
    }
  }

  const change = savedGame(tally, {
    read: (saved) => score.read(saved),
    isBlank: (game) => !(game.turn || game.first || game.scored.length || game.counted.length),
    warning: (game, words) =>
      game.was ? fill(words.changed, game.was.join("–")) : game.unchecked && words.older,
    accept: (game) => ({ ...game, was: undefined, unchecked: undefined }),
    show(game) {
      all("[data-total]", tally).forEach((output, side) => (output.value = game.totals[side]));
      showClock(game);
      showLines(game);
      showRounds(game);
    },
  });

  function mark(game, line, side, step) {
    // Ticking one row of a table that is scored once unticks the others.
    const swaps = step > 0 && line.most === 1;
    const isUndone = (other) => (swaps ? score.rivals(line, other) : step < 0 && other === line);
    const undone = score.entries(game, side, isUndone).at(-1);
    game.scored = game.scored.filter((entry) => entry !== undone);
    if (step > 0) game.scored.push({ turn: game.turn, line: line.name, side });
  }

  function enter(game, control) {
    const side = control.closest("[data-side]")?.dataset.side;
    const { line, counter, first } = control.closest(".tracker-line")?.dataset ?? {};
    const step = Number(control.dataset.step) || (control.checked ? 1 : -1);
    if (control.dataset.turn) game.turn = score.turnAfter(game.turn, Number(control.dataset.turn));
    else if (first !== undefined) game.first = side;
    else if (counter) game.counted.push({ turn: game.turn, counter, side, step });
    else if (line) mark(game, rules.lines[line], side, step);
    else game.turn = score.firstTurnOf(roundOfRow(control.closest("tr")));
    return score.stamped(game);
  }

  for (const control of all(":is(.tracker-round, .tracker-line, tr) :is(button, input)", tally)) {
    control.addEventListener("click", () => {
      if (isAllowed(control)) change((game) => enter(game, control));
    });
  }
};
