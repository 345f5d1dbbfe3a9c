// What covers the page has an entry in the history, so that Back closes it.

// `display(open)` does the opening and closing.
function overlay(element, display) {
  const name = `open ${element.id}`;
  const isRecorded = () => history.state?.[name] === true;
  let isOpen = false;
  let goingBack = false;

  function set(open) {
    if (open === isOpen || !element.isConnected) return;
    isOpen = open;
    display(open);
  }

  function record(open) {
    if (goingBack || open === isRecorded()) return;
    goingBack = !open;
    if (open) history.pushState({ ...history.state, [name]: true }, "");
    else history.back();
  }

  addEventListener("popstate", () => {
    if (!goingBack) return set(isRecorded());
    goingBack = false;
    record(isOpen); // it may have been opened again meanwhile
  });
  // A reload closes it, and must not leave a step of Back that does nothing.
  addEventListener("pageshow", () => record(isOpen));

  return {
    show(open) {
      if (open === isOpen || !element.isConnected) return;
      record(open);
      set(open);
    },
    // For a click: a link takes the overlay's place in the history, so that Back skips it.
    follow(event) {
      const link = event.target.closest("a");
      if (!link || !isOpen || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      set(false);
      history.replaceState(null, "");
      location.replace(link.href);
    },
  };
}
