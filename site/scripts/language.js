// Goes to the reader's language, and changes language without losing their place.

function enter(languages) {
  const wanted = [device.get("language", ""), ...navigator.languages].map((one) =>
    one.toLowerCase(),
  );
  const base = (language) => language.split("-")[0];
  const fitting = (one) =>
    languages.find((language) => language.toLowerCase() === one) ??
    languages.find((language) => base(language) === base(one));
  location.replace(`${wanted.map(fitting).find(Boolean) ?? languages[0]}/index.html`);
}

function setUpLanguages() {
  // A page has the same blocks in every language, so their number says where the reader is.
  // The glossary's order differs, and there the anchor does.
  const blocks = () =>
    all(":is(.prose, .included, .items, .definitions, .checklist ol) > :not(nav), .card");
  const top = () => parseFloat(getComputedStyle(html).scrollPaddingTop) || 0;
  const lastPassed = (elements) =>
    elements.findLast((element) => {
      const box = element.getBoundingClientRect();
      return box.height > 0 && box.top <= top() + 2;
    });

  for (const link of all(".languages a")) {
    link.addEventListener("click", () => {
      device.set("language", link.hreflang);
      const anchored = all("main [id]:not(svg *, select, [id^='letter.'])");
      link.hash = lastPassed(anchored)?.id ?? "";
      const block = lastPassed(blocks());
      if (!block || !document.querySelector(".prose, .card")) return;
      const box = block.getBoundingClientRect();
      const share = Math.min(1, (top() - box.top) / box.height);
      visit.set("place", { path: link.pathname, index: blocks().indexOf(block), share });
    });
  }

  const { path, index, share } = visit.get("place", {});
  visit.set("place", null);
  if (path !== location.pathname) return;
  addEventListener("load", async () => {
    await document.fonts.ready;
    const box = blocks()[index]?.getBoundingClientRect();
    if (box) scrollBy(0, box.top + share * box.height - top());
  });
}
