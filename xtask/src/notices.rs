//! The licence notices of the crates that the command is linked with.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::project;

/// Each text once, after the crates that come with it.
pub fn of(target: &str) -> Result<String> {
    let linked = cargo(
        "tree --edges normal,no-proc-macro --prefix none --target",
        target,
    )?;
    let metadata: Value = serde_json::from_str(&cargo(
        "metadata --format-version 1 --filter-platform",
        target,
    )?)?;
    let mut texts = BTreeMap::<String, BTreeSet<String>>::new();
    for package in metadata["packages"].as_array().context("no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if package["source"].is_null() || !linked.lines().any(|line| line == name) {
            continue;
        }
        let mut own = papers(&Path::new(field("manifest_path")).with_file_name(""))?;
        if own.is_empty() {
            own.push(format!("Its licence is at {}\n", field("repository")));
        }
        for text in own {
            let title = format!("{name} ({})\n", field("license"));
            texts.entry(text).or_default().insert(title);
        }
    }
    let rule = "=".repeat(79);
    let section = |(text, titles)| format!("{rule}\n{}\n{text}\n", String::from_iter(titles));
    Ok(texts.into_iter().map(section).collect())
}

fn papers(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if ["LICEN", "COPY", "NOTICE"]
            .iter()
            .any(|it| name.starts_with(it))
            && entry.path().is_file()
        {
            texts.push(fs::read_to_string(entry.path())?);
        }
    }
    Ok(texts)
}

fn cargo(arguments: &str, target: &str) -> Result<String> {
    let mut cargo = project::cargo();
    let output = cargo
        .args(arguments.split(' '))
        .args([target, "--locked"])
        .output()?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}

#[test]
fn linked_crates_have_their_notices_and_build_tools_do_not() {
    let notices = of("x86_64-unknown-linux-gnu").unwrap();
    assert!(notices.contains("\nclap v4") && notices.contains("Permission is hereby granted"));
    assert!(!notices.contains("\nproptest v") && !notices.contains("\nsyn v"));
}
