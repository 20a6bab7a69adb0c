//! Shell completions and the manual page, both made from the command line's own definition.

use std::io::{self, Write};

pub fn completions(mut command: clap::Command, shell: clap_complete::Shell) -> anyhow::Result<()> {
    // The generator panics on a failed write, so it never gets the pipe itself.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "twenty48", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub fn page(command: clap::Command) -> anyhow::Result<()> {
    let out = &mut io::stdout().lock();
    clap_mangen::Man::new(command.clone()).render(out)?;
    for subcommand in command.get_subcommands() {
        let mut options = Vec::new();
        clap_mangen::Man::new(subcommand.clone()).render_options_section(&mut options)?;
        let heading = format!(".SH \"TWENTY48 {}\"", subcommand.get_name().to_uppercase());
        out.write_all(String::from_utf8(options)?.replace(".SH OPTIONS", &heading).as_bytes())?;
    }
    Ok(())
}
