// What this device remembers: the switches in the menu, and the hints already shown.
import { all, byId } from "./dom.js";
import { since } from "./telegram.js";

// Storage throws inside some frames, and the page must work without it.
export function stored(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(key, JSON.stringify(value));
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export const settings = { forced: true, hints: true, seen: [], ...stored("stolik") };
let showing = null;

export function toggle(name) {
  settings[name] = !settings[name];
  if (name === "hints") settings.seen = [];
  stored("stolik", settings);
}

export function dismissHint() {
  settings.seen.push(showing);
  showing = null;
  stored("stolik", settings);
}

export function paintSettings() {
  document.documentElement.classList.toggle("four-colours", Boolean(settings["four-colours"]));
  for (const element of all("[data-setting]")) {
    element.setAttribute("aria-checked", Boolean(settings[element.dataset.setting]));
  }
  for (const element of all("[data-since]")) element.hidden = !since(element.dataset.since);

  // A hint stays until it is dismissed or its moment has passed, and is not shown again.
  const hints = all("[data-hint]");
  const isWaiting = byId("hand").firstChild && !byId("prompt").querySelector(".awaited");
  const due = [...byId("due-hints").textContent.split(" "), isWaiting && "notify"];
  const named = (name) => due.includes(name) && hints.find((hint) => hint.dataset.hint === name);
  if (showing && !named(showing)) dismissHint();
  const isDue = ({ dataset }) =>
    !settings.seen.includes(dataset.hint) && (dataset.since ? since(dataset.since) : settings.hints);
  const shown = [showing, ...due].map(named).find((hint) => hint && isDue(hint));
  showing = shown?.dataset.hint;
  for (const hint of hints) hint.hidden = hint !== shown;
}
