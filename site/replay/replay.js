// Steps through a game. It knows no game: a frame shows, hides and moves groups of the map.

const MOVE_TIME = 450;
const FRAME_TIME = 900;
const LINE_TIME = 450;
const CLOSE_VIEW = 380; // the least that it takes in, in the map's units
const MARGIN = 60;
const SWIPE = 40;

const element = (id) => document.getElementById(id);
const frames = JSON.parse(element("frames").textContent);
const map = element("map").querySelector("svg");
const whole = map.getAttribute("viewBox").split(" ").map(Number);
const groups = new Map([...map.querySelectorAll("[data-id]")].map((one) => [one.dataset.id, one]));
const switched = new Set(frames.flatMap((frame) => frame.show));
const turnStarts = [...frames.keys()].filter((n) => frames[n].turn !== frames[n - 1]?.turn);
const isStill = matchMedia("(prefers-reduced-motion: reduce)");

let current = -1;
let timer = null;
let isClose = false;

/** A frame holds only what it changes, so the game is added up from its start. */
function gameAt(index) {
  const game = { shown: new Set(), places: {}, readings: {}, focus: [] };
  for (const frame of frames.slice(0, index + 1)) {
    for (const id of frame.show) game.shown.add(id);
    for (const id of frame.hide) game.shown.delete(id);
    for (const [id, route] of Object.entries(frame.routes)) game.places[id] = route.at(-1);
    Object.assign(game.readings, frame.readings);
    game.focus = frame.focus;
  }
  return game;
}

const translated = ([x, y]) => `translate(${x}px, ${y}px)`;

function walk(group, route) {
  const gone = [0];
  for (const [n, [x, y]] of route.slice(1).entries()) {
    gone.push(gone[n] + Math.hypot(x - route[n][0], y - route[n][1]));
  }
  if (!gone.at(-1)) return;
  const stops = route.map((at, n) => ({ transform: translated(at), offset: gone[n] / gone.at(-1) }));
  group.animate(stops, { duration: MOVE_TIME, easing: "ease-in-out" });
}

/** The start and length, along one axis, of a view of these values that stays on the map. */
function around(values, start, length) {
  const low = Math.min(...values);
  const high = Math.max(...values);
  const size = Math.min(length, Math.max(CLOSE_VIEW, high - low + 2 * MARGIN));
  return [Math.max(start, Math.min((low + high - size) / 2, start + length - size)), size];
}

function look(focus) {
  let view = whole;
  if (isClose && focus.length) {
    const [x, width] = around(focus.map((at) => at[0]), whole[0], whole[2]);
    const [y, height] = around(focus.map((at) => at[1]), whole[1], whole[3]);
    view = [x, y, width, height];
  }
  map.setAttribute("viewBox", view.join(" "));
}

function show(wanted) {
  const index = Math.max(0, Math.min(wanted, frames.length - 1));
  const frame = frames[index];
  const game = gameAt(index);
  for (const animation of document.getAnimations()) animation.cancel();
  for (const id of switched) {
    groups.get(id)?.setAttribute("display", game.shown.has(id) ? "inline" : "none");
  }
  for (const [id, at] of Object.entries(game.places)) {
    groups.get(id).style.transform = translated(at);
  }
  if (index === current + 1 && !isStill.matches) {
    for (const [id, route] of Object.entries(frame.routes)) walk(groups.get(id), route);
  }
  for (const reading of document.querySelectorAll("[data-reading]")) {
    reading.textContent = game.readings[reading.dataset.reading];
  }
  look(game.focus);
  element("turn").textContent = frame.turn;
  element("phase").textContent = frame.phase;
  element("lines").innerHTML = frame.lines.map((line) => `<p>${line}</p>`).join("");
  element("story").scrollTop = 0;
  element("step").value = index + 1;
  element("step").setAttribute("aria-valuetext", `${index + 1}, ${frame.turn} ${frame.phase}`);
  current = index;
}

/** The address then names the step, so that it can be sent to someone. */
function remember() {
  history.replaceState(null, "", `#${current + 1}`);
}

function setPlaying(isPlaying) {
  const [shown, hidden] = (isPlaying ? ["pause", "play"] : ["play", "pause"]).map(element);
  const hadFocus = document.activeElement === hidden;
  shown.hidden = false;
  hidden.hidden = true;
  if (hadFocus) shown.focus();
  clearTimeout(timer);
  timer = null;
}

function playOn() {
  show((current + 1) % frames.length);
  remember();
  const isOver = current === frames.length - 1;
  setPlaying(!isOver);
  if (!isOver) timer = setTimeout(playOn, FRAME_TIME + LINE_TIME * frames[current].lines.length);
}

function go(index) {
  setPlaying(false);
  show(index);
  remember();
}

const actions = {
  back: () => go(current - 1),
  next: () => go(current + 1),
  "last-turn": () => go(turnStarts.findLast((start) => start < current) ?? 0),
  "next-turn": () => go(turnStarts.find((start) => start > current) ?? current),
  play: playOn,
  pause: () => setPlaying(false),
  zoom() {
    isClose = !isClose;
    element("zoom").setAttribute("aria-pressed", isClose);
    look(frames[current].focus);
  },
};
const keys = {
  ArrowLeft: actions.back,
  ArrowRight: actions.next,
  PageUp: actions["last-turn"],
  PageDown: actions["next-turn"],
  Home: () => go(0),
  End: () => go(frames.length - 1),
  " ": () => (timer ? actions.pause() : actions.play()),
  z: actions.zoom,
  Z: actions.zoom,
};

for (const [id, action] of Object.entries(actions)) element(id).addEventListener("click", action);

addEventListener("keydown", (event) => {
  const pressesAButton = event.key === " " && event.target.closest("button");
  if (!keys[event.key] || pressesAButton || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});

// Browsers limit how often an address may change, so it waits for the end of a drag.
element("step").addEventListener("input", (event) => {
  setPlaying(false);
  show(event.target.valueAsNumber - 1);
});
element("step").addEventListener("change", remember);

let touchedAt = null;
map.addEventListener("pointerdown", (event) => {
  touchedAt = event.isPrimary ? event.clientX : null;
});
map.addEventListener("pointerup", (event) => {
  const across = event.clientX - (touchedAt ?? event.clientX);
  touchedAt = null;
  if (Math.abs(across) > SWIPE) go(current - Math.sign(across));
});

const showAddressed = () => show((parseInt(location.hash.slice(1), 10) || 1) - 1);
addEventListener("hashchange", showAddressed);
element("zoom").setAttribute("aria-pressed", isClose);
setPlaying(false);
showAddressed();
