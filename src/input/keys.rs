//! The key map.

use gomoku_rules::{Color, Direction, POINTS, Point, SIZE, Turn, fold_width};

use crate::store::{
    Action, Activity, Command, Event, Query, Refusal, Spot, State, Step, analysis, profile,
    ui::{self, Dialog},
};

/// A key pressed without Ctrl, Alt or Meta.
#[derive(Clone, Copy, Debug)]
pub struct Key<'a> {
    /// What it types, as in `KeyboardEvent.key`.
    pub name: &'a str,
    /// Where it sits, as in `KeyboardEvent.code`.
    pub code: &'a str,
    pub shift: bool,
    /// Held down since the last event.
    pub repeat: bool,
}

/// What has focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focused {
    Board,
    /// Somewhere letters are typed.
    Field,
    /// Something with its own use for Enter or Space.
    Control,
    Page,
}

/// What a key does. `None` leaves it to the browser.
pub fn key_action(key: Key, focused: Focused, state: &State) -> Option<Action> {
    if state.ui.dialog.is_some() || focused == Focused::Field {
        return None;
    }
    if state.ui.page.is_some() || state.activity.online().is_some_and(|it| it.play.is_none()) {
        // Out of sight of the board, a stray N must not resign the game.
        return anywhere(shortcut(key, state)?).filter(|_| !key.repeat);
    }
    let action = match (key.name, focused) {
        ("Enter" | " ", Focused::Board) => Command::Turn(Turn::Stone(state.ui.cursor)).into(),
        ("Enter" | " ", Focused::Page) if state.activity == Activity::Setup => Command::New.into(),
        (_, Focused::Board) => on_board(key, state).or_else(|| in_game(shortcut(key, state)?))?,
        _ => in_game(shortcut(key, state)?)?,
    };
    Some(match action {
        // Typed, `next` opens another puzzle. A key that steps through a game must not.
        Action::Command(Command::Step(_)) if state.exercise().is_some() => (!key.repeat)
            .then_some(Event::from(Refusal::NotInPuzzles))?
            .into(),
        Action::Ui(ui::Action::MoveCursor(_)) | Action::Command(Command::Step(_)) => action,
        _ if key.repeat => move_to(state.ui.cursor),
        _ => action,
    })
}

/// The character of a single-key shortcut. A layout with no Latin letters goes by position.
fn shortcut(key: Key, state: &State) -> Option<char> {
    let mut characters = key.name.chars();
    let typed = characters.next()?;
    if characters.next().is_some() || !state.settings().shortcuts {
        return None;
    }
    let letter = match key.code.strip_prefix("Key") {
        _ if typed.is_ascii() => typed,
        Some(position) => position.chars().next()?,
        None => match (key.code, key.shift) {
            ("Comma", false) => ',',
            ("Comma", true) => '<',
            ("Period", false) => '.',
            ("Period", true) => '>',
            _ => fold_width(typed),
        },
    };
    Some(letter.to_ascii_lowercase())
}

fn anywhere(shortcut: char) -> Option<Action> {
    match shortcut {
        'm' => Some(profile::Action::ToggleMute.into()),
        '?' => Some(ui::Action::Show(Some(Dialog::Help)).into()),
        _ => None,
    }
}

fn in_game(shortcut: char) -> Option<Action> {
    Some(Action::Command(match shortcut {
        'u' => Command::Undo,
        'd' => Command::Redo,
        'n' => Command::New,
        'v' => return Some(analysis::Action::GoToTree.into()),
        ',' => Command::Step(Step::Back),
        '.' => Command::Step(Step::Forward),
        '<' => Command::Step(Step::First),
        '>' => Command::Step(Step::Last),
        _ => return anywhere(shortcut),
    }))
}

fn on_board(key: Key, state: &State) -> Option<Action> {
    let cursor = state.ui.cursor;
    let game = state.view().shown;
    let board = game.position().board();
    let ask = |query| Action::Tell(Event::Asked(query));
    let edge = |direction, sign| cursor.ray(direction, sign).last().unwrap_or(cursor);
    let go = |direction, sign| {
        let mut ray = cursor.ray(direction, sign);
        if key.shift {
            let stone = ray.find(|&point| board.at(point).is_some());
            stone.map_or(Event::from(Refusal::NoStoneThatWay).into(), move_to)
        } else {
            move_to(ray.next().unwrap_or(cursor))
        }
    };
    let next_stone = |color| {
        let stones = board.stones(color);
        let ahead = |stone| (reading_order(stone) + POINTS - reading_order(cursor) - 1) % POINTS;
        match stones.min_by_key(|&stone| ahead(stone)) {
            Some(stone) if stone != cursor => move_to(stone),
            _ => ask(Query::Stones(color)),
        }
    };
    Some(match key.name {
        "ArrowLeft" => go(Direction::Row, -1),
        "ArrowRight" => go(Direction::Row, 1),
        "ArrowDown" => go(Direction::Column, -1),
        "ArrowUp" => go(Direction::Column, 1),
        "Home" => move_to(edge(Direction::Row, -1)),
        "End" => move_to(edge(Direction::Row, 1)),
        "PageDown" => move_to(edge(Direction::Column, -1)),
        "PageUp" => move_to(edge(Direction::Column, 1)),
        _ => match (shortcut(key, state)?, key.code) {
            ('l', _) => match game.moves().last() {
                Some(&last) if key.shift && last != cursor => move_to(last),
                _ => ask(Query::Last),
            },
            ('o', _) => ask(Query::Around(cursor)),
            ('x', _) => ask(Query::Lines(cursor)),
            ('t', _) => ask(Query::Threats),
            ('s', _) => ask(Query::Status),
            ('p', _) => Action::ReadClocks,
            ('r', _) => Event::Repeated.into(),
            ('b', _) => next_stone(Color::Black),
            ('w', _) => next_stone(Color::White),
            ('h', _) => Command::Hint.into(),
            ('k', _) => Command::NextMoment.into(),
            ('i', _) => Event::Jump(Spot::Command).into(),
            // Where another layout has one of these letters on a diagonal's key, the letter wins.
            (shortcut, _) if in_game(shortcut).is_some() => return None,
            (_, "KeyQ") => go(Direction::Falling, -1),
            (_, "KeyC") => go(Direction::Falling, 1),
            (_, "KeyZ") => go(Direction::Rising, -1),
            (_, "KeyE") => go(Direction::Rising, 1),
            _ => return None,
        },
    })
}

fn move_to(point: Point) -> Action {
    ui::Action::MoveCursor(point).into()
}

/// From the top left, row by row.
fn reading_order(point: Point) -> usize {
    POINTS - SIZE * (point.row() as usize + 1) + point.column() as usize
}
