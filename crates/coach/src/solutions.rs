//! The solutions of small boards, each made on first need and cached on disk.

use crate::solve::{Start, tabulate};
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use twenty48_ai::solution::SolutionWriter;
use twenty48_ai::symmetry::landscape;
use twenty48_ai::{Knowledge, Solution, Source};
use twenty48_rules::{Board, Fours, Size};

/// A smaller board is solved in a few milliseconds, and is not worth a file.
const FEWEST_CELLS_CACHED: usize = 8;
/// The most solutions that are kept open.
const MOST_OPEN: usize = 4;

/// What happens while a small board is solved.
#[derive(Debug)]
pub enum Notice {
    /// The board is being solved, and about this share of the work is done.
    Solving(f64),
    /// The solution serves for now, but could not be cached.
    NotSaved(io::Error),
}

/// The solutions that this process has opened or made. Threads may share one.
pub struct Solutions {
    folder: Option<PathBuf>,
    open: Mutex<HashMap<(Size, Fours), Arc<Solution>>>,
    /// The last solution that was made from a board which no ordinary game reaches.
    unusual: Mutex<Knowledge>,
}

impl Solutions {
    /// Caches solutions in `folder`, or nowhere.
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, open: Mutex::default(), unusual: Mutex::default() }
    }

    /// The exact knowledge of a board of up to nine cells, if it can be had. That may take a while.
    pub fn for_board(
        &self,
        board: &Board,
        fours: Fours,
        notify: &mut dyn FnMut(Notice),
    ) -> Knowledge {
        let size = landscape(board.size());
        let is_exact = |knowledge: &Knowledge| knowledge.source(board, fours) == Source::Exact;
        // The usual tables are of no use if the game is over, or holds a tile that no game makes.
        let usual = if board.is_stuck() || usize::from(board.top().exponent()) > size.cells() + 1 {
            let no_tables = in_memory(SolutionWriter::new(size, fours, 0).finish());
            no_tables.map(knowing).filter(is_exact)
        } else {
            // The first try may find damage, and the second then makes the solution again.
            let mut tries = (0..2).filter_map(|_| self.solution(size, fours, notify).map(knowing));
            tries.find(is_exact)
        };
        usual.unwrap_or_else(|| {
            let mut unusual = self.unusual.lock().unwrap_or_else(PoisonError::into_inner);
            if !is_exact(&unusual) {
                let bytes = tabulate(Start::Board(board), fours, |it| notify(Notice::Solving(it)));
                *unusual = bytes.and_then(in_memory).map(knowing).unwrap_or_default();
            }
            unusual.clone()
        })
    }

    /// The best knowledge of every game from an opening, but for endgame tables. It reads and checks
    /// a whole solution.
    pub fn for_games(&self, size: Size, fours: Fours, notify: &mut dyn FnMut(Notice)) -> Knowledge {
        let checked = self.solution(size, fours, notify).filter(|solution| solution.is_whole());
        let solution = checked.or_else(|| self.solution(size, fours, notify));
        solution.map_or_else(|| Knowledge::shipped(size, fours), knowing)
    }

    /// The solution from the openings, made again if it is known to be damaged. `None` if the board
    /// is too large.
    fn solution(
        &self,
        size: Size,
        fours: Fours,
        notify: &mut dyn FnMut(Notice),
    ) -> Option<Arc<Solution>> {
        let size = Some(landscape(size)).filter(|size| size.cells() <= Solution::MAX_CELLS)?;
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        let was_damaged = match open.get(&(size, fours)) {
            Some(solution) if !solution.is_damaged() => return Some(Arc::clone(solution)),
            other => other.is_some(),
        };
        let folder = self.folder.as_ref().filter(|_| size.cells() >= FEWEST_CELLS_CACHED);
        let path = folder.map(|folder| folder.join(format!("{size}-{fours}.solution")));
        let cached = || read(path.as_ref()?).filter(|solution| solution.is_for(size, fours));
        let solution = cached().filter(|_| !was_damaged).or_else(|| {
            notify(Notice::Solving(0.0));
            // Another process may be solving the same game. Without a lock, the work is only doubled.
            let _lock = path.as_deref().map(lock);
            cached().filter(|solution| solution.is_whole()).or_else(|| {
                let bytes =
                    tabulate(Start::Opening(size), fours, |it| notify(Notice::Solving(it)))?;
                match path.as_deref().map(|path| save(path, &bytes)) {
                    Some(Ok(())) => return cached().or_else(|| in_memory(bytes)),
                    Some(Err(error)) => notify(Notice::NotSaved(error)),
                    None => {}
                }
                in_memory(bytes)
            })
        })?;
        if open.len() == MOST_OPEN {
            open.clear();
        }
        open.insert((size, fours), Arc::clone(&solution));
        Some(solution)
    }
}

fn knowing(solution: Arc<Solution>) -> Knowledge {
    Knowledge::default().with_solution(solution)
}

fn in_memory(bytes: Vec<u8>) -> Option<Arc<Solution>> {
    Solution::from_bytes(bytes).ok().map(Arc::new)
}

fn read(path: &Path) -> Option<Arc<Solution>> {
    let file = Mutex::new(File::open(path).ok()?);
    let solution = Solution::open(move |offset, length| {
        let (mut file, mut bytes) = (file.lock().ok()?, vec![0; length]);
        file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_exact(&mut bytes)).ok()?;
        Some(bytes)
    });
    solution.ok().map(Arc::new)
}

/// Makes the folder of `path`, and waits until no other process is writing that file.
fn lock(path: &Path) -> io::Result<File> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let file = File::create(path.with_extension("lock"))?;
    file.lock().map(|()| file)
}

/// The file gets its name only once it is whole. The caller holds the lock.
fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let partial = path.with_added_extension("partial");
    let saved = fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, path));
    saved.map_err(|error| {
        drop(fs::remove_file(&partial));
        io::Error::other(format!("cannot write {}: {error}", path.display()))
    })
}
