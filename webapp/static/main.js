// Starts the page, and hands each tap and key to the module that it is for.
import { all, byId, isLeaving, toast, topSheet } from "./dom.js";
import { extras, replay } from "./extras.js";
import { listenForDrags } from "./input/drags.js";
import { dismissHint } from "./story/hints.js";
import * as input from "./input/machine.js";
import { followArrow } from "./input/keys.js";
import * as moves from "./input/moves.js";
import { beginAfresh, paint, show } from "./page.js";
import { adopt, noteSaved, toggle } from "./settings.js";
import { postInvitation, share } from "./sharing.js";
import { closeSheets, confirm, confirmFirst, openSheet } from "./sheets.js";
import { connect, pending, revive, send, sendNow } from "./socket.js";
import { listenForTaps } from "./input/taps.js";
import * as telegram from "./telegram.js";
import { noteOwnMove } from "./story/traces.js";

const HOME = "home";
const root = document.documentElement;
const isGuest = document.body.dataset.signIn === "guest";
const credentials = isGuest ? await (await import("./later/guest.js")).guestCredentials() : telegram.initData;
let target = null;
let isOwedLanguages = false;

function addressOf(place) {
  const address = new URL(location.href);
  address.searchParams.set("open", place);
  return address;
}

// In a browser, Back leads from a table to the list. In Telegram its own button does.
function go(next) {
  if (next === target) return;
  history[isGuest && target === HOME ? "pushState" : "replaceState"](null, "", addressOf(next));
  open(next);
}

function open(next) {
  if (target) document.body.classList.add("leaving");
  target = next;
  closeSheets();
  input.putDown();
  extras?.bubbles.clear();
  replay?.leave();
  for (const leftOver of all("#elsewhere, #onward, #flying")) leftOver.replaceChildren();
  moves.beginTable(`${telegram.user.id ?? parseInt(credentials)} ${target}`);
  connect(target, { hello, receive });
  refresh();
}

function refresh() {
  paint();
  telegram.showBack(target !== HOME || Boolean(topSheet()));
}

const hello = () => ({
  credentials,
  language: telegram.language,
  zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  visible: telegram.isVisible(),
  seen: moves.lastEntry(),
});

function receive(message, command) {
  if (message.type === "beat") return;
  if (message.type === "welcome") {
    if (message.build !== root.dataset.build) location.reload();
    root.lang = message.language;
    isOwedLanguages = message.owes_languages;
    adopt(message.settings);
    beginAfresh();
  }
  if (message.type === "said") extras?.bubbles.show(message);
  if (message.zones) show(message);
  takeLanguageOffer();
  if (command) noteAnswer(command, message);
  if (message.refusal) {
    toast(message.refusal);
    telegram.buzz("error");
  }
  if (message.address) history.replaceState(null, "", addressOf(message.address));
  if (message.go) go(message.go);
  if (command || topSheet()) refresh();
}

// The offer is made only once, so it is not taken while a game would hide it.
function takeLanguageOffer() {
  if (!isOwedLanguages || !["home", "lobby", "result"].some(byId)) return;
  isOwedLanguages = false;
  send({ do: "TakeLanguageOffer" });
}

function noteAnswer(command, { refusal, prepared }) {
  moves.noteAnswer(command, refusal);
  if (refusal) return;
  if (command.changes) noteSaved(command.changes);
  if (command.do === "PrepareInvitation") postInvitation(prepared);
}

function sendOnce(text) {
  const command = JSON.parse(text);
  if (!pending().some((other) => JSON.stringify(other) === JSON.stringify(command))) send(command);
}

// What each data attribute of a control does, given its value. docs/page.md lists them.
const ACTIONS = {
  answer: input.answer,
  say: moves.say,
  send: sendOnce,
  remark: (saying) => sendNow({ do: "Say", saying }),
  replay: (action, data) => replay?.press(action, data),
  go,
  open: openSheet,
  empty: (id) => byId(id).replaceChildren(),
  setting: toggle,
  dismiss: dismissHint,
  share: (_, data) => share(data),
  quit: telegram.quit,
  allowWriting: () => telegram.askToWrite(() => send({ do: "AllowWriting" })),
};

function press(control, sight) {
  const data = control.dataset;
  if (control.matches("dialog") || control.closest("[data-close]")) control.closest("dialog").close();
  if ("drop" in data) input.take("pile", control, sight);
  else if ("pick" in data) input.take("card", control, sight);
  else if ("verb" in data) input.take("verb", control, sight);
  else if ("move" in data) input.press(control, sight);
  for (const [name, act] of Object.entries(ACTIONS)) {
    if (name in data) act(data[name], data);
  }
  if (control.id === "confirm-yes") confirm();
}

function onTap(control, event, began) {
  // What the old screen asks for would be done at the new target.
  if (isLeaving() && !control?.dataset.go) return;
  const sight = moves.sightAt(began);
  if (control?.matches("a[download]") && telegram.download(control.href)) event.preventDefault();
  if (control?.dataset.confirm) {
    // The button itself may be morphed into another while the question shows.
    const asked = control.cloneNode(true);
    confirmFirst(control, () => press(asked, sight));
  } else if (control) press(control, sight);
  else if (event.target.closest("#table")) input.putDown();
  afterInput();
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || topSheet()) return;
  followArrow(event);
  const focused = document.activeElement;
  if (event.code === "KeyT" && !event.repeat && focused.dataset.drag) {
    input.drop(focused, moves.sightAt(event.timeStamp));
  }
  if (event.key === "Escape") input.putDown();
  afterInput();
}

function afterInput() {
  if (pending().some((command) => command.move)) noteOwnMove();
  refresh();
}

// A list in the menu sends its command, with the chosen number in the field that it is named for.
function onChoice({ target: { dataset, name, value } }) {
  send({ ...JSON.parse(dataset.choose), [name]: Number(value) });
}

function onVisibility() {
  const visible = telegram.isVisible();
  send({ do: "SetVisible", visible });
  if (!visible) return;
  send({ do: "FindWaitingTable" });
  revive();
}

function onBack() {
  if (topSheet()) closeSheets();
  else go(HOME);
  afterInput();
}

function start() {
  listenForTaps(onTap);
  listenForDrags(afterInput);
  addEventListener("keydown", onKey);
  byId("menu").addEventListener("change", onChoice);
  addEventListener("online", revive);
  addEventListener("popstate", () => open(new URLSearchParams(location.search).get("open") || HOME));
  for (const sheet of all("dialog")) sheet.addEventListener("close", afterInput);
  telegram.start({ onVisibility, onBack, onLoaded: refresh });
  go(opening.target);
}

// On a device that is too old the styles show a notice. Its player must not count as being at the table.
if (!byId("too-old").offsetHeight) start();
