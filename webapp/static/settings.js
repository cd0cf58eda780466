// What this device remembers: the switches in the menu, and the hints that have been read.
import { all } from "./dom.js";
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

export const settings = { forced: true, hints: true, sound: true, seen: [], ...stored("stolik") };
export const saveSettings = () => stored("stolik", settings);

export function toggle(name) {
  settings[name] = !settings[name];
  if (name === "hints") settings.seen = [];
  saveSettings();
}

export function paintSettings() {
  document.documentElement.classList.toggle("four-colours", Boolean(settings["four-colours"]));
  for (const element of all("[data-setting]")) {
    element.setAttribute("aria-checked", Boolean(settings[element.dataset.setting]));
  }
  for (const element of all("[data-since]:not([data-hint])")) element.hidden = !since(element.dataset.since);
}
