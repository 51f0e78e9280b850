//! A short list that needs no allocation.

use core::{
    fmt,
    ops::{Deref, DerefMut},
};

use super::{Card, Player, Turtle};

/// Up to `N` items, stored in place. Unused slots always hold [`Item::FILLER`], so the derived
/// comparisons are right and nothing lingers behind the end.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct List<T, const N: usize> {
    items: [T; N],
    len: u8,
}

/// What a [`List`] can hold.
pub(crate) trait Item: Copy {
    const FILLER: Self;
}

impl Item for Turtle {
    const FILLER: Self = Self::Red;
}

impl Item for Option<Turtle> {
    const FILLER: Self = None;
}

impl Item for Card {
    const FILLER: Self = Self::Forward(Turtle::Red);
}

impl Item for Player {
    const FILLER: Self = Self(0);
}

impl<T: Item, const N: usize> List<T, N> {
    /// The first `len` of `items`, whose other slots must hold the filler.
    #[inline]
    pub(crate) const fn new(items: [T; N], len: usize) -> Self {
        Self { items, len: len as u8 }
    }

    #[inline]
    pub(crate) const fn len(&self) -> usize {
        self.len as usize
    }

    /// The first `len` of `items`, whatever the other slots hold.
    #[inline]
    pub(crate) fn prefix(items: [T; N], len: usize) -> Self {
        Self::new(core::array::from_fn(|n| if n < len { items[n] } else { T::FILLER }), len)
    }

    /// The items, followed by filler.
    #[inline]
    pub(crate) const fn padded(&self) -> &[T; N] {
        &self.items
    }

    /// A copy of at most `N` items.
    #[inline]
    pub(crate) fn copied(source: &[T]) -> Self {
        let mut items = [T::FILLER; N];
        items[..source.len()].copy_from_slice(source);
        Self::new(items, source.len())
    }
}

/// Takes at most `N` items.
impl<T: Item, const N: usize> FromIterator<T> for List<T, N> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(source: I) -> Self {
        let (mut items, mut len) = ([T::FILLER; N], 0);
        for (slot, item) in items.iter_mut().zip(source) {
            *slot = item;
            len += 1;
        }
        Self::new(items, len)
    }
}

impl<T, const N: usize> DerefMut for List<T, N> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..usize::from(self.len)]
    }
}

impl<T, const N: usize> Deref for List<T, N> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items[..usize::from(self.len)]
    }
}

impl<T: fmt::Debug, const N: usize> fmt::Debug for List<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(f)
    }
}
