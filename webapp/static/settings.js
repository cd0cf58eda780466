// The player's settings: the menu's switches, whom they mute and which hints they have read. The server keeps
// them, so that they follow the player, and sends them ahead of the first screen.
import { all, stored } from "./dom.js";
import { send } from "./socket.js";
import { since } from "./telegram.js";

const DEFAULTS = { forced: true, hints: true, sound: true };
export let settings = { ...DEFAULTS };
// The changes that the server has yet to confirm. They outlast a page that is closed with no connection.
const unsaved = stored("unsaved") ?? {};

export function change(changes) {
  Object.assign(settings, changes);
  stored("unsaved", Object.assign(unsaved, changes));
  send({ do: "ChangeSettings", changes });
}

export function toggle(name) {
  const shownAgain = Object.keys(settings).filter((each) => name === "hints" && each.startsWith("seen-"));
  change({ ...Object.fromEntries(shownAgain.map((each) => [each, false])), [name]: !settings[name] });
}

// Takes the settings that a welcome brings. Those that an earlier release kept on this device fill the gaps.
export function adopt(kept = {}) {
  const { seen = [], ...switches } = stored("stolik") ?? {};
  for (const [name, isOn] of [...Object.entries(switches), ...seen.map((hint) => [`seen-${hint}`, true])]) {
    if (!(name in kept) && isOn !== Boolean(DEFAULTS[name])) unsaved[name] ??= isOn;
  }
  stored("stolik", null);
  settings = { ...DEFAULTS, ...kept };
  if (Object.keys(unsaved).length) change({ ...unsaved });
}

export function noteSaved(changes) {
  for (const [name, isOn] of Object.entries(changes)) if (unsaved[name] === isOn) delete unsaved[name];
  stored("unsaved", unsaved);
}

export function paintSettings() {
  document.documentElement.classList.toggle("four-colours", Boolean(settings["four-colours"]));
  for (const element of all("[data-setting]")) {
    element.setAttribute("aria-checked", Boolean(settings[element.dataset.setting]));
  }
  for (const element of all("[data-since]:not([data-hint])")) element.hidden = !since(element.dataset.since);
}
