// The lifted cards, and the moves that they make with the server's offers. It knows no rules: an offer
// is a head, then some of its choices, then an ending.
import { all } from "./dom.js";

let keys = [];
let offers = [];
export let waitingVerb = null;
export let armedWord = null;

export function setOffers(given) {
  offers = given.map((offer) => ({ choices: [], least: 0, most: 0, endings: [""], ...offer }));
}

const withKey = (key) => all("[data-pick]").find((element) => element.dataset.pick === key);
export const picked = () => keys.map(withKey).filter(Boolean);
export const pick = (elements) => (keys = elements.map((element) => element.dataset.pick));
export const waitFor = (verb) => (waitingVerb = verb);
export const arm = (word) => (armedWord = word);

export function clear() {
  keys = [];
  waitingVerb = null;
}

// The offers that these cards begin or complete, each with the move's text so far.
export function fits(elements, verb) {
  return offers.flatMap((offer) => {
    const [first, ...fixed] = offer.head.split(" ");
    if (verb && verb !== first) return [];
    const choices = [...offer.choices];
    const words = elements.map((element, at) => {
      const word = element.dataset.words.split(" ").find((w) => (at < fixed.length ? w === fixed[at] : choices.includes(w)));
      if (word && at >= fixed.length) choices.splice(choices.indexOf(word), 1);
      return word;
    });
    const count = words.length - fixed.length;
    if (words.includes(undefined) || count > offer.most) return [];
    const text = [first, ...words].join(" ");
    return [{ text, endings: offer.endings, complete: count >= offer.least, open: count < offer.most }];
  });
}

// A verb that is set apart never takes cards that were lifted with another move in mind.
export const isReady = (button) => !("apart" in button.dataset) && Boolean(moveOf(button.dataset.verb));

export const moveOf = (verb, elements = picked()) =>
  elements.length ? fits(elements, verb).find((fit) => fit.complete) : undefined;

// Morphing erases all this, so it is painted again after every update.
export function paintSelection() {
  const lifted = picked();
  pick(lifted);
  if (!document.querySelector(`[data-verb="${waitingVerb}"]:enabled`)) waitingVerb = null;
  if (!document.querySelector("[data-arm]:enabled")) armedWord = null;

  const cards = all("[data-pick]");
  for (const card of cards) {
    card.setAttribute("aria-pressed", lifted.includes(card));
    const follows = card.dataset.refused && lifted.length > 0 && !lifted.includes(card);
    card.classList.toggle("invited", Boolean(waitingVerb || follows) && fits([...lifted, card], waitingVerb).length > 0);
  }
  for (const button of all("[data-verb]")) {
    button.setAttribute("aria-pressed", button.dataset.verb === waitingVerb);
    button.classList.toggle("ready", isReady(button));
  }
  for (const button of all("[data-arm]")) button.setAttribute("aria-pressed", button.dataset.arm === armedWord);

  const size = ["none", lifted[0]?.dataset.tag][lifted.length];
  const states = [lifted.length > 1 ? "many" : size, lifted.length === cards.length && "all", waitingVerb];
  const holds = (state) => (state[0] === "!" ? !states.includes(state.slice(1)) : states.includes(state));
  for (const element of all("[data-when]")) element.hidden = !element.dataset.when.split(" ").every(holds);
  document.body.dataset.waiting = waitingVerb ?? "";
}
