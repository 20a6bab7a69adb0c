//! Where the coach's networks, models, solutions and endgame come from.

use crate::model::{LAST_TARGET, Model};
use crate::solutions::{Notice, Solutions};
use crate::target::Target;
use std::sync::{Arc, OnceLock};
use twenty48_ai::endgame::Endgame;
use twenty48_ai::network::checksum;
use twenty48_ai::symmetry::landscape;
use twenty48_ai::{Knowledge, Network, Solution};
use twenty48_rules::{Board, Fours, Size};

/// Increase this whenever the code would review a game differently. A test of `twenty48 review`
/// fails until you do.
const CODE: u32 = 2;

/// The version of the judge. A stored review of another version is made again.
pub const JUDGE: u32 =
    CODE ^ Network::SHIPPED_CHECKSUM ^ Endgame::SHIPPED_CHECKSUM ^ checksum(&MODELS);

/// The built-in model files, one for each target up to `LAST_TARGET`.
const MODELS: [&[u8]; 5] = [
    include_bytes!("../models/target-512.bin"),
    include_bytes!("../models/target-1024.bin"),
    include_bytes!("../models/target-2048.bin"),
    include_bytes!("../models/target-4096.bin"),
    include_bytes!("../models/target-8192.bin"),
];

/// Solving 3x3 takes more memory than a phone can spare, so there a network plays it.
const MOST_CELLS_SOLVED_IN_A_BROWSER: usize = 8;

/// The bytes are none of the coach's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the coach's data is damaged or cut short")]
pub struct DataError;

/// Whether the coach has nothing but the general evaluator for a person's games of this kind.
pub fn is_rough_for(size: Size, fours: Fours) -> bool {
    size.cells() > Solution::MAX_CELLS
        && size != Size::CLASSIC
        && !Network::is_shipped_for(size, fours)
}

/// `TWENTY48_CACHE`, else a folder under `TWENTY48_HOME`, else one in the platform's cache folder.
#[cfg(feature = "files")]
pub fn cache_folder() -> Option<std::path::PathBuf> {
    use std::{env, path::PathBuf};
    let set = |name| env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from);
    let folder = set("TWENTY48_CACHE").or_else(|| Some(set("TWENTY48_HOME")?.join("cache")));
    folder.or_else(|| Some(dirs::cache_dir()?.join("twenty48")))
}

/// What a coach judges by. Clones share it.
#[derive(Clone)]
pub(crate) struct Data {
    /// The built-in data is reached through function pointers, so that a program which fetches its
    /// data does not link it.
    built_in: Option<BuiltIn>,
    fetched_network: Option<Arc<Network>>,
    fetched_endgame: Option<Arc<Endgame>>,
    fetched_models: Vec<Arc<Model>>,
    pub solutions: Arc<Solutions>,
    most_cells_solved: usize,
}

#[derive(Clone, Copy)]
struct BuiltIn {
    knowledge: fn(Size, Fours) -> Knowledge,
    model: fn(Target) -> Option<Arc<Model>>,
}

impl Data {
    pub fn shipped(solutions: Arc<Solutions>) -> Self {
        Self {
            built_in: Some(BuiltIn { knowledge: Knowledge::shipped, model: shipped_model }),
            solutions,
            most_cells_solved: Solution::MAX_CELLS,
            ..Self::to_be_fetched()
        }
    }

    pub fn to_be_fetched() -> Self {
        Self {
            built_in: None,
            fetched_network: None,
            fetched_endgame: None,
            fetched_models: Vec::new(),
            solutions: Arc::new(Solutions::new(None)),
            most_cells_solved: MOST_CELLS_SOLVED_IN_A_BROWSER,
        }
    }

    /// Takes in a fetched file. Only the last network is kept, as each is large.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), DataError> {
        if let Some(model) = Model::from_bytes(bytes) {
            self.fetched_models.push(model.into());
        } else if let Ok(endgame) = Endgame::from_bytes(bytes) {
            self.fetched_endgame = Some(endgame.into());
        } else {
            self.fetched_network = Some(Network::from_bytes(bytes).map_err(|_| DataError)?.into());
        }
        Ok(())
    }

    /// The name of the file that advice on `board` needs, if it has not been loaded.
    pub fn missing(&self, board: &Board, fours: Fours, target: Option<Target>) -> Option<String> {
        let size = board.size();
        if let Some(target) = target.and_then(|target| modelled(board, target)) {
            return self.model(board, target).is_none().then(|| format!("target-{target}"));
        }
        let has_network = self.fetched_network.as_ref().is_some_and(|it| it.is_for(size, fours));
        if self.built_in.is_some() {
            None
        } else if Network::is_shipped_for(size, fours) && !has_network {
            Some(landscape(size).to_string())
        } else {
            (Endgame::covers(board, fours) && self.fetched_endgame.is_none())
                .then(|| "endgame".into())
        }
    }

    /// The model that advises a person on `board`, if one does.
    pub fn model(&self, board: &Board, target: Target) -> Option<Arc<Model>> {
        let target = modelled(board, target)?;
        let fetched = self.fetched_models.iter().find(|model| model.target() == target);
        fetched.cloned().or_else(|| (self.built_in?.model)(target))
    }

    /// The best that the AI knows of `board`. A small board may have to be solved first.
    pub fn knowledge(
        &self,
        board: &Board,
        fours: Fours,
        notify: &mut dyn FnMut(Notice),
    ) -> Knowledge {
        if board.size().cells() <= self.most_cells_solved
            && let Some(solved) = self.solutions.for_board(board, fours, notify)
        {
            return solved;
        }
        if let Some(built_in) = self.built_in {
            return (built_in.knowledge)(board.size(), fours);
        }
        let network = self.fetched_network.iter().cloned();
        let knowledge = network.fold(Knowledge::default(), Knowledge::with_network);
        self.fetched_endgame.iter().cloned().fold(knowledge, Knowledge::with_endgame)
    }
}

/// The target on `board`, if a model player is used to advise a person there.
fn modelled(board: &Board, target: Target) -> Option<Target> {
    Some(target.on(board))
        .filter(|&it| board.size() == Size::CLASSIC && u64::from(it) <= LAST_TARGET)
}

fn shipped_model(target: Target) -> Option<Arc<Model>> {
    static UNPACKED: [OnceLock<Arc<Model>>; 5] = [const { OnceLock::new() }; 5];
    let index = Target::all().position(|it| it == target)?;
    let read = || Model::from_bytes(MODELS[index]).expect("the shipped models are sound").into();
    Some(Arc::clone(UNPACKED.get(index)?.get_or_init(read)))
}
