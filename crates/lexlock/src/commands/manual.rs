//! The man page and the shell completions, both made from the command line's definition.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;

use crate::args::Cli;
use crate::failure::Result;

pub fn completions(shell: clap_complete::Shell) -> Result {
    // The generator panics if it cannot write, so it never writes to a pipe itself.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "lexlock", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page, with a section for each command's own options.
pub fn man_page() -> Result {
    let mut page = Vec::new();
    let root = Man::new(Cli::command());
    root.render_title(&mut page)?;
    root.render_name_section(&mut page)?;
    root.render_synopsis_section(&mut page)?;
    root.render_description_section(&mut page)?;
    root.render_options_section(&mut page)?;
    command_sections(&Cli::command(), "lexlock", &mut page)?;
    root.render_extra_section(&mut page)?;
    Ok(io::stdout().write_all(&page)?)
}

fn command_sections(parent: &clap::Command, path: &str, page: &mut Vec<u8>) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let path = format!("{path} {}", command.get_name());
        let man = Man::new(command.clone().disable_help_flag(true));
        let mut text = Vec::new();
        man.render_description_section(&mut text)?;
        man.render_options_section(&mut text)?;
        writeln!(page, ".SH \"{}\"", path.to_uppercase())?;
        for line in String::from_utf8_lossy(&text)
            .lines()
            .filter(|line| !line.starts_with(".SH"))
        {
            writeln!(page, "{line}")?;
        }
        command_sections(command, &path, page)?;
    }
    Ok(())
}
