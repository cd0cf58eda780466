// Hints. Each shows when it first matters, and is spent only once it is dismissed or can have been read.
import { timeInView } from "./attention.js";
import { all, byId, isAwaited } from "../dom.js";
import { change, settings } from "../settings.js";
import { since } from "../telegram.js";

const timeToRead = (hint) => 2000 + 40 * hint.textContent.length;
let showing = null;

export function dismissHint() {
  change({ [`seen-${showing.name}`]: true });
  showing = null;
}

const isWanted = ({ dataset }) =>
  !settings[`seen-${dataset.hint}`] && (dataset.since ? since(dataset.since) : settings.hints);

// Tells whether another hint, or none, is now on show.
export function paintHints() {
  const hints = all("[data-hint]");
  const named = (name) => hints.find((hint) => hint.dataset.hint === name && isWanted(hint));
  const isWaiting = byId("hand").firstChild && !isAwaited();
  const due = [...byId("due-hints").textContent.split(" "), isWaiting && "notify"];
  const before = showing;

  if (showing && !named(showing.name)) showing = null;
  if (showing && timeInView() >= showing.readAt && !due.includes(showing.name)) dismissHint();
  const next = due.map(named).find(Boolean);
  if (!showing && next) showing = { name: next.dataset.hint, readAt: timeInView() + timeToRead(next) };
  for (const hint of hints) hint.hidden = hint.dataset.hint !== showing?.name;
  return showing !== before;
}
