// Keeps what a player has entered in a widget, and works the controls of `blocks/saved_game.html`.
// Starting again loses nothing: the last few games are set aside, and can be brought back.

const GAMES_SET_ASIDE = 5;

// The widget says how to:
//   read(saved)           make a game of what was stored; `{}` is a new one
//   isBlank(game)         tell that nothing has been entered
//   warning(game, words)  word what a new build has changed under the game, if anything
//   accept(game)          give the game once the player has read that
//   show(game)            show it
// It gets `change(edit)`, which saves and shows `edit(game)`.
function savedGame(widget, { read, isBlank, warning, accept, show }) {
  const key = widget.dataset.key;
  const [reset, undo, notice] = ["reset", "undo", "changed"].map((name) =>
    widget.querySelector(`[data-${name}]`),
  );

  function gameOf(saved) {
    try {
      return read(saved ?? {});
    } catch {
      return read({});
    }
  }

  // Release 1 stored the game itself, with at most one `before` it.
  function load() {
    const saved = device.get(key, {});
    const earlier = listOf(saved.earlier ?? (saved.before && [saved.before]));
    return { game: gameOf(saved.game ?? saved), earlier };
  }

  function restore() {
    const { game, earlier } = load();
    const changed = warning(game, notice.dataset);
    allow(reset, !isBlank(game));
    undo.hidden = !earlier.length;
    notice.hidden = !changed;
    notice.firstElementChild.textContent = changed || "";
    show(game);
  }

  function save(game, earlier) {
    widget.querySelector("[data-unsaved]").hidden = device.set(key, { game, earlier });
    restore();
  }

  function change(edit) {
    const { game, earlier } = load();
    save(edit(game), earlier);
  }

  reset.addEventListener("click", () => {
    const { game, earlier } = load();
    if (!isBlank(game)) save(read({}), [game, ...earlier].slice(0, GAMES_SET_ASIDE));
  });
  // The game in hand goes to the back, so that pressing again and again visits them all.
  undo.addEventListener("click", () => {
    const { game, earlier } = load();
    save(gameOf(earlier.shift()), isBlank(game) ? earlier : [...earlier, game]);
    if (undo.hidden) reset.focus({ preventScroll: true });
  });
  notice.querySelector("button").addEventListener("click", () => change(accept));
  keepInStep(widget, restore);
  return change;
}
