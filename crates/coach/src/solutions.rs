//! The solutions of small boards, each made on first need and cached on disk.

use crate::solve::{SolveError, Start, tabulate};
use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use twenty48_ai::solution::SolutionWriter;
use twenty48_ai::symmetry::landscape;
use twenty48_ai::{Knowledge, Solution, Source};
use twenty48_rules::{Board, Fours, Size};

/// A smaller board is solved in a fraction of a second, and is not worth a file.
const FEWEST_CELLS_CACHED: usize = 8;
/// The most solutions that are kept open.
const MOST_OPEN: usize = 4;
/// The cache keeps the solutions for the usual spawn odds, and this many of the newest others.
const MOST_CACHED_FOR_OTHER_ODDS: usize = 2;

/// What happens while a small board is solved.
#[derive(Debug)]
pub enum Notice {
    /// The board is being solved, and about this share of the work is done.
    Solving(f64),
    /// The solution serves for now, but could not be cached.
    NotSaved(io::Error),
    /// The system refused the memory to solve the board, so advice on it is not exact. This process
    /// does not try again, and says so only once.
    NoMemory,
}

/// The solutions that this process has opened or made. Threads may share one.
#[derive(Default)]
pub struct Solutions {
    folder: Option<PathBuf>,
    open: Mutex<HashMap<(Size, Fours), Arc<Solution>>>,
    /// The last solution that was made from a board which no ordinary game reaches.
    unusual: Mutex<Knowledge>,
    /// The games for which memory has been refused.
    refused: Mutex<HashSet<(Size, Fours)>>,
}

impl Solutions {
    /// Caches solutions in `folder`, or nowhere.
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, ..Self::default() }
    }

    /// The exact knowledge of a board of up to nine cells, or the general evaluator if its tiles are
    /// too large to solve. That may take a while. `None` if memory was refused.
    pub fn for_board(
        &self,
        board: &Board,
        fours: Fours,
        notify: &mut dyn FnMut(Notice),
    ) -> Option<Knowledge> {
        let size = landscape(board.size());
        let is_exact = |knowledge: &Knowledge| knowledge.source(board, fours) == Source::Exact;
        // The solution from the openings cannot help if the game is over, or if the board holds a
        // tile that no game makes.
        let usual = if board.is_stuck() || usize::from(board.top().exponent()) > size.cells() + 1 {
            let no_tables = in_memory(SolutionWriter::new(size, fours, 0).finish());
            no_tables.map(knowing).filter(is_exact)
        } else {
            // The first try may find damage, and the second then makes the solution again.
            let mut tries = (0..2).filter_map(|_| self.solution(size, fours, notify).map(knowing));
            tries.find(is_exact)
        };
        usual.or_else(|| {
            let mut unusual = locked(&self.unusual);
            if !is_exact(&unusual) {
                *unusual = Knowledge::default();
                match self.tabulate(Start::Board(board), size, fours, notify) {
                    Ok(bytes) => *unusual = knowing(in_memory(bytes)?),
                    Err(SolveError::Memory) => return None,
                    Err(SolveError::Cells(_) | SolveError::Sum(_)) => {}
                }
            }
            Some(unusual.clone())
        })
    }

    /// The best knowledge of every game from an opening. It reads and checks a whole solution.
    pub fn for_games(&self, size: Size, fours: Fours, notify: &mut dyn FnMut(Notice)) -> Knowledge {
        let mut tries = (0..2).filter_map(|_| self.solution(size, fours, notify));
        let whole = tries.find(|solution| solution.is_whole());
        whole.map_or_else(|| Knowledge::shipped(size, fours), knowing)
    }

    /// The solution from the openings, made again if it is known to be damaged. `None` if the board
    /// is too large, or memory was refused.
    fn solution(
        &self,
        size: Size,
        fours: Fours,
        notify: &mut dyn FnMut(Notice),
    ) -> Option<Arc<Solution>> {
        let size = Some(landscape(size)).filter(|size| size.cells() <= Solution::MAX_CELLS)?;
        let mut open = locked(&self.open);
        if let Some(solution) = open.get(&(size, fours)).filter(|it| !it.is_damaged()) {
            return Some(Arc::clone(solution));
        }
        let was_damaged = open.remove(&(size, fours)).is_some();
        let folder = self.folder.as_deref().filter(|_| size.cells() >= FEWEST_CELLS_CACHED);
        let name = format!("{size}-{fours}.solution");
        let cached = || read(&folder?.join(&name)).filter(|solution| solution.is_for(size, fours));
        let solution = cached().filter(|_| !was_damaged).or_else(|| {
            if locked(&self.refused).contains(&(size, fours)) {
                return None;
            }
            notify(Notice::Solving(0.0));
            // Another process may be solving the same game. Without a lock, the work is only doubled.
            let _lock = folder.map(lock_folder);
            cached().filter(|solution| solution.is_whole()).or_else(|| {
                let bytes = self.tabulate(Start::Opening(size), size, fours, notify).ok()?;
                match folder.map(|folder| save(folder, &name, &bytes)) {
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

    fn tabulate(
        &self,
        start: Start,
        size: Size,
        fours: Fours,
        notify: &mut dyn FnMut(Notice),
    ) -> Result<Vec<u8>, SolveError> {
        if locked(&self.refused).contains(&(size, fours)) {
            return Err(SolveError::Memory);
        }
        let bytes = tabulate(start, fours, |share| notify(Notice::Solving(share)));
        if bytes == Err(SolveError::Memory) {
            locked(&self.refused).insert((size, fours));
            notify(Notice::NoMemory);
        }
        bytes
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn knowing(solution: Arc<Solution>) -> Knowledge {
    Knowledge::default().with_solution(solution)
}

fn in_memory(bytes: Vec<u8>) -> Option<Arc<Solution>> {
    Solution::from_bytes(bytes).ok().map(Arc::new)
}

fn read(path: &Path) -> Option<Arc<Solution>> {
    let file = File::open(path).ok()?;
    let solution = Solution::open(move |offset, length| {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(length).ok()?;
        bytes.resize(length, 0);
        read_at(&file, &mut bytes, offset).then_some(bytes)
    });
    solution.ok().map(Arc::new)
}

/// Fills `bytes` with no use of the file's position, which forked processes share.
fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> bool {
    cfg_select! {
        unix => { std::os::unix::fs::FileExt::read_exact_at(file, bytes, offset).is_ok() }
        windows => {
            std::os::windows::fs::FileExt::seek_read(file, bytes, offset).ok() == Some(bytes.len())
        }
        _ => {
            let _ = (file, bytes, offset);
            false
        }
    }
}

/// Makes the cache folder, and waits until no other process is making a solution in it.
fn lock_folder(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join("solutions.lock"))?;
    file.lock().map(|()| file)
}

/// The file gets its name only once it is whole. The caller holds the folder's lock.
fn save(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<()> {
    let (partial, path) = (folder.join("solution.partial"), folder.join(name));
    if let Err(error) = fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, &path)) {
        drop(fs::remove_file(&partial));
        return Err(io::Error::other(format!("cannot write {}: {error}", path.display())));
    }
    evict(folder, name);
    Ok(())
}

/// Removes the oldest solutions for unusual spawn odds, but never the one named `newest`.
fn evict(folder: &Path, newest: &str) {
    let unusual = |entry: io::Result<fs::DirEntry>| {
        let name = entry.as_ref().ok()?.file_name().into_string().ok()?;
        let (size, fours) = name.strip_suffix(".solution")?.split_once('-')?;
        let (_, fours) = (size.parse::<Size>().ok()?, fours.parse::<Fours>().ok()?);
        let made = entry.and_then(|it| it.metadata()?.modified()).ok()?;
        (fours != Fours::CLASSIC).then_some((name == newest, made, name))
    };
    let mut files = Vec::from_iter(fs::read_dir(folder).into_iter().flatten().filter_map(unusual));
    files.sort();
    for (_, _, name) in files.iter().rev().skip(MOST_CACHED_FOR_OTHER_ODDS) {
        drop(fs::remove_file(folder.join(name)));
    }
}
