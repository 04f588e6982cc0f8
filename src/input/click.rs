//! Tells the rest of a double tap from a new tap.

use super::gesture::Pixel;

const DOUBLE_MS: f64 = 400.0;
/// How far a finger's second tap may land from its first.
const REACH: i32 = 20;

pub struct Click {
    pub at: Pixel,
    pub time: f64,
    /// Its place in a run of clicks, which the system counts for a mouse.
    pub count: Option<i32>,
    /// The name of what it hit.
    pub control: Option<String>,
}

impl Click {
    /// Whether this repeats `first`, but hits something else. Twice on Undo is meant twice.
    pub fn is_stray_after(&self, first: &Self) -> bool {
        let is_near = self.time - first.time < DOUBLE_MS && self.at.is_within(REACH, first.at);
        self.count.map_or(is_near, |count| count > 1) && self.control != first.control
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
            count: None,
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
        let clicks = [1, 2].map(|count| Click {
            count: Some(count),
            ..tap(0, 150.0, "Board")
        });
        assert_eq!(
            clicks.map(|it| it.is_stray_after(&tap(0, 0.0, "Start"))),
            [false, true]
        );
    }
}
