// The method's listing, with the line that has just run.

import { find, html, reveal } from "#dom.js";

const list = find("#code");
const TOKENS =
  /\b(?:(fn|let|mut|if|for|in|while|return|as)|(usize|u32|Vec|Option|Cells|Probe)|(\d+|None|Some))\b/g;

/** @param {string} text */
function coloured(text) {
  // Splitting gives the text between tokens, then each of the three groups.
  const classes = ["", "keyword", "type", "value"];
  return text
    .split(TOKENS)
    .map((part, index) => (part && index % 4 ? html("span", { class: classes[index % 4] }, part) : part));
}

/** @param {string[]} lines */
export function drawCode(lines) {
  const items = lines.map((line) => {
    const item = html("li", {}, html("code", {}, ...coloured(line.trimStart())));
    item.style.setProperty("--depth", String(Math.max(0, line.search(/\S/)) / 4));
    return item;
  });
  list.replaceChildren(...items);
  list.scrollTop = 0;
}

/** @param {Step} step */
export function highlightLine(step) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const item = /** @type {HTMLElement} */ (list.children[step.line]);
  item.setAttribute("aria-current", "step");
  reveal(list, item);
}
