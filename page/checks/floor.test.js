import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { checkScripts } from "./scripts.js";
import { checkStyles } from "./styles.js";

const namesOf = (problems) => problems.map(({ feature }) => feature).join();

test("styles are held to the floor", () => {
  for (const [css, want] of Object.entries({
    "a { height: 100svh }": "svh",
    "a { height: 100vh; height: 100svh }": "",
    "a { --tall: 1vh; --tall: 1svh }": "svh",
    "a { color: color-mix(in srgb, red, blue) }": "color-mix()",
    "a { color: red; color: color-mix(in srgb, var(--b), blue) }": "color-mix()",
    "@supports (rotate: 1deg) { a { rotate: 1deg } }": "",
    "a { rotate: 1deg; transform: rotate(1deg) }": "rotate",
    "a:has(b) { overflow: clip }": ":has,overflow: clip",
    "@container (width > 1px) { a { width: 1cqw } }": "@container,cqw",
    "a:focus-visible { user-select: none; inset: 0; width: min(1px, 2em) }": "",
  }))
    assert.equal(namesOf(checkStyles(css)), want, css);
});

test("scripts are held to the floor", (t) => {
  const cases = Object.entries({
    "AbortSignal.timeout(1)": "timeout",
    "[1].toReversed()": "toReversed",
    'document.createElement("canvas").getContext("2d")?.roundRect(0, 0, 1, 1)': "roundRect",
    "Object.groupBy([], String)": "groupBy",
    "structuredClone(1)": "structuredClone",
    "new OffscreenCanvas(1, 1)": "OffscreenCanvas",
    "/(?<=a)b/": "lookbehind",
    "document.body.animate([{ scale: 2, offset: 0 }]); ({ scale: 2 })": "scale",
    'document.body.style.translate = "1px"': "translate",
    "navigator.vibrate(1)": "vibrate",
    "navigator.vibrate?.(1)": "",
    "// floor: asked for above\nnavigator.vibrate(1)": "",
    'Object.hasOwn({ toReversed: [].at(0) }, "toReversed")': "",
  });
  const folder = mkdtempSync(join(tmpdir(), "floor"));
  t.after(() => rmSync(folder, { recursive: true }));
  const paths = cases.map((_, i) => join(folder, `${i}.js`));
  for (const [i, [code]] of cases.entries()) writeFileSync(paths[i], code);
  assert.deepEqual(
    checkScripts(paths).map(namesOf),
    cases.map(([, want]) => want),
  );
});
