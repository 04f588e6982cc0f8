//! The worker's side: one request at a time.

use std::{cell::RefCell, cmp::Reverse, rc::Rc};

use gloo::events::EventListener;
use gomoku_records::{MAX_BYTES, ReadError};
use gomoku_rules::RuleSet;
use wasm_bindgen::JsCast;
use web_sys::{Blob, DedicatedWorkerGlobalScope};

use super::{
    Filter, Format, Request, Response, Shelf,
    archive::{Archive, Unavailable},
    backup::Backup,
    card::{self, Offer},
    records::{self, Found},
    row,
};
use crate::{
    platform::{dates, files, parcel},
    speech,
    store::{Ledger, Prefs, Progress, Session},
    text,
};

/// How many games are read or stored between two reports of progress.
const BATCH: usize = 250;

type Answer = Result<(Response, Option<Blob>), Unavailable>;

/// Answers the page for as long as the worker lives.
pub fn serve_library() {
    let librarian = Rc::new(Librarian::default());
    EventListener::new(&scope(), "message", move |event| {
        let (librarian, (request, file)) = (librarian.clone(), parcel::unwrap(event));
        let request = request.expect("the page is of this release");
        wasm_bindgen_futures::spawn_local(async move {
            let answer = librarian.answer(request, file).await;
            let (response, file) = answer.unwrap_or((Response::NoStorage, None));
            post(&response, file);
        });
    })
    .forget();
    // A request sent while the wasm was loading would have been lost, so the page waits for this.
    post(&Response::Done(String::new()), None);
}

#[derive(Default)]
struct Librarian {
    /// The games of the file that was read last.
    found: RefCell<Vec<Found>>,
}

impl Librarian {
    async fn answer(&self, request: Request, file: Option<Blob>) -> Answer {
        let response = match request {
            Request::SetLanguage(translation) => {
                text::install(&translation);
                Response::Done(String::new())
            }
            Request::Keep(sessions) => {
                Archive::open()
                    .await?
                    .keep(&sessions, Offer::Automatic)
                    .await?;
                Response::Done(String::new())
            }
            Request::List(Shelf::Archive, filter) => list_archive(&filter).await?,
            Request::List(Shelf::File, filter) => self.list_file(&filter),
            Request::Open(Shelf::Archive, id) => match Archive::open().await?.game(id).await? {
                Some(session) => Response::Game(session.into(), None),
                None => failed(text::game_is_unreadable()),
            },
            Request::Open(Shelf::File, index) => match self.found.borrow().get(index as usize) {
                Some(found) => found.response(),
                None => failed(text::file_is_unreadable()),
            },
            Request::Delete(id) => {
                Archive::open().await?.delete(id).await?;
                Response::Done(String::new())
            }
            Request::Read(rules) => self.read(file, rules).await?,
            Request::KeepFile => self.keep_file().await?,
            Request::Export(session, format) => return Ok(export(&session, format)),
            Request::BackUp(prefs, ledger, progress) => {
                return back_up(prefs, ledger, progress).await;
            }
        };
        Ok((response, None))
    }

    async fn read(&self, file: Option<Blob>, rules: RuleSet) -> Result<Response, Unavailable> {
        self.found.take();
        let bytes = match file {
            Some(file) if file.size() > MAX_BYTES as f64 => {
                return Ok(failed(speech::read_error(&ReadError::TooLarge)));
            }
            Some(file) => files::bytes(&file).await,
            None => None,
        };
        let Some(bytes) = bytes else {
            return Ok(failed(text::file_is_unreadable()));
        };
        match Backup::read(&bytes) {
            Some(Ok(backup)) => restore(backup).await,
            Some(Err(why)) => Ok(failed(why)),
            None => Ok(self.read_records(&bytes, rules)),
        }
    }

    fn read_records(&self, bytes: &[u8], rules: RuleSet) -> Response {
        let records = match gomoku_records::read(bytes, rules, &files::decode) {
            Ok(records) => records,
            Err(error) => return failed(speech::read_error(&error)),
        };
        let (total, now) = (records.len(), dates::now());
        let mut found = self.found.borrow_mut();
        for record in records {
            found.push(Found::new(record, now));
            if found.len().is_multiple_of(BATCH) {
                post(&Response::Progress(found.len(), total), None);
            }
        }
        match &found[..] {
            [only] => only.response(),
            _ => Response::Several,
        }
    }

    fn list_file(&self, filter: &Filter) -> Response {
        let found = self.found.borrow();
        let is_wanted = |found: &Found| {
            let names = found.session.as_deref().map(card::names);
            filter.admits_names(&names.unwrap_or_default())
        };
        let matches = found.iter().enumerate();
        let matches: Vec<_> = matches.filter(|(_, found)| is_wanted(found)).collect();
        let (page, shown) = filter.page_of(&matches);
        let rows = shown
            .iter()
            .map(|&(index, found)| row::of_found(index, found));
        Response::Listed(row::listing(rows.collect(), page, matches.len()))
    }

    async fn keep_file(&self) -> Result<Response, Unavailable> {
        let total = self.found.borrow().len();
        let whole: Vec<_> = self
            .found
            .borrow()
            .iter()
            .filter_map(Found::whole)
            .cloned()
            .collect();
        let added = text::games_added(&keep_all(&whole).await?);
        Ok(Response::Done(with_left_out(added, total - whole.len())))
    }
}

async fn list_archive(filter: &Filter) -> Result<Response, Unavailable> {
    let archive = Archive::open().await?;
    let mut matches = archive.cards().await?;
    matches.retain(|card| filter.admits(card));
    matches.sort_unstable_by_key(|card| Reverse((card.updated_at, card.id)));
    let (page, shown) = filter.page_of(&matches);
    let mut rows = Vec::new();
    for card in shown {
        rows.push(match archive.game(card.id).await? {
            Some(session) => row::of_game(
                card.id,
                &session,
                dates::local(card.updated_at, text::language().tag()),
            ),
            None => row::unreadable(card.id, text::game_is_unreadable().to_owned()),
        });
    }
    Ok(Response::Listed(row::listing(rows, page, matches.len())))
}

async fn keep_all(sessions: &[Rc<Session>]) -> Result<usize, Unavailable> {
    let archive = Archive::open().await?;
    let mut added = 0;
    for (done, batch) in (0..).step_by(BATCH).zip(sessions.chunks(BATCH)) {
        post(&Response::Progress(done, sessions.len()), None);
        added += archive.keep(batch, Offer::Asked).await?;
    }
    Ok(added)
}

async fn restore(backup: Backup) -> Result<Response, Unavailable> {
    let note = text::backup_restored(&text::games_added(&keep_all(&backup.games).await?));
    Ok(Response::Restored(
        backup.prefs,
        backup.results,
        backup.puzzles,
        note,
    ))
}

async fn back_up(prefs: Prefs, ledger: Rc<Ledger>, progress: Rc<Progress>) -> Answer {
    let stored = Archive::open().await?.games().await?;
    let unreadable = stored.iter().filter(|game| game.is_none()).count();
    let games = stored
        .into_iter()
        .flatten()
        .filter(Session::is_worth_keeping);
    let backup = Backup::new(prefs, ledger, progress, games.map(Rc::new).collect());
    let name = format!("gomoku-backup-{}.json", dates::iso(dates::now()));
    let note = with_left_out(text::backup_made(&backup.games.len()), unreadable);
    Ok((
        Response::File(name, note),
        files::from_text(&backup.write()),
    ))
}

fn export(session: &Session, format: Format) -> (Response, Option<Blob>) {
    let played = Some(session.updated_at).filter(|&time| time > 0);
    let date = dates::iso(played.unwrap_or_else(dates::now));
    let Ok(contents) = records::export(session, format, &date) else {
        return (failed(text::needs_sgf()), None);
    };
    let name = match format {
        Format::Psq => format!("gomoku-{date}.psq"),
        Format::Sgf => format!("gomoku-{date}.sgf"),
    };
    let note = text::downloaded(&name);
    (Response::File(name, note), files::from_text(&contents))
}

fn with_left_out(note: String, unreadable: usize) -> String {
    match unreadable {
        0 => note,
        _ => text::games_left_out(&unreadable, &note),
    }
}

fn failed(why: impl Into<String>) -> Response {
    Response::Failed(why.into(), None)
}

fn post(response: &Response, file: Option<Blob>) {
    let _ = scope().post_message(&parcel::wrap(response, file));
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
