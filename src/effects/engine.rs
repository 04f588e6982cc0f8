//! Keeps the worker searching for exactly the job that the state calls for.

use std::{cell::Cell, rc::Rc};

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::store::Store;
use crate::{
    platform::dates,
    store::{Action, Activity, Finding, Job, Part, ui},
    workers::{
        client::{Client, Reply, Ticket},
        engine::{EngineWorker, Request, Response},
    },
};

/// A stone that lands with the player's own is easy to miss.
const LEAST_REPLY_MS: u64 = 250;

#[hook]
pub fn use_engine(store: &Store) {
    let client = use_memo((), |()| Client::<EngineWorker>::new());
    // Loading starts with the game, so that the first screen does not pay for it.
    let is_expected = match &store.activity {
        Activity::Play(play) => play.session.setup.opponent().is_some(),
        activity => matches!(activity, Activity::Puzzle(_)),
    };
    let store = store.clone();
    use_effect_with((store.job(), is_expected), move |(job, is_expected)| {
        let search = job.clone().map(|job| {
            Rc::new(Search {
                store,
                client: client.clone(),
                job: job.into(),
                asked_at: dates::now(),
                ticket: Cell::default(),
                pause: Cell::default(),
            })
        });
        match &search {
            Some(search) => search.ask(true),
            None if client.is_running() => _ = client.ask(Request::Think(None), drop),
            None if *is_expected => client.start(),
            None => {}
        }
        move || {
            search.inspect(|search| client.forget(search.ticket.get()));
        }
    });
}

/// Dropping it drops a reply that is still being held back.
struct Search {
    store: Store,
    client: Rc<Client<EngineWorker>>,
    job: Rc<Job>,
    asked_at: u64,
    ticket: Cell<Ticket>,
    pause: Cell<Option<Timeout>>,
}

impl Search {
    /// A fresh worker gets one try at the job before the player is told.
    fn ask(self: &Rc<Self>, may_retry: bool) {
        let search = self.clone();
        let listener = move |reply| match reply {
            Reply::Part(response) | Reply::Last(response) => search.hear(response),
            Reply::Failed if may_retry => search.ask(false),
            Reply::Failed => search.store.send(ui::Action::Failed(Part::Engine)),
            Reply::Working | Reply::Stopped => {}
        };
        self.ticket.set(
            self.client
                .ask(Request::Think(Some(self.job.clone())), listener),
        );
    }

    fn hear(&self, response: Response) {
        match response {
            Response::HasNet(true) => self.store.send(ui::Action::Clear(Part::Net)),
            Response::HasNet(false) => self.store.send(ui::Action::Failed(Part::Net)),
            Response::Found(Some(finding @ (Finding::Turns(_) | Finding::Ruling(_)))) => {
                let left = LEAST_REPLY_MS.saturating_sub(dates::now().abs_diff(self.asked_at));
                let deliver = self.store.on(Action::Found(self.job.clone(), finding));
                self.pause
                    .set(Some(Timeout::new(left as u32, move || deliver.emit(()))));
            }
            Response::Found(Some(finding)) => {
                self.store.send(Action::Found(self.job.clone(), finding));
            }
            Response::Found(None) | Response::Benched(_) => {}
        }
    }
}
