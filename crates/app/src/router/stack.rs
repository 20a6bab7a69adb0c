//! The open screens. The board is always at the bottom, and the last one is shown.

use super::layer::Layer;
use crate::action::{Action, Page, Subject};
use crate::context::Context;
use crate::screens::analysis::Analysis;
use crate::screens::{self, Response, Screen, Transition, play};
use crate::view::{Scene, View};
use crate::{Effect, Now};
use std::mem::discriminant;

pub struct Stack {
    board: Layer,
    above: Vec<Layer>,
    last_id: u32,
}

impl Stack {
    pub fn new() -> Self {
        let board = Layer::new(0, Page::Play, Box::new(play::Play::default()));
        Self { board, above: Vec::new(), last_id: 0 }
    }

    pub fn top(&self) -> &Layer {
        self.above.last().unwrap_or(&self.board)
    }

    pub fn top_mut(&mut self) -> &mut Layer {
        self.above.last_mut().unwrap_or(&mut self.board)
    }

    /// How many times Back can be taken before the board shows.
    pub fn depth(&self) -> usize {
        self.above.iter().map(|layer| 1 + usize::from(layer.screen.has_inner_screen())).sum()
    }

    /// From the top down.
    pub fn layers(&self) -> impl Iterator<Item = &Layer> {
        self.above.iter().rev().chain([&self.board])
    }

    pub fn layers_mut(&mut self) -> impl Iterator<Item = &mut Layer> {
        self.above.iter_mut().rev().chain([&mut self.board])
    }

    /// Offers an action to each screen in turn, from the top. A game action goes no further than
    /// the uppermost board, so that it never changes a game that is out of sight, and a step
    /// through rows is for the uppermost screen alone.
    pub fn update(&mut self, action: Action, context: &mut Context) -> Response {
        for layer in self.layers_mut() {
            match layer.screen.update(action, context.for_screen(layer.id))? {
                Transition::Pass
                    if action.is_game_action() && layer.screen.has_own_board(context) =>
                {
                    break;
                }
                Transition::Pass if matches!(action, Action::Select(_)) => break,
                Transition::Pass => {}
                transition => return Ok(transition),
            }
        }
        Ok(Transition::Stay)
    }

    pub fn follow(&mut self, transition: Transition, context: &mut Context) -> Response<()> {
        match transition {
            Transition::Stay | Transition::Pass => {}
            Transition::Open(Page::Play) => self.follow(Transition::Play(None), context)?,
            Transition::Open(page) => self.open(page, context, |it| screens::open(page, it))?,
            Transition::Analyse(board, fours, target) => {
                self.open(Page::Analysis(Subject::Last), context, |context| {
                    Ok(Box::new(Analysis::new(*board, fours, target, context)))
                })?;
            }
            Transition::ReturnTo(page) => {
                let place = self.above.iter().position(|layer| layer.page == page);
                self.close_from(place.map_or(0, |place| place + 1), context);
            }
            Transition::Play(ledger) => {
                self.hide(context);
                context.library.switch_to(ledger);
                self.above.clear();
                // With a new id, it gets no reply that was meant for the last game.
                self.last_id += 1;
                self.board.id = self.last_id;
                self.board.screen.show_game(context.for_screen(self.last_id));
            }
            Transition::Quit => {
                self.hide(context);
                context.emit(Effect::Quit);
            }
        }
        Ok(())
    }

    /// Puts a screen on top, in place of one of its kind that is open already.
    pub fn open(
        &mut self,
        page: Page,
        context: &mut Context,
        make: impl FnOnce(&mut Context) -> Response<Box<dyn Screen>>,
    ) -> Response<()> {
        self.last_id += 1;
        let layer = Layer::new(self.last_id, page, make(context.for_screen(self.last_id))?);
        self.hide(context);
        let is_other_kind = |it: &&Layer| discriminant(&it.page) != discriminant(&page);
        let kept = self.above.iter().take_while(is_other_kind).count();
        if let Some(panel) = layer.screen.page(context) {
            self.close_from(kept, context);
            context.announce(panel.title);
        } else {
            self.above.truncate(kept);
        }
        self.above.push(layer);
        Ok(())
    }

    pub fn go_back(&mut self, context: &mut Context) -> Response {
        let transition = match self.above.len().checked_sub(1) {
            Some(top) if self.above[top].screen.has_inner_screen() => {
                self.above[top].screen.close_inner_screen();
                context.feedback.stop_animation();
                Transition::Stay
            }
            Some(top) => {
                self.close_from(top, context);
                Transition::Stay
            }
            None => self.update(Action::Back, context)?,
        };
        let title = self.top().screen.page(context).map(|panel| panel.title);
        context.announce(title.as_deref().unwrap_or(context.language().back_at_board()));
        Ok(transition)
    }

    fn close_from(&mut self, place: usize, context: &mut Context) {
        // The motion on the screen belongs to the board that is going.
        if self.above.drain(place..).any(|layer| layer.screen.page(context).is_none()) {
            context.feedback.stop_animation();
        }
    }

    pub fn advance(&mut self, context: &mut Context) {
        self.layers_mut().for_each(|layer| layer.screen.advance(context.for_screen(layer.id)));
    }

    pub fn hide(&mut self, context: &mut Context) {
        let top = self.top_mut();
        top.screen.hide(context.for_screen(top.id));
    }

    pub fn view(&self, context: &Context, now: Now) -> View {
        let board = self.layers().find_map(|layer| layer.screen.board(context, now));
        let mut view = board.expect("the bottom screen is a board");
        if let Some(panel) = self.top().panel(context) {
            (view.scene, view.page, view.banner) = (Scene::Reading, Some(panel), None);
            view.buttons = self.top().page_buttons(context);
        }
        view.depth = self.depth();
        view
    }
}
