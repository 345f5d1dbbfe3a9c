// Narrows a list of cards: a card stays if, for each facet, it has one of the chosen values.
// Once decks are chosen, a facet or a value that they lack is put aside until it applies again.

widgets.filter = (list) => {
  const panel = list.querySelector(".filter");
  if (!panel) return;
  const key = list.dataset.key;
  const cards = all(".card", list).map((card) => ({ card, has: JSON.parse(card.dataset.facets) }));
  const facets = all("[data-facet]", panel).map((field) => ({
    field,
    name: field.dataset.facet,
    boxes: all("input", field),
  }));
  const ticked = (boxes) => boxes.filter((box) => box.checked).map((box) => box.value);
  const facetsOfDecks = new Set(
    cards.flatMap(({ has }) => Object.keys(has).map((name) => `${has.deck} ${name}`)),
  );

  function show() {
    const decks = ticked(all('[data-facet="deck"] input', panel));
    const inDecks = cards.filter(({ has }) => !decks.length || decks.includes(has.deck[0]));
    let shown = inDecks;
    for (const { field, name, boxes } of facets.filter((facet) => facet.name !== "deck")) {
      const values = new Set(inDecks.flatMap(({ has }) => has[name] ?? []));
      for (const box of boxes) box.parentElement.hidden = !values.has(box.value);
      field.hidden = !values.size;
      const wanted = ticked(boxes).filter((value) => values.has(value));
      const isExempt = (has) => decks.length && !facetsOfDecks.has(`${has.deck} ${name}`);
      const fits = ({ has }) => isExempt(has) || wanted.some((value) => has[name]?.includes(value));
      if (wanted.length) shown = shown.filter(fits);
    }
    const kept = new Set(shown);
    for (const one of cards) one.card.hidden = !kept.has(one);

    const isNarrowed = panel.querySelector(":checked") !== null;
    for (const section of all("section", list)) {
      section.hidden = isNarrowed && !section.querySelector(".card:not([hidden])");
    }
    const count = panel.querySelector("output");
    count.value = fill(count.dataset.pattern, shown.length);
    allow(panel.querySelector("[data-reset]"), isNarrowed);
  }

  function restore() {
    const saved = visit.get(key, {});
    for (const { name, boxes } of facets) {
      for (const box of boxes) box.checked = listOf(saved[name]).includes(box.value);
    }
    show();
  }
  function choose(wanted) {
    visit.set(key, wanted);
    restore();
  }
  panel.addEventListener("change", () =>
    choose(Object.fromEntries(facets.map(({ name, boxes }) => [name, ticked(boxes)]))),
  );
  panel.querySelector("[data-reset]").addEventListener("click", () => choose({}));
  keepInStep(list, restore);

  // A link to a deck must not lead to something that the filter hides. A reload, or Back, is no
  // link: the history's entry remembers that the reader has been here.
  function reveal() {
    const target = document.getElementById(location.hash.slice(1));
    if (!list.contains(target) || history.state?.reached) return;
    history.replaceState({ ...history.state, reached: true }, "");
    if (!target.closest("[hidden]")) return;
    choose({});
    target.scrollIntoView();
  }
  addEventListener("popstate", reveal);
  addEventListener("hashchange", reveal);
  reveal();
};
