// Throwing a card by dragging it onto the pile, or flicking one's own there. No other drag makes a move.
import { byId, centreOf, toast } from "../dom.js";
import * as input from "./machine.js";
import { sightAt } from "./moves.js";
import { hasStood, REACTION, turnIntoDrag } from "./taps.js";

const SLACK = 10;
const SHORTEST_FLICK = 34;
// A flick's speed is taken over its last milliseconds, and the card glides on at that speed for a while.
const LAST_STRETCH = 80;
const GLIDE = 300;
const PLACES = ".slot, .place";
let drag = null;

const pointOf = (event) => ({ x: event.clientX, y: event.clientY, time: event.timeStamp });
const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);
const placeAt = ({ x, y }) =>
  document.elementsFromPoint(x, y).find((each) => each.matches(PLACES) && each !== drag.card);

function isOnPile(point, margin) {
  const box = byId("pile").getBoundingClientRect();
  const centre = centreOf(byId("pile"));
  return (
    Math.abs(point.x - centre.x) < box.width / 2 + margin &&
    Math.abs(point.y - centre.y) < box.height / 2 + margin
  );
}

// The pile is a little larger than it looks, but never at the cost of the places around it.
function isDropped(point) {
  const place = placeAt(point);
  return place ? place.id === "pile" : isOnPile(point, 16);
}

// A swipe across the other seats may be meant to scroll them, so only one's own cards glide.
function isFlicked(end) {
  const { card, path } = drag;
  if (!card.closest("#hand") || placeAt(end) || distance(path[0], end) < SHORTEST_FLICK) return false;
  const from = path.find(({ time }) => end.time - time <= LAST_STRETCH && time < end.time);
  const pile = centreOf(byId("pile"));
  if (!from || end.y < pile.y) return false;
  const timeToPile = ((pile.y - end.y) / (end.y - from.y)) * (end.time - from.time);
  const x = end.x + ((end.x - from.x) / (end.time - from.time)) * timeToPile;
  return timeToPile >= 0 && timeToPile <= GLIDE && isOnPile({ x, y: pile.y }, 8);
}

function follow(event) {
  const point = pointOf(event);
  const [start] = drag.path;
  if (!drag.pose && distance(start, point) < SLACK) return;
  turnIntoDrag();
  drag.path.push(point);
  const isOver = isDropped(point);
  byId("flying").classList.toggle("dropping", isOver);
  drag.pose?.cancel();
  // An animation, unlike a style, outlives a morph.
  const pose = {
    translate: `${point.x - start.x}px ${point.y - start.y}px`,
    rotate: isOver ? "10deg" : "0deg",
    zIndex: 9,
  };
  drag.pose = drag.card.animate([pose, pose], { fill: "both" });
}

function letGo(end) {
  const { card, sight, path } = drag;
  const place = placeAt(end);
  if (isDropped(end) || isFlicked(end)) input.drop(card, sight);
  else if (place) input.liftTogether(place.dataset.pick ? [card, place] : [card]);
  else if (distance(path[0], end) >= SHORTEST_FLICK && byId("pile").dataset.missed) {
    toast(byId("pile").dataset.missed);
  }
}

export function listenForDrags(afterwards) {
  const isDragging = (event) => drag?.pointer === event.pointerId;

  addEventListener("pointerdown", (event) => {
    const card = event.target.closest("[data-drag]");
    if (drag || !card || event.button || !hasStood(card, event.timeStamp - REACTION)) return;
    drag = { card, pointer: event.pointerId, path: [pointOf(event)], sight: sightAt(event.timeStamp) };
  });
  addEventListener("pointermove", (event) => {
    if (isDragging(event)) follow(event);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => {
      if (!isDragging(event)) return;
      drag.pose?.cancel();
      if (drag.pose && type === "pointerup") letGo(pointOf(event));
      byId("flying").classList.remove("dropping");
      drag = null;
      afterwards();
    });
  }

  // Older clients would take a drag downwards for a swipe that closes the app.
  const holdStill = (event) => {
    if (drag && !drag.card.closest(".scrolls") && event.cancelable) event.preventDefault();
  };
  addEventListener("touchmove", holdStill, { passive: false });
}
