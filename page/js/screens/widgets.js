// The pieces that screens are made of.
import { library } from "../games/this-device.js";
import { h } from "../lib/dom.js";
import { lang, t } from "../lib/i18n.js";
import { icon, roundButton } from "../lib/icons.js";
import { copy } from "../lib/share.js";
import { LONGEST_NAME } from "../storage/people.js";
import { changeSettings, settings } from "../storage/settings.js";
import { back, face } from "../table/card-art.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { IconName } from "../lib/icons.js" */

/** @type {(name: IconName, label: string, onclick: () => unknown, kind?: string) => HTMLButtonElement} */
export const button = (name, label, onclick, kind = "") =>
  h("button", { type: "button", class: `button ${kind}`, onclick }, icon(name), h("span", {}, label));

/** @type {(label: Child, hint?: Child) => HTMLElement} */
export const labelled = (label, hint) =>
  h("span", { class: "labelled" }, h("b", {}, label), " ", hint && h("small", {}, hint));

/**
 * A picture with a name and a line beside it.
 * @type {(picture: Child, name: Child, line?: Child, kind?: string) => HTMLElement}
 */
export const described = (picture, name, line, kind = "") =>
  h("div", { class: `described inline ${kind}` }, picture, labelled(name, line));

/**
 * @param {IconName | Element} picture
 * @param {string} label
 * @param {string} hint
 * @param {() => unknown} onclick
 * @returns {HTMLElement}
 */
export const row = (picture, label, hint, onclick, kind = "") =>
  h(
    "button",
    { class: `row ${kind}`, onclick },
    typeof picture === "string" ? icon(picture) : picture,
    labelled(label, hint),
    icon("forward"),
  );

/** @type {(...children: (Child | Child[])[]) => HTMLElement} */
export const rows = (...children) => h("div", { class: "rows" }, ...children);

/** A list of people: for each, the parts that stand side by side. @type {(people: Child[][]) => HTMLElement} */
export function seatList(people) {
  const items = people.map((parts) => h("li", { class: "seat-row" }, parts));
  return h("ul", { class: "seat-list" }, items);
}

/** @type {(...children: (Child | Child[])[]) => HTMLElement} */
export const actions = (...children) => h("div", { class: "actions" }, ...children);

/** @type {(title: string, ...children: (Child | Child[])[]) => HTMLElement} */
export const section = (title, ...children) => h("section", {}, h("h3", {}, title), ...children);

/** @type {(text: string) => HTMLElement} */
export const hint = (text) => h("p", { class: "hint" }, text);

/** @type {(name: IconName, text: Child, kind?: string) => HTMLElement} */
export const note = (name, text, kind = "") => h("p", { class: `note inline ${kind}` }, icon(name), text);

let groupsMade = 0;

/**
 * A group of radio buttons.
 * @template {string | number} Value
 * @param {object} group
 * @param {string} group.legend
 * @param {Value[]} group.values
 * @param {Value | undefined} group.chosen
 * @param {(value: Value, index: number) => Child | Child[]} group.label
 * @param {(value: Value) => void} group.choose
 * @param {string} [group.kind]
 * @param {string} [group.explanation]
 * @param {boolean} [group.hidesLegend] For choices that explain themselves to the eye.
 */
export function choices({ legend, values, chosen, label, choose, kind = "", explanation, hidesLegend }) {
  const name = `choice-${++groupsMade}`;
  const options = values.map((value, i) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, value, checked: value === chosen, onchange: () => choose(value) }),
      label(value, i),
    ),
  );
  return h(
    "fieldset",
    {},
    h("legend", { class: hidesLegend && "hidden-visually" }, legend),
    h("div", { class: `choices ${kind}` }, options),
    explanation && hint(explanation),
  );
}

/** @type {(label: string, hint: string, isOn: boolean, changed: (input: HTMLInputElement) => void) => HTMLElement} */
export function toggle(label, hint, isOn, changed) {
  const input = h("input", { type: "checkbox", role: "switch", checked: isOn });
  input.addEventListener("change", () => changed(input));
  return h("label", { class: "switch inline" }, labelled(label, hint), input);
}

/** @param {"fourColour" | "reducedMotion" | "odds" | "muted"} key */
export const settingSwitch = (key) =>
  toggle(t(`settings.${key}`), t(`settings.${key}.hint`), settings[key], ({ checked }) =>
    changeSettings({ [key]: checked }),
  );

/** @type {(attributes: import("../lib/dom.js").Attributes, onEnter?: () => unknown) => HTMLInputElement} */
export function textInput(attributes, onEnter) {
  const input = h("input", { type: "text", autocomplete: "off", ...attributes });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !onEnter) return;
    event.preventDefault();
    onEnter();
  });
  return input;
}

/** @type {(name: string, onEnter?: () => unknown) => HTMLInputElement} */
export const nameInput = (name, onEnter) => textInput({ value: name, maxlength: LONGEST_NAME }, onEnter);

/** @type {(label: string, input: HTMLElement) => HTMLElement} */
export const field = (label, input) => h("label", { class: "field" }, h("b", {}, label), input);

/** @type {(person: number, label: string, typed?: () => void) => HTMLElement} */
export function nameField(person, label, typed) {
  const input = nameInput(library.people.find(person).name);
  input.addEventListener("input", () => {
    library.people.rename(person, input.value);
    typed?.();
  });
  return field(label, input);
}

/** @type {(summary: string, ...children: (Child | Child[])[]) => HTMLElement} */
export function folded(summary, ...children) {
  // What unfolds at the foot of a sheet would be out of sight.
  const onclick = () => requestAnimationFrame(() => details.scrollIntoView({ block: "nearest" }));
  const heading = h("summary", { class: "inline", onclick }, h("span", {}, summary), icon("chevron-down"));
  /** @type {HTMLElement} */
  const details = h("details", { class: "folded" }, heading, rows(...children));
  return details;
}

/** @type {(label: string, text: string) => HTMLElement} */
export const copyable = (label, text) =>
  h(
    "div",
    { class: "copyable inline" },
    labelled(label, h("code", {}, text)),
    roundButton("copy", t("share.copy-this", { what: label }), () => copy(text)),
  );

/**
 * Each fact is a label, a value and perhaps a detail.
 * @type {(facts: [string, number | string | Node, Child?][]) => HTMLElement}
 */
export function tiles(facts) {
  const boxes = facts.map(([label, value, detail]) => {
    const figure = h("b", {}, typeof value === "number" ? String(value) : value);
    return h("div", { class: "inset" }, h("dt", {}, label), h("dd", {}, figure, " ", detail));
  });
  return h("dl", { class: "tiles" }, boxes);
}

/**
 * The first cell of each row is its heading.
 * @type {(headings: string[], lines: Child[][], caption?: string) => HTMLElement}
 */
export function table(headings, lines, caption) {
  const head = headings.map((text) => (text ? h("th", { scope: "col" }, text) : h("td")));
  const body = lines.map(([heading, ...values]) => {
    const cells = values.map((value) => h("td", {}, value));
    return h("tr", {}, h("th", { scope: "row" }, heading), cells);
  });
  return h(
    "table",
    { class: "figures" },
    caption && h("caption", {}, caption),
    h("thead", {}, h("tr", {}, head)),
    h("tbody", {}, body),
  );
}

/**
 * A small card; with no code, face down.
 * @param {string} [code]
 */
export const miniCard = (code, kind = "") => h("span", { class: `mini ${kind}` }, code ? face(code) : back());

/** A day, with its year unless that is this one. @param {number} time */
export function dateOf(time) {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(lang, { day: "numeric", month: "short", year }).replaceAll(" ", "\u00a0");
}
