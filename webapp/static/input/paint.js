// Showing the state of the input. A morph erases all this, so it is painted again after every update.
import { all, byId, setData } from "../dom.js";
import { showPicker } from "../sheets.js";
import { buttonOf, currentState, dropQuestion, isApart, isOneTapFromPile } from "./machine.js";
import { fits, moveOf } from "./offers.js";

// The answers that the picker was last opened with.
let asked;

export function paintInput() {
  if (asked && asked === currentState().answers && !byId("picker").open) dropQuestion();
  const state = currentState();
  paintCards(state);
  paintVerbs(state);
  paintTexts(state);
  byId("pile")?.classList.toggle("target", isOneTapFromPile(state));
  document.body.dataset.waiting = state.verb ?? "";
  asked = state.answers;
  showPicker(asked);
}

function paintCards({ cards, verb, again }) {
  for (const card of all("[data-pick]")) {
    const isLifted = cards.includes(card);
    const mayFollow = Boolean(verb) || ("refused" in card.dataset && cards.length > 0);
    const isInvited = mayFollow && !isLifted && fits([...cards, card], verb).length > 0;
    card.setAttribute("aria-pressed", isLifted);
    card.classList.toggle("invited", isInvited);
    setData(card, "tip", isLifted && again && buttonOf(again)?.dataset.again);
  }
}

function paintVerbs({ cards, verb }) {
  for (const button of all("[data-verb]")) {
    const own = button.dataset.verb;
    button.setAttribute("aria-pressed", own === verb);
    button.classList.toggle("ready", !verb && !isApart(own) && Boolean(moveOf(own, cards)));
  }
}

function sizeOf(cards) {
  if (cards.length === 1) return cards[0].dataset.tag;
  return cards.length ? "many" : "none";
}

// Shows each text whose `data-when` is true of the state.
function paintTexts({ cards, verb }) {
  const facts = [sizeOf(cards), verb];
  if (cards.length === all("[data-pick]").length) facts.push("all");
  const holds = (fact) => (fact[0] === "!" ? !facts.includes(fact.slice(1)) : facts.includes(fact));
  for (const element of all("[data-when]")) element.hidden = !element.dataset.when.split(" ").every(holds);
}
