// What a person can see of the page. It reads the screen alone, and asks the page's script nothing.
() => {
  window.sentMoves = [];
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    const { command } = JSON.parse(text);
    if (command?.move) sentMoves.push(command.move);
    send.call(this, text);
  };

  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const labelOf = (button) => button.innerText.trim();
  const tagOf = (element) => /^"(\w+)"$/.exec(getComputedStyle(element, "::after").content)?.[1];

  // The names of the moves that a tap on this control is said to make. The deck goes by its button's name.
  function namesOf(control) {
    const waiting = all('#buttons [aria-pressed="true"]').filter((button) => button.id !== "arm");
    if (control.matches(".slot, .held *")) return [tagOf(control), ...waiting.map(labelOf)];
    if (control.id === "deck") return all("#do-draw").map(labelOf);
    if (control.id === "pile") return [tagOf(control)];
    return [labelOf(control) || control.ariaLabel];
  }

  window.glance = ([x, y]) => {
    const control = document.elementFromPoint(x, y)?.closest("button:enabled");
    // A last card needs no lifting.
    const held = all(".held [data-words]");
    const lifted = held.length === 1 ? held : all('[data-words][aria-pressed="true"]');
    const cards = [...lifted, ...(control?.dataset.words && !lifted.includes(control) ? [control] : [])];
    return {
      names: control ? namesOf(control).filter(Boolean) : [],
      answer: control?.dataset.answer ?? null,
      cards: cards.map((card) => card.dataset.words.split(" ")),
      is_dimmed: Boolean(control?.matches(".unwanted")),
      pile: document.getElementById("pile")?.querySelector("[data-rank]")?.dataset.rank ?? null,
    };
  };

  // The middle of what shows of each control that matches, for those that can be touched.
  window.pointsOf = (selector) =>
    all(selector).flatMap((control) => {
      const box = control.getBoundingClientRect();
      const point = [box.x + box.width / 2, box.y + box.height / 2];
      return !control.disabled && document.elementFromPoint(...point)?.closest("button") === control
        ? [point]
        : [];
    });
};
