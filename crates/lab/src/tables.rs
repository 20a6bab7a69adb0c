//! Solves a formation backward, a layer at a time, and writes its table as it goes.

use rayon::prelude::*;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use twenty48_ai::grid::Packed;
use twenty48_ai::tables::{Chance, Outcome, Plan};
use twenty48_coach::tables::{Lock, map};

/// Builds a table, going on from an unfinished one. `progress` is told how many boards have been
/// solved since it was last told.
pub fn build(lock: &Lock, plan: &Plan, progress: &mut dyn FnMut(u64)) -> io::Result<()> {
    lock.write(plan.formation(), |file| finish(plan, file, progress))
}

/// Writes the table into `file`, keeping the sound layers that it starts with.
fn finish(plan: &Plan, mut file: &File, progress: &mut dyn FnMut(u64)) -> io::Result<()> {
    let (layers, boards) = (plan.formation().layers(), |it| plan.index().boards(it) as u64);
    // The positions of the two layers above the one in hand. Past the last layer, games are lost.
    let mut above = [Vec::new(), Vec::new()];
    let resumed = resume(plan, file, &mut above)?;
    let head = plan.head();
    let length = resumed.map_or(head.len() as u64, |layer| plan.length_with(layer));
    file.set_len(length)?;
    file.rewind()?;
    file.write_all(&head)?;
    file.seek(SeekFrom::Start(length))?;

    let first_done = resumed.unwrap_or(layers);
    progress((first_done..layers).map(boards).sum());
    for layer in (0..first_done).rev() {
        let afterstates = afterstates(plan, layer, &above);
        if plan.keeps(layer) {
            let (bytes, checksum) = Plan::encode(&afterstates);
            file.write_all(bytes)?;
            file.write_all(&checksum)?;
        }
        above.swap(0, 1);
        above[0] = positions(plan, layer, &afterstates);
        progress(boards(layer));
    }
    file.sync_all()
}

/// Finds the last two layers in a row that `file` holds with all before them sound. Fills `above`
/// from them, and gives the lower one.
fn resume(plan: &Plan, file: &File, above: &mut [Vec<Chance>; 2]) -> io::Result<Option<usize>> {
    let bytes = map(file)?;
    let sound = plan.kept_layers().take_while(|&layer| plan.is_sound(&bytes, layer));
    let has_pair = |&layer: &usize| layer + 1 < plan.formation().layers() && plan.keeps(layer + 1);
    let lower = sound.filter(has_pair).last().filter(|_| bytes.starts_with(&plan.head()));
    if let Some(lower) = lower {
        *above = [lower, lower + 1].map(|layer| {
            positions(plan, layer, plan.chances(&bytes, layer).expect("the layer is sound"))
        });
    }
    Ok(lower)
}

/// The chance before the spawn, for each board of the layer that has an empty cell.
fn afterstates(plan: &Plan, layer: usize, above: &[Vec<Chance>; 2]) -> Vec<Chance> {
    let (formation, index) = (plan.formation(), plan.index());
    solve(plan, layer, index.boards_with_room(layer), |after| {
        Chance::mean(formation.spawns(after), |board, layers_up| {
            above[layers_up - 1].get(index.of(board)).copied().unwrap_or(Chance::NONE)
        })
    })
}

/// The chance with the best move, for each board of the layer.
fn positions(plan: &Plan, layer: usize, afterstates: &[Chance]) -> Vec<Chance> {
    let (formation, index) = (plan.formation(), plan.index());
    solve(plan, layer, index.boards(layer), |board| {
        let chances = formation.moves(board).map(|outcome| match outcome {
            Some(Outcome::GoesOn(after)) => afterstates[index.of(after)],
            Some(Outcome::Won) => Chance::CERTAIN,
            Some(Outcome::Left) | None => Chance::NONE,
        });
        chances.into_iter().fold(Chance::NONE, Chance::max)
    })
}

/// The chances of the layer's first `count` boards, on all cores.
fn solve(
    plan: &Plan,
    layer: usize,
    count: usize,
    chance: impl Fn(Packed) -> Chance + Sync,
) -> Vec<Chance> {
    let mut chances = vec![Chance::NONE; count];
    let mut rest = &mut chances[..];
    let blocks = plan.index().blocks(plan.formation(), layer);
    let blocks: Vec<_> =
        blocks.map_while(|(len, boards)| Some((rest.split_off_mut(..len)?, boards))).collect();
    blocks.into_par_iter().for_each(|(chances, boards)| {
        boards.enumerate().for_each(|(number, board)| chances[number] = chance(board));
    });
    chances
}
