//! What can be typed into the command field.

use gomoku_rules::{Color, Direction, NotationError, Point, fold_width};

use crate::{
    speech::Query,
    store::{Action, Coach, Dialog, Edit, Spot, State, Step, Train, Turn},
    text,
};

/// The action that `typed` asks for, or why it is not understood. The English commands work in
/// every language, so that nobody need switch keyboards between a point and a command.
pub fn typed_action(typed: &str, state: &State) -> Result<Action, String> {
    read(typed, state).or_else(|why| text::in_english(|| read(typed, state)).or(Err(why)))
}

fn read(typed: &str, state: &State) -> Result<Action, String> {
    let mut folded = String::new();
    for letter in typed.chars().map(|c| text::recased(fold_width(c), false)) {
        // Chinese and Japanese put no space between a command and its point.
        if letter.is_ascii() && folded.ends_with(|last: char| !last.is_ascii()) {
            folded.push(' ');
        }
        folded.push(if matches!(letter, 'ё' | 'Ё') {
            'е'
        } else {
            letter
        });
    }
    let words: Vec<_> = folded.split_whitespace().collect();
    let line = words.join(" ");
    if let Some(action) = plain_command(&line) {
        return Ok(action);
    }

    let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
    let subject = || match rest {
        "" => Ok(state.subject()),
        _ => point(rest),
    };
    let ask = |query| Ok(Action::Ask(query));
    if word == text::command_go() {
        subject().map(Action::GoTo)
    } else if word == text::command_around() {
        ask(Query::Around(subject()?))
    } else if word == text::command_lines() {
        ask(Query::Lines(subject()?))
    } else if let Some(color) = color(word) {
        Ok(Action::Edit(Edit::Put(point(rest)?, Some(color))))
    } else if word == text::command_remove() {
        Ok(Action::Edit(Edit::Put(point(rest)?, None)))
    } else if let Some(color) = color(rest).filter(|_| word == text::command_turn()) {
        Ok(Action::Edit(Edit::Turn(color)))
    } else if word == text::command_row() {
        let row = point(&format!("a{rest}")).map_err(|_| text::no_such_row())?;
        ask(Query::Line(row, Direction::Row))
    } else if word == text::command_column() {
        let column = point(&format!("{rest} 1")).map_err(|_| text::no_such_column())?;
        ask(Query::Line(column, Direction::Column))
    } else {
        point(&line).map(|point| Action::Play(Turn::Stone(point)))
    }
}

/// The commands that take no point.
fn plain_command(line: &str) -> Option<Action> {
    let commands = [
        (text::command_last(), Action::Ask(Query::Last)),
        (
            text::command_black(),
            Action::Ask(Query::Stones(Color::Black)),
        ),
        (
            text::command_white(),
            Action::Ask(Query::Stones(Color::White)),
        ),
        (text::command_threats(), Action::Ask(Query::Threats)),
        (text::command_moves(), Action::Ask(Query::Moves)),
        (text::command_status(), Action::Ask(Query::Status)),
        (text::command_repeat(), Action::Repeat),
        (text::command_board(), Action::Focus(Spot::Board)),
        (text::command_back(), Action::View(Step::Back)),
        (text::command_next(), Action::View(Step::Forward)),
        (text::command_first(), Action::View(Step::First)),
        (text::command_end(), Action::View(Step::Last)),
        (text::command_undo(), Action::Undo),
        (text::command_redo(), Action::Redo),
        (text::command_new(), Action::NewGame),
        (text::command_mute(), Action::ToggleMute),
        (text::command_help(), Action::Show(Some(Dialog::Help))),
        ("?", Action::Show(Some(Dialog::Help))),
        (
            text::command_take_black(),
            Action::Play(Turn::Take(Color::Black)),
        ),
        (
            text::command_take_white(),
            Action::Play(Turn::Take(Color::White)),
        ),
        (text::command_add(), Action::Play(Turn::AddTwo)),
        (text::command_hint(), Action::Coach(Coach::Hint)),
        (text::command_review(), Action::Coach(Coach::Review)),
        (text::command_moment(), Action::Coach(Coach::NextMoment)),
        (text::command_try(), Action::Coach(Coach::TryAgain)),
        (text::command_analyse(), Action::Coach(Coach::Analyse)),
        (text::command_done(), Action::Coach(Coach::Close)),
        (text::command_solution(), Action::Train(Train::Solution)),
        (text::command_clear(), Action::Edit(Edit::Clear)),
    ];
    let found = commands.into_iter().find(|(name, _)| *name == line);
    found.map(|(_, action)| action)
}

fn color(word: &str) -> Option<Color> {
    let colors = [
        (text::command_black(), Color::Black),
        (text::command_white(), Color::White),
    ];
    colors
        .into_iter()
        .find_map(|(name, color)| (name == word).then_some(color))
}

/// Reads `h8`, `h 8` and `hotel 8`.
fn point(words: &str) -> Result<Point, String> {
    let (column, row) = words.split_at(words.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    let alphabet = ('a'..).zip(text::spelling_alphabet().split(' '));
    let others = text::other_spellings()
        .split(' ')
        .filter_map(|word| Some((word.chars().next()?, word)));
    let spelled = alphabet
        .chain(others)
        .find(|(_, word)| *word == column.trim());
    let name = spelled.map_or(words.to_owned(), |(letter, _)| format!("{letter}{row}"));
    name.parse().map_err(|why| match why {
        NotationError::OffBoard(name) => text::no_such_point(&name),
        NotationError::Unreadable(_) if words.is_empty() => text::type_something().to_owned(),
        NotationError::Unreadable(_) => text::not_understood(&words),
    })
}
