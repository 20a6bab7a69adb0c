//! What follows the options in `--help`, and the man page made from the same words.

use std::io::{self, Write};

use clap::Command;

pub const USAGE: &str = "squarecrop [OPTIONS] [PATH]... [SIZE]";

const EXAMPLES: &str = "  squarecrop
      Opens a page on which to make a book, from photos to PDF.
  squarecrop face.jpg 400
      Writes face-400.jpg beside it.
  squarecrop Photos --out Book
      An 800x800 square of every photo, in the same sub-folders.
  squarecrop Photos --out Book --review
      Then opens a page on which to mend the doubtful squares.
  squarecrop Photos 20cm --out Book --trim 3mm --unique --names date
      One flat folder in date order, ready for a print service.
  squarecrop --out Book --prune --pdf Book.pdf
      Brings that book up to date with its own options, tidies it, and writes its PDF.
  squarecrop Photos --dry-run --sheet check.html
      Shows where each square would go, and writes only the sheet.";

const ENVIRONMENT: &str =
    "  SQUARECROP_CACHE  The folder for the face model, and for what earlier runs have seen
  HF_ENDPOINT       A mirror of https://huggingface.co to get the model from
  HF_HUB_OFFLINE    1 does the same as --offline
  HTTPS_PROXY       An HTTP or SOCKS proxy for the download; ALL_PROXY comes first";

const EXIT_STATUS: &str = "  0    All went well
  1    A photo failed, or a source, the record or the choices cannot be read
  2    The command line is wrong
  130  Interrupted";

const SECTIONS: [(&str, &str); 3] =
    [("Examples", EXAMPLES), ("Environment", ENVIRONMENT), ("Exit status", EXIT_STATUS)];

pub fn short_help() -> String {
    format!("Examples:\n{EXAMPLES}")
}

pub fn long_help() -> String {
    SECTIONS.map(|(title, text)| format!("{title}:\n{text}")).join("\n\n")
}

pub fn man_page(command: Command, page: &mut impl Write) -> io::Result<()> {
    let verbatim = |title: &str, text: &str| {
        format!(".SH {}\n.nf\n{}\n.fi\n", title.to_uppercase(), text.replace('-', r"\-"))
    };
    let man = clap_mangen::Man::new(command);
    man.render_title(page)?;
    man.render_name_section(page)?;
    page.write_all(verbatim("Synopsis", USAGE).as_bytes())?;
    man.render_description_section(page)?;
    man.render_options_section(page)?;
    SECTIONS.iter().try_for_each(|(title, text)| page.write_all(verbatim(title, text).as_bytes()))
}
