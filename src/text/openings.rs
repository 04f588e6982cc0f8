//! The steps of an opening rule, worded for someone who has never met it. They are in the later download.

use gomoku_rules::{BadTurn, Color, Duty, NodeId, Opening, OpeningRule, Seat, Square, Turn};

use super::catalogue::{Text, sentences};
use crate::store::{Event, Mode, Player, Refusal, Session, State, play::Play};

impl Text {
    pub(super) fn in_opening(self, event: &Event, state: &State) -> Option<String> {
        match event {
            Event::Instructed => self.instruction(state),
            Event::Took(session, node) => self.chose(session, *node),
            Event::Refused(Refusal::Turn(turn, why)) => self.breach(*turn, why),
            Event::Advised(turns) => {
                Some(self.opening_advice(&self.listed(turns.iter().map(|&it| self.choice(it)))))
            }
            _ => None,
        }
    }

    /// What the opening asks for now, with all that the bars, the board and the buttons show.
    fn instruction(self, state: &State) -> Option<String> {
        let session = state.activity.session()?;
        let task = self.opening_task(state, true)?;
        Some(match session.setup.mode {
            Mode::TwoPlayers => self.for_player(&(session.opening().seat() as u8 + 1), &task),
            _ => task,
        })
    }

    /// Unless it is `in_full`, it leaves room for the buttons under a phone's board.
    pub fn opening_task(self, state: &State, in_full: bool) -> Option<String> {
        let play @ Play { session, .. } = state.activity.play()?;
        let opening = session.opening();
        Some(
            match (
                session.awaited().filter(|_| play.is_guided())?,
                opening.duty(),
            ) {
                (Player::Computer(_), Duty::Choose) => self.computer_chooses().into(),
                (Player::Computer(_), _) => {
                    self.computer_opening(&self.opening_rule(&opening.rule()))
                }
                _ => self.own_task(opening, session, in_full || opening.choices().is_empty()),
            },
        )
    }

    fn own_task(self, opening: Opening, session: &Session, in_full: bool) -> String {
        let (game, rule, offers) = (session.game(), opening.rule(), opening.offers());
        let (number, color) = (
            game.moves().len() + 1,
            self.stone_color(&game.position().turn()),
        );
        let name = self.opening_rule(&rule);
        let task = match opening.duty() {
            Duty::Choose if opening.choices().contains(&Turn::AddTwo) => self.swap2_choose().into(),
            Duty::Choose => self.choose_color().into(),
            Duty::Propose(3) => self.opening_propose(&name, &number, &color),
            Duty::Propose(_) => self.swap2_add(&(number - 3), &color),
            Duty::Declare => self.opening_declare().into(),
            Duty::Offer(count) => self.opening_offer(&(offers.len() + 1), &count),
            Duty::Pick => self.opening_pick().into(),
            _ => self.opening_place(&name, &number, &color),
        };
        let is_swap_next = match opening.duty() {
            Duty::Propose(_) => true,
            Duty::Place => number > 1 && number <= 5,
            _ => false,
        };
        let others = opening.choices().iter().filter_map(|choice| match choice {
            Turn::Swap => Some(self.opening_may_swap().into()),
            Turn::Declare(_) if rule == OpeningRule::Taraguchi10 => {
                Some(self.opening_may_offer().into())
            }
            _ => None,
        });
        let parts = [
            Some(task),
            opening
                .square()
                .filter(|_| in_full)
                .map(|it| self.square(it)),
            (!offers.is_empty()).then(|| self.opening_offers(&self.listed(offers))),
            is_swap_next.then(|| self.keep_it_fair().into()),
        ];
        sentences(
            parts
                .into_iter()
                .flatten()
                .chain(others.filter(|_| in_full)),
        )
    }

    fn square(self, square: Square) -> String {
        let points = Vec::from_iter(square.points());
        match (&points[..], square.is_barred()) {
            ([from, .., to], true) => self.outside_square(from, to),
            ([from, .., to], false) => self.inside_square(&points.len().isqrt(), from, to),
            _ => self.on_the_centre().into(),
        }
    }

    /// What a turn is called on its button, and in advice.
    pub fn choice(self, turn: Turn) -> String {
        match turn {
            Turn::Take(Color::Black) => self.take_black().into(),
            Turn::Take(Color::White) => self.take_white().into(),
            Turn::AddTwo => self.add_two().into(),
            Turn::Swap => self.swap_colors().into(),
            Turn::Declare(count @ ..10) => count.to_string(),
            Turn::Declare(_) => self.offer_ten().into(),
            Turn::Stone(point) | Turn::Offer(point) => point.to_string(),
            _ => self.pass().into(),
        }
    }

    fn chose(self, session: &Session, node: NodeId) -> Option<String> {
        let before = session.tree.opening(session.tree.parent(node)?);
        let who = match (session.setup.mode, before.seat()) {
            (Mode::Computer | Mode::Online, seat) if seat == session.setup.seat => "you",
            (Mode::Online, _) => "friend",
            (Mode::Computer, _) => "computer",
            (_, Seat::First) => "first",
            (_, Seat::Second) => "second",
        };
        let took = |color: Color| self.took_color(&who, &self.side(&color), &self.side(&!color));
        Some(match session.tree.turn(node)? {
            Turn::Take(color) => took(color),
            Turn::Swap => sentences([self.swapped().into(), took(!before.color_of(before.seat()))]),
            Turn::AddTwo => self.chose_to_add().into(),
            Turn::Declare(count) => self.declared(&count),
            Turn::Offer(point) => self.offered(&point),
            Turn::Stone(point) if before.duty() == Duty::Pick => self.picked(&point),
            _ => return None,
        })
    }

    fn breach(self, turn: Turn, why: &BadTurn) -> Option<String> {
        Some(match (turn, why) {
            (Turn::Stone(_), BadTurn::Opening) => self.choose_first().into(),
            (Turn::Stone(point), BadTurn::Square(square)) => {
                sentences([self.not_there(&point), self.square(*square)])
            }
            (Turn::Stone(point), BadTurn::NotOffered) => self.not_offered(&point),
            (Turn::Offer(point), BadTurn::SameAs(offer)) if point == *offer => {
                self.offered_already(&point)
            }
            (Turn::Offer(point), BadTurn::SameAs(offer)) => self.offer_is_symmetric(&point, offer),
            (_, BadTurn::Number) => self.declare_first().into(),
            _ => return None,
        })
    }
}
