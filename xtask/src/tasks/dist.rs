//! Makes the release files, and their checksums.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use clap::ValueEnum;
use sha2::{Digest, Sha256};

use super::web;
use crate::{notices, project};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const SUMS: &str = "SHA256SUMS";
/// What an archive holds besides the program.
const PAPERS: [&str; 6] = [
    "README.md",
    "README.zh-CN.md",
    "CHANGELOG.md",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "docs",
];

#[derive(clap::Args)]
pub struct Args {
    /// The files to make. The defaults are those that x86-64 Linux can make
    #[arg(value_enum, default_values = ["windows", "linux", "wheel", "page"])]
    parts: Vec<Part>,
    /// Write them in this folder; its SHA256SUMS covers all of this version's files there [default: target/dist]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// A zip for x86-64; it needs MinGW-w64's gcc, and zip
    Windows,
    /// A static program for x86-64
    Linux,
    /// For Apple silicon; it needs a Mac
    Macos,
    /// The Python package, for this system; it needs maturin
    Wheel,
    /// The web page
    Page,
}

pub fn run(args: Args) -> Result<()> {
    web::ensure_fresh()?;
    let out = std::path::absolute(args.out.unwrap_or(project::target_dir()?.join("dist")))?;
    fs::create_dir_all(&out).with_context(|| format!("cannot make {}", out.display()))?;
    for part in args.parts {
        match part {
            Part::Windows => archive(part, "x86_64-pc-windows-gnu", "windows-x86_64", &out)?,
            Part::Linux => archive(part, "x86_64-unknown-linux-gnu", "linux-x86_64", &out)?,
            Part::Macos => archive(part, "aarch64-apple-darwin", "macos-arm64", &out)?,
            Part::Wheel => project::run(
                project::portable(&mut Command::new("maturin"), &[])
                    .args(["build", "--release", "--locked", "--strip", "--out"])
                    .arg(&out)
                    .current_dir(project::root()),
            )?,
            Part::Page => {
                fs::copy(web::built_in(), out.join(format!("bezzel-{VERSION}.html")))?;
            }
        }
    }
    write_sums(&out)
}

fn archive(part: Part, target: &str, system: &str, out: &Path) -> Result<()> {
    project::require_target(target)?;
    let (mut build, folder) = (project::cargo(), project::target_dir()?);
    build.args(["build", "--release", "--locked", "--bin", "bezzel"]);
    build
        .args(["--target", target, "--target-dir"])
        .arg(&folder);
    let mut flags = vec!["-Cstrip=symbols"];
    if part == Part::Linux {
        // The C library is glibc, whose allocator suits many threads. A static program cannot load the GPU's driver.
        flags.push("-Ctarget-feature=+crt-static");
        build.args(["--no-default-features", "--features", "cli"]);
    }
    project::run(project::portable(&mut build, &flags))?;

    let (built, name) = (
        folder.join(target).join("release"),
        format!("bezzel-{VERSION}-{system}"),
    );
    let (program, ending, packer, flag) = match part {
        Part::Windows => ("bezzel.exe", "zip", "zip", "-qrX9"),
        _ => ("bezzel", "tar.gz", "tar", "-czf"),
    };
    let (staged, file) = (built.join(&name), out.join(format!("{name}.{ending}")));
    // What an earlier run left would be packed too.
    let _ = (fs::remove_dir_all(&staged), fs::remove_file(&file));
    fs::create_dir(&staged)?;
    let sources = PAPERS.map(|it| project::root().join(it));
    project::run(
        Command::new("cp")
            .arg("-R")
            .args(sources)
            .arg(built.join(program))
            .arg(&staged),
    )?;
    fs::write(staged.join("THIRD-PARTY.txt"), notices::of(target)?)?;
    project::run(
        Command::new(packer)
            .arg(flag)
            .arg(file)
            .arg(name)
            .current_dir(built),
    )
}

/// As `sha256sum` would write them.
fn write_sums(folder: &Path) -> Result<()> {
    let mut lines = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.starts_with(&format!("bezzel-{VERSION}")) && folder.join(&name).is_file() {
            let sum = Sha256::digest(fs::read(folder.join(&name))?);
            lines.push((name, sum));
        }
    }
    lines.sort();
    let sums = String::from_iter(lines.iter().map(|(name, sum)| format!("{sum:x}  {name}\n")));
    fs::write(folder.join(SUMS), &sums)?;
    print!("in {}:\n{sums}", folder.display());
    Ok(())
}
