//! All that one device knows of one invite: its own key, and the latest of both logs.

use serde::{Deserialize, Serialize};

use crate::{
    Invite, MAX_RELAYS, Refused, Round, envelope,
    log::{Act, Entry, Fault, Log, MAX_ENTRIES, MAX_SPENT_MS, Seating, Side, StateName, Terms},
    nostr::{Event, Id, Key},
    referee::referee,
};

/// How long past their time a silent player is waited for.
pub const GRACE_MS: u32 = 30_000;
/// A rematch needs room for a full board, and some offers.
const ROOM_FOR_A_GAME: usize = 150;

/// How far an invite has come, for this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The host's log has not arrived.
    Looking,
    /// The host has withdrawn it.
    Cancelled,
    /// The host waits for a guest.
    Inviting,
    /// The seat is free to take.
    Invited,
    /// The guest waits for the host to seat them.
    Joining,
    /// This device has one of the two seats.
    Playing,
    /// Others have both.
    Watching,
}

/// One invite on one device. It is stored whole, and two copies [merge](Self::merge).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    invite: Invite,
    /// Of the private key.
    seed: Id,
    me: Id,
    /// The host's and the guest's. Until a guest is seated, the second can only be this device's.
    logs: [Option<Log>; 2],
    /// Those of the own log, and of the latest that a relay holds, in seconds.
    created_at: u64,
    stored_at: u64,
    /// The round and the state that were last put before the player, and when that began.
    seen: Option<(usize, StateName, u64)>,
}

impl Table {
    /// A new invite, from random bytes.
    pub fn host(
        random: [u8; 48],
        mut relays: Vec<String>,
        terms: Terms,
        name: &str,
        now: u64,
    ) -> Self {
        let seed = std::array::from_fn(|index| random[index]);
        relays.truncate(MAX_RELAYS);
        let invite = Invite {
            secret: std::array::from_fn(|index| random[32 + index]),
            host: Key::from_seed(&seed).public(),
            relays,
        };
        let mut table = Self::visit(invite, seed);
        table.logs[0] = Some(Log::new(name, Some(terms)));
        table.touch(now);
        table
    }

    /// Somebody else's invite, with random bytes for a key.
    pub fn visit(invite: Invite, random: [u8; 32]) -> Self {
        Self {
            invite,
            seed: Id(random),
            me: Key::from_seed(&random).public(),
            logs: [None, None],
            created_at: 0,
            stored_at: 0,
            seen: None,
        }
    }

    /// The link.
    pub fn invite(&self) -> &Invite {
        &self.invite
    }

    /// How far it has come.
    pub fn stage(&self) -> Stage {
        let Some(host) = &self.logs[0] else {
            return Stage::Looking;
        };
        match (host.seating, self.side()) {
            (Some(Seating::Cancelled), _) => Stage::Cancelled,
            (Some(_), Some(_)) => Stage::Playing,
            (Some(_), None) => Stage::Watching,
            (None, Some(Side::Host)) => Stage::Inviting,
            (None, Some(Side::Guest)) => Stage::Joining,
            (None, None) => Stage::Invited,
        }
    }

    /// Whose log this device writes.
    pub fn side(&self) -> Option<Side> {
        let has_joined = self
            .guest()
            .map_or(self.logs[1].is_some(), |it| it == self.me);
        match self.me == self.invite.host {
            true => Some(Side::Host),
            false => has_joined.then_some(Side::Guest),
        }
    }

    /// A player's name, if they gave one.
    pub fn name(&self, side: Side) -> Option<&str> {
        Some(self.log(side)?.name.as_str()).filter(|name| !name.is_empty())
    }

    /// The first game and each rematch. There are none until the host's log has arrived.
    pub fn rounds(&self) -> Vec<Round> {
        let mut rounds: Vec<Round> = Vec::new();
        let mut terms = self.log(Side::Host).and_then(|host| host.terms);
        while let Some(terms) = &mut terms {
            let logs = Side::BOTH.map(|side| self.log(side)?.rounds.get(rounds.len()));
            let is_agreed = |last: &Round| last.ending.is_some() && !logs.contains(&None);
            if !rounds.last().is_none_or(is_agreed) {
                break;
            }
            let entries = logs.map(|it| it.map_or(&[][..], Vec::as_slice));
            rounds.push(referee(*terms, entries));
            terms.guest_starts ^= true;
        }
        rounds
    }

    /// Whether a side has asked for another game after the last.
    pub fn wants_rematch(&self, side: Side) -> bool {
        (self.log(side)).is_some_and(|log| log.rounds.len() > self.rounds().len())
    }

    /// Asks for the free seat.
    pub fn join(&mut self, name: &str, now: u64) {
        if self.stage() == Stage::Invited {
            self.logs[1] = Some(Log::new(name, None));
            self.touch(now);
        }
    }

    /// Withdraws an invite that nobody has taken up.
    pub fn cancel(&mut self, now: u64) {
        self.seat(Seating::Cancelled, now);
    }

    /// Adds to the own log. A turn that comes too late loses on time.
    pub fn act(&mut self, act: Act, now: u64) -> Result<(), Refused> {
        let (side, rounds) = (self.player()?, self.rounds());
        let round = rounds.last().ok_or(Refused::NotPlaying)?;
        round.check_own(side, act)?;
        let waited = (self.running_since()).map_or(0, |since| now.saturating_sub(since));
        let overrun = waited.checked_sub(round.allowance().unwrap_or(u32::MAX).into());
        let entry = match (act, overrun) {
            (Act::Turn(_) | Act::Flag, Some(_)) => Entry(round.state, Act::Flag, 0),
            (Act::Turn(_), _) => Entry(round.state, act, waited.min(MAX_SPENT_MS.into()) as u32),
            (Act::Claim, Some(overrun)) if overrun >= GRACE_MS.into() => Entry(round.state, act, 0),
            (Act::Flag | Act::Claim, _) => return Err(Refused::NothingToAnswer),
            _ => Entry(round.state, act, 0),
        };
        // The last place is kept, so that a game can always be given up.
        let log = self.room(side, if act == Act::Resign { 1 } else { 2 })?;
        log.rounds[rounds.len() - 1].push(entry);
        self.touch(now);
        Ok(())
    }

    /// Asks for another game, or agrees to one.
    pub fn rematch(&mut self, now: u64) -> Result<(), Refused> {
        let side = self.player()?;
        if self.rounds().last().is_none_or(|it| it.ending.is_none()) {
            return Err(Refused::NothingToAnswer);
        }
        if self.wants_rematch(side) {
            return Err(Refused::AskedAlready);
        }
        self.room(side, ROOM_FOR_A_GAME)?.rounds.push(Vec::new());
        self.touch(now);
        Ok(())
    }

    /// The position is before the player's eyes, which starts the clock of whoever is to act. The
    /// other's clock also waits until the own log is sent.
    pub fn see(&mut self, now: u64) {
        let rounds = self.rounds();
        if let Some(round) = rounds.last().filter(|it| it.allowance().is_some())
            && (round.awaited() == self.side() || self.is_sent())
            && self.running_since().is_none()
        {
            self.seen = Some((rounds.len(), round.state, now));
        }
    }

    /// When the clock that is running was started, on this device.
    pub fn running_since(&self) -> Option<u64> {
        Some(self.seen.filter(|&seen| self.is_present(seen))?.2)
    }

    /// Whether a relay holds all that this device has said.
    pub fn is_sent(&self) -> bool {
        self.side().is_none() || self.stored_at >= self.created_at
    }

    /// The own log, to be published.
    pub fn outgoing(&self) -> Option<Event> {
        let (log, key) = (self.log(self.side()?)?, Key::from_seed(&self.seed.0));
        Some(envelope::seal(log, &self.invite, &key, self.created_at))
    }

    /// Takes in an event of its topic. One by a stranger, or an old one, changes nothing.
    pub fn receive(&mut self, event: &Event, now: u64) -> Result<(), Fault> {
        let (author, opened) = (event.pubkey, envelope::open(event, &self.invite));
        let side = match self.authors() {
            _ if author == self.invite.host => Side::Host,
            Some(authors) if authors.contains(&author) => Side::Guest,
            None if author == self.me => Side::Guest,
            None if self.stage() == Stage::Inviting && opened.is_ok() => {
                let mut seated = self.clone();
                seated.seat(Seating::Guest(author), now);
                if seated.receive(event, now).is_ok() {
                    *self = seated;
                }
                return Ok(());
            }
            _ => return Ok(()),
        };
        let log = opened?;
        if author == self.me {
            self.take_own(side, log, event.created_at, true);
            return Ok(());
        }
        self.take(side, log)
    }

    /// Takes in another tab's copy.
    pub fn merge(&mut self, other: &Self) {
        if self.me != other.me {
            // Two tabs opened the link at once. They settle on one key, and never on an unused one.
            let rank = |it: &Self| (it.stage() == Stage::Playing, it.side().is_some(), it.me);
            if rank(other) > rank(self) {
                *self = other.clone();
            }
            return;
        }
        for side in Side::BOTH {
            match other.log(side).cloned() {
                Some(log) if other.side() == Some(side) => {
                    self.take_own(side, log, other.created_at, other.is_sent());
                }
                Some(log) if side == Side::Host || other.guest() == self.guest() => {
                    _ = self.take(side, log);
                }
                _ => {}
            }
        }
        let since = [&*self, other].map(|it| it.seen.filter(|&seen| self.is_present(seen)));
        self.seen = since.into_iter().flatten().min();
    }

    /// Whose events count. None while anybody may ask for the seat.
    pub(crate) fn authors(&self) -> Option<[Id; 2]> {
        Some([self.invite.host, self.guest()?])
    }

    /// When the own log last changed, in seconds since 1970.
    pub fn changed_at(&self) -> u64 {
        self.created_at
    }

    fn take(&mut self, side: Side, log: Log) -> Result<(), Fault> {
        match self.log(side) {
            _ if log.terms.is_some() != (side == Side::Host) => return Err(Fault::Unreadable),
            Some(known) if known.extends(&log) => return Ok(()),
            Some(known) if !log.extends(known) => return Err(Fault::Rewritten),
            _ => {}
        }
        let mut next = self.clone();
        next.logs[side as usize] = Some(log);
        if self.guest().is_none() && next.guest().is_some_and(|guest| guest != self.me) {
            next.logs[1] = None;
        }
        if next.rounds().iter().any(|it| it.offender == Some(side)) {
            return Err(Fault::Illegal);
        }
        *self = next;
        Ok(())
    }

    /// The own log as storage or a relay has it. Where two tabs differ, the one sent stands, and
    /// else the one stored, which may be on its way.
    fn take_own(&mut self, side: Side, log: Log, created_at: u64, is_sent: bool) {
        if side == Side::Guest && self.guest().is_some_and(|guest| guest != self.me) {
            return;
        }
        let is_older = self.log(side).is_some_and(|known| {
            let prevails = self.is_sent() && (!is_sent || self.created_at >= created_at);
            *known != log && !log.extends(known) && (known.extends(&log) || prevails)
        });
        if is_older {
            // A relay keeps the latest by time, so the longer log has to be that.
            self.created_at = self.created_at.max(created_at + 1);
            return;
        }
        let (is_same, guest) = (self.log(side) == Some(&log), self.guest());
        self.logs[side as usize] = Some(log);
        if guest != self.guest() {
            self.logs[1] = None;
        }
        self.created_at = created_at.max(self.created_at + u64::from(!is_same));
        self.stored_at = self.stored_at.max(if is_sent { created_at } else { 0 });
    }

    fn seat(&mut self, seating: Seating, now: u64) {
        if let (Stage::Inviting, Some(host)) = (self.stage(), &mut self.logs[0]) {
            host.seating = Some(seating);
            self.touch(now);
        }
    }

    fn is_present(&self, (count, state, _): (usize, StateName, u64)) -> bool {
        let rounds = self.rounds();
        let round = rounds.last().filter(|it| it.allowance().is_some());
        round.is_some_and(|round| (count, state) == (rounds.len(), round.state))
    }

    /// Of two events in one second, a relay may keep the first.
    fn touch(&mut self, now: u64) {
        self.created_at = (now / 1_000).max(self.created_at + 1);
    }

    fn room(&mut self, side: Side, entries: usize) -> Result<&mut Log, Refused> {
        let log = self.logs[side as usize].as_mut();
        let log = log.ok_or(Refused::NotPlaying)?;
        (log.size() + entries <= MAX_ENTRIES)
            .then_some(log)
            .ok_or(Refused::Full)
    }

    fn player(&self) -> Result<Side, Refused> {
        let side = self.side().filter(|_| self.stage() == Stage::Playing);
        side.ok_or(Refused::NotPlaying)
    }

    fn guest(&self) -> Option<Id> {
        match self.log(Side::Host)?.seating? {
            Seating::Guest(guest) => Some(guest),
            Seating::Cancelled => None,
        }
    }

    pub(crate) fn log(&self, side: Side) -> Option<&Log> {
        self.logs[side as usize].as_ref()
    }
}
