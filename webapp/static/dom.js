export const byId = (id) => document.getElementById(id);
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

export function toast(text) {
  const element = byId("toast");
  // An open dialog covers everything outside it.
  (all("dialog[open]").pop() ?? document.querySelector("main")).append(element);
  element.textContent = text;
  element.getAnimations().forEach((animation) => animation.cancel());
  element.animate({ opacity: [1, 1, 0], offset: [0, 0.92, 1] }, 2200 + 30 * text.length).onfinish = () => {
    element.textContent = "";
  };
}
