//! A review as one page, with no script and nothing to fetch.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use twenty48_app::Language;
use twenty48_app::report::{self, Report};
use twenty48_app::theme::CLASSIC;
use twenty48_app::view::Tone;
use twenty48_rules::{Board, Direction, Game};

const STYLE: &str = "
body { margin: 0 auto; padding: 1.5rem 1rem; max-width: 46rem; font: 1rem/1.5 system-ui, sans-serif;
  background: var(--page); color: var(--text) }
h1, h3 { margin: 0 } p { margin: .4rem 0 } a { color: inherit } small { color: var(--faint) }
dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(7rem, 1fr)); gap: .5rem }
dl div, section, .graph { background: var(--panel); border-radius: .5rem; padding: .75rem }
dl div { text-align: center } dd { margin: 0; font-size: 2rem; font-weight: 700; line-height: 1.2 }
section { margin: .75rem 0 } figure { margin: 0 } figcaption { font-weight: 600 }
svg { display: block; width: 100%; overflow: visible } svg text { font-weight: 700 }
.boards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(12rem, 45%), 1fr));
  gap: .75rem; margin-top: .5rem }
.axis { display: flex; justify-content: space-between }
";

pub fn render(game: &Game, report: &Report, language: Language) -> String {
    let title = format!("{} · {}", language.review(), language.rules(game.rules()));
    let (page, panel, text, faint) = (CLASSIC.page, CLASSIC.panel, CLASSIC.text, CLASSIC.faint);
    let colours =
        format!(":root {{ --page: {page}; --panel: {panel}; --text: {text}; --faint: {faint} }}");
    let page = html! {
        (DOCTYPE)
        html lang=(language.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                link rel="icon" href="data:,";
                style { (PreEscaped(colours + STYLE)) }
            }
            body { main {
                h1 { (title) }
                p { (language.result(game.score(), game.board().top())) }
                dl { @for figure in report.figures(language) {
                    div { dt { (figure.label) } dd style=(ink(figure.tone)) { (figure.value) } }
                } }
                @for line in report.about_accuracy(language) { p { small { (line) } } }
                p { (report.luck(language)) }
                @if let Some(advice) = report.to_work_on(language) { p { (advice) } }
                (graph(report, language))
                h2 { (language.moments()) }
                @if report.moments().is_empty() { p { (language.no_moments()) } }
                @for &index in report.moments() { (moment(game, report, index, language)) }
                @if !report.falls().is_empty() {
                    h2 { (language.drops()) }
                    ul { @for fall in report.falls() {
                        @let (heading, change) = report.fall_in_brief(fall, language);
                        li { (heading) " " small { (change) } }
                    } }
                }
                h2 { (language.last_position()) }
                .boards { (board(game.board(), "", Tone::Plain, &[])) }
            } }
        }
    };
    page.into_string()
}

fn ink(tone: Tone) -> String {
    format!("color: {}", CLASSIC.tone(tone))
}

fn graph(report: &Report, language: Language) -> Markup {
    const WIDTH: f32 = 600.0;
    const HEIGHT: f32 = 160.0;
    let graph = report.graph(language, None);
    let step = WIDTH / graph.points.len() as f32;
    let point = |(index, height): (usize, &f32)| {
        format!("{:.1},{:.1} ", (index as f32 + 0.5) * step, (1.0 - height) * HEIGHT)
    };
    let line: String = graph.points.iter().enumerate().map(point).collect();
    let area = format!("{},{HEIGHT} {line}{},{HEIGHT}", step / 2.0, WIDTH - step / 2.0);
    html! {
        figure.graph {
            figcaption { (graph.label) " " small { (graph.scale) } }
            svg viewBox={ "0 -12 " (WIDTH) " " (HEIGHT + 12.0) } role="group" aria-label=(graph.label) {
                polygon points=(area) fill=(CLASSIC.empty) {}
                polyline points=(line) fill="none" stroke=(CLASSIC.accent) stroke-width="1.5" {}
                @for (&(along, tone), &index) in graph.marks.iter().zip(report.moments()) {
                    a href={ "#move-" (index + 1) } {
                        title { (report.heading(index, language)) }
                        path d={ "M" (along * WIDTH + step / 2.0) " 0V" (HEIGHT) } stroke=(CLASSIC.tone(tone)) {}
                        circle cx=(along * WIDTH + step / 2.0) cy="-4" r="6" fill=(CLASSIC.tone(tone)) {}
                    }
                }
            }
            .axis { small { (graph.left) } small { (language.moves()) } small { (graph.right) } }
            @for line in report.about_graph(language) { div { small { (line) } } }
        }
    }
}

fn moment(game: &Game, report: &Report, index: usize, language: Language) -> Markup {
    let (judged, before) = (&report.moves()[index], game.position(index).board);
    let tone = report::tone(judged.verdict);
    let after = |direction: Direction| before.slide(direction).map_or(before, |(after, _)| after);
    let (played, best) = (language.direction(judged.played), language.direction(judged.best));
    html! {
        section id={ "move-" (index + 1) } {
            h3 style=(ink(tone)) { (report.heading(index, language)) " " small { (report.loss(index, language)) } }
            p { (report::comparison(judged, language)) @for sentence in report::explanation(judged, before.size(), language) { " " (sentence) } }
            .boards {
                (board(&before, language.before_the_move(), Tone::Plain, &judged.marks.before))
                (board(&after(judged.played), &language.after_played(played), tone, &judged.marks.played))
                (board(&after(judged.best), &language.after_better(best), Tone::Good, &judged.marks.better))
            }
        }
    }
}

fn board(board: &Board, caption: &str, tone: Tone, marked: &[usize]) -> Markup {
    const PITCH: usize = 100;
    const GAP: usize = 10;
    let columns = board.size().columns();
    let (width, height) = (columns * PITCH + GAP, board.size().rows() * PITCH + GAP);
    html! {
        figure {
            figcaption style=(ink(tone)) { (caption) }
            svg viewBox={ "0 0 " (width) " " (height) } role="img" aria-label=(board) text-anchor="middle" {
                rect width=(width) height=(height) rx=(GAP) fill=(CLASSIC.board) {}
                @for (cell, &tile) in board.cells().iter().enumerate() {
                    @let (x, y) = (cell % columns * PITCH + GAP, cell / columns * PITCH + GAP);
                    @let (side, colours) = (PITCH - GAP, CLASSIC.tile(tile));
                    rect x=(x) y=(y) width=(side) height=(side) rx="6" fill=(colours.fill)
                        stroke=[marked.contains(&cell).then_some(CLASSIC.text)] stroke-width="6" {}
                    @if !tile.is_empty() {
                        @let size = (115 / tile.to_string().len()).min(44);
                        text x=(x + side / 2) y=(y + side / 2) dy=".35em" font-size=(size) fill=(colours.text) { (tile) }
                    }
                }
            }
        }
    }
}
