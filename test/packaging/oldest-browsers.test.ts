/** The check that holds browser code to the oldest browsers, on a small site made to break it. */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { run } from "../support/command.ts";
import { ROOT, scratchFolder } from "../support/server.ts";

const REFUSED = {
  css: [
    ["a { container-type: size }", "css.properties.container-type"],
    ["a { overflow: clip }", "css.properties.overflow.clip"],
    ['a::before { content: "x" / "" }', "css.properties.content.alt_text"],
    ["a { width: calc(2 * 3cqw) }", "css.types.length.container_query_length_units"],
    ["a { --height: 2lh }", "css.types.length.lh"],
    ["a { color: color-mix(in srgb, var(--ink), red) }", "css.types.color.color-mix"],
    ["a { color: rgb(from var(--ink) r g b) }", "css.types.color.rgb.relative_syntax"],
    ["a { width: 1px; width: calc(var(--n) * 1cqw) }", "css.types.length.container_query_length_units"],
    ["a { & b:not(:has(i)) { top: 0 } }", "css.selectors.has"],
    ["@container (width > 1px) { a { top: 0 } }", "css.at-rules.container"],
    ["@media (scripting: none) { a { top: 0 } }", "css.at-rules.media.scripting"],
    ["@supports not (top: 0) { a { top: 1lh } }", "css.types.length.lh"],
    ["/* @optional css.selectors.has */ a:has(b) { top: 0 }", "css.selectors.has"],
  ],
  ts: [
    ["([1] as readonly number[]).toSorted()", "javascript.builtins.Array.toSorted"],
    ["new Uint8Array(1).with(0, 1)", "javascript.builtins.TypedArray.with"],
    ["new Set().values().map(String)", "javascript.builtins.Iterator.map"],
    ["Object.groupBy([], String)", "javascript.builtins.Object.groupBy"],
    ["AbortSignal.timeout(1)", "api.AbortSignal.timeout_static"],
    ["document.body.shadowRoot?.adoptedStyleSheets.pop()", "api.ShadowRoot.adoptedStyleSheets"],
    ["new CSSStyleSheet()", "api.CSSStyleSheet.CSSStyleSheet"],
    ["new Intl.Segmenter()", "javascript.builtins.Intl.Segmenter"],
    ["requestIdleCallback?.(alert)", "api.Window.requestIdleCallback"],
    ["requestIdleCallback(alert)", "api.Window.requestIdleCallback"],
    ["const { userActivation } = navigator; alert(userActivation)", "api.Navigator.userActivation"],
    ["document.body.focus({ focusVisible: true })", "api.HTMLElement.focus.options_focusVisible_parameter"],
    ["alert(/(?<=a)b/)", "javascript.regular_expressions.lookbehind_assertion"],
    ['alert(new RegExp("(?<!a)b"))', "javascript.regular_expressions.lookbehind_assertion"],
  ],
  tsx: [['alert(<div popover="auto" />)', "html.global_attributes.popover"]],
};

const ACCEPTED = {
  css: [
    "a { & b { inset: 0 } @media (width > 1px) { height: 1dvh; user-select: none } }",
    "@supports (container-type: size) { a { width: 1cqw } }",
    "a { width: 1px; width: 1cqw }",
    "a { text-wrap: balance }",
    "/* @optional css.selectors.has Only a highlight. */ a:has(b) { top: 0 }",
  ],
  ts: [
    "alert([1].map(String).at(-1))",
    "alert({ toSorted: () => 1 }.toSorted())",
    "navigator.vibrate?.(1)",
    "alert(navigator.userActivation?.hasBeenActive)",
    "// @optional api.Navigator.vibrate Only where it exists.\nif (navigator.vibrate) navigator.vibrate(1)",
  ],
};

const cases = (table) => Object.entries(table).flatMap(([kind, rows]) => rows.map((row) => [kind, row].flat()));
const all = [...cases(REFUSED), ...cases(ACCEPTED)];
const fileOf = (source) => {
  const index = all.findIndex(([, other]) => other === source);
  return `case-${index}.${all[index][0]}`;
};

const cwd = scratchFolder();
let result;
beforeAll(async () => {
  const imports = all.map(([kind, source]) => `import "./${fileOf(source)}${kind === "css" ? "?inline" : ""}";`);
  const files = {
    "index.html": '<script type="module" src="/src/main.ts"></script>',
    "src/main.ts": `${imports.join("")} import { used } from "library"; alert(used);
      new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });`,
    "src/worker.ts": "postMessage([1].toReversed())",
    "node_modules/library/index.js":
      "export const used = (list) => list.toSpliced(0); export const unused = () => Promise.withResolvers();",
    "node_modules/preact/jsx-runtime.js": "export const jsx = alert;",
    ...Object.fromEntries(all.map(([, source]) => [`src/${fileOf(source)}`, source])),
  };
  for (const [name, text] of Object.entries(files)) {
    const path = join(cwd, "packages/web", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const env = { ...process.env, NODE_ENV: "production" };
  result = await run(process.execPath, [join(ROOT, "scripts/check-browsers.ts")], { cwd, env });
});
afterAll(() => rmSync(cwd, { recursive: true }));

const faultsIn = (file) =>
  result.stderr
    .split("\n")
    .filter((line) => line.includes(`${file}:`))
    .map((line) => /(\S+) is not in/.exec(line)[1]);

test("it fails, and names the place and the browsers", () => {
  expect(result.status).toBe(1);
  expect(result.stderr).toContain(
    "packages/web/src/worker.ts:1  javascript.builtins.Array.toReversed is not in safari 15.5, safari_ios 15.5, chrome 109",
  );
});

test.each(cases(REFUSED))("it refuses the %s `%s`", (_, source, feature) => {
  expect(faultsIn(fileOf(source))).toContain(feature);
});

test.each(cases(ACCEPTED))("it accepts the %s `%s`", (_, source) => expect(faultsIn(fileOf(source))).toEqual([]));

test("it reads as much of a library as is shipped", () => {
  expect(faultsIn("library")).toEqual(["javascript.builtins.Array.toSpliced"]);
});
