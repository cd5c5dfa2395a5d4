import { assetURL } from "./dom.js";

export const LANGUAGES = { en: "English", ru: "Русский" };

/** @type {Record<string, string | Record<string, string>>} */
let messages = {};
let plurals = new Intl.PluralRules("en");
export let lang = "en";

/** @param {...(string | null)} wishes The first that the game speaks wins; then the browser's. */
export function chooseLanguage(...wishes) {
  const codes = [...wishes, ...navigator.languages].map((tag) => tag?.toLowerCase().split("-")[0]);
  return codes.find((code) => code && Object.hasOwn(LANGUAGES, code)) ?? "en";
}

/** @param {string} code */
export async function loadLanguage(code) {
  messages = await (await fetch(assetURL(`lang/${code}.json`))).json();
  plurals = new Intl.PluralRules(code);
  lang = code;
  document.documentElement.lang = code;
  document.title = t("app.title");
}

/** @param {string} key */
export const hasMessage = (key) => Object.hasOwn(messages, key);

/**
 * A message with its placeholders filled; `n` chooses the plural form.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  if (!hasMessage(key)) console.error(`no message for ${key}`);
  const message = messages[key] ?? key;
  const text = typeof message === "string" ? message : message[plurals.select(Number(values.n))];
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
