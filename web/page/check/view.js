// Check: the verdict on a program's output, as it is typed or pasted.

import { setAddress, wholeNumber } from "#address.js";
import { EXAMPLES } from "#check/examples.js";
import { causes, findings, summary } from "#check/findings.js";
import { Form } from "#check/form.js";
import { find, html, onClick } from "#dom.js";
import { Refused } from "#library.js";
import { say } from "#message.js";
import { clipped } from "#notice.js";
import { Question } from "#question.js";
import { words } from "#settings.js";

/** @type {Goal[]} */
const GOALS = ["each", "partial", "all", "ordered", "count"];
/** The library states the real limit. This one keeps the number within 32 bits. */
const LARGEST = 1_000_000_000;
/** The largest size whose count is known. */
const LARGEST_COUNTED = 27;
const TYPING_PAUSE_MS = 200;

/** @typedef {{ boards: BoardsVerdict } | { count: CountVerdict } | { refusal: string }} Outcome */

/** @type {Question<Outcome>} */
const outcome = new Question(draw);
/** What the form lacks, if it cannot be checked as it stands. @type {(() => string) | undefined} */
let lack;
let timer = 0;
const form = new Form(() => {
  clearTimeout(timer);
  timer = setTimeout(judge, TYPING_PAUSE_MS);
});

const goal = () => /** @type {Goal} */ (form.field("goal").value);

function judge() {
  outcome.forget();
  lack = goal() === "count" ? judgeCount() : judgeBoards();
  draw();
}

function judgeCount() {
  const size = wholeNumber(form.field("size").value, LARGEST_COUNTED);
  const claimed = form.text.normalize("NFKC").trim();
  if (!size) return () => words.needSize(LARGEST_COUNTED);
  if (!/^-?(\d{1,36}|\d{1,3}(,\d{3}){1,11})$/.test(claimed)) return () => words.needCount;
  ask(async (worker) => ({ count: await worker.call("checkCount", size, claimed.replaceAll(",", "")) }));
}

function judgeBoards() {
  const [typed, first, queenMark] = /** @type {const} */ (["size", "first", "queenMark"]).map((name) =>
    form.field(name).value.trim(),
  );
  const size = wholeNumber(typed, LARGEST);
  if (typed && !size) return () => words.badCheckSize(clipped(typed));
  if ([...queenMark].length > 1) return () => words.badMark;
  // Printing nothing is the right answer for two sizes.
  if (form.isEmpty && !(size && ["all", "ordered"].includes(goal()))) return () => words.checkInvitation;
  const [by, numbers] = [form.field("by").value, form.field("numbers").value];
  const request = { goal: goal(), size, base: first ? Number(first) : undefined, by, queenMark, numbers };
  ask(async (worker) => ({ boards: await worker.call("checkBoards", form.bytes, request) }));
}

/** @param {(worker: import("#library.js").Background) => Promise<Outcome>} work */
function ask(work) {
  outcome.ask((worker) =>
    work(worker).catch((error) => {
      if (error instanceof Refused) return { refusal: error.message };
      throw error;
    }),
  );
}

function draw() {
  form.draw();
  drawExamples();
  setAddress("check", { goal: goal(), n: wholeNumber(form.field("size").value, LARGEST) ?? "" });
  find("#check-working").hidden = !outcome.busy;
  find(".results").setAttribute("aria-busy", String(outcome.busy));
  if (!outcome.busy) find("#findings").replaceChildren(...drawVerdict(find("#verdict"), outcome.answer));
}

/**
 * Says the verdict in `headline`, and returns the details.
 * @param {HTMLElement} headline
 * @param {Outcome | undefined} answer
 */
function drawVerdict(headline, answer) {
  const fields = form.pointAt(answer && "refusal" in answer ? answer.refusal : "");
  const note = (/** @type {string} */ text) => html("p", { class: "note" }, text);
  /** @type {(passed: boolean, text: string) => HTMLElement} */
  const conclude = (passed, text) => say(headline, passed ? "good" : "bad", passed ? "tick" : "cross", text);
  if (!answer) {
    say(headline, "plain", "help", lack?.() ?? words.cancelled);
    return form.isEmpty && goal() !== "count" ? [note(words.notationsTaken)] : [];
  }
  if ("refusal" in answer) {
    const line = answer.refusal.match(/^line (\d+)/)?.[1];
    say(headline, "warn", "warning", words.unreadable(line));
    return [html("p", { id: "refusal", lang: "en" }, answer.refusal), ...fields.map(note)];
  }
  if ("boards" in answer) {
    conclude(answer.boards.passed, summary(answer.boards, goal()));
    return findings(answer.boards, (line) => form.selectLine(line));
  }
  const { size, claimed, solutions, passed, likely, diagnosedUpTo } = answer.count;
  conclude(
    passed,
    passed
      ? words.rightCount(size, BigInt(solutions))
      : words.wrongCount(size, BigInt(solutions), BigInt(claimed)),
  );
  if (passed || likely.length > 0) return causes(likely);
  return [note(size > diagnosedUpTo ? words.trySmaller(diagnosedUpTo) : words.noKnownMistake)];
}

const examples = Object.entries(EXAMPLES).map(([name, example]) => {
  const button = html("button", { type: "button", "data-example": name });
  button.addEventListener("click", () => form.fill(example));
  return button;
});
find("#examples").append(html("span", { "data-text": "examples" }), ...examples);

function drawExamples() {
  for (const button of examples)
    button.textContent = Reflect.get(words.exampleNames, button.dataset.example ?? "");
}

onClick("#check-cancel", () => outcome.cancel());

/** @type {import("#main.js").View} */
export const check = {
  enter(link) {
    if (link) {
      form.field("goal").value = link.oneOf("goal", GOALS) ?? "each";
      form.field("size").value = String(link.number("n", LARGEST) ?? "");
    }
    judge();
  },
  redraw: draw,
  leave: () => outcome.cancel(),
  key: ({ key }) => (key === "Escape" ? () => outcome.cancel() : undefined),
};
