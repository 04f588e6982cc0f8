//! The analysis board.

use gomoku_engine::Level;
use gomoku_rules::{Color, RuleSet};

use super::visit::*;
use crate::store::{
    Destination, GameCopy, Kind, Session, Setup, Symbol, Task,
    analysis::{Action, Brush, Edit},
    ui,
};

pub fn analysing(commands: &str) -> Visit {
    let mut visit = Visit::first();
    visit.ask("analyse");
    visit.ask_all(commands);
    visit
}

fn packed(visit: &Visit) -> String {
    visit.analysis().study.tree.pack()
}

/// The trees of the studies under Games, oldest first.
fn listed(visit: &Visit) -> Vec<String> {
    let held = visit.state.profile.games.iter();
    let sessions = held.filter_map(|it| it.copy.session.as_ref());
    let studies = sessions.filter(|it| it.kind == Kind::Analysis && it.is_listed());
    studies.map(|it| it.tree.pack()).collect()
}

#[test]
fn a_books_diagram_is_set_up_with_no_filler_stones() {
    let mut visit =
        analysing("black h8, black i8, black j8, black a1, remove a1, white h9, turn white");
    let fragment = visit.state.activity.fragment().unwrap();
    assert!(
        fragment
            .starts_with("moves=&rules=freestyle&black=h8i8j8&white=h9&turn=white&view=analysis")
    );
    assert_eq!(visit.ask("k8"), "White K8. Black to move.");
    assert_eq!(listed(&visit), ["kh"]);
}

#[test]
fn five_in_a_row_cannot_be_set_up() {
    let mut visit = analysing("black a1, black a2, black a3, black a4");
    assert!(visit.ask("black a5").contains("cannot set up five"));
    assert_eq!(visit.marked(|point| point.stone.is_some()), "a1a2a3a4");
}

#[test]
fn it_searches_the_position_shown_while_it_is_seen_and_never_changes_the_game() {
    let mut visit = Visit::playing(computer(Color::Black));
    visit.play("h8i9g7j10").ask_all("back, analyse");
    let job = visit.state.job().unwrap();
    assert_eq!((&job.task, job.game.moves().len()), (&Task::Analyse, 3));
    visit.ask("next");
    assert_ne!(visit.state.job().unwrap(), job);
    assert_eq!(visit.send(ui::Action::Hide(true)).state.job(), None);
    assert!(visit.send(ui::Action::Hide(false)).state.job().is_some());
    assert!(listed(&visit).is_empty());

    visit.ask_all("first, a1, promote, rotate, done");
    assert_eq!(visit.session().tree.pack(), "hhiiggjj");
    assert!(visit.session().is_assisted);
    assert_eq!(listed(&visit).len(), 1);
}

#[test]
fn another_move_adds_a_branch_and_stepping_stays_on_the_line_followed() {
    let mut visit = analysing("h8, i9, g7, back, back, h9, h10");
    assert_eq!(packed(&visit), "hhiigg<<hihj");
    visit.ask("first");
    assert_eq!(visit.ask("next"), "Move 1 of 3: Black H8. Next: I9, H9.");
    assert_eq!(visit.marked(|it| it.starts_branch), "h9i9");
    assert_eq!(visit.ask_all("end").moves(), "h8h9h10");
    assert_eq!(visit.ask_all("first, h8, i9, end").moves(), "h8i9g7");

    assert_eq!(
        packed(visit.ask_all("back, back, h9, promote")),
        "hhhihj<<iigg"
    );
    assert_eq!(packed(visit.ask_all("delete")), "hhiigg");
    assert!(
        visit
            .ask_all("first")
            .ask("delete")
            .contains("cannot be deleted")
    );
}

#[test]
fn a_win_further_down_the_line_is_not_told_early() {
    let mut visit = analysing("");
    visit.play(BLACK_WINS).ask("first");
    assert_eq!(visit.ask("h8"), "Black H8. White to move.");
    assert!(visit.ask("end").contains("Black wins"));
}

#[test]
fn every_edit_is_undone_and_redone_in_games_too() {
    let mut visit = analysing("");
    let edits = "black a1, turn white, h8, i9, note Good, circle h8, label g7 Ab, title T, rotate, \
                 mirror, b2, delete, white o1, c3, clear";
    let stands = |it: &Visit| {
        let title = it.analysis().study.header.title.clone();
        (it.state.view().shown, packed(it), title, listed(it))
    };
    let mut stages = vec![stands(&visit)];
    for edit in edits.split(", ") {
        stages.push(stands(visit.ask_all(edit)));
        assert_ne!(stages[stages.len() - 1], stages[stages.len() - 2], "{edit}");
    }
    assert_eq!(
        listed(&visit).len(),
        2,
        "neither setting up nor Clear costs a study its moves"
    );
    for stage in stages.iter().rev().skip(1) {
        assert_eq!(stands(visit.ask_all("undo")), *stage);
    }
    assert_eq!(visit.ask("undo"), "Nothing to take back.");
    for stage in &stages[1..] {
        assert_eq!(stands(visit.ask_all("redo")), *stage);
    }
}

#[test]
fn a_run_of_keys_in_the_note_is_undone_as_one() {
    let mut visit = analysing("h8, note First");
    for note in ["First a", "First an", "First and"] {
        visit.send(Action::Type(Edit::Note(note.into())));
    }
    assert_eq!(packed(&visit), "hh#9:First and");
    assert_eq!(packed(visit.ask_all("undo")), "hh#5:First");
}

#[test]
fn notes_and_labels_stay_as_typed_and_are_spoken_with_their_move() {
    let mut visit = analysing("h8, NOTE Ёж  <b>{0</b>, label g 7 Ａb, triangle h8, back");
    assert_eq!(
        visit.ask("next"),
        "Move 1 of 1: Black H8. G7: labelled Ａb. H8: triangle. Note: Ёж  <b>{0</b> White to move."
    );
    assert_eq!(visit.ask("go h8"), "H8, black, last move, triangle.");
    assert!(Visit::first().ask("note lost").contains("analysis board"));
}

#[test]
fn a_brush_takes_off_what_it_put_there_and_letters_fill_gaps() {
    let mut visit = analysing("");
    visit
        .send(Action::Brush(Some(Brush::Letter)))
        .play("a1b1c1a1d1");
    assert_eq!(packed(&visit), "Lba1:BLca1:CLda1:A");
    visit.send(Action::Brush(Some(Brush::Symbol(Symbol::Cross))));
    assert_eq!(visit.play("e1f1e1").marked(|it| it.symbol.is_some()), "f1");
    assert!(packed(visit.play("b1b1")).starts_with("Lba1:BL"));
}

#[test]
fn rotating_turns_the_board_clockwise_with_its_marks() {
    let mut visit = analysing("a15, circle b15, rotate");
    assert_eq!(
        (visit.moves(), visit.marked(|it| it.symbol.is_some())),
        ("o15".into(), "o14".into())
    );
    assert_eq!(visit.ask_all("mirror").moves(), "a15");
}

#[test]
fn rules_that_would_cut_a_line_are_refused() {
    let mut visit = analysing("");
    visit.play("g8a1i8a3h7a5h9a7h8a9").ask("first");
    assert!(
        visit
            .answer(Action::Edit(Edit::Rules(RuleSet::Renju)))
            .contains("end sooner")
    );
    visit
        .send(Action::Edit(Edit::Rules(RuleSet::Standard)))
        .reload();
    assert_eq!(visit.session().tree.start().rules(), RuleSet::Standard);
}

#[test]
fn an_engine_line_is_played_out_and_then_kept() {
    let mut visit = analysing("h8, a1, i8, a3, j8, a5, o15, back");
    assert!(visit.ask("show 1").contains("no such line"));
    let before = packed(visit.let_worker_act());
    assert!(
        visit
            .ask("show 1")
            .starts_with("It goes like this, Black first")
    );
    assert_eq!(
        (visit.state.view().overlay.line.len(), packed(&visit)),
        (3, before.clone())
    );
    assert!(visit.ask("keep").contains("Black wins"));
    assert!(packed(&visit).starts_with(&(before + "<")));
}

#[test]
fn play_goes_on_from_here_as_either_colour() {
    for color in [Color::Black, Color::White] {
        let mut visit = analysing("h8, i9, g7, back");
        visit.send(Action::Practise(Setup::practice(Level::new(6), color)));
        assert_eq!(
            (visit.moves().as_str(), visit.session().player_color()),
            ("h8i9", Some(color))
        );
        assert_eq!(visit.state.is_thinking(), color == Color::White);
    }
}

#[test]
fn a_review_and_a_reload_come_back_to_the_study() {
    let mut visit = analysing("h8, i9, back, h9, h10, back");
    let (line, tree) = (visit.session().clone(), packed(&visit));
    assert_eq!(packed(visit.ask_all("review, done")), tree);
    visit.reload().send(Destination::Analysis(line, 2));
    assert_eq!((packed(&visit), visit.moves()), (tree, "h8h9".into()));
}

#[test]
fn a_tab_follows_what_another_does_to_its_study() {
    let mut visit = analysing("h8, i9");
    let mut other = visit.new_tab();
    other
        .send(Destination::Analysis(visit.session().clone(), 1))
        .ask("h9");
    assert_eq!(
        (packed(visit.sync(&other)), visit.moves()),
        ("hhii<hi".into(), "h8i9".into())
    );
    assert_eq!(packed(visit.ask_all("undo")), "hhii<hi");
}

fn imported(sgf: &str) -> Session {
    let records = gomoku_records::read(sgf.as_bytes(), RuleSet::Renju, &|_, _| None);
    Session::imported(records.unwrap().studies().next().unwrap().unwrap(), 0)
}

#[test]
fn an_annotated_game_is_copied_by_its_first_change_and_its_result_stays_with_its_line() {
    let game = imported("(;SZ[15]PB[Ada]RE[B+R];B[hh];W[hg]C[ok])");
    let mut visit = Visit::first();
    visit.stamp.now = 1_798_000_000_000;
    visit.send(Destination::Stored(GameCopy::after(
        None,
        game.clone().into(),
    )));
    assert_eq!(
        visit.ask_all("back, a1").analysis().study.declared,
        game.declared
    );
    let copy = visit.ask_all("promote").analysis().study.clone();
    assert_eq!(
        (game.was_played(), copy.was_played(), copy.declared),
        (true, false, None)
    );
    assert_eq!(**visit.state.profile.games.session(game.id).unwrap(), game);
}

#[test]
fn one_titled_line_is_a_study_unless_somebody_played_it() {
    let [one, two, played] = ["GN[One]", "GN[Two]", "GN[One]PB[Ada]"]
        .map(|it| imported(&format!("(;SZ[15]{it};B[hh])")));
    assert_eq!([one.kind, played.kind], [Kind::Analysis, Kind::Imported]);
    assert_ne!(one.id, two.id);
}

#[test]
fn clear_leaves_a_diagram_in_games() {
    let mut visit = analysing("black h8, white i9");
    assert!(visit.ask("clear").contains("The one before is in Games"));
    assert_eq!(listed(&visit).len(), 1);
}
