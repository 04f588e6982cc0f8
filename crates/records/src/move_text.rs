//! Reads the tokens of move text as one game.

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
        let (played, is_over) = (self.moves.points.len(), !self.score.is_empty());
        let counts_moves = |number: usize| number == played + 1 || number == played / 2 + 1;
        match token.kind {
            Kind::Point if is_over => self.moves.fail(Fault::unreadable(&self.score)),
            _ if is_over || !self.moves.is_open() => {}
            Kind::Point => self.moves.push(token.text.parse().map_err(Fault::from)),
            Kind::MoveNumber => {}
            Kind::Digits if token.text.parse().is_ok_and(counts_moves) => {}
            Kind::Score(verdict) => (self.score, self.verdict) = (token.text.to_owned(), verdict),
            Kind::Word if token.is_any(&["pass"]) => self.moves.pass(),
            // A swap opening chooses colours after three to five stones.
            Kind::Word
                if (3..=5).contains(&played) && token.is_any(&["black", "white", "swap"]) => {}
            Kind::Word | Kind::Digits => self.moves.fail(Fault::unreadable(token.text)),
        }
    }
}
