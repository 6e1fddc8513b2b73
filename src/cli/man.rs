//! `bezzel man`

use std::io;

use bezzel::Error;
use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::{Cli, Exit, Outcome, console};

const EXAMPLES: &str = "\
Examples:
  bezzel man | man -l -
  bezzel man > ~/.local/share/man/man1/bezzel.1";

/// Print the man page
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {}

pub fn run(Args {}: Args) -> Outcome {
    console::answer(page().map_err(Error::output)?.trim_end())?;
    Ok(Exit::Done)
}

/// One page, with a section for each command.
fn page() -> io::Result<String> {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    let man = Man::new(root.clone()).title("BEZZEL");
    let mut page = part(|out| man.render_title(out))?;
    page += &part(|out| man.render_name_section(out))?;
    page += &part(|out| man.render_synopsis_section(out))?;
    page += ".SH DESCRIPTION\n";
    page += &verbatim(&root);
    page += &part(|out| man.render_options_section(out))?;
    for command in root.get_subcommands().filter(|command| !command.is_hide_set()) {
        page += &section(command)?;
    }
    Ok(page)
}

fn section(command: &Command) -> io::Result<String> {
    // Help and the global flags are described once, at the top.
    let shared = |arg: &clap::Arg| arg.is_global_set() || arg.get_id() == "help";
    let man = Man::new(command.clone().mut_args(|arg| if shared(&arg) { arg.hide(true) } else { arg }));
    let mut body = part(|out| man.render_description_section(out))?;
    // The generator's own synopsis would list every flag, and none with its value.
    let usage = command.clone().render_usage().to_string();
    body += &Roff::new().control("PP", []).text([bold(usage.trim_start_matches("Usage: "))]).to_roff();
    body += &part(|out| man.render_options_section(out))?;
    let body = body.replace(".SH DESCRIPTION\n", "").replace(".SH OPTIONS\n", "").replace("\n.SH ", "\n.SS ");
    Ok(format!(".SH \"BEZZEL {}\"\n{body}{}", command.get_name().to_uppercase(), verbatim(command)))
}

/// The text that follows a command's help, with its columns kept.
fn verbatim(command: &Command) -> String {
    let Some(text) = command.get_after_help() else { return String::new() };
    let mut roff = Roff::new();
    roff.control("PP", []).control("nf", []).text([roman(text.to_string())]).control("fi", []);
    roff.to_roff()
}

/// What `render` writes. Each part begins by defining the same apostrophe, which only the first need do.
fn part(render: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> io::Result<String> {
    let mut text = Vec::new();
    render(&mut text)?;
    let text = String::from_utf8_lossy(&text);
    let preamble = if text.contains("\n.TH ") { String::new() } else { Roff::new().render() };
    Ok(text.strip_prefix(&preamble).unwrap_or(&text).into())
}
