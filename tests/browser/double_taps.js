// Double taps on a clock that stands still, so that the server's answer always comes between the two taps.
() => {
  stopTime();
  const sent = [];
  // What a second tap sends is noted and held back, which spares the test from setting the table out again.
  let isHeldBack = false;
  const isRoutine = (command) => !command || command.do === "SetVisible";
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    const { command } = JSON.parse(text);
    if (!isRoutine(command)) sent.push(command);
    if (isRoutine(command) || !isHeldBack) send.call(this, text);
  };

  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const socket = () => import(new URL("socket.js", document.querySelector("script[type=module]").src));
  const nameOf = (control) => control.id || control.ariaLabel || control.textContent.trim();

  // One that repeats is meant to take both taps.
  const controls = () =>
    all("button:not([data-repeats]), a, summary", all("dialog[open]").pop() ?? document.body).filter(
      (control) => control.checkVisibility() && !control.disabled && !control.closest("[inert]"),
    );

  async function settle() {
    const { send, pending } = await socket();
    // Twice, since an answer can lead to another table.
    for (let round = 0; round < 2 && !isHeldBack; round++) {
      send({ do: "SetVisible", visible: true });
      while (pending().length) await new Promise((resolve) => setTimeout(resolve));
    }
    // A dialog tells of its closing in a task of its own.
    await new Promise((resolve) => setTimeout(resolve));
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
  }

  const outcome = () => ({
    sent: [...sent],
    posted: posted.filter(([kind]) => !/haptic|back_button/.test(kind)).length,
    address: location.search,
    elsewhere: all("#elsewhere *").length,
    open: all("[open]").map(nameOf),
    pressed: all('[aria-pressed="true"], [aria-checked="true"]').map(nameOf),
    answers: all("[data-answer]")
      .filter((each) => each.checkVisibility())
      .map(nameOf),
    stored: JSON.stringify({ ...localStorage }),
  });

  async function tapAt(point, time) {
    skipTime(time - performance.now());
    const target = document.elementFromPoint(point.clientX, point.clientY);
    for (const type of ["pointerdown", "pointerup", "click"]) {
      target.dispatchEvent(new PointerEvent(type, { ...point, bubbles: true, cancelable: true, detail: 1 }));
    }
    await settle();
    return outcome();
  }

  // Controls are of one kind if they differ only in which card, slot or answer they stand for.
  function kindOf(control) {
    if (control.closest("#bar")) return "bar";
    const isOneOfMany = ["pick", "answer", "remark"].some((name) => name in control.dataset);
    const zone = control.closest("#hand, #seats, dialog")?.id;
    return isOneOfMany ? [zone, control.className, ...Object.keys(control.dataset)].join() : null;
  }

  window.controlsOnShow = () => controls().map((control) => [nameOf(control), kindOf(control)]);

  // Gives the outcome of one tap, and of a second one after each gap. A second tap that changes nothing leaves
  // the page as it was for the next gap, so the gaps are tried in turn, the longest first.
  window.doubleTap = async (number, gaps) => {
    const control = controls()[number];
    control.scrollIntoView({ block: "center" });
    const box = control.getBoundingClientRect();
    const point = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
    const [name, began] = [nameOf(control), performance.now() + 1000];
    sent.length = 0;
    const before = outcome();
    const once = await tapAt(point, began);
    const { tip, words } = control.dataset;
    const twice = {};
    isHeldBack = true;
    for (const gap of gaps) twice[gap] = await tapAt(point, began + gap);
    isHeldBack = false;
    skipTime(2000);
    return { name, before, once, twice, tip, words };
  };

  // Puts lifted cards down, and gives the outcome.
  window.putDown = () => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    return outcome();
  };

  // Opens a target afresh without loading the page again.
  window.openAfresh = async (target) => {
    for (const details of all("details")) details.open = false;
    history.replaceState(null, "", `?open=${target}${location.hash}`);
    dispatchEvent(new PopStateEvent("popstate"));
    await settle();
  };
};
