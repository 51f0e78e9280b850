//! Honouring `{:<14}` and the like for a text that is written in several parts.

use core::{fmt, str};

/// The longest text is that of a shared win, which has under 160 bytes.
const MAX_BYTES: usize = 256;

/// Shows what `write` writes, as one string would be shown. It allocates nothing.
pub(crate) fn padded(
    f: &mut fmt::Formatter<'_>,
    write: impl FnOnce(&mut dyn fmt::Write) -> fmt::Result,
) -> fmt::Result {
    let mut text = Text { bytes: [0; MAX_BYTES], len: 0 };
    write(&mut text)?;
    f.pad(str::from_utf8(&text.bytes[..text.len]).map_err(|_| fmt::Error)?)
}

struct Text {
    bytes: [u8; MAX_BYTES],
    len: usize,
}

impl fmt::Write for Text {
    fn write_str(&mut self, part: &str) -> fmt::Result {
        let end = self.len + part.len();
        self.bytes.get_mut(self.len..end).ok_or(fmt::Error)?.copy_from_slice(part.as_bytes());
        self.len = end;
        Ok(())
    }
}
