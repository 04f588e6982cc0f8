//! One game, and what each player may do in it.

use gomoku_rules::{BadTurn, Color, Ending, Game, Illegal, Opening, Seat, Turn};

use crate::log::{Act, Offer, Side, StateName, Terms};

/// Why a player may not do something.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refused {
    /// They have no seat, or no opponent yet.
    #[error("only the two players can do that")]
    NotPlaying,
    /// The other player is to act.
    #[error("it is not your turn")]
    NotYourTurn,
    /// The rules refuse the turn, or the game is over.
    #[error(transparent)]
    Turn(#[from] BadTurn),
    /// They have taken no turn.
    #[error("there is nothing to take back")]
    NothingToTakeBack,
    /// It has been asked in this position.
    #[error("that has been asked already")]
    AskedAlready,
    /// No offer or time-out calls for it.
    #[error("there is nothing to answer")]
    NothingToAnswer,
    /// Their log has no room.
    #[error("this invite has no room for more")]
    Full,
}

/// One game of a table, as the two logs have it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(crate) terms: Terms,
    pub(crate) turns: Vec<Turn>,
    pub(crate) spent: Vec<u32>,
    pub(crate) game: Game,
    /// Before each turn, and after the last.
    openings: Vec<Opening>,
    pub(crate) ending: Option<Ending>,
    pub(crate) state: StateName,
    /// Each side's offers and refusals in this state.
    pub(crate) said: [Vec<Act>; 2],
    pub(crate) entries: usize,
    pub(crate) offender: Option<Side>,
}

impl Round {
    pub(crate) fn new(terms: Terms) -> Self {
        Self {
            terms,
            turns: Vec::new(),
            spent: Vec::new(),
            game: Game::new(terms.rules),
            openings: vec![Opening::new(terms.opening, Color::Black)],
            ending: None,
            state: 0,
            said: Default::default(),
            entries: 0,
            offender: None,
        }
    }

    /// With the seats as they are in this round.
    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// The turns that stand.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The milliseconds that each turn took, by its player's own clock.
    pub fn spent(&self) -> &[u32] {
        &self.spent
    }

    /// How it ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// How many entries it rests on. That only rises.
    pub fn entries(&self) -> usize {
        self.entries
    }

    /// Where a side sits.
    pub fn seat(&self, side: Side) -> Seat {
        match self.terms.guest_starts == (side == Side::Guest) {
            true => Seat::First,
            false => Seat::Second,
        }
    }

    /// The colour that a side holds. An opening can change it.
    pub fn color(&self, side: Side) -> Color {
        self.opening().color_of(self.seat(side))
    }

    /// Who is to take a turn, unless it is over.
    pub fn awaited(&self) -> Option<Side> {
        let acts = |&side: &Side| self.seat(side) == self.opening().seat();
        (Side::BOTH.into_iter().find(acts)).filter(|_| self.ending.is_none())
    }

    /// Who won, if either did.
    pub fn winner(&self) -> Option<Side> {
        let winner = self.ending?.winner()?;
        Side::BOTH.into_iter().find(|&it| self.color(it) == winner)
    }

    /// What `side` has asked, and awaits an answer to.
    pub fn offer(&self, side: Side) -> Option<Offer> {
        let is_open =
            |&offer: &Offer| self.has_asked(side, offer) && !self.is_declined(side, offer);
        let mut offers = [Offer::TakeBack, Offer::Draw].into_iter();
        offers.find(is_open).filter(|_| self.ending.is_none())
    }

    /// Whether `side` has asked this in the present position, and been told no.
    pub fn is_declined(&self, side: Side, offer: Offer) -> bool {
        let refusal = match offer {
            Offer::Draw => Act::NoDraw,
            Offer::TakeBack => Act::Deny,
        };
        self.has_asked(side, offer) && self.has_said(!side, refusal)
    }

    /// How many turns would stand after a take-back for `side`, if they have taken one.
    pub fn before_last_turn(&self, side: Side) -> Option<usize> {
        let before = &self.openings[..self.turns.len()];
        before.iter().rposition(|it| it.seat() == self.seat(side))
    }

    /// The milliseconds that the side to act has for its turn, if a clock is running.
    pub fn allowance(&self) -> Option<u32> {
        let (clock, seat) = (self.terms.clock?, self.seat(self.awaited()?));
        let left = clock.left(seat, self.terms.opening, &self.turns, &self.spent);
        (!self.turns.is_empty()).then_some(left)
    }

    /// Whether the rules let `side` do this now, whatever has been asked.
    pub(crate) fn check(&self, side: Side, act: Act) -> Result<(), Refused> {
        let awaited = self.awaited().ok_or(BadTurn::from(Illegal::GameOver))?;
        match act {
            Act::Turn(_) | Act::Flag if side != awaited => Err(Refused::NotYourTurn),
            Act::Turn(turn) => Ok(self.clone().take(turn, 0)?),
            Act::Claim if side == awaited => Err(Refused::NothingToAnswer),
            Act::Flag | Act::Claim if self.allowance().is_none() => Err(Refused::NothingToAnswer),
            Act::TakeBack if self.before_last_turn(side).is_none() => {
                Err(Refused::NothingToTakeBack)
            }
            _ => Ok(()),
        }
    }

    /// The same for the player's own act, which must also make sense of what has been asked.
    pub(crate) fn check_own(&self, side: Side, act: Act) -> Result<(), Refused> {
        self.check(side, act)?;
        let is_asked = |offer| self.has_asked(!side, offer) && !self.is_declined(!side, offer);
        match act {
            Act::Draw if self.is_declined(!side, Offer::Draw) => Err(Refused::AskedAlready),
            Act::Draw | Act::TakeBack if self.has_said(side, act) => Err(Refused::AskedAlready),
            Act::NoDraw if !is_asked(Offer::Draw) => Err(Refused::NothingToAnswer),
            Act::Allow | Act::Deny if !is_asked(Offer::TakeBack) => Err(Refused::NothingToAnswer),
            _ => Ok(()),
        }
    }

    pub(crate) fn has_asked(&self, side: Side, offer: Offer) -> bool {
        match offer {
            Offer::Draw => self.has_said(side, Act::Draw),
            Offer::TakeBack => self.has_said(side, Act::TakeBack),
        }
    }

    pub(crate) fn take(&mut self, turn: Turn, spent: u32) -> Result<(), BadTurn> {
        let opening = self.opening().take(turn, &mut self.game)?;
        self.turns.push(turn);
        self.spent.push(spent);
        self.openings.push(opening);
        self.ending = self.game.outcome().map(Ending::from);
        Ok(())
    }

    pub(crate) fn go_back_to(&mut self, turns: usize) {
        self.turns.truncate(turns);
        self.spent.truncate(turns);
        self.openings.truncate(turns + 1);
        self.game = Game::new(self.terms.rules);
        self.turns
            .iter()
            .for_each(|&turn| _ = self.game.record(turn));
    }

    fn has_said(&self, side: Side, act: Act) -> bool {
        self.said[side as usize].contains(&act)
    }

    pub(crate) fn opening(&self) -> Opening {
        self.openings[self.turns.len()]
    }
}
