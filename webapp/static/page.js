// Putting the server's updates on the page.
import { onTick } from "./story/attention.js";
import { all, byId, isAwaited, one } from "./dom.js";
import { extras, loadExtras, loadReplay, replay } from "./extras.js";
import { deal, prepare, suspenseOf } from "./story/flights.js";
import { paintHints } from "./story/hints.js";
import * as input from "./input/machine.js";
import { paintTabStops } from "./input/keys.js";
import { lastEntry, noteEntry, paintMoves } from "./input/moves.js";
import { paintInput } from "./input/paint.js";
import { setOffers } from "./input/offers.js";
import { paintSettings } from "./settings.js";
import { openSheet } from "./sheets.js";
import { clearStory, isTelling, retell, tell } from "./story/ticker.js";
import { noteControls } from "./input/taps.js";
import { buzz } from "./telegram.js";
import { clearTraces, leaveTraces, paintTraces } from "./story/traces.js";

const LINES_ANIMATED = 3;
const LINGER = 1100;
// Zones whose sheet opens when they arrive.
const SENT_OPEN = ["help", "away", "log-lines"];
let serverAhead = 0;
let countdowns = [];
let isAfresh = true;
// When a result or a score sheet may cover the table, if one is waiting to.
let coverAt = null;

// Paints everything that the script owns, which a morph erases.
export function paint() {
  if (byId("step")) loadReplay();
  replay?.paint();
  paintInput();
  paintMoves();
  paintTabStops();
  paintSettings();
  paintHints();
  paintTraces();
  paintClocks();
  const seats = byId("seats");
  seats.classList.toggle("scrolls", seats.scrollHeight > seats.clientHeight + 2);
  extras?.bubbles.arrange();
  noteControls();
}

// Paints the running clocks. The viewer's own seat is the prompt, which also shows the game's timer.
function paintClocks() {
  const placeOf = (seat) => byId(`seat-${"ABCDEFGH"[seat]}`) ?? byId("prompt");
  const running = new Map(countdowns.map(([seat, ...time]) => [placeOf(seat), time]));
  for (const place of all(".seat, #prompt")) {
    const [ends, seconds] = running.get(place) ?? [];
    const left = ends - Date.now() / 1000 - serverAhead;
    place.classList.toggle("timed", running.has(place));
    place.classList.toggle("hurry", left < 10);
    if (ends) place.style.setProperty("--left", Math.max(0, Math.min(1, left / seconds)));
  }
}

onTick(() => {
  paintClocks();
  if (paintHints()) paint();
  if (coverAt !== null && performance.now() >= coverAt && !isTelling()) showScreen(true);
});
addEventListener("resize", paint);

// Forgets the story, since the next update brings every zone and the whole log.
export function beginAfresh() {
  isAfresh = true;
  clearStory();
}

// Puts an update from the server on the page.
export function show(message) {
  const { zones, lines = [] } = message;
  const events = lines.flatMap((line) => line.events);
  const animated = document.hidden ? [] : lines.slice(-LINES_ANIMATED);
  const animate = prepare(animated.flatMap((line) => line.events));
  const wasAwaited = isAwaited();
  const focused = document.activeElement;
  const lifted = input.liftedKeys();

  fill(zones);
  byId("seats").className = `of-${all("#seats .seat").length}`;
  for (const sheet of all("#talk:empty, #next:empty")) sheet.close();
  if (message.now) followTable(message, events, lifted);
  paint();

  const timing = animate();
  const { duration, pileLandsIn } = timing;
  const isTurnNew = !wasAwaited && isAwaited();
  if (message.now) noteEntry(message.seen ?? null, pileLandsIn);
  accompany(message, timing, isTurnNew);
  if ("screen" in zones) coverTable(isAfresh || !lines.length ? 0 : duration + LINGER);
  if (message.now) tellLines(lines.filter(({ html }) => html));
  SENT_OPEN.filter((id) => zones[id]).forEach((id) => openSheet(byId(id).closest("dialog").id));
  noteControls();

  if (isTurnNew) buzz("medium");
  if (!focused.isConnected || focused.disabled) focusTop();
}

// Fills these zones, and scrolls to anything new that asks to be in sight.
function fill(zones) {
  const wasInSight = one("[data-in-sight]");
  for (const [id, html] of Object.entries(zones)) morph(byId(id), html);
  if (!isAfresh && !wasInSight) one("[data-in-sight]")?.scrollIntoView({ block: "nearest" });
}

// The sounds of an update, and what the computers say once its cards have landed.
function accompany({ seen, remarks = [], has_won: hasWon }, timing, isTurnNew) {
  if (seen !== undefined) loadExtras();
  extras?.sounds.play(timing, (hasWon && "win") || (isTurnNew && !isAfresh && "turn"));
  for (const remark of remarks) extras?.bubbles.show(remark, timing.duration);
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

function followTable({ now, offers = [], clocks = [], seen = null }, events, lifted) {
  serverAhead = now - Date.now() / 1000;
  countdowns = clocks;
  setOffers(offers);
  // A slot whose card has changed is no longer the card that was chosen, or that a stand-in saw.
  const flights = events.flatMap((event) => event.flights);
  const moved = flights.filter(([source, target]) => source !== target).flat();
  const hasMissedMoves = isAfresh && seen !== lastEntry();
  input.followTable(seen, lifted, (card) => hasMissedMoves || moved.includes(card.id));
  for (const glimpse of all("[data-place]")) if (moved.includes(glimpse.dataset.place)) glimpse.remove();
  if (hasMissedMoves) clearTraces();
  events.forEach(leaveTraces);
}

function tellLines(lines) {
  if (isAfresh) retell(lines);
  else for (const line of lines) tell(line, suspenseOf(line.events));
  isAfresh = false;
}

// A result or a score sheet waits until the last cards have been seen, and the last lines read.
function coverTable(delay) {
  const covers = Boolean(byId("screen").firstElementChild);
  if (covers === byId("table").inert && !(isAfresh && coverAt)) return;
  byId("table").inert = covers;
  if (covers && delay) coverAt = performance.now() + delay;
  else showScreen(covers);
}

function showScreen(covers) {
  coverAt = null;
  byId("screen").hidden = !covers;
  byId("table").hidden = covers;
  if (covers) clearTraces();
  paint();
  if (!covers) deal();
  if (document.activeElement === document.body) focusTop();
}

const focusTop = () => byId(byId("table").inert ? "screen" : "prompt").focus({ preventScroll: true });
