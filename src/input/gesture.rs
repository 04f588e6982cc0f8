//! Tells a tap from a scroll, a pinch, a double tap, and a hold that aims.
//!
//! A tap itself is left to the browser's `click`, which touch screen readers send too. This only
//! decides whether a click counts, and when a finger is aiming.

/// How long a finger rests before it aims.
pub const HOLD_MS: u32 = 250;
/// A finger that strays further than this before it aims is scrolling.
const SLOP: i32 = 10;
/// A second tap this soon and this near is the rest of a double tap. A neighbouring point's centre
/// is further away, on the smallest board too.
const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_REACH: i32 = 14;
/// A click this soon after a finger lifts is that finger's.
const CLICK_LAG_MS: f64 = 400.0;

/// A place in the viewport, in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pixel(pub i32, pub i32);

impl Pixel {
    pub(super) fn is_within(self, reach: i32, of: Self) -> bool {
        (self.0 - of.0).abs() <= reach && (self.1 - of.1).abs() <= reach
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Finger {
    #[default]
    Up,
    Resting(Pixel),
    Aiming(Pixel),
    /// Scrolling or pinching, until every finger is off.
    Busy,
}

/// What lifting a finger means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lift {
    /// Let the click come.
    Tap,
    /// Place a stone there, and allow no click.
    Aimed(Pixel),
    /// Allow no click.
    Nothing,
}

#[derive(Debug, Default)]
pub struct Gesture {
    finger: Finger,
    last_tap: Option<(Pixel, f64)>,
}

impl Gesture {
    /// `fingers` counts all that are on the screen, on the board or not.
    pub fn press(&mut self, at: Pixel, fingers: u32) {
        self.finger = match fingers {
            1 => Finger::Resting(at),
            _ => Finger::Busy,
        };
    }

    /// [`HOLD_MS`] have passed since the press.
    pub fn hold(&mut self) {
        if let Finger::Resting(at) = self.finger {
            self.finger = Finger::Aiming(at);
        }
    }

    pub fn slide(&mut self, to: Pixel, fingers: u32) {
        self.finger = match self.finger {
            Finger::Aiming(_) if fingers == 1 => Finger::Aiming(to),
            Finger::Resting(at) if fingers == 1 && to.is_within(SLOP, at) => self.finger,
            _ => Finger::Busy,
        };
    }

    pub fn cancel(&mut self) {
        self.finger = Finger::Busy;
    }

    /// Where taps need confirming, the second of two is wanted.
    pub fn lift(&mut self, fingers_left: u32, now: f64, confirming: bool) -> Lift {
        match std::mem::take(&mut self.finger) {
            Finger::Aiming(at) if fingers_left == 0 => Lift::Aimed(at),
            Finger::Resting(at) if fingers_left == 0 => {
                let is_double = self
                    .last_tap
                    .replace((at, now))
                    .is_some_and(|(first, then)| {
                        now - then < DOUBLE_TAP_MS && at.is_within(DOUBLE_TAP_REACH, first)
                    });
                if is_double && !confirming {
                    Lift::Nothing
                } else {
                    Lift::Tap
                }
            }
            _ => Lift::Nothing,
        }
    }

    pub fn aim(&self) -> Option<Pixel> {
        match self.finger {
            Finger::Aiming(at) => Some(at),
            _ => None,
        }
    }

    pub fn is_touching(&self) -> bool {
        matches!(self.finger, Finger::Resting(_) | Finger::Aiming(_))
    }

    /// Whether a click now is a finger's tap, rather than a mouse's or a screen reader's.
    pub fn is_tap(&self, now: f64) -> bool {
        self.last_tap
            .is_some_and(|(_, then)| now - then < CLICK_LAG_MS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const H8: Pixel = Pixel(100, 100);
    const I8: Pixel = Pixel(120, 100);

    fn tap(gesture: &mut Gesture, at: Pixel, now: f64, confirming: bool) -> Lift {
        gesture.press(at, 1);
        gesture.lift(0, now, confirming)
    }

    #[test]
    fn a_hold_aims_and_places_where_the_finger_ends() {
        let mut gesture = Gesture::default();
        gesture.press(I8, 1);
        gesture.hold();
        gesture.slide(H8, 1);
        assert_eq!(gesture.aim(), Some(H8));
        assert_eq!(gesture.lift(0, 900.0, false), Lift::Aimed(H8));
        assert_eq!(gesture.aim(), None);
    }

    #[test]
    fn a_finger_that_moves_at_once_never_aims() {
        let mut gesture = Gesture::default();
        gesture.press(H8, 1);
        gesture.slide(I8, 1);
        gesture.hold();
        gesture.slide(H8, 1);
        assert_eq!(gesture.lift(0, 900.0, false), Lift::Nothing);
    }

    #[test]
    fn a_second_finger_spoils_an_aim_wherever_it_lands() {
        let mut gesture = Gesture::default();
        gesture.press(H8, 1);
        gesture.hold();
        assert_eq!(gesture.lift(1, 900.0, false), Lift::Nothing);
        assert_eq!(gesture.lift(0, 950.0, false), Lift::Nothing);
    }

    #[test]
    fn a_double_tap_that_drifts_is_one_tap_but_the_next_point_is_another() {
        let mut gesture = Gesture::default();
        assert_eq!(tap(&mut gesture, H8, 0.0, false), Lift::Tap);
        assert_eq!(
            tap(&mut gesture, Pixel(111, 100), 200.0, false),
            Lift::Nothing
        );
        assert_eq!(tap(&mut gesture, H8, 900.0, false), Lift::Tap);
        assert_eq!(tap(&mut gesture, I8, 950.0, false), Lift::Tap);
        assert_eq!(tap(&mut gesture, I8, 999.0, true), Lift::Tap);
    }
}
