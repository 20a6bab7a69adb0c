//! The sheet as one web page with its pictures inside.

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::cell::{Cell, Concern};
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
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            meta charset="utf-8";
            meta name="generator" content=(stamp::SHEET);
            meta name="viewport" content="width=device-width";
            title { "Contact sheet" }
            style { (PreEscaped(STYLE)) }
            main { @for cell in cells { (figure(cell)) } }
        }
    };
    page.into_string()
}

fn figure(cell: &Cell) -> Markup {
    html! {
        figure {
            div {
                @if let Some(thumbnail) = cell.thumbnail {
                    @let data = BASE64_STANDARD.encode(thumbnail);
                    img alt="" loading="lazy" src={ "data:image/jpeg;base64," (data) };
                }
            }
            figcaption { (cell.name) p.look[cell.concern <= Concern::Failed] { (cell.note) } }
        }
    }
}
