//! Reads the tokens of move text as one game.

use gomoku_rules::{Color, Point};

use crate::{
    error::Fault,
    moves::Moves,
    record::Verdict,
    token::{Kind, Token, fold, tokens},
};

#[derive(Default)]
pub(crate) struct MoveText {
    pub(crate) moves: Moves,
    /// The score that closed the moves, as written, or nothing.
    score: String,
    pub(crate) verdict: Option<Verdict>,
    has_colors: bool,
    /// A colour has just named the side that is not to move.
    is_out_of_turn: bool,
}

impl MoveText {
    pub(crate) fn parse(text: &str) -> Self {
        let mut parsed = Self::default();
        parsed.extend(text);
        parsed
    }

    pub(crate) fn extend(&mut self, text: &str) {
        tokens(&fold(text)).for_each(|token| self.push(token));
    }

    pub(crate) fn push(&mut self, token: Token<'_>) {
        let (played, is_over) = (self.moves.count(), !self.score.is_empty());
        let counts_moves = |number: usize| number == played + 1 || number == played / 2 + 1;
        let is_choice = (3..=5).contains(&played) && token.is_any(&["black", "white", "swap"]);
        match token.kind {
            Kind::Point if is_over => self.moves.fail(Fault::unreadable(&self.score)),
            _ if is_over || !self.moves.is_open() => {}
            Kind::Point => {
                let point = token.text.parse::<Point>().map_err(Fault::from);
                let in_turn = |it| {
                    if self.is_out_of_turn {
                        Err(Fault::OutOfTurn(it))
                    } else {
                        Ok(it)
                    }
                };
                self.moves.push(point.and_then(in_turn));
            }
            // A swap opening chooses colours after three to five stones.
            Kind::Word | Kind::Color(..) if is_choice && !self.has_colors => {}
            Kind::Color(_, Some(number)) if number != played + 1 => {
                self.moves.fail(Fault::unreadable(token.text));
            }
            Kind::Color(color, _) => {
                self.has_colors = true;
                self.is_out_of_turn = (color == Color::Black) != played.is_multiple_of(2);
            }
            Kind::MoveNumber => {}
            Kind::Digits if token.text.parse().is_ok_and(counts_moves) => {}
            Kind::Score(verdict) => (self.score, self.verdict) = (token.text.to_owned(), verdict),
            Kind::Word if token.is_any(&["pass"]) => self.moves.pass(),
            Kind::Word | Kind::Digits => self.moves.fail(Fault::unreadable(token.text)),
        }
    }
}
