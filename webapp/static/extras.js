// What a table can be played without. It is fetched from later/ once a table is on show.
// The modules `bubbles` and `sounds`, once they have come. Until then the table is silent.
export let extras = null;
let isSentFor = false;
let failures = 0;

function loadStyles(path) {
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: new URL(path, import.meta.url),
  });
  document.head.append(link);
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}

// Fetches the extras, unless they have come or are on their way.
export async function loadExtras() {
  if (isSentFor) return;
  isSentFor = true;
  // A browser never asks twice for a module at one address.
  const attempt = failures ? `?${failures}` : "";
  try {
    const [bubbles, sounds] = await Promise.all([
      import(`./later/bubbles.js${attempt}`),
      import(`./later/sounds.js${attempt}`),
      loadStyles("later/bubbles.css"),
      loadStyles("later/advice.css"),
    ]);
    bubbles.start();
    sounds.start();
    extras = { bubbles, sounds };
  } catch {
    failures += 1;
    isSentFor = false;
  }
}
