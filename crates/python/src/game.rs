//! One game, with its log.

use crate::rules::{Rules, read_seed};
use crate::{boards, interruptible, value_error};
use numpy::{PyArray1, PyArray2, PyReadonlyArray2};
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::types::{PyBool, PyDict};
use pyo3::{intern, prelude::*};
use twenty48_lab::simulate::batch::ACTIONS;
use twenty48_rules::{Direction, Mode, Position, Refusal};

/// A shorter record is read within a few milliseconds, and is not worth a thread.
const LONG_RECORD_BYTES: usize = 64 << 10;

/// What Gymnasium's `step` returns.
type Step<'py> = (Bound<'py, PyArray2<u8>>, f64, bool, bool, Bound<'py, PyDict>);

#[pyclass(module = "twenty48._native")]
pub struct Game {
    game: twenty48_rules::Game,
    /// The illegal actions since the last move.
    #[pyo3(get, set)]
    illegal_actions: u32,
}

impl From<twenty48_rules::Game> for Game {
    fn from(game: twenty48_rules::Game) -> Self {
        Self { game, illegal_actions: 0 }
    }
}

#[pymethods]
impl Game {
    /// The game of `seed`, or game `number` of its series.
    #[new]
    fn new(
        rules: &Rules,
        seed: &str,
        number: Option<u64>,
        board: Option<PyReadonlyArray2<u8>>,
    ) -> PyResult<Self> {
        let seed = read_seed(seed)?;
        let seed = number.map_or(seed, |number| seed.nth(number));
        let Some(board) = board else {
            return Ok(Self::from(twenty48_rules::Game::new(rules.0, seed)));
        };
        let start = Position { board: boards::from_array(&board)?, score: 0 };
        twenty48_rules::Game::from_position(rules.0, seed, start)
            .map(Self::from)
            .map_err(value_error)
    }

    #[staticmethod]
    fn from_record(py: Python, record: String) -> PyResult<Self> {
        let game: Result<twenty48_rules::Game, _> = if record.len() < LONG_RECORD_BYTES {
            record.parse()
        } else {
            interruptible::run(py, move |_| record.parse())?
        };
        game.map(Self::from).map_err(value_error)
    }

    fn record(&self, py: Python) -> String {
        py.detach(|| self.game.to_string())
    }

    /// With a seed, the copy starts from this position and gets other spawns.
    fn copy(&self, seed: Option<&str>) -> PyResult<Self> {
        let Some(seed) = seed else { return Ok(Self::from(self.game.clone())) };
        let start = Position { board: *self.game.board(), score: self.game.score() };
        let game = twenty48_rules::Game::from_position(self.game.rules(), read_seed(seed)?, start);
        game.map(Self::from).map_err(value_error)
    }

    fn play(&mut self, action: &Bound<PyAny>) -> PyResult<u64> {
        match self.game.play(direction(action)?) {
            Ok(turn) => {
                self.illegal_actions = 0;
                Ok(turn.gained)
            }
            Err(Refusal::Blocked(_)) => {
                self.illegal_actions = self.illegal_actions.saturating_add(1);
                Ok(0)
            }
            Err(Refusal::Over) => Ok(0),
            Err(refusal) => Err(value_error(refusal)),
        }
    }

    fn undo(&mut self) -> PyResult<()> {
        self.game.undo().map_err(value_error)
    }

    fn step<'py>(
        &mut self,
        action: &Bound<'py, PyAny>,
        illegal_limit: Option<u32>,
    ) -> PyResult<Step<'py>> {
        let gained = self.play(action)?;
        let (py, legal) = (action.py(), self.legal());
        let terminated = legal == [false; 4];
        let is_out_of_moves = self.game.moves() >= self.game.rules().move_limit() as usize;
        let is_stalled = illegal_limit.is_some_and(|limit| self.illegal_actions >= limit);
        let truncated = !terminated && (is_out_of_moves || is_stalled);
        Ok((self.board(py), gained as f64, terminated, truncated, self.info_with(py, legal)?))
    }

    fn info<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.info_with(py, self.legal())
    }

    fn board<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<u8>> {
        boards::to_array(py, self.game.board())
    }

    fn action_masks<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        PyArray1::from_slice(py, &self.legal())
    }

    fn score(&self) -> u64 {
        self.game.score()
    }

    fn moves(&self) -> usize {
        self.game.moves()
    }

    fn is_over(&self) -> bool {
        self.game.is_over()
    }
}

impl Game {
    /// Whether each action is legal. As in a batch, reaching the move limit does not change this.
    fn legal(&self) -> [bool; 4] {
        let goes_on = self.game.rules().mode() != Mode::Sprint || !self.game.is_won();
        let can_slide = self.game.board().legal_mask();
        ACTIONS.map(|direction| goes_on & can_slide[direction as usize])
    }

    fn info_with<'py>(&self, py: Python<'py>, legal: [bool; 4]) -> PyResult<Bound<'py, PyDict>> {
        let info = PyDict::new(py);
        // Gymnasium's `sample(mask=...)` takes int8 alone.
        info.set_item(intern!(py, "action_mask"), PyArray1::from_slice(py, &legal.map(i8::from)))?;
        info.set_item(intern!(py, "score"), self.game.score())?;
        Ok(info)
    }
}

fn direction(action: &Bound<PyAny>) -> PyResult<Direction> {
    let is_whole = match action.extract::<usize>() {
        _ if action.is_instance_of::<PyBool>() => false,
        Ok(number @ 0..4) => return Ok(ACTIONS[number]),
        Ok(_) => true,
        Err(error) => error.is_instance_of::<PyOverflowError>(action.py()),
    };
    let shown = action.py().import("reprlib")?.call_method1("repr", (action,))?;
    let message = format!("action {shown} is not 0 (up), 1 (right), 2 (down) or 3 (left)");
    Err(if is_whole { value_error(message) } else { PyTypeError::new_err(message) })
}
