//! Functions whose usual versions need `std`, and may differ between platforms.

/// e^x to within one percent, with x held between -8 and 8.
#[inline]
pub fn exp(x: f32) -> f32 {
    // The series is good for a small exponent, and five squarings make that 32 times as large.
    let small = x.clamp(-8.0, 8.0) / 32.0;
    let mut power = 1.0 + small * (1.0 + small * (1.0 / 2.0 + small * (1.0 / 6.0)));
    for _ in 0..5 {
        power *= power;
    }
    power
}

/// The chance that these odds stand for.
pub fn chance(odds: f32) -> f32 {
    odds / (1.0 + odds)
}
