// What the board shows at a step.

import { squaresOf } from "#board.js";

/**
 * @param {Step} step
 * @param {boolean} withAttacks
 * @returns {import("#board.js").Picture}
 */
export function pictureOf(step, withAttacks) {
  const { size, event, square, attacker } = step;
  const frame = step.stack[step.stack.length - 1];
  // The masks rule out a whole row at once. The other methods reach one square at a time.
  const reached = step.state.kind === "bits" ? size : (frame.column ?? -1);
  /** @type {Square[]} */
  const crossed = frame.reasons.flatMap((reason, column) =>
    reason && column <= reached ? [[frame.row, column]] : [],
  );
  const tone = event === "test" ? (attacker ? "bad" : "good") : "present";
  return {
    size,
    title: step.sentence,
    queens: squaresOf(step.queens),
    solved: event === "solution",
    row: frame.row < size ? frame.row : undefined,
    attacked: withAttacks ? step.attacked.filter(([row]) => row >= step.queens.length) : [],
    crossed,
    guilty: attacker ? [attacker] : [],
    attacks: attacker && square ? [[attacker, square]] : [],
    ghosts: square && !attacker && event !== "place" ? [square] : [],
    rings: square && event !== "take_back" ? [[square, tone]] : [],
  };
}
