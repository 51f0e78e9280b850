//! Functions whose usual versions need `std`, and may differ between platforms.

/// Close to e^x, for x up to 8 either way.
#[inline]
pub fn exp(x: f32) -> f32 {
    let mut power = 1.0 + x.clamp(-8.0, 8.0) / 64.0;
    for _ in 0..6 {
        power *= power;
    }
    power
}

/// The chance that these odds stand for.
pub fn chance(odds: f32) -> f32 {
    odds / (1.0 + odds)
}
