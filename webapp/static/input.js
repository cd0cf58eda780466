// From taps to moves: one state machine for every game. docs/page.md has its rules.
import { all, byId, one, setData, toast } from "./dom.js";
import { sendMove, word } from "./moves.js";
import { fits, moveOf } from "./offers.js";
import { settings } from "./settings.js";
import { showPicker } from "./sheets.js";
import { buzz } from "./telegram.js";

// For how long the card that was about to follow a lapsed verb is still taken to be meant for it.
const LAPSE = 1500;

const idle = () => ({ name: "idle", cards: [] });
// `again` is the verb of a second tap on the one card.
const lifted = (cards, again) => (cards.length ? { name: "lifted", cards, again, uses: usesOf(cards) } : idle());
const waiting = (verb, cards) => ({ name: "waiting", verb, cards, uses: [useOf(verb)] });
const asking = (cards, answers, onAnswer) => ({ name: "asking", cards, answers, onAnswer, uses: usesOf(cards) });
const lapsed = (notice) => ({ name: "lapsed", cards: [], notice, until: performance.now() + LAPSE });

let state = idle();
// The aim of the verb that has one, and the journal line at which it last changed.
let aim = {};

const buttonOf = (verb) => one(`#buttons [data-verb="${verb}"]`);
const isApart = (verb) => "apart" in (buttonOf(verb)?.dataset ?? {});
// A verb with what it is aimed at: a throw at a five is not a throw at a six.
const useOf = (verb) => `${verb} ${buttonOf(verb)?.dataset.aim}`;
const usesOf = (cards) => fits(cards).map(({ verb }) => useOf(verb));
const without = (cards, card) => cards.filter((other) => other !== card);
const seenFor = (verb, sight) => (buttonOf(verb)?.dataset.aim ? sight.pile : sight.table);

// What each state does with a card, a verb's button and the pile. Each gives the next state.
const STATES = {
  idle: { card: liftFirst, verb: waitForCards, pile: pressPile },
  lifted: { card: changeLifted, verb: useLifted, pile: sendToPile },
  waiting: { card: giveToVerb, verb: changeVerb, pile: pressPile },
  asking: {},
  lapsed: { card: tooLate, verb: waitForCards, pile: pressPile },
};

// Hands a tap on a "card", a "verb" or the "pile" to the machine. `sight` is what its player had seen.
export function take(kind, control, sight) {
  if (state.name === "lapsed" && performance.now() > state.until) state = idle();
  state = STATES[state.name][kind]?.(control, sight) ?? state;
}

export const putDown = () => (state = idle());
export const answer = (text) => (state = state.onAnswer?.(text) ?? state);

// A move that takes no cards. Only a word to another seat leaves them lifted.
export function press(button, sight) {
  sendMove(button.dataset.move, sight.table);
  if (!button.closest(".seat")) putDown();
}

// A card that is dropped on the pile. One that the rules do not allow is sent too, so that the server says why.
export function drop(card, sight) {
  const verb = card.dataset.drag;
  state = make(verb, [card], sight) ?? refuse(`${verb} ${card.dataset.pick}`, card, sight.pile);
}

// Cards that a drag has joined are lifted, if they go together. A button still names their move.
export function liftTogether(cards) {
  if (fits(cards).some(({ verb }) => verb !== cards[0].dataset.drag && !isApart(verb))) state = lifted(cards);
}

function liftFirst(card, sight) {
  if (!fits([card]).length) return card.dataset.refused ? refuse(card.dataset.refused, card, sight.table) : shake(card);
  const again = one("[data-again]:enabled")?.dataset.verb;
  const isQuick = settings["one-tap"] && "quick" in card.dataset && !fits([card], again).some(({ isOpen }) => isOpen);
  return (isQuick && make(again, [card], sight)) || lifted([card], moveOf(again, [card]) && again);
}

function changeLifted(card, sight) {
  const { cards, again } = state;
  if (cards.includes(card)) return (again && make(again, cards, sight)) || lifted(without(cards, card));
  const together = joined(cards, card, (some) => fits(some).some(({ verb }) => !isApart(verb)));
  return together ? lifted(together) : liftFirst(card, sight);
}

// One card too many takes the place of the first.
const joined = (cards, card, goTogether) =>
  [[...cards, card], [...cards.slice(1), card]].find((some) => some.length > 1 && goTogether(some));

function waitForCards({ dataset: { verb, again, aim: aimed, late } }, sight) {
  if (aimed && sight.pile < aim.since) return lapse(late);
  const held = all("[data-pick]");
  return (again && held.length === 1 && make(verb, held, sight)) || waiting(verb, []);
}

function useLifted(button, sight) {
  const { verb } = button.dataset;
  if (isApart(verb) || !fits(state.cards, verb).length) return waitForCards(button, sight);
  return make(verb, state.cards, sight) ?? waiting(verb, state.cards);
}

function changeVerb(button, sight) {
  return button.dataset.verb === state.verb ? idle() : waitForCards(button, sight);
}

function giveToVerb(card, sight) {
  const { verb, cards } = state;
  if (cards.includes(card)) return waiting(verb, without(cards, card));
  if (verb === card.dataset.drag) return void drop(card, sight);
  if (!fits([...cards, card], verb).length) {
    return card.dataset.refused ? refuse(card.dataset.refused, card, sight.table) : shake(card);
  }
  return make(verb, [...cards, card], sight) ?? waiting(verb, [...cards, card]);
}

// With nothing lifted the pile is a button like any other, unless a throw is waiting for its card.
function pressPile(pile, sight) {
  if (state.verb && buttonOf(state.verb).dataset.aim) return state;
  if (pile.dataset.move) return void press(pile, sight);
  if (pile.dataset.verb) return state.name === "waiting" ? changeVerb(pile, sight) : waitForCards(pile, sight);
}

// Several moves send a card to the pile, so the player is asked which is meant.
function sendToPile(pile, sight) {
  const { cards } = state;
  const verbs = pile.dataset.drop.split(" ").filter((verb) => moveOf(verb, cards));
  if (!verbs.length) return shake(pile);
  if (verbs.length === 1 && !isApart(verbs[0])) return make(verbs[0], cards, sight);
  return asking(cards, verbs, (verb) => make(verb, cards, sight));
}

function lapse(notice) {
  toast(notice);
  buzz("error");
  return lapsed(notice);
}

function tooLate() {
  lapse(state.notice);
  return idle();
}

function refuse(text, card, seen) {
  sendMove(text, seen, [card]);
  return idle();
}

function shake(control) {
  control.animate({ rotate: ["0deg", "-4deg", "4deg", "0deg"] }, 250);
  return state;
}

// Makes the verb's move of these cards, or asks for its ending. It gives nothing if there is no such move.
function make(verb, cards, sight) {
  const move = moveOf(verb, cards);
  if (!move) return undefined;
  const spoken = one("[data-say]")?.dataset.say;
  const withWord = move.endings.filter((ending) => ending.split(" ").includes(spoken));
  const says = word && withWord.length > 0;
  const endings = says ? withWord : move.endings.filter((ending) => !withWord.includes(ending));
  // Cards that end the game leave nobody to ask anything of.
  if (one("[data-final]") && cards.length === all("[data-pick]").length) endings.length = 1;
  const wordsOf = (ending) => ending.split(" ").filter((part) => part && part !== spoken);
  return chooseEnding(cards, endings.map(wordsOf), (words) => {
    sendMove([move.text, ...words, ...(says ? [word] : [])].join(" "), seenFor(verb, sight), cards);
  });
}

// Narrows a move's endings to one, a keyword and its value at a time: "as Jh", then "ask 7".
function chooseEnding(cards, endings, onChosen, chosen = []) {
  const possible = endings.filter((words) => chosen.every((part, at) => words[at] === part));
  const answers = [...new Set(possible.map((words) => words.slice(chosen.length, chosen.length + 2).join(" ")))];
  const onAnswer = (text) => {
    if (text) return chooseEnding(cards, endings, onChosen, [...chosen, ...text.split(" ")]);
    onChosen(chosen);
    return idle();
  };
  return answers.length === 1 ? onAnswer(answers[0]) : asking(cards, answers, onAnswer);
}

export const liftedKeys = () => state.cards.map((card) => card.dataset.pick);

// Takes in a change of the table. `keys` are those of the cards that were lifted before it, and `hasLeft`
// tells whether a card has left its place.
export function followTable(line, keys, hasLeft) {
  const aimed = one("[data-aim]")?.dataset;
  const late = aim.late;
  if (aimed?.aim !== aim.at) aim = { at: aimed?.aim, since: line, late: aimed?.late };
  if (!state.uses) return;

  const cards = keys.map((key) => one(`[data-pick="${key}"]`)).filter((card) => card && !hasLeft(card));
  const isWhole = cards.length === keys.length;
  if (state.name === "waiting") {
    const holds = buttonOf(state.verb)?.disabled === false && state.uses.includes(useOf(state.verb));
    const wasAimed = !state.uses[0].endsWith("undefined");
    state = holds ? waiting(state.verb, isWhole ? cards : []) : wasAimed ? lapse(late) : idle();
    return;
  }
  // Cards go down as soon as they could mean anything that they did not when they were lifted.
  const uses = isWhole ? usesOf(cards) : [];
  state = uses.length && uses.every((use) => state.uses.includes(use)) ? { ...state, cards } : idle();
}

// Shows the state. A morph erases all this, so it is painted again after every update.
export function paintInput() {
  if (state.isAsked && !byId("picker").open) state = lifted(state.cards);
  const { cards, verb, again } = state;
  const held = all("[data-pick]");
  for (const card of held) {
    const isLifted = cards.includes(card);
    const mayFollow = verb || (card.dataset.refused && cards.length > 0);
    card.setAttribute("aria-pressed", isLifted);
    card.classList.toggle("invited", Boolean(mayFollow) && !isLifted && fits([...cards, card], verb).length > 0);
    setData(card, "tip", isLifted && again && buttonOf(again)?.dataset.again);
  }
  for (const button of all("[data-verb]")) {
    const own = button.dataset.verb;
    button.setAttribute("aria-pressed", own === verb);
    button.classList.toggle("ready", !verb && !isApart(own) && Boolean(moveOf(own, cards)));
  }
  byId("pile")?.classList.toggle("target", isOneTapFromPile(cards));

  const size = cards.length > 1 ? "many" : cards.length ? cards[0].dataset.tag : "none";
  const facts = [size, cards.length === held.length && "all", verb];
  const holds = (fact) => (fact[0] === "!" ? !facts.includes(fact.slice(1)) : facts.includes(fact));
  for (const element of all("[data-when]")) element.hidden = !element.dataset.when.split(" ").every(holds);
  document.body.dataset.waiting = verb ?? "";
  showPicker(state.answers);
  state.isAsked = state.name === "asking";
}

// Whether a tap on the pile would throw these cards at once. The pile then bears that name.
function isOneTapFromPile(cards) {
  const verb = cards[0]?.dataset.drag;
  return state.name === "lifted" && Boolean(verb && moveOf(verb, cards)) && !isApart(verb);
}
