//! The block's solver against a plain expectimax, and the shipped endgame against games played on.

use std::collections::HashMap;
use std::sync::Arc;
use twenty48_ai::endgame::{self, Block, CERTAIN, Endgame, block};
use twenty48_ai::grid::{Grid, Packed, PackedGrid};
use twenty48_ai::{
    Advice, Ai, Budget, Knowledge, Network, Player, Search, Source, spawns, symmetry,
};
use twenty48_coach::{Coach, Measure};
use twenty48_lab::endgame::{Solved, prune};
use twenty48_rules::{Board, Direction, Fours, Seed, Size, Tile};

const FOURS: Fours = Fours::CLASSIC;
const HELD: [usize; 5] = [0, 1, 2, 4, 5];
const LAST_1024: &str = "4096 8192 16384 4 / 2048 1024 32 8 / 2 4 2 0 / 0 0 0 0";

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn packed(board: &Board) -> Packed {
    PackedGrid::new(Size::CLASSIC).pack(board).unwrap()
}

fn shipped() -> Search {
    Knowledge::shipped(Size::CLASSIC, FOURS).into()
}

/// The boards of a game that the AI plays from `start` at depth 1, the last one too.
fn game(start: Board, seed: Seed) -> impl Iterator<Item = Board> {
    let (mut player, mut number) = (Ai::new(shipped(), Budget::Depth(1)), 0);
    std::iter::successors(Some(start), move |board| {
        let (after, _) = board.slide(player.choose(board, FOURS)?)?;
        number += 1;
        after.with_spawn(seed.spawn(number, &after, FOURS)?)
    })
}

/// A board of the last 1024 that the table knows, with its advice.
fn known_board() -> (Board, Advice) {
    let mut search = shipped();
    let boards = game(board(LAST_1024), Seed::from_text("known")).skip(100);
    let mut advised = boards.map(|it| (it, search.advise(&it, FOURS, Budget::Depth(2))));
    advised.find(|it| it.1.source() == Source::Table).unwrap()
}

/// The chance of a 32 in the goal cell from the afterstate `after`, by the plain rules.
fn chance_of_32(after: &Board, known: &mut HashMap<Board, f64>) -> f64 {
    let held_sum: u64 = HELD.iter().map(|&cell| after.cells()[cell].value()).sum();
    if after.cells()[6].value() == 32 {
        return 1.0;
    } else if after.sum() - held_sum >= 48 || after.cells().iter().any(|it| it.value() == 32) {
        return 0.0;
    } else if let Some(&chance) = known.get(after) {
        return chance;
    }
    let mut chance = 0.0;
    for (spawn, odds) in spawns::all(after, FOURS) {
        let board = after.with_spawn(spawn).unwrap();
        let slides = Direction::ALL.into_iter().filter_map(|way| Some(board.slide(way)?.0));
        let holds =
            |next: &Board| HELD.iter().all(|&cell| next.cells()[cell] == after.cells()[cell]);
        let is_in_time = board.sum() - held_sum < 48;
        let best = slides.filter(holds).map(|next| chance_of_32(&next, known)).fold(0.0, f64::max);
        chance += if is_in_time { odds * best } else { 0.0 };
    }
    *known.entry(*after).or_insert(chance)
}

#[test]
fn a_small_table_has_the_chances_of_a_plain_expectimax_and_survives_its_file() {
    let (solved, mut known) = (Solved::new(5), HashMap::new());
    let start = board("4096 8192 16384 2 / 2048 1024 16 4 / 2 4 2 0 / 0 0 0 0");
    let at_start = chance_of_32(&start, &mut known);
    assert!(known.len() > 1000 && 0.1 < at_start && at_start < 0.99, "{at_start} {}", known.len());
    let free = |board: &Board| packed(board).0 & !block::HELD;
    for (after, chance) in known {
        let found = solved.chance(free(&after), block::layer(free(&after)));
        assert!((f64::from(found) / f64::from(CERTAIN) - chance).abs() < 1e-4, "{after}: {chance}");
    }

    let entry = board("4096 8192 16384 2 / 2048 1024 16 4 / 2 4 0 0 / 0 0 0 0");
    let kept = prune(&solved, &[free(&entry)], 1000);
    let file = endgame::encode(&vec![0; endgame::steering::WEIGHTS], &kept);
    let afterstates = PackedGrid::new(Size::CLASSIC).slides(packed(&entry));
    let reading = Endgame::from_bytes(&file).unwrap().read(packed(&entry), afterstates).unwrap();
    let best = solved.moves(free(&entry), block::layer(free(&entry))).map(|it| it.0);
    assert_eq!(reading.chances[reading.best], best.into_iter().max());
    assert!(Endgame::from_bytes(&file[..file.len() - 1]).is_err());
}

#[test]
fn the_last_1024_is_made_about_as_often_as_the_table_says() {
    let (start, advice) = known_board();
    let chances = advice.chances().unwrap();
    let said = chances.after(advice.best().unwrap()).unwrap();
    assert_eq!(chances.tile().value(), 32768);
    let wins = |number| {
        let mut boards = game(start, Seed::from_text("last").nth(number));
        boards.any(|it| it.top() == chances.tile())
    };
    let came = (0..600).filter(|&number| wins(number)).count() as f64 / 600.0;
    assert!(0.75 < said && said < 0.85 && (said - came).abs() < 0.06, "{said} against {came}");
}

#[test]
fn steering_brings_most_moves_of_the_hard_stages_to_the_table() {
    let (mut hard, mut known) = (0, 0);
    let (start, grid) =
        (board("16384 8192 0 0/0 0 0 0/0 0 0 0/0 0 0 2"), PackedGrid::new(Size::CLASSIC));
    for number in 0..40 {
        let boards = game(start, Seed::from_text("steer").nth(number));
        let boards = boards.take_while(|it| it.top() == start.top());
        for board in boards.filter(|it| endgame::stage(it).count_ones() >= 5).map(|it| packed(&it))
        {
            hard += 1;
            known += u32::from(Endgame::shipped().read(board, grid.slides(board)).is_some());
        }
    }
    // The network alone brings about one in five.
    assert!(hard > 10_000 && 10 * known > 7 * hard, "{known} of {hard}");
}

#[test]
fn the_table_gives_the_same_chance_in_every_corner_and_the_coach_names_it() {
    let (board, advice) = known_board();
    let (size, best) = (board.size(), advice.best().unwrap());
    for turn in 0..8 {
        let mut turned = board;
        for (cell, &tile) in board.cells().iter().enumerate() {
            let (row, column) = symmetry::image(size, turn, cell);
            turned.cells_mut()[4 * row + column] = tile;
        }
        let hint = Coach::shipped().hint(&turned, FOURS, "32768".parse().unwrap());
        assert_eq!(hint.prospects.measure, Measure::TableChance(Tile::from_exponent(15).unwrap()));
        assert_eq!(hint.best, Some(symmetry::image_of_direction(size, turn, best)));
        assert_eq!(Some(hint.prospects.best()), advice.chances().unwrap().after(best));
    }
}

#[test]
fn only_five_different_tiles_above_all_the_others_make_a_block() {
    let fits = |text| Block::find(packed(&board(text))).is_some();
    assert!(fits("4096 8192 64 4 / 2048 128 32 8 / 2 4 2 0 / 0 0 0 0"));
    assert!(!fits("4096 8192 64 4 / 2048 128 64 8 / 2 4 2 0 / 0 0 0 0"));
    assert!(!fits("4096 8192 128 4 / 2048 128 32 8 / 2 4 2 0 / 0 0 0 0"));
    assert!(!fits("4096 8192 64 128 / 2048 4 32 8 / 2 4 2 0 / 0 0 0 0"));
}

#[test]
fn a_browser_asks_for_the_endgame_only_once_a_game_gets_there() {
    let (mut coach, (late, _)) = (Coach::without_data(), known_board());
    let small = include_bytes!("../../ai/weights/small.bin");
    coach.load(small).unwrap();
    assert_eq!(coach.missing(&board("4096 2048 0 0/0 0 0 0/0 0 0 0/0 0 0 2"), FOURS, None), None);
    assert_eq!(coach.missing(&late, FOURS, None).as_deref(), Some("endgame"));
    assert_eq!(coach.strongest(&late, FOURS, None).source(), Source::Trained);
    coach.load(include_bytes!("../../endgame/endgame.bin")).unwrap();
    assert_eq!(coach.missing(&late, FOURS, None), None);
    assert_eq!(coach.strongest(&late, FOURS, None).source(), Source::Table);

    let alone = Search::new(Some(Arc::new(Network::from_bytes(small).unwrap()))).hint(&late, FOURS);
    assert_eq!(alone.source(), Source::Trained);
}

#[test]
fn chances_go_on_past_32768() {
    let advice = shipped().hint(&board("32768 8192 4 4/2 512 128 8/2 4 32 16/0 0 2 2"), FOURS);
    let chances = advice.chances().unwrap();
    let best = chances.after(advice.best().unwrap()).unwrap();
    assert!(chances.tile().value() == 65536 && 0.0 < best && best < 0.1, "{chances:?}");
}
