//! Things that happen once. Each is numbered, and a hook plays those it has not seen.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Stone,
    Win,
    Loss,
    Draw,
}

/// Somewhere focus can be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Board,
    Coach,
    Command,
    Setup,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    Say(String),
    /// Say whose turn it is, or the result, as it stands by the time the words are spoken.
    SayStanding,
    Play(Sound),
    /// Sounds are about to be needed, and the audio device is slow to open.
    ExpectSound,
    /// A light tap of the device, for a stone that the player placed.
    Buzz,
    Focus(Spot),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cues {
    latest: Vec<Cue>,
    count: usize,
}

impl Cues {
    const KEPT: usize = 32;

    pub fn push(&mut self, cue: Cue) {
        if self.latest.len() == Self::KEPT {
            self.latest.remove(0);
        }
        self.latest.push(cue);
        self.count += 1;
    }

    /// How many there have ever been.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Those after the first `seen`.
    pub fn since(&self, seen: usize) -> &[Cue] {
        &self.latest[self.latest.len().saturating_sub(self.count - seen)..]
    }
}
