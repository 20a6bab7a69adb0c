use crate::board;
use twenty48_rules::Board;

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
    ];
    for text in spellings {
        assert_eq!(board(text), Board::from_values(&[[0, 2], [2, 4]]).unwrap(), "{text:?}");
    }
}

#[test]
fn a_hex_board_is_in_reading_order() {
    assert_eq!(board("0000000000120123"), board("0 0 0 0 / 0 0 0 0 / 0 0 2 4 / 0 2 4 8"));
    assert_eq!(board("0xB00000000000000f"), board("2048 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 32768"));
}

#[test]
fn a_wrong_board_is_refused_with_its_place() {
    let cases = [
        ("2 4 8 16 / 2 4 8", "row 2 has 3 cells, but row 1 has 4"),
        ("2 4 / 2 3", "row 2, column 2: 3 is not a tile"),
        ("2 1 / 2 2", "row 1, column 2: 1 is not a tile"),
        ("2 4 / x 2", "row 2, column 1: \"x\" is not a tile"),
        ("2 2147483648 / 0 0", "past the largest tile, 1073741824"),
        ("2,,4 / 2,2,2", "row 1 has a blank cell"),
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
