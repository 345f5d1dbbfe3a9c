// Narrows a list of cards: a card stays if, for each facet, it has one of the chosen values.

widgets.filter = (list) => {
  const panel = list.querySelector(".filter");
  if (!panel) return;
  const cards = all(".card", list).map((card) => ({ card, has: JSON.parse(card.dataset.facets) }));
  const facets = all("[data-facet]", panel).map((field) => ({
    field,
    key: field.dataset.facet,
    boxes: all("input", field),
  }));
  const chosen = (facet) => facet.boxes.filter((box) => box.checked).map((box) => box.value);

  function show() {
    const wanted = facets
      .map((facet) => [facet.key, chosen(facet)])
      .filter(([, values]) => values.length);
    const fits = ({ has }, tests) =>
      tests.every(([key, values]) => values.some((value) => has[key]?.includes(value)));
    for (const one of cards) one.card.hidden = !fits(one, wanted);

    // A facet that none of the chosen decks has would only ever give an empty list.
    const decks = wanted.filter(([key]) => key === "deck");
    const inDecks = cards.filter((one) => fits(one, decks));
    for (const facet of facets) {
      facet.field.hidden = !chosen(facet).length && !inDecks.some(({ has }) => facet.key in has);
    }
    for (const section of all("section", list)) {
      section.hidden = wanted.length > 0 && !section.querySelector(".card:not([hidden])");
    }
    const count = panel.querySelector("output");
    count.value = fill(count.dataset.pattern, cards.filter(({ card }) => !card.hidden).length);
    allow(panel.querySelector("[data-reset]"), wanted.length > 0);
    visit.set(list.dataset.key, Object.fromEntries(wanted));
  }

  function choose(wanted) {
    for (const { key, boxes } of facets) {
      for (const box of boxes) box.checked = [wanted[key]].flat().includes(box.value);
    }
    show();
  }
  panel.addEventListener("change", show);
  panel.querySelector("[data-reset]").addEventListener("click", () => choose({}));

  // A link to a deck must not lead to something that the filter hides.
  const reveal = () => {
    const target = document.getElementById(location.hash.slice(1));
    if (!list.contains(target) || !target.closest("[hidden]")) return;
    choose({});
    target.scrollIntoView();
  };
  addEventListener("hashchange", reveal);
  choose(visit.get(list.dataset.key, {}));
  reveal();
};
