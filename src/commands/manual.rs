//! Shell completions and the manual page, both made from the command line's own definition.

use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use std::io::{self, Write};

pub fn completions(mut command: clap::Command, shell: clap_complete::Shell) -> anyhow::Result<()> {
    // The generator panics on a failed write, so it never gets the pipe itself.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "twenty48", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

const EXIT_STATUS: &str = "\
0  All went well
1  The work failed
2  The command line is wrong";

/// One page for all the commands, since there is nowhere to install a page for each.
pub fn page(mut command: clap::Command) -> anyhow::Result<()> {
    let out = &mut io::stdout().lock();
    let man = Man::new(command.clone());
    man.render_title(out)?;
    man.render_name_section(out)?;
    man.render_synopsis_section(out)?;
    man.render_options_section(out)?;

    let mut roff = Roff::new();
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    verbatim(roff.control("SH", ["EXAMPLES"]), examples.trim_start_matches("Examples:\n"));
    roff.control("SH", ["COMMANDS"]);
    command = command.term_width(72).disable_help_subcommand(true);
    command.build();
    for subcommand in command.get_subcommands_mut() {
        let help = subcommand.render_help().to_string();
        verbatim(roff.control("SS", ["twenty48", subcommand.get_name()]), &help);
    }
    verbatim(roff.control("SH", ["EXIT STATUS"]), EXIT_STATUS);
    Ok(roff.to_writer(out)?)
}

fn verbatim(roff: &mut Roff, text: &str) {
    roff.control("nf", []).text([roman(text.trim_end())]).control("fi", []);
}
