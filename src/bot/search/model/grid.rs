//! Numbering the combinations of a few parts.

/// How many values a part has that is a `bool`.
pub const YES_OR_NO: usize = 2;

/// A run of rows in a table of weights, with one row for each combination of some parts.
pub struct Grid<const PARTS: usize> {
    first: usize,
    /// How many values each part can take.
    sizes: [usize; PARTS],
}

impl<const PARTS: usize> Grid<PARTS> {
    pub const fn new(first: usize, sizes: [usize; PARTS]) -> Self {
        Self { first, sizes }
    }

    /// The first row that is not this grid's.
    pub const fn end(&self) -> usize {
        let mut rows = 1;
        let mut part = 0;
        while part < PARTS {
            rows *= self.sizes[part];
            part += 1;
        }
        self.first + rows
    }

    #[inline]
    pub fn row(&self, parts: [usize; PARTS]) -> usize {
        let mut row = 0;
        for (part, size) in parts.iter().zip(&self.sizes) {
            debug_assert!(part < size);
            row = row * size + part;
        }
        self.first + row
    }
}
