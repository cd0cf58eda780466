// The dialogs that slide over the table.
import { all, byId, one } from "./dom.js";

export function openSheet(id) {
  const sheet = byId(id);
  if (!sheet.open) sheet.showModal();
  const lines = one(".lines", sheet);
  if (lines) lines.scrollTop = lines.scrollHeight;
}

export const closeSheets = () => all("dialog[open]").forEach((sheet) => sheet.close());

let onConfirmed = null;

export function confirmFirst(button, action) {
  closeSheets();
  byId("confirm-title").textContent = button.dataset.confirm;
  byId("confirm-yes").textContent = button.textContent;
  onConfirmed = action;
  openSheet("confirm");
}

export function confirm() {
  closeSheets();
  onConfirmed();
}

// Opens the picker with these answers, or closes it if there are none.
export function showPicker(answers) {
  const picker = byId("picker");
  if (!answers) return picker.close();
  const keywords = answers.map((answer) => answer.split(" ")[0]);
  for (const button of all("[data-answer]")) button.hidden = !answers.includes(button.dataset.answer);
  for (const title of all("[data-step]")) title.hidden = !keywords.includes(title.dataset.step);
  // The sheet covers the hand, which is what the choice is made from.
  const kept = all('#hand [aria-pressed="false"] .card');
  byId("picker-hand")?.replaceChildren(...kept.map((card) => card.cloneNode(true)));
  const isNew = !picker.open;
  openSheet("picker");
  if (isNew || !picker.contains(document.activeElement) || document.activeElement.hidden) {
    one("[data-answer]:not([hidden])", picker).focus();
  }
}
