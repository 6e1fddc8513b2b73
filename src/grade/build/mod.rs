//! Builds a submission in a scratch folder, and starts it there.
//!
//! No name that a student chose ever reaches a shell.

mod c;
mod java;
mod script;
mod tool;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{OnceLock, PoisonError};
use std::{env, fs, io};

use tempfile::TempDir;

use super::language::{self, Language};
use super::marker::Marker;
use super::process::{self, Ending, Finished, Limits};
use super::sandbox::Rights;
use super::source::{File, Function, Source};
use super::{Options, Verdict, disk};
use crate::notation::MAX_READ_BYTES;
use crate::words::Message;
use crate::{Error, Monitor, Result, message};
pub use c::VOID_MAIN;
use tool::Tool;

/// A driver prints this before what a function returned, which tells it from what the function itself prints.
pub const RETURNED: &str = "@returned ";

/// Why there is no program to judge.
pub enum Halt {
    /// The verdict, the reason, and all that the compiler said.
    Failed(Verdict, Message, String),
    Error(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Halt {
        match error {
            Error::Invalid(why) => Halt::Failed(Verdict::Unreadable, why, String::new()),
            error => Halt::Error(error),
        }
    }
}

impl Halt {
    pub fn not_run(why: Message) -> Halt {
        Halt::Failed(Verdict::NotRun, why, String::new())
    }

    pub fn not_built(why: Message) -> Halt {
        Halt::Failed(Verdict::BuildFailed, why, String::new())
    }

    /// Nothing, where the program is at fault. Any other error stays one.
    pub fn into_none<T>(self) -> Result<Option<T>> {
        match self {
            Halt::Failed(..) => Ok(None),
            Halt::Error(error) => Err(error),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Mode {
    /// As a learner's editor builds it, with no optimisation.
    #[default]
    Plain,
    /// As a judge does.
    Optimised,
    /// With the compiler's sanitizers.
    Checked,
}

/// How to build a source.
#[derive(Clone, Default)]
pub struct Recipe {
    pub mode: Mode,
    /// The function to call, in place of any `main`.
    pub function: Option<Function>,
    /// What its dialect turned out to need.
    pub dialect: c::Dialect,
    /// A size up to which it is to be tried, beyond the usual ones.
    pub reach: Option<u32>,
}

/// What all builds of one grading share.
pub struct Workshop<'a> {
    pub options: &'a Options,
    pub monitor: &'a Monitor,
    tools: [OnceLock<Option<Tool>>; Language::COUNT],
    /// Why each toolchain cannot build even the simplest program.
    flaws: [OnceLock<Option<Message>>; Language::COUNT],
}

pub struct Program<'a> {
    pub workshop: &'a Workshop<'a>,
    folder: TempDir,
    tools: Vec<Tool>,
    /// The command that runs it. With none, the options' own does, on the first of `copies`.
    pub words: Vec<OsString>,
    /// What each file of the source is called in the folder.
    pub copies: Vec<String>,
    /// What was forgiven.
    pub notes: Vec<Message>,
}

impl<'a> Workshop<'a> {
    pub fn new(options: &'a Options, monitor: &'a Monitor) -> Workshop<'a> {
        Workshop {
            options,
            monitor,
            tools: Default::default(),
            flaws: Default::default(),
        }
    }

    pub fn marker(&self) -> Marker<'a> {
        let Workshop {
            options, monitor, ..
        } = *self;
        Marker { options, monitor }
    }

    fn tool(&self, language: Language) -> Result<Tool, Halt> {
        let tool = self.tools[language as usize].get_or_init(|| Tool::find(language, self.monitor));
        self.monitor.check()?;
        let (language, program) = (language.facts().name, language.facts().tools[0]);
        tool.clone()
            .ok_or_else(|| Halt::not_run(message!(NotInstalled, language, program)))
    }

    fn empty(&'a self, tools: Vec<Tool>) -> Result<Program<'a>> {
        let folder = tempfile::Builder::new().prefix("bezzel-").tempdir();
        Ok(Program {
            workshop: self,
            folder: folder.map_err(Error::io(message!(MakeScratch)))?,
            tools,
            words: Vec::new(),
            copies: Vec::new(),
            notes: Vec::new(),
        })
    }

    /// Builds `source` just as `recipe` says.
    pub fn build(&'a self, source: &Source, recipe: &Recipe) -> Result<Program<'a>, Halt> {
        let language = match source.language {
            Language::C if recipe.dialect.is_cpp => Language::Cpp,
            language => language,
        };
        let mut program = self.empty(vec![self.tool(language)?])?;
        match language {
            Language::C | Language::Cpp => c::build(&mut program, source, recipe)?,
            Language::Java => java::build(&mut program, source, recipe)?,
            Language::Python => script::python(&mut program, source, recipe)?,
            Language::JavaScript => script::javascript(&mut program, source, recipe)?,
            Language::Rust => {
                program.tools.extend(self.tool(Language::C));
                program.copy(source, "main.rs", |text, _| text.into())?;
                let output = program.executable();
                program.compile(["-O", "--edition=2021", "-o", &output, "main.rs"])?;
            }
        }
        Ok(program)
    }

    /// Builds `source`, and adds to `recipe` whatever its dialect needs.
    pub fn adapt(&'a self, source: &Source, recipe: &mut Recipe) -> Result<Program<'a>, Halt> {
        let built = match source.language.is_c() {
            true => c::adapt(self, source, recipe),
            false => self.build(source, recipe),
        };
        match built {
            Err(Halt::Failed(Verdict::BuildFailed, ..)) if self.flaw(source.language).is_some() => {
                self.monitor.check()?;
                let (language, why) = (source.language.facts().name, self.flaw(source.language));
                Err(Halt::not_run(message!(ToolchainBroken, language, why)))
            }
            built => built,
        }
    }

    fn flaw(&'a self, language: Language) -> Option<&'a Message> {
        let flaw = self.flaws[language as usize].get_or_init(|| {
            let files = vec![File {
                name: Path::new("main").with_extension(language.facts().extensions[0]),
                text: language.facts().simplest.into(),
                encoding: "UTF-8",
            }];
            match self.build(&Source { language, files }, &Recipe::default()) {
                Err(Halt::Failed(_, why, _)) => Some(why),
                _ => None,
            }
        });
        flaw.as_ref()
    }

    /// Takes a file as it is: for the options' own command, or as an executable.
    pub fn adopt(&'a self, path: &Path) -> Result<Program<'a>, Halt> {
        let (bytes, command) = (disk::read(path, MAX_READ_BYTES)?, &self.options.command);
        if command.is_none() && which::which(Path::new(".").join(path)).is_err() {
            return Err(Halt::not_run(message!(UnknownLanguage)));
        }
        // What the command or the file's first line names is the teacher's toolchain too.
        let first = bytes.strip_prefix(b"#!").unwrap_or_default();
        let first =
            String::from_utf8_lossy(first.split(|&it| it == b'\n').next().unwrap_or_default());
        let words = command.as_deref().unwrap_or(&first);
        let words = words.split(|c: char| c.is_whitespace() || "'\";&|<>()".contains(c));
        let tools = words.filter_map(|word| {
            let is_named = |it: &Language| {
                it.facts().tools.contains(&word) || word == "java" && *it == Language::Java
            };
            match Language::all().into_iter().find(is_named) {
                Some(language) => self.tool(language).ok(),
                None if command.is_none() => None,
                None if Path::new(word).is_absolute() => {
                    Path::new(word).is_file().then(|| Tool::at(word.into()))
                }
                None => which::which_global(word).ok().map(Tool::at),
            }
        });
        let mut program = self.empty(tools.collect())?;
        let name = match language::extension(path).as_str() {
            "java" => java::file_name(&String::from_utf8_lossy(&bytes)),
            "" => "main".into(),
            extension => format!("main.{extension}"),
        };
        let copy = program.write(&name, bytes)?;
        fs::metadata(path)
            .and_then(|it| fs::set_permissions(&copy, it.permissions()))
            .map_err(Error::io(message!(MakeScratch)))?;
        program.words.extend(command.is_none().then(|| copy.into()));
        program.copies.push(name);
        Ok(program)
    }
}

impl Program<'_> {
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.folder.path().join(name);
        let _alone = process::SPAWNING
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| fs::write(&path, contents))
            .map_err(Error::io(message!(MakeScratch)))?;
        Ok(path)
    }

    /// Writes each file, as `change` leaves it, which is told whether it is the first. That one is called `start`,
    /// unless it is in a folder or is named by another.
    fn copy(
        &mut self,
        source: &Source,
        start: &str,
        change: impl Fn(&str, bool) -> String,
    ) -> Result<()> {
        for (place, file) in source.files.iter().enumerate() {
            let own = Vec::from_iter(file.name.iter().map(|it| it.to_string_lossy())).join("/");
            let is_free =
                !own.contains('/') && source.files.iter().all(|it| it.name != Path::new(start));
            let name = if place == 0 && is_free { start } else { &own };
            self.write(name, change(&file.text, place == 0))?;
            self.copies.push(name.into());
        }
        Ok(())
    }

    /// Names the file that a compiler is to make, as the one to run.
    fn executable(&mut self) -> String {
        let name = format!("program{}", env::consts::EXE_SUFFIX);
        self.words = vec![self.folder.path().join(&name).into()];
        name
    }

    /// Runs the first tool, which must succeed.
    fn compile(
        &self,
        words: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Result<Finished, Halt> {
        let mut command = Command::new(&self.tools[0].program);
        command.args(words.into_iter().map(Into::into));
        let built = self.start(command, Some(""), Limits::BUILD, true)?;
        let is_made = self.words.first().is_none_or(|it| Path::new(it).exists());
        if built.ending == Ending::Success && is_made {
            return Ok(built);
        }
        let why = match (built.ending, built.quote()) {
            (Ending::Status(_), Some(text)) => message!(Other, text),
            _ => built.complaint(Limits::BUILD),
        };
        Err(Halt::Failed(Verdict::BuildFailed, why, built.errors))
    }

    /// Runs it once. With no `input`, a read waits.
    pub fn run(
        &self,
        input: Option<&str>,
        argument: Option<u32>,
        limits: Limits,
    ) -> Result<Finished, Halt> {
        let argument = argument.map(|it| it.to_string());
        let command = match (&self.words[..], &self.workshop.options.command) {
            ([program, words @ ..], _) => {
                let mut command = Command::new(program);
                command.args(words).args(argument);
                command
            }
            ([], line) => {
                let (line, file) = (line.as_deref(), Path::new(".").join(&self.copies[0]));
                let line = line
                    .unwrap_or("{}")
                    .replace("{n}", &argument.unwrap_or_default());
                process::shell(&line.replace("{}", &file.to_string_lossy()))
            }
        };
        self.start(command, input, limits, self.words.is_empty())
    }

    /// Runs any command in its folder, and in its sandbox.
    pub fn start(
        &self,
        mut command: Command,
        input: Option<&str>,
        limits: Limits,
        builds: bool,
    ) -> Result<Finished, Halt> {
        let (folder, monitor) = (self.folder.path(), self.workshop.monitor);
        let readable = Vec::from_iter(self.tools.iter().flat_map(|it| it.readable.clone()));
        let rights = Rights {
            folder,
            readable: &readable,
            builds,
        };
        let rights = Some(&rights).filter(|_| self.workshop.options.sandbox);
        if rights.is_some() {
            let own = self.tools.iter().filter_map(|it| it.program.parent());
            let path = env::join_paths(own.chain(["/usr/bin", "/bin"].map(Path::new)));
            let set = command
                .get_envs()
                .filter_map(|it| Some((it.0.to_owned(), it.1?.to_owned())));
            let set = Vec::from_iter(set);
            command
                .env_clear()
                .envs(set)
                .env("PATH", path.unwrap_or_default());
            command.env("HOME", folder).env("TMPDIR", folder);
            command.env("LANG", "C.UTF-8").env("CCACHE_DISABLE", "1");
            command.env("OPENSSL_CONF", "/dev/null");
        } else if cfg!(windows) {
            // A compiler's passes, and what it builds, need its own DLLs, and not another's from earlier on the path.
            let own = self.tools.iter().map(|it| it.program.with_file_name(""));
            let path = env::var_os("PATH").unwrap_or_default();
            let joined = env::join_paths(own.chain(env::split_paths(&path)));
            command.env("PATH", joined.unwrap_or(path));
        }
        // A compiler's errors are read, and so must be in English.
        command.env("LANGUAGE", "en");
        monitor.check()?;
        let finished = process::run(&mut command, folder, input, limits, rights, monitor);
        monitor.check()?;
        finished.map_err(|error: io::Error| Halt::not_run(message!(CannotStart, error)))
    }
}
