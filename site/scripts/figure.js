// A drawing's layers and its zoom. Once zoomed, it pans as any scrolling box does.

const MOST_ZOOM = 8;

widgets.figure = (figure) => {
  layers(figure);
  fullScreen(figure, zooming(figure));
};

function layers(figure) {
  const boxes = all(".chips input", figure);
  function restore() {
    const saved = visit.get(figure.dataset.key, {});
    for (const box of boxes) box.checked = saved[box.value] ?? box.defaultChecked;
    const hidden = boxes.filter((box) => !box.checked).map((box) => box.value);
    showLayers(figure, hidden);
  }
  figure.addEventListener("change", () => {
    visit.set(figure.dataset.key, Object.fromEntries(boxes.map((box) => [box.value, box.checked])));
    restore();
  });
  keepInStep(figure, restore);
}

function showLayers(drawing, hidden) {
  for (const group of all("[data-layer]", drawing)) {
    group.setAttribute("display", hidden.includes(group.dataset.layer) ? "none" : "inline");
  }
}

function zooming(figure) {
  const view = figure.querySelector(".figure-view");
  const svg = view.querySelector("svg");
  const [less, more] = all('[data-zoom="out"], [data-zoom="in"]', figure);
  let zoom = 1;

  // What lies under the point stays there.
  function zoomTo(wanted, point) {
    const frame = view.getBoundingClientRect();
    const [x, y] = point ?? [frame.x + frame.width / 2, frame.y + frame.height / 2];
    const before = svg.getBoundingClientRect();
    zoom = clamp(wanted, 1, MOST_ZOOM);
    view.style.setProperty("--zoom", zoom);
    view.classList.toggle("zoomed", zoom > 1);
    if (zoom > 1) view.tabIndex = 0;
    else view.removeAttribute("tabindex");
    const after = svg.getBoundingClientRect();
    view.scrollLeft += after.x + ((x - before.x) / before.width) * after.width - x;
    view.scrollTop += after.y + ((y - before.y) / before.height) * after.height - y;
    allow(less, zoom > 1);
    allow(more, zoom < MOST_ZOOM);
  }
  allow(less, false);
  less.addEventListener("click", () => zoomTo(zoom / 1.6));
  more.addEventListener("click", () => zoomTo(zoom * 1.6));
  view.addEventListener("dblclick", (event) => zoomTo(zoom > 1 ? 1 : 3, [event.x, event.y]));

  // A trackpad's pinch comes as the wheel with the Control key.
  view.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      zoomTo(zoom * Math.exp(-clamp(event.deltaY, -30, 30) / 100), [event.x, event.y]);
    },
    { passive: false },
  );

  let spread = 0;
  const pinch = (event) => {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [one, other] = event.touches;
    const now = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    const middle = [(one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2];
    if (event.type === "touchmove" && spread) zoomTo((zoom * now) / spread, middle);
    spread = now;
  };
  view.addEventListener("touchstart", pinch, { passive: false });
  view.addEventListener("touchmove", pinch, { passive: false });

  view.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && event.buttons === 1) {
      view.scrollBy(-event.movementX, -event.movementY);
    }
  });
  return zoomTo;
}

// The figure covers the page, since a phone may refuse the browser's own full screen.
function fullScreen(figure, zoomTo) {
  const button = figure.querySelector('[data-zoom="full"]');
  let covered = [];
  let scrolled = 0;
  const screen = overlay(figure, (full) => {
    if (full) scrolled = scrollY;
    figure.classList.toggle("full", full);
    button.setAttribute("aria-pressed", full);
    for (const element of covered) element.inert = false;
    covered = full ? everythingBut(figure) : [];
    for (const element of covered) element.inert = true;
    if (!full) scrollTo(0, scrolled);
    zoomTo(1);
  });
  button.addEventListener("click", () => screen.show(!covered.length));
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.defaultPrevented) screen.show(false);
  });
}

// The search may open over a figure.
function everythingBut(element) {
  if (element === document.body) return [];
  const parent = element.parentElement;
  const others = [...parent.children].filter((one) => one !== element && !one.matches("dialog"));
  return [...others, ...everythingBut(parent)];
}
