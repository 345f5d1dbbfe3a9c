// Beside a Boarding map: what is left in the box, the change that would fit, and arrival rounds.

import { button, icon, select } from "../controls.js";
import { h, s } from "../dom.js";
import { ask, followed, refusalText, render, store } from "../store.js";
import { number, say, word } from "../words.js";

const MOVES = [4, 5, 6, 7, 8, 10, 12];
let move = 6;
let fit = null;

function dropOutdatedFit(subject) {
  if (fit && (fit.edition !== store.state.edition || fit.key !== subject.key)) fit = null;
}

export function proposedChanges(subject) {
  dropOutdatedFit(subject);
  return fit?.changes ?? [];
}

/** A piece in outline: its length, its hatchways, and whether it brings half pillars. */
function glyph({ hatchways, pillared, code }) {
  if (!hatchways) {
    const size = code === "wall-end" ? { width: 4, height: 12 } : { width: 6, height: 12 };
    return s(
      "svg",
      { viewBox: "0 0 36 14", "aria-hidden": true },
      s("rect", { x: 15, y: 1, ...size, rx: 1 }),
    );
  }
  const zone = Math.min(15, 30 / hatchways.length);
  const start = 18 - (zone * hatchways.length) / 2;
  return s(
    "svg",
    { viewBox: "0 0 36 14", "aria-hidden": true },
    s("rect", { x: start, y: 5, width: zone * hatchways.length, height: 4 }),
    hatchways.map(
      (has, index) =>
        has &&
        s("rect", {
          class: "door",
          x: start + zone * (index + 0.25),
          y: 3.5,
          width: zone / 2,
          height: 7,
        }),
    ),
    pillared && [start - 2, 34 - start].map((x) => s("rect", { x, y: 2, width: 4, height: 10 })),
  );
}

async function proposeFit(subject) {
  const proposal = (fit = { edition: store.state.edition, key: subject.key });
  render();
  Object.assign(proposal, await ask("answer", { stroke: { tool: "fit" } }));
  render();
}

function fitProposal(board) {
  const dismiss = () => {
    fit = null;
    render();
  };
  if (fit.refusal || fit.fits === false) {
    return h(
      "div",
      { class: "proposal" },
      h("p", {}, fit.refusal ? refusalText(fit) : say("fit.none")),
      button(say("close"), dismiss),
    );
  }
  if (!fit.changes) return h("p", { class: "quiet" }, say("fit.looking"));
  const own = fit.changes.filter((one) => !one.is_twin);
  const item = ({ at, was, becomes, opens_a_room: opens }) =>
    h(
      "li",
      {},
      h("code", {}, at.join(", ")),
      " ",
      say(`fit.${was}`),
      " → ",
      say(`fit.${becomes}`),
      opens && ` (${say("fit.opens")})`,
    );
  const apply = () => board.send({ tool: "fit", at: fit.changes.map((one) => one.at) });
  return h(
    "div",
    { class: "proposal" },
    h(
      "p",
      {},
      say(own.length < fit.changes.length ? "fit.each-half" : "fit.changes", { count: own.length }),
    ),
    h("ul", { tabindex: 0 }, own.map(item)),
    button(say("fit.apply"), apply, { class: "primary" }),
    " ",
    button(say("cancel"), dismiss),
  );
}

export function boxPanel(subject, board) {
  const { box } = subject.canvas;
  dropOutdatedFit(subject);
  const isShort = box.some((part) => part.left < 0);
  const part = (one) =>
    h(
      "li",
      { class: [one.left < 0 && "short", one.left === 0 && "spent"], title: say("box.part", one) },
      glyph(one),
      h("span", {}, one.hatchways ? one.code : say(`box.${one.code}`)),
      h("strong", {}, String(one.left).replace("-", "−")),
    );
  const canFit = isShort && subject.canvas.is_drawn && !subject.drawn.lock && !fit;
  return h(
    "section",
    { class: "panel box", "aria-labelledby": "box-title" },
    h(
      "h2",
      { id: "box-title" },
      say("box"),
      canFit && button(say("fit"), () => proposeFit(subject), { class: "primary" }),
      !isShort && box.length > 0 && h("span", { class: "fine" }, icon("check"), say("box.fits")),
    ),
    box.length ? h("ul", {}, box.map(part)) : h("p", { class: "quiet" }, say("box.unknown")),
    h("div", { role: "status" }, fit && fitProposal(board)),
  );
}

export function arrivalPanel(subject) {
  const { answer, stale } = followed("answer", { stroke: { tool: "arrivals", sizes: [move] } });
  const markers = answer?.markers ?? [];
  const cell = (route) =>
    h("td", { title: route && `${number(route.inches)}″` }, route?.round ?? "–");
  const row = (side) =>
    h(
      "tr",
      {},
      h("th", { scope: "row", class: side }, word(side)),
      markers.map((one) => cell(one[side])),
    );
  const moves = select(
    String(move),
    MOVES.map((one) => [String(one), say("arrival.move", { inches: one })]),
    (value) => {
      move = Number(value);
      render();
    },
    { "aria-label": say("arrival.move-label") },
  );
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, say("tool.marker")),
    markers.map((one) => h("th", { scope: "col" }, one.name)),
  );
  const why = !subject.canvas.has_mission
    ? "arrival.no-mission"
    : answer?.refusal
      ? "arrival.blocked"
      : answer
        ? "arrival.no-markers"
        : "arrival.working";
  return h(
    "section",
    { class: ["panel arrivals", stale && "stale"], "aria-labelledby": "arrival-title" },
    h("h2", { id: "arrival-title" }, say("arrival"), moves),
    markers.length
      ? h("table", {}, h("thead", {}, head), h("tbody", {}, row("attacker"), row("defender")))
      : h("p", { class: "quiet" }, say(why)),
  );
}
