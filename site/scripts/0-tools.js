// What the other scripts share. They are joined in the order of their names.

const html = document.documentElement;

// The site's folder. A preview has none, and so no search and no offline copy.
const ROOT = html.dataset.root ? new URL(html.dataset.root, location.href) : null;

// A widget is `<div data-widget="NAME">`, brought to life by `widgets.NAME(element)`.
const widgets = {};

const all = (selector, within = document) => [...within.querySelectorAll(selector)];

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

const fill = (pattern, value) => pattern.replace("{}", value);

const dataOf = (widget) => JSON.parse(widget.querySelector(":scope > script").textContent);

// Storage may be refused, full or damaged; the page then works, and forgets. Several sites may
// share a host, so each keeps to its own keys.
function storage(name) {
  const full = (key) => `deckwright ${ROOT?.pathname ?? ""} ${key}`;
  return {
    get(key, fallback = null) {
      try {
        const value = JSON.parse(window[name].getItem(full(key))) ?? fallback;
        return fallback === null || value.constructor === fallback.constructor ? value : fallback;
      } catch {
        return fallback;
      }
    },
    set(key, value) {
      try {
        if (value === null) window[name].removeItem(full(key));
        else window[name].setItem(full(key), JSON.stringify(value));
      } catch {
        // See above.
      }
    },
  };
}
const device = storage("localStorage");
const visit = storage("sessionStorage");

// Runs `refresh` when saved state may have changed behind the page's back.
function whenStale(widget, refresh) {
  const run = () => widget.isConnected && refresh();
  addEventListener("storage", run);
  addEventListener("pageshow", (event) => event.persisted && run());
}

// A disabled button would drop the keyboard's focus.
const allow = (button, allowed) => button.setAttribute("aria-disabled", !allowed);
