use std::{cell::RefCell, cmp::Reverse, collections::BTreeMap, rc::Rc};

use gloo::worker::{HandlerId, Registrable, Worker, WorkerScope};
use gomoku_rules::Position;

use super::{
    file::File,
    positions::Positions,
    protocol::{Filter, List, Reached, Request, Response, Row},
};
use crate::{
    platform::storage::Unavailable,
    storage::{
        archive::{Archive, Offer},
        backup::Backup,
        format::StoredGame,
    },
    store::{Alert, GameCopy, profile::Records},
    workers::client::{Reply, Service, Ticket},
};

/// How many games are read or stored between two reports of progress.
pub(super) const BATCH: usize = 250;

pub(super) type Answer = Result<Response, Alert>;

impl From<Unavailable> for Alert {
    fn from(_: Unavailable) -> Self {
        Self::NoArchive
    }
}

/// Answers the page for as long as the worker lives.
pub fn serve_archive() {
    ArchiveWorker::registrar().register();
}

#[derive(Default)]
pub struct ArchiveWorker {
    file: Rc<File>,
    positions: Rc<RefCell<Option<Positions>>>,
}

impl Service for ArchiveWorker {
    type Request = Request;
    type Response = Response;

    const PROGRAM: &str = "archive_worker";
    const SILENCE_LIMIT_MS: u32 = 30_000;
}

impl Worker for ArchiveWorker {
    type Message = ();
    type Input = (Ticket, Request);
    type Output = (Ticket, Reply<Response>);

    fn create(_: &WorkerScope<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &WorkerScope<Self>, (): ()) {}

    fn received(
        &mut self,
        scope: &WorkerScope<Self>,
        (ticket, request): Self::Input,
        asker: HandlerId,
    ) {
        let (scope, file, positions) = (scope.clone(), self.file.clone(), self.positions.clone());
        let reply = Box::new(move |reply| scope.respond(asker, (ticket, reply)));
        let answering = Answering {
            file,
            positions,
            reply,
        };
        (answering.reply)(Reply::Working);
        wasm_bindgen_futures::spawn_local(async move {
            let response = answering
                .answer(request)
                .await
                .unwrap_or_else(Response::Refused);
            (answering.reply)(Reply::Last(response));
        });
    }
}

/// One request, while it is being answered.
pub(super) struct Answering {
    pub file: Rc<File>,
    /// Gathered when a position is first looked up.
    positions: Rc<RefCell<Option<Positions>>>,
    reply: Box<dyn Fn(Reply<Response>)>,
}

impl Answering {
    async fn answer(&self, request: Request) -> Answer {
        Ok(match request {
            Request::Keep(copies) => {
                let standing = self.keep(&copies, Offer::Automatic).await?.0;
                let is_later = |copy: &GameCopy| {
                    copies
                        .iter()
                        .any(|sent| sent.id == copy.id && copy.supersedes(sent))
                };
                let (later, taken): (Vec<_>, _) = standing.into_iter().partition(is_later);
                Response::Kept(taken.iter().map(|copy| copy.id).collect(), later)
            }
            Request::Results => {
                let cards = Archive::open().await?.cards().await?;
                Response::Results(cards.into_iter().filter_map(|card| card.result).collect())
            }
            Request::List(List::Archive, filter) => list_archive(&filter).await?,
            Request::List(List::File, filter) => self.file.list(&filter),
            Request::Part(offset, part) => {
                self.file.receive(offset, part);
                Response::Progress(0, 1)
            }
            Request::Read(rules, name) => self.read(rules, name.as_deref()).await?,
            Request::Open(index) => self.open(index).await?,
            Request::KeepFile => self.keep_file().await,
            Request::Survey => {
                let count = Archive::open().await?.count().await?;
                self.positions
                    .borrow_mut()
                    .take_if(|it| it.count() != count);
                Response::Progress(1, 1)
            }
            Request::LookUp(game, rows) => self.look_up(game.position(), rows).await?,
            Request::BackUp(rest, held) => back_up(rest.open()?, held).await,
        })
    }

    pub async fn keep(
        &self,
        copies: &[GameCopy],
        offer: Offer,
    ) -> Result<(Vec<GameCopy>, usize), Unavailable> {
        let (standing, added) = Archive::open().await?.keep(copies, offer).await?;
        if let Some(positions) = &mut *self.positions.borrow_mut() {
            standing.iter().for_each(|copy| positions.follow(copy));
        }
        Ok((standing, added))
    }

    async fn look_up(&self, position: &Position, rows: usize) -> Answer {
        let archive = Archive::open().await?;
        if self.positions.borrow().is_none() {
            let stored = archive.games().await?.enumerate();
            let games = stored.map(|(done, game)| {
                if done.is_multiple_of(BATCH) {
                    (self.reply)(Reply::Working);
                }
                game?.abridged().open()
            });
            // Another request may have gathered them meanwhile.
            self.positions
                .borrow_mut()
                .get_or_insert_with(|| Positions::of(games));
        }
        let found = self
            .positions
            .borrow()
            .as_ref()
            .map(|it| it.look_up(position));
        let ((sightings, next), mut games) = (found.unwrap_or_default(), Vec::new());
        for &(id, moves) in sightings.iter().take(rows) {
            games.extend(archive.abridged(id).await?.map(|copy| (copy, moves)));
        }
        let count = sightings.len();
        Ok(Response::Reached(Reached { count, next, games }))
    }

    pub fn report(&self, done: usize, total: usize) {
        (self.reply)(Reply::Part(Response::Progress(done, total)));
    }
}

async fn list_archive(filter: &Filter) -> Answer {
    let archive = Archive::open().await?;
    let mut matches = archive.cards().await?;
    matches.retain(|card| {
        card.facts
            .as_ref()
            .is_some_and(|facts| filter.admits(facts))
    });
    matches.sort_unstable_by_key(|card| Reverse((card.updated_at, card.id)));
    let (mut listing, shown) = filter.page_of(&matches);
    for card in shown {
        let game = archive
            .abridged(card.id)
            .await?
            .ok_or(Alert::UnreadableGame);
        listing.rows.push(Row { key: card.id, game });
    }
    Ok(Response::Listed(listing))
}

/// Holds whatever can be had, even if the archive cannot be read.
async fn back_up(mut records: Records, held: Vec<GameCopy>) -> Response {
    let stored = async { Archive::open().await?.games().await }.await.ok();
    let stored = stored.map(|games| Vec::from_iter(games.map(|it| it.and_then(StoredGame::open))));
    let unreadable = stored
        .as_ref()
        .map(|games| games.iter().filter(|it| it.is_none()).count());
    let mut latest = BTreeMap::new();
    for copy in stored.into_iter().flatten().flatten().chain(held) {
        latest.insert(
            copy.id,
            Offer::Automatic.settle(&copy, latest.get(&copy.id)),
        );
    }
    latest.retain(|_, copy| copy.session.as_ref().is_some_and(|it| it.is_listed()));
    records.games = latest.into_values().collect();
    let file = serde_json::to_string(&Backup::from(&records)).unwrap_or_default();
    Response::BackedUp(file, records.games.len(), unreadable)
}
