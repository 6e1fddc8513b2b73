// A verdict in full: likely causes, how the text was read, and the boards.

import { drawBoard } from "#board.js";
import { html } from "#dom.js";
import { icon, say, unbroken } from "#message.js";
import { line, named, words } from "#settings.js";
import { grouped } from "#words/numbers.js";

/** How much is shown at first: boards of each kind, and attacks and empty rows of each board. */
const [BOARDS, ATTACKS, ROWS] = [12, 3, 8];
const ICONS = { invalid: "cross", missing: "minus", repeated: "plus", misplaced: "take-back", valid: "tick" };

/** @param {Mistake[]} likely */
export const causes = (likely) =>
  likely.map((mistake, index) =>
    say(
      html("p", { class: "message cause" }),
      "warn",
      "hint",
      (index ? words.orElse : words.likely) + words.mistakes[mistake],
    ),
  );

/**
 * @param {BoardsVerdict} verdict
 * @param {Goal} goal
 */
export function summary({ passed, boards, failed, coverage, groups }, goal) {
  if (!coverage)
    return passed ? words.allValid(boards, goal === "partial") : words.someInvalid(failed, boards);
  const solutions = BigInt(coverage.solutions);
  if (passed) return words.complete(coverage.size, solutions, goal === "ordered");
  const faults = groups.filter(({ kind, total }) => kind !== "valid" && total !== "0");
  const counts = faults.map(({ kind, total }) => words.tally(BigInt(total), words.groups[kind]));
  return words.incomplete(coverage.size, coverage.found, solutions, counts);
}

/**
 * @param {BoardsVerdict} verdict
 * @param {(line: number) => void} onLine
 */
export function findings(verdict, onLine) {
  const groups = verdict.groups.filter(({ cards }) => cards.length > 0);
  // Squares are numbered as the text numbers them, so that they can be found in it.
  const base = verdict.reading.base ?? undefined;
  return [
    ...causes(verdict.likely),
    account(verdict),
    ...groups.map((group) => section(group, base, onLine)),
  ];
}

/** @param {BoardsVerdict} verdict */
function account({ boards, reading }) {
  const notations = reading.notations.map((notation) => words.notations[notation]);
  const sentences = [
    words.read(boards, ...reading.sizes, notations),
    reading.queenMarks.length > 0 && words.readMarks(reading.queenMarks),
    reading.base !== null && (reading.baseAssumed ? words.baseAssumed : words.readBase(reading.base)),
    reading.sizeAssumed && words.sizeAssumed,
    reading.restated > 0 && words.restated(reading.restated),
    reading.skippedLines > 0 && words.skipped(reading.skippedLines, reading.skipped),
  ];
  return html("p", { id: "account", class: "note" }, sentences.filter(Boolean).join(words.gap));
}

/**
 * @param {Group} group
 * @param {number | undefined} base
 * @param {(line: number) => void} onLine
 */
function section({ kind, total, cards }, base, onLine) {
  const items = (/** @type {Card[]} */ some) => some.map((card) => item(kind, card, base, onLine));
  const list = html("ol", { class: "gallery" }, ...items(cards.slice(0, BOARDS)));
  const more = html("button", { type: "button" }, words.showMore(cards.length - BOARDS));
  const rest = BigInt(total) - BigInt(cards.length);
  const end = html("p", { class: "note" }, rest > 0 && words.notShown(rest));
  more.addEventListener("click", () => {
    list.append(...items(cards.slice(BOARDS)));
    more.replaceWith(end);
  });
  const heading = html(
    "h3",
    {},
    icon(ICONS[kind]),
    words.groups[kind],
    html("b", {}, grouped(BigInt(total))),
  );
  return html("section", { "data-kind": kind }, heading, list, cards.length > BOARDS ? more : end);
}

/**
 * @param {Group["kind"]} kind
 * @param {Card} card
 * @param {number | undefined} base
 * @param {(line: number) => void} onLine
 */
function item(kind, card, base, onLine) {
  const { size, queens, source, other } = card;
  const reasons = kind === "invalid" ? faults(card, base) : [];
  if (kind === "repeated" && other) reasons.push(words.sameAs(other.number, other.line));
  if (kind === "misplaced")
    reasons.push(other ? words.belongsAfter(other.number, other.line) : words.belongsFirst);
  const picture = queens
    ? drawBoard({
        size,
        queens,
        title: card.quote ?? words.board,
        bare: kind !== "invalid",
        small: true,
        base,
        guilty: card.guilty ?? [],
        attacks: card.attacks.slice(0, 12).map((attack) => attack.queens),
      })
    : html("p", { class: "undrawn" }, words.undrawn(size));
  const place =
    source && html("button", { type: "button", class: "link" }, words.boardAt(source.number, source.line));
  place?.addEventListener("click", () => onLine(source?.line ?? 1));
  const caption = [
    place,
    card.quote && html("code", {}, card.quote),
    ...reasons.map((text) => html("p", {}, ...unbroken(text))),
  ];
  return html("li", {}, picture, html("div", {}, ...caption));
}

/**
 * @param {Card} card
 * @param {number | undefined} base
 */
function faults({ attacks, attackCount, emptyRows, emptyRowCount }, base) {
  const reasons = attacks
    .slice(0, ATTACKS)
    .map(({ queens: [a, b], line: along }) =>
      words.attack(named(a, base), named(b, base), words.lines[along]),
    );
  if (attackCount > ATTACKS) reasons.push(words.attackCount(attackCount));
  if (emptyRowCount > 0)
    reasons.push(
      words.emptyRows(
        emptyRows.slice(0, ROWS).map((row) => line(row, base)),
        emptyRowCount,
      ),
    );
  return reasons;
}
