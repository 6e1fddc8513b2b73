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
  element.replaceChildren(icon(picture), html("span", {}, text));
  return element;
}
