// The dialogs that slide over the table.
import { all, byId } from "./dom.js";
import { showBack } from "./telegram.js";

export function openSheet(id) {
  const sheet = byId(id);
  if (!sheet.open) sheet.showModal();
  const lines = sheet.querySelector(".lines");
  if (lines) lines.scrollTop = lines.scrollHeight;
  showBack(true);
  return sheet;
}

export const closeSheets = () => all("dialog[open]").forEach((sheet) => sheet.close());

for (const sheet of all("dialog")) {
  sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());
  sheet.addEventListener("close", () => showBack(all("dialog[open]").length > 0));
}

export function confirmFirst(button, action) {
  closeSheets();
  byId("confirm-title").textContent = button.dataset.confirm;
  byId("confirm-yes").textContent = button.textContent;
  byId("confirm-yes").onclick = () => {
    closeSheets();
    action();
  };
  openSheet("confirm");
}

let question = null;

// Narrow a move's endings to one, a keyword and its value at a time: "as Jh", then "ask 7".
export function chooseEnding(endings, action, chosen = []) {
  const rests = endings.map((ending) => ending.split(" ")).filter((words) => chosen.every((w, at) => words[at] === w));
  const answers = new Set(rests.map((words) => words.slice(chosen.length, chosen.length + 2).join(" ")));
  const answer = (text) => {
    if (text) return chooseEnding(endings, action, [...chosen, ...text.split(" ")]);
    byId("picker").close();
    action(chosen);
  };
  if (answers.size === 1) return answer([...answers][0]);
  question = { answers, answer };
  paintPicker();
  openSheet("picker").querySelector("[data-answer]:not([hidden])").focus();
}

export const answerPicker = (text) => question.answer(text);

export function paintPicker() {
  if (!question) return;
  const keywords = [...question.answers].map((answer) => answer.split(" ")[0]);
  for (const button of all("[data-answer]")) button.hidden = !question.answers.has(button.dataset.answer);
  for (const title of all("[data-step]")) title.hidden = !keywords.includes(title.dataset.step);
  // The sheet covers the hand, which is what the choice is made from.
  byId("picker-hand")?.replaceChildren(...all('#hand [aria-pressed="false"] .card').map((card) => card.cloneNode(true)));
  if (!byId("prompt").querySelector(".awaited")) byId("picker").close();
}
