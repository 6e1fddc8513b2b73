//! Builds the web page: the library as WebAssembly, packed with the page's sources into one HTML file.

use std::path::PathBuf;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};

use crate::{fingerprint, project};

const TARGET: &str = "wasm32-unknown-unknown";

#[derive(clap::Args)]
pub struct Args {
    /// Write bezzel.html in this folder [default: target/web]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Build nothing, but fail if the command's copy is older than its sources
    #[arg(long, conflicts_with = "out")]
    check: bool,
    /// Build sooner, a page that runs far slower, and leave the command's copy alone
    #[arg(long, conflicts_with = "check")]
    unoptimised: bool,
}

pub fn run(args: Args) -> Result<()> {
    if args.check {
        return ensure_fresh();
    }
    project::require_target(TARGET)?;
    let stamp = stamp()?;
    let target = project::target_dir()?;
    let out = std::path::absolute(args.out.unwrap_or_else(|| target.join("web")))?;
    fs::create_dir_all(&out).with_context(|| format!("cannot make {}", out.display()))?;

    let cargo = |arguments: &str| {
        let mut command = project::cargo();
        command
            .args(arguments.split(' '))
            .arg("--target-dir")
            .arg(&target);
        command
    };
    let profile = if args.unoptimised { "tool" } else { "wasm" };
    let (library, packer) = (
        format!("--package bezzel-web --profile {profile} --target {TARGET}"),
        "--package bezzel-web-pack --profile tool",
    );
    // Most of the library's build runs on one core, which leaves another for the packer.
    thread::scope(|scope| {
        let packer = scope.spawn(|| project::run(&mut cargo(&format!("build --quiet {packer}"))));
        project::run(project::portable(
            &mut cargo(&format!("build {library}")),
            &[],
        ))?;
        packer.join().expect("running a command does not panic")
    })?;
    let wasm = target.join(TARGET).join(profile).join("bezzel_web.wasm");
    project::run(
        cargo(&format!("run --quiet {packer}"))
            .arg("--")
            .arg(wasm)
            .arg("web/page")
            .arg(&out),
    )?;
    let page = out.join("bezzel.html");
    fs::write(&page, fs::read_to_string(&page)? + &stamp)?;
    if !args.unoptimised && !is_built_in(&stamp) {
        fs::copy(page, built_in())?;
        println!("renewed src/cli/bezzel.html");
    }
    Ok(())
}

/// The page that the command holds. It is committed, so that to install the command takes only Rust.
pub fn built_in() -> PathBuf {
    project::root().join("src/cli/bezzel.html")
}

pub fn ensure_fresh() -> Result<()> {
    ensure!(
        is_built_in(&stamp()?),
        "the sources of src/cli/bezzel.html have changed: run `cargo xtask web`, and commit it"
    );
    Ok(())
}

fn is_built_in(stamp: &str) -> bool {
    fs::read_to_string(built_in()).is_ok_and(|page| page.ends_with(stamp))
}

/// The page's last line.
fn stamp() -> Result<String> {
    let sources = fingerprint::of_page()?;
    Ok(format!(
        "<!-- Made by `cargo xtask web` from sources {sources} -->\n"
    ))
}
