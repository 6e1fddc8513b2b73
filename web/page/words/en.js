// The page in English. The sentences of a search come from the library.

import { counted, grouped } from "#words/numbers.js";

export const en = {
  // The frame
  title: "Bezzel: the N-Queens puzzle",
  subtitle: "N-Queens",
  learn: "Learn",
  play: "Play",
  check: "Check",
  otherLanguage: "中文",
  theme: "Light or dark",
  help: "Help and settings",
  copyLink: "Copy a link to this",
  copied: "Link copied",
  /** @type {(address: string) => string} */
  copyByHand: (address) => `Copy this link: ${address}`,
  close: "Close",
  cancel: "Cancel",
  cancelled: "Cancelled.",
  working: "Working…",
  gap: " ",
  about:
    "Put N queens on an N×N board so that no two share a row, a column or a diagonal. A square is written (row, column), from the top left. Everything runs on this device, and nothing is sent anywhere.",
  countFrom: "Rows and columns count from",
  space: "Space",
  keyPlay: "Play or pause",
  keyStep: "One step; ten with Shift. A clicker works too.",
  keySolution: "Previous or next solution",
  keyEnds: "First or last step",
  keySpeed: "Slower or faster",
  keyCancel: "Cancel long work",
  keyMove: "Move around the board",
  keyPlace: "Place a queen, or block the square (also a right click)",
  keyHint: "Hint, or undo",
  size: "Board size",
  smaller: "Smaller board",
  larger: "Larger board",
  board: "Board",
  showAttacks: "Attacks",
  saveBoard: "Save the board as SVG",
  /** @type {(text: string, most: number) => string} */
  badSize: (text, most) => `“${text}” is not a board size. Use a whole number from 1 to ${most}.`,
  /** @type {(name: string) => string} */
  badView: (name) => `The link names a view, “${name}”, that does not exist.`,
  /** @type {(key: string, text: string, expected: string) => string} */
  badField: (key, text, expected) =>
    `The link has ${key}=“${text}”, which was ignored: it must be ${expected}.`,
  /** @type {(key: string) => string} */
  unknownField: (key) => `The link has an unknown field, “${key}”, which was ignored.`,
  /** @type {(options: readonly string[]) => string} */
  oneOf: (options) => `one of ${options.join(", ")}`,
  /** @type {(most: number) => string} */
  fromOneTo: (most) => `a whole number from 1 to ${grouped(most)}`,
  fromOne: "a whole number, from 1 and of at most 15 digits",
  /** @type {(reason: string) => string} */
  fault: (reason) => `Something went wrong (${reason}). Reloading the page may help.`,

  // Learn
  method: "Method",
  marks: "Marks",
  array: "Array",
  bits: "Bits",
  ideas: {
    marks: "Keep a grid of attacked squares, and restore a copy to go back.",
    array: "Keep each row’s column, and compare with each queen above.",
    bits: "Keep three bit masks, and try only the safe squares.",
  },
  code: "Code",
  state: "Variables",
  stack: "Call stack",
  stackNote: "× attacked  ↩ tried",
  tree: "Search tree",
  now: "now",
  deadEnd: "dead end",
  solution: "solution",
  folded: "done, folded",
  enlarge: "Enlarge the tree",
  saveTree: "Save the tree as SVG",
  begin: " Press ▶\uFE0E to watch, or › for one step.",
  noCopy: "no copy in this call",
  start: "start",
  /** @type {(row: string) => string} */
  row: (row) => `row ${row}`,
  full: "all full",
  tried: "Tried, and taken back",
  /** @type {(columns: string) => string} */
  goToBoard: (columns) => (columns ? `Go back to ${columns}` : "Go back to the start"),
  lowBitLeft: "The lowest bit is on the left, as on the board.",
  shownFromOne: "Shown from 1; the code counts from 0.",
  first: "First step (Home)",
  previousSolution: "Previous solution (P)",
  back: "Step back (←)",
  run: "Play (Space)",
  pause: "Pause (Space)",
  forward: "Step forward (→)",
  nextSolution: "Next solution (N)",
  last: "Last step (End)",
  scrub: "Position in the search",
  step: "Step",
  speed: "Speed",
  /** @type {(steps: number) => string} */
  perSecond: (steps) => `${grouped(steps)}/s`,
  /** @type {(steps: number) => string} */
  seeking: (steps) => `Searching: ${grouped(steps)} steps so far`,
  /** @type {(solutions: number) => string} */
  finished: (solutions) =>
    ` The search is over, with ${solutions ? counted(solutions, "solution") : "no solution"}.`,
  /** @type {(text: string) => string} */
  badStep: (text) => `“${text}” is not a step. Use a whole number, from 1.`,
  /** @type {(last: number) => string} */
  pastTheEnd: (last) => `The link asks for a step past the end. This is the last one, step ${grouped(last)}.`,

  // Play
  tool: "What a tap does",
  queenTool: "Queen",
  blockTool: "Block",
  showShares: "Counts",
  queensPlaced: "queens placed",
  completions: "ways to complete it",
  count: "Count them",
  hint: "Hint",
  undo: "Undo",
  clear: "Clear",
  squareKinds: ["queen", "blocked", "attacked", "free"],
  /** @type {(size: number) => string} */
  squareList: (size) => `different squares from 1.1 to ${size}.${size}, with commas between`,
  /** @type {(size: number) => string} */
  invitation: (size) =>
    `Place ${counted(size, "queen")} so that none attacks another. Choose any square to begin.`,
  /** @type {(rows: number) => string} */
  toGo: (rows) => `No attacks so far. ${counted(rows, "queen")} to go.`,
  solved: "Solved! Every row holds a queen, and none attacks another.",
  /** @type {(a: string, b: string, pairs: number) => string} */
  clash: (a, b, pairs) =>
    `The queens on ${a} and ${b} attack each other${pairs > 1 ? ` (${grouped(pairs)} pairs in all)` : ""}.`,
  deadPosition: "No queen is attacked, but this cannot be completed. Undo, or ask for a hint.",
  /** @type {(blocked: boolean) => string} */
  hopeless: (blocked) =>
    blocked ? "With these squares blocked there is no solution." : "A board of this size has no solution.",
  /** @type {(square: string) => string} */
  tryHere: (square) => `Try ${square}: a solution goes through it.`,
  stuck: {
    attack: "Queens attack each other.",
    search: "This cannot be completed.",
  },
  /** @type {(row: string) => string} */
  emptyRow: (row) => `Row ${row} has no safe square left.`,
  /** @type {(column: string) => string} */
  emptyColumn: (column) => `Column ${column} has no safe square left.`,
  /** @type {(squares: string[]) => string} */
  takeBack: (squares) =>
    ` Take back ${squares.slice(0, 6).join(", ")}${squares.length > 6 ? " and the others that are ringed" : ""}.`,
  sharesNote: "Each number is how many ways remain if a queen goes there.",
  solutions: "Solutions",
  everyOne: "All",
  oneOfEach: "Up to symmetry",
  previousPage: "Previous page",
  nextPage: "Next page",
  firstOnPage: "Number of the first solution on the page",
  /** @type {(text: string, total: number | undefined) => string} */
  badSolution: (text, total) =>
    `There is no solution “${text}”. Use a whole number from 1${total ? ` to ${grouped(total)}` : ""}.`,
  /** @type {(size: number) => string} */
  openNote: (size) => `Every solution for N = ${size}, in the order that the search finds them.`,
  completionsNote: "The solutions that fit your board.",
  /** @type {(open: boolean) => string} */
  classesNote: (open) =>
    `Turns and reflections count as one.${open ? "" : " These are for the empty board, not yours."}`,
  noSolutions: "There is no solution to show.",
  /** @type {(boards: number) => string} */
  classSize: (boards) => `${counted(boards, "board")}`,
  /** @type {(boards: number) => string} */
  family: (boards) => `Turning and reflecting it gives ${counted(boards, "different board")}:`,
  /** @type {(number: number, columns: string) => string} */
  chosen: (number, columns) =>
    `Solution ${grouped(number)}: ${columns}. Choose any square to go back to your board.`,

  // Check
  yourOutput: "Your program’s output",
  openFile: "Open a file…",
  verdict: "Verdict",
  paste: "Paste it here, or drop a file.",
  pasteCount: "The number of solutions, such as 92.",
  /** @type {(bytes: number) => string} */
  held: (bytes) => `The text is too long to show (${grouped(bytes)} bytes), but all of it is checked.`,
  /** @type {(megabytes: number) => string} */
  tooLong: (megabytes) =>
    `The page takes at most ${megabytes} MB. For more, use the command: bezzel check FILE`,
  /** @type {(name: string, reason: string) => string} */
  notText: (name, reason) => `“${name}” cannot be read as text: ${reason}`,
  goal: "It should hold",
  goalEach: "valid boards",
  goalPartial: "boards with no attacks, full or not",
  goalAll: "every solution once",
  goalOrdered: "every solution once, in order",
  goalCount: "the number of solutions",
  readingOptions: "How to read it",
  automatic: "automatic",
  numbersFrom: "Numbers count from",
  listGives: "A list gives",
  byRows: "each row’s column",
  byColumns: "each column’s row",
  queenMark: "The queen’s symbol",
  numberRows: "A row of numbers is",
  asLists: "a board",
  asPairs: "a queen",
  asGrid: "a row of a board",
  examples: "Try:",
  exampleNames: {
    right: "Right",
    grid: "Grids",
    bug: "A bug",
    count: "A count",
  },
  checkInvitation: "Paste what your program printed, or try an example.",
  notationsTaken:
    "It may be lists such as 2 4 1 3, grids such as .Q.., matrices of 0 and 1, (row, column) pairs, JSON, chess squares or FEN. Headings and totals are passed over. The text never leaves this device.",
  /** @type {(most: number) => string} */
  needSize: (most) => `Give the board size, from 1 to ${most}.`,
  needCount: "Enter only the number of solutions, such as 92.",
  /** @type {(text: string) => string} */
  badCheckSize: (text) => `“${text}” is not a board size. Use a whole number from 1, or leave it empty.`,
  badMark: "The queen’s symbol must be one character.",
  /** @type {(line: string | undefined) => string} */
  unreadable: (line) =>
    line
      ? `No verdict: line ${line} cannot be read with certainty.`
      : "No verdict: this cannot be checked as it stands.",
  /** @type {(flag: string, field: string) => string} */
  flagField: (flag, field) => `On this page, ${flag} is set in the field “${field}”.`,
  /** @type {(boards: number, partial: boolean) => string} */
  allValid: (boards, partial) =>
    `${boards === 1 ? "The board is" : `All ${grouped(boards)} boards are`} valid${partial ? " so far: no two queens attack" : ""}.`,
  /** @type {(failed: number, boards: number) => string} */
  someInvalid: (failed, boards) =>
    boards === 1
      ? "The board is invalid."
      : `${grouped(failed)} of ${grouped(boards)} boards ${failed === 1 ? "is" : "are"} invalid.`,
  /** @type {(size: number, solutions: bigint, ordered: boolean) => string} */
  complete: (size, solutions, ordered) =>
    solutions > 1
      ? `Right: all ${grouped(solutions)} solutions for N = ${size}, each once${ordered ? ", in order" : ""}.`
      : `Right: N = ${size} has ${solutions ? "this one" : "no"} solution.`,
  /** @type {(size: number, found: number, solutions: bigint, faults: string[]) => string} */
  incomplete: (size, found, solutions, faults) =>
    `Wrong: ${faults.join(", ")}. N = ${size} has ${counted(solutions, "solution")}${solutions ? `, and the output holds ${grouped(found)}` : ""}.`,
  /** @type {(count: bigint, kind: string) => string} */
  tally: (count, kind) => `${grouped(count)} ${kind.toLowerCase()}`,
  groups: {
    invalid: "Invalid",
    missing: "Missing",
    repeated: "Repeated",
    misplaced: "Out of order",
    valid: "Valid",
  },
  /** @type {(size: number, solutions: bigint) => string} */
  rightCount: (size, solutions) => `Right: N = ${size} has ${counted(solutions, "solution")}.`,
  /** @type {(size: number, solutions: bigint, claimed: bigint) => string} */
  wrongCount: (size, solutions, claimed) =>
    `Wrong: N = ${size} has ${counted(solutions, "solution")}, not ${grouped(claimed)}.`,
  /** @type {(most: number) => string} */
  trySmaller: (most) =>
    `Most known mistakes are recognised only up to N = ${most}. Try the program at N = 8.`,
  noKnownMistake: "No known mistake gives this number. Print the boards, and check those.",
  likely: "Likely cause: ",
  orElse: "Or else: ",
  mistakes: {
    no_diagonals:
      "diagonals are not checked. Two queens also attack when their rows are as far apart as their columns.",
    one_diagonal: "only one diagonal direction is checked. Compare both row + column and row − column.",
    missed_rising:
      "only one diagonal direction is checked. Every conflict rises (╱), where row + column is the same.",
    missed_falling:
      "only one diagonal direction is checked. Every conflict falls (╲), where row − column is the same.",
    only_row_above: "only the row above is checked. Compare a new queen with the queens of all earlier rows.",
    classes:
      "classes up to symmetry are counted, not boards. Turns and reflections count as different solutions.",
    same_board:
      "one board object is stored many times, so every board is the same. Store a copy of each solution.",
    transposed:
      "rows and columns are swapped, which gives the right boards in the wrong order. If that is meant, say so under “How to read it”.",
    overflow: "a 32-bit counter overflowed. Count in 64 bits.",
    middle_doubled:
      "mirror halving doubles the middle column. On an odd board, count its solutions only once.",
    middle_dropped: "mirror halving drops the middle column. On an odd board, add its solutions once.",
    small_boards_refused: "every N up to 3 is taken to have no solution, but N = 1 has one.",
  },
  /** @type {(boards: number, least: number, most: number, notations: string[]) => string} */
  read: (boards, least, most, notations) =>
    boards === 0
      ? "Read no boards."
      : `Read ${counted(boards, "board")} of ${least}×${least}${most > least ? ` to ${most}×${most}` : ""} from ${notations.join(" and ")}.`,
  notations: {
    list: "lists of each row’s column",
    list_by_columns: "lists of each column’s row",
    pairs: "(row, column) pairs",
    pairs_column_first: "(column, row) pairs",
    grid: "grids",
    squares: "chess squares, with rank 1 at the bottom",
    fen: "FEN",
  },
  /** @type {(marks: string[]) => string} */
  readMarks: (marks) => `A queen is ${marks.join(" or ")}.`,
  /** @type {(base: number) => string} */
  readBase: (base) => `Its numbers count from ${base}.`,
  baseAssumed: "Nothing shows whether its numbers count from 0 or 1; the verdict is the same either way.",
  sizeAssumed: "The size is the smallest that holds the queens.",
  /** @type {(boards: number) => string} */
  restated: (boards) => `Boards written twice running, in two notations, count once (${grouped(boards)}).`,
  /** @type {(lines: number, samples: [number, string][]) => string} */
  skipped: (lines, samples) =>
    `Skipped ${counted(lines, "line")}${lines > samples.length ? ", such as" : ":"} ${samples.map(([line, text]) => `“${text}” (line ${line})`).join(", ")}.`,
  /** @type {(number: number, line: number) => string} */
  boardAt: (number, line) => `Board ${grouped(number)}, line ${grouped(line)}`,
  /** @type {(number: number, line: number) => string} */
  sameAs: (number, line) => `The same as board ${grouped(number)}, on line ${grouped(line)}.`,
  /** @type {(number: number, line: number) => string} */
  belongsAfter: (number, line) => `It belongs after board ${grouped(number)}, on line ${grouped(line)}.`,
  belongsFirst: "It belongs first.",
  /** @type {(a: string, b: string, line: string) => string} */
  attack: (a, b, line) => `${a} and ${b} share ${line}.`,
  lines: {
    row: "a row",
    column: "a column",
    rising: "a ╱ diagonal",
    falling: "a ╲ diagonal",
  },
  /** @type {(pairs: number) => string} */
  attackCount: (pairs) => `${grouped(pairs)} attacking pairs in all.`,
  /** @type {(rows: string[], total: number) => string} */
  emptyRows: (rows, total) =>
    `No queen in ${total === 1 ? "row" : "rows"} ${rows.join(", ")}${total > rows.length ? ` and ${grouped(total - rows.length)} more` : ""}.`,
  /** @type {(size: number) => string} */
  undrawn: (size) => `${grouped(size)} × ${grouped(size)}: not drawn`,
  /** @type {(boards: number) => string} */
  showMore: (boards) => `Show ${grouped(boards)} more`,
  /** @type {(boards: bigint) => string} */
  notShown: (boards) => `And ${grouped(boards)} more, not shown.`,
};
