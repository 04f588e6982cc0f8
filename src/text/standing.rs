//! How the game stands: whose turn it is, what the opening asks for, or the result.

use gomoku_rules::{Duty, Ending, Game, Outcome};

use super::catalogue::{Text, sentences};
use crate::store::{
    Activity, Event, GameResult, Session, State, View,
    puzzle::Phase,
    study::{Attempt, Reviewing, Study, Tool},
};

impl Text {
    /// A few words, for the turn indicator.
    pub fn headline(self, state: &State) -> String {
        let view = state.view();
        let to_move = self.to_move(&self.side(&view.shown.position().turn()));
        let session = match &state.activity {
            Activity::Setup => return self.ready().into(),
            Activity::Puzzle(puzzles) => {
                return match puzzles.exercise() {
                    Some(it) if it.phase == Phase::Solved => self.solved().into(),
                    Some(it) => self.to_move(&self.side(&it.color())),
                    None => self.link_puzzles().into(),
                };
            }
            Activity::Study(Study {
                tool:
                    Tool::Review(Reviewing {
                        attempt: Some(Attempt::Choosing | Attempt::Judging(_) | Attempt::Judged(..)),
                        ..
                    }),
                ..
            }) => return to_move,
            Activity::Analysis(_) if view.is_earlier() => return to_move,
            Activity::Analysis(analysing) => &analysing.line,
            _ if view.is_earlier() => return self.viewing(&view.step, &view.whole.moves().len()),
            other => match other.session() {
                Some(session) => session,
                None => return String::new(),
            },
        };
        let is_own =
            state.activity.play().is_some() && session.setup.is_duel() && view.in_hand.is_some();
        let has_resigned = matches!(session.ending(), Some(Ending::Resignation(_)));
        match (session.result(), session.opening().duty()) {
            (GameResult::Loss, _) if has_resigned && session.online.is_none() => {
                self.you_resigned().into()
            }
            (GameResult::Open, _) if state.is_thinking() => self.thinking_headline().into(),
            (GameResult::Open, Duty::Choose) => self.choose_a_side().into(),
            (GameResult::Open, Duty::Declare | Duty::Pick) => self.white_chooses().into(),
            (GameResult::Open, Duty::Play | Duty::Place | Duty::Offer(_)) if is_own => {
                self.your_move().into()
            }
            (GameResult::Open, _) => to_move,
            _ => self.result_of(session),
        }
    }

    /// A friend's win goes by its colour.
    pub fn result_of(self, session: &Session) -> String {
        let winner = session.ending().and_then(Ending::winner);
        match (
            session.result(),
            winner.filter(|_| session.online.is_some()),
        ) {
            (GameResult::Loss, Some(winner)) => self.result(&winner),
            (result, _) => self.result(&result),
        }
    }

    /// How a game ended, where the board or the players can say.
    pub fn how_it_ended(self, session: &Session, game: &Game) -> Option<String> {
        self.outcome(game).or_else(|| match session.declared? {
            Ending::Resignation(loser) => Some(self.side_resigned(&self.side(&loser))),
            Ending::Time(loser) => Some(self.out_of_time(&self.side(&loser))),
            _ => session.online.is_some().then(|| self.draw_agreed().into()),
        })
    }

    /// The same in full, as it is spoken.
    pub(super) fn standing(self, state: &State) -> String {
        let View { whole, shown, .. } = state.view();
        let game = if state.activity.is_analysis() {
            shown
        } else {
            whole
        };
        match (
            &state.activity,
            state
                .activity
                .session()
                .and_then(|it| Some((it, self.how_it_ended(it, &game)?))),
        ) {
            (_, Some((session, how))) => sentences([self.sentence(&self.result_of(session)), how]),
            (Activity::Play(play), _)
                if play.session.owes_link() && play.session.ending().is_none() =>
            {
                self.link_task(&play.session)
            }
            _ => self
                .coach
                .and_then(|words| words(self, &Event::Instructed, state))
                .unwrap_or_else(|| {
                    self.sentence(&match state.is_thinking() {
                        true => self.to_move(&self.side(&game.position().turn())),
                        false => self.headline(state),
                    })
                }),
        }
    }

    /// What to do next in a game by link.
    pub fn link_task(self, session: &Session) -> String {
        match session.ending() {
            Some(_) => self.link_game_over().into(),
            None if session.owes_link() => self.link_send_now().into(),
            None => self.link_your_turn(&self.side(&session.game().position().turn())),
        }
    }

    /// How the board ended the game, if it did.
    pub fn outcome(self, game: &Game) -> Option<String> {
        Some(match game.outcome()? {
            Outcome::Five { lines, .. } => {
                let line = |it: &Vec<_>| self.winning_line(&it.len(), &it[0], &it[it.len() - 1]);
                sentences(lines.iter().map(line))
            }
            Outcome::Foul(foul) => {
                let point = *game.moves().last()?;
                self.lost_by_foul(&point, &self.foul(point, foul))
            }
            Outcome::Draw if game.ends_in_pass() => self.both_passed().into(),
            Outcome::Draw => match game.position().board().empty_points().next() {
                None => self.board_is_full().into(),
                Some(_) => self.no_legal_point().into(),
            },
        })
    }
}
