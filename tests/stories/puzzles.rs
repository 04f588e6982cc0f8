//! Puzzles and lessons, judged by the real worker.

use gomoku_coach::{Aim, Label, Puzzle};
use gomoku_rules::{Color, format_moves};

use super::visit::{Visit, computer};
use crate::store::{
    Alert, Command, Destination, Part, Pick,
    profile::{self, Progress, Records},
    puzzle::{self, LESSONS, Phase, Source, Theme},
    ui,
};

const SET: &str = include_str!("../../assets/puzzles.txt");
const DAY_MS: u64 = 86_400_000;

impl Visit {
    fn open(&mut self, pick: Pick) -> &mut Self {
        self.send(Destination::Puzzle(pick))
    }

    fn with_puzzles(&mut self) -> &mut Self {
        self.open(Pick::Current)
            .send(puzzle::Action::Load(SET.to_owned()))
    }

    fn lesson(id: &str) -> Self {
        let mut visit = Self::first();
        visit
            .with_puzzles()
            .open(Pick::Named(format!("lesson-{id}")));
        visit
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::clone(&self.state.exercise().unwrap().puzzle)
    }

    fn source(&self) -> Source {
        self.state.exercise().unwrap().source
    }

    fn progress(&self) -> &Progress {
        &self.state.profile.progress
    }

    /// What is said of a move.
    fn attempt(&mut self, name: &str) -> String {
        self.hear();
        self.click(name).let_worker_act().hear()
    }

    /// Follows the worker's own lines to the end.
    fn solve(&mut self) -> &mut Self {
        while let Some(exercise) = self.state.exercise().filter(|it| it.phase != Phase::Solved) {
            let said = self.attempt(&exercise.rest[0].to_string());
            assert!(
                said.contains(" works") || said.contains("Solved"),
                "{said} {}",
                self.puzzle()
            );
        }
        self
    }

    fn miss(&mut self) -> &mut Self {
        self.send(Command::Solution)
    }
}

#[test]
fn the_lessons_follow_each_other_and_leave_the_rating_alone() {
    let (mut visit, mut said) = (Visit::lesson("five"), String::new());
    for lesson in &LESSONS {
        assert_eq!(visit.source(), Source::Lesson(lesson));
        assert!(
            visit.attempt("a1").contains("Try another point"),
            "{}",
            lesson.id
        );
        assert!(visit.solve().progress().has_finished(lesson.id));
        said = visit.ask("next");
    }
    assert!(said.starts_with("That was the last lesson."), "{said}");
    assert_eq!(visit.progress().rating(), 800);
}

#[test]
fn each_lesson_needs_the_idea_that_it_teaches() {
    let answer = |lesson, point| Visit::lesson(lesson).attempt(point);
    assert!(answer("open-three", "k8").starts_with("K8 loses."));
    assert!(answer("open-three", "j8").ends_with("Solved!"));
    assert!(answer("which-end", "e8").contains("J8 makes a four and an open three"));
    assert!(answer("four-three", "i8").contains("White answers at H8"));
    assert!(answer("double-three", "a1").contains("is not a threat"));
    assert!(answer("counter", "f8").starts_with("F8 loses."));
    assert!(answer("counter", "j8").contains("J8 works. White answers at J7"));
    assert!(
        Visit::lesson("fouls")
            .ask("k5")
            .contains("forbidden for Black: two open threes")
    );
    assert!(answer("trap", "h8").contains("Black answers at G9"));
    for lesson in LESSONS.iter().filter(|lesson| lesson.id != "five") {
        let mut puzzle: Puzzle = lesson.puzzle.parse().unwrap();
        if puzzle.task.aim == Aim::Win {
            puzzle.task.moves -= 1;
            let mut moves = puzzle.game.position().legal_points();
            let works = |point| {
                gomoku_coach::attempt(&puzzle, &[point])
                    .finish()
                    .unwrap()
                    .works()
            };
            assert!(!moves.any(works), "{} has a quicker win", lesson.id);
        }
    }
}

#[test]
fn the_position_is_heard_before_the_task() {
    let mut visit = Visit::lesson("five");
    assert_eq!(
        visit.answer(Destination::Puzzle(Pick::Named("lesson-open-four".into()))),
        "Freestyle · The open four. Four in a row with both ends free cannot be blocked. Turn your \
         three into one. Then make five. Black, 3 stones: G8, H8, I8. White, 3 stones: G9, H7, I9. \
         Black to move. Win by fours in 2 moves."
    );
}

#[test]
fn only_the_first_try_moves_the_rating_and_the_next_puzzle_follows_it() {
    let mut visit = Visit::first();
    visit.with_puzzles();
    for _ in 0..6 {
        let (before, puzzle) = (visit.progress().rating(), visit.puzzle());
        assert!(puzzle.rating.abs_diff(before) <= 200);
        let after = visit.solve().progress().rating();
        assert!(after > before);
        visit.send(Command::Undo).miss();
        assert_eq!(visit.progress().rating(), after);
        assert_ne!(visit.open(Pick::Next).puzzle(), puzzle);
    }
    let before = visit.progress().rating();
    assert!(visit.ask("hint").ends_with("That costs rating."));
    assert_eq!(visit.progress().rating(), before, "the theme is free");
    assert!(visit.ask("hint").contains("Your rating goes down"));
}

#[test]
fn a_slower_win_costs_nothing() {
    // Black has an open three, and a four elsewhere that only wastes a move.
    let slower = "900.line.j8k8f8.freestyle.win.fours.2.g8h8i8b2b3b4.b1h7i9g9k3m13.";
    let mut visit = Visit::first();
    visit
        .with_puzzles()
        .open(Pick::Named(format!("{slower}.end")));
    assert!(visit.attempt("b5").contains("You lose no rating"));
    assert_eq!(*visit.progress(), Progress::default());
    assert_eq!(
        visit.solve().progress().rating(),
        800,
        "a link's own rating is not trusted"
    );
}

#[test]
fn a_missed_puzzle_comes_back_the_next_day_until_it_is_solved() {
    let mut visit = Visit::first();
    let missed = visit.with_puzzles().miss().puzzle();
    let name = visit.state.exercise().unwrap().name();
    visit
        .reload()
        .with_puzzles()
        .open(Pick::Named(name))
        .solve();
    assert_eq!(visit.open(Pick::Next).source(), Source::Set);
    visit.stamp.now += DAY_MS;
    assert_eq!(visit.reload().with_puzzles().puzzle(), missed);
    visit.solve().stamp.now += DAY_MS;
    assert_ne!(visit.reload().with_puzzles().puzzle(), missed);
}

#[test]
fn the_daily_puzzle_is_everyones_and_a_missed_day_ends_the_streak() {
    let (mut visit, mut other) = (Visit::first(), Visit::first());
    other.stamp.random = 999;
    other.with_puzzles().solve().open(Pick::Daily);
    let first = visit.with_puzzles().open(Pick::Daily).solve().puzzle();
    assert_eq!(first, other.puzzle());
    visit.stamp.now += DAY_MS;
    assert_ne!(visit.open(Pick::Daily).solve().puzzle(), first);
    assert_eq!([1, 2, 3].map(|day| visit.progress().streak(day)), [2, 2, 0]);
}

#[test]
fn a_review_makes_puzzles_of_the_players_mistakes_and_not_the_computers() {
    let reviewed = |color| {
        let mut visit = Visit::playing(computer(color));
        visit
            .play("h8h9i8i9j8g10k8g8l8")
            .send(Command::Review)
            .let_worker_act();
        visit
    };
    assert!(reviewed(Color::Black).progress().own().is_empty());
    let mut visit = reviewed(Color::White);
    assert_eq!(visit.reload().with_puzzles().source(), Source::Own);
    assert_eq!(format_moves(visit.puzzle().game.moves()), "h8h9i8i9j8");
    assert!(visit.attempt("g10").starts_with("G10 loses."));
    assert_eq!(visit.solve().open(Pick::Next).source(), Source::Set);
}

#[test]
fn the_game_behind_is_untouched_and_goes_on_afterwards() {
    let mut visit = Visit::playing(computer(Color::Black));
    visit.play("h8").with_puzzles();
    assert_eq!(visit.state.job(), None);
    for typed in [
        "new",
        "undo",
        "redo",
        "back",
        "review",
        "analyse",
        "clear",
        "take white",
    ] {
        assert_ne!(visit.ask(typed), "");
    }
    visit.solve().send(Destination::Home);
    assert_eq!((visit.moves().as_str(), visit.record()), ("h8", [0; 3]));
    assert!(visit.state.is_thinking());
}

#[test]
fn a_broken_link_is_told_and_a_failed_download_can_be_retried() {
    let mut visit = Visit::first();
    visit.open(Pick::Named("800.line.h8".into()));
    visit.send(puzzle::Action::Load("<html>".into()));
    assert!(visit.state.ui.failures.contains(&Part::Puzzles));
    visit
        .send(ui::Action::Retry)
        .send(puzzle::Action::Load(SET.to_owned()));
    assert_eq!(visit.state.ui.alert, Some(Alert::NoSuchPuzzle));
    assert_eq!(visit.source(), Source::Set);
}

#[test]
fn two_tabs_lose_none_of_each_others_progress() {
    let mut visit = Visit::lesson("five");
    let mut other = visit.new_tab();
    visit.solve();
    other.with_puzzles().solve().sync(&visit);
    assert_eq!(visit.sync(&other).progress(), other.progress());
    assert!(visit.progress().has_finished("five") && visit.progress().rating() > 800);
}

#[test]
fn every_puzzle_of_the_set_reads_back_and_has_an_id_of_its_own() {
    let mut ids = std::collections::HashSet::new();
    for line in SET.lines() {
        assert_eq!(line.parse::<Puzzle>().unwrap().to_string(), line);
        assert!(ids.insert(Label::of(line).id), "{line}");
    }
    assert!(ids.len() >= 2_000);
}

#[test]
fn the_first_format_of_progress_opens_whole() {
    let progress: Progress =
        crate::storage::format::open(include_str!("../stored/puzzles-v1.json"), 1).unwrap();
    assert_eq!(progress.ratings(), [800, 880, 808]);
    assert_eq!(Vec::from_iter(progress.due(u64::MAX)), [102]);
    assert_eq!(progress.streak(20_812), 2);
    assert!(progress.has_finished("four-three"));
    assert!(progress.own()[0].parse::<Puzzle>().is_ok());
}

#[test]
fn a_lesson_can_be_finished_by_typing_and_listening_alone() {
    let mut visit = Visit::lesson("fouls");
    assert!(
        visit
            .ask("next")
            .contains("H8 would make two threes, so Black may not play there")
    );
    visit.ask("g9");
    assert!(
        visit
            .let_worker_act()
            .hear()
            .starts_with("Good! G9 works. Black answers at")
    );
    visit.ask("h8");
    assert_eq!(visit.let_worker_act().hear(), "H8 makes five. Solved!");
}

#[test]
fn no_part_of_a_link_opens_as_another_puzzle() {
    let whole = "0.line.k8.freestyle.stop.threats.6...h8h9i8i9j8.end";
    let too_long = "0.line.j8k8f8.freestyle.win.fours.1...g8a1h8a3i8a5.end";
    let mut visit = Visit::first();
    visit.with_puzzles();
    for link in (1..whole.len())
        .map(|length| &whole[..length])
        .chain([too_long])
    {
        assert_eq!(
            visit.open(Pick::Named(link.into())).source(),
            Source::Set,
            "{link}"
        );
    }
    assert_eq!(visit.open(Pick::Named(whole.into())).source(), Source::Link);
}

#[test]
fn a_damaged_puzzle_of_ones_own_is_passed_over() {
    let (mut visit, mut progress) = (Visit::first(), Progress::default());
    progress.add_own(&["x".to_owned()]);
    visit.send(profile::Action::Restore(
        Records {
            progress,
            ..Records::default()
        }
        .into(),
    ));
    assert_eq!(visit.with_puzzles().source(), Source::Set);
}

#[test]
fn the_day_is_the_players_own_and_a_solved_daily_says_so() {
    const HOUR_MS: u64 = DAY_MS / 24;
    let mut visit = Visit::first();
    visit.with_puzzles().stamp.zone = -8 * 60;
    for (day, hour) in [(10, 9), (11, 9), (12, 19)] {
        visit.stamp.now = day * DAY_MS + (hour + 8) * HOUR_MS;
        visit.open(Pick::Daily).solve();
    }
    assert_eq!(visit.progress().streak(visit.stamp.day()), 3);
    let said = visit.answer(Destination::Puzzle(Pick::Daily));
    assert!(said.contains("You solved today's puzzle."), "{said}");
}

fn with_own(puzzles: &[&str]) -> Visit {
    let (mut visit, mut records) = (Visit::first(), Records::default());
    records
        .progress
        .add_own(&Vec::from_iter(puzzles.iter().map(|it| it.to_string())));
    visit
        .send(profile::Action::Restore(records.into()))
        .with_puzzles();
    visit
}

const OWN: [&str; 2] = [
    "0.line.k8.freestyle.stop.fours.2...h8h9i8i9j8",
    "0.line.k7.freestyle.stop.fours.2...h7h9i7i9j7",
];

#[test]
fn own_mistakes_take_turns_and_one_that_was_skipped_is_not_pressed_again() {
    let mut visit = with_own(&OWN);
    let mut sources = vec![visit.source()];
    sources.extend([(); 5].map(|()| visit.open(Pick::Next).source()));
    assert_eq!(sources.iter().filter(|&&it| it == Source::Own).count(), 2);
    let asked = [Pick::Own, Pick::Next, Pick::Next].map(|pick| visit.open(pick).puzzle());
    assert!(asked[0] != asked[1] && asked[0] == asked[2]);
}

#[test]
fn an_own_mistake_comes_back_at_growing_intervals_until_it_stays_solved() {
    let (mut visit, mut days) = (with_own(&OWN[..1]), Vec::new());
    for day in 0..40 {
        visit.stamp.now = day * DAY_MS;
        if visit.progress().own_due(visit.stamp.now).next().is_some() {
            days.push(day);
            visit.open(Pick::Own);
            if day == 1 {
                visit.miss()
            } else {
                visit.solve()
            };
        }
    }
    assert_eq!(days, [0, 1, 2, 3, 6, 13]);
}

#[test]
fn a_theme_goes_on_with_next() {
    let mut visit = Visit::first();
    visit.with_puzzles().open(Pick::Theme(Theme::Quiet));
    let puzzles = [(); 3].map(|()| visit.open(Pick::Next).puzzle());
    assert!(puzzles.iter().all(Puzzle::starts_quietly) && puzzles[0] != puzzles[1]);
}

#[test]
fn no_band_of_ratings_runs_short() {
    for band in 2..11 {
        let count = SET
            .lines()
            .filter(|it| Label::of(it).rating / 200 == band)
            .count();
        assert!(count >= 150, "{count} from {}", band * 200);
    }
}
