//! The device's tables, and the relays that they are reached through.

use std::rc::Rc;

use gomoku_online::{Fault, Stage, Table, nostr::Id};
use serde::{Deserialize, Serialize};

use super::{sessions::game_id, state::Online};
use crate::store::state::State;

/// So many tables are kept up with behind the one in front.
const MOST_FOLLOWED: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lobby {
    pub tables: Vec<Rc<Table>>,
    pub choices: OwnChoices,
    pub listed: Relays,
    /// Those that a link named, and that the player has agreed to.
    pub allowed: Vec<String>,
    pub contact: Contact,
    /// What was wrong with the last log of this topic.
    pub fault: Option<(Id, Fault)>,
    /// Whether a friend waits for the player at any table.
    pub is_own_move: bool,
}

/// What the player has typed. Either can be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnChoices {
    pub name: String,
    pub relay: String,
}

/// The site's `relays.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Relays {
    #[default]
    Awaited,
    Listed(Vec<String>),
    Unreachable,
    Unreadable,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contact {
    /// The relays that have told all that they hold, and are listening.
    pub live: Vec<String>,
    /// Those that were, or that have failed since they were first tried.
    pub lost: Vec<String>,
    /// The words of the last refusal, until a log is taken.
    pub refusal: Option<String>,
}

impl Lobby {
    pub fn table(&self, topic: Option<Id>) -> Option<&Rc<Table>> {
        (self.tables.iter()).find(|it| Some(it.invite().topic()) == topic)
    }

    /// The player's own and the site's.
    pub fn usual_relays(&self) -> Vec<String> {
        let own = Some(self.choices.relay.clone()).filter(|it| !it.is_empty());
        let mut relays = Vec::from_iter(own);
        if let Relays::Listed(listed) = &self.listed {
            relays.extend(
                listed
                    .iter()
                    .filter(|it| **it != self.choices.relay)
                    .cloned(),
            );
        }
        relays
    }

    /// Those of a link that the player has to be asked about. To have joined is to have agreed.
    pub fn strange_relays<'t>(&self, table: &'t Table) -> Vec<&'t String> {
        let (usual, named) = (self.usual_relays(), table.invite().relays().iter());
        let is_known = |it: &String| usual.contains(it) || self.allowed.contains(it);
        Vec::from_iter(named.filter(|it| table.side().is_none() && !is_known(it)))
    }

    /// Where a table's logs go, which is nowhere while the player has yet to be asked.
    pub fn relays_of(&self, table: &Table) -> Vec<String> {
        let mut relays = self.usual_relays();
        relays.extend_from_slice(table.invite().relays());
        relays.sort();
        relays.dedup();
        relays.retain(|_| self.strange_relays(table).is_empty());
        relays
    }

    pub fn is_connected(&self, table: &Table) -> bool {
        (self.relays_of(table).iter()).any(|it| self.contact.live.contains(it))
    }

    /// Not while a relay is being tried for the first time.
    pub fn is_cut_off(&self, table: &Table) -> bool {
        let relays = self.relays_of(table);
        !relays.is_empty() && relays.iter().all(|it| self.contact.lost.contains(it))
    }
}

impl State {
    /// The activity in front if it is online, with its table if the lobby has that.
    pub fn online(&self) -> Option<(&Online, &Lobby, Option<&Rc<Table>>)> {
        let (online, lobby) = self.activity.online().zip(self.ui.lobby.as_deref())?;
        Some((online, lobby, lobby.table(online.topic)))
    }

    /// The table in front, and the latest of those where the player has a game or a log to send.
    pub fn followed_tables(&self) -> Vec<&Table> {
        let front = self.activity.online().and_then(|it| it.topic);
        let is_in_front = |table: &Table| Some(table.invite().topic()) == front;
        let is_open = |table: &Table| {
            let rounds = table.rounds();
            let held = self.profile.games.held(game_id(table, rounds.len()));
            table.side().is_some()
                && table.stage() != Stage::Cancelled
                && held.is_none_or(|it| it.copy.session.is_some())
                && rounds.last().is_some_and(|it| it.ending().is_none())
        };
        let has_asked = |it: &Table| it.side().is_some_and(|side| it.wants_rematch(side));
        let tables = self
            .ui
            .lobby
            .iter()
            .flat_map(|it| &it.tables)
            .map(Rc::as_ref);
        let is_followed =
            |it: &&Table| is_in_front(it) || !it.is_sent() || is_open(it) || has_asked(it);
        let mut tables = Vec::from_iter(tables.filter(is_followed));
        tables.sort_by_key(|it| (!is_in_front(it), std::cmp::Reverse(it.changed_at())));
        tables.truncate(1 + MOST_FOLLOWED);
        tables.sort_by_key(|it| it.invite().topic());
        tables
    }
}
