// Starts the page, and hands each tap and key to the module that it is for.
import { all, toast } from "./dom.js";
import { endsDrag, listenForFlicks } from "./flick.js";
import { guestCredentials } from "./guest.js";
import { followArrow } from "./keys.js";
import * as moves from "./moves.js";
import { clearLog, paint, show } from "./page.js";
import * as selection from "./selection.js";
import { dismissHint, toggle } from "./settings.js";
import { answerPicker, closeSheets, confirmFirst, openSheet } from "./sheets.js";
import { connect, pending, revive, send } from "./socket.js";
import * as telegram from "./telegram.js";

const root = document.documentElement;
const credentials = document.body.dataset.door === "guest" ? await guestCredentials() : telegram.initData;
let target = null;

function go(next) {
  if (next === target) return;
  target = next;
  const address = new URL(location.href);
  address.searchParams.set("open", target);
  history.replaceState(null, "", address);
  closeSheets();
  selection.clear();
  moves.advanceTo(null);
  connect(target, { hello, receive });
}

const hello = () => ({ credentials, language: telegram.language, visible: telegram.isVisible(), seen: moves.seen });

function receive(message, command) {
  if (message.type === "welcome") {
    if (message.build !== root.dataset.build) location.reload();
    root.lang = message.language;
    clearLog();
  }
  if (message.zones) show(message);
  if (message.refusal) {
    toast(message.refusal);
    telegram.buzz("error");
  }
  if (message.go) go(message.go);
  if (command) paint();
}

function sendOnce(text) {
  const command = JSON.parse(text);
  if (!pending().some((other) => JSON.stringify(other) === JSON.stringify(command))) send(command);
}

async function share({ share: link, text, copied }) {
  const url = new URL(link, location.href).href;
  if (telegram.share(url, text)) return;
  try {
    await navigator.clipboard.writeText(url);
    toast(copied);
  } catch {
    toast(url);
  }
}

function press(button, at) {
  const data = button.dataset;
  if (button.closest("[data-close]")) button.closest("dialog").close();
  if ("pick" in data) moves.tapCard(button);
  if ("move" in data) moves.tapMove(button, at);
  if ("verb" in data) moves.tapVerb(button);
  if ("arm" in data) selection.arm(selection.armedWord ? null : data.arm);
  if ("answer" in data) answerPicker(data.answer);
  if ("send" in data) sendOnce(data.send);
  if ("go" in data) go(data.go);
  if ("open" in data) openSheet(data.open);
  if ("setting" in data) toggle(data.setting);
  if ("dismiss" in data) dismissHint();
  if ("share" in data) share(data);
  if ("allowWriting" in data) telegram.askToWrite(() => send({ do: "AllowWriting" }));
  paint();
}

addEventListener("click", (event) => {
  if (endsDrag(event)) return;
  const button = event.target.closest("button");
  const link = event.target.closest("a[download]");
  if (link && telegram.download(link.href)) event.preventDefault();
  if (button?.dataset.confirm) {
    // The button itself may be morphed into another while the question shows.
    const [asked, at] = [button.cloneNode(true), moves.seen];
    confirmFirst(button, () => press(asked, at));
  } else if (button) press(button, moves.seen);
  else if (event.target.closest("#table")) {
    selection.clear();
    paint();
  }
});

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || all("dialog[open]").length) return;
  followArrow(event);
  const focused = document.activeElement;
  if (event.code === "KeyT" && !event.repeat && focused.dataset.flick) moves.flick(focused);
  if (event.key === "Escape") selection.clear();
  paint();
});

function onVisibility() {
  if (telegram.isVisible()) revive();
  send({ do: "SetVisible", visible: telegram.isVisible() });
}

addEventListener("online", revive);
listenForFlicks(paint);
telegram.start({ onVisibility, onBack: closeSheets });
const query = new URLSearchParams(location.search);
go(query.get("open") || telegram.startParameter || query.get("tgWebAppStartParam") || "home");
