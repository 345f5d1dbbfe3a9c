// Runs in the page's head, so that the theme is settled before anything is drawn.

function enhance(within) {
  for (const widget of all("[data-widget]", within)) widgets[widget.dataset.widget](widget);
}

function setUpThemeSwitch(button) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");
  const isDark = () => (html.dataset.theme || systemTheme()) === "dark";
  const show = () => button.setAttribute("aria-pressed", isDark());
  button.addEventListener("click", () => {
    const wanted = isDark() ? "light" : "dark";
    // Going back to the system's theme is going back to following it.
    html.dataset.theme = wanted === systemTheme() ? "" : wanted;
    device.set("theme", html.dataset.theme);
    show();
  });
  system.addEventListener("change", show);
  show();
}

function setUpContents(contents) {
  const showCurrent = () => {
    const current = contents.querySelector("[aria-current]");
    if (current) contents.scrollTop = current.offsetTop - contents.clientHeight / 2;
  };
  const isOpen = () => contents.matches(":popover-open");
  const menu = overlay(contents, (open) => contents.togglePopover(open));
  contents.addEventListener("toggle", () => {
    menu.show(isOpen());
    showCurrent();
  });
  contents.addEventListener("click", menu.follow);
  showCurrent();
}

html.classList.add("js");
html.dataset.theme = device.get("theme", "");

// For a preview, which calls it on each piece of HTML that it puts in its page.
window.deckwright = { enhance };

if (html.dataset.languages) {
  enter(html.dataset.languages.split(" "));
} else {
  addEventListener("DOMContentLoaded", () => {
    enhance(document);
    if (!ROOT) return;
    setUpThemeSwitch(document.querySelector("[data-theme-switch]"));
    setUpContents(document.querySelector(".contents"));
    setUpSearch(document.querySelector(".search"));
    for (const strip of all(".jumps.pinned")) setUpJumps(strip);
    setUpLanguages();
    setUpOffline();
  });
}
