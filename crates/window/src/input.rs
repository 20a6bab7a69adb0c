//! Keys, drags and pastes, as the state machine's events.

use eframe::egui::{
    self, Context, FocusDirection, Modifiers, PointerButton, Pos2, Rect, ViewportCommand,
};
use twenty48_app::{Action, Event, Key, Page};
use twenty48_rules::Direction;

/// How far a drag goes, in points, before it is a move.
const SWIPE: f32 = 22.0;
/// A drag this close to a diagonal waits for more of it.
const CLEAR_LEAD: f32 = 1.3;

#[derive(Default)]
pub struct Input {
    /// Where a drag may start, if the board is showing.
    pub stage: Option<Rect>,
    /// Where the drag under way began, until it has made its move.
    grip: Option<Pos2>,
}

impl Input {
    /// Every event since the last frame, in order: however slow a frame is, none is lost.
    pub fn read(&mut self, context: &Context) -> Vec<Event> {
        let events = context.input(|input| input.events.clone());
        events.into_iter().filter_map(|event| self.translate(context, event)).collect()
    }

    fn translate(&mut self, context: &Context, event: egui::Event) -> Option<Event> {
        match event {
            egui::Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                let is_toggle =
                    matches!(key, egui::Key::Enter | egui::Key::Escape | egui::Key::F11);
                (!(repeat && is_toggle)).then(|| press(context, key, physical_key, modifiers))?
            }
            egui::Event::Paste(text) => Some(Event::Import(text.into())),
            // The first finger on a touch screen arrives as the pointer too.
            egui::Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                let swipe = self.swipe(pos, 1.0).filter(|_| !pressed);
                self.grip = self.stage.filter(|stage| pressed && stage.contains(pos)).map(|_| pos);
                swipe
            }
            egui::Event::PointerMoved(pos) => self.swipe(pos, CLEAR_LEAD),
            egui::Event::Touch { phase: egui::TouchPhase::Cancel, .. }
            | egui::Event::WindowFocused(false) => {
                self.grip = None;
                None
            }
            _ => None,
        }
    }

    /// The move is made as soon as its direction is plain, without waiting for the release.
    fn swipe(&mut self, to: Pos2, lead: f32) -> Option<Event> {
        let travel = to - self.grip?;
        let (long, short) = (travel.abs().max_elem(), travel.abs().min_elem());
        if long < SWIPE || long < short * lead {
            return None;
        }
        self.grip = None;
        Some(Event::Swipe(
            match (travel.x.abs() > travel.y.abs(), travel.x < 0.0, travel.y < 0.0) {
                (true, true, _) => Direction::Left,
                (true, false, _) => Direction::Right,
                (false, _, true) => Direction::Up,
                (false, _, false) => Direction::Down,
            },
        ))
    }
}

fn press(
    context: &Context,
    key: egui::Key,
    position: Option<egui::Key>,
    modifiers: Modifiers,
) -> Option<Event> {
    use egui::Key::{Enter, F1, F11, N, Q, Space, W, Z};
    let focused = context.memory(|memory| memory.focused());
    match key {
        Z if modifiers.command_only() => Some(Event::Action(Action::Undo)),
        N if modifiers.command_only() => Some(Event::Action(Action::NewGame)),
        Q | W if modifiers.command_only() => Some(Event::Close),
        _ if modifiers.ctrl || modifiers.alt || modifiers.mac_cmd => None,
        F1 => Some(Event::Action(Action::Open(Page::Help))),
        F11 => {
            let is_full = context.input(|input| input.viewport().fullscreen == Some(true));
            context.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            None
        }
        // These press the control that Tab has reached.
        Enter | Space if focused.is_some() => None,
        _ => {
            let key = game_key(key, position)?;
            context.memory_mut(|memory| {
                memory.move_focus(FocusDirection::None);
                focused.inspect(|&id| memory.surrender_focus(id));
            });
            Some(Event::Key(key))
        }
    }
}

/// W, A, S and D go by position, so they are Z, Q, S and D on AZERTY. Other keys go by what is
/// printed on them, as the buttons name them, or by position where that is not a Latin letter.
fn game_key(key: egui::Key, position: Option<egui::Key>) -> Option<Key> {
    use egui::Key as K;
    let key = position.filter(|key| matches!(key, K::W | K::A | K::S | K::D)).unwrap_or(key);
    Some(match key {
        K::ArrowUp => Key::Arrow(Direction::Up),
        K::ArrowDown => Key::Arrow(Direction::Down),
        K::ArrowLeft => Key::Arrow(Direction::Left),
        K::ArrowRight => Key::Arrow(Direction::Right),
        K::Enter => Key::Enter,
        K::Escape => Key::Escape,
        K::Backspace => Key::Backspace,
        K::Home => Key::Home,
        K::End => Key::End,
        K::PageUp => Key::PageUp,
        K::PageDown => Key::PageDown,
        K::Space => Key::Char(' '),
        K::Minus => Key::Char('-'),
        _ => Key::Char(key.symbol_or_name().parse::<char>().ok()?.to_ascii_lowercase()),
    })
}
