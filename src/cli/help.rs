//! The command line's help, from the catalogue `help.ftl`.
//!
//! The text of `count --base` is `help-count-base` or, where commands share it, `help-flag-base`. That of its value `0`
//! has `-0` after either. A command has `help-count`, and may have `help-count-notes`.

use bezzel::words::{Language, Value, Voice, Word, forms};
use clap::{Arg, Command, CommandFactory};

use super::Cli;

const GROUPS: [(&str, &[&str]); 4] = [
    ("answers", &["count", "list", "solve", "show"]),
    (
        "teaching",
        &["web", "trace", "climb", "puzzle", "check", "debug", "grade"],
    ),
    ("research", &["estimate", "sample", "merge", "audit"]),
    ("setup", &["selftest", "completions", "man"]),
];

#[derive(Clone, Copy)]
pub struct Help(pub Language);

impl Help {
    /// The whole command line, described.
    pub fn command(self) -> Command {
        let cli = Cli::command().mut_subcommands(|command| self.describe(command, ""));
        // Clap cannot list commands in groups.
        let (mut list, name) = (String::new(), *cli.get_styles().get_literal());
        for (group, commands) in GROUPS {
            list += &self.titled(&cli, group);
            list.extend(
                commands
                    .iter()
                    .map(|it| format!("\n  {name}{it:<13}{name:#}{}", self.text(it, &[]))),
            );
            list += "\n\n";
        }
        list += &self.titled(&cli, "options");
        self.describe(cli, &(list + "\n{options}"))
    }

    pub fn heading(self, name: &str) -> String {
        self.text(&format!("heading-{name}"), &[])
    }

    fn find(self, name: &str, values: &[(&str, Value)]) -> Option<String> {
        Some(Voice::new(self.0).say(&forms::HELP.get(name, values)?))
    }

    fn text(self, name: &str, values: &[(&str, Value)]) -> String {
        self.find(name, values)
            .unwrap_or_else(|| panic!("the catalogue lacks help-{name}"))
    }

    fn titled(self, command: &Command, name: &str) -> String {
        let style = command.get_styles().get_header();
        format!("{style}{}:{style:#}", self.heading(name))
    }

    fn describe(self, command: Command, list: &str) -> Command {
        let (name, usage) = (
            command.get_name().to_owned(),
            self.titled(&command, "usage"),
        );
        let list = if list.is_empty() { "{all-args}" } else { list };
        command
            .about(self.text(&name, &[]))
            .after_help(self.find(&format!("{name}-notes"), &[]).unwrap_or_default())
            .help_template(format!(
                "{{about}}\n\n{usage} {{usage}}\n\n{list}{{after-help}}"
            ))
            .mut_args(|arg| {
                if arg.is_hide_set() {
                    arg
                } else {
                    self.explain(arg, &name)
                }
            })
    }

    fn explain(self, arg: Arg, command: &str) -> Arg {
        let name = arg.get_long().unwrap_or(arg.get_id().as_str());
        let keys = [command, "flag"].map(|owner| format!("{owner}-{name}"));
        let find = |end: &str| {
            keys.iter()
                .find_map(|key| self.find(&format!("{key}{end}"), &[]))
        };
        let mut short = find("").unwrap_or_else(|| self.text(&keys[0], &[]));
        if let ([value], true) = (arg.get_default_values(), arg.get_action().takes_values()) {
            short += &self.text(
                "default",
                &[("value", value.to_string_lossy().as_ref().value())],
            );
        }
        // Clap would take `{n}` for a line break, so a style that changes nothing splits it.
        short = short.replace("{n}", "{\x1b[0mn}");
        let (mut long, choices) = (short.clone(), arg.get_possible_values());
        if arg.get_action().takes_values() && !choices.is_empty() {
            let names = choices.iter().map(|choice| choice.get_name());
            short += &self.text("choices", &[("choices", Value::items(names.clone()))]);
            let width = names.clone().map(str::len).max().unwrap_or(0);
            let line = |name| {
                format!(
                    "\n- {name:width$}  {}",
                    find(&format!("-{name}")).unwrap_or_default()
                )
            };
            long.extend(names.map(|name| line(name).trim_end().to_owned()));
        }
        let heading = self.heading(arg.get_help_heading().unwrap_or(if arg.is_positional() {
            "arguments"
        } else {
            "options"
        }));
        let takes_values = arg.get_action().takes_values();
        let arg = arg
            .help(short)
            .long_help(long)
            .help_heading(heading)
            .hide_env(true);
        arg.hide_possible_values(takes_values)
            .hide_default_value(takes_values)
    }
}

#[test]
fn each_command_is_in_one_group() {
    let grouped = GROUPS.iter().flat_map(|group| group.1).copied();
    assert!(
        Cli::command()
            .get_subcommands()
            .map(Command::get_name)
            .eq(grouped)
    );
}
