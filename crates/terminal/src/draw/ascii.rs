//! A finished frame, for a terminal that shows only ASCII.

use ratatui::buffer::Buffer;
use twenty48_app::Language;

const STAND_INS: [(&str, char); 15] = [
    ("╭╮╰╯┏┓┗┛±", '+'),
    ("─–—", '-'),
    ("━▃▄", '='),
    ("│┃▏▎▍▌", '|'),
    ("╔╗╚╝═║▋▊▉▅▆▇█", '#'),
    ("▁▂", '_'),
    ("·…", '.'),
    ("▲↑", '^'),
    ("▼↓", 'V'),
    ("△", '\''),
    ("▽", 'v'),
    ("‹←", '<'),
    ("›→", '>'),
    ("●", 'o'),
    ("\u{a0}\u{202f}", ' '),
];

/// A language other than English keeps its letters, since it cannot be read without them.
pub fn respell(frame: &mut Buffer, language: Language) {
    for cell in frame.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let stand_in = STAND_INS.iter().find(|(marks, _)| marks.contains(cell.symbol()));
        if let Some(character) =
            stand_in.map(|it| it.1).or((language == Language::English).then_some(' '))
        {
            cell.set_char(character);
        }
    }
}
