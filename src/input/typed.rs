//! What can be typed into the command field.

use gomoku_rules::{Color, Direction, Mark, NotationError, Point, Turn, fold_width};

use crate::{
    store::{
        Action, Command, Event, Query, Refusal, Spot, State, Step, Symbol,
        analysis::{self, Edit},
        profile::{self, Settings},
        ui::{self, Dialog},
    },
    text::Text,
};

/// The action that `typed` asks for, or why it is not understood. The English commands work in
/// every language, so that nobody need switch keyboards between a point and a command.
pub fn typed_action(typed: &str, state: &State, text: Text) -> Result<Action, Refusal> {
    let (word, rest) = typed
        .trim()
        .split_once(char::is_whitespace)
        .unwrap_or((typed, ""));
    let writes = |text| writing(&fold(word), rest.trim(), text);
    if let Some(edit) = writes(text).or_else(|| writes(Text::default())) {
        return edit.map(edit_action);
    }
    let line = fold(typed);
    read(&line, state, text).or_else(|why| read(&line, state, Text::default()).or(Err(why)))
}

fn fold(typed: &str) -> String {
    let mut folded = String::new();
    let small = String::from_iter(typed.chars().flat_map(char::to_lowercase));
    for letter in small.replace('ё', "е").chars().map(fold_width) {
        // Chinese and Japanese put no space between a command and its point.
        if letter.is_ascii() && folded.ends_with(|last: char| !last.is_ascii()) {
            folded.push(' ');
        }
        folded.push(letter);
    }
    Vec::from_iter(folded.split_whitespace()).join(" ")
}

/// The commands that end in the player's own words, which stay as they were typed.
fn writing(word: &str, words: &str, text: Text) -> Option<Result<Edit, Refusal>> {
    if words.is_empty() {
        None
    } else if word == text.command_note() {
        Some(Ok(Edit::Note(words.into())))
    } else if word == text.command_title() {
        Some(Ok(Edit::Title(words.into())))
    } else if word == text.command_label() {
        let (place, label) = words.rsplit_once(char::is_whitespace)?;
        Some(point(&fold(place), text).map(|it| Edit::Mark(it, Some(Mark::Label(label.into())))))
    } else {
        None
    }
}

fn edit_action(edit: Edit) -> Action {
    analysis::Action::Edit(edit).into()
}

fn read(line: &str, state: &State, text: Text) -> Result<Action, Refusal> {
    if let Some(action) = plain_command(line, text).or_else(|| study_command(line, state, text)) {
        return Ok(action);
    }
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    let point = |words: &str| point(words, text);
    let subject = || {
        if rest.is_empty() {
            Ok(state.subject())
        } else {
            point(rest)
        }
    };
    let colors = [
        (text.command_black(), Color::Black),
        (text.command_white(), Color::White),
    ];
    let marks = [
        (text.command_circle(), Some(Symbol::Circle)),
        (text.command_cross(), Some(Symbol::Cross)),
        (text.command_square(), Some(Symbol::Square)),
        (text.command_triangle(), Some(Symbol::Triangle)),
        (text.command_unmark(), None),
    ];
    let (ask, edit) = (|it| Event::Asked(it).into(), edit_action);
    Ok(if word == text.command_go() {
        ui::Action::GoTo(subject()?).into()
    } else if word == text.command_around() {
        ask(Query::Around(subject()?))
    } else if word == text.command_lines() {
        ask(Query::Lines(subject()?))
    } else if let Some(color) = named(word, &colors) {
        edit(Edit::Put(point(rest)?, Some(color)))
    } else if word == text.command_remove() {
        edit(Edit::Put(point(rest)?, None))
    } else if let Some(color) = named(rest, &colors).filter(|_| word == text.command_turn()) {
        edit(Edit::Turn(color))
    } else if let Some(symbol) = named(word, &marks) {
        edit(Edit::Mark(subject()?, symbol.map(Mark::from)))
    } else if word == text.command_show() {
        let rank = if rest.is_empty() { Ok(1) } else { rest.parse() };
        analysis::Action::Show(rank.or(Err(Refusal::NoSuchLine))?).into()
    } else if let Ok(count) = line
        .trim_start_matches(text.command_declare())
        .trim()
        .parse()
        && state.activity.play().is_some_and(|it| it.is_opening())
    {
        Command::Turn(Turn::Declare(count)).into()
    } else if word == text.command_row() {
        let row = point(&format!("a{rest}")).or(Err(Refusal::NoSuchRow))?;
        ask(Query::Line(row, Direction::Row))
    } else if word == text.command_column() {
        let column = point(&format!("{rest} 1")).or(Err(Refusal::NoSuchColumn))?;
        ask(Query::Line(column, Direction::Column))
    } else {
        Command::Turn(Turn::Stone(point(line)?)).into()
    })
}

/// The commands that take no point.
fn plain_command(line: &str, text: Text) -> Option<Action> {
    let queries = [
        (text.command_last(), Query::Last),
        (text.command_black(), Query::Stones(Color::Black)),
        (text.command_white(), Query::Stones(Color::White)),
        (text.command_threats(), Query::Threats),
        (text.command_moves(), Query::Moves),
        (text.command_status(), Query::Status),
    ];
    let take = |color| Command::Turn(Turn::Take(color));
    let commands = [
        (text.command_back(), Command::Step(Step::Back)),
        (text.command_next(), Command::Step(Step::Forward)),
        (text.command_first(), Command::Step(Step::First)),
        (text.command_end(), Command::Step(Step::Last)),
        (text.command_undo(), Command::Undo),
        (text.command_redo(), Command::Redo),
        (text.command_new(), Command::New),
        (text.command_take_black(), take(Color::Black)),
        (text.command_take_white(), take(Color::White)),
        (text.command_add(), Command::Turn(Turn::AddTwo)),
        (text.command_swap(), Command::Turn(Turn::Swap)),
        (text.command_pass(), Command::Turn(Turn::Pass)),
        (text.command_hint(), Command::Hint),
        (text.command_review(), Command::Review),
        (text.command_moment(), Command::NextMoment),
        (text.command_try(), Command::TryAgain),
        (text.command_analyse(), Command::Analyse),
        (text.command_done(), Command::Done),
        (text.command_solution(), Command::Solution),
        (text.command_resign(), Command::Resign),
        (text.command_draw(), Command::Draw),
        (text.command_accept(), Command::Accept),
        (text.command_decline(), Command::Decline),
    ];
    let help = Action::from(ui::Action::Show(Some(Dialog::Help)));
    let others = [
        (text.command_repeat(), Event::Repeated.into()),
        (text.command_time(), Action::ReadClocks),
        (text.command_board(), Event::Jump(Spot::Board).into()),
        (text.command_mute(), profile::Action::ToggleMute.into()),
        (text.command_help(), help.clone()),
        ("?", help),
    ];
    let query = named(line, &queries).map(|query| Event::Asked(query).into());
    let command = named(line, &commands).map(Action::Command);
    query.or(command).or(named(line, &others))
}

/// Those of the analysis board.
fn study_command(line: &str, state: &State, text: Text) -> Option<Action> {
    let edits = [
        (text.command_clear(), Edit::Clear),
        (text.command_promote(), Edit::Promote),
        (text.command_delete(), Edit::Delete),
        (text.command_rotate(), Edit::Rotate),
        (text.command_mirror(), Edit::Mirror),
    ];
    let others = [
        (text.command_variations(), analysis::Action::SayVariations),
        (text.command_note(), analysis::Action::SayVariations),
        (text.command_tree(), analysis::Action::GoToTree),
        (text.command_keep(), analysis::Action::Keep),
    ];
    let settings = Settings {
        move_numbers: !state.settings().move_numbers,
        ..state.settings()
    };
    let numbers =
        (line == text.command_numbers()).then(|| profile::Action::Configure(settings).into());
    let edit = named(line, &edits).map(edit_action);
    edit.or(named(line, &others).map(Action::Analysis))
        .or(numbers)
}

fn named<T: Clone>(word: &str, table: &[(&str, T)]) -> Option<T> {
    Some(table.iter().find(|(name, _)| *name == word)?.1.clone())
}

/// Reads `h8`, `h 8` and `hotel 8`.
fn point(words: &str, text: Text) -> Result<Point, Refusal> {
    let (column, row) = words.split_at(words.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    let alphabet = ('a'..).zip(text.spelling_alphabet().split(' '));
    let others = text.other_spellings().split(' ');
    let others = others.filter_map(|word| Some((word.chars().next()?, word)));
    let spelled = alphabet
        .chain(others)
        .find(|(_, word)| *word == column.trim());
    let name = spelled.map_or(words.to_owned(), |(letter, _)| format!("{letter}{row}"));
    name.parse().map_err(|why| match why {
        NotationError::OffBoard(name) => Refusal::NoSuchPoint(name),
        NotationError::Unreadable(_) if words.is_empty() => Refusal::NothingTyped,
        NotationError::Unreadable(_) => Refusal::NotUnderstood(words.to_owned()),
    })
}
