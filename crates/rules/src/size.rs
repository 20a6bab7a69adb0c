use crate::{Invalid, Problem};
use std::{fmt, str::FromStr};

/// The rows and columns of a board, each from 2 to 16. Written `5` or `3x5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    /// The fewest rows or columns.
    pub(crate) const MIN_SIDE: usize = 2;
    /// The most rows or columns.
    pub const MAX_SIDE: usize = 16;
    /// The usual 4x4.
    pub const CLASSIC: Self = Self { rows: 4, columns: 4 };

    /// A size, if both sides are from 2 to 16.
    ///
    /// ```
    /// use twenty48_rules::Size;
    ///
    /// assert_eq!(Size::new(3, 5)?, "3x5".parse()?);
    /// assert!(Size::new(1, 5).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(rows: usize, columns: usize) -> Result<Self, Invalid> {
        let allowed = Self::MIN_SIDE..=Self::MAX_SIDE;
        if allowed.contains(&rows) && allowed.contains(&columns) {
            Ok(Self { rows: rows as u8, columns: columns as u8 })
        } else {
            Err(Problem::SizeOutOfRange { rows, columns }.into())
        }
    }

    /// How many rows.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// How many columns.
    #[inline]
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// How many cells.
    #[inline]
    pub const fn cells(self) -> usize {
        self.rows() * self.columns()
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

impl FromStr for Size {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (rows.trim().parse(), columns.trim().parse()) {
            (Ok(rows), Ok(columns)) => Self::new(rows, columns),
            _ => Err(Problem::NotSize(text.into()).into()),
        }
    }
}
