// Building and playtesting: their options, their progress and what comes of them.

import { button, checkbox, icon, labelled, openDialog, select } from "./controls.js";
import { h } from "./dom.js";
import { problemList } from "./problems.js";
import { ask, look, refusalText, render, store } from "./store.js";
import { knows, languageName, say, word } from "./words.js";

/** `options()` shows what may be chosen, `request()` reads it, and `results` shows the outcome. */
function openJob({ name, title, options, request, results, onpick }) {
  let job = null;
  const isRunning = () => Boolean(job) && !job.result && !job.refusal;
  async function start() {
    job = {};
    render();
    await look();
    for (job = await ask(name, request()); isRunning(); job = await ask("job")) render();
    render();
  }
  function outcome(close) {
    if (!job) return null;
    if (isRunning()) {
      const { stage = "", done = 0, total = 0 } = job.progress ?? {};
      const doing = knows(`stage.${stage}`)
        ? say(`stage.${stage}`)
        : stage || say("stage.Starting");
      return h(
        "label",
        { class: "progress" },
        h("span", {}, doing, total > 1 && ` ${done} / ${total}`),
        h("progress", total ? { max: total, value: String(done) } : {}),
      );
    }
    const failure = job.refusal ? refusalText(job) : job.result.failure;
    const errors = (job.problems ?? []).filter((one) => one.severity === "error");
    if (failure) return h("p", { class: "refusal" }, failure);
    if (job.result.stopped) return h("p", { class: "quiet" }, say("job.stopped"));
    if (!errors.length) return results(job.result);
    return [
      h("p", { class: "refusal" }, say("job.errors")),
      problemList(errors, (one) => {
        close();
        onpick(one);
      }),
    ];
  }
  const dialog = openDialog({ class: "sheet wide job", "aria-label": title }, (close) => [
    h("h2", {}, title),
    h("fieldset", { class: "options", disabled: isRunning() }, options()),
    h(
      "div",
      {
        class: "body",
        "aria-live": isRunning() ? "off" : "polite",
        tabindex: 0,
        role: "group",
        "aria-label": say("job.results"),
      },
      outcome(close),
    ),
    h(
      "footer",
      {},
      button(say("close"), close),
      button(
        say(isRunning() ? "job.stop" : `${name}.start`),
        isRunning() ? () => ask("job", { stop: true }) : start,
        { class: "primary", autofocus: true },
      ),
    ),
  ]);
  dialog.addEventListener("close", () => isRunning() && ask("job", { stop: true }));
}

const printing = {
  paper: /-(US|CA)$/.test(navigator.language) ? "letter" : "a4",
  backs: "none",
  save_ink: false,
  with_used: false,
};

function builtFiles({ files, folder }) {
  const link = (file, label) =>
    h(
      "a",
      { href: `built/${file.split("/").map(encodeURIComponent).join("/")}`, target: "_blank" },
      label,
    );
  const pdfs = files.filter((file) => /^(cards|sheets)\/.*\.pdf$/.test(file));
  const ofLanguage = ([code, some]) =>
    h(
      "section",
      {},
      h("h3", {}, languageName(code)),
      h(
        "ul",
        { class: "files" },
        some.map((file) =>
          h(
            "li",
            {},
            link(file, file.split("/").at(-1)),
            h("small", {}, say(`build.${file.split("/")[0]}`)),
          ),
        ),
      ),
    );
  return [
    h("p", { class: "fine" }, icon("check"), say("build.done", { folder })),
    h(
      "div",
      { class: "sides" },
      [...Map.groupBy(pdfs, (file) => file.split("/")[1])].map(ofLanguage),
    ),
    files.includes("site/index.html") && h("p", {}, link("site/index.html", say("build.site"))),
  ];
}

export function openBuild(onpick) {
  const choice = (key, values) =>
    labelled(
      say(`build.${key}`),
      select(
        printing[key],
        values.map((one) => [one, say(`build.${key}.${one}`)]),
        (value) => (printing[key] = value),
      ),
    );
  openJob({
    name: "build",
    title: say("build.title"),
    options: () => [
      choice("paper", ["a4", "letter"]),
      choice("backs", ["none", "long-edge", "short-edge", "fold"]),
      checkbox(say("build.save-ink"), printing.save_ink, (isOn) => (printing.save_ink = isOn)),
      checkbox(say("build.with-used"), printing.with_used, (isOn) => (printing.with_used = isOn)),
    ],
    request: () => printing,
    results: builtFiles,
    onpick,
  });
}

const chart = ({ title, svg }) =>
  h("img", { class: "chart", alt: title, src: `data:image/svg+xml;base64,${svg}` });

export function openPlaytest(onpick) {
  const missions = store.state.documents.filter((one) => one.plays);
  let mission = (missions.find((one) => one.key === store.document) ?? missions[0]).key;
  let games = "50";
  let offer = { choices: {} };
  const chosen = {};
  async function prepare() {
    offer = { choices: {}, ...(await ask("choices", { document: mission })) };
    for (const key of Object.keys(chosen)) delete chosen[key];
    render();
  }
  const choice = ([key, values]) =>
    labelled(
      word(key),
      select(
        chosen[key] ?? "",
        [["", say(key === "players" ? "playtest.all" : "playtest.usual")], ...values],
        (value) => (chosen[key] = value),
      ),
    );
  prepare();
  openJob({
    name: "playtest",
    title: say("playtest.title"),
    options: () => [
      labelled(
        say("playtest.mission"),
        select(
          mission,
          missions.map((one) => [one.key, one.title]),
          (key) => {
            mission = key;
            prepare();
          },
        ),
      ),
      Object.entries(offer.choices).map(choice),
      labelled(
        say("playtest.games"),
        select(
          games,
          ["4", "20", "50", "200", "1000"].map((one) => [one, one]),
          (value) => (games = value),
        ),
      ),
    ],
    request: () => ({ document: mission, games: Number(games), chosen }),
    results: ({ charts, report }) => [
      h("div", { class: "charts" }, charts.map(chart)),
      h(
        "details",
        { open: !charts.length },
        h("summary", {}, say("playtest.report")),
        h("pre", { lang: "en" }, report),
      ),
    ],
    onpick,
  });
}
