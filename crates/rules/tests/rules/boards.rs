use crate::{any_board, board};
use fastrand::Rng;
use twenty48_rules::{Board, Size, Tile};

#[test]
fn every_way_of_writing_a_board_reads_the_same() {
    let spellings = [
        "0 2 / 2 4",
        ". 2/2 4",
        "_,2\n2,4\n",
        "\u{feff}\r\n-\t2\r\n\r\n2\t4\r\n",
        "[[0, 2], [2, 4]]",
        "[\n  [0, 2],\n  [2, 4],\n]",
        "((0, 2), (2, 4))",
        "'((0 2) (2 4))",
        "[[0 2]\n [2 4]]",
        "0, 2,\n2, 4,\n",
        "0,2,\n2,4",
        "0,\t2\n2,\t4",
        "\t0\t2\n\t2\t4",
        "0\t2\t\n2\t4",
        "\t0 2\n\t\n\t2 4",
        "\t2\n2\t4",
        ",,\n,0,2\n,2,4",
        "sep=;\n;2\n2;4",
        "0,0;2,0\n2,0;4,0",
        "0,00 2,00\n2,00 4,00",
        "\"0,00\",\"2,00\"\n\"2,00\",\"4,00\"",
        "0.000e+00 2.000e+00\n2.000e+00 4.000e+00",
        "0E+00,2E+00\n2E+00,4E+00",
        "0 2; 2 4",
        "Score: 4,128\n0 2\n2 4\n\nScore 16\u{202f}004 · Moves 1,002",
        "`0 2 / 2 4`",
        "Stuck (again): 0 2 / 2 4",
        "Row 1: 0 2\nRow 2: 2 4\nWhat now?",
        "board = np.array([[nan, 2.], [2., 4.]], dtype=float32)",
        "[array([0, 2]), array([2, 4])]",
        "tensor([[[0, 2],\n  [2, 4]]])",
        "[\n\t[\n\t\tnull,\n\t\t2\n\t],\n\t[\n\t\t2,\n\t\t4\n\t]\n]",
        "{{0, 2}, {2, 4}};",
        "| 0 | 2 |\n|-|-|\n| **2** | 4 |",
        "|   |   |\n|---|---|\n| 0 | 2 |\n| 2 | 4 |",
        "+-+-+\n| | |\n| |2|\n+-+-+\n| | |\n|2|4|\n+-+-+",
    ];
    for text in spellings {
        assert_eq!(board(text), Board::from_values(&[[0, 2], [2, 4]]).unwrap(), "{text:?}");
    }
}

#[test]
fn a_tab_that_only_indents_is_no_cell() {
    for text in ["\t2,0\n\t4,8", "\t2\t0/\t4\t8", "\t2,\t0,\t\n\t4,\t8,\t"] {
        assert_eq!(board(text).to_string(), "2 0 / 4 8", "{text:?}");
    }
}

#[test]
fn a_hex_board_is_in_reading_order() {
    assert_eq!(board("0000000000120123"), board("0 0 0 0 / 0 0 0 0 / 0 0 2 4 / 0 2 4 8"));
    assert_eq!(board("0xB00000000000000f"), board("2048 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 32768"));
}

#[test]
fn a_code_s_length_or_walls_give_its_size() {
    for (code, rows) in [
        ("see 2048verse.com/p/12a246033?x=1", "2 4 1024 / 4 16 64 / 0 8 8"),
        ("00010012", "0 0 0 2 / 0 0 2 4"),
        ("ffff00010012ffff", "0 0 0 2 / 0 0 2 4"),
        ("000000010012ffff", "0 0 0 0 / 0 0 0 2 / 0 0 2 4"),
        ("000f001f012fffff", "0 0 0 / 0 0 2 / 0 2 4"),
        ("000000000f0hffff", "0 0 0 0 / 0 0 0 0 / 0 32k 0 128k / 32k 32k 32k 32k"),
    ] {
        assert_eq!(board(code).to_string(), board(rows).to_string(), "{code}");
    }
}

#[test]
fn thousands_may_be_marked_as_any_locale_does() {
    for mark in [",", ".", " ", "'", "\u{a0}", "\u{202f}"] {
        for text in ["2_048 128\n1_048_576 16_384", "2_048,128\n1_048_576,16_384"] {
            assert_eq!(board(&text.replace('_', mark)).to_string(), "2048 128 / 1048576 16384");
        }
    }
}

#[test]
fn any_board_with_its_zeros_reads_back_however_its_cells_and_rows_are_split() {
    let mut random = Rng::with_seed(1);
    for board in (0..300).map(|_| any_board(&mut random)) {
        assert_eq!(format!("Mine:\n{board:#}\n\nScore 0 · Moves 2").parse(), Ok(board));
        for (cells, rows) in [(" ", " / "), (",", "/"), ("\t", "\r\n"), (";", "\n"), (", ", ",\n")]
        {
            let text = board.to_string().replace(" / ", "#").replace(' ', cells).replace('#', rows);
            assert_eq!(text.parse(), Ok(board), "{text}");
        }
    }
}

#[test]
fn a_board_with_blank_cells_is_never_misread_and_4x4_is_never_refused() {
    let mut random = Rng::with_seed(2);
    for _ in 0..2000 {
        let board = any_board(&mut random);
        let cell = |tile: &Tile| if tile.is_empty() { String::new() } else { tile.to_string() };
        let row = |row: &[Tile]| row.iter().map(cell).collect::<Vec<_>>().join("\t") + "\n";
        let text: String = board.rows().map(row).collect();
        match text.parse::<Board>() {
            Ok(read) => assert_eq!(read, board, "{text:?}"),
            Err(_) => assert!(board.size() != Size::CLASSIC || board.top().is_empty(), "{text:?}"),
        }
    }
}

#[test]
fn a_wrong_board_is_refused_with_its_place() {
    let cases = [
        ("2 4 8 16 / 2 4 8", "row 2 has 3 cells, but row 1 has 4"),
        ("2 4 / 2 3", "row 2, column 2: 3 is not a tile"),
        ("2 1 / 2 2", "row 1, column 2: 1 is not a tile"),
        ("2 4 / x 2", "row 2, column 1: \"x\" is not a tile"),
        ("2 2147483648 / 0 0", "past the largest tile, 1073741824"),
        ("    2   4\n2   8", "row 1 has a blank cell"),
        ("2\t4\t8\n\t4\t16\t32\n\t2\t64\t8\n\t8\t4\t2", "row 2 has 4 cells, but row 1 has 3"),
        ("\t2\t4\t8\n\t4\t8\t2\n\t2\t4\t8", "may or may not be cells"),
        ("|  |  |\n|--|--|\n|  | 2|\n| 2| 4|", "may or may not be cells"),
        ("Mine,\n,\n,2\n2,4", "may or may not be cells"),
        ("   \n 4 8 2\n 16 32 4\n 2 4 8", "may or may not be cells"),
        (" 4 8\n 8 2\n 2 4", "may or may not be cells"),
        ("O 2\n2 4\n4 8", "row 1, column 1: \"O\" is not a tile"),
        ("x x x\n2 4 8\n4 8 2", "row 1, column 1: \"x\" is not a tile"),
        ("2 4 8\n4 8 2\n2 4 8 help", "row 3, column 4"),
        ("2 4\n4 8\n2 ab", "row 3, column 2"),
        ("-2 4 / 2 2", "\"-2\" is not a tile"),
        ("2E+03 4 / 2 2", "2000 is not a tile"),
        ("2.5 4 / 2 2", "\"2.5\" is not a tile"),
        ("0 2 / 2 4\n2 0 / 2 4", "two boards"),
        ("0 2\n\n2 4\n\n\n2 0\n\n2 4", "two boards"),
        ("0,2\n2,4\n,\n2,0\n2,4", "two boards"),
        ("0,2,,2,0\n2,4,,2,4", "two boards"),
        ("[[[0, 2], [2, 4]], [[2, 0], [2, 4]]]", "two boards"),
        ("0000000000120123\n0000000012001230", "two boards"),
        ("0 0 0 2 0 0 2 4 2 4 8 16", "12 cells in one row make no square"),
        ("https://2048verse.com/p/00000000z", "\"z\" is not a tile"),
        ("computer", "\"computer\" is not a board"),
        ("2 4 8", "2 to 16 rows and columns, not 1x3"),
        (&"2 2 /".repeat(17), "not 17x2"),
        ("[[2, 4], [2, 4]", "row 3: the brackets do not match"),
        ("000000000012012", "16 hex digits"),
        (" \n", "blank"),
        (&" ".repeat(65_537), "at most 64 KiB"),
        ("2 \u{1b}[2J / 2 2", "\"\\u{1b}[2J\" is not a tile"),
    ];
    for (text, cause) in cases {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error:?} does not say {cause:?}");
    }
}
