//! The manual's `console` blocks show what the command really prints.
//!
//! `TRYCMD=overwrite cargo test --test docs` rewrites them after a deliberate change.

#[test]
fn the_examples_in_the_manual_are_true() {
    trycmd::TestCases::new()
        .register_bin("bezzel", std::path::Path::new(env!("CARGO_BIN_EXE_bezzel")))
        .case("README*.md")
        .case("docs/*.md");
}
