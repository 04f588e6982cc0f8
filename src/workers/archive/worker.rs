use std::{cell::RefCell, cmp::Reverse, collections::BTreeMap, rc::Rc};

use gloo::worker::{HandlerId, Registrable, Worker, WorkerScope};
use gomoku_rules::RuleSet;

use super::{
    import::{Found, OwnGames},
    protocol::{Filter, List, Request, Response, Row},
};
use crate::{
    platform::{dates, storage::Unavailable},
    storage::{
        archive::{Archive, Offer},
        backup::Backup,
        card::Facts,
    },
    store::{Alert, GameCopy, Kind, profile::Records},
    workers::client::{Reply, Service, Ticket},
};

/// How many games are read or stored between two reports of progress.
const BATCH: usize = 250;
/// How many of a backup's games in progress the page is handed, for a new tab to resume.
const MOST_RESUMED: usize = 4;

type Answer = Result<Response, Alert>;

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
pub struct ArchiveWorker(Rc<File>);

/// The file that was sent last: its bytes until it is read, and then its games.
#[derive(Default)]
struct File {
    bytes: RefCell<Vec<u8>>,
    found: RefCell<Vec<Found>>,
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
        let (scope, file) = (scope.clone(), self.0.clone());
        let reply = Box::new(move |reply| scope.respond(asker, (ticket, reply)));
        let answering = Answering { file, reply };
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
struct Answering {
    file: Rc<File>,
    reply: Box<dyn Fn(Reply<Response>)>,
}

impl Answering {
    async fn answer(&self, request: Request) -> Answer {
        Ok(match request {
            Request::Keep(copies) => Response::Kept(keep(&copies, Offer::Automatic).await?.0),
            Request::Results => {
                let cards = Archive::open().await?.cards().await?;
                Response::Results(cards.into_iter().filter_map(|card| card.result).collect())
            }
            Request::List(List::Archive, filter) => list_archive(&filter).await?,
            Request::List(List::File, filter) => self.list_file(&filter),
            Request::Part(offset, part) => {
                let mut bytes = self.file.bytes.borrow_mut();
                bytes.truncate(offset);
                bytes.extend(part);
                Response::Progress(0, 1)
            }
            Request::Read(rules) => self.read(rules).await?,
            Request::Open(index) => self.open(index).await?,
            Request::KeepFile => {
                let whole = Vec::from_iter(
                    self.file
                        .found
                        .borrow()
                        .iter()
                        .flat_map(Found::whole)
                        .cloned(),
                );
                let unreadable = self.file.found.borrow().len() - whole.len();
                let (standing, added) = self.keep_all(&whole).await;
                Response::Added {
                    added,
                    unreadable,
                    unstored: whole.len() - standing.len(),
                    rest: None,
                }
            }
            Request::BackUp(rest, held) => back_up(rest.open()?, held).await,
        })
    }

    async fn read(&self, rules: RuleSet) -> Answer {
        self.file.found.take();
        let bytes = self.file.bytes.take();
        if let Some(backup) = Backup::read(&bytes) {
            return Ok(self.restore(backup?).await);
        }
        let records = gomoku_records::read(&bytes, rules, &gomoku_records::decode_legacy);
        let records = records.map_err(Alert::BadRecord)?;
        let own = OwnGames::new(own_games().await.unwrap_or_default());
        let (total, now) = (records.len(), dates::now());
        for (done, record) in records.enumerate() {
            self.file
                .found
                .borrow_mut()
                .push(Found::new(record, &own, now));
            if done.is_multiple_of(BATCH) {
                self.report(done, total);
            }
        }
        if total != 1 {
            return Ok(Response::Several);
        }
        self.file.found.borrow()[0].whole()?;
        self.open(0).await
    }

    /// If the archive cannot take the game, it opens all the same, and waits in the journal.
    async fn open(&self, index: usize) -> Answer {
        let found = self
            .file
            .found
            .borrow()
            .get(index)
            .map(|it| (it.copy.clone(), it.trouble.clone()));
        let (copy, trouble) = found.ok_or(Alert::UnreadableFile)?;
        let copy = copy.ok_or(trouble.clone().unwrap_or(Alert::UnreadableFile))?;
        let kept = keep(std::slice::from_ref(&copy), Offer::Asked)
            .await
            .unwrap_or_default()
            .0
            .pop();
        let warning = trouble.filter(|it| matches!(it, Alert::StoppedAtPass(_)));
        Ok(Response::Game(kept.unwrap_or(copy), warning))
    }

    fn list_file(&self, filter: &Filter) -> Response {
        let found = self.file.found.borrow();
        let is_wanted = |found: &Found| match found.copy.as_ref().and_then(|it| it.session.as_ref())
        {
            Some(session) if !filter.name.is_empty() => filter.admits(&Facts::of(session)),
            _ => filter.name.is_empty(),
        };
        let matches = Vec::from_iter((0..).zip(&*found).filter(|(_, found)| is_wanted(found)));
        let (mut listing, shown) = filter.page_of(&matches);
        let rows = shown.iter().map(|&(key, found)| Row {
            key,
            game: found.whole().cloned(),
        });
        listing.rows.extend(rows);
        Response::Listed(listing)
    }

    /// The rest of a profile comes back whatever becomes of its games.
    async fn restore(&self, mut records: Records) -> Response {
        let (standing, added) = self.keep_all(&records.games).await;
        let unstored = records.games.len() - standing.len();
        if unstored == 0 {
            records.games = standing;
        }
        records
            .games
            .retain(|copy| copy.session.as_ref().is_some_and(|it| it.is_in_progress()));
        records
            .games
            .sort_by_key(|copy| Reverse(copy.session.as_ref().map(|it| it.played_at)));
        records.games.truncate(MOST_RESUMED);
        Response::Added {
            added,
            unreadable: 0,
            unstored,
            rest: Some(Backup::from(&records)),
        }
    }

    /// Stores as many batches as there is room for.
    async fn keep_all(&self, copies: &[GameCopy]) -> (Vec<GameCopy>, usize) {
        let (mut standing, mut added) = (Vec::new(), 0);
        for (done, batch) in (0..).step_by(BATCH).zip(copies.chunks(BATCH)) {
            self.report(done, copies.len());
            let (kept, listed) = keep(batch, Offer::Asked).await.unwrap_or_default();
            standing.extend(kept);
            added += listed;
        }
        (standing, added)
    }

    fn report(&self, done: usize, total: usize) {
        (self.reply)(Reply::Part(Response::Progress(done, total)));
    }
}

async fn keep(copies: &[GameCopy], offer: Offer) -> Result<(Vec<GameCopy>, usize), Unavailable> {
    Archive::open().await?.keep(copies, offer).await
}

async fn own_games() -> Result<Vec<GameCopy>, Unavailable> {
    let archive = Archive::open().await?;
    let mut cards = archive.cards().await?;
    cards.retain(|card| {
        card.facts
            .as_ref()
            .is_some_and(|it| it.kind != Kind::Imported)
    });
    archive
        .copies(&Vec::from_iter(cards.iter().map(|card| card.id)))
        .await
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
            .copies(&[card.id])
            .await?
            .pop()
            .ok_or(Alert::UnreadableGame);
        listing.rows.push(Row { key: card.id, game });
    }
    Ok(Response::Listed(listing))
}

/// Holds whatever can be had, even if the archive cannot be read.
async fn back_up(mut records: Records, held: Vec<GameCopy>) -> Response {
    let stored = async { Archive::open().await?.games().await }.await.ok();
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
