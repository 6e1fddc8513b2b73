// Output as learners' programs print it. The verdicts on it are worked out like any others.

/** @type {Record<"right" | "grid" | "bug" | "count", { goal: Goal, size: string, text: string }>} */
export const EXAMPLES = {
  right: {
    goal: "ordered",
    size: "",
    text: "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n5 3 1 6 4 2\nTotal: 4\n",
  },
  grid: {
    goal: "each",
    size: "",
    text: "Solution 1:\nQ....\n..Q..\n....Q\n.Q...\n...Q.\n\nSolution 2:\n.Q...\n...Q.\nQ....\n....Q\n..Q..\n",
  },
  bug: {
    goal: "all",
    size: "",
    text: "[1, 3, 0, 2]\n[1, 3, 2, 0]\n[2, 0, 3, 1]\n[2, 1, 3, 0]\n[3, 0, 2, 1]\n[3, 1, 0, 2]\n[3, 2, 1, 0]\n",
  },
  count: { goal: "count", size: "8", text: "5242\n" },
};
