//! A review to read in the terminal.

use std::io::{self, Write};
use twenty48_app::Language;
use twenty48_app::report::{self, Report};
use twenty48_rules::{Board, Game, Tile};

const GRAPH_WIDTH: usize = 60;
const LEVELS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn write(
    out: &mut impl Write,
    game: &Game,
    report: &Report,
    language: Language,
) -> io::Result<()> {
    let result = language.result(game.score(), game.board().top());
    writeln!(
        out,
        "{} · {} {} · {result}",
        language.rules(game.rules()),
        language.moves(),
        language.number(game.moves())
    )?;
    let figures = report.figures(language).into_iter();
    let figures: Vec<_> =
        figures.map(|figure| format!("{} {}", figure.label, figure.value)).collect();
    writeln!(out, "{}\n{}\n", figures.join(" · "), report.about_accuracy(language).join("\n"))?;
    let graph = report.graph(language, None);
    writeln!(out, "{}  {}", graph.label, sparkline(&graph.points))?;
    writeln!(out, "{}\n\n{}", report.about_graph(language).join("\n"), report.luck(language))?;
    if let Some(advice) = report.to_work_on(language) {
        writeln!(out, "{advice}")?;
    }
    if let Some(id) = report.lesson() {
        writeln!(out, "{} (twenty48 learn {})", id.label(language), id.lesson().name)?;
    }
    let has_moments = !report.moments().is_empty();
    writeln!(out, "\n{}", if has_moments { language.moments() } else { language.no_moments() })?;
    for &index in report.moments() {
        writeln!(out, "\n{} ({})", report.heading(index, language), report.loss(index, language))?;
        for row in marked_rows(&game.position(index).board, &report.moves()[index].marks.before) {
            writeln!(out, "  {row}")?;
        }
        writeln!(out, "  {}", report.comparison(index, language))?;
        for sentence in report::explanation(&report.moves()[index], game.rules().size(), language) {
            writeln!(out, "  {sentence}")?;
        }
    }
    if !report.falls().is_empty() {
        writeln!(out, "\n{}", language.drops())?;
    }
    for (heading, change) in report.falls().iter().map(|it| report.fall_in_brief(it, language)) {
        writeln!(out, "  {heading} ({change})")?;
    }
    Ok(())
}

/// The board's rows, with brackets around the `marked` cells.
fn marked_rows(board: &Board, marked: &[usize]) -> Vec<String> {
    let width = board.top().to_string().len() + 2;
    let cell = |(cell, tile): (usize, &Tile)| {
        let text = if tile.is_empty() { ".".into() } else { tile.to_string() };
        let text = if marked.contains(&cell) { format!("[{text}]") } else { format!("{text} ") };
        format!("{text:>width$}")
    };
    let cells: Vec<_> = board.cells().iter().enumerate().map(cell).collect();
    cells.chunks(board.size().columns()).map(|row| row.concat().trim_end().into()).collect()
}

fn sparkline(points: &[f32]) -> String {
    let level = |stretch: &[f32]| {
        let low = stretch.iter().copied().fold(1.0, f32::min);
        LEVELS[(low * (LEVELS.len() - 1) as f32).round() as usize]
    };
    points.chunks(points.len().div_ceil(GRAPH_WIDTH)).map(level).collect()
}
