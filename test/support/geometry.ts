import { settled } from "./table.ts";

/** Runs in the page. */
function measure(game) {
  const root = game.shadowRoot;
  const frame = game.getBoundingClientRect();
  const all = (selector) =>
    [...root.querySelectorAll(selector)].filter((part) => part.checkVisibility({ visibilityProperty: true }));
  const label = (part) => `${part.className || part.tagName} "${part.ariaLabel ?? part.textContent}"`;
  const faults = [];

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("the page scrolls");
  for (const part of all(".room, .result, .auction, .dialog")) {
    if (part.scrollHeight > part.clientHeight + 1) faults.push(`${part.className} scrolls`);
  }

  // A pixel too many is enough for a scroll bar, which this browser doesn't draw.
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = root.querySelector(".frame-content");
  const isLargeEnough = clientWidth >= 280 && clientHeight >= (clientWidth < 560 ? 480 : 320);
  if (isLargeEnough && (scrollWidth > clientWidth || scrollHeight > clientHeight)) faults.push("the frame scrolls");

  // What is left of a text once every box round it has clipped it.
  function legible(part) {
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    let seen = "";
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      let edge = Infinity;
      for (let box = text.parentElement; box; box = box.parentElement) {
        const clips = box.scrollWidth > box.clientWidth && getComputedStyle(box).overflowX === "hidden";
        if (clips) edge = Math.min(edge, box.getBoundingClientRect().right);
      }
      for (const [at, letter] of text.data.split("").entries()) {
        const range = new Range();
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        if (range.getBoundingClientRect().right <= edge + 0.5) seen += letter;
      }
    }
    return seen;
  }
  for (const names of [all(".plate b"), all(".played .tag"), all(".scores dt")]) {
    const [whole, cut] = [names.map((name) => name.textContent), names.map(legible)];
    if (new Set(cut).size < new Set(whole).size) faults.push(`${cut} can't be told apart`);
  }
  for (const status of all(".status")) {
    if (!legible(status).endsWith(status.textContent.split(" ").at(-1))) faults.push(`${label(status)} loses its end`);
  }

  // Cards of one hand or of the stock are meant to lie on each other, and so are a seat's cards and its plate.
  const parts = [
    ...all(".plate").map((part, seat) => [part, `seat ${seat}`]),
    ...all(".held, .hand").flatMap((hand, seat) =>
      [...hand.children].map((part) => [part, hand.matches(".hand") ? "hand" : `seat ${seat}`]),
    ),
    ...all(".stock").map((part) => [part, "stock"]),
    ...all(".played, .status > span, .tool, .trump, .audience, .auction, .result > .paper").map((part) => [part, part]),
    ...all(".seating .who, .room-panel, .room-head > div").map((part) => [part, part]),
    ...[...game.querySelectorAll("[slot=home]")].filter((part) => part.assignedSlot).map((part) => [part, part]),
  ].map(([part, group]) => ({ part, group, box: part.getBoundingClientRect() }));
  for (const [index, { part, group, box }] of parts.entries()) {
    const beyond = Math.max(
      frame.left - box.left,
      frame.top - box.top,
      box.right - frame.right,
      box.bottom - frame.bottom,
    );
    if (beyond > 0.5) faults.push(`${label(part)} is cut off`);
    for (const other of parts.slice(0, index).filter((other) => other.group !== group)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 0.5 && down > 0.5) faults.push(`${label(part)} is on ${label(other.part)}`);
    }
  }

  // What counts is the part of a control that a finger can reach, so look for a square of it that nothing covers.
  for (const control of all("button, input, select").filter((part) => !part.closest("[inert]"))) {
    control.closest(".dialog") && control.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const hits = (x, y) => control.contains(root.elementFromPoint(x, y));
    const reaches = (x, y) => hits(x - 21, y) && hits(x + 21, y) && hits(x, y - 21) && hits(x, y + 21);
    const spots = [
      [width / 2, height / 2],
      ...[22, 23, 25, 28].flatMap((x) => [
        [x, height / 2],
        [width / 2, x],
      ]),
    ];
    if (Math.min(width, height) < 43.9 || !spots.some(([x, y]) => reaches(left + x, top + y))) {
      faults.push(`${label(control)} is too small to tap`);
    }
  }
  return parts.length > 2 ? faults : ["there is nothing to measure"];
}

/** What scrolls, overlaps, is cut off or is too small to tap, in the page's element. */
export async function layoutFaults(page) {
  // The element learns its size in one frame, and draws in the next.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });
  await settled(page);
  return page.locator("briscola-game").evaluate(measure);
}
