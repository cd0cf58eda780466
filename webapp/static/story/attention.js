// A clock that runs only while the player can see the table. Lines, traces and hints are timed by it.
import { byId, topSheet } from "../dom.js";
import { isVisible } from "../telegram.js";

const TICK = 100;
// A longer gap between two ticks means that the page was frozen, and showed nothing new.
const LONGEST_TICK = 250;
const listeners = [];
let lastTick = performance.now();
let total = 0;

const sinceTick = () => Math.min(performance.now() - lastTick, LONGEST_TICK);
const isInView = () => isVisible() && !topSheet() && !byId("table").hidden;

// Milliseconds for which the table has been in view.
export const timeInView = () => total + (isInView() ? sinceTick() : 0);
export const onTick = (listener) => listeners.push(listener);

setInterval(() => {
  total = timeInView();
  lastTick = performance.now();
  for (const listener of listeners) listener();
}, TICK);
