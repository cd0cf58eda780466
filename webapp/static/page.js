// Putting the server's updates on the page.
import { all, byId } from "./dom.js";
import { deal, prepare } from "./flights.js";
import { paintTabStops } from "./keys.js";
import { advanceTo, paintMoves, seen } from "./moves.js";
import * as selection from "./selection.js";
import { paintSettings } from "./settings.js";
import { openSheet, paintPicker } from "./sheets.js";
import { buzz } from "./telegram.js";

const LOG_LINES = 200;
const LINES_ANIMATED = 3;
const LINGER = 1100;
const TIME_TO_READ = 2000;
let serverAhead = 0;
let countdowns = [];
let cover = null;
let reading = null;

// Everything that the script owns, which a morph erases.
export function paint() {
  selection.paintSelection();
  paintMoves();
  paintTabStops();
  paintSettings();
  paintPicker();
  paintClocks();
}

// The viewer's own seat is the prompt, which also shows the game's timer.
function paintClocks() {
  const running = new Map(countdowns.map(([seat, ...time]) => [byId(`seat-${"ABCDEFGH"[seat]}`) ?? byId("prompt"), time]));
  for (const place of all(".seat, #prompt")) {
    const [ends, seconds] = running.get(place) ?? [];
    const left = ends - Date.now() / 1000 - serverAhead;
    place.classList.toggle("timed", running.has(place));
    place.classList.toggle("hurry", left < 10);
    if (ends) place.style.setProperty("--left", Math.max(0, Math.min(1, left / seconds)));
  }
}
setInterval(paintClocks, 200);

export function clearLog() {
  byId("log-lines").replaceChildren();
  byId("ticker").replaceChildren();
}

export function show({ zones, now, lines = [], offers = [], clocks = [], seen: line = null }) {
  const eventsOf = (some) => some.flatMap((shown) => shown.events);
  const animate = prepare(document.hidden ? [] : eventsOf(lines.slice(-LINES_ANIMATED)));
  const wasAwaited = byId("prompt").querySelector(".awaited");
  const focused = document.activeElement;

  for (const [id, html] of Object.entries(zones)) morph(byId(id), html);
  byId("seats").className = `of-${all("#seats .seat").length}`;
  if (now) {
    serverAhead = now - Date.now() / 1000;
    forgetMovedCards(eventsOf(lines), line);
    // A verb that waits for its card would otherwise answer a pile that its player never saw.
    if ("centre" in zones) selection.waitFor(null);
    countdowns = clocks;
    selection.setOffers(offers);
    advanceTo(line);
  }
  lines.filter(({ html }) => html).forEach(({ html }) => log(html));
  if (lines.some(({ html, events }) => html && events.length)) uncoverLastLine();
  paint();
  const busy = animate();
  if ("screen" in zones) coverTable(lines.length ? busy + LINGER : 0);
  for (const id of ["help", "away"]) if (zones[id]) openSheet(id);

  if (!wasAwaited && byId("prompt").querySelector(".awaited")) buzz("medium");
  if (!focused.isConnected || focused.disabled) focusTop();
}

function morph(zone, html) {
  // Whether a <details> is open is the reader's business, and the toast and the question are the script's.
  const callbacks = {
    beforeAttributeUpdated: (name) => name !== "open",
    beforeNodeMorphed: (node) => !node.id?.startsWith("confirm-"),
    beforeNodeRemoved: (node) => node.id !== "toast",
  };
  Idiomorph.morph(zone, html, { morphStyle: "innerHTML", callbacks });
}

// A lifted slot whose card has changed is no longer the card that was chosen.
function forgetMovedCards(events, line) {
  const moved = events.flatMap((event) => event.flights).filter(([source, target]) => source !== target).flat();
  const missedSome = !events.length && line > seen + 1;
  selection.pick(selection.picked().filter((card) => !card.id || !(missedSome || moved.includes(card.id))));
}

function log(html) {
  const item = document.createElement("li");
  item.innerHTML = byId("ticker").innerHTML = html;
  const list = byId("log-lines");
  list.append(item);
  if (list.children.length > LOG_LINES) list.firstChild.remove();
  list.scrollTop = list.scrollHeight;
}

// A hint lies over it, and steps aside while it is read.
function uncoverLastLine() {
  byId("hints").hidden = true;
  clearTimeout(reading);
  reading = setTimeout(() => (byId("hints").hidden = false), TIME_TO_READ);
}

// A result or a score sheet waits until the last cards have been seen.
function coverTable(delay) {
  const [screen, table] = [byId("screen"), byId("table")];
  const covers = Boolean(screen.firstElementChild);
  if (covers === table.inert) return;
  clearTimeout(cover);
  table.inert = covers;
  const apply = () => {
    screen.hidden = !covers;
    table.hidden = covers;
    if (!covers) deal();
    if (document.activeElement === document.body) focusTop();
  };
  if (covers && delay) cover = setTimeout(apply, delay);
  else apply();
}

const focusTop = () => byId(byId("table").inert ? "screen" : "prompt").focus({ preventScroll: true });
