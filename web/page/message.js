// A sentence with a tone, which shows as a colour and as an icon.

import { html, svg } from "#dom.js";

/** @typedef {"good" | "bad" | "present" | "warn" | "plain"} Tone */

/** One of the pictures in icons.html. @type {(name: string) => SVGElement} */
export const icon = (name) => svg("svg", { "aria-hidden": "true" }, svg("use", { href: `#icon-${name}` }));

/**
 * @param {HTMLElement} element
 * @param {Tone} tone
 * @param {string} picture
 * @param {string} text
 */
export function say(element, tone, picture, text) {
  element.dataset.tone = tone;
  element.replaceChildren(icon(picture), html("span", {}, ...unbroken(text)));
  return element;
}

/** Keeps each square, such as (3, 4), on one line. @param {string} text */
export const unbroken = (text) =>
  text
    .split(/(\(\d+, \d+\))/)
    .map((part, index) => (index % 2 ? html("span", { class: "unbroken" }, part) : part));
