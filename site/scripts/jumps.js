// Marks, in a long page's strip of sections, the one that is being read.

function setUpJumps(strip) {
  const sections = all("a", strip).map((link) => ({
    link,
    heading: document.getElementById(decodeURIComponent(link.hash.slice(1))),
  }));
  let marked;
  function show() {
    const line = strip.getBoundingClientRect().bottom + innerHeight / 6;
    const current = sections.findLast(({ heading }) => heading.getBoundingClientRect().top < line);
    if (current === marked) return;
    marked?.link.removeAttribute("aria-current");
    marked = current;
    if (!current) return;
    current.link.setAttribute("aria-current", "location");
    strip.scrollLeft = current.link.offsetLeft - (strip.clientWidth - current.link.clientWidth) / 2;
  }
  addEventListener("scroll", show, { passive: true });
  show();
}
