// Cards on the move. The page is brought up to date first and copies fly over it, so nothing waits for them.
import { all, byId } from "./dom.js";

const FLIGHT = 380;
const SWAP = 700;
const STAGGER = 90;
const REVEAL = 1900;
const MARK = 3000;
const still = matchMedia("(prefers-reduced-motion: reduce)");

const faceOf = (place) => place.querySelector(".card") ?? place;
const boxOf = (place) => faceOf(place).getBoundingClientRect();
const frame = (box) => ({ left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px` });

function copy(html, frames, timing, tag = "div") {
  const element = document.createElement(tag);
  element[tag === "div" ? "innerHTML" : "textContent"] = html;
  byId("flying").append(element);
  const animation = element.animate(frames, timing);
  animation.onfinish = animation.oncancel = () => element.remove();
  return element;
}

// Call it before a morph. It returns the function that animates the events after the morph.
export function prepare(events) {
  const before = new Map();
  for (const [source, target] of events.flatMap((event) => event.flights)) {
    for (const place of [byId(source), byId(target)].filter(Boolean)) {
      before.set(place.id, { box: boxOf(place), html: faceOf(place).outerHTML });
    }
  }
  const held = () => all(".held [data-pick]");
  const heldBefore = held().map((card) => ({ key: card.dataset.pick, box: boxOf(card) }));

  return () => {
    const keys = held().map((card) => card.dataset.pick);
    const scene = {
      before,
      gone: heldBefore.filter(({ key }) => !keys.includes(key)),
      fresh: held().filter((card) => !heldBefore.some(({ key }) => key === card.dataset.pick)),
      covered: new Set(),
    };
    let at = 0;
    for (const event of events) {
      if (event.shout) shout(event, event.flights.length || !at ? at : at - REVEAL / 2);
      at += play(event.flights, at, scene);
    }
    return at;
  };
}

// Returns how long the event takes.
function play(flights, at, scene) {
  const turned = flights.filter(([source, target, face]) => source === target && face);
  turned.forEach((flight, index) => reveal(flight, at, index - (turned.length - 1) / 2));
  const isSwap = flights.length === 2 && flights[0][0] === flights[1][1] && flights[0][1] === flights[1][0];
  const moving = flights.filter(([source, target]) => source !== target);
  moving.forEach((flight, index) => fly(flight, at + (isSwap ? 0 : index * STAGGER), isSwap ? SWAP : FLIGHT, scene));
  for (const [, target] of flights) if (byId(target)?.matches(".slot")) mark(byId(target), isSwap ? MARK + SWAP : MARK / 2);
  return turned.length ? REVEAL : moving.length && !still.matches ? FLIGHT : 0;
}

function fly([source, target, , html], delay, duration, scene) {
  const isOwn = (id) => byId(id)?.matches(".held");
  const from = (isOwn(source) && scene.gone.shift()?.box) || scene.before.get(source)?.box;
  const place = (isOwn(target) && scene.fresh.shift()) || byId(target);
  if (still.matches || !from || !place) return;
  const to = boxOf(place);
  copy(html, [frame(from), frame(to)], { delay, duration, easing: "cubic-bezier(.4,0,.2,1)", fill: delay > FLIGHT ? "none" : "backwards" });

  // Until the copy lands, its place shows what was there before.
  if (place.matches(".fan, .held")) return;
  faceOf(place).animate({ opacity: [0, 0] }, delay + duration);
  const old = scene.before.get(target);
  if (old && place.matches(".place") && !scene.covered.has(target)) {
    scene.covered.add(target);
    byId("flying").prepend(copy(old.html, [frame(old.box), frame(old.box)], delay + duration));
  }
}

function reveal([source, , , html], delay, offset) {
  if (!byId(source)) return;
  const box = boxOf(byId(source));
  const width = Math.max(box.width * 1.2, 52);
  const x = Math.max(4, Math.min(innerWidth - width - 4, box.x + (box.width - width) / 2 + offset * width * 0.8));
  const shown = { ...frame({ x, y: box.y - (width - box.width) * 0.7, width }), transform: "none" };
  const edge = still.matches ? shown : { ...frame(box), transform: "rotateY(90deg)" };
  copy(html, [edge, { ...shown, offset: 0.14 }, { ...shown, offset: 0.9 }, edge], { delay, duration: REVEAL });
}

function mark(slot, duration) {
  const ring = "0 0 0 3px #7ee0ff, 0 0 12px 3px #7ee0ff";
  slot.animate({ boxShadow: [ring, ring, "none"], offset: [0, 0.9, 1] }, duration);
}

function shout({ seat, shout: text }, delay) {
  const box = (byId(seat) ?? byId("prompt")).getBoundingClientRect();
  const scale = still.matches ? [1, 1, 1, 1] : [0.5, 1, 1, 1];
  const frames = { opacity: [0, 1, 1, 0], scale, offset: [0, 0.1, 0.88, 1] };
  const bubble = copy(text, frames, { delay: Math.max(0, delay), duration: 1700 }, "p");
  const left = box.x + (box.width - bubble.offsetWidth) / 2;
  bubble.style.left = `${Math.max(4, Math.min(innerWidth - bubble.offsetWidth - 4, left))}px`;
  bubble.style.top = `${box.y - 4}px`;
}
