// Follows a mission through its stages, and keeps what ends a stage hidden until it is earned.
//
// A game is { stage, met, turns }: the name of the stage in play, or WON; those whose objective
// has been met; and the turns that have ended in each.

const WON = "";

widgets.stages = (widget) => {
  const stages = all("[data-stage]", widget);
  const names = stages.map((stage) => stage.dataset.stage);
  const status = widget.querySelector("[data-won]");
  const counter = widget.querySelector(".stages-turns");
  const isKnown = (game) => game.stage === WON || names.includes(game.stage);
  const turnsOf = (game) => Math.max(0, Math.trunc(game.turns[game.stage]) || 0);

  function show(game) {
    const current = stages[names.indexOf(game.stage)];
    for (const stage of stages) {
      stage.classList.toggle("met", game.met.includes(stage.dataset.stage));
      if (stage === current) stage.setAttribute("aria-current", "step");
      else stage.removeAttribute("aria-current");
      stage.querySelector("[data-next]").hidden = stage !== current;
      stage.querySelector("[data-go]").hidden = stage === current;
    }
    status.value = game.stage === WON ? status.dataset.won : (current?.dataset.place ?? "");
    counter.hidden = !current;
    counter.querySelector("output").value = turnsOf(game);
    allow(counter.querySelector('[data-step="-1"]'), turnsOf(game) > 0);
  }

  const change = savedGame(widget, {
    read: ({ stage = names[0], met, turns }) => ({ stage, met: listOf(met), turns: { ...turns } }),
    isBlank: (game) => game.stage === names[0] && !game.met.length && !turnsOf(game),
    warning: (game, words) => !isKnown(game) && words.changed,
    accept: (game) => ({ ...game, stage: names.find((name) => !game.met.includes(name)) ?? WON }),
    show,
  });

  for (const button of all("button", counter)) {
    button.addEventListener("click", () =>
      change((game) => {
        game.turns[game.stage] = Math.max(0, turnsOf(game) + Number(button.dataset.step));
        return game;
      }),
    );
  }
  for (const stage of stages) {
    const name = stage.dataset.stage;
    const [meet, go] = all("[data-next], [data-go]", stage);
    meet.addEventListener("click", () => {
      change((game) => {
        const [met, next] = [[...game.met, name], meet.dataset.next];
        // A stage that is played again counts its turns again.
        if (met.includes(next)) game.turns[next] = 0;
        return { ...game, stage: next, met };
      });
      stage.querySelector(".stage-ending").focus();
    });
    // For a rule that jumps to a stage, and for a slip of the thumb.
    go.addEventListener("click", () => {
      change((game) => ({ ...game, stage: name, met: game.met.filter((one) => one !== name) }));
      meet.focus();
    });
  }
};
