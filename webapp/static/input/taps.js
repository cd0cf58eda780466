// Which taps count. A tap means what the player saw when they began it, or else it means nothing.
import { all, centreOf, topSheet } from "../dom.js";

// Nobody answers something new on the screen sooner than this.
export const REACTION = 250;
const DOUBLE_TAP = 450;
const SAME_SPOT = 40;
const CONTROLS = "button, a, summary, dialog";
// These describe the player's own choices, and not what a control does.
const OWN_DATA = ["tip", "trace"];

const known = new WeakMap();
let down = null;
let previous = null;

// What a control does. A switch flips, whichever way it stands.
function meaningOf(control) {
  if (control.matches('[role="switch"]')) return control.id + control.dataset.setting;
  const data = Object.entries(control.dataset).filter(([name]) => !OWN_DATA.includes(name));
  return JSON.stringify(data.sort());
}

// Where layout puts a control, whatever scrolling and animation do.
function spotOf(control) {
  const spot = { x: control.offsetWidth / 2, y: control.offsetHeight / 2 };
  for (let box = control; box; box = box.offsetParent) {
    spot.x += box.offsetLeft;
    spot.y += box.offsetTop;
  }
  return spot;
}

function hasMoved(control, from, to) {
  return (
    Math.abs(to.x - from.x) > control.offsetWidth / 4 || Math.abs(to.y - from.y) > control.offsetHeight / 4
  );
}

// Notes which controls are new, have moved or do something else. It follows every change to the page.
export function noteControls() {
  const root = topSheet() ?? document.body;
  for (const control of all(CONTROLS)) {
    if (!root.contains(control) || !control.offsetWidth || control.disabled || control.closest("[inert]")) {
      known.delete(control);
      continue;
    }
    const was = known.get(control);
    const meaning = meaningOf(control);
    const spot = spotOf(control);
    const isSame = was?.meaning === meaning && !hasMoved(control, was.spot, spot);
    known.set(control, { meaning, spot, since: isSame ? was.since : performance.now() });
  }
}

// A sheet is a control where it has no content: a tap there closes it.
function controlOf(event) {
  const control = event.target.closest(CONTROLS);
  return control?.matches("dialog") && control !== event.target ? null : control;
}

function begin(event) {
  const control = controlOf(event);
  const isByKey = event.type === "click" && event.detail === 0;
  const spot = isByKey ? centreOf(event.target) : { x: event.clientX, y: event.clientY };
  return { control, began: event.timeStamp, ...spot };
}

// Whether a control has been in its place, with its meaning, since this moment.
export const hasStood = (control, moment) => known.get(control)?.since < moment;

const scrollAt = (control) => control?.closest(".body")?.scrollTop;

function isSecondHalf(tap) {
  if (!previous || tap.began - previous.ended > DOUBLE_TAP) return false;
  if (Math.hypot(tap.x - previous.x, tap.y - previous.y) > SAME_SPOT) return false;
  // A list that grows or shrinks can scroll another control under the finger.
  if (scrollAt(tap.control) !== previous.scroll) return true;
  // A card's neighbour, which was there all along, is another choice.
  const isNeighbour = tap.control && tap.control !== previous.control && !tap.control.matches("dialog");
  return !(isNeighbour && hasStood(tap.control, previous.began));
}

function counts(tap, control) {
  if (control !== tap.control) return false;
  if (control && !hasStood(control, tap.began - REACTION)) return false;
  // A card that has just been lifted says what a second tap does, and a replay's steps are tapped through.
  const isInvited = control === previous?.control && control?.matches("[data-tip], [data-repeats]");
  return isInvited || !isSecondHalf(tap);
}

// Calls `onTap(control, event, began)` for each tap that counts. The control is null for a tap beside them all.
export function listenForTaps(onTap) {
  addEventListener("pointerdown", (event) => {
    down = begin(event);
  });
  addEventListener("resize", noteControls);
  addEventListener("toggle", noteControls, true);
  addEventListener("click", (event) => {
    // A key or a screen reader clicks with no finger down.
    const tap = (event.detail > 0 && down) || begin(event);
    const control = tap.isDrag ? undefined : controlOf(event);
    // A browser gives a near miss to the nearest control.
    tap.control ??= control;
    down = null;
    if (tap.isDrag || !counts(tap, control)) {
      event.preventDefault();
      // Drumming on a spot whose control has changed never gets through, but on the same control it does.
      const isNew = previous && control && !hasStood(control, previous.began);
      if (isNew && isSecondHalf(tap)) previous.ended = event.timeStamp;
      return;
    }
    previous = { ...tap, ended: event.timeStamp, scroll: scrollAt(control) };
    onTap(control, event, tap.began);
  });
}

// The finger that is down has begun to drag, so its click is no tap.
export function turnIntoDrag() {
  if (down) down.isDrag = true;
}
