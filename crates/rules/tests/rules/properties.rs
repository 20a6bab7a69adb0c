use crate::{any_board, any_size};
use fastrand::Rng;
use twenty48_rules::Direction::{self, Down, Left, Right, Up};
use twenty48_rules::{Board, Entry, Event, Fours, Game, Help, Position, Rules, Seed, Size, Tile};

fn boards() -> impl Iterator<Item = Board> {
    let mut random = Rng::with_seed(2048);
    (0..2000).map(move |_| any_board(&mut random))
}

fn mirrored(mut board: Board) -> Board {
    let columns = board.size().columns();
    board.cells_mut().chunks_mut(columns).for_each(<[_]>::reverse);
    board
}

fn transposed(board: Board) -> Board {
    let (rows, columns) = (board.size().rows(), board.size().columns());
    let mut turned = Board::empty(Size::new(columns, rows).unwrap());
    for (cell, &tile) in board.cells().iter().enumerate() {
        turned.cells_mut()[cell % columns * rows + cell / columns] = tile;
    }
    turned
}

/// A game with undos, hints and pauses, and every position on its standing line.
fn any_game(random: &mut Rng) -> (Game, Vec<Position>) {
    let rules = Rules::default()
        .with_size(any_size(random))
        .with_fours(Fours::new(random.u8(..=100)).unwrap());
    let (seed, start) = (Seed::from_bits(random.u64(..)), any_board(random));
    let given =
        Game::from_position(rules, seed, Position { board: start, score: random.u64(..9999) });
    let mut game = given.ok().filter(|_| random.bool()).unwrap_or_else(|| Game::new(rules, seed));
    let mut line = vec![game.position(0)];
    for _ in 0..random.usize(..300) {
        let millis = game.millis() + random.u32(..2000);
        let event = [Event::Undo, Event::Undo, Event::Help(Help::Hint), Event::Clock]
            .get(random.usize(..12))
            .copied();
        let _ = match event {
            Some(event) => game.apply(Entry { event, millis }),
            None => game.play_at(Direction::ALL[random.usize(..4)], millis).map(drop),
        };
        let now = Position { board: *game.board(), score: game.score() };
        line.resize(game.moves() + 1, now);
        assert_eq!(line.last(), Some(&now));
    }
    (game, line)
}

#[test]
fn a_slide_commutes_with_mirroring_and_transposing() {
    type Turn = fn(Board) -> Board;
    let symmetries: [(Turn, _); 2] =
        [(mirrored, [Up, Down, Right, Left]), (transposed, [Left, Right, Up, Down])];
    for board in boards() {
        for (turn, images) in symmetries {
            for (direction, image) in Direction::ALL.into_iter().zip(images) {
                let expected = board.slide(direction).map(|(after, gained)| (turn(after), gained));
                assert_eq!(turn(board).slide(image), expected, "{board} {direction}");
            }
        }
    }
}

#[test]
fn a_slide_keeps_the_tile_sum_and_scores_each_merged_tile() {
    // A tile 2^k is worth k·2^k here, so each merge adds exactly the new tile's value.
    let worth = |board: &Board| -> u64 {
        board.cells().iter().map(|tile| u64::from(tile.exponent()) * tile.value()).sum()
    };
    for board in boards() {
        for direction in Direction::ALL {
            let slid = board.slide(direction);
            assert_eq!(slid.is_some(), board.can_slide(direction), "{board} {direction}");
            let (after, gained) = slid.unwrap_or((board, 0));
            assert_eq!((after.sum(), worth(&after)), (board.sum(), worth(&board) + gained));
        }
    }
}

#[test]
fn a_board_reads_back_from_both_its_text_forms() {
    for board in boards() {
        assert_eq!(board.to_string().parse(), Ok(board));
        assert_eq!(format!("{board:#}").parse(), Ok(board));
    }
}

/// On a small board every row may begin with a padded number, which could pass for a blank cell.
#[test]
fn a_small_board_reads_back_from_its_columns_whatever_the_width_of_its_tiles() {
    let mut random = Rng::with_seed(512);
    for _ in 0..5000 {
        let mut board = Board::empty(Size::new(random.usize(2..=5), random.usize(2..=4)).unwrap());
        let (least, most) = (random.u8(..10), random.u8(10..18));
        board.cells_mut().fill_with(|| Tile::from_exponent(random.u8(least..=most)).unwrap());
        assert_eq!(format!("{board:#}").parse(), Ok(board));
    }
}

#[test]
fn a_game_reads_back_from_its_record_and_knows_every_past_position() {
    let mut random = Rng::with_seed(4096);
    for _ in 0..200 {
        let (game, line) = any_game(&mut random);
        assert_eq!(game.to_string().parse().as_ref(), Ok(&game));
        assert!(line.iter().enumerate().all(|(moves, &position)| game.position(moves) == position));
        assert!(game.steps(0).map(|step| step.before).eq(line[..game.moves()].iter().copied()));
    }
}
