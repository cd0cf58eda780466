// The connection. It mends itself, and sends again whatever the server has not answered.
import { byId, randomKey } from "./dom.js";

const SILENCE = 20000;
const TIMEOUT = 5000;
const TIMEOUT_ON_RETURN = 800;
const TIMEOUT_ON_GOING = 2500;
// The server sends a beat more often than this.
const BEAT = 9000;
const unanswered = new Map();
let socket, target, page, watchdog, retry, warning;
let failures = 0;
let ready = false;
let keepsSocket = false;
let heardAt = 0;

// Goes to this target, on the same socket if it can. `page` has hello(), and receive(message, request).
export function connect(newTarget, newPage) {
  [target, page] = [newTarget, newPage];
  unanswered.clear();
  if (!ready || !keepsSocket) return open();
  sendNow({ do: "Go", target, visible: page.hello().visible });
  ready = false;
  expectWithin(TIMEOUT_ON_GOING, open);
}

export function send(command) {
  const id = randomKey().slice(0, 12);
  unanswered.set(id, command);
  if (ready) transmit(id);
}

// Sends a command that is worth nothing later, so it is neither kept for a reconnection nor waited for.
export function sendNow(command) {
  if (ready) socket.send(JSON.stringify({ id: "", command }));
}

export const pending = () => [...unanswered.values()];

// Checks the socket of a page that has come back, since it can die unnoticed in the background. The table is
// dimmed until the server has been heard from.
export function revive() {
  if (!target) return;
  document.body.classList.add("stale");
  if (ready && unanswered.size && Date.now() - heardAt < BEAT) expectWithin(TIMEOUT_ON_RETURN, open);
  else open();
}

function transmit(id) {
  socket.send(JSON.stringify({ id, command: unanswered.get(id) }));
  expectWithin(TIMEOUT);
}

function expectWithin(milliseconds, otherwise = lost) {
  clearTimeout(watchdog);
  watchdog = setTimeout(otherwise, milliseconds);
}

function drop() {
  clearTimeout(retry);
  clearTimeout(watchdog);
  ready = false;
  if (!socket) return;
  Object.assign(socket, { onopen: null, onmessage: null, onclose: null });
  socket.close();
}

function lost() {
  drop();
  warning ??= setTimeout(() => byId("offline").removeAttribute("hidden"), 700);
  const backoff = Math.min(3000, 200 * 2 ** failures);
  failures += 1;
  retry = setTimeout(open, backoff * (0.75 + Math.random() / 2));
}

function open() {
  drop();
  // The page's first socket was opened by head.js, and may have waited too long for its hello.
  const isEarly = !socket && opening.socket?.readyState <= WebSocket.OPEN;
  socket = isEarly ? opening.socket : opening.socketTo(target);
  socket.onopen = () => socket.send(JSON.stringify(page.hello()));
  if (socket.readyState === WebSocket.OPEN) socket.onopen();
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = lost;
  expectWithin(2 * TIMEOUT);
}

function receive(message) {
  const isWelcome = message.type === "welcome" && message.target === target;
  // Until then, whatever comes is about the target that the page has left.
  if (!ready && !isWelcome && message.type !== "denied") return;
  const command = unanswered.get(message.id);
  unanswered.delete(message.id);
  heardAt = Date.now();
  if (message.type !== "welcome") document.body.classList.remove("stale", "leaving");
  expectWithin(unanswered.size ? TIMEOUT : SILENCE);
  if (message.type === "denied") {
    target = null;
    drop();
  } else if (!ready) {
    [ready, keepsSocket] = [true, message.keeps_socket];
    for (const id of unanswered.keys()) transmit(id);
  }
  if (message.type === "denied" || message.type === "update") {
    clearTimeout(warning);
    [warning, failures] = [null, 0];
    byId("offline").hidden = true;
  }
  page.receive(message, command);
  message.answers?.forEach(receive);
}
