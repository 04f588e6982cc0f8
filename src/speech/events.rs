//! What just happened.

use gomoku_rules::{Direction, Foul, FoulKind, Game, Illegal, Point};

use super::{list, names, sentences};
use crate::{
    store::{Mode, Refusal, Seat, Session, Settings, Setup, State, Turn, Verbosity},
    text,
};

pub fn new_game(setup: Setup) -> String {
    let start = text::new_game_with(&names::rules_summary(setup.rules));
    if setup.mode == Mode::Computer && !setup.swap2 {
        sentences([start, text::you_are(&names::side(setup.color))])
    } else {
        start
    }
}

pub fn opened(game: &Game) -> String {
    let rules = names::rules_name(game.start().rules());
    let opened = text::game_opened(&game.moves().len(), &rules);
    sentences([opened].into_iter().chain(last_move(game)))
}

/// One turn of a game: "You H8." or "White I9."
pub fn turn(session: &Session, index: usize, settings: Settings) -> String {
    let turns = session.turns();
    let Turn::Stone(point) = turns[index] else {
        return choice(session, index);
    };
    let placed = if is_players_stone(session, index) {
        text::you_placed(&point)
    } else {
        text::placed(&names::side(session.color_at(index)), &point)
    };
    let count = turns[..=index]
        .iter()
        .filter_map(|turn| turn.point())
        .count();
    let game = session.game().truncated(count);
    let position = game.position();
    let mut parts = vec![placed];
    if game.outcome().is_none() {
        let run = |direction| position.board().run(point, direction, !position.turn());
        if Direction::ALL.into_iter().any(|line| run(line).len() > 5) {
            parts.push(text::overline_does_not_win().to_owned());
        }
        if settings.verbosity == Verbosity::Detailed {
            parts.extend(position.shapes_through(point).iter().map(names::shape));
        }
    }
    sentences(parts)
}

fn choice(session: &Session, index: usize) -> String {
    let who = match (session.setup.mode, session.seat_at(index)) {
        (Mode::Computer, _) if session.is_computers_turn(index) => "computer",
        (Mode::Computer, _) => "you",
        (Mode::TwoPlayers, Seat::First) => "first",
        (Mode::TwoPlayers, Seat::Second) => "second",
    };
    match session.turns()[index] {
        Turn::Take(color) => text::took_color(&who, &names::side(color), &names::side(!color)),
        _ => text::chose_to_add().to_owned(),
    }
}

/// The turns from `first` on, latest first: "Took back White I9 and your H8."
pub fn taken_back(session: &Session, first: usize) -> String {
    let turns = session.turns();
    let name = |index: usize| match turns[index] {
        Turn::Stone(point) if is_players_stone(session, index) => text::your_stone(&point),
        Turn::Stone(point) => text::stone(&names::side(session.color_at(index)), &point),
        Turn::Take(_) | Turn::AddTwo => text::the_choice().to_owned(),
    };
    if first + 1 == turns.len() {
        text::took_back(&name(first))
    } else {
        let later = list((first + 1..turns.len()).rev().map(name));
        text::took_back_both(&later, &name(first))
    }
}

/// The move that the list is at, and whatever a review knows of it.
pub fn stepped_to(state: &State) -> String {
    match state.insight() {
        Some(insight) => sentences([
            text::sentence(&insight.title),
            super::remark(&insight.remark),
        ]),
        None => step(state),
    }
}

/// "Move 8 of 9: White K9.", and who stands better there.
pub fn step(state: &State) -> String {
    let (whole, step) = (state.whole_game(), state.step());
    let standing = state.coaching.report.standings.get(step).copied().flatten();
    let position = numbered_move(&whole.truncated(step), whole.moves().len());
    sentences(
        [position]
            .into_iter()
            .chain(standing.map(super::coaching::standing)),
    )
}

fn numbered_move(game: &Game, total: usize) -> String {
    match game.moves() {
        [] => text::at_the_start().to_owned(),
        [.., point] => {
            let side = names::side(!game.position().turn());
            text::at_move(&game.moves().len(), &total, &side, point)
        }
    }
}

pub fn wait(state: &State) -> String {
    match state.session().player_color() {
        _ if state.engine_failed => text::engine_failed().to_owned(),
        Some(color) => text::wait_for(&names::side(!color)),
        None => text::wait_for_computer().to_owned(),
    }
}

pub fn refusal(turn: Turn, why: &Refusal) -> String {
    let Turn::Stone(point) = turn else {
        return text::nothing_to_choose().to_owned();
    };
    match why {
        Refusal::WrongStage => text::choose_first().to_owned(),
        Refusal::Illegal(Illegal::GameOver) => text::game_is_over().to_owned(),
        Refusal::Illegal(Illegal::Taken { by }) => text::taken(&point, &names::side(*by)),
        Refusal::Illegal(Illegal::Forbidden(why)) => text::forbidden(&point, &foul(point, why)),
    }
}

/// "two open threes, row 8 and column H"
pub(super) fn foul(point: Point, foul: &Foul) -> String {
    let lines = foul.lines.iter();
    let mut lines: Vec<_> = lines.map(|(line, _)| names::line(point, *line)).collect();
    lines.dedup();
    let last = lines.pop().unwrap_or_default();
    let lines = if lines.is_empty() {
        last
    } else {
        text::both(&list(lines), &last)
    };
    match foul.kind {
        FoulKind::Overline => text::foul_overline(&lines),
        FoulKind::DoubleFour => text::foul_double_four(&lines),
        FoulKind::DoubleThree => text::foul_double_three(&lines),
    }
}

pub(super) fn last_move(game: &Game) -> Option<String> {
    let side = names::side(!game.position().turn());
    Some(text::last_move(&side, game.moves().last()?))
}

/// In Swap2's opening one person places both colours, so stones go by their colour.
fn is_players_stone(session: &Session, index: usize) -> bool {
    session.setup.mode == Mode::Computer
        && !session.is_computers_turn(index)
        && !session.stage_at(index).is_opening()
}
