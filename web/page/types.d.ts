// The shapes in which the Rust in ../src answers. Rows and columns count from 0.

type Square = [row: number, column: number];
type Language = "en" | "zh";
type Method = "marks" | "array" | "bits";

type Art = Record<"queen" | "paper" | "light" | "dark" | "ink" | "label" | "conflict" | "font", string>;

/** One moment of a search. */
interface Step {
  size: number;
  number: number;
  event: "call" | "test" | "place" | "take_back" | "solution";
  square: Square | null;
  attacker: Square | null;
  sentence: string;
  queens: number[];
  attacked: Square[];
  line: number;
  counters: [label: string, count: number][];
  solutions: number;
  stack: Frame[];
  state: State;
  tree: { leaves: number; nodes: TreeNode[] };
}

interface Frame {
  row: number;
  column: number | null;
  /** For each column, why it is rejected, or null if it is safe. */
  reasons: (string | null)[];
}

type State =
  | { kind: "marks"; grid: number[][]; saved: number[][] | null }
  | { kind: "array"; queens: number[] }
  | { kind: "bits"; masks: [name: "columns" | "falling" | "rising" | "free", mask: number][] };

interface TreeNode {
  queens: number[];
  /** The safe columns of the next row. */
  safe: number[];
  kind: "fork" | "cut" | "dead_end" | "solution";
  open: boolean;
  x: number;
  parentX: number | null;
}

/** How much of a search has been run. */
interface Extent {
  explored: number;
  ended: boolean;
}

interface Puzzle {
  size: number;
  queens: Square[];
  blocked: Square[];
}

interface Survey {
  attacked: Square[];
  clashes: [Square, Square][];
  freeRows: number;
  solved: boolean;
}

type Hint =
  | { place: Square | null }
  | { why: "attack" | "row" | "column" | "search"; line: number | null; remove: Square[] };

interface Solution {
  columns: number[];
  /** The distinct boards that turning and reflecting this one gives, itself among them. */
  images: number[][];
}

type Goal = "each" | "partial" | "all" | "ordered" | "count";

interface CheckRequest {
  goal: Goal;
  size?: number;
  base?: number;
  by: string;
  queenMark: string;
  numbers: string;
}

type Mistake =
  | "no_diagonals"
  | "one_diagonal"
  | "missed_rising"
  | "missed_falling"
  | "only_row_above"
  | "classes"
  | "same_board"
  | "transposed"
  | "overflow"
  | "middle_doubled"
  | "middle_dropped"
  | "small_boards_refused";

interface CountVerdict {
  size: number;
  claimed: string;
  solutions: string;
  passed: boolean;
  likely: Mistake[];
  diagnosedUpTo: number;
}

interface BoardsVerdict {
  passed: boolean;
  boards: number;
  failed: number;
  reading: Reading;
  coverage: { size: number; solutions: string; found: number } | null;
  likely: Mistake[];
  groups: Group[];
}

/** How a text was understood. */
interface Reading {
  sizes: [least: number, most: number];
  notations: ("list" | "list_by_columns" | "pairs" | "pairs_column_first" | "grid" | "squares" | "fen")[];
  base: number | null;
  baseAssumed: boolean;
  sizeAssumed: boolean;
  queenMarks: string[];
  restated: number;
  skippedLines: number;
  skipped: [line: number, text: string][];
}

interface Group {
  kind: "invalid" | "missing" | "repeated" | "misplaced" | "valid";
  total: string;
  cards: Card[];
}

/** One board and its verdict. A board that is too large to draw comes without its queens. */
interface Card {
  size: number;
  queens: Square[] | null;
  guilty: Square[] | null;
  quote: string | null;
  attacks: { queens: [Square, Square]; line: "row" | "column" | "rising" | "falling" }[];
  attackCount: number;
  emptyRows: number[];
  emptyRowCount: number;
  source?: { number: number; line: number };
  other?: { number: number; line: number } | null;
}
