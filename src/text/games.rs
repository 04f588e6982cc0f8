//! A stored game in a few words.

use gomoku_rules::Ending;

use super::catalogue::Text;
use crate::store::{Header, Kind, Session};

impl Text {
    /// "Ada against Bo", if the record names either.
    pub fn players_of(self, header: &Header) -> Option<String> {
        let (black, white) = (header.black.as_deref(), header.white.as_deref());
        let [first, second] = [black, white].map(|name| name.unwrap_or(self.unknown_player()));
        black.or(white).map(|_| self.players(&first, &second))
    }

    /// "You won · Level 3, as Black"
    pub fn game_title(self, session: &Session) -> String {
        let result = match (session.ending(), session.setup.opponent()) {
            _ if session.kind == Kind::Analysis => self.study().into(),
            (Some(Ending::Resignation(_)), Some(_)) => self.you_resigned().into(),
            _ => self.past_result(&session.result()),
        };
        let who = self
            .own_side(session)
            .unwrap_or_else(|| self.game_opponent(session));
        self.dotted([result, who])
    }

    pub fn game_opponent(self, session: &Session) -> String {
        let (title, players) = (
            session.header.title.clone(),
            self.players_of(&session.header),
        );
        match (session.kind, session.setup.opponent()) {
            (Kind::Imported, _) => players.or(title).unwrap_or(self.imported().into()),
            (Kind::Analysis, _) => title.or(players).unwrap_or(self.analysis().into()),
            (Kind::Link, _) => self.by_link().into(),
            (Kind::Online, _) => self.versus(
                &session
                    .name_of(!session.setup.seat)
                    .unwrap_or(self.friend()),
            ),
            (_, Some(level)) => self.versus(&self.level_title(&level.number())),
            (_, None) => self.two_players().into(),
        }
    }

    /// Whose move it is in an online game that goes on.
    pub fn online_turn(self, session: &Session) -> Option<&'static str> {
        let game = session
            .online
            .as_ref()
            .filter(|_| session.is_in_progress())?;
        Some(match (game.entries, session.awaits_own_move_online()) {
            (0, _) => self.not_started(),
            (_, true) => self.your_move(),
            (_, false) => self.their_move(),
        })
    }

    /// "Level 3, as Black"
    pub fn own_side(self, session: &Session) -> Option<String> {
        let (level, color) = session.setup.opponent().zip(session.player_color())?;
        Some(self.level_as(&level.number(), &self.side(&color)))
    }

    /// `played` stands in for the date of a game whose record gives none. Without it, no date is told.
    pub fn game_details(self, session: &Session, played: Option<String>) -> String {
        let details = [
            played.map(|played| session.header.date.clone().unwrap_or(played)),
            Some(self.rules_name(&session.setup.rules)),
            self.rule_name(session.setup.opening),
            self.opening_of(&session.game()),
            Some(self.move_count(&session.game().moves().len())),
            session.setup.clock.map(|it| self.time_control(Some(it))),
            session.online.is_some().then(|| self.online().into()),
            (session.kind == Kind::Practice).then(|| self.practice().into()),
            session.header.pass.map(|_| self.cut_at_pass().into()),
            session.is_assisted.then(|| self.assisted().into()),
        ];
        self.dotted(details.into_iter().flatten())
    }
}
