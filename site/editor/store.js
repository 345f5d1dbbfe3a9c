// What the server last said, what this page is looking at, and the requests between the two.

import { knows, language, say } from "./words.js";

export const store = {
  state: null,
  document: "",
  tab: "",
  opened: [], // fields to show although they are empty
  versions: {}, // of each file, as last shown
  waiting: 0,
  offline: false,
  notice: null,
  onclash: null,
};

const NOTICE_SHOWN = 7000;
const FOLLOWERS_KEPT = 8;

const painters = new Set();
let isScheduled = false;

export const onRender = (paint) => {
  painters.add(paint);
  return () => painters.delete(paint);
};

export function render() {
  if (isScheduled) return;
  isScheduled = true;
  queueMicrotask(() => {
    isScheduled = false;
    for (const paint of painters) paint();
  });
}

/** Runs once the page shows what has been asked of it so far. */
export const afterRender = (work) => {
  render();
  queueMicrotask(work);
};

export function notify(text) {
  const notice = (store.notice = { text });
  setTimeout(() => {
    if (store.notice === notice) store.notice = null;
    render();
  }, NOTICE_SHOWN);
  render();
}

export const refusalText = ({ refusal, files = [] }) =>
  knows(`refusal.${refusal}`) ? say(`refusal.${refusal}`, { files: files.join(", ") }) : refusal;

/** A question, which changes nothing and waits for no other. */
export async function ask(name, body = {}) {
  const { document, tab, opened, state } = store;
  const looking = { document, tab, opened, language, file: state?.subject?.file ?? "" };
  try {
    const response = await fetch(`api/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ looking, ...body }),
    });
    if (response.status === 413) return { refusal: "too-large" };
    if (response.status === 400) return { refusal: "bad-request" };
    const answer = await response.json();
    if (store.offline) {
      store.offline = false;
      render();
    }
    return answer;
  } catch {
    store.offline = true;
    render();
    return { refusal: "offline" };
  }
}

let queue = Promise.resolve();

function inTurn(work) {
  store.waiting += 1;
  render();
  const done = queue.then(work).finally(() => {
    store.waiting -= 1;
    render();
  });
  queue = done.catch(() => {});
  return done;
}

function adopt(state) {
  const key = state.subject?.key ?? "";
  if (key !== store.document) store.opened = [];
  Object.assign(store, { state, document: key });
  for (const shown of [state.subject, state.subject?.drawn]) {
    if (shown) store.versions[shown.file] = shown.version;
  }
  history.replaceState(null, "", `#${new URLSearchParams({ document: key, tab: store.tab })}`);
}

/** Changes are made one at a time. `body` may be a function, to be read when its turn comes. */
export const act = (name, body = {}, { quietly = false } = {}) =>
  inTurn(async () => {
    const answer = await ask(name, typeof body === "function" ? body() : body);
    if (answer.state) adopt(answer.state);
    if (answer.clash) store.onclash(answer.clash);
    else if (answer.refusal && !quietly) notify(refusalText(answer));
    return answer;
  });

export const look = (changes = {}) =>
  act("state", () => {
    if (changes.document && changes.document !== store.document) store.opened = [];
    Object.assign(store, changes);
    return {};
  });

/** `base` is the version that the author saw, if another program has saved since. */
export const edit = (change, { on = store.state.subject, base, run = "" } = {}) =>
  act("edit", () => ({ document: on.key, version: base ?? store.versions[on.file], change, run }));

export async function watch() {
  let edition = store.state?.edition ?? 0;
  for (;;) {
    const answer = await ask("wait", { after: edition });
    if (answer.refusal) await new Promise((resume) => setTimeout(resume, 2000));
    edition = answer.edition ?? edition;
    await queue;
    if (edition > (store.state?.edition ?? 0)) {
      for (const field of document.querySelectorAll("input, textarea")) {
        if (field.unsaved) field.base ??= store.versions[field.unsaved.file];
      }
      await look();
    }
  }
}

const followers = new Map();

/** A slow answer about what is shown. The last one stands in, as `stale`, until the next is here. */
export function followed(name, body = {}, delay = 120) {
  const about = JSON.stringify([name, body.stroke?.tool, store.document]);
  const key = JSON.stringify([body, store.state.edition, language]);
  if (!followers.has(about)) followers.set(about, {});
  for (const old of [...followers.keys()].slice(0, -FOLLOWERS_KEPT))
    if (old !== about) followers.delete(old);
  const follower = followers.get(about);
  if (follower.wanted !== key && !follower.isBusy && !store.waiting) {
    follower.wanted = key;
    clearTimeout(follower.timer);
    const document = store.document;
    follower.timer = setTimeout(async () => {
      if (store.waiting || store.document !== document) {
        follower.wanted = null;
        return;
      }
      follower.isBusy = true;
      Object.assign(follower, { answer: await ask(name, body), key, isBusy: false });
      render();
    }, delay);
  }
  return { answer: follower.answer, stale: follower.key !== key };
}
