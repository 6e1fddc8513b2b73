//! Learn: a search with a playhead.

use bezzel::trace::{Code, Event, Frame, Grid, Kind, Language, Scope, State, Step, Timeline, Tree, Visit};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Result, base, pair, squares};

/// The most boards in an exported part of a tree that is too large to export whole.
const EXPORTED_NODES: usize = 150;

/// One method's search on one board. No call runs more new steps than its budget, so the page can go in
/// slices and stop between them.
#[wasm_bindgen]
pub struct Lesson {
    timeline: Timeline,
    code: Code,
}

#[wasm_bindgen]
impl Lesson {
    /// A lesson at its first step.
    #[wasm_bindgen(constructor)]
    pub fn new(method: &str, size: u32) -> Result<Lesson> {
        let method = method.parse()?;
        Ok(Lesson { timeline: Timeline::new(method, size)?, code: Code::of(method) })
    }

    /// The method's listing.
    pub fn code(&self) -> Vec<String> {
        self.code.lines().iter().map(|&line| line.to_owned()).collect()
    }

    /// The number of the present step.
    pub fn number(&self) -> f64 {
        self.timeline.step().number() as f64
    }

    /// How many steps have been run.
    pub fn explored(&self) -> f64 {
        self.timeline.explored() as f64
    }

    /// Whether the last step has been run.
    pub fn ended(&self) -> bool {
        self.timeline.end().is_some()
    }

    /// Runs further ahead, leaving the playhead where it is.
    pub fn explore(&mut self, budget: u32) {
        self.timeline.explore(budget.into());
    }

    /// Moves to step `number`, or to the last if there are fewer. False means that the budget ran out first,
    /// and the playhead has not moved.
    pub fn seek(&mut self, number: f64, budget: u32) -> bool {
        let number = number as u64;
        self.timeline.explore(number.saturating_sub(self.timeline.explored()).min(budget.into()));
        let within_reach = number <= self.timeline.explored() || self.ended();
        if within_reach {
            self.timeline.seek(number);
        }
        within_reach
    }

    /// Moves to the next solution, or to the last step if there is none. False is as for `seek`.
    pub fn next_solution(&mut self, budget: u32) -> bool {
        self.timeline.next_solution(budget.into()).is_some() || self.ended() && self.seek(f64::MAX, 0)
    }

    /// Moves to the previous solution, or to the first step if there is none.
    pub fn previous_solution(&mut self) {
        if self.timeline.previous_solution().is_none() {
            self.timeline.seek(1);
        }
    }

    /// Moves to the step that first made the board with these columns. False is as for `seek`.
    pub fn visit(&mut self, queens: Vec<u32>, budget: u32) -> Result<bool> {
        let now = self.timeline.step();
        let mut scope = Scope::default();
        scope.depth = Some(queens.len() as u32);
        scope.branch = queens;
        let tree = Tree::new(now.size(), &scope)?;
        let (mut before, mut after) = (0, self.timeline.explored());
        let mut is_ahead = |number| tree.nodes()[0].visit(&self.timeline.seek(number)) == Visit::Ahead;
        if is_ahead(after) {
            self.timeline.explore(budget.into());
            self.timeline.seek(now.number());
            return Ok(false);
        }
        while after - before > 1 {
            let middle = before.midpoint(after);
            *(if is_ahead(middle) { &mut before } else { &mut after }) = middle;
        }
        self.timeline.seek(after);
        Ok(true)
    }

    /// All that the page shows of the present step, with at most `nodes` nodes of the tree.
    pub fn view(&self, language: &str, first: u32, nodes: usize) -> Result<String> {
        let (step, language): (Step, Language) = (self.timeline.step(), language.parse()?);
        let attacker = match step.event() {
            Event::Test { attack: Some(attack), .. } => pair(attack.queen),
            _ => Value::Null,
        };
        let attacked = squares(step.size()).filter(|&square| step.attack_on(square).is_some());
        let view = json!({
            "size": step.size(),
            "number": step.number(),
            "event": step.event().name(),
            "square": step.event().square().map(pair),
            "attacker": attacker,
            "sentence": step.sentence(language, base(first)),
            "queens": step.queens().collect::<Value>(),
            "attacked": attacked.map(pair).collect::<Value>(),
            "line": self.code.line_of(step.event()),
            "counters": step.counters().labelled(step.method(), language),
            "solutions": step.counters().solutions,
            "stack": step.stack().iter().map(|call| frame(call, &step, language, first)).collect::<Value>(),
            "state": state(&step.state()),
            "tree": tree(&Tree::around(&step, nodes), &step),
        });
        Ok(view.to_string())
    }

    /// The tree as SVG: all that has grown, or if that is too large, the part around the present step.
    pub fn tree_svg(&self, language: &str, first: u32) -> Result<String> {
        let step = self.timeline.step();
        let tree = Tree::so_far(&step, &Scope::default())
            .or_else(|_| Tree::so_far(&step, Tree::around(&step, EXPORTED_NODES).scope()))?;
        Ok(tree.svg(language.parse()?, base(first)))
    }
}

fn frame(frame: &Frame, step: &Step, language: Language, first: u32) -> Value {
    let reason = |square: bezzel::Square| {
        frame.attacks[square.column as usize].map(|attack| attack.sentence(square, language, base(first)))
    };
    let row = squares(step.size()).filter(|square| square.row == frame.row);
    json!({ "row": frame.row, "column": frame.column, "reasons": row.map(reason).collect::<Value>() })
}

fn state(state: &State) -> Value {
    let rows = |grid: &Grid| grid.rows().collect::<Value>();
    match state {
        State::Marks { grid, saved } => {
            json!({ "kind": "marks", "grid": rows(grid), "saved": saved.as_ref().map(rows) })
        }
        State::Array(queens) => json!({ "kind": "array", "queens": queens }),
        State::Bits(masks) => json!({ "kind": "bits", "masks": masks.named() }),
        _ => Value::Null,
    }
}

/// Nodes that are still ahead are left out, but keep their room.
fn tree(tree: &Tree, step: &Step) -> Value {
    let grown = tree.nodes().iter().filter(|node| node.visit(step) != Visit::Ahead);
    let nodes = grown.map(|node| {
        let kind = match node.kind {
            Kind::Solution => "solution",
            Kind::DeadEnd => "dead_end",
            Kind::Cut => "cut",
            _ => "fork",
        };
        json!({
            "queens": node.queens,
            "safe": node.safe,
            "kind": kind,
            "open": node.visit(step) == Visit::Open,
            "x": node.x,
            "parentX": node.parent.map(|parent| tree.nodes()[parent].x),
        })
    });
    json!({ "leaves": tree.leaves(), "nodes": nodes.collect::<Value>() })
}
