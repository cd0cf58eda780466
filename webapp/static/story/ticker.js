// The table's story: the last-move line and the log. Every line gets time to be read, and none is cut.
import { onTick, timeInView } from "./attention.js";
import { byId } from "../dom.js";

const LOG_LINES = 200;
const TO_READ = { ordinary: 1500, notable: 1800 };
// Quick players can outrun a reader. The log has what is passed over.
const MOST_WAITING = 12;

// Sentences: those in the last-move line, the oldest first, and those that wait for room there.
let shown = [];
let waiting = [];
// What was on show, and which of it was read, when the next sentence last found no room.
let blocked = {};

const isRead = (sentence) => timeInView() >= sentence.readAt;

// Whether something that nobody should miss has yet to be read.
export const isTelling = () =>
  waiting.some(({ notable }) => notable) || shown.some((each) => each.notable && !isRead(each));

export function clearStory() {
  [shown, waiting] = [[], []];
  byId("log-lines").replaceChildren();
  byId("ticker").replaceChildren();
}

function log(html) {
  const item = document.createElement("li");
  item.innerHTML = html;
  append(byId("log-lines"), item);
  if (byId("log-lines").children.length > LOG_LINES) byId("log-lines").firstChild.remove();
  return item;
}

function enqueue(item, notable, from) {
  const sentences = [...item.children].map((element, at) => ({
    html: element.outerHTML,
    line: item,
    isFirst: !at,
    notable,
    from,
  }));
  // An ordinary line that has not had its turn is out of date by now.
  waiting = [...waiting.filter((each) => each.notable).slice(-MOST_WAITING), ...sentences];
  advance();
}

// Adds a line to the log. It is kept out of the last-move line for `suspense` milliseconds, while cards turn over.
export function tell({ html, notable }, suspense) {
  const item = log(html);
  if (byId("away").open) append(byId("away").querySelector(".lines"), item.cloneNode(true));
  enqueue(item, notable, performance.now() + suspense);
}

// Fills the log of a page that has just connected. Only the last line is told.
export function retell(lines) {
  const last = lines.map(({ html }) => log(html)).at(-1);
  if (last) enqueue(last, false, 0);
}

function append(list, item) {
  const isAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  list.append(item);
  if (isAtEnd) list.scrollTop = list.scrollHeight;
}

// Draws these sentences, a row for each line, and tells whether they fit.
function draw(sentences, goesOn = false) {
  const rows = [...new Set(sentences.map(({ line }) => line))].map((line) => {
    const own = sentences.filter((sentence) => sentence.line === line);
    return `<p>${own[0].isFirst ? "" : "… "}${own.map(({ html }) => html).join(" ")}`;
  });
  const ticker = byId("ticker");
  ticker.innerHTML = rows.join("</p>") + (goesOn ? " …" : "");
  return ticker.offsetHeight <= byId("note").clientHeight;
}

// The sentences to show once the next has joined them, or nothing if it has to wait for room.
function withNext(next) {
  const goesOn = waiting[1]?.line === next.line;
  const kept = shown.filter((each) => each.line === next.line || !isRead(each));
  // An ordinary line gives way to a newer one. All else stays until it is read.
  const givesWay = (each) => isRead(each) || (!each.notable && each.line !== next.line);
  while (!draw([...kept, next], goesOn) && kept.length) {
    const first = kept.findIndex(givesWay);
    if (first < 0) return null;
    kept.splice(first, 1);
  }
  return [...kept, next];
}

function advance() {
  if (!waiting.length || byId("table").hidden || performance.now() < waiting[0].from) return;
  if (shown === blocked.shown && !shown.some((each) => isRead(each) && !blocked.read.includes(each))) return;
  for (let next; (next = waiting[0]) && performance.now() >= next.from; waiting.shift()) {
    const sentences = withNext(next);
    if (!sentences) {
      blocked = { shown, read: shown.filter(isRead) };
      break;
    }
    shown = sentences;
    next.readAt = timeInView() + TO_READ[next.notable ? "notable" : "ordinary"];
  }
  draw(shown, waiting[0]?.line === shown.at(-1)?.line);
}

onTick(advance);
// The room has changed, so what is on show is laid out anew.
addEventListener("resize", () => {
  [shown, waiting] = [[], [...shown, ...waiting]];
  advance();
});
