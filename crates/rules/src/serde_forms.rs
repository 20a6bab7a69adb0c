use crate::{Board, Direction, Fours, Mode, Seed, Size, Spawn, Tile};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// Serializes with `Display`, and deserializes with `FromStr`.
macro_rules! as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(Error::custom)
            }
        }
    )*};
}

/// Serializes `$type` as `$form`, converting with `$write` and `$read`.
macro_rules! through {
    ($type:ty, $form:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $form = $write;
                write(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn($form) -> Result<Self, _> = $read;
                read(<$form>::deserialize(deserializer)?).map_err(Error::custom)
            }
        }
    };
}

as_text!(Direction, Mode, Seed, Size);
through!(Tile, u64, |tile| tile.value(), Tile::from_value);
through!(Fours, u64, |fours| fours.percent().into(), |percent| percent.to_string().parse());
through!(Spawn, (usize, Tile), |spawn| (spawn.cell(), spawn.tile()), |(cell, tile)| {
    Spawn::new(cell, tile).ok_or("a spawn is a cell below 256 and a 2 or a 4")
});
through!(
    Board,
    Vec<Vec<u64>>,
    |board| board.rows().map(|row| row.iter().map(|tile| tile.value()).collect()).collect(),
    |rows| Board::from_values(&rows)
);
