// Draws a Gears tile. A square is 100 units across.

import { s } from "../dom.js";
import { endsOf } from "./board.js";

export const UNIT = 100;
const FLOORS = [
  "#e9e0c8",
  "#c6d8d6",
  "#e6c9b0",
  "#c9d6ae",
  "#dccbdc",
  "#bfcde2",
  "#efe0a4",
  "#e7bfbf",
];

export const floorOf = (letter) => FLOORS[(letter.charCodeAt(0) - 97) % FLOORS.length];
export const toView = (point) => point.map((value) => value * UNIT);

export function square([x, y], area, attributes = {}) {
  const box = { x: (x - 0.5) * UNIT, y: (y - 0.5) * UNIT, width: UNIT, height: UNIT };
  return s("rect", {
    ...box,
    class: area ? "floor" : "solid",
    fill: area && floorOf(area),
    ...attributes,
  });
}

function arrow([x, y], [dx, dy], kind) {
  const turn = (Math.atan2(dy, dx) * 180) / Math.PI;
  return s("path", {
    class: ["arrow", kind],
    d: "M-20-7h18v-11l24 18-24 18v-11h-18z",
    transform: `translate(${x * UNIT} ${y * UNIT}) rotate(${turn})`,
  });
}

export function edge({ at, is, arrow: heading }, { across, down }) {
  const [[x1, y1], [x2, y2]] = endsOf(at).map(toView);
  const outwards = [
    Number(at[0] === across) - Number(at[0] === 0),
    Number(at[1] === down) - Number(at[1] === 0),
  ];
  const way = { entrance: outwards.map((value) => -value), exit: outwards }[is];
  return [
    s("line", { x1, y1, x2, y2, class: `edge ${is}` }),
    heading && arrow(at, heading, is),
    way && arrow(at, way, is),
  ];
}

export function token(at, name, shift = 0) {
  const shapes = {
    hole: [s("circle", { r: 24 }), s("circle", { r: 11 })],
    space: [s("path", { d: "M0-22L22 0 0 22-22 0z" })],
    equipment: [
      s("rect", { x: -20, y: -15, width: 40, height: 30, rx: 3 }),
      s("path", { d: "M-9 0h18M0-9v18" }),
    ],
  };
  const [x, y] = toView(at);
  return s(
    "g",
    {
      class: ["token", name],
      transform: `translate(${x + shift} ${y + 4}) scale(${shift ? 0.8 : 1})`,
    },
    shapes[name],
  );
}

/** Where two areas meet with nothing between them. */
function borders({ squares }) {
  const areas = new Map(squares.map((one) => [String(one.at), one.area]));
  return squares.flatMap(({ at: [x, y], area }) =>
    [
      [1, 0],
      [0, 1],
    ].map(([dx, dy]) => {
      const other = areas.get(String([x + dx, y + dy]));
      return other && other !== area && edge({ at: [x + dx / 2, y + dy / 2], is: "border" }, {});
    }),
  );
}

export function tileLayers(plan, { letters = true } = {}) {
  const letter = ({ at, area }) =>
    s(
      "text",
      { class: "letter", x: toView(at)[0] - 30, y: toView(at)[1] - 29 },
      area.toUpperCase(),
    );
  const tokens = ({ at, tokens: names }) =>
    names.map((name, index) => token(at, name, names.length > 1 ? 42 * index - 21 : 0));
  const walls = (one) => Number(one.is !== "wall");
  return [
    [
      s("rect", { class: "solid", width: plan.across * UNIT, height: plan.down * UNIT }),
      plan.squares.map((one) => square(one.at, one.area)),
    ],
    [
      borders(plan),
      letters && plan.squares.map(letter),
      plan.edges.toSorted((a, b) => walls(a) - walls(b)).map((one) => edge(one, plan)),
      plan.squares.map(tokens),
    ],
  ];
}

export const viewBoxOf = ({ across, down }) => [-30, -30, across * UNIT + 60, down * UNIT + 60];
