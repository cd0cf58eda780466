// Remarks, each in a bubble at its speaker's seat. A bubble takes no tap, and lies where it hides no control or card.
import { all, byId, one } from "../dom.js";
import { settings } from "../settings.js";
import { onTick } from "../story/attention.js";
import { isVisible } from "../telegram.js";

const TO_READ = 3000;
// A remark that has found no room for this long is out of date.
const LONGEST_WAIT = 6000;
// A longer gap between two ticks means that the page was frozen.
const LONGEST_TICK = 250;
const GAP = 5;
const KEPT_CLEAR = "button, a, summary, .card, .fan, .avatar, .tag, .total, .figure, .banner, .hint, .advice";
const KEPT_READABLE = ".name, .aside, .caption, #ticker, #prompt p";
// By speaker, since a new remark takes the place of their last.
const bubbles = new Map();
let lastTick = 0;

const isMuted = ({ speaker, is_own: isOwn }) =>
  !isOwn && (settings["mute-all"] || settings[`mute-${speaker}`]);

// Shows a remark from the server, after so many milliseconds.
export function show(remark, delay = 0) {
  if (isMuted(remark) || !isVisible()) return;
  const element = document.createElement("p");
  const [name, words] = ["small", "span"].map((tag) => element.appendChild(document.createElement(tag)));
  name.textContent = remark.name;
  words.textContent = remark.face ?? remark.text;
  if (remark.face) Object.assign(words, { className: "face", role: "img", ariaLabel: remark.text });
  element.hidden = true;
  remove(remark.speaker);
  bubbles.set(remark.speaker, { remark, element, spot: null, delay, shown: 0, waited: 0 });
  byId("remarks").append(element);
  arrange();
}

function remove(speaker) {
  bubbles.get(speaker)?.element.remove();
  bubbles.delete(speaker);
}

export const clear = () => [...bubbles.keys()].forEach(remove);

// The box of an element's text, as far as it shows.
function textBox(element) {
  const range = new Range();
  range.selectNodeContents(element);
  const [text, box] = [range, element].map((each) => each.getBoundingClientRect());
  const left = Math.max(text.left, box.left);
  return new DOMRect(left, text.top, Math.min(text.right, box.right) - left, text.height);
}

// Boxes that only touch, as a line's box and its neighbour's do, hide nothing.
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

// Where the speaker is on show: the box of their seat, and their name in it. One's own seat is the prompt.
function seatOf({ seat, is_own: isOwn }) {
  if (seat === undefined) return null;
  const root = byId(byId("table").hidden ? "screen" : "table");
  const avatar = one(`.avatar.hue-${seat}`, root);
  const holder = avatar?.closest(".seat, li, tr") ?? (isOwn ? one("#prompt p", root) : null);
  if (!holder) return null;
  const name = one(".name", holder) ?? holder;
  const box = textBox(name);
  const list = holder.closest("#seats, .body")?.getBoundingClientRect() ?? box;
  const isScrolledAway = box.top < list.top - 1 || box.bottom > list.bottom + 1;
  return isScrolledAway ? null : { name, box, holder: holder.getBoundingClientRect(), isPrompt: !avatar };
}

// A spot gives the top left corner for a bubble of some size.
const centred = (box, { width }) => box.left + (box.width - width) / 2;
const level = (box, { height }) => box.top + (box.height - height) / 2;
const SPOTS = {
  below: ({ box }, size) => [centred(box, size), box.bottom + GAP],
  beside: ({ box }, size) => [box.right + GAP, level(box, size)],
  instead: ({ box }, size) => [box.left, Math.min(level(box, size), box.bottom - size.height)],
  across: ({ box }, size) => [centred(box, size), level(box, size)],
  under: ({ holder }, size) => [centred(holder, size), holder.bottom + GAP],
  above: ({ holder }, size) => [holder.right - size.width - GAP, holder.top - size.height],
};
// The spots to try, the best first.
const inBothSizes = (spots) => [...spots, ...spots.map((spot) => `${spot} small`)];
const AT_A_SEAT = [
  ["beside", "below"],
  ["instead", "across", "under"],
].flatMap(inBothSizes);
const AT_THE_PROMPT = inBothSizes(["beside", "above", "under"]);
// In the top bar, under the speaker's name. It is for a spectator, and for a seat with no room around it.
const BAR = "bar";

function boxAt(spot, element, seat) {
  element.className = `remark ${spot}`;
  const title = byId("title").getBoundingClientRect();
  element.style.maxWidth = spot === BAR ? `${title.width}px` : "";
  const size = { width: element.offsetWidth, height: element.offsetHeight };
  const [x, y] = spot === BAR ? [title.left, level(title, size)] : SPOTS[spot.split(" ")[0]](seat, size);
  return new DOMRect(Math.max(2, Math.min(innerWidth - size.width - 2, x)), y, size.width, size.height);
}

// `taken` has each element that must stay in sight, with its box. Only the speaker's own name may be covered.
function isFree(box, spot, seat, taken) {
  if (box.bottom > innerHeight) return false;
  if (spot.startsWith("beside") && (box.left < seat.box.right || box.right > seat.holder.right)) return false;
  const spared = /instead|across/.test(spot) ? seat.name : null;
  return !taken.some(([element, other]) => element !== spared && overlap(box, other));
}

// Puts a bubble in the first spot that is free, and stays with the one that it has. Tells whether there was any.
function place(bubble, taken) {
  const { element, remark } = bubble;
  const seat = seatOf(remark);
  const near = seat?.isPrompt ? AT_THE_PROMPT : AT_A_SEAT;
  const spots = [...(seat ? near : []), BAR];
  element.hidden = false;
  for (const spot of seat && near.includes(bubble.spot) ? [bubble.spot, ...spots] : spots) {
    const box = boxAt(spot, element, seat);
    if (!isFree(box, spot, seat, taken)) continue;
    Object.assign(element.style, { left: `${box.x}px`, top: `${box.y}px` });
    bubble.spot = spot;
    taken.push([element, box]);
    return true;
  }
  return false;
}

// Lays the bubbles out around whatever is on the page now.
export function arrange() {
  for (const [speaker, { remark }] of bubbles) if (isMuted(remark)) remove(speaker);
  if (!bubbles.size) return;
  const shown = (selector) =>
    all(selector).filter((each) => each.offsetWidth && !each.closest("dialog, #flying"));
  const taken = [
    ...shown(KEPT_CLEAR).map((each) => [each, each.getBoundingClientRect()]),
    ...shown(KEPT_READABLE).map((each) => [each, textBox(each)]),
  ];
  for (const bubble of bubbles.values()) bubble.element.hidden = bubble.delay > 0 || !place(bubble, taken);
}

function tick() {
  const passed = Math.min(performance.now() - lastTick, LONGEST_TICK);
  lastTick = performance.now();
  for (const [speaker, bubble] of bubbles) {
    if (bubble.delay > 0) bubble.delay -= passed;
    else bubble[bubble.element.hidden ? "waited" : "shown"] += passed;
    if (bubble.shown >= TO_READ || bubble.waited >= LONGEST_WAIT) remove(speaker);
  }
  arrange();
}

export const start = () => onTick(tick);
