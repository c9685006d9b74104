/** Whether a whole page fits the screen: the site's own controls, and those of a replay in it. */
const VIEWPORTS = [
  { width: 280, height: 568 },
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
];

/** At each viewport: controls that are small, cut off or on top of each other, and a page that scrolls sideways. */
export async function misfits(page, { mayScroll = false } = {}) {
  const before = page.viewportSize();
  const found = [];
  for (const viewport of VIEWPORTS) {
    await page.setViewportSize(viewport);
    const faults = await page.evaluate(measure, mayScroll);
    found.push(...faults.map((fault) => `${viewport.width}×${viewport.height}: ${fault}`));
  }
  await page.setViewportSize(before);
  return found;
}

async function measure(mayScroll) {
  // One frame for the element to learn its size, and two for it and its table to draw again.
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  const roots = [document, document.querySelector("briscola-game")?.shadowRoot].filter(Boolean);
  const all = (selector) => roots.flatMap((root) => [...root.querySelectorAll(selector)]);
  const [dialog] = all("dialog, [role=dialog]");
  const parts = all("a, button, input, select, textarea, summary, .plate, .status > span, .played")
    .filter((part) => (!dialog || dialog.contains(part)) && !part.closest("[inert]") && part.checkVisibility())
    .map((part) => part.closest("label") ?? part)
    .map((part) => ({ part, box: part.getBoundingClientRect(), name: part.ariaLabel ?? part.textContent }));
  const isControl = ({ part }) => !part.matches(".plate, .status > span, .played");
  const scrolls = ({ part }) => mayScroll || part.closest(".replay-panel, dialog, [role=dialog]");
  const shared = (a, b, low, high) => Math.min(a.box[high], b.box[high]) - Math.max(a.box[low], b.box[low]);

  const { scrollWidth, scrollHeight } = document.documentElement;
  const faults = scrollWidth > innerWidth || (!mayScroll && scrollHeight > innerHeight) ? ["the page scrolls"] : [];
  for (const [index, one] of parts.entries()) {
    const { box, name, part } = one;
    if (isControl(one) && Math.min(box.width, box.height) < 43.5) faults.push(`${name} is small`);
    if (isControl(one) && part.scrollWidth > part.clientWidth + 1 && part.localName !== "label") {
      faults.push(`${name} spills over`);
    }
    const isOutside = box.left < -1 || box.right > innerWidth + 1 || (!scrolls(one) && box.bottom > innerHeight + 1);
    if (isOutside) faults.push(`${name} is cut off`);
    for (const other of parts.slice(0, index)) {
      if (part.closest(".replay-panel") || other.part.closest(".replay-panel")) continue;
      if (shared(one, other, "left", "right") > 1 && shared(one, other, "top", "bottom") > 1) {
        faults.push(`${name} is on ${other.name}`);
      }
    }
  }
  return faults;
}
