//! The manual page and shell completions, made from the definition of the command line.

use std::io::{self, Write};

use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::args;

/// In memory, because `generate` panics on a write error.
pub(super) fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut args::command(), env!("CARGO_PKG_NAME"), &mut script);
    script
}

/// One page for everything: the stock one refers to a page for each command, which nobody installs.
pub(super) fn page() -> io::Result<Vec<u8>> {
    let command = args::command().disable_help_subcommand(true);
    let man = Man::new(command.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;

    let mut rest = Roff::new();
    rest.control("SH", ["COMMANDS"]);
    for subcommand in command.get_subcommands() {
        let mut subcommand = subcommand.clone().disable_help_flag(true);
        rest.control("SS", [subcommand.get_name()]);
        verbatim(&mut rest, &subcommand.render_help().to_string());
    }
    for section in command.get_after_help().unwrap_or_default().to_string().split("\n\n") {
        let (heading, body) = section.split_once(":\n").unwrap_or(("Notes", section));
        rest.control("SH", [heading.to_uppercase().as_str()]);
        verbatim(&mut rest, body);
    }
    page.write_all(rest.to_roff().as_bytes())?;
    Ok(page)
}

fn verbatim(roff: &mut Roff, text: &str) {
    roff.control("nf", []).text([roman(text.trim_end())]).control("fi", []);
}
