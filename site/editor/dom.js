// Views build fresh elements, and `patch` carries the differences over to the page, so that focus,
// scrolling and half-typed text survive. Text is only ever set as text.

const SVG = "http://www.w3.org/2000/svg";
const HANDLERS = Symbol("handlers");

function filled(element, attributes, children) {
  element[HANDLERS] = {};
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element[name] = element[HANDLERS][name] = value;
    else if (name === "value" && /^(INPUT|TEXTAREA|SELECT)$/.test(element.tagName)) {
      element.value = element.wanted = value;
    } else if (name === "class")
      element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    else if (name.startsWith("aria-") && typeof value === "boolean")
      element.setAttribute(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || name === "alt") element.setAttribute(name, value);
  }
  return element;
}

export const h = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);
export const s = (tag, attributes, ...children) =>
  filled(document.createElementNS(SVG, tag), attributes, children);

/** Text in which `this` is code, as the compiler writes its messages. */
export const withCode = (text) =>
  text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));

const keyOf = (node) => `${node.nodeName} ${node.getAttribute?.("data-key") ?? node.id ?? ""}`;

export function patch(parent, children) {
  const spare = Map.groupBy([...parent.childNodes], keyOf);
  const pairs = children.map((child) => [spare.get(keyOf(child))?.shift(), child]);
  for (const unused of [...spare.values()].flat()) unused.remove();
  pairs.forEach(([old, fresh], index) => {
    const there = parent.childNodes[index];
    if ((old ?? fresh) !== there) parent.insertBefore(old ?? fresh, there ?? null);
    if (old) update(old, fresh);
  });
}

function update(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of Object.keys(old[HANDLERS] ?? {})) old[name] = null;
  Object.assign(old, (old[HANDLERS] = fresh[HANDLERS]));
  patch(old, [...fresh.childNodes]);
  if (old.unsaved) return;
  if (old.type === "checkbox" || old.type === "radio") old.checked = fresh.checked;
  else if ("wanted" in fresh && old.value !== String(fresh.wanted)) {
    const onlySpaces = old.value.trim() === String(fresh.wanted).trim();
    if (!(onlySpaces && old === document.activeElement)) old.value = fresh.wanted;
  }
}
