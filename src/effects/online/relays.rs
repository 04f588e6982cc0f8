//! Stores each table that changes, and then has its relays hold the own log.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use gomoku_online::{Heard, Table};

use super::connection::Connection;
use crate::{
    effects::store::Store,
    platform::{
        dates,
        socket::{Signal, Socket},
        storage::Area,
    },
    storage::tables::{save_own_choices, save_table},
    store::{
        Alert, State,
        online::{Action, Contact, Lobby},
        ui,
    },
};

pub struct Relays {
    store: Store,
    connections: RefCell<BTreeMap<String, Connection>>,
    /// The state that was last looked at, and the tables that it wants on each relay.
    wanted: RefCell<Option<(Rc<State>, Wanted)>>,
    saved: RefCell<Rc<Lobby>>,
    has_failed_to_save: Cell<bool>,
    refusal: RefCell<Option<String>>,
}

type Wanted = BTreeMap<String, Vec<Table>>;

impl Relays {
    pub fn new(store: Store) -> Self {
        let (connections, wanted, saved, has_failed_to_save, refusal) = Default::default();
        Self {
            store,
            connections,
            wanted,
            saved,
            has_failed_to_save,
            refusal,
        }
    }

    /// Does whatever is due. It is cheap when nothing is.
    pub fn pump(self: &Rc<Self>) {
        self.save();
        let (state, now) = (self.store.latest(), dates::now());
        let known = self.wanted.take().filter(|it| Rc::ptr_eq(&it.0, &state));
        let wanted = known.map_or_else(|| wanted(&state), |it| it.1);
        let mut contact = Contact::default();
        let mut connections = self.connections.borrow_mut();
        connections.retain(|address, _| wanted.contains_key(address));
        for (address, tables) in &wanted {
            let connection = connections.entry(address.clone()).or_default();
            connection.pump(&Vec::from_iter(tables), now, || self.open(address));
            contact
                .live
                .extend(connection.is_live(now).then(|| address.clone()));
            contact
                .lost
                .extend(connection.is_lost(now).then(|| address.clone()));
        }
        drop(connections);
        // One relay's refusal does not matter once another has taken the log.
        let is_settled = !contact.live.is_empty() && wanted.values().flatten().all(Table::is_sent);
        self.refusal.borrow_mut().take_if(|_| is_settled);
        contact.refusal = self.refusal.borrow().clone();
        let is_news = state
            .ui
            .lobby
            .as_ref()
            .is_some_and(|it| it.contact != contact);
        self.wanted.replace(Some((state, wanted)));
        if is_news {
            self.store.send(Action::Contact(contact));
        }
    }

    pub fn reconnect(self: &Rc<Self>, is_up: bool) {
        (self.connections.borrow_mut().values_mut()).for_each(|it| it.restart(is_up, dates::now()));
        self.pump();
    }

    fn open(self: &Rc<Self>, address: &str) -> Option<Socket> {
        let (relays, own_address) = (Rc::downgrade(self), address.to_owned());
        Socket::open(address, move |signal| {
            relays.upgrade().inspect(|it| it.hear(&own_address, signal));
        })
    }

    fn hear(self: &Rc<Self>, address: &str, signal: Signal) {
        let mut connections = self.connections.borrow_mut();
        let heard = connections
            .get_mut(address)
            .and_then(|it| it.hear(signal, dates::now()));
        drop(connections);
        match heard {
            Some(Heard::Event(event)) => self.store.send(Action::Heard(event.into())),
            Some(Heard::Refused(words)) => _ = self.refusal.replace(Some(words)),
            None => {}
        }
        self.pump();
    }

    fn save(&self) {
        let lobby = self.store.latest().ui.lobby.clone().unwrap_or_default();
        let saved = self.saved.replace(lobby.clone());
        let mut is_sound = lobby.choices == saved.choices
            || save_own_choices(&Area::Local, &lobby.choices).is_ok();
        for table in lobby.tables.iter().filter(|it| !saved.tables.contains(it)) {
            match save_table(&Area::Local, table) {
                Ok(merged) if merged == **table => {}
                Ok(merged) => self.store.send(Action::Stored(vec![merged.into()])),
                Err(_) => is_sound = false,
            }
        }
        if !is_sound && !self.has_failed_to_save.replace(true) {
            self.store.send(ui::Action::Alert(Some(Alert::NotSaving)));
        }
    }
}

fn wanted(state: &State) -> Wanted {
    let mut wanted = Wanted::new();
    for table in state.followed_tables() {
        for address in state.ui.lobby.iter().flat_map(|it| it.relays_of(table)) {
            wanted.entry(address).or_default().push(table.clone());
        }
    }
    wanted
}
