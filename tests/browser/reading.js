// Times how long each sentence of the last-move line and each hint stays on show.
() => {
  const since = new Map();
  window.showings = [];

  function onShow() {
    const room = document.getElementById("note").getBoundingClientRect();
    const isWhole = (box) => box.top >= room.top - 2 && box.bottom <= room.bottom + 2;
    const sentences = [...document.querySelectorAll("#ticker p > span")];
    const hints = [...document.querySelectorAll("[data-hint]")];
    return [
      ...sentences.filter((each) => each.checkVisibility() && isWhole(each.getBoundingClientRect())),
      ...hints.filter((each) => each.checkVisibility()),
    ];
  }

  function look() {
    const shown = new Map(onShow().map((each) => [each.textContent, each.dataset.hint ?? null]));
    for (const [text, { began, hint }] of since) {
      if (shown.has(text)) continue;
      showings.push({ text, hint, seconds: (performance.now() - began) / 1000 });
      since.delete(text);
    }
    for (const [text, hint] of shown) {
      if (!since.has(text)) since.set(text, { began: performance.now(), hint });
    }
  }

  look();
  new MutationObserver(look).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden"],
  });
};
