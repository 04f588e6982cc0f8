//! How the game stands: whose turn it is, what Swap2 asks for, or the result.

use gomoku_rules::{Game, Outcome};

use super::{events, names, sentences};
use crate::{
    store::{Mode, Phase, Stage, State, Verdict},
    text,
};

/// A few words, for the turn indicator.
pub fn headline(state: &State) -> String {
    let session = state.session();
    match state.exercise() {
        Some(exercise) if exercise.phase == Phase::Solved => return text::solved().to_owned(),
        Some(exercise) => {
            return text::to_move(&names::side(exercise.puzzle.game.position().turn()));
        }
        None if state.is_training() => return text::link_puzzles().to_owned(),
        None => {}
    }
    if state.is_setting_up() {
        return text::ready().to_owned();
    }
    if state.coaching.attempt.is_some() {
        return text::to_move(&names::side(state.shown_game().position().turn()));
    }
    if let Some(shown) = state.viewing {
        return text::viewing(&shown, &session.game().moves().len());
    }
    match (session.verdict(), session.stage()) {
        (Verdict::Loss, _) if session.game().outcome().is_none() => text::you_resigned().to_owned(),
        (Verdict::Open, _) if state.is_thinking() => text::thinking_headline().to_owned(),
        (Verdict::Open, stage) if stage.is_choice() => text::choose_a_side().to_owned(),
        (Verdict::Open, Stage::Playing { .. }) if is_players_move(state) => {
            text::your_move().to_owned()
        }
        (Verdict::Open, _) => text::to_move(&names::side(session.game().position().turn())),
        (verdict, _) => text::result(&verdict),
    }
}

/// The same in full, as it is spoken.
pub fn standing(state: &State) -> String {
    match state.exercise() {
        Some(exercise) if exercise.phase != Phase::Solved => return super::task(&exercise.puzzle),
        _ if state.is_training() => return text::sentence(&headline(state)),
        _ => {}
    }
    let session = state.session();
    let game = session.game();
    let Some(outcome) = game.outcome().filter(|_| !state.is_setting_up()) else {
        let task = state.owes_link().then(|| link_task(state, &game));
        return task.or_else(|| instruction(state)).unwrap_or_else(|| {
            text::sentence(&if state.is_thinking() {
                text::to_move(&names::side(game.position().turn()))
            } else {
                headline(state)
            })
        });
    };
    let how = match outcome {
        Outcome::Five { lines, .. } => sentences(
            lines
                .iter()
                .map(|line| text::winning_line(&line.len(), &line[0], &line[line.len() - 1])),
        ),
        Outcome::Foul(foul) => {
            let point = game.moves()[game.moves().len() - 1];
            text::lost_by_foul(&point, &events::foul(point, foul))
        }
        Outcome::Draw if game.position().board().empty_points().next().is_none() => {
            text::board_is_full().to_owned()
        }
        Outcome::Draw => text::no_legal_point().to_owned(),
    };
    sentences([text::sentence(&text::result(&session.verdict())), how])
}

/// What Swap2 asks for now, worded for someone who has never met it.
pub fn instruction(state: &State) -> Option<String> {
    let session = state.session();
    let stage = session.stage();
    if state.is_setting_up() || !state.is_live() || !stage.is_opening() {
        return None;
    }
    if session.awaits_computer() {
        return Some(match stage {
            Stage::Proposing => text::swap2_computer_proposes().to_owned(),
            _ => text::swap2_computer_chooses().to_owned(),
        });
    }
    let taken = session.turns().len();
    let color = names::stone_color(session.color_at(taken));
    let (task, player) = match stage {
        Stage::Proposing => (text::swap2_propose(&(taken + 1), &color), 1),
        Stage::Choosing => (text::swap2_choose().to_owned(), 2),
        Stage::Adding => (text::swap2_add(&(taken - 3), &color), 2),
        _ => (text::swap2_choose_back().to_owned(), 1),
    };
    Some(match session.setup.mode {
        Mode::Computer => task,
        Mode::TwoPlayers => text::for_player(&player, &task),
    })
}

/// What to do next in a game by link.
pub fn link_task(state: &State, game: &Game) -> String {
    match game.outcome() {
        Some(_) => text::link_game_over().to_owned(),
        None if state.owes_link() => text::link_send_now().to_owned(),
        None => text::link_your_turn(&names::side(game.position().turn())),
    }
}

fn is_players_move(state: &State) -> bool {
    let session = state.session();
    session.setup.mode == Mode::Computer && !session.awaits_computer() && !state.is_record()
}
