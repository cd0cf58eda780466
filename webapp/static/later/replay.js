// A replay's controls. The page keeps the step that is wanted, and asks for it whenever another is on show. So
// no tap is lost, a drag has one request under way at a time, and a new socket is brought to the same step.
import { all, byId, topSheet } from "../dom.js";
import { noteControls } from "../input/taps.js";
import { pending, send } from "../socket.js";
import { isVisible } from "../telegram.js";
import { onTick } from "../story/attention.js";
import { clearTraces } from "../story/traces.js";

// A drag keeps well within a socket's rate limit. A request that changed nothing was refused, and waits longer.
const BETWEEN_REQUESTS = 90;
const AFTER_A_REFUSAL = 1000;
const TO_READ_SCORES = 4000;
const timeToRead = () =>
  byId("table").inert
    ? TO_READ_SCORES
    : 300 + 25 * (byId("ticker").textContent + byId("step").textContent).length;
const KEYS = { ArrowLeft: "back", ArrowRight: "on", ArrowUp: "earlier", ArrowDown: "later" };

// Null while no replay is on show.
let wanted = null;
let asked = { at: -Infinity };
let retry = null;
let isPlaying = false;
// Since when the step on show has been in view.
let inView = { step: null, since: 0 };

const seatIn = ({ seat }) => (seat ? Number(seat) : null);
const last = () => Number(byId("scrubber").max);
const turningPoints = () => all("#replay [data-number]").map(({ dataset }) => Number(dataset.number));
const isSame = (one, other) => one.step === other.step && one.eyes === other.eyes;

function shown() {
  const { dataset } = byId("step");
  return { step: Number(dataset.number), eyes: seatIn(dataset) };
}

const STEPS = {
  back: () => Math.max(wanted.step - 1, 0),
  on: () => Math.min(wanted.step + 1, last()),
  earlier: () => turningPoints().findLast((number) => number < wanted.step) ?? 0,
  later: () => turningPoints().find((number) => number > wanted.step) ?? last(),
  step: ({ number }) => Number(number),
};

// Does what a control's `data-replay` says.
export function press(action, data) {
  if (!wanted || !byId("step")) return;
  if (action === "eyes") wanted.eyes = seatIn(data);
  else if (action === "play") togglePlaying();
  else [wanted.step, isPlaying] = [STEPS[action](data), false];
  paint();
}

function togglePlaying() {
  isPlaying = !isPlaying;
  if (isPlaying) wanted.step = wanted.step === last() ? 0 : wanted.step + 1;
}

function request() {
  clearTimeout(retry);
  if (!wanted || !byId("step") || pending().some((command) => command.do === "Seek")) return;
  if (isSame(wanted, shown())) {
    asked.step = null;
    return;
  }
  const wait = asked.at + (isSame(asked, wanted) ? AFTER_A_REFUSAL : BETWEEN_REQUESTS) - performance.now();
  if (wait > 0) {
    retry = setTimeout(request, wait);
    return;
  }
  asked = { ...wanted, at: performance.now() };
  // Flights and marks are of the step that is being left.
  for (const animation of byId("table").parentNode.getAnimations({ subtree: true })) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  clearTraces();
  send({ do: "Seek", ...wanted });
}

// The page is going elsewhere, and what stays on show until it gets there is no step to come back to.
export function leave() {
  [wanted, isPlaying, asked] = [null, false, { at: -Infinity }];
  delete byId("step")?.dataset.number;
}

export function paint() {
  const isOnShow = Boolean(byId("step"));
  document.body.classList.toggle("replaying", isOnShow);
  byId("replay").hidden = !isOnShow;
  // Open hands may scroll, and have no control by which a keyboard could get to them.
  if (isOnShow) byId("seats").tabIndex = 0;
  else byId("seats").removeAttribute("tabindex");
  if (!byId("step")?.dataset.number) return;
  wanted ??= shown();
  if (wanted.step === last()) isPlaying = false;
  byId("scrubber").value = wanted.step;
  byId("scrubber").style.setProperty("--at", wanted.step / last());
  byId("step-count").textContent = `${wanted.step} / ${last()}`;
  byId("replay-play").setAttribute("aria-pressed", isPlaying);
  for (const button of all("#replay [data-repeats]")) {
    button.setAttribute("aria-disabled", STEPS[button.dataset.replay]() === wanted.step);
  }
  paintLog();
  request();
}

// The log opens at the step on show.
function paintLog() {
  if (!byId("log").open || byId("log").querySelector("[aria-current]")) return;
  const line = all("#log [data-number]").findLast(({ dataset }) => dataset.number <= wanted.step);
  line?.setAttribute("aria-current", "step");
  line?.scrollIntoView({ block: "center" });
  line?.focus({ preventScroll: true });
}

function playOn() {
  if (!isPlaying || !byId("step")) return;
  const { step } = shown();
  if (step !== inView.step || topSheet() || !isVisible()) inView = { step, since: performance.now() };
  if (step !== wanted.step || byId("flying").firstChild) return;
  if (performance.now() - inView.since < timeToRead()) return;
  wanted.step = STEPS.on();
  paint();
}

function onKey(event) {
  if (!wanted || !KEYS[event.key] || event.ctrlKey || event.metaKey || event.altKey || topSheet()) return;
  event.preventDefault();
  event.stopPropagation();
  press(KEYS[event.key]);
}

export function start() {
  onTick(playOn);
  addEventListener("keydown", onKey, true);
  byId("replay").addEventListener("input", ({ target }) => press("step", { number: target.value }));
  paint();
  noteControls();
}
