//! Turns that were taken, taken back or refused.

use gomoku_rules::{BadTurn, Direction, Duty, Foul, FoulKind, Game, Illegal, NodeId, Point, Turn};

use super::catalogue::{Text, sentences};
use crate::store::{Player, Session, profile::Verbosity};

impl Text {
    /// "You H8." or "White I9."
    pub(super) fn took(self, session: &Session, node: NodeId, verbosity: Verbosity) -> String {
        let game = session.tree.game(node);
        let (position, color) = (game.position(), !game.position().turn());
        let point = match session.tree.turn(node) {
            Some(Turn::Stone(point)) => point,
            Some(Turn::Pass) => return self.passed(&self.side(&color)),
            _ => return String::new(),
        };
        let mut parts = vec![match is_players_stone(session, node) {
            true => self.you_placed(&point),
            false => self.placed(&self.side(&color), &point),
        }];
        parts.push(self.overline(&game));
        if game.outcome().is_none() && verbosity == Verbosity::Detailed {
            parts.extend(
                position
                    .shapes_through(point)
                    .iter()
                    .map(|it| self.shape(it)),
            );
        }
        sentences(parts)
    }

    /// Why the last move did not win, if it made a line that looks as if it should.
    pub(super) fn overline(self, game: &Game) -> String {
        let (board, color) = (game.position().board(), !game.position().turn());
        let is_long = |&point: &Point| {
            Direction::ALL
                .into_iter()
                .any(|way| board.run(point, way, color).len() > 5)
        };
        let is_overline = game.outcome().is_none() && game.moves().last().is_some_and(is_long);
        if is_overline {
            self.overline_does_not_win().into()
        } else {
            String::new()
        }
    }

    /// The turns after `from`, latest first: "Took back White I9 and your H8."
    pub(super) fn taken_back(self, session: &Session, from: NodeId) -> String {
        let tree = &session.tree;
        let nodes = tree
            .path(session.head)
            .into_iter()
            .rev()
            .take_while(|&node| node != from);
        let mut names = Vec::from_iter(nodes.map(|node| match tree.turn(node) {
            Some(Turn::Stone(point)) if is_players_stone(session, node) => self.your_stone(&point),
            Some(Turn::Stone(point)) => {
                self.stone(&self.side(&!tree.game(node).position().turn()), &point)
            }
            Some(Turn::Offer(point)) => point.to_string(),
            Some(Turn::Pass) => self.the_pass().into(),
            _ => self.the_choice().into(),
        }));
        match names.pop().unwrap_or_default() {
            only if names.is_empty() => self.took_back(&only),
            first => self.took_back_both(&self.listed(names), &first),
        }
    }

    pub(super) fn bad_turn(self, turn: Turn, why: &BadTurn) -> String {
        match (turn, why) {
            (_, BadTurn::Illegal(Illegal::GameOver)) => self.game_is_over().into(),
            (_, BadTurn::Pass) => self.no_pass().into(),
            (Turn::Stone(point) | Turn::Offer(point), BadTurn::Illegal(Illegal::Taken { by })) => {
                self.taken(&point, &self.side(by))
            }
            (Turn::Stone(point), BadTurn::Illegal(Illegal::Forbidden(foul))) => {
                self.forbidden(&point, &self.foul(point, foul))
            }
            _ => self.nothing_to_choose().into(),
        }
    }

    /// "two open threes, row 8 and column H"
    pub(super) fn foul(self, point: Point, foul: &Foul) -> String {
        let names = foul.lines.iter().map(|it| self.line_name(point, it.0));
        let mut lines = Vec::from_iter(names.map(|name| self.mid_sentence(&name)));
        lines.dedup();
        let lines = match lines.pop().unwrap_or_default() {
            only if lines.is_empty() => only,
            last => self.both(&self.listed(lines), &last),
        };
        match foul.kind {
            FoulKind::Overline => self.foul_overline(&lines),
            FoulKind::DoubleFour => self.foul_double_four(&lines),
            FoulKind::DoubleThree => self.foul_double_three(&lines),
        }
    }

    pub(super) fn last_move_of(self, game: &Game) -> Option<String> {
        let point = game.moves().last()?;
        Some(self.last_move(&self.side(&game.position().board().at(*point)?), point))
    }
}

/// In an opening one person can place both colours, so there stones go by their colour.
fn is_players_stone(session: &Session, node: NodeId) -> bool {
    let before = session.tree.parent(node).unwrap_or_default();
    session.setup.is_duel()
        && session.player_at(before) == Player::Local
        && matches!(
            session.tree.opening(before).duty(),
            Duty::Play | Duty::Place
        )
}
