// What a table can be played without. It is fetched from later/ once a table is on show.
import { noteControls } from "./input/taps.js";

// The modules `bubbles` and `sounds`, once they have come. Until then the table is silent.
export let extras = null;
// The module `replay`, once a replay has been opened.
export let replay = null;
const sentFor = new Set();
let failures = 0;

function loadStyles(path) {
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: new URL(path, import.meta.url),
  });
  document.head.append(link);
  // Styles may show a control, such as Hint, which takes no tap until it has been noted.
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror })).then(noteControls);
}

// Fetches modules and styles, unless they have come or are on their way.
async function load(names, styles, onLoad) {
  const [first] = names;
  if (sentFor.has(first)) return;
  sentFor.add(first);
  // A browser never asks twice for a module at one address.
  const attempt = failures ? `?${failures}` : "";
  try {
    const modules = names.map((name) => import(`./later/${name}.js${attempt}`));
    onLoad(...(await Promise.all([...modules, ...styles.map((name) => loadStyles(`later/${name}.css`))])));
  } catch {
    failures += 1;
    sentFor.delete(first);
  }
}

export const loadExtras = () =>
  load(["bubbles", "sounds"], ["bubbles", "advice"], (bubbles, sounds) => {
    bubbles.start();
    sounds.start();
    extras = { bubbles, sounds };
  });

export const loadReplay = () =>
  load(["replay"], ["replay"], (module) => {
    replay = module;
    replay.start();
  });
