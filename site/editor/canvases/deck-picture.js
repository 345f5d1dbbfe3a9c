// Draws a Boarding deck, in millimetres.

import { s } from "../dom.js";
import { endsOf, same, sortOf } from "./board.js";

const SIDES = { attacker: ["#b3261e", "#f6c4bd"], defender: ["#1b5aa6", "#c3d9f5"] };
const LOOKS = [
  ["#17695f", "#8fd0c4"],
  ["#6a3d9a", "#c6aee3"],
  ["#7a4e08", "#e6c37c"],
  ["#9c2a67", "#eaaacb"],
  ["#44661a", "#b3d386"],
  ["#3d566e", "#aebfd0"],
];

/** A region's ink and tint. They follow its name, so that they stay as others come and go. */
export const lookOf = ({ name, side }) =>
  SIDES[side] ??
  LOOKS[[...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % LOOKS.length];

function interpolated(value, from, to) {
  const index = Math.max(
    0,
    Math.min(
      from.findLastIndex((one) => one <= value),
      from.length - 2,
    ),
  );
  return (
    to[index] +
    ((value - from[index]) / (from[index + 1] - from[index])) * (to[index + 1] - to[index])
  );
}

export class DeckPicture {
  constructor(deck) {
    this.deck = deck;
    this.unit = deck.sizes.zone;
    this.last = deck.lines.map((lines) => lines.length - 1);
    const counts = deck.lines.map((lines) => lines.map((_, index) => index));
    this.toView = (point) =>
      point.map((value, axis) => interpolated(value, counts[axis], deck.lines[axis]));
    this.toGrid = (point) =>
      point.map((value, axis) => interpolated(value, deck.lines[axis], counts[axis]));
    const [, , width, height] = deck.boards.at(-1);
    this.viewBox = [-34, -30, width + 46, height + 42];
  }

  /** Where the other half has a point. */
  image = (point) =>
    point.map((value, axis) => (this.deck.symmetry?.flips[axis] ? this.last[axis] - value : value));
  withImages = (points) => (this.deck.symmetry ? [...points, ...points.map(this.image)] : points);

  #box(at, width, height, attributes) {
    const [x, y] = this.toView(at);
    return s("rect", { x: x - width / 2, y: y - height / 2, width, height, ...attributes });
  }

  /** A box along an edge. */
  along = (at, length, thickness, attributes) =>
    at[0] % 1
      ? this.#box(at, length, thickness, attributes)
      : this.#box(at, thickness, length, attributes);

  label(at, text, attributes, [dx, dy] = [0, 0]) {
    const [x, y] = this.toView(at);
    return s("text", { x: x + dx, y: y + dy, ...attributes }, text);
  }

  floor() {
    const { boards, zones, lines } = this.deck;
    return [
      boards.map(([left, top, right, bottom]) =>
        s("rect", {
          class: "rim",
          x: left,
          y: top,
          width: right - left,
          height: bottom - top,
          rx: 6,
        }),
      ),
      zones.map((at) => this.#box(at, this.unit, this.unit, { class: "zone" })),
      lines[0].map((x, index) => s("text", { class: "axis", x, y: -14 }, index)),
      lines[1].map((y, index) => s("text", { class: "axis", x: -17, y }, index)),
    ];
  }

  regions(chosen) {
    const drawn = new Map(); // how many letters each zone has so far
    return this.deck.regions.map((region) => {
      const [ink, tint] = lookOf(region);
      const cell = (at) => {
        const letters = drawn.get(String(at)) ?? 0;
        drawn.set(String(at), letters + 1);
        const side = this.unit - 8 - 10 * letters;
        const stroke = region.name === chosen ? ink : tint;
        return [
          this.#box(at, side, side, { class: "region", fill: tint, stroke, rx: 5 }),
          this.label(at, region.name.slice(0, 2).toUpperCase(), { class: "letter", fill: ink }, [
            -24 + 24 * letters,
            -22,
          ]),
        ];
      };
      return region.zones.map(cell);
    });
  }

  wall({ at, is, short }) {
    const { opening, wall } = this.deck.sizes;
    const thickness = Math.max(wall, 12);
    const solid = this.along(at, this.unit, thickness, { class: ["wall", short && "short"] });
    if (is === "wall") return solid;
    const door = Math.min(opening, 0.56 * this.unit);
    if (is === "closed")
      return [solid, this.along(at, door, thickness + 8, { class: "door", rx: 3 })];
    return [
      solid,
      this.along(at, door, thickness + 2, { class: "gap" }),
      this.along(at, door, thickness + 8, { class: "way", rx: 3 }),
    ];
  }

  terrain() {
    const { walls, pillars, wall_ends: ends, bare, pins, sizes } = this.deck;
    const side = Math.min(sizes.pillar, 0.3 * this.unit);
    const wallEnd = (at) => {
      const isAcross = walls.some(
        (wall) => wall.at[0] % 1 && endsOf(wall.at).some((end) => same(end, at)),
      );
      return this.#box(at, isAcross ? 12 : side + 6, isAcross ? side + 6 : 12, {
        class: "wall-end",
        rx: 4,
      });
    };
    const pin = (at) =>
      s("circle", { class: "pin", cx: this.toView(at)[0], cy: this.toView(at)[1], r: 9 });
    const name = ({ at, name }) =>
      this.label(at, name, { class: "edge-name" }, [0, at[0] % 1 ? -24 : 0]);
    return [
      walls.map((wall) => this.wall(wall)),
      pillars.map((at) =>
        this.#box(at, side, side, {
          class: ["pillar", bare.some((one) => same(one, at)) && "short"],
          rx: 3,
        }),
      ),
      ends.map(wallEnd),
      pins.map(pin),
      walls.filter((wall) => wall.name).map(name),
    ];
  }

  marker({ at, name }) {
    const [cx, cy] = this.toView(at);
    const r = Math.max(this.deck.sizes.marker / 2, 24);
    return s(
      "g",
      { class: "marker" },
      s("circle", { cx, cy, r }),
      s("text", { x: cx, y: cy }, name.slice(0, 3)),
    );
  }

  cross(at) {
    const [x, y] = this.toView(at);
    return s("path", { class: "cross", d: `M${x - 16} ${y - 16}l32 32m0-32l-32 32` });
  }

  /** A stroke as it will most likely turn out. */
  ghost({ tool, at, name, twin }, brushes) {
    const places = this.withImages(at).filter(
      (one) => sortOf(one) !== "edge" || this.#canBeWalled(one),
    );
    if (["wall", "closed", "open"].includes(tool))
      return places.map((one) => this.wall({ at: one, is: tool }));
    if (tool === "erase" || tool === "unpaint") return places.map((one) => this.cross(one));
    if (tool === "marker") {
      const moved = name || this.deck.markers.find((one) => same(one.at, at[0]))?.name;
      return this.withImages(at.slice(-1)).map((one, index) =>
        this.marker({ at: one, name: index ? "" : moved || "+" }),
      );
    }
    if (tool !== "paint") return null;
    const tintOf = (region) =>
      lookOf(brushes.find((one) => one.name === region) ?? { name: region })[1];
    const cell = (one, region) =>
      this.#isZone(one) &&
      this.#box(one, this.unit - 8, this.unit - 8, {
        fill: tintOf(region),
        class: "region",
        rx: 5,
      });
    return places.map((one, index) => cell(one, index < at.length ? name : twin || name));
  }

  #isZone = (at) => this.deck.zones.some((zone) => same(zone, at));
  #canBeWalled = ([x, y]) =>
    [-0.5, 0.5].some((by) => this.#isZone(x % 1 ? [x, y + by] : [x + by, y]));

  /** What `fit` would change. */
  changes(changes) {
    const shape = ({ at, becomes }) => {
      const [cx, cy] = this.toView(at);
      const halo = s("circle", { class: "change", cx, cy, r: 0.42 * this.unit });
      if (becomes === "nothing") return [halo, this.cross(at)];
      return [halo, sortOf(at) === "edge" && this.wall({ at, is: becomes })];
    };
    return changes.map(shape);
  }

  ruler(ends, sizes, reading) {
    const centres = ends.map(this.toView);
    const line = (points, attributes) => s("polyline", { points: points.join(" "), ...attributes });
    return [
      line(centres, { class: ["sight", reading?.sight] }),
      reading?.path && line(reading.path, { class: "path" }),
      centres.map(([cx, cy], index) =>
        s(
          "g",
          { class: "base" },
          s("circle", { cx, cy, r: sizes[index] / 2 }),
          s("text", { x: cx, y: cy }, "AB"[index]),
        ),
      ),
    ];
  }
}
