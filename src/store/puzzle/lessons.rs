//! The lessons: each is a puzzle, with its words in the catalogue under the same id.

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Its address, after `#puzzles/lesson-`, and the name that it is stored by.
    pub id: &'static str,
    /// The guide's topic on the same thing.
    pub topic: &'static str,
    pub puzzle: &'static str,
}

impl Lesson {
    pub fn address(&self) -> String {
        format!("#puzzles/lesson-{}", self.id)
    }
}

const fn lesson(id: &'static str, topic: &'static str, puzzle: &'static str) -> Lesson {
    Lesson { id, topic, puzzle }
}

#[rustfmt::skip]
pub static LESSONS: [Lesson; 13] = [
    lesson("five", "objective", "0.line.j10.freestyle.win.fours.1.f6g7h8i9.e5g8h7i8."),
    lesson("four", "four", "0.line.h8.freestyle.stop.fours.1.g7h9i7k9.f8g8i8j8."),
    lesson("open-four", "open-four", "0.line.j8k8f8.freestyle.win.fours.2.g8h8i8.h7i9g9."),
    lesson("open-three", "open-three", "0.line.f8.freestyle.stop.fours.2.h7i9g10.g8h8i8."),
    lesson("broken-three", "broken-three", "0.line.h9.freestyle.stop.fours.2.h7i8k9.f7g8i10."),
    lesson("four-three", "four-three", "0.four-three.h8i8h7h6h11.freestyle.win.fours.3.e8f8g8h9h10.d8f10g7j10e6."),
    lesson("which-end", "wrong-end", "0.four-three.i8.freestyle.stop.fours.3.g7h10k7e10i5.f8g8h8j9j10."),
    lesson("double-three", "threats", "0.threes.h8i8h7h6h11.freestyle.win.threats.3.f8g8h9h10.i10f7g6j7."),
    lesson("fours", "tips", "0.four-three.h8i8h9h7i9g9l9.freestyle.win.fours.4.e8f8g8h10h11j9k9.d8h12f10e6j12k6l11."),
    lesson("threats", "threats", "0.four-three.h6i7h8i8h9h5h10.freestyle.win.threats.4.e8f8g8h7f4g5.d8f9g6k10k5d12."),
    lesson("counter", "open-three", "0.line.j8j7e9.freestyle.stop.fours.2.j4j5j6h7h10f7k10.g8h8i8f10g11h12j3."),
    lesson("fouls", "renju", "0.four-three.h8i8h7h6h11.renju.win.fours.3.e8f8g8h9h10k3k4l5m5.d8f10g7j10e6i4m7j2c11."),
    lesson("trap", "renju", "0.foul.g9e8h8.renju.win.fours.2.f8g8h9l4.i7j6k5f7.h10"),
];
