//! Finds a compiler or an interpreter, and the files that it needs in the sandbox.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Monitor;
use crate::grade::language::Language;
use crate::grade::process::{self, Ending, Limits};

/// The parts of an installation. Its top is not opened whole, since that of `~/bin/gcc` is the teacher's home.
const PARTS: [&str; 8] = [
    "bin",
    "conf",
    "include",
    "jmods",
    "lib",
    "lib64",
    "libexec",
    "pyvenv.cfg",
];

/// Where editors on Windows keep a compiler, under either Program Files, without putting it on the path.
const EDITORS: [&str; 4] = [
    r"RedPanda-Cpp\mingw64\bin",
    r"Embarcadero\Dev-Cpp\TDM-GCC-64\bin",
    r"CodeBlocks\MinGW\bin",
    r"Dev-Cpp\MinGW64\bin",
];

#[derive(Clone, Default)]
pub struct Tool {
    pub program: PathBuf,
    pub readable: Vec<PathBuf>,
    /// What it said of itself.
    pub banner: String,
}

/// What is in `folder` and has a name that `is_wanted`.
fn within(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let wanted = entries.filter(|it| is_wanted(&it.file_name().to_string_lossy()));
    wanted.map(|it| it.path()).collect()
}

fn parts(top: &Path) -> Vec<PathBuf> {
    // A compiler may bring its own C library, in a folder such as `x86_64-conda-linux-gnu`.
    within(top, |name| {
        PARTS.contains(&name) || name.ends_with("-linux-gnu")
    })
}

impl Tool {
    /// The program at `path`, with the installation that it is in.
    pub fn at(program: PathBuf) -> Tool {
        let real = program.canonicalize().unwrap_or_else(|_| program.clone());
        let folders = [&program, &real].map(|it| it.parent().filter(|it| it.ends_with("bin")));
        let tops = folders.into_iter().flatten().filter_map(Path::parent);
        Tool {
            readable: tops.flat_map(parts).chain([real.clone()]).collect(),
            program,
            ..Tool::default()
        }
    }

    /// The first of the language's tools that answers. A stub, such as the Windows Store's `python`, does not.
    pub fn find(language: Language, monitor: &Monitor) -> Option<Tool> {
        let tools = language.facts().tools;
        let tops = ["ProgramFiles", "ProgramFiles(x86)"].map(env::var_os);
        let in_editors = |top| EDITORS.map(|it| Path::new(top).join(it).join(tools[0]));
        let names = tools.iter().map(PathBuf::from);
        let names = names.chain(tops.iter().flatten().flat_map(in_editors));
        let mut found = names.flat_map(|name| which::which_all(name).into_iter().flatten());
        found.find_map(|path| Tool::ask(path, language, monitor))
    }

    fn ask(path: PathBuf, language: Language, monitor: &Monitor) -> Option<Tool> {
        let (mut command, folder) = (Command::new(&path), tempfile::tempdir().ok()?);
        command.args(language.facts().question);
        let said = process::run(
            &mut command,
            folder.path(),
            Some(""),
            Limits::BUILD,
            None,
            monitor,
        );
        let said = said.ok().filter(|it| it.ending == Ending::Success)?;
        let banner = String::from_utf8_lossy(&said.output) + said.errors.as_str();
        let mut places = banner
            .lines()
            .map(|line| match language {
                Language::Java => line.trim().strip_prefix("java.home = ").unwrap_or_default(),
                _ => line.trim(),
            })
            .map(Path::new)
            .filter(|it| it.is_absolute() && it.exists());
        let mut tool = Tool::at(match language {
            Language::C | Language::Cpp => path,
            Language::Python | Language::JavaScript => places.next()?.into(),
            Language::Java | Language::Rust => {
                let name = language.facts().tools[0].to_owned() + EXE_SUFFIX;
                places.next()?.join("bin").join(name)
            }
        });
        tool.readable.extend(places.flat_map(parts));
        // Distributions keep these tools' settings apart from them.
        let is_setting = |name: &str| name.starts_with("java") || name.starts_with("python");
        tool.readable.extend(within("/etc".as_ref(), is_setting));
        tool.banner = banner.into();
        Some(tool)
    }
}
