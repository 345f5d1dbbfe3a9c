// Steps to tick off. The next one is lit on the page's map, and on a copy that stays in view.

widgets.checklist = (checklist) => {
  const steps = all("li", checklist).map((row) => ({
    row,
    box: row.querySelector("input"),
    lights: JSON.parse(row.dataset.lights),
    text: row.textContent,
  }));
  stepNames(steps.map((step) => step.lights)).forEach((name, index) => (steps[index].name = name));
  const figures = all("[data-figure]", checklist.closest(".prose") ?? document);
  const map = figures
    .find((one) => one.dataset.figure === checklist.dataset.of)
    ?.querySelector("svg");
  const copy = map && checklist.querySelector(".checklist-map").appendChild(copyOf(map));

  // A tick is { name, language, text }. It lapses if a new build drops or rewords its step.
  const isFor = (step, { name, language, text }) =>
    name === step.name && (language !== html.lang || text === step.text);
  const stands = (tick) => steps.some((step) => isFor(step, tick));

  function show(ticks) {
    for (const step of steps) step.box.checked = ticks.some((tick) => isFor(step, tick));
    const done = steps.filter((step) => step.box.checked);
    const next = steps.find((step) => !step.box.checked);
    for (const step of steps) {
      if (step === next) step.row.setAttribute("aria-current", "step");
      else step.row.removeAttribute("aria-current");
    }
    checklist.querySelector("progress").value = done.length;
    checklist.querySelector("output").value = `${done.length} / ${steps.length}`;
    if (!map) return;

    const placed = new Set([...done, next].flatMap((step) => step?.lights ?? []));
    const planned = new Set(steps.flatMap((step) => step.lights));
    for (const group of all("[data-id]", copy)) {
      const id = group.dataset.id;
      group.classList.toggle("to-come", placed.size > 0 && planned.has(id) && !placed.has(id));
    }
    spotlight(map, done.length ? (next?.lights ?? []) : []);
    closeIn(copy, map.viewBox.baseVal, spotlight(copy, next?.lights ?? []));
  }

  const change = savedGame(checklist, {
    read: (saved) => (saved.plan ? ticksOfRelease1(saved) : listOf(saved).filter(Boolean)),
    isBlank: (ticks) => !ticks.length,
    warning: (ticks, words) => !ticks.every(stands) && words.changed,
    accept: (ticks) => ticks.filter(stands),
    show,
  });
  // The way to undo it is at the head of the list, as the next step is.
  checklist.querySelector("[data-reset]").addEventListener("click", () => {
    if (checklist.getBoundingClientRect().top < 0) checklist.scrollIntoView();
  });
  for (const { row, box, name, text } of steps) {
    box.addEventListener("change", () => {
      const ticked = box.checked ? [{ name, language: html.lang, text }] : [];
      change((ticks) => [...ticks.filter((tick) => tick.name !== name), ...ticked]);
      if (row.nextElementSibling?.hasAttribute("aria-current")) {
        row.nextElementSibling.scrollIntoView({ block: "nearest" });
      }
    });
  }
};

// A step is known by what it lights, so it keeps its tick when others come and go.
function stepNames(lightsOfEach) {
  const seen = new Map();
  return lightsOfEach.map(String).map((lights) => {
    seen.set(lights, (seen.get(lights) ?? 0) + 1);
    return `${lights} ${seen.get(lights)}`;
  });
}

function ticksOfRelease1({ plan, ticks }) {
  const ticked = stepNames(JSON.parse(plan)).filter((_, index) => ticks[index]);
  return ticked.map((name) => ({ name }));
}

// The copy shows the layers that paper shows, and uses the original's definitions.
function copyOf(map) {
  const copy = map.cloneNode(true);
  for (const definitions of all("defs", copy)) definitions.remove();
  const { width, height } = map.viewBox.baseVal;
  copy.style.setProperty("--ratio", width / height);
  const boxes = all(".chips input", map.closest("figure"));
  const hidden = boxes.filter((box) => !box.defaultChecked).map((box) => box.value);
  showLayers(copy, hidden);
  return copy;
}

// Rings the groups of these ids, and returns the rings' boxes in the drawing's units.
function spotlight(svg, ids) {
  for (const ring of all(".spotlight", svg)) ring.remove();
  const margin = svg.viewBox.baseVal.width / 90;
  let boxes = [];
  for (const group of all("[data-id]", svg).filter((one) => ids.includes(one.dataset.id))) {
    const own = group.getBBox();
    if (!own.width && !own.height) continue;
    const toDrawing = svg.getScreenCTM().inverse().multiply(group.getScreenCTM());
    const box = new DOMRect(
      own.x * toDrawing.a + toDrawing.e - margin,
      own.y * toDrawing.d + toDrawing.f - margin,
      own.width * toDrawing.a + 2 * margin,
      own.height * toDrawing.d + 2 * margin,
    );
    // A piece and its code get one ring.
    const touching = boxes.filter((other) => overlap(box, other));
    boxes = [...boxes.filter((other) => !touching.includes(other)), around([box, ...touching])];
  }
  for (const { x, y, width, height } of boxes) {
    const ring = svg.appendChild(document.createElementNS(svg.namespaceURI, "rect"));
    for (const [name, value] of Object.entries({ x, y, width, height, rx: margin })) {
      ring.setAttribute(name, value);
    }
    ring.classList.add("spotlight");
    ring.classList.toggle("wide", Math.min(width, height) > 30 * margin);
  }
  return boxes;
}

function overlap(one, other) {
  const across = one.left < other.right && other.left < one.right;
  return across && one.top < other.bottom && other.top < one.bottom;
}

function around(boxes) {
  const [left, top] = ["left", "top"].map((side) => Math.min(...boxes.map((box) => box[side])));
  const [right, bottom] = ["right", "bottom"].map((side) =>
    Math.max(...boxes.map((box) => box[side])),
  );
  return new DOMRect(left, top, right - left, bottom - top);
}

// Shows the drawing as large as its shorter side allows, slid along to what is lit.
// Its rulers slide too, since the steps give places by their numbers.
function closeIn(svg, whole, boxes) {
  const shape = svg.clientWidth / svg.clientHeight || 1;
  const [columns, rows] = ["top", "left"].map((side) =>
    svg.querySelector(`[data-id="${side}-ruler"]`),
  );
  let view = whole;
  if (boxes.length) {
    let { left, top, right, bottom } = around(boxes);
    left = Math.max(whole.x, left - (rows?.getBBox().width ?? 0));
    top = Math.max(whole.y, top - (columns?.getBBox().height ?? 0));
    const width = Math.max(Math.min(whole.width, whole.height * shape), right - left);
    const height = Math.max(Math.min(whole.height, whole.width / shape), bottom - top);
    view = {
      x: clamp((left + right - width) / 2, whole.x, whole.x + whole.width - width),
      y: clamp((top + bottom - height) / 2, whole.y, whole.y + whole.height - height),
      width,
      height,
    };
  }
  svg.setAttribute("viewBox", [view.x, view.y, view.width, view.height].join(" "));
  columns?.setAttribute("transform", `translate(0 ${view.y - whole.y})`);
  rows?.setAttribute("transform", `translate(${view.x - whole.x} 0)`);
}
