//! Keys, drags and pastes, as the state machine's events.

use eframe::egui::{
    self, Context, FocusDirection, Modifiers, PointerButton, Pos2, Rect, TouchPhase,
    ViewportCommand,
};
use twenty48_app::gesture::{Point, Swipes};
use twenty48_app::{Action, Event, Key, Page};
use twenty48_rules::Direction;

/// The mouse, or the first finger on a touch screen, which arrives as the mouse too.
const POINTER: u64 = 0;

#[derive(Default)]
pub struct Input {
    /// Whether a board is showing, so that a drag is a swipe.
    pub has_board: bool,
    /// A panel that keeps its drags, to scroll or to seek along its graph.
    pub panel: Option<Rect>,
    swipes: Swipes,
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
            egui::Event::Paste(text) => Some(Event::Import(text)),
            egui::Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                let swipe = self.swipes.release(POINTER, point(pos)).filter(|_| !pressed);
                if pressed && self.has_board && !self.panel.is_some_and(|it| it.contains(pos)) {
                    self.swipes.press(POINTER, point(pos));
                }
                swipe.map(Event::Swipe)
            }
            egui::Event::PointerMoved(pos) => {
                self.swipes.drag(POINTER, point(pos)).map(Event::Swipe)
            }
            // Cancel the swipe. The first finger's touch event comes before its stroke begins, so
            // only a second finger cancels anything.
            egui::Event::Touch { phase: TouchPhase::Start | TouchPhase::Cancel, .. }
            | egui::Event::WindowFocused(false) => {
                self.swipes.cancel();
                None
            }
            egui::Event::WindowFocused(true) => Some(Event::Return),
            _ => None,
        }
    }
}

/// The event for a control that was chosen in this frame, by the pointer or in some other way.
pub fn choice(context: &Context, action: Action) -> Event {
    let tap = context.input(|input| {
        let pointer = &input.pointer;
        pointer.interact_pos().filter(|_| pointer.any_pressed() || pointer.any_click())
    });
    tap.map_or(Event::Action(action), |pos| Event::Tap { action, at: point(pos) })
}

fn point(Pos2 { x, y }: Pos2) -> Point {
    Point { x, y }
}

fn press(
    context: &Context,
    key: egui::Key,
    position: Option<egui::Key>,
    modifiers: Modifiers,
) -> Option<Event> {
    use egui::Key::{Enter, F1, F11, N, Q, Space, W, Y, Z};
    let focused = context.memory(|memory| memory.focused());
    match key {
        Z if modifiers.command_only() => Some(Event::Action(Action::UNDO)),
        Y if modifiers.command_only() => Some(Event::Action(Action::REDO)),
        Z if modifiers.command && modifiers.shift => Some(Event::Action(Action::REDO)),
        N if modifiers.command_only() => Some(Event::Action(Action::NEW_GAME)),
        Q | W if modifiers.command_only() => Some(Event::Action(Action::Quit)),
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
