// Cards on the move. The page is brought up to date first and copies fly over it, so nothing waits for them.
import { all, byId } from "../dom.js";

const FLIGHT = 380;
const SWAP = 700;
const STAGGER = 90;
const SUSPENSE = 600;
const REVEAL = 2100;
const MARK = 3000;
const BACK = '<span class="card back"></span>';
const easing = "cubic-bezier(.4,0,.2,1)";
const still = matchMedia("(prefers-reduced-motion: reduce)");

const faceOf = (place) => place.querySelector(".card") ?? place;
const held = () => all(".held [data-pick]");

// A card's centre and width, however it is turned.
function spotOf(place) {
  const face = faceOf(place);
  const box = face.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, width: face.offsetWidth };
}

function float(element, frames, timing) {
  byId("flying").append(element);
  const animation = element.animate(frames, timing);
  for (const end of ["finish", "cancel"]) animation.addEventListener(end, () => element.remove());
  return element;
}

// Flies a copy of a card through these stops. Each is a spot, with perhaps an offset in time and a turn about the upright axis.
function copy(html, stops, timing) {
  const element = document.createElement("div");
  const size = Math.max(...stops.map(({ width }) => width));
  element.innerHTML = html;
  element.style.width = `${size}px`;
  const frame = ({ x, y, width, turn = 0, offset }) => ({
    transform: `translate(${x - size / 2}px, ${y - size * 0.7}px) scale(${width / size}) rotateY(${turn}deg)`,
    opacity: 1,
    offset,
  });
  return float(element, stops.map(frame), timing);
}

const hide = (element, duration) => element.animate({ opacity: [0, 0] }, duration);

function slide(card, from, timing) {
  const to = spotOf(card);
  const [x, y] = [from.x - to.x, from.y - to.y];
  if (still.matches || Math.hypot(x, y) < 2) return;
  const frames = { transform: [`translate(${x}px, ${y}px)`, "none"] };
  faceOf(card).animate(frames, { duration: FLIGHT, easing, composite: "add", fill: "backwards", ...timing });
}

export function deal() {
  const cards = all("#hand [data-pick]");
  const from = spotOf(byId("left"));
  cards.forEach((card, index) => slide(card, from, { delay: (index * FLIGHT) / cards.length }));
}

// Notes where the cards lie before a morph. It returns the function that animates the events after the morph, and that tells
// how long they take, when each shows, and when the pile shows its new card.
export function prepare(events) {
  const before = new Map();
  const ends = events.flatMap((event) => event.flights).flatMap(([source, target]) => [source, target]);
  for (const place of ends.map(byId).filter(Boolean)) {
    // Only a stack's face is kept: a slot's may be one that is about to be hidden for good.
    const html = place.matches(".place") && faceOf(place).outerHTML;
    before.set(place.id, { spot: spotOf(place), html });
  }
  const heldBefore = new Map(before.size ? held().map((card) => [card.dataset.pick, spotOf(card)]) : []);

  return () => {
    const scene = { before, fresh: [], covered: new Set(), pileLandsIn: 0 };
    for (const card of before.size ? held() : []) {
      const spot = heldBefore.get(card.dataset.pick);
      heldBefore.delete(card.dataset.pick);
      if (spot) slide(card, spot);
      else scene.fresh.push(card);
    }
    scene.gone = [...heldBefore.values()];
    let at = 0;
    let verdictAt = null;
    const cues = [];
    for (const event of events) {
      // What is said of a card being turned over comes while it shows.
      if (event.shout) shout(event, verdictAt ?? at);
      cues.push([event, event.flights.length ? at : (verdictAt ?? at)]);
      if (event.flights.length) verdictAt = event.flights.some(isReveal) ? at + SUSPENSE + 250 : null;
      at += play(event.flights, at, scene);
    }
    return { duration: at, cues, pileLandsIn: scene.pileLandsIn };
  };
}

const isReveal = ([source, target, face]) => source === target && face;

// For how long words would give away a card that is still turning over.
export const suspenseOf = (events) => (events.some(({ flights }) => flights.some(isReveal)) ? SUSPENSE : 0);

// Animates one event, and returns how long it takes.
function play(flights, at, scene) {
  const turned = flights.filter(isReveal);
  if (turned.length) reveal(turned, at, scene);
  const moving = flights.filter(([source, target]) => source !== target);
  const isSwap = isBlindSwap(moving);
  const stagger = isSwap ? 0 : STAGGER;
  moving.forEach((flight, index) => fly(flight, at + index * stagger, isSwap, scene));
  for (const [, target] of flights) {
    if (byId(target)?.matches(".slot")) mark(byId(target), at, isSwap ? SWAP + MARK : MARK / 2);
  }
  if (turned.length) return REVEAL;
  return moving.length && !still.matches ? FLIGHT : 0;
}

// Whether these are two cards that change places face down.
function isBlindSwap(flights) {
  if (flights.length !== 2) return false;
  const [[from, to, face], [otherFrom, otherTo, otherFace]] = flights;
  return from === otherTo && to === otherFrom && !face && !otherFace;
}

function fly([source, target, , html], delay, isSwap, scene) {
  const isOwn = (id) => byId(id)?.matches(".held");
  const from = (isOwn(source) && scene.gone.shift()) || scene.before.get(source)?.spot;
  const place = (isOwn(target) && scene.fresh.shift()) || byId(target);
  if (still.matches || !from || !place) return;
  const to = spotOf(place);
  const duration = isSwap ? SWAP : FLIGHT;
  // Two cards that change places swing out to either side, so that each can be followed.
  const swing = isSwap ? 0.18 : 0;
  const halfway = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * swing,
    y: (from.y + to.y) / 2 - (to.x - from.x) * swing,
    width: (from.width + to.width) * (isSwap ? 0.65 : 0.55),
  };
  copy(html, [from, halfway, to], { delay, duration, easing, fill: delay > FLIGHT ? "none" : "backwards" });

  // Until the copy lands, its place shows what was there before.
  if (place.matches(".fan, .held")) return;
  hide(place.matches(".slot") ? place : faceOf(place), delay + duration);
  keepShowing(target, delay + duration, scene);
  if (target === "pile") scene.pileLandsIn = delay + duration;
}

function keepShowing(id, duration, scene) {
  const old = scene.before.get(id);
  if (!old?.html || scene.covered.has(id)) return;
  scene.covered.add(id);
  byId("flying").prepend(copy(old.html, [old.spot, old.spot], duration));
}

// Turns cards over for all to see: they rise face down, wait, and turn over side by side.
function reveal(flights, delay, scene) {
  const [[source]] = flights;
  if (!byId(source)) return;
  const home = spotOf(byId(source));
  // A pile's cards spread to its right, so that the card they had to match stays in sight.
  const start = byId(source).matches(".place") ? home.x - home.width / 2 - 4 : 0;
  const width = Math.min(Math.max(home.width * 1.2, 60), (innerWidth - start) / flights.length - 4);
  const reach = (flights.length * (width + 4)) / 2;
  const left = Math.max(start + reach, Math.min(innerWidth - reach, home.x)) - reach;
  keepShowing(source, delay + REVEAL, scene);
  flights.forEach(([, , , html], index) => {
    const shown = { x: left + (index + 0.5) * (width + 4), y: home.y, width };
    const [edge, rest] = still.matches ? [shown, shown] : [{ ...shown, turn: 90 }, home];
    copy(BACK, [rest, { ...shown, offset: 0.35 }, { ...shown, offset: 0.8 }, edge], {
      delay,
      duration: SUSPENSE,
    });
    const timing = { delay: delay + SUSPENSE, duration: REVEAL - SUSPENSE };
    copy(html, [edge, { ...shown, offset: 0.1 }, { ...shown, offset: 0.9 }, rest], timing);
  });
}

function mark(slot, delay, duration) {
  const ring = "0 0 0 3px #7ee0ff, 0 0 12px 3px #7ee0ff";
  slot.animate({ boxShadow: [ring, ring, "none"], offset: [0, 0.93, 1] }, { id: "mark", delay, duration });
}

function shout({ seat, flights, shout: text }, delay) {
  // Over a seat, the words would hide the card that turns over there.
  const showsSlot = flights.some((flight) => isReveal(flight) && byId(flight[0])?.matches(".slot"));
  const box = (byId(showsSlot ? "left" : seat) ?? byId("hand")).getBoundingClientRect();
  const scale = still.matches ? [1, 1, 1, 1] : [0.5, 1, 1, 1];
  const bubble = document.createElement("p");
  bubble.textContent = text;
  float(bubble, { opacity: [0, 1, 1, 0], scale, offset: [0, 0.1, 0.88, 1] }, { delay, duration: 1500 });
  const left = box.x + (box.width - bubble.offsetWidth) / 2;
  bubble.style.left = `${Math.max(4, Math.min(innerWidth - bubble.offsetWidth - 4, left))}px`;
  bubble.style.top = `${box.y + (box.height - bubble.offsetHeight) / 2}px`;
}
