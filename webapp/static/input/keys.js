// Cards by keyboard. The hand and the other seats are one tab stop each, and the arrows move between cards.
import { all, byId } from "../dom.js";

const cardsIn = (root) => all("[data-pick]", root);

function stopIn(zone) {
  const cards = cardsIn(byId(zone));
  const first = (selector) => cards.find((card) => card.matches(selector));
  return first(":focus") ?? first('[aria-pressed="true"]') ?? first(".wanted") ?? cards[0];
}

export function paintTabStops() {
  const stops = ["seats", "hand"].map(stopIn);
  for (const card of cardsIn(document)) card.tabIndex = stops.includes(card) ? 0 : -1;
}

const after = (list, item, step) => list.at((list.indexOf(item) + step) % list.length);

function neighbour(card, key) {
  const cards = cardsIn(document);
  if (!cards.includes(card)) return stopIn("hand") ?? cards[0];
  const step = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
  if (key === "ArrowLeft" || key === "ArrowRight") return after(cards, card, step);
  const rows = [...new Set(cards.map((each) => each.parentNode))];
  const row = cardsIn(after(rows, card.parentNode, step));
  return row[cardsIn(card.parentNode).indexOf(card)] ?? row.at(-1);
}

export function followArrow(event) {
  if (!event.key.startsWith("Arrow") || byId("table").inert) return;
  event.preventDefault();
  neighbour(document.activeElement, event.key)?.focus();
}
