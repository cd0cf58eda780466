// Small helpers for finding and changing elements, for the browser's storage, and for random keys.
export const byId = (id) => document.getElementById(id);
export const one = (selector, root = document) => root.querySelector(selector);
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

export const topSheet = () => all("dialog[open]").pop();
export const isAwaited = () => Boolean(one("#prompt .awaited"));
// Whether the screen on show is one that the page has left, since the next has yet to come.
export const isLeaving = () => document.body.classList.contains("leaving");

// Sets a data attribute, or removes it if there is no value.
export function setData(element, name, value) {
  if (value) element.dataset[name] = value;
  else delete element.dataset[name];
}

export function centreOf(element) {
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

// Shows a passing message over the top bar, where nothing of the game is.
export function toast(text) {
  const element = byId("toast");
  // An open dialog covers everything outside it.
  (topSheet() ?? document.body).append(element);
  element.textContent = text;
  element.getAnimations().forEach((animation) => animation.cancel());
  const fading = element.animate({ opacity: [1, 1, 0], offset: [0, 0.92, 1] }, 2200 + 30 * text.length);
  fading.onfinish = () => element.replaceChildren();
}

// Reads what this device remembers, after writing any value that is given. Storage throws inside some frames,
// and the page must work without it.
export function stored(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(key, JSON.stringify(value));
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
