// The search dialog, and the marking of what was sought on the page that it leads to.

const MOST_RESULTS = 40;
const SNIPPET = 170; // characters

function setUpSearch(dialog) {
  const input = dialog.querySelector("input");
  const status = dialog.querySelector('[role="status"]');
  const list = dialog.querySelector('[role="listbox"]');
  const folder = new URL(`${html.lang}/`, ROOT);
  let engine = null;
  let script = null;
  let shown = [];

  // On a page of no game, such as the first, the reader's game is the last that they looked at.
  if (html.dataset.game !== "common") device.set("game", html.dataset.game);
  const game = device.get("game", "");

  function load() {
    if (script) return;
    script = Object.assign(document.createElement("script"), { src: new URL("search.js", folder) });
    script.addEventListener("load", () => {
      engine = new SearchEngine(window.deckwrightIndex);
      show();
    });
    script.addEventListener("error", () => {
      status.textContent = status.dataset.failed;
      script = null;
    });
    document.head.append(script);
  }

  const panel = overlay(dialog, (isOpen) => (isOpen ? open() : dialog.close()));
  dialog.addEventListener("close", () => panel.show(dialog.open));

  function open() {
    dialog.showModal();
    input.value ||= visit.get(`query ${html.lang}`, "");
    input.focus();
    input.select();
    load();
    show();
  }

  function show() {
    const asked = engine !== null && wordsOf(input.value).length > 0;
    const { results = [], exact } = asked ? engine.search(input.value, game) : {};
    shown = results;
    list.replaceChildren(...results.slice(0, MOST_RESULTS).map((one) => option(one, folder)));
    list.hidden = !results.length;
    list.scrollTop = 0;
    input.setAttribute("aria-expanded", results.length > 0);
    const { idle, none, near, found } = status.dataset;
    if (!results.length) status.textContent = asked ? none : idle;
    else status.textContent = exact ? fill(found, results.length) : near;
    select(0);
  }

  function select(index) {
    input.removeAttribute("aria-activedescendant");
    [...list.children].forEach((link, place) => {
      link.id = `search.result.${place}`;
      link.tabIndex = place === index ? 0 : -1;
      link.setAttribute("aria-selected", place === index);
      if (place !== index) return;
      input.setAttribute("aria-activedescendant", link.id);
      link.scrollIntoView({ block: "nearest" });
    });
  }
  const selected = () => list.querySelector('[aria-selected="true"]');

  for (const opener of all("[data-search]")) {
    opener.setAttribute("aria-haspopup", "dialog");
    opener.addEventListener("click", (event) => {
      event.preventDefault();
      panel.show(true);
    });
  }
  // A one-key shortcut must be possible to turn off, for those who dictate (WCAG 2.1.4).
  const slash = dialog.querySelector(".search-shortcut input");
  keepInStep(slash.parentElement, () => (slash.checked = device.get("slash", true)));
  slash.addEventListener("change", () => device.set("slash", slash.checked));
  addEventListener("keydown", (event) => {
    const command = event.ctrlKey || event.metaKey;
    const opens = command ? event.key === "k" : event.key === "/" && slash.checked;
    if (dialog.open || !opens) return;
    event.preventDefault();
    panel.show(true);
  });
  input.addEventListener("input", show);
  dialog.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      event.preventDefault(); // which would only empty the field
      panel.show(false);
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const links = [...list.children];
    if (!step || !links.length) return;
    event.preventDefault();
    input.focus();
    select((links.indexOf(selected()) + step + links.length) % links.length);
  });
  dialog.querySelector("form").addEventListener("submit", (event) => {
    event.preventDefault();
    selected()?.click();
  });
  dialog.addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (link) {
      visit.set(`query ${html.lang}`, input.value);
      const { byTitle, words } = shown[[...list.children].indexOf(link)];
      visit.set("sought", { path: link.pathname, words: byTitle ? [] : [...words] });
    }
    if (event.target === dialog || event.target.closest("button")) panel.show(false);
    panel.follow(event);
  });
  addEventListener("hashchange", markSought);
  markSought();
}

function option({ page, passage, words, byTitle }, folder) {
  const link = document.createElement("a");
  const within = !byTitle && passage?.section;
  link.href = new URL(page.path, folder);
  if (within?.anchor) link.hash = within.anchor;
  link.setAttribute("role", "option");
  link.dataset.game = page.game;
  link.append(
    marked("strong", within?.heading ? `${page.title} › ${within.heading}` : page.title, words),
    marked("small", page.trail, new Set()),
    marked("span", snippet(passage?.text ?? "", byTitle ? new Set() : words), words),
  );
  return link;
}

// The part of a text that has the most of the words, cut at spaces.
function snippet(text, words) {
  if (text.length <= SNIPPET) return text;
  const found = stretches(text, words).slice(0, 200);
  const variety = ([first]) => {
    const near = found.filter(([start, end]) => start >= first && end < first + SNIPPET - 40);
    return new Set(near.map((stretch) => fold(text.slice(...stretch)).slice(0, 4))).size;
  };
  const [at] = found.reduce(
    (best, one) => (variety(one) > variety(best) ? one : best),
    found[0] ?? [0],
  );
  const start = at < 60 ? 0 : text.lastIndexOf(" ", at - 30) + 1;
  const space = text.indexOf(" ", start + SNIPPET);
  const end = Math.min(space < 0 ? text.length : space, start + 2 * SNIPPET);
  return (start ? "… " : "") + text.slice(start, end) + (end < text.length ? " …" : "");
}

function marked(tag, text, words) {
  const element = document.createElement(tag);
  let at = 0;
  for (const [start, end] of stretches(text, words)) {
    const mark = Object.assign(document.createElement("mark"), {
      textContent: text.slice(start, end),
    });
    element.append(text.slice(at, start), mark);
    at = end;
  }
  element.append(text.slice(at));
  return element;
}

function markSought() {
  const { path, words } = visit.get("sought", {});
  visit.set("sought", null);
  if (path !== location.pathname || !words?.length || !window.Highlight) return;
  const sought = new Set(words);
  const ranges = [];
  const texts = document.createTreeWalker(
    document.querySelector(".prose, main"),
    NodeFilter.SHOW_TEXT,
  );
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (node.parentElement.closest("nav, svg, script, .scripted, .unscripted")) continue;
    for (const [start, end] of stretches(node.data, sought)) {
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, end);
      ranges.push(range);
    }
  }
  CSS.highlights.set("found", new Highlight(...ranges));

  // The anchor leads to the heading, and the words may be a screen or more below it.
  requestAnimationFrame(() => {
    const tops = ranges.map((range) => range.getBoundingClientRect().top);
    const first = tops.find((top) => top > 0);
    if (first > innerHeight * 0.7) scrollBy(0, first - innerHeight / 3);
  });
}
