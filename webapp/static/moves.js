// From taps to moves.
import { all } from "./dom.js";
import * as selection from "./selection.js";
import { settings } from "./settings.js";
import { chooseEnding } from "./sheets.js";
import { pending, send } from "./socket.js";
import { buzz } from "./telegram.js";

// The last journal line on show. A move names it, so that the server can tell a stale one.
export let seen = null;
const sentWith = new WeakMap();
let forced = null;

export const advanceTo = (line) => (seen = line);

export function move(text, elements = [], at = seen) {
  if (pending().some((command) => command.move === text)) return;
  const command = { do: "Move", move: text, seen: at };
  sentWith.set(command, elements.map((element) => element.dataset.pick));
  send(command);
  buzz("light");
}

export function useVerb(verb, elements = selection.picked(), at = seen) {
  const fit = selection.moveOf(verb, elements);
  if (!fit) return false;
  const word = document.querySelector("[data-arm]")?.dataset.arm;
  const withWord = fit.endings.filter((ending) => ending.split(" ").includes(word));
  const says = selection.armedWord && withWord.length > 0;
  const endings = says ? withWord : fit.endings.filter((ending) => !withWord.includes(ending));
  // Cards that end the game leave nobody to ask anything of.
  if (document.querySelector("[data-final]") && elements.length === all("[data-pick]").length) endings.length = 1;
  chooseEnding(endings.map((ending) => (says ? ending.replace(word, "").trim() : ending)), (words) => {
    move([fit.text, ...words, ...(says ? [word] : [])].join(" "), elements, at);
    selection.clear();
  });
  return true;
}

// A verb's button works in either order: cards first, or the button first.
export function tapVerb(button) {
  const { verb, apart } = button.dataset;
  if (selection.isReady(button)) return useVerb(verb);
  if (apart !== undefined || !selection.fits(selection.picked(), verb).length) selection.pick([]);
  const only = all("[data-pick]");
  if (only.length === 1 && "default" in button.dataset && useVerb(verb, only)) return;
  selection.waitFor(selection.waitingVerb === verb ? null : verb);
}

// Whatever was lifted or waiting belonged to the moment before this move, unless it is a word to another seat.
export function tapMove(button, at) {
  move(button.dataset.move, [], at);
  if (!button.closest(".seat")) selection.clear();
}

export function tapCard(card) {
  const lifted = selection.picked();
  const verbOf = (flag) => document.querySelector(`[${flag}]:enabled`)?.dataset.verb;
  const usual = verbOf("data-default");
  if (lifted.includes(card)) {
    if (lifted.length > 1 || !usual || selection.waitingVerb || !useVerb(usual)) selection.pick(lifted.filter((other) => other !== card));
    return;
  }
  const joins = selection.fits([...lifted, card], selection.waitingVerb).length > 0;
  // The server says why a card cannot be laid.
  if (!joins && card.dataset.refused) return move(card.dataset.refused, [card]);
  // One card too many takes the place of the first, and any other starts afresh.
  const instead = [...lifted.slice(1), card];
  selection.pick(joins ? [...lifted, card] : selection.fits(instead, selection.waitingVerb).length ? instead : [card]);
  const isQuick = settings["one-tap"] && "quick" in card.dataset && !selection.fits([card], usual).some((fit) => fit.open);
  const verb = selection.waitingVerb ?? verbOf("data-eager") ?? (isQuick && usual);
  if (verb) useVerb(verb);
}

// A flick that the rules do not allow is sent too, so that the server says why.
export function flick(card, at = seen) {
  const verb = card.dataset.flick;
  if (!useVerb(verb, [card], at)) move(`${verb} ${card.dataset.pick}`, [card], at);
}

// A tap shows at once, and stays shown until the server answers.
export function paintMoves() {
  const commands = pending().filter((command) => command.move);
  const keys = commands.flatMap((command) => sentWith.get(command));
  for (const element of all("[data-pick], [data-move], [data-verb]")) {
    const { pick, move: text, verb } = element.dataset;
    const isSent = keys.includes(pick) || commands.some(({ move }) => move === text || move.split(" ")[0] === verb);
    element.classList.toggle("sent", isSent);
  }

  // The pause varies, so that its length does not tell the others that there was no choice.
  const button = settings.forced ? document.querySelector("[data-forced]") : null;
  if (button && forced?.seen === seen) return;
  clearTimeout(forced?.timer);
  forced = button && { seen, timer: setTimeout(() => button.click(), 1200 + Math.random() * 1300) };
}
