// The choices that hold for every view: language, first number and theme.

import { findAll } from "#dom.js";
import { en } from "#words/en.js";
import { zh } from "#words/zh.js";

/**
 * Storage may be forbidden, and then a choice lasts only for this visit.
 * @param {string} key
 * @param {string} [value]
 */
export function remembered(key, value) {
  try {
    if (value) localStorage.setItem(`bezzel-${key}`, value);
    return localStorage.getItem(`bezzel-${key}`);
  } catch {
    return null;
  }
}

export const settings = {
  /** @type {Language} */
  language: (remembered("language") ?? navigator.language).startsWith("zh") ? "zh" : "en",
  /** The number of the first row and column. */
  base: 1,
};

/** The page's words, in the present language. */
export let words = en;

/** Puts the present language into `words`, and into each element with `data-text` or `data-label`. */
export function translate() {
  words = settings.language === "zh" ? zh : en;
  document.documentElement.lang = settings.language === "zh" ? "zh-CN" : "en";
  document.title = words.title;
  /** @type {(key: string | undefined) => string} */
  const word = (key = "") => {
    if (typeof Reflect.get(words, key) !== "string") throw new Error(`there is no word ${key}`);
    return Reflect.get(words, key);
  };
  for (const element of findAll("[data-text]")) element.textContent = word(element.dataset.text);
  for (const element of findAll("[data-label]")) {
    element.title = word(element.dataset.label);
    element.setAttribute("aria-label", element.title);
  }
}

/** A row or column, as people count them. @type {(index: number, base?: number) => string} */
export const line = (index, base = settings.base) => String(index + base);

/** @type {(square: Square, base?: number) => string} */
export const named = ([row, column], base) => `(${line(row, base)}, ${line(column, base)})`;
