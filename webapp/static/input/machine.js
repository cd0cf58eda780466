// From taps to moves: one state machine for every game. docs/page.md has its rules.
import { all, one, toast } from "../dom.js";
import { sendMove, word } from "./moves.js";
import { fits, moveOf } from "./offers.js";
import { settings } from "../settings.js";
import { buzz } from "../telegram.js";

// For how long the card that was about to follow a lapsed verb is still taken to be meant for it.
const LAPSE = 1500;

// Nothing is chosen.
function idle() {
  return { name: "idle", cards: [] };
}

// Cards are lifted. `again` is the verb of a second tap on the one card.
function lifted(cards, again) {
  if (!cards.length) return idle();
  return { name: "lifted", cards, again, uses: usesOf(cards) };
}

// A verb has been pressed, and waits for its cards.
function waiting(verb, cards) {
  return { name: "waiting", verb, cards, uses: [useOf(verb)] };
}

// The picker is open, and `onAnswer` gives the state that follows each of its answers.
function asking(cards, answers, onAnswer) {
  return { name: "asking", cards, answers, onAnswer, uses: usesOf(cards) };
}

// A waiting verb has lost its aim, and `reason` says so to the card that was about to follow it.
function lapsed(reason) {
  return { name: "lapsed", cards: [], reason, until: performance.now() + LAPSE };
}

let state = idle();
// The aim of the verb that has one, and the journal entry at which it last changed.
let aim = {};

export const currentState = () => state;
export const buttonOf = (verb) => one(`#buttons [data-verb="${verb}"]`);
export const isApart = (verb) => "apart" in (buttonOf(verb)?.dataset ?? {});
const aimOf = (verb) => buttonOf(verb)?.dataset.aim;
// A verb with what it is aimed at: a throw at a five is not a throw at a six.
const useOf = (verb) => [verb, aimOf(verb)].join(" ").trim();
const usesOf = (cards) => fits(cards).map(({ verb }) => useOf(verb));
const without = (cards, card) => cards.filter((other) => other !== card);
const seenFor = (verb, sight) => (aimOf(verb) ? sight.pile : sight.table);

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

export function putDown() {
  state = idle();
}

// Hands the machine an answer from the picker.
export function answer(text) {
  if (state.name === "asking") state = state.onAnswer(text);
}

// The picker has been closed with no answer, which leaves the cards lifted.
export function dropQuestion() {
  state = lifted(state.cards);
}

// Sends a move that takes no cards. Only a word to another seat leaves them lifted.
export function press(button, sight) {
  sendMove(button.dataset.move, sight.table);
  if (!button.closest(".seat")) putDown();
}

// Throws a card that is dropped on the pile.
export function drop(card, sight) {
  state = throwCard(card, sight);
}

// A throw that the rules do not allow is sent too, so that the server says why.
function throwCard(card, sight) {
  const verb = card.dataset.drag;
  return make(verb, [card], sight) ?? refuse(`${verb} ${card.dataset.pick}`, card, sight.pile);
}

// Lifts the cards that a drag has joined, if they go together. A button still names their move.
export function liftTogether(cards) {
  const verbs = fits(cards).map(({ verb }) => verb);
  if (verbs.some((verb) => verb !== cards[0].dataset.drag && !isApart(verb))) state = lifted(cards);
}

function liftFirst(card, sight) {
  if (!fits([card]).length) return turnAway(card, sight);
  const again = one("[data-again]:enabled")?.dataset.verb;
  if (!again || !moveOf(again, [card])) return lifted([card]);
  const couldTakeMore = fits([card], again).some(({ isOpen }) => isOpen);
  const isQuick = settings["one-tap"] && "quick" in card.dataset && !couldTakeMore;
  return isQuick ? make(again, [card], sight) : lifted([card], again);
}

function changeLifted(card, sight) {
  const { cards, again } = state;
  if (cards.includes(card)) {
    const made = again && make(again, cards, sight);
    return made || lifted(without(cards, card));
  }
  const added = [...cards, card];
  // One card too many takes the place of the first.
  const together = [added, added.slice(1)].find(goTogether);
  return together ? lifted(together) : liftFirst(card, sight);
}

const goTogether = (cards) => cards.length > 1 && fits(cards).some(({ verb }) => !isApart(verb));

function waitForCards({ dataset: { verb, again, aim: aimed, late } }, sight) {
  if (aimed && sight.pile < aim.since) return lapse(late);
  const held = all("[data-pick]");
  // A last card needs no choosing.
  const made = again && held.length === 1 && make(verb, held, sight);
  return made || waiting(verb, []);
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
  if (verb === card.dataset.drag) return throwCard(card, sight);
  const added = [...cards, card];
  if (!fits(added, verb).length) return turnAway(card, sight);
  return make(verb, added, sight) ?? waiting(verb, added);
}

// With nothing lifted the pile makes no move. It may stand for a verb, unless a throw waits for its card.
function pressPile(pile, sight) {
  const isThrowWaiting = state.verb && aimOf(state.verb);
  return pile.dataset.verb && !isThrowWaiting ? changeVerb(pile, sight) : state;
}

// The pile bears the name of a throw alone, so the player is asked about any other move that goes there.
function sendToPile(pile, sight) {
  const { cards } = state;
  const verbs = pile.dataset.drop.split(" ").filter((verb) => moveOf(verb, cards));
  if (!verbs.length) return shake(pile);
  if (isOneTapFromPile(state)) return make(cards[0].dataset.drag, cards, sight);
  return asking(cards, verbs, (verb) => make(verb, cards, sight));
}

// Whether a tap on the pile would throw these cards at once. The pile then bears that name.
export function isOneTapFromPile({ name, cards }) {
  const verb = cards[0]?.dataset.drag;
  return name === "lifted" && Boolean(verb && moveOf(verb, cards)) && !isApart(verb);
}

function lapse(reason) {
  toast(reason);
  buzz("error");
  return lapsed(reason);
}

function tooLate() {
  lapse(state.reason);
  return idle();
}

// A card that fits nothing is sent for the server to say why, if its template asks for that.
function turnAway(card, sight) {
  return card.dataset.refused ? refuse(card.dataset.refused, card, sight.table) : shake(card);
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
    const ending = says ? [...words, word] : words;
    sendMove([move.text, ...ending].join(" "), seenFor(verb, sight), cards);
  });
}

// Narrows a move's endings to one, a keyword and its value at a time: "as Jh", then "ask 7".
function chooseEnding(cards, endings, onChosen, chosen = []) {
  const possible = endings.filter((words) => chosen.every((part, at) => words[at] === part));
  const nextTwo = (words) => words.slice(chosen.length, chosen.length + 2).join(" ");
  const answers = [...new Set(possible.map(nextTwo))];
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
export function followTable(entry, keys, hasLeft) {
  const aimed = one("[data-aim]")?.dataset;
  const late = aim.late;
  if (aimed?.aim !== aim.at) aim = { at: aimed?.aim, since: entry, late: aimed?.late };
  if (!state.uses) return;

  const cards = keys.map((key) => one(`[data-pick="${key}"]`)).filter((card) => card && !hasLeft(card));
  const isWhole = cards.length === keys.length;
  if (state.name === "waiting") {
    const holds = buttonOf(state.verb)?.disabled === false && state.uses.includes(useOf(state.verb));
    const wasAimed = state.uses[0] !== state.verb;
    if (holds) state = waiting(state.verb, isWhole ? cards : []);
    else state = wasAimed ? lapse(late) : idle();
    return;
  }
  // Cards go down as soon as they could mean anything that they did not when they were lifted.
  const uses = isWhole ? usesOf(cards) : [];
  const meanTheSame = uses.length > 0 && uses.every((use) => state.uses.includes(use));
  state = meanTheSame ? { ...state, cards } : idle();
}
