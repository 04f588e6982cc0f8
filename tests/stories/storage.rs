//! What is stored opens whole, in either format, and what cannot be trusted does not open at all.

use gomoku_rules::{Color, RuleSet};
use serde_json::{Value, json};

use super::{memory::Memory, visit::*};
use crate::storage::{backup::Backup, card::Card, device::Device};
use crate::store::{
    Activity, Alert, Command, Session, Task,
    profile::{self, Records},
};

const FIRST_FORMAT: &str = include_str!("../stored/backup-v1.json");
const SECOND_FORMAT: &str = include_str!("../stored/backup-v2.json");

fn value(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn put(memory: &Memory, key: &str, data: Value) {
    let text = json!({ "version": 1, "data": data }).to_string();
    memory.values.borrow_mut().insert(key.into(), text);
}

fn read(text: &str) -> Result<Records, Alert> {
    Backup::read(text.as_bytes()).unwrap()
}

/// Without the fields that say nothing, which is how later ones are added.
fn said(mut json: Value) -> Value {
    let is_unsaid = |it: &Value| [Value::Null, false.into(), Value::Array(Vec::new())].contains(it);
    match &mut json {
        Value::Object(fields) => fields.retain(|_, field| {
            *field = said(field.take());
            !is_unsaid(field)
        }),
        Value::Array(items) => items.iter_mut().for_each(|it| *it = said(it.take())),
        _ => {}
    }
    json
}

#[test]
fn a_backup_of_each_format_opens_whole() {
    let written =
        |text: &str| said(serde_json::to_value(Backup::from(&read(text).unwrap())).unwrap());
    let first = said(value(FIRST_FORMAT));
    for part in ["prefs", "games"] {
        assert_eq!(written(FIRST_FORMAT)[part], first[part]);
    }
    let notepad = format!("\u{feff}{}", FIRST_FORMAT.replace('\n', "\r\n"));
    let utf16: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&notepad), read(FIRST_FORMAT));
    assert_eq!(Backup::read(&utf16), Some(read(FIRST_FORMAT)));
    assert_eq!(read(FIRST_FORMAT).unwrap().ledger.results().len(), 2);
    let mut second = said(value(SECOND_FORMAT));
    assert_eq!(written(SECOND_FORMAT), second);
    let mut with_study = value(SECOND_FORMAT);
    with_study["games"][0] = value(include_str!("../stored/study-v2.json"));
    second["games"][0] = said(with_study["games"][0].clone());
    assert_eq!(written(&with_study.to_string()), second);
}

#[test]
fn a_card_of_the_first_format_is_the_card_of_its_game() {
    let stored: Card = serde_json::from_str(include_str!("../stored/card-v1.json")).unwrap();
    assert_eq!(
        stored,
        Card::of(&read(FIRST_FORMAT).unwrap().games[0], None)
    );
}

#[test]
fn a_bad_backup_is_refused_with_its_cause() {
    let harmed = |sound, harmed| read(&FIRST_FORMAT.replacen(sound, harmed, 1)).unwrap_err();
    assert_eq!(
        harmed("\"version\": 1", "\"version\": 3"),
        Alert::NewerBackup
    );
    assert_eq!(harmed("\"h9\"", "\"h8\""), Alert::DamagedGame(1));
    assert_eq!(
        harmed("\"cursor\": 7", "\"cursor\": 10"),
        Alert::DamagedGame(2)
    );
    assert!(matches!(
        read(&FIRST_FORMAT[..200]),
        Err(Alert::DamagedBackup(..))
    ));
    assert_eq!(Backup::read(b"h8 i9"), None);
}

#[test]
fn ids_of_imported_games_never_change() {
    let sgf = "(;SZ[15]PB[Ada]PW[Bo]DT[2001-02-03]RE[W+R];B[hh];W[ig])";
    let mut games = gomoku_records::read(sgf.as_bytes(), RuleSet::Renju, &|_, _| None).unwrap();
    let session = Session::imported(games.next().unwrap().unwrap().into(), 0);
    assert_eq!(session.id, 1_243_139_236_906_785);
    assert_eq!(Session::imported(session.study(), 0), session);
}

#[test]
fn a_damaged_or_newer_entry_of_the_journal_is_set_aside() {
    let (sound, _) = Visit::playing(computer(Color::Black)).play("h8i9").saved();
    let harms = [
        ("\"version\":2", "\"version\":3"),
        ("\"i9\"", "\"h8\""),
        ("\"i9\"", "\"add\""),
        ("\"cursor\":2", "\"cursor\":3"),
        ("\"level\":3", "\"level\":9"),
        ("}}}", ""),
    ];
    for (was, harmed) in harms {
        let shared = sound.fork();
        let mut values = shared.values.borrow_mut();
        let (key, text) = values
            .iter_mut()
            .find(|(key, _)| key.contains("journal"))
            .unwrap();
        assert!(text.contains(was), "{was}");
        *text = text.replace(was, harmed);
        let (aside, text) = (format!("{key}.aside.1"), text.clone());
        drop(values);
        let mut device = Device::new(shared.clone(), Memory::default());
        assert_eq!(
            (device.records().games, device.untold),
            (vec![], Some(Alert::SetAside))
        );
        assert_eq!(shared.values.borrow()[&aside], text);
    }
}

#[test]
fn a_new_tab_resumes_the_latest_game_in_progress_and_otherwise_sets_up() {
    let mut visit = Visit::playing(computer(Color::Black));
    assert_eq!(visit.new_tab().state.activity, Activity::Setup);
    let mut other = visit.new_tab();
    other.play("a1a2a3a4");
    visit.stamp.now += 100;
    other.sync(visit.play("h8i9")).send(Command::New);
    for _ in 0..20 {
        other.play(BLACK_WINS).send(Command::New);
    }
    assert_eq!(other.new_tab().moves(), "h8i9");
    assert_eq!(
        visit.send(Command::New).new_tab().state.activity,
        Activity::Setup
    );
}

#[test]
fn a_players_own_backup_brings_back_what_was_reset() {
    let mut visit = Visit::playing(computer(Color::Black));
    let ledger = (*visit.play(BLACK_WINS).state.profile.ledger).clone();
    let stale = visit.send(profile::Action::ResetStats).clone();
    visit.send(Command::New).play(WHITE_WINS);
    visit.send(profile::Action::Restore(
        Records {
            ledger,
            ..Records::default()
        }
        .into(),
    ));
    assert_eq!(visit.sync(&stale).reload().record(), [1, 1, 0]);
    assert_eq!(visit.stats().streak, 0);
}

/// The first game of the sample, as a tab of format 1 has it after so many turns.
fn legacy_game(turns: usize, at: u64, is_abandoned: bool) -> Value {
    let mut game = value(FIRST_FORMAT)["games"][0].clone();
    game["turns"].as_array_mut().unwrap().truncate(turns);
    (game["cursor"], game["updated_at"]) = (turns.into(), at.into());
    game["abandoned"] = is_abandoned.into();
    game
}

#[test]
fn a_tab_of_the_first_format_is_followed_until_the_game_is_finished_here() {
    let shared = Memory::default();
    let old_tab_writes = |game| {
        put(&shared, "gomoku.recent.v1", json!([game]));
        profile::Action::Sync(
            Device::new(shared.clone(), Memory::default())
                .records()
                .into(),
        )
    };
    old_tab_writes(legacy_game(5, 5_000, false));
    let mut visit = Visit::arrive(shared.clone(), Memory::default());
    visit
        .play("j9")
        .send(old_tab_writes(legacy_game(8, 6_000, false)));
    visit
        .send(old_tab_writes(legacy_game(8, 6_000, false)))
        .play("a1a2");
    visit.send(old_tab_writes(legacy_game(8, 6_500, true)));
    assert_eq!(visit.send(Command::Undo).play("l8").moves(), BLACK_WINS);
    visit.send(old_tab_writes(legacy_game(8, 7_000, true)));
    assert_eq!(
        (visit.moves().as_str(), visit.record()),
        (BLACK_WINS, [1, 0, 0])
    );
}

#[test]
fn the_first_formats_games_are_dropped_only_once_the_archive_has_them() {
    let (shared, tab) = (Memory::default(), Memory::default());
    let game = legacy_game(4, 5_000, false);
    put(&shared, "gomoku.recent.v1", json!([game]));
    let place = json!({ "game": game, "previous": null, "study": null, "setup_open": false, "reviewing": true });
    put(&tab, "gomoku.tab.v1", place);
    let mut visit = Visit::arrive(shared.clone(), tab.clone());
    assert!(matches!(visit.state.job().unwrap().task, Task::Review(_)));

    let mut device = Device::new(shared.clone(), tab);
    device.save(&visit.state);
    assert!(shared.values.borrow().contains_key("gomoku.recent.v1"));
    let due = visit.state.due_copies(false);
    device.save(&visit.send(profile::Action::Archived(due)).state);
    assert_eq!(
        Vec::from_iter(shared.values.borrow().keys()),
        ["gomoku.resumable.v2"]
    );
}
