// Lists what is wrong with the layout on show: sideways scroll, and small, clipped or covered controls.
() => {
  const faults = [];
  const describe = (element) =>
    element.id || element.ariaLabel || element.textContent.slice(0, 40) || element.className;
  const report = (fault, element) => faults.push(`${fault}: ${describe(element)}`);
  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const shown = (selector) =>
    [...root.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility() && !element.closest("[inert]"),
    );
  const isTooWide = (element) => element.scrollWidth > element.clientWidth + 1;
  const isTooTall = (element) => element.scrollHeight > element.clientHeight + 2;

  for (const element of [document.documentElement, document.body, ...shown(".body, .panel, #seats, #hand")]) {
    if (isTooWide(element)) report("scrolls sideways", element);
  }
  if (isTooTall(document.body)) report("runs off the screen", document.body);
  for (const element of shown(".button, .choices button, #prompt p, .hint, .aside, .banner")) {
    if (isTooWide(element) || isTooTall(element)) report("text does not fit", element);
  }
  for (const element of shown(".button, .choices button, #prompt p, .hint, .aside, .tag")) {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const word = new Range();
    while (texts.nextNode()) {
      // A name, which comes between two marks of direction, may be of any length.
      for (const found of texts.currentNode.data.matchAll(/\u2068.*?\u2069|([\p{L}’]+)/gu)) {
        word.setStart(texts.currentNode, found.index);
        word.setEnd(texts.currentNode, found.index + found[0].length);
        const lines = new Set([...word.getClientRects()].map(({ top }) => Math.round(top)));
        if (found[1] && lines.size > 1) report(`breaks the word ${found[1]}`, element);
      }
    }
  }
  for (const ticker of shown("#ticker")) {
    const text = new Range();
    text.selectNodeContents(ticker);
    const [box, room] = [text.getBoundingClientRect(), ticker.parentNode.getBoundingClientRect()];
    const isCut =
      box.top < room.top - 2 || box.bottom > room.bottom + 2 || isTooWide(ticker) || isTooTall(ticker);
    if (ticker.textContent && isCut) report("the last move is cut", ticker);
  }
  const toast = document.getElementById("toast");
  if (
    toast.textContent &&
    toast.getBoundingClientRect().bottom > document.querySelector("main").offsetTop + 3
  ) {
    report("covers the table", toast);
  }
  for (const element of shown(".aside")) {
    if (element.offsetHeight > document.getElementById("middle").offsetHeight)
      report("text does not fit", element);
  }

  for (const prompt of shown("#prompt p").filter(({ offsetWidth }) => offsetWidth >= 360)) {
    const text = new Range();
    text.selectNodeContents(prompt);
    if (text.getBoundingClientRect().height > prompt.offsetHeight * 0.7) report("takes two lines", prompt);
  }
  const seatsEnd = document.getElementById("seats").getBoundingClientRect().bottom;
  for (const stack of shown(".stack")) {
    if (stack.getBoundingClientRect().top < seatsEnd - 1)
      report("runs into the seats", stack.firstElementChild);
  }

  // A remark takes no tap, so the search for covered controls below looks through it.
  for (const remark of shown(".remark")) {
    const box = remark.getBoundingClientRect();
    const isUnder = (element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return left < box.right - 1 && right > box.left + 1 && top < box.bottom - 1 && bottom > box.top + 1;
    };
    if (shown("button, a, summary, #table .card, .remark").some((each) => each !== remark && isUnder(each)))
      report("hides something", remark);
    if (isTooWide(remark.lastChild) || box.right > innerWidth || box.left < 0) report("clipped", remark);
  }

  const scrolled = shown(".body, #seats, .tall").map((element) => [element, element.scrollTop]);
  for (const control of shown("button:not(:disabled[data-pick]), a, summary, input")) {
    const size = control.getBoundingClientRect();
    if (Math.min(size.width, size.height) < 23.99)
      report(`under 24 px (${size.width} by ${size.height})`, control);
    // Lists and tall hands scroll, but a table must show all its cards at once unless a hand has outgrown six slots.
    const isCrowded = document.querySelector("[id^=slot-][id$='7']") && control.closest("#seats");
    if (control.closest(".body, .tall") || isCrowded) control.scrollIntoView({ block: "center" });
    const box = control.getBoundingClientRect();
    if (box.left < -0.5 || box.top < -0.5 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5) {
      report("clipped", control);
    } else {
      const inset = Math.min(box.height / 2, 8);
      const heights = [box.top + inset, box.top + box.height / 2, box.bottom - box.height / 4];
      const hits = heights.map((y) => document.elementFromPoint(box.left + box.width / 2, y));
      if (hits.some((hit) => !control.contains(hit))) report("covered", control);
    }
  }
  for (const [element, top] of scrolled) element.scrollTop = top;
  return faults;
};
