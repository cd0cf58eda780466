// Throwing a card by dragging it towards the pile. A tap never moves far enough to count.
import { byId } from "./dom.js";
import * as moves from "./moves.js";

const SLACK = 10;
const REACH = 34;
let drag = null;
let endedAt = -Infinity;

// The click that ends a drag is no tap.
export const endsDrag = (click) => click.detail > 0 && click.timeStamp - endedAt < 60;

const centre = (element) => {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
};

export function listenForFlicks(afterwards) {
  addEventListener("pointerdown", (event) => {
    const card = event.target.closest("[data-flick]");
    if (drag || !card || event.button) return;
    const [[x, y], [pileX, pileY]] = [centre(card), centre(byId("pile"))];
    drag = { card, from: event, seen: moves.seen, heading: Math.atan2(pileY - y, pileX - x) };
  });

  addEventListener("pointermove", (event) => {
    if (drag?.from.pointerId !== event.pointerId) return;
    const [x, y] = [event.clientX - drag.from.clientX, event.clientY - drag.from.clientY];
    if (!drag.pose && Math.hypot(x, y) < SLACK) return;
    drag.counts = x * Math.cos(drag.heading) + y * Math.sin(drag.heading) > REACH;
    drag.pose?.cancel();
    // An animation, unlike a style, outlives a morph.
    const pose = { translate: `${x}px ${y}px`, rotate: drag.counts ? "10deg" : "0deg", zIndex: 9 };
    drag.pose = drag.card.animate([pose, pose], { fill: "both" });
  });

  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => {
      if (drag?.from.pointerId !== event.pointerId) return;
      const { card, pose, counts, seen } = drag;
      drag = null;
      if (!pose) return;
      pose.cancel();
      endedAt = event.timeStamp;
      if (counts && type === "pointerup") moves.flick(card, seen);
      afterwards();
    });
  }

  // Older clients would take a drag downwards for a swipe that closes the app.
  addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });
}
