// A calculator that calculates nothing: the build put every answer in the page.

widgets.lookUp = (lookUp) => {
  const answers = dataOf(lookUp);
  const selects = all("select", lookUp);
  const rows = all(".calculator-results > div", lookUp);

  function show() {
    const index = selects.reduce((sum, select) => sum * select.length + select.selectedIndex, 0);
    rows.forEach((row, result) => {
      const answer = answers[index][result];
      row.hidden = !answer;
      row.querySelector("dd").textContent = answer ?? "";
      const share = /(\d+(?:[.,]\d+)?)\s*%/.exec(answer)?.[1].replace(",", ".");
      row.classList.toggle("share", Boolean(share));
      row.style.setProperty("--share", `${share ?? 0}%`);
    });
  }

  // Options are known by their place, so choices lapse if a new build has other options.
  const shape = selects.map((select) => select.length).join();
  function save() {
    visit.set(lookUp.dataset.key, { shape, chosen: selects.map((one) => one.selectedIndex) });
    show();
  }
  const choose = (select, index) => (select.selectedIndex = clamp(index, 0, select.length - 1));

  for (const select of selects) {
    const wordy = [...select.options].some((option) => option.text.length > 4);
    select.closest("div").classList.toggle("wordy", wordy);
    for (const button of all("button", select.parentElement)) {
      button.addEventListener("click", () => {
        choose(select, select.selectedIndex + Number(button.dataset.step));
        save();
      });
    }
  }
  lookUp.addEventListener("change", save);
  keepInStep(lookUp, () => {
    const saved = visit.get(lookUp.dataset.key, {});
    const chosen = saved.shape === shape ? listOf(saved.chosen) : [];
    selects.forEach((select, place) => {
      const usual = [...select.options].findIndex((option) => option.defaultSelected);
      choose(select, Number.isInteger(chosen[place]) ? chosen[place] : usual);
    });
    show();
  });
};
