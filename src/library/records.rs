//! Between the page's sessions and the records of other programs.

use std::rc::Rc;

use gomoku_records::{NeedsSetup, ReadError, Record, write_psq, write_sgf};
use gomoku_rules::Color;

use super::{Format, Response};
use crate::{
    speech,
    store::{Header, Kind, Session, Setup, Verdict},
    text,
};

/// One game of a file: as much as could be read, and what stopped the reading.
pub struct Found {
    pub session: Option<Rc<Session>>,
    pub trouble: Option<Trouble>,
}

pub enum Trouble {
    /// The game opens all the same.
    Warning(String),
    Error(String),
}

impl Found {
    pub fn new(read: Result<Record, ReadError>, now: u64) -> Self {
        let (record, trouble) = match read {
            Ok(record) => {
                let warning = record.pass.map(|number| text::stopped_at_pass(&number));
                (Some(record), warning.map(Trouble::Warning))
            }
            Err(error) => {
                let trouble = Some(Trouble::Error(speech::read_error(&error)));
                match error {
                    ReadError::Move {
                        number: 2..,
                        before,
                        ..
                    } => (Some(*before), trouble),
                    _ => (None, trouble),
                }
            }
        };
        let session = record.map(|record| session(record, now).into());
        Self { session, trouble }
    }

    /// The game, unless part of it could not be read.
    pub fn whole(&self) -> Option<&Rc<Session>> {
        let is_broken = matches!(self.trouble, Some(Trouble::Error(_)));
        self.session.as_ref().filter(|_| !is_broken)
    }

    pub fn message(&self) -> Option<String> {
        let (Trouble::Warning(message) | Trouble::Error(message)) = self.trouble.as_ref()?;
        Some(message.clone())
    }

    pub fn response(&self) -> Response {
        match self.whole() {
            Some(session) => Response::Game(session.clone(), self.message()),
            None => Response::Failed(self.message().unwrap_or_default(), self.session.clone()),
        }
    }
}

pub fn export(session: &Session, format: Format, date: &str) -> Result<String, NeedsSetup> {
    let record = record(session, date);
    match format {
        Format::Psq => write_psq(&record),
        Format::Sgf => Ok(write_sgf(&record)),
    }
}

fn session(record: Record, now: u64) -> Session {
    let id = content_id(&write_sgf(&record));
    let mut session = Session::holding(id, Kind::Imported, Setup::two_players(), &record.game);
    session.updated_at = now;
    session.header = Header {
        black: record.black,
        white: record.white,
        date: record.date,
        comment: record.comment,
        declared: record.declared.map(|declared| match declared {
            gomoku_records::Verdict::Win(Color::Black) => Verdict::Black,
            gomoku_records::Verdict::Win(Color::White) => Verdict::White,
            gomoku_records::Verdict::Draw => Verdict::Draw,
        }),
    };
    session
}

fn record(session: &Session, date: &str) -> Record {
    let mut record = Record::from(session.game());
    let header = session.header.clone();
    (record.black, record.white) = (header.black, header.white);
    (record.date, record.comment) = (header.date, header.comment);
    if session.kind != Kind::Imported {
        record.date = Some(date.to_owned());
    }
    let computer = session.player_color().map(|player| !player);
    if let Some(color) = computer {
        let seat = if color == Color::Black {
            &mut record.black
        } else {
            &mut record.white
        };
        *seat = Some(text::computer_name(&session.setup.level.number()));
    }
    if record.game.outcome().is_none() {
        record.declared = match session.verdict() {
            Verdict::Black => Some(gomoku_records::Verdict::Win(Color::Black)),
            Verdict::White => Some(gomoku_records::Verdict::Win(Color::White)),
            Verdict::Draw => Some(gomoku_records::Verdict::Draw),
            Verdict::Loss => computer.map(gomoku_records::Verdict::Win),
            Verdict::Win | Verdict::Open => None,
        };
    }
    record
}

/// The same record gets the same id on any device, so it is never kept twice. The hash is FNV-1a,
/// which no release may change, cut to lie below every id made from a time.
fn content_id(sgf: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let hash = sgf.bytes().fold(0xcbf2_9ce4_8422_2325, step);
    (hash ^ hash >> 51) % (1 << 51)
}

#[cfg(test)]
mod tests {
    use gomoku_rules::{Point, RuleSet};

    use super::*;
    use crate::store::Turn;

    fn found(text: &str, now: u64) -> Found {
        let games = gomoku_records::read(text.as_bytes(), RuleSet::Renju, &|_, _| None);
        Found::new(games.unwrap().next().unwrap(), now)
    }

    #[test]
    fn an_exported_record_imports_as_the_same_game() {
        let sgf = "(;SZ[15]PB[<b>\\]]PW[Bo]DT[2001-02-03]RE[W+R]AB[aa]PL[W];W[hh];B[ig])";
        let first = found(sgf, 1).session.unwrap();
        assert_eq!(first.header.black.as_deref(), Some("<b>]"));
        assert_eq!(first.verdict(), Verdict::White);
        let again = export(&first, Format::Sgf, "today").unwrap();
        assert_eq!(found(&again, 1).session.unwrap(), first);
        assert!(export(&first, Format::Psq, "today").is_err());
    }

    #[test]
    fn a_resignation_is_exported_as_the_computers_win() {
        let mut session = Session::new(1, Setup::default());
        session.take(Turn::Stone(Point::CENTER)).unwrap();
        session.abandoned = true;
        let back = found(&export(&session, Format::Sgf, "2026-01-02").unwrap(), 1);
        let back = back.session.unwrap();
        assert_eq!(back.verdict(), Verdict::White);
        assert_eq!(back.header.white.as_deref(), Some("Computer, level 3"));
    }

    #[test]
    fn a_bad_move_is_named_and_the_moves_before_it_are_offered() {
        let broken = found("h8 i9 h8 j10", 1);
        assert_eq!(broken.message().unwrap(), "Move 3: H8 is already taken.");
        assert!(broken.whole().is_none());
        assert_eq!(broken.session.unwrap().turns().len(), 2);
        let passed = found("h8 i9 pass j10", 1);
        assert!(passed.whole().is_some() && passed.message().unwrap().contains("pass"));
    }
}
