//! Tells the rest of a double tap from a new tap.

use super::gesture::Pixel;

const DOUBLE_MS: f64 = 400.0;
/// How far the second may land from the first: by mouse, and by finger.
const REACH: [i32; 2] = [3, 20];

pub struct Click {
    pub at: Pixel,
    pub time: f64,
    /// Made by a mouse.
    pub is_exact: bool,
    /// The name of what it hit.
    pub control: Option<String>,
}

impl Click {
    /// Whether this repeats `first`, but hits something else. Twice on Undo is meant twice.
    pub fn is_stray_after(&self, first: &Self) -> bool {
        self.time - first.time < DOUBLE_MS
            && self
                .at
                .is_within(REACH[usize::from(!self.is_exact)], first.at)
            && self.control != first.control
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_quick_near_tap_on_another_control_is_stray() {
        let tap = |x, time, name: &str| Click {
            at: Pixel(x, 0),
            time,
            is_exact: false,
            control: Some(name.into()),
        };
        let later = [
            tap(8, 150.0, "Board"),
            tap(8, 150.0, "Start"),
            tap(60, 150.0, "Board"),
            tap(8, 600.0, "Board"),
        ];
        assert_eq!(
            later.map(|it| it.is_stray_after(&tap(0, 0.0, "Start"))),
            [true, false, false, false]
        );
    }
}
