//! Reads the tokens of move text as one game.

use crate::{
    Fault, Verdict,
    moves::Moves,
    token::{Kind, Token, fold, tokens},
};

#[derive(Default)]
pub(crate) struct MoveText {
    pub(crate) moves: Moves,
    /// The score that closed the moves, and what it means.
    score: Option<(String, Option<Verdict>)>,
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
        if !self.moves.is_open() {
            return;
        }
        if let Some((score, _)) = &self.score {
            if token.kind == Kind::Point {
                self.moves.fail(Fault::unreadable(score));
            }
            return;
        }
        let played = self.moves.len();
        let counts_moves = |number: usize| number == played + 1 || number == played / 2 + 1;
        match token.kind {
            Kind::Point => self.moves.push(token.point()),
            Kind::MoveNumber => {}
            Kind::Digits if token.text.parse().is_ok_and(counts_moves) => {}
            Kind::Score(verdict) => self.score = Some((token.text.to_owned(), verdict)),
            Kind::Word if token.is_any(&["pass"]) => self.moves.pass(),
            // A swap opening chooses colours after three to five stones.
            Kind::Word
                if (3..=5).contains(&played) && token.is_any(&["black", "white", "swap"]) => {}
            Kind::Word | Kind::Digits => self.moves.fail(Fault::unreadable(token.text)),
        }
    }

    pub(crate) fn verdict(&self) -> Option<Verdict> {
        self.score.as_ref()?.1
    }
}
