//! Online play, whose words are in its own download.

use gomoku_online::{BadInvite, Fault, Invite, Offer, Refused, Side, Stage, Table, relay_host};
use gomoku_rules::BadTurn;

use super::catalogue::{Text, sentences};
use crate::store::{
    Event, Refusal, State,
    online::{News, Question, Relays},
};

impl Text {
    /// None for an event that online play has no words of its own for.
    pub fn in_online(self, event: &Event, state: &State) -> Option<String> {
        let (online, _, table) = state.online()?;
        Some(match *event {
            Event::Online(News::Lobby) if online.play.is_none() => {
                let (title, words) = self.lobby(state);
                let terms = table
                    .and_then(|it| self.terms(it))
                    .map(|it| self.sentence(&it));
                sentences([self.sentence(&title), words, terms.unwrap_or_default()])
            }
            Event::Online(News::Seated) => {
                let (table, game) = (table?, state.view().whole);
                let who = match table.side() {
                    Some(_) => self.playing_online(&self.friend_name(table)),
                    None => self.watching().into(),
                };
                let (terms, last) = (self.sentence(&self.terms(table)?), self.last_move_of(&game));
                sentences([who, terms, last.unwrap_or_default()])
            }
            Event::Online(News::Asked) => sentences([
                self.online_question(state),
                self.how_to_answer(online.question?).into(),
            ]),
            Event::Online(News::Offered(_) | News::RematchAsked) => self.pending(state)?,
            Event::Online(News::Declined(offer, true)) => {
                self.friend_declined(&offer_name(offer), &self.friend_name(table?))
            }
            Event::Online(News::Declined(..)) => self.you_declined().into(),
            Event::Online(News::Connected(true)) => self.connected_again().into(),
            Event::Online(News::Connected(false) | News::Trouble) => self.trouble(state)?,
            Event::Refused(Refusal::LookingBack) => self.looking_back().into(),
            Event::Refused(Refusal::Online(ref why)) => match why {
                Refused::NotPlaying => self.only_watching().into(),
                Refused::NotYourTurn => self.wait_for(&self.friend_name(table?)),
                Refused::Turn(BadTurn::Opening) => self.nothing_to_choose().into(),
                Refused::Turn(_) => self.game_is_over().into(),
                Refused::NothingToTakeBack => self.nothing_to_undo().into(),
                Refused::AskedAlready => self.asked_already().into(),
                Refused::NothingToAnswer => self.nothing_to_answer().into(),
                Refused::Full => self.invite_is_full().into(),
            },
            _ => return None,
        })
    }

    /// The heading of the screen before a game, and what it says under that.
    pub fn lobby(self, state: &State) -> (String, String) {
        let waiting = (self.play_online().into(), self.screen_loading().into());
        let Some((online, lobby, table)) = state.online() else {
            return waiting;
        };
        let (title, words) = match (
            table,
            online.address.as_ref().map(|it| it.parse::<Invite>()),
        ) {
            (None, Some(Err(why))) => (
                self.broken_invite(),
                match why {
                    BadInvite::Code => self.invite_cut_short(),
                    BadInvite::Relay => self.invite_bad_relay(),
                    BadInvite::TooLong => self.invite_too_long(),
                },
            ),
            (None, None) if lobby.usual_relays().is_empty() => (
                self.no_relay(),
                match lobby.listed {
                    Relays::Awaited => return waiting,
                    Relays::Listed(_) => self.none_listed(),
                    Relays::Unreachable => self.list_unreachable(),
                    Relays::Unreadable => self.list_unreadable(),
                },
            ),
            (None, _) => return waiting,
            (Some(table), _) if online.question == Some(Question::Relays) => {
                let hosts = lobby
                    .strange_relays(table)
                    .into_iter()
                    .filter_map(|it| relay_host(it));
                return (
                    self.unlisted_relay().into(),
                    self.unlisted_relay_note(&self.listed(hosts)),
                );
            }
            (Some(table), _) if lobby.relays_of(table).is_empty() => {
                (self.no_relay(), self.none_listed())
            }
            (Some(table), _) => match table.stage() {
                Stage::Looking if lobby.is_connected(table) => {
                    (self.looking_for_game(), self.game_not_found())
                }
                Stage::Cancelled => (self.invite_cancelled(), self.ask_for_new_link()),
                Stage::Inviting => (self.waiting_for_friend(), self.waiting_for_friend_note()),
                Stage::Invited => {
                    return (
                        self.invites_you(&self.name_of(table, Side::Host)),
                        self.invited_note().into(),
                    );
                }
                Stage::Joining => (self.waiting_for_friend(), self.joining_note()),
                _ => (self.looking_for_game(), self.connecting()),
            },
        };
        (title.into(), words.into())
    }

    /// "You play Black · Freestyle · 5 min + 3 s"
    pub fn terms(self, table: &Table) -> Option<String> {
        let round = table
            .rounds()
            .pop()
            .filter(|_| table.stage() != Stage::Cancelled)?;
        let (terms, is_invited) = (round.terms(), table.stage() == Stage::Invited);
        let own = table.side().or(is_invited.then_some(Side::Guest));
        let details = [
            own.map(|own| self.you_play_as(&self.side(&round.color(own)))),
            Some(self.rules_name(&terms.rules)),
            self.rule_name(terms.opening),
            Some(self.time_control(terms.clock)),
        ];
        Some(self.dotted(details.into_iter().flatten()))
    }

    /// What Accept and Decline would answer in a game.
    pub fn online_question(self, state: &State) -> String {
        let Some((online, _, Some(table))) = state.online() else {
            return String::new();
        };
        let name = self.friend_name(table);
        match online.question {
            Some(Question::Resign) => self.really_resign().into(),
            Some(Question::Offer(offer)) => self.friend_offers(&offer_name(offer), &name),
            Some(Question::Claim) => self.friend_is_out_of_time(&name),
            Some(Question::Rematch) => self.friend_wants_rematch(&name),
            _ => String::new(),
        }
    }

    /// What the player waits for.
    pub fn pending(self, state: &State) -> Option<String> {
        let (online, _, table) = state.online()?;
        let (table, round) = (table?, table?.rounds().pop()?);
        let Some(own) = table.side() else {
            return Some(self.watching().into());
        };
        let has_moved = round.awaited() == Some(!own) && round.before_last_turn(own).is_some();
        match round.offer(own) {
            Some(offer) => Some(self.you_offered(&offer_name(offer))),
            None if table.wants_rematch(own) => Some(self.you_asked_for_rematch().into()),
            None if online.question == Some(Question::Rematch) => Some(self.online_question(state)),
            None => has_moved.then(|| self.move_sent(&table.is_sent())),
        }
    }

    /// What is wrong with the connection, or with a log.
    pub fn trouble(self, state: &State) -> Option<String> {
        let (online, lobby, table) = state.online()?;
        let (table, fault) = (table?, lobby.fault.filter(|it| Some(it.0) == online.topic));
        match (&lobby.contact.refusal, fault) {
            _ if lobby.is_cut_off(table) && online.play.is_none() => {
                Some(self.relay_unreachable().into())
            }
            _ if lobby.is_cut_off(table) => Some(self.connection_lost(&table.is_sent())),
            (Some(words), _) => Some(self.relay_refused(words)),
            (_, fault) => Some(self.log_ignored(&match fault?.1 {
                Fault::Signature => self.log_badly_signed(),
                Fault::TooLong => self.log_too_long(),
                Fault::Unreadable => self.log_unreadable(),
                Fault::Rewritten => self.log_rewritten(),
                Fault::Illegal => self.log_illegal(),
            })),
        }
    }

    /// "You 1½ · Bo ½"
    pub fn score(self, table: &Table) -> String {
        let (rounds, first) = (table.rounds(), table.side().unwrap_or(Side::Host));
        self.dotted([first, !first].map(|side| {
            let ended = rounds.iter().filter(|it| it.ending().is_some());
            let halves: usize = ended
                .map(|it| it.winner().map_or(1, |won| 2 * usize::from(won == side)))
                .sum();
            let points = match (halves / 2, halves % 2) {
                (0, 1) => "½".into(),
                (whole, 1) => format!("{whole}½"),
                (whole, _) => whole.to_string(),
            };
            let name = match (table.side(), table.name(side), rounds.last()) {
                (Some(own), ..) if own == side => self.you().into(),
                (None, None, Some(round)) => self.side(&round.color(side)),
                _ => self.name_of(table, side),
            };
            self.points_of(&name, &points)
        }))
    }

    fn how_to_answer(self, question: Question) -> &'static str {
        match question {
            Question::Offer(_) => self.accept_or_decline(),
            _ => self.type_accept(),
        }
    }

    fn friend_name(self, table: &Table) -> String {
        self.name_of(table, !table.side().unwrap_or(Side::Guest))
    }

    fn name_of(self, table: &Table, side: Side) -> String {
        table.name(side).unwrap_or(self.friend()).into()
    }
}

/// As the catalogue knows it.
fn offer_name(offer: Offer) -> &'static str {
    match offer {
        Offer::Draw => "draw",
        Offer::TakeBack => "takeback",
    }
}
