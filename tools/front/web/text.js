// The page's words, in the language of the switch, or else of the browser.
import { store, stored } from "./storage.js";
import { english } from "./text-en.js";
import { italian } from "./text-it.js";

/** @type {Record<string, Texts>} */
const LANGUAGES = { en: english, it: italian };
const KEY = "teeko-language";

export let language = [stored(KEY), ...navigator.languages.map((tag) => tag.split("-")[0])]
  .find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";

/** Lets each text whose key starts with `group` and a dot stand for the one that the rest of its key names. @param {string} group */
export function preferTexts(group) {
  for (const texts of Object.values(LANGUAGES)) {
    for (const key of Object.keys(texts)) texts[key] = texts[`${group}.${key}`] ?? texts[key];
  }
}

/** @param {string} key */
export const hasText = (key) => Object.hasOwn(LANGUAGES[language], key);

/**
 * Fills in {0}, {1} and so on. {0|piece|pieces} is the first word if {0} is 1, and else the second.
 * @param {string} key
 * @param {(string | number)[]} values
 */
export function t(key, ...values) {
  if (!hasText(key)) throw new Error(`There is no text ${key}.`);
  return LANGUAGES[language][key].replaceAll(/\{(\d)(?:\|(.*?)\|(.*?))?\}/g, (_, place, one, several) => {
    const value = values[place];
    if (one !== undefined) return String(value) === "1" ? one : several;
    return typeof value === "number" ? value.toLocaleString(language) : value;
  });
}

/** The texts whose keys start with `group` and a dot, each with the rest of its key. @param {string} group */
export const textsOf = (group) => Object.entries(LANGUAGES[language])
  .flatMap(([key, text]) => (key.startsWith(`${group}.`) ? [[key.slice(group.length + 1), text]] : []));

/** For what the API names, which may be newer than these texts. @param {string} key @param {string} otherwise */
export const textOr = (key, otherwise) => (hasText(key) ? t(key) : otherwise);

export function translatePage() {
  document.documentElement.lang = language;
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-text], [data-label]"))) {
    if (node.dataset.text) node.textContent = t(node.dataset.text);
    if (node.dataset.label) node.ariaLabel = t(node.dataset.label);
  }
}

/** @param {string} code */
export function chooseLanguage(code) {
  language = code;
  store(KEY, code);
  translatePage();
}
