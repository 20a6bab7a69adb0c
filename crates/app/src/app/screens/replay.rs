//! A replay, and the review beside it.

use super::{panel, paragraph};
use crate::Action;
use crate::app::App;
use crate::clock::duration;
use crate::replay::{Replay, Reviewing};
use crate::report::{self, Report};
use crate::view::{Block, Button, Figure, Graph, Panel, Row, Tone, View};

impl App {
    pub(super) fn replay_view(&self, replay: &Replay) -> View {
        let (language, game) = (self.language(), &replay.game);
        let position = game.position(replay.at);
        let millis = replay.at.checked_sub(1).and_then(|last| game.steps(last).next());
        let side = match &replay.review {
            Reviewing::NotAsked => self.replay_panel(replay),
            Reviewing::Done(report) => self.review_panel(replay, report),
            Reviewing::Working(work) => {
                let label = language.reviewing().into();
                panel(language.review(), vec![Block::Progress { label, share: work.share_done() }])
            }
        };
        let mut view = View {
            meters: vec![
                Figure::new(language.score(), position.score),
                Figure::new(language.final_score(), game.score()),
                Figure::new(language.moves(), format!("{}/{}", replay.at, game.moves())),
                Figure::new(language.time(), duration(millis.map_or(0, |step| step.millis.into()))),
            ],
            side: Some(side),
            buttons: self.replay_buttons(replay),
            ..self.frame(game, position.board, replay.imported)
        };
        let judged = replay.report().and_then(|report| report.moves().get(replay.at));
        let tone = judged.map_or(Tone::Plain, |judged| report::tone(judged.verdict));
        view.board.played = game.steps(replay.at).next().map(|step| (step.direction, tone));
        view.board.advised =
            judged.filter(|judged| judged.verdict.is_error()).map(|judged| judged.best);
        view
    }

    fn replay_buttons(&self, replay: &Replay) -> Vec<Button> {
        let language = self.language();
        let play = if replay.due.is_some() { language.pause() } else { language.play() };
        let coach = match &replay.review {
            Reviewing::Done(report) if report.moments().is_empty() => None,
            Reviewing::Done(_) => Some(Button::new(language.next_moment(), "↓", Action::Moment(1))),
            _ => Some(Button::new(language.review(), "r", Action::Review)),
        };
        let buttons = [
            Some(self.back_button()),
            Some(Button::new(language.previous(), "←", Action::Step(-1))),
            Some(Button::new(language.next(), "→", Action::Step(1))),
            coach,
            Some(Button::new(play, "p", Action::PlayThrough)),
            self.quit_button(),
        ];
        buttons.into_iter().flatten().collect()
    }

    fn replay_panel(&self, replay: &Replay) -> Panel {
        let (language, moves) = (self.language(), replay.game.moves());
        let final_score = replay.game.score().max(1) as f32;
        let graph = Graph {
            label: language.score().into(),
            points: replay.scores.iter().map(|&score| score as f32 / final_score).collect(),
            marks: Vec::new(),
            cursor: Some(replay.at as f32 / moves.max(1) as f32),
            scale: Graph::scale_to(replay.game.score()),
            left: "0".into(),
            right: moves.to_string(),
        };
        let blocks = vec![
            Block::Heading(language.move_of(replay.at, moves)),
            Block::Graph(graph),
            Block::Buttons(vec![
                Button::new(language.play_on_here(), "Enter", Action::Branch).primary(),
            ]),
            paragraph(self.pace_in_words(), Tone::Faint),
            Block::Buttons(self.pace_buttons()),
        ];
        panel(language.replay(), blocks)
    }

    fn review_panel(&self, replay: &Replay, report: &Report) -> Panel {
        let (language, at) = (self.language(), replay.at);
        let mut blocks = vec![Block::Figures(report.figures(language))];
        if let Some(judged) = report.moves().get(at) {
            blocks.push(Block::Heading(report.heading(at, language)));
            blocks.push(paragraph(report.comparison(at, language), report::tone(judged.verdict)));
            blocks.extend(report.reason(at, language).map(|reason| paragraph(reason, Tone::Plain)));
            let retry = Button::new(language.try_again_here(), "Enter", Action::Branch);
            blocks.push(Block::Buttons(vec![retry.primary()]));
        } else {
            blocks.push(Block::Heading(language.last_position().into()));
        }
        blocks.push(Block::Graph(report.graph(language, Some(at))));

        let row = |&index: &usize| Row {
            tone: report::tone(report.moves()[index].verdict),
            selected: index == at,
            ..Row::new(report.heading(index, language), report.fall(index), Action::Goto(index))
        };
        blocks.push(match report.moments() {
            [] => paragraph(language.no_moments(), Tone::Plain),
            moments => Block::Rows(moments.iter().map(row).collect()),
        });
        blocks.push(paragraph(report.luck(language), Tone::Plain));
        blocks.push(paragraph(language.about_prospects(), Tone::Faint));
        panel(language.review(), blocks)
    }
}
