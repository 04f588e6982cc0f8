//! A stored game in a few words.

use gomoku_rules::{Ending, OpeningRule};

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
            (Some(Ending::Resignation(_)), Some(_)) => self.you_resigned().into(),
            _ => self.past_result(&session.result()),
        };
        let opponent = match (session.kind, session.player_color()) {
            (Kind::Imported, _) => self
                .players_of(&session.header)
                .unwrap_or(self.imported().into()),
            (Kind::Link, _) => self.by_link().into(),
            (_, Some(color)) => self.level_as(&session.setup.level.number(), &self.side(&color)),
            (_, None) => self.opponent_name(session.setup),
        };
        self.dotted([result, opponent])
    }

    /// `played` stands in for the date of a game whose record gives none.
    pub fn game_details(self, session: &Session, played: String) -> String {
        let details = [
            Some(session.header.date.clone().unwrap_or(played)),
            Some(self.rules_name(&session.setup.rules)),
            (session.setup.opening == OpeningRule::Swap2).then(|| self.swap2().into()),
            Some(self.move_count(&session.game().moves().len())),
            (session.kind == Kind::Practice).then(|| self.practice().into()),
            session.is_assisted.then(|| self.assisted().into()),
        ];
        self.dotted(details.into_iter().flatten())
    }
}
