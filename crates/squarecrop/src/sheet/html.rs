//! The sheet as one web page with its pictures inside.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{Cell, Concern};
use crate::stamp;

const STYLE: &str = "\
body { margin: 16px; background: #1c1c1e; color: #ebebeb; font: 14px system-ui, sans-serif }
main { display: grid; grid-template-columns: repeat(auto-fill, 256px); gap: 16px }
figure { margin: 0; overflow-wrap: anywhere }
figure div { display: grid; place-items: center; height: 256px; background: #2c2c30 }
figcaption { padding-top: 4px }
p { margin: 0; color: #ffc850 }
p.look { color: #ff827a }";

pub fn render(cells: &[Cell]) -> String {
    let figures: String = cells.iter().map(figure).collect();
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"generator\" content=\"{}\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>Contact sheet</title>\n<style>\n{STYLE}\n</style>\n<main>\n{figures}</main>\n</html>\n",
        stamp::SHEET
    )
}

fn figure(cell: &Cell) -> String {
    let image = cell.thumbnail.map_or(String::new(), |thumbnail| {
        let data = BASE64_STANDARD.encode(thumbnail);
        format!("<img alt=\"\" loading=\"lazy\" src=\"data:image/jpeg;base64,{data}\">")
    });
    let class = if cell.concern <= Concern::Failed { " class=\"look\"" } else { "" };
    let (name, note) = (escaped(&cell.name), escaped(&cell.note));
    format!(
        "<figure><div>{image}</div><figcaption>{name}<p{class}>{note}</p></figcaption></figure>\n"
    )
}

/// For use between tags.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
