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
    visit.set(
      lookUp.dataset.key,
      selects.map((select) => select.selectedIndex),
    );
  }

  const saved = visit.get(lookUp.dataset.key, []);
  selects.forEach((select, place) => {
    const choose = (index) => (select.selectedIndex = clamp(index, 0, select.length - 1));
    if (Number.isInteger(saved[place])) choose(saved[place]);
    const wordy = [...select.options].some((option) => option.text.length > 4);
    select.closest("div").classList.toggle("wordy", wordy);
    for (const button of all("button", select.parentElement)) {
      button.addEventListener("click", () => {
        choose(select.selectedIndex + Number(button.dataset.step));
        show();
      });
    }
  });
  lookUp.addEventListener("change", show);
  show();
};
