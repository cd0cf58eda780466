// Marks on a seat or a slot that say what has happened there. Each stays until it has been seen: that is, until
// it has been in view for a while and the player has moved since.
import { onTick, timeInView } from "./attention.js";
import { all, byId, one, setData } from "../dom.js";

const TO_SEE = 3000;
const TO_SEE_WITHOUT_MOVES = 10000;
const SIGNS = { swapped: "⇄", dealt: "+", replaced: "↻", gone: "−" };
// By the id of the element that bears it.
const traces = new Map();

function leave(id, change) {
  traces.set(id, { gained: 0, ...traces.get(id), ...change, since: timeInView(), isPassed: false });
}

function signOf([source], flights) {
  if (source === "deck") return SIGNS.dealt;
  return flights.every((flight) => flight[1].startsWith("slot-")) ? SIGNS.swapped : SIGNS.replaced;
}

// The viewer's own seat is their hand.
const bearerOf = (seat) => (byId(seat) ? seat : "hand");

export function leaveTraces({ flights, seat, trace, more = 0 }) {
  if (trace) leave(bearerOf(seat), { word: trace, gained: 0 });
  const moving = flights.filter(([source, target]) => source !== target);
  for (const [source] of moving) {
    if (byId(source)?.matches(".slot")) leave(source, { word: SIGNS.gone });
  }
  for (const flight of moving) {
    const place = byId(flight[1]);
    if (place?.matches(".slot")) leave(place.id, { word: signOf(flight, moving) });
    if (place?.matches(".fan, .held")) {
      const id = bearerOf(place.closest(".seat")?.id);
      const gained = (traces.get(id)?.gained ?? 0) + 1 + (flight === moving.at(-1) ? more : 0);
      leave(id, { word: `+${gained}`, gained });
    }
  }
}

export function noteOwnMove() {
  for (const trace of traces.values()) trace.isPassed = true;
}

export const clearTraces = () => traces.clear();

export function paintTraces() {
  const longest = one("#hand [data-pick]") ? Infinity : TO_SEE_WITHOUT_MOVES;
  for (const [id, { since, isPassed }] of traces) {
    if (timeInView() - since > (isPassed ? TO_SEE : longest)) traces.delete(id);
  }
  for (const element of all(".seat, .slot, #hand")) setData(element, "trace", traces.get(element.id)?.word);
}

onTick(() => traces.size && paintTraces());
