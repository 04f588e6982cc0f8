use std::rc::Rc;

use gomoku_online::{Act, GRACE_MS, Offer, Refused, Stage, Table, Terms, nostr};
use gomoku_rules::{Seat, Turn};

use super::{
    lobby::{Contact, Lobby, OwnChoices, Relays},
    news::{News, tell_offers, tell_turns},
    sessions::{keep, session},
    state::{Online, Question},
};
use crate::store::{
    activity::Activity,
    command::Command,
    context::{Context, Reduced, refusal},
    destination::Destination,
    event::{Event, Refusal, Spot},
    game::{Kind, Player, Session},
    play::{self, Play},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Command(Command),
    Tick,
    CloseResult,
    CancelInvite,
    Choose(OwnChoices),
    /// What is in front has changed. The bytes are for any key that is needed.
    Look(Box<[u8; 48]>),
    /// These tables are in storage.
    Stored(Vec<Rc<Table>>),
    Listed(Relays),
    Contact(Contact),
    Heard(Rc<nostr::Event>),
}

/// The lobby's actions hold whatever is in front.
pub(in crate::store) fn reduce(
    activity: &mut Activity,
    action: Action,
    cx: &mut Context,
) -> Reduced {
    let before = cx.ui.lobby.clone().unwrap_or_default();
    let (mut lobby, now) = (Lobby::clone(&before), cx.stamp.now);
    let mut front = match activity {
        Activity::Online(online) => Some(online),
        _ => None,
    };
    let mut done = Ok(());
    match (action, &mut front) {
        (Action::Choose(choices), _) => lobby.choices = choices,
        (Action::Listed(relays), _) => lobby.listed = relays,
        (Action::Contact(contact), _) => lobby.contact = contact,
        (Action::Stored(tables), _) => tables.into_iter().for_each(|it| lobby.merge(it)),
        (Action::Heard(event), _) => lobby.receive(&event, now),
        (Action::Look(random), Some(online)) => online.find_table(&mut lobby, *random, cx),
        (Action::Command(command), Some(online)) => done = online.obey(command, &mut lobby, cx),
        (Action::CloseResult, Some(online)) => {
            done = online.on_board(play::Action::CloseResult, cx);
        }
        (Action::CancelInvite, Some(online)) => {
            if let Some(table) = lobby.table_mut(online.topic) {
                table.cancel(now);
            }
            cx.go(Destination::Setup);
        }
        (Action::Tick, _) | (_, None) => {}
    }
    if let Some(online) = front.filter(|_| cx.next.is_none()) {
        online.follow(&mut lobby, &before, cx);
    }
    for table in &lobby.tables {
        let old = before.table(Some(table.invite().topic()));
        if old != Some(table) {
            keep(table, old.map(Rc::as_ref), cx);
        }
    }
    let sessions = (cx.profile.games.iter()).filter_map(|it| it.copy.session.as_deref());
    lobby.is_own_move = { sessions }.any(Session::awaits_own_move_online);
    cx.ui.lobby = Some(lobby.into());
    done
}

impl Lobby {
    fn table_mut(&mut self, topic: Option<nostr::Id>) -> Option<&mut Table> {
        let mut tables = self.tables.iter_mut();
        tables
            .find(|it| Some(it.invite().topic()) == topic)
            .map(Rc::make_mut)
    }

    fn merge(&mut self, table: Rc<Table>) {
        match self.table_mut(Some(table.invite().topic())) {
            Some(known) => known.merge(&table),
            None => self.tables.push(table),
        }
    }

    fn receive(&mut self, event: &nostr::Event, now: u64) {
        let mut topics = self.tables.iter().map(|it| it.invite().topic());
        let topic = topics.find(|it| event.tag("d") == Some(&it.to_string()));
        if let Some((topic, table)) = topic.zip(self.table_mut(topic)) {
            let before = table.rounds();
            match table.receive(event, now) {
                Err(fault) => self.fault = Some((topic, fault)),
                Ok(()) if table.rounds() != before => _ = self.fault.take_if(|it| it.0 == topic),
                Ok(()) => {}
            }
        }
    }
}

impl Online {
    /// Opens the table of the address, or makes an invite of the setup.
    fn find_table(&mut self, lobby: &mut Lobby, random: [u8; 48], cx: &mut Context) {
        if self.topic.is_some() {
            return;
        }
        let (setup, relays) = (cx.profile.prefs.choices, lobby.usual_relays());
        let table = match self.address.as_ref().map(|it| it.parse()) {
            _ if lobby.listed == Relays::Awaited => return,
            Some(Ok(invite)) => Table::visit(invite, std::array::from_fn(|index| random[index])),
            None if !relays.is_empty() => {
                let terms = Terms {
                    rules: setup.rules,
                    opening: setup.opening,
                    guest_starts: setup.seat == Seat::Second,
                    clock: setup.clock,
                };
                Table::host(random, relays, terms, &lobby.choices.name, cx.stamp.now)
            }
            _ => return cx.emit(News::Lobby),
        };
        self.topic = Some(table.invite().topic());
        self.address = Some(table.invite().to_string());
        if lobby.table(self.topic).is_none() {
            lobby.tables.push(table.into());
        }
        cx.emit(News::Lobby);
    }

    fn obey(&mut self, command: Command, lobby: &mut Lobby, cx: &mut Context) -> Reduced {
        let (now, name) = (cx.stamp.now, lobby.choices.name.clone());
        let question = self
            .question
            .take_if(|it| *it == Question::Resign)
            .or(self.question);
        let is_over = self
            .play
            .as_ref()
            .is_some_and(|it| it.session.ending().is_some());
        let strange = lobby.table(self.topic).map(|it| lobby.strange_relays(it));
        let strange = Vec::from_iter(strange.into_iter().flatten().cloned());
        let Some(table) = lobby.table_mut(self.topic) else {
            return Err(Refusal::Online(Refused::NotPlaying));
        };
        let act = match (command, question) {
            (Command::Accept, Some(Question::Relays)) => {
                lobby.allowed.extend(strange);
                return Ok(());
            }
            (Command::Accept, Some(Question::Join)) => {
                table.join(&name, now);
                return Ok(());
            }
            (Command::Decline, Some(Question::Relays | Question::Join)) | (Command::Done, _) => {
                cx.go(Destination::OwnGame);
                return Ok(());
            }
            (Command::Decline, Some(Question::Resign)) => {
                cx.emit(Event::Standing);
                return Ok(());
            }
            (Command::Accept, Some(Question::Rematch)) => return Ok(table.rematch(now)?),
            (Command::New, _) if is_over && table.side().is_some() => {
                return Ok(table.rematch(now)?);
            }
            (Command::New, _) => {
                cx.go(Destination::Setup);
                return Ok(());
            }
            (Command::Accept | Command::Resign, Some(Question::Resign)) => Act::Resign,
            (Command::Resign, _) if table.stage() == Stage::Playing && !is_over => {
                self.question = Some(Question::Resign);
                cx.emit(News::Asked);
                return Ok(());
            }
            (Command::Resign, _) => Act::Resign,
            (Command::Draw, _) | (Command::Accept, Some(Question::Offer(Offer::Draw))) => Act::Draw,
            (Command::Decline, Some(Question::Offer(Offer::Draw))) => Act::NoDraw,
            (Command::Accept, Some(Question::Offer(Offer::TakeBack))) => Act::Allow,
            (Command::Decline, Some(Question::Offer(Offer::TakeBack))) => Act::Deny,
            (Command::Accept, Some(Question::Claim)) => Act::Claim,
            (Command::Accept | Command::Decline, _) => return Err(Refusal::NothingToAnswer),
            (Command::Undo, _) => Act::TakeBack,
            (Command::Turn(_), _) if self.play.as_ref().is_some_and(|it| !it.is_live()) => {
                return Err(Refusal::LookingBack);
            }
            (Command::Turn(turn), _) => Act::Turn(self.meant(turn, cx)?),
            (Command::Redo, _) => return Err(Refusal::NothingToRedo),
            (Command::Hint, _) if is_over => return Err(Refusal::NoHintHere),
            _ => return self.on_board(command.try_into()?, cx),
        };
        // To act on a position is to have seen it.
        table.see(now);
        table.act(act, now).map_err(|why| match (why, act) {
            (Refused::Turn(why), Act::Turn(turn)) => Refusal::Turn(turn, why),
            (why, _) => why.into(),
        })?;
        if !matches!(command, Command::Turn(turn) if turn.point().is_some()) && question.is_some() {
            cx.emit(Event::Focus(Spot::Board));
        }
        Ok(())
    }

    /// The referee lets a foul lose the game, so it is stopped here unless the player wants that.
    fn meant(&self, turn: Turn, cx: &Context) -> Result<Turn, Refusal> {
        let session = &self.play.as_ref().ok_or(Refused::NotPlaying)?.session;
        let (turn, even_foul) = (session.meant(turn), cx.profile.prefs.settings.play_fouls);
        if session.kind == Kind::Online && session.awaited() == Some(Player::Local) {
            Session::clone(session)
                .take(turn, even_foul)
                .map_err(refusal(turn))?;
        }
        Ok(turn)
    }

    /// Stepping through the game, and what waits until it is over.
    fn on_board(&mut self, action: play::Action, cx: &mut Context) -> Reduced {
        let play = self.play.as_mut().ok_or(Refused::NotPlaying)?;
        let is_help = !matches!(action, play::Action::Step(_) | play::Action::CloseResult);
        if is_help && play.session.ending().is_none() {
            return Err(Refusal::NoHelpByLink);
        }
        // A review needs its game in the profile, where one that was watched or deleted is not.
        if is_help && cx.profile.games.session(play.session.id).is_none() {
            cx.save(Session::clone(&play.session));
        }
        play.reduce(action, cx)
    }

    /// Brings the board, the clock and the question up to the table, and tells what is new.
    fn follow(&mut self, lobby: &mut Lobby, before: &Lobby, cx: &mut Context) {
        let (now, old) = (cx.stamp.now, before.table(self.topic));
        let Some(table) = lobby.table_mut(self.topic) else {
            return;
        };
        if cx.ui.page.is_none() && !cx.ui.is_hidden {
            table.see(now);
        }
        // This is refused unless the player's time is up.
        let _ = table.act(Act::Flag, now);
        let table = &table.clone();

        let (stage, rounds) = (table.stage(), table.rounds());
        match rounds
            .last()
            .filter(|_| matches!(stage, Stage::Playing | Stage::Watching))
        {
            Some(round) => self.show(session(table, rounds.len(), round), cx),
            None if old.is_some_and(|old| old.stage() != stage) => cx.emit(News::Lobby),
            None => {}
        }
        old.inspect(|old| tell_offers(old, table, cx));
        self.since = table.running_since();
        let is_open = rounds.last().is_some_and(|it| it.ending().is_none());
        cx.ui.online_game = (self.address.clone()).filter(|_| is_open && table.side().is_some());

        let is_resigning = self.question == Some(Question::Resign) && is_open;
        let question = is_resigning.then_some(Question::Resign);
        let question = question.or_else(|| ask(table, lobby, now));
        if std::mem::replace(&mut self.question, question) != question && question.is_some() {
            cx.emit(if self.play.is_some() {
                News::Asked
            } else {
                News::Lobby
            });
        }
        if lobby.is_cut_off(table) != before.is_cut_off(table) {
            cx.emit(News::Connected(!lobby.is_cut_off(table)));
        }
        let has_new_fault = lobby.fault.is_some() && lobby.fault != before.fault;
        if has_new_fault || lobby.contact.refusal > before.contact.refusal {
            cx.emit(News::Trouble);
        }
    }

    fn show(&mut self, session: Session, cx: &mut Context) {
        let old = self.play.as_ref().map(|it| it.session.clone());
        if old.as_deref() == Some(&session) {
            return;
        }
        let mut play = Play::new(session.into());
        tell_turns(old.as_ref(), &play.session, cx);
        if let Some(was) = self
            .play
            .as_ref()
            .filter(|it| it.session.id == play.session.id)
        {
            play.has_seen_result = was.has_seen_result;
            // Whoever has stepped back stays there, unless it has become their move.
            let is_moved = was.session.turns() != play.session.turns();
            if !was.is_live() && (!is_moved || play.session.kind == Kind::Imported) {
                play.cursor = play.session.node_at(was.view().step);
            }
        }
        self.play = Some(play);
    }
}

fn ask(table: &Table, lobby: &Lobby, now: u64) -> Option<Question> {
    if !lobby.strange_relays(table).is_empty() {
        return Some(Question::Relays);
    }
    let (round, friend) = match table.stage() {
        Stage::Invited => return Some(Question::Join),
        Stage::Playing => (table.rounds().pop()?, !table.side()?),
        _ => return None,
    };
    let deadline = table.running_since().zip(round.allowance());
    let is_overdue =
        deadline.is_some_and(|(since, left)| now >= since + u64::from(left + GRACE_MS));
    // Only a page that is listening knows that the friend is silent.
    let can_claim = is_overdue && round.awaited() == Some(friend) && lobby.is_connected(table);
    (can_claim.then_some(Question::Claim))
        .or(round.offer(friend).map(Question::Offer))
        .or(table.wants_rematch(friend).then_some(Question::Rematch))
}

impl From<Refused> for Refusal {
    fn from(why: Refused) -> Self {
        Self::Online(why)
    }
}
