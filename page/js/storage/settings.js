import { documents } from "./browser.js";
import { isListOf, isText } from "./checks.js";
import { FIRST_OPPONENT } from "./people.js";

export const SPEEDS = [0.5, 1, 2, 4];

const DEFAULTS = {
  language: "auto",
  speed: 1,
  theme: "auto",
  back: "crimson",
  fourColour: false,
  reducedMotion: false,
  muted: false,
  odds: false,
  /** The rules chosen lately, the latest first. @type {string[]} */
  houseRules: [],
  opponent: FIRST_OPPONENT,
  felt: "green",
  toldOfHomeScreen: false,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {import("./documents.js").Stored<Settings>} */
const stored = documents.open({
  key: "war.settings",
  // A setting is only ever added, and every version keeps those that it does not know.
  upgrades: [],
  empty: DEFAULTS,
  read(document) {
    // Earlier releases kept only the latest rules, as `rules`.
    const houseRules = typeof document.settings?.rules === "string" ? [document.settings.rules] : [];
    const values = { ...DEFAULTS, houseRules, ...document.settings };
    const typesAgree = Object.entries(DEFAULTS).every(([key, value]) => typeof values[key] === typeof value);
    return typesAgree && isListOf(values.houseRules, isText) && SPEEDS.includes(values.speed) && values;
  },
  write: (values) => ({ settings: values }),
});

export let settings = stored.read();

/** @type {((before: Settings) => void)[]} */
const listeners = [];

/** @param {(before: Settings) => void} listener */
export const onSettings = (listener) => listeners.push(listener);

function announce() {
  const before = settings;
  settings = stored.read();
  for (const listener of listeners) listener(before);
}
stored.onChangeElsewhere = announce;

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  stored.write({ ...stored.read(), ...changes });
  announce();
}

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const isMotionReduced = () => settings.reducedMotion || lessMotion.matches;
