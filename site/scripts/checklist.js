// Steps to tick off. The next one is lit on the page's map, and on a copy that stays in view.

widgets.checklist = (checklist) => {
  const key = checklist.dataset.key;
  const steps = all("li", checklist).map((row) => ({
    row,
    box: row.querySelector("input"),
    lights: JSON.parse(row.dataset.lights),
  }));
  const figures = all("[data-figure]", checklist.closest(".prose") ?? document);
  const map = figures
    .find((one) => one.dataset.figure === checklist.dataset.of)
    ?.querySelector("svg");
  const copy = map && checklist.querySelector(".checklist-map").appendChild(copyOf(map));

  function show() {
    const done = steps.filter((step) => step.box.checked);
    const next = steps.find((step) => !step.box.checked);
    for (const step of steps) {
      if (step === next) step.row.setAttribute("aria-current", "step");
      else step.row.removeAttribute("aria-current");
    }
    checklist.querySelector("progress").value = done.length;
    checklist.querySelector("output").value = `${done.length} / ${steps.length}`;
    allow(checklist.querySelector("[data-reset]"), done.length > 0);
    if (!map) return next;

    const placed = new Set([...done, next].flatMap((step) => step?.lights ?? []));
    const planned = new Set(steps.flatMap((step) => step.lights));
    for (const group of all("[data-id]", copy)) {
      const id = group.dataset.id;
      group.classList.toggle("to-come", placed.size > 0 && planned.has(id) && !placed.has(id));
    }
    spotlight(map, done.length ? (next?.lights ?? []) : []);
    closeIn(copy, map.viewBox.baseVal, spotlight(copy, next?.lights ?? []));
    return next;
  }

  // Ticks are kept with the steps that they were for, and lapse if a new build changes those.
  const plan = JSON.stringify(steps.map((step) => step.lights));
  function restore() {
    const saved = device.get(key, {});
    steps.forEach((step, index) => {
      step.box.checked = saved.plan === plan && saved.ticks?.[index] === true;
    });
    show();
  }
  checklist.addEventListener("change", (event) => {
    device.set(key, { plan, ticks: steps.map((step) => step.box.checked) });
    const next = show();
    const following = event.target.closest("li").nextElementSibling;
    if (next?.row === following) following.scrollIntoView({ block: "nearest" });
  });
  checklist.querySelector("[data-reset]").addEventListener("click", () => {
    device.set(key, null);
    restore();
  });
  whenStale(checklist, restore);
  restore();
};

// The copy shows the layers that paper shows, and uses the original's definitions.
function copyOf(map) {
  const copy = map.cloneNode(true);
  for (const definitions of all("defs", copy)) definitions.remove();
  const { width, height } = map.viewBox.baseVal;
  copy.style.setProperty("--ratio", width / height);
  const boxes = all(".chips input", map.closest("figure"));
  const hidden = boxes.filter((box) => !box.defaultChecked).map((box) => box.value);
  for (const group of all("[data-layer]", copy)) {
    group.setAttribute("display", hidden.includes(group.dataset.layer) ? "none" : "inline");
  }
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
function closeIn(svg, whole, boxes) {
  const shape = svg.clientWidth / svg.clientHeight || 1;
  let view = whole;
  if (boxes.length) {
    const { left, top, right, bottom } = around(boxes);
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
}
