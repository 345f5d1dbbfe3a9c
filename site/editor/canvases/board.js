// A grid to draw on with the pointer or the keyboard. It finds which points a gesture passes over;
// what comes of them is the server's business.
//
// A point is [x, y] in squares: a vertex has two whole numbers, the middle of an edge one, and the
// centre of a square none. A tool works `on` "edge", "vertex", "square", "any" of those, or on a
// "point" anywhere; one that `drags` passes over many, and one that `carries` has a start and an end.

import { icon, iconButton } from "../controls.js";
import { h, s } from "../dom.js";
import { act, render, store } from "../store.js";
import { say } from "../words.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS = [1, 1.5, 2, 3];
const REACH = 0.35; // how near a vertex a drag must come to turn there

export const same = (a, b) => Boolean(a && b) && a[0] === b[0] && a[1] === b[1];
export const sortOf = ([x, y]) =>
  ["square", "edge", "vertex"][Number(x % 1 === 0) + Number(y % 1 === 0)];
export const endsOf = ([x, y]) =>
  x % 1
    ? [
        [x - 0.5, y],
        [x + 0.5, y],
      ]
    : [
        [x, y - 0.5],
        [x, y + 0.5],
      ];
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function snapped(on, [x, y], last) {
  const within = (value, axis, inset) => Math.max(inset, Math.min(value, last[axis] - inset));
  const vertex = [within(Math.round(x), 0, 0), within(Math.round(y), 1, 0)];
  const square = [within(Math.floor(x) + 0.5, 0, 0.5), within(Math.floor(y) + 0.5, 1, 0.5)];
  const off = [Math.abs(x - vertex[0]), Math.abs(y - vertex[1])];
  if (on === "point") return [within(x, 0, 0), within(y, 1, 0)];
  if (on === "any") return off.map((far, axis) => (far < 0.25 ? vertex : square)[axis]);
  if (on === "edge") return off[0] < off[1] ? [vertex[0], square[1]] : [square[0], vertex[1]];
  return on === "vertex" ? vertex : square;
}

/** Goes on to a point by whole steps. Going back over the last step takes it back. */
function extend(path, target, canRetreat) {
  for (let at = path.at(-1); !same(at, target); at = path.at(-1)) {
    const axis = Number(Math.abs(target[1] - at[1]) > Math.abs(target[0] - at[0]));
    const next = at.with(axis, at[axis] + Math.sign(target[axis] - at[axis]));
    if (canRetreat && same(next, path.at(-2))) path.pop();
    else path.push(next);
  }
}

const edgesAlong = (path) =>
  path.slice(1).map(([x, y], index) => [(x + path[index][0]) / 2, (y + path[index][1]) / 2]);

export class Board {
  cursor = null;
  gesture = null;
  pending = []; // strokes that are shown, and that the server has yet to answer
  flash = null;
  zoom = 0;
  announced = "";

  /** The strokes to draw over the picture: those on their way, and the one being made. */
  get ghosts() {
    return [...this.pending, ...(this.gesture ? [this.#stroke()] : [])];
  }

  async send(stroke) {
    this.pending.push(stroke);
    const { tool, at, name = "", twin = "", sizes = [] } = stroke;
    const answer = await act("draw", { stroke: { tool, at, name, twin, sizes } });
    this.pending.shift();
    render();
    return answer;
  }

  /** Draws the eye to the place of a problem, if it has one here. */
  point(spots, file, problem) {
    const spot = spotOf(spots, file, problem);
    this.flash = spot && { at: spot, key: Math.random() };
    render();
    return Boolean(spot);
  }

  #stroke() {
    const { tool, first, path, end } = this.gesture;
    let at = tool.carries ? [first, end ?? first] : [first];
    if (path?.length > 1) at = sortOf(path[0]) === "vertex" ? edgesAlong(path) : path;
    return { ...tool.stroke, tool: tool.id, at };
  }

  #begin(tool, point, { last }) {
    const first = snapped(tool.on, point, last);
    const along = sortOf(first) === "square" ? "square" : "vertex";
    this.gesture = { tool, first, start: point, path: tool.drags && [snapped(along, point, last)] };
  }

  #move(point, { last }) {
    const { tool, path, start } = this.gesture;
    if (tool.carries) this.gesture.end = snapped(tool.on, point, last);
    if (!path || (path.length === 1 && distance(point, start) < REACH)) return;
    const along = sortOf(path[0]);
    const target = snapped(along, point, last);
    if (along === "square" || distance(target, point) < REACH)
      extend(path, target, along === "vertex");
  }

  #finish({ onstroke }) {
    const stroke = this.#stroke();
    this.gesture = null;
    onstroke(stroke);
  }

  #onKey(event, setting) {
    const { tool, eraser, last, describe } = setting;
    const arrow = ARROWS[event.key];
    const from = (this.cursor = snapped("any", this.cursor ?? [0.5, 0.5], last));
    const stepped = (point, step) =>
      point.map((value, axis) => Math.max(0, Math.min(value + step * arrow[axis], last[axis])));
    if (arrow && event.shiftKey && tool.drags) {
      const along = tool.on === "square" ? "square" : "vertex";
      const start = snapped(along, from, last);
      this.cursor = snapped(along, stepped(start, 1), last);
      this.gesture = { tool, first: start, path: [start, this.cursor] };
      if (same(start, this.cursor)) this.gesture = null;
      else this.#finish(setting);
    } else if (arrow) {
      this.cursor = stepped(from, 0.5);
      if (this.gesture) this.#move(this.cursor, setting);
    } else if (event.key === "Enter" || event.key === " ") {
      const isCarrying = Boolean(this.gesture);
      if (!isCarrying) this.#begin(tool, from, setting);
      if (isCarrying || !tool.carries?.(from)) this.#finish(setting);
    } else if (event.key === "Delete" || event.key === "Backspace") {
      this.#begin(eraser, from, setting);
      this.#finish(setting);
    } else if (event.key === "Escape") this.gesture = null;
    else return;
    event.preventDefault();
    this.announced = `${this.cursor.join(", ")} ${describe(this.cursor)}`;
    render();
  }

  /** `setting` has the `viewBox`, the `last` vertex, `toGrid`, `toView`, and the tool in hand. */
  view(setting, ...layers) {
    const { viewBox, toGrid, toView, last, tool, unit } = setting;
    function pointOf({ currentTarget, clientX, clientY }) {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
        currentTarget.getScreenCTM().inverse(),
      );
      return toGrid([x, y]);
    }
    const handlers = {
      onpointerdown: (event) => {
        if (event.button === 1) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        this.#begin(event.button === 2 ? setting.eraser : tool, pointOf(event), setting);
        render();
      },
      onpointermove: (event) => {
        const point = pointOf(event);
        const before = this.cursor;
        this.cursor = snapped(tool.on, point, last);
        if (this.gesture) this.#move(point, setting);
        if (this.gesture || !same(before, this.cursor)) render();
      },
      onpointerup: () => this.gesture && this.#finish(setting),
      onpointercancel: () => {
        this.gesture = null;
        render();
      },
      onpointerleave: () => {
        this.cursor = null;
        render();
      },
      oncontextmenu: (event) => event.preventDefault(),
      onkeydown: (event) => this.#onKey(event, setting),
      onfocus: () => {
        this.cursor ??= [0.5, 0.5];
        render();
      },
    };
    const ring = (at, attributes) =>
      s("circle", { cx: toView(at)[0], cy: toView(at)[1], r: 0.36 * unit, ...attributes });
    const faults = store.state.problems
      .map((one) => [one, spotOf(setting.spots, setting.file, one)])
      .filter(([, at]) => at);
    const zoomer = (name, step) =>
      iconButton(
        name,
        say(`canvas.zoom-${name}`),
        () => {
          this.zoom += step;
          render();
        },
        { disabled: !ZOOMS[this.zoom + step] },
      );
    const svg = s(
      "svg",
      {
        class: ["board", `tool-${tool.id}`],
        style: `--zoom:${ZOOMS[this.zoom]};--unit:${unit}px`,
        viewBox: viewBox.join(" "),
        tabindex: 0,
        role: "application",
        "aria-label": say("canvas.board"),
        "aria-describedby": "board-keys",
        ...handlers,
      },
      layers.map((layer, index) => s("g", { "data-key": index }, layer)),
      s(
        "g",
        { "data-key": "faults" },
        faults.map(([one, at]) => ring(at, { class: ["fault", one.severity] })),
      ),
      this.flash && ring(this.flash.at, { class: "flash", "data-key": this.flash.key }),
      this.cursor && cursorShape(this.cursor, tool, setting),
    );
    return h(
      "div",
      { class: "table" },
      h("div", { class: "scrolls" }, svg),
      h("div", { class: "zoom" }, zoomer("add", 1), zoomer("minus", -1)),
      h("p", { class: "unseen", id: "board-keys" }, say("canvas.keys")),
      h("p", { class: "unseen", role: "status" }, this.announced),
    );
  }
}

function spotOf(spots, file, problem) {
  const isHere = ([line, start, end]) =>
    line === problem.line && start <= problem.column && problem.column < end;
  return problem.file === file ? spots.find(isHere)?.[3] : undefined;
}

function cursorShape(at, tool, { toView, unit }) {
  const attributes = { class: "cursor", "data-key": "cursor" };
  if (tool.carries || sortOf(at) === "vertex") {
    return s("circle", { ...attributes, cx: toView(at)[0], cy: toView(at)[1], r: 0.2 * unit });
  }
  const [from, to] = (
    sortOf(at) === "edge" ? endsOf(at) : [at.map((v) => v - 0.5), at.map((v) => v + 0.5)]
  ).map(toView);
  const grow = sortOf(at) === "edge" ? 0.1 * unit : 0;
  const box = {
    x: from[0] - grow,
    y: from[1] - grow,
    width: to[0] - from[0] + 2 * grow,
    height: to[1] - from[1] + 2 * grow,
  };
  return s("rect", { ...attributes, ...box, rx: 0.08 * unit });
}

/** The tools, each with a digit that picks it from anywhere in the pane. */
export function toolbox(tools, inHand, pick, isLocked) {
  const one = (tool, index) =>
    h(
      "button",
      {
        type: "button",
        "aria-pressed": tool.id === inHand,
        disabled: isLocked && !tool.onlyLooks,
        "aria-keyshortcuts": index < 10 && String((index + 1) % 10),
        onclick: () => pick(tool.id),
      },
      icon(tool.id),
      h("span", {}, say(`tool.${tool.id}`)),
      index < 10 && h("kbd", { "aria-hidden": true }, (index + 1) % 10),
    );
  return h(
    "div",
    { class: "toolbox", role: "group", "aria-label": say("canvas.tools") },
    tools.map(one),
  );
}

/** By the key's place and not its character, since a French keyboard has its digits shifted. */
export const toolKeys = (tools, pick) => (event) => {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  const tool = digit && tools[(Number(digit) + 9) % 10];
  const isTyping = event.target.matches("input, textarea, select");
  if (tool && !isTyping && !event.ctrlKey && !event.metaKey && !event.altKey) pick(tool.id);
};
