// What the other scripts share. They are joined in the order of their names.

const html = document.documentElement;

// The site's folder. A preview has none, and so no search and no offline copy.
const ROOT = html.dataset.root ? new URL(html.dataset.root, location.href) : null;

// A widget is `<div data-widget="NAME">`, brought to life by `widgets.NAME(element)`.
const widgets = {};

const all = (selector, within = document) => [...within.querySelectorAll(selector)];

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

const fill = (pattern, value) => pattern.replace("{}", () => value);

// For what comes out of storage, which may be anything.
const listOf = (value) => (Array.isArray(value) ? value : []);

const dataOf = (widget) => JSON.parse(widget.querySelector(":scope > script").textContent);

// Storage may be refused, full or damaged; the page then remembers for as long as it is open.
// Several sites may share a host, so each keeps to its own keys.
function storage(name) {
  const full = (key) => `deckwright ${ROOT?.pathname ?? ""} ${key}`;
  const unsaved = new Map();
  return {
    get(key, fallback = null) {
      try {
        const value = JSON.parse(unsaved.get(key) ?? window[name].getItem(full(key))) ?? fallback;
        return fallback === null || value.constructor === fallback.constructor ? value : fallback;
      } catch {
        return fallback;
      }
    },
    // Says whether the browser took it.
    set(key, value) {
      try {
        if (value === null) window[name].removeItem(full(key));
        else window[name].setItem(full(key), JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, JSON.stringify(value));
      }
      return !unsaved.has(key);
    },
  };
}
const device = storage("localStorage");
const visit = storage("sessionStorage");

// What is saved is the truth, and `restore` makes the controls show it: now, after another tab
// has saved, and after Back or a reload, when a browser may put old values in them.
function keepInStep(widget, restore) {
  const run = () => widget.isConnected && restore();
  for (const control of all("input, select", widget)) control.setAttribute("autocomplete", "off");
  addEventListener("storage", run);
  addEventListener("pageshow", run);
  restore();
}

// A disabled button would drop the keyboard's focus.
const allow = (button, allowed) => button.setAttribute("aria-disabled", !allowed);
const isAllowed = (button) => button.getAttribute("aria-disabled") !== "true";
