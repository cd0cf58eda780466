// Sending moves, each with the journal entry that its player had seen. The server refuses one that is stale.
import { all, isLeaving, one, stored } from "../dom.js";
import { settings } from "../settings.js";
import { pending, send } from "../socket.js";
import { REACTION } from "./taps.js";
import { buzz } from "../telegram.js";

const ENTRIES_KEPT = 30;
const FORCED_PAUSE = 1500;
const cardsOf = new WeakMap();
// The entries that have come, each with the times from which a player can have seen it and the pile that it left.
let arrivals = [];
let forced = null;
let wordKey = null;
// The word that goes with the next move that allows it. It outlives a reload.
export let word = null;

export const lastEntry = () => arrivals.at(-1)?.entry ?? null;

export function beginTable(key) {
  arrivals = [];
  wordKey = key;
  word = stored("word")?.[key] ?? null;
}

export function noteEntry(entry, pileLandsIn) {
  if (entry === lastEntry()) return;
  const now = performance.now();
  const landed = Math.max(now + REACTION, now + pileLandsIn, arrivals.at(-1)?.landed ?? 0);
  arrivals = [...arrivals.slice(-ENTRIES_KEPT), { entry, shown: now + REACTION, landed }];
}

const entryBy = (isSeen) => (arrivals.findLast(isSeen) ?? arrivals[0])?.entry ?? null;

// What a player whose finger came down at this moment had seen: of the table, and of the pile, whose old card
// shows until the new one lands.
export const sightAt = (moment) => ({
  table: entryBy(({ shown }) => shown <= moment),
  pile: entryBy(({ landed }) => landed <= moment),
});

export function say(given) {
  word = given;
  stored("word", given ? { [wordKey]: given } : null);
}

export function sendMove(text, seen, cards = []) {
  if (isLeaving() || pending().some((command) => command.move === text)) return;
  const command = { do: "Move", move: text, seen };
  cardsOf.set(
    command,
    cards.map((card) => card.dataset.pick),
  );
  send(command);
  buzz("light");
}

export function noteAnswer(command, refusal) {
  if (word && !refusal && command.move?.split(" ").includes(word)) say(null);
}

// A move shows at once, and stays shown until the server answers.
export function paintMoves() {
  const commands = pending().filter((command) => command.move);
  const keys = commands.flatMap((command) => cardsOf.get(command));
  for (const element of all("[data-pick], [data-move], [data-verb]")) {
    const { pick, move: text, verb } = element.dataset;
    const isOwn = ({ move }) => move === text || move.split(" ")[0] === verb;
    element.classList.toggle("sent", keys.includes(pick) || commands.some(isOwn));
  }
  if (word && one("[data-say]:disabled")) say(null);
  for (const button of all("[data-say]")) button.setAttribute("aria-pressed", button.dataset.say === word);
  scheduleForcedMove();
}

// The pause varies, so that its length does not tell the others that there was no choice.
function scheduleForcedMove() {
  const text = settings.forced && one("[data-forced]")?.dataset.move;
  const entry = lastEntry();
  if (text && forced?.entry === entry) return;
  clearTimeout(forced?.timer);
  forced = null;
  if (!text) return;
  const pause = FORCED_PAUSE + Math.random() * 1000;
  forced = { entry, timer: setTimeout(() => sendMove(text, entry), pause) };
}
