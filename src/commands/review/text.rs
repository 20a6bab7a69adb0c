//! A review to read in the terminal.

use std::io::{self, Write};
use twenty48_app::Language;
use twenty48_app::report::Report;
use twenty48_rules::Game;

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
        game.moves()
    )?;
    let figures = report.figures(language).into_iter();
    let figures: Vec<_> =
        figures.map(|figure| format!("{} {}", figure.label, figure.value)).collect();
    writeln!(out, "{}\n{}\n", figures.join(" · "), report.luck(language))?;
    let graph = report.graph(language, None);
    writeln!(
        out,
        "{}  {}\n{}\n",
        graph.label,
        sparkline(&graph.points),
        language.about_prospects()
    )?;

    if report.moments().is_empty() {
        return writeln!(out, "{}", language.no_moments());
    }
    writeln!(out, "{}", language.moments())?;
    for &index in report.moments() {
        writeln!(out, "\n{} ({})", report.heading(index, language), report.fall(index))?;
        for row in format!("{:#}", game.position(index).board).lines() {
            writeln!(out, "    {row}")?;
        }
        writeln!(out, "  {}", report.comparison(index, language))?;
        writeln!(out, "  {}", report.reason(index, language).unwrap_or_default())?;
    }
    Ok(())
}

fn sparkline(points: &[f32]) -> String {
    let level = |stretch: &[f32]| {
        let low = stretch.iter().copied().fold(1.0, f32::min);
        LEVELS[(low * (LEVELS.len() - 1) as f32).round() as usize]
    };
    points.chunks(points.len().div_ceil(GRAPH_WIDTH)).map(level).collect()
}
