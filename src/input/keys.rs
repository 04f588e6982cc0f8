//! The key map.

use gomoku_rules::{Color, Direction, POINTS, Point, SIZE, fold_width};

use crate::{
    speech::Query,
    store::{Action, Coach, Dialog, Screen, Spot, State, Step, Turn},
    text,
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
    if state.dialog.is_some() || focused == Focused::Field {
        return None;
    }
    if !matches!(state.screen, Screen::Play | Screen::Puzzles) {
        // Out of sight of the board, a stray N must not resign the game.
        return anywhere(shortcut(key, state)?).filter(|_| !key.repeat);
    }
    let action = match (key.name, focused) {
        ("Enter" | " ", Focused::Board) => Action::Play(Turn::Stone(state.cursor)),
        ("Enter" | " ", Focused::Page) if state.is_setting_up() && !state.is_training() => {
            Action::Start
        }
        (_, Focused::Board) => on_board(key, state).or_else(|| in_game(shortcut(key, state)?))?,
        _ => in_game(shortcut(key, state)?)?,
    };
    if state.is_training() && matches!(action, Action::View(_)) {
        // Typed, `next` opens another puzzle. A key that steps through a game must not.
        return (!key.repeat).then(|| Action::Say(text::not_in_puzzles().to_owned()));
    }
    let may_repeat = matches!(action, Action::MoveCursor(_) | Action::View(_));
    Some(if key.repeat && !may_repeat {
        Action::MoveCursor(state.cursor)
    } else {
        action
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
        'm' => Some(Action::ToggleMute),
        '?' => Some(Action::Show(Some(Dialog::Help))),
        _ => None,
    }
}

fn in_game(shortcut: char) -> Option<Action> {
    Some(match shortcut {
        'u' => Action::Undo,
        'd' => Action::Redo,
        'n' => Action::NewGame,
        ',' => Action::View(Step::Back),
        '.' => Action::View(Step::Forward),
        '<' => Action::View(Step::First),
        '>' => Action::View(Step::Last),
        _ => anywhere(shortcut)?,
    })
}

fn on_board(key: Key, state: &State) -> Option<Action> {
    let cursor = state.cursor;
    let game = state.shown_game();
    let board = game.position().board();
    let edge = |direction, sign| cursor.ray(direction, sign).last().unwrap_or(cursor);
    let go = |direction, sign| {
        let mut ray = cursor.ray(direction, sign);
        if key.shift {
            let stone = ray.find(|&point| board.at(point).is_some());
            jump(stone, text::no_stone_that_way())
        } else {
            Action::MoveCursor(ray.next().unwrap_or(cursor))
        }
    };
    let next_stone = |color| {
        let stones = board.stones(color);
        let ahead = |stone| (reading_order(stone) + POINTS - reading_order(cursor) - 1) % POINTS;
        match stones.min_by_key(|&stone| ahead(stone)) {
            Some(stone) if stone != cursor => Action::MoveCursor(stone),
            _ => Action::Ask(Query::Stones(color)),
        }
    };
    Some(match key.name {
        "ArrowLeft" => go(Direction::Row, -1),
        "ArrowRight" => go(Direction::Row, 1),
        "ArrowDown" => go(Direction::Column, -1),
        "ArrowUp" => go(Direction::Column, 1),
        "Home" => Action::MoveCursor(edge(Direction::Row, -1)),
        "End" => Action::MoveCursor(edge(Direction::Row, 1)),
        "PageDown" => Action::MoveCursor(edge(Direction::Column, -1)),
        "PageUp" => Action::MoveCursor(edge(Direction::Column, 1)),
        _ => match (shortcut(key, state)?, key.code) {
            ('l', _) => match game.moves().last() {
                Some(&last) if key.shift && last != cursor => Action::MoveCursor(last),
                _ => Action::Ask(Query::Last),
            },
            ('o', _) => Action::Ask(Query::Around(cursor)),
            ('x', _) => Action::Ask(Query::Lines(cursor)),
            ('t', _) => Action::Ask(Query::Threats),
            ('s', _) => Action::Ask(Query::Status),
            ('r', _) => Action::Repeat,
            ('b', _) => next_stone(Color::Black),
            ('w', _) => next_stone(Color::White),
            ('h', _) => Action::Coach(Coach::Hint),
            ('k', _) => Action::Coach(Coach::NextMoment),
            ('i', _) => Action::Focus(Spot::Command),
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

fn jump(to: Option<Point>, failure: &str) -> Action {
    to.map_or_else(|| Action::Say(failure.to_owned()), Action::MoveCursor)
}

/// From the top left, row by row.
fn reading_order(point: Point) -> usize {
    POINTS - SIZE * (point.row() as usize + 1) + point.column() as usize
}
