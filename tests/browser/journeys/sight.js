// What a player can see of the page, in the words that a screen reader would say.
() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const shown = (selector) =>
    all(selector).filter((each) => each.checkVisibility() && !each.closest("[inert]"));
  const text = (element) =>
    element?.textContent
      .replace(/[\u2068\u2069]/g, "")
      .replace(/\s+/g, " ")
      .trim() ?? "";
  const label = (element) => element?.getAttribute("aria-label").replace(/[\u2068\u2069]/g, "") ?? "";
  const cards = (zone) => shown(`${zone} [data-pick]`).map((card) => [card.dataset.pick, label(card)]);
  const keys = (selector) => shown(selector).map((card) => card.dataset.pick);
  const log = all("#log-lines li");

  return {
    table: {
      title: text(all("#title")[0]),
      buttons: shown('button[id^="do-"]:enabled').map((button) => button.id.slice(3)),
      hand: Object.fromEntries(cards("#hand")),
      others: Object.fromEntries(cards("#seats")),
      pile: label(shown("#pile")[0]),
      drawn: label(shown('#aside [id^="hand-"]')[0]),
      last_line: text(log.at(-1)),
    },
    lines: log.length,
    lifted: keys('[data-pick][aria-pressed="true"]'),
    invited: keys("[data-pick].invited"),
    answers: shown("#picker [data-answer]").map((button) => button.dataset.answer),
    sheet: all("dialog[open]")[0]?.id ?? "",
    toast: text(all("#toast")[0]),
    is_forced: shown("[data-forced]").length > 0,
    is_sending: all(".sent").length > 0,
    is_offline: shown("#offline").length > 0,
    counted: Object.fromEntries(
      shown("#scores > section:first-of-type li").map((row) => [
        text(row.querySelector("bdi")),
        label(row.querySelector('[role="img"]')),
      ]),
    ),
    places: shown("#result > ol > li").map((row) =>
      [row.firstElementChild, row.querySelector("bdi"), row.lastElementChild].map(text),
    ),
  };
};
