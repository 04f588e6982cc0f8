mod rule;
mod square;
mod twins;

use std::ops::Not;

pub use rule::OpeningRule;
use serde::{Deserialize, Serialize};
pub use square::Square;

use crate::{BadTurn, Color, Game, Illegal, Point, Turn};

/// The stones that stand when fifth moves are offered.
const BEFORE_OFFERS: usize = 4;
const MOST_OFFERS: u8 = 10;

/// One of the two players, whichever colour they come to hold. `!seat` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// Holds Black until the opening says otherwise.
    First,
    /// Holds White until then.
    Second,
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// What the seat that acts has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Duty {
    /// Place stones of both colours for the other seat to choose from, until this many stand.
    Propose(usize),
    /// Take one of [`Opening::choices`].
    Choose,
    /// The colours are settled: place a stone of their own.
    Play,
    /// Place a stone of the colour that they hold for now.
    Place,
    /// Say how many fifth moves Black must offer, by one of [`Opening::choices`].
    Declare,
    /// Offer fifth moves, until there are this many.
    Offer(u8),
    /// Place Black's fifth stone on one of the [offers](Opening::offers).
    Pick,
}

/// An opening rule as a state machine: which seat acts, what it may do, who holds which colour.
///
/// ```
/// use gomoku_rules::{Color, Duty, Opening, OpeningRule, Seat, Turn};
///
/// let mut opening = Opening::new(OpeningRule::Swap2, Color::Black);
/// for turn in ["h8", "i9", "g6"] {
///     assert_eq!((opening.seat(), opening.duty()), (Seat::First, Duty::Propose(3)));
///     opening = opening.after(turn.parse()?).unwrap();
/// }
/// assert_eq!(opening.after("a1".parse()?), None);
///
/// // The second seat takes Black, so the first places the next stone, which is white.
/// let opening = opening.after(Turn::Take(Color::Black)).unwrap();
/// assert_eq!((opening.seat(), opening.color_of(Seat::First)), (Seat::First, Color::White));
/// # Ok::<(), gomoku_rules::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    rule: OpeningRule,
    duty: Duty,
    seat: Seat,
    black: Seat,
    next_stone: Color,
    stones: usize,
    may_swap: bool,
    /// The first stones, and then the offers.
    points: [Point; BEFORE_OFFERS + MOST_OFFERS as usize],
    offered: u8,
}

impl Opening {
    const PROPOSED: usize = 3;

    /// Before the first turn of a game whose first stone has this colour.
    pub const fn new(rule: OpeningRule, first_stone: Color) -> Self {
        let (duty, seat) = match (rule, first_stone) {
            (OpeningRule::Free | OpeningRule::Pro, Color::Black) => (Duty::Play, Seat::First),
            (OpeningRule::Free | OpeningRule::Pro, Color::White) => (Duty::Play, Seat::Second),
            (OpeningRule::Taraguchi10, _) => (Duty::Place, Seat::First),
            _ => (Duty::Propose(Self::PROPOSED), Seat::First),
        };
        Self {
            rule,
            duty,
            seat,
            black: Seat::First,
            next_stone: first_stone,
            stones: 0,
            may_swap: false,
            points: [Point::CENTER; BEFORE_OFFERS + MOST_OFFERS as usize],
            offered: 0,
        }
    }

    /// The rule that it follows.
    pub const fn rule(self) -> OpeningRule {
        self.rule
    }

    /// Who acts.
    pub const fn seat(self) -> Seat {
        self.seat
    }

    /// What they have to do.
    pub const fn duty(self) -> Duty {
        self.duty
    }

    /// Whether the next turn is just a stone of the mover's own, anywhere.
    pub fn is_free(self) -> bool {
        self.duty == Duty::Play && self.square().is_none()
    }

    /// The turns that are open instead of a stone or an offer.
    pub fn choices(self) -> &'static [Turn] {
        use Turn::{AddTwo, Declare, Swap, Take};
        const COLORS: &[Turn] = &[Take(Color::Black), Take(Color::White), AddTwo];
        #[rustfmt::skip]
        const NUMBERS: &[Turn] = &[Declare(1), Declare(2), Declare(3), Declare(4), Declare(5), Declare(6), Declare(7), Declare(8)];
        match (self.duty, self.rule, self.stones) {
            (Duty::Choose, OpeningRule::Swap2, Self::PROPOSED) => COLORS,
            (Duty::Choose, ..) => &COLORS[..2],
            (Duty::Declare, ..) => NUMBERS,
            _ if !self.may_swap => &[],
            (_, OpeningRule::Taraguchi10, BEFORE_OFFERS) => &[Swap, Declare(MOST_OFFERS)],
            _ => &[Swap],
        }
    }

    /// The square that limits the next stone, if one does.
    pub fn square(self) -> Option<Square> {
        match (self.rule, self.duty, self.stones) {
            (OpeningRule::Taraguchi10, Duty::Place, 0..=BEFORE_OFFERS)
            | (OpeningRule::Soosyrv8, Duty::Propose(_), _)
            | (OpeningRule::Pro, _, 0) => Some(Square::within(self.stones)),
            (OpeningRule::Pro, _, 2) => Some(Square::outside(2)),
            _ => None,
        }
    }

    /// The fifth moves that are on offer.
    pub fn offers(&self) -> &[Point] {
        &self.points[BEFORE_OFFERS..][..self.offered.into()]
    }

    /// The points, this one among them, that the symmetries of the first four stones make the same move.
    pub fn twins(&self, point: Point) -> impl Iterator<Item = Point> {
        twins::twins(&self.points[..self.stones.min(BEFORE_OFFERS)], point)
    }

    /// The turn that choosing a point stands for.
    pub const fn turn_at(self, point: Point) -> Turn {
        match self.duty {
            Duty::Offer(_) => Turn::Offer(point),
            _ => Turn::Stone(point),
        }
    }

    /// The colour that a seat holds. It can still change until the duty is [`Duty::Play`].
    pub fn color_of(self, seat: Seat) -> Color {
        if seat == self.black {
            Color::Black
        } else {
            Color::White
        }
    }

    /// The opening after `turn`, if it allows that. Whether a point is free is the board's matter.
    pub fn after(self, turn: Turn) -> Option<Self> {
        self.check(turn).ok().map(|()| self.then(turn))
    }

    /// Takes a player's turn in `game`, and returns the opening after it. A foul is played, and loses.
    pub fn take(self, turn: Turn, game: &mut Game) -> Result<Self, BadTurn> {
        self.check(turn)?;
        if turn == Turn::Pass && game.outcome().is_none() && !game.may_pass() {
            return Err(BadTurn::Pass);
        }
        game.record(turn)?;
        Ok(self.then(turn))
    }

    pub(crate) fn check(self, turn: Turn) -> Result<(), BadTurn> {
        let unless = |is_allowed: bool, why| is_allowed.then_some(()).ok_or(why);
        match (turn, self.duty) {
            (Turn::Stone(_), Duty::Choose) => Err(BadTurn::Opening),
            (Turn::Stone(_), Duty::Offer(count)) => Err(BadTurn::OfferExactly(count)),
            (Turn::Stone(point), Duty::Pick) => {
                unless(self.offers().contains(&point), BadTurn::NotOffered)
            }
            (Turn::Stone(_) | Turn::Declare(_), Duty::Declare) => {
                unless(self.choices().contains(&turn), BadTurn::Number)
            }
            (Turn::Stone(point), _) => match self.square() {
                Some(square) => unless(square.allows(point), BadTurn::Square(square)),
                None => Ok(()),
            },
            (Turn::Offer(point), Duty::Offer(_)) => self.check_offer(point),
            (Turn::Pass, duty) => {
                let least = match self.rule {
                    OpeningRule::Pro => 3,
                    rule if rule.has_offers() => 6,
                    _ => 0,
                };
                unless(duty == Duty::Play && self.stones >= least, BadTurn::Pass)
            }
            _ => unless(self.choices().contains(&turn), BadTurn::Opening),
        }
    }

    fn check_offer(self, point: Point) -> Result<(), BadTurn> {
        if let Some(index) = self.points[..BEFORE_OFFERS]
            .iter()
            .position(|&it| it == point)
        {
            let by = [Color::Black, Color::White][index % 2];
            return Err(Illegal::Taken { by }.into());
        }
        match self.twins(point).find(|it| self.offers().contains(it)) {
            Some(offer) => Err(BadTurn::SameAs(offer)),
            None => Ok(()),
        }
    }

    /// The opening after a turn that it allows.
    pub(crate) fn then(mut self, turn: Turn) -> Self {
        self.may_swap = false;
        match turn {
            Turn::Stone(point) => self.place(point),
            Turn::Pass => self.next_stone = !self.next_stone,
            Turn::Take(Color::Black) => (self.duty, self.black) = (Duty::Play, self.seat),
            Turn::Take(Color::White) => (self.duty, self.black) = (Duty::Play, !self.seat),
            Turn::AddTwo => self.duty = Duty::Propose(self.stones + 2),
            Turn::Swap if self.stones > BEFORE_OFFERS => {
                (self.duty, self.black) = (Duty::Play, !self.black);
            }
            Turn::Swap => self.black = !self.black,
            Turn::Declare(count) => {
                (self.duty, self.may_swap) = (Duty::Offer(count), self.duty == Duty::Declare);
            }
            Turn::Offer(point) => {
                self.points[BEFORE_OFFERS + usize::from(self.offered)] = point;
                self.offered += 1;
                if self.duty == Duty::Offer(self.offered) {
                    self.duty = Duty::Pick;
                }
            }
        }
        let holder = |color| {
            if color == Color::Black {
                self.black
            } else {
                !self.black
            }
        };
        self.seat = match self.duty {
            Duty::Propose(_) => self.seat,
            Duty::Choose => !self.seat,
            Duty::Declare | Duty::Pick => holder(Color::White),
            Duty::Play | Duty::Place | Duty::Offer(_) => holder(self.next_stone),
        };
        self
    }

    fn place(&mut self, point: Point) {
        if self.stones < BEFORE_OFFERS {
            self.points[self.stones] = point;
        }
        (self.stones, self.next_stone, self.offered) = (self.stones + 1, !self.next_stone, 0);
        self.duty = match (self.duty, self.rule) {
            (Duty::Propose(count), _) if count > self.stones => self.duty,
            (Duty::Propose(_), OpeningRule::Soosyrv8) => Duty::Place,
            (Duty::Propose(_), _) => Duty::Choose,
            (Duty::Place, OpeningRule::Soosyrv8) => Duty::Declare,
            (Duty::Place, _) if self.stones <= BEFORE_OFFERS + 1 => Duty::Place,
            _ => Duty::Play,
        };
        self.may_swap = self.duty == Duty::Place;
    }
}
