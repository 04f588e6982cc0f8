use gomoku_rules::{Color, Direction, Point};
use yew::prelude::*;

use super::props::BoardProps;
use crate::{
    components::{icons, styles},
    picture,
    store::{PointView, Ring},
    text::Text,
};

/// Small and `Copy`, so that Yew draws a cell again only when its own share of the board changes.
#[derive(Clone, Copy, PartialEq, Eq, Properties)]
pub struct CellProps {
    point: Point,
    view: PointView,
    /// The colour of the stone that a second tap would place.
    pending: Option<Color>,
    is_cursor: bool,
    spell_letters: bool,
    text: Text,
}

fn props(board: &BoardProps, point: Point) -> CellProps {
    let view = board.view.at(point);
    CellProps {
        point,
        view,
        pending: board.in_hand.filter(|_| view.pending),
        is_cursor: point == board.cursor,
        spell_letters: board.spell_letters,
        text: board.text,
    }
}

/// The cells of the row that begins at `start`.
pub fn row(board: &BoardProps, start: Point) -> Vec<CellProps> {
    let points = start.line(Direction::Row);
    points.map(|point| props(board, point)).collect()
}

#[derive(PartialEq, Eq, Properties)]
pub struct RowProps {
    pub cells: Vec<CellProps>,
}

/// A component of its own, so that a move passes over the rows that it leaves alone.
#[component]
pub fn Row(RowProps { cells }: &RowProps) -> Html {
    // Without a name, Orca reads out all fifteen cells of the row that focus enters by.
    let name = cells
        .first()
        .map(|cell| cell.text.row(&(cell.point.row() + 1)));
    html! {
        <div role="row" aria-label={name}>
            for &cell in cells { <Cell ..cell /> }
        </div>
    }
}

/// One point. It has no listeners, and no child but a mark: the board's sheet draws the rest.
#[component]
fn Cell(props: &CellProps) -> Html {
    let CellProps { point, view, .. } = *props;
    let mut label = props.text.point_label(point, view);
    if props.spell_letters {
        label = props.text.spell_letters(&label);
    }
    let rank = match view.ring {
        Some(Ring::Rank(rank)) => Some(rank),
        _ => None,
    };
    let is_marked = view.symbol.is_some() || !view.label.is_empty();
    let marks = [
        (view != PointView::default(), "drawn"),
        (picture::is_star(point), "star"),
        (view.last, "last"),
        (view.forbidden, "forbidden"),
        (view.winning, "winning"),
        (view.fouling, "fouling"),
        (view.ring == Some(Ring::Played), "played"),
        (
            matches!(view.ring, Some(Ring::Better | Ring::Hint)),
            "better",
        ),
        (rank.is_some(), "ranked"),
        (view.starts_branch, "forks"),
        (is_marked, "marked"),
        (view.allowed == Some(true), "allowed"),
        (view.allowed == Some(false), "barred"),
        (view.offer.is_some(), "offered"),
        (view.threat == Some(3), "three"),
        (view.threat == Some(4), "four"),
    ];
    let number = view
        .ghost
        .map(|(_, number)| number)
        .or(rank)
        .or(view.offer)
        .or(view.number);
    let marks = marks
        .into_iter()
        .filter_map(|(is_on, mark)| is_on.then_some(mark));
    let order = view
        .ghost
        .map(|(_, number)| number)
        .or(view.winning.then_some(view.lit));
    let order = order.map(|number| styles::setting("order", &number));
    html! {
        <div
            role="gridcell"
            class={classes!(Classes::from_iter(marks), order)}
            tabindex={if props.is_cursor { "0" } else { "-1" }}
            aria-label={label}
            data-point={point.to_string()}
            data-stone={view.stone.map(|color| color.to_string())}
            data-ghost={view.ghost.map(|it| it.0).or(view.offer.map(|_| Color::Black)).map(|color| color.to_string())}
            data-pending={props.pending.map(|color| color.to_string())}
            data-wins={view.wins_for.map(|color| color.to_string())}
            data-number={number.map(|number| number.to_string())}
        >
            if is_marked {
                <span class={classes!("mark", (view.label.chars().count() > 2).then_some("long"))}>
                    { view.symbol.map(|it| icons::icon(picture::outline(it))) }{ view.label.as_str() }
                </span>
            }
        </div>
    }
}

#[cfg(test)]
mod tests {
    use gomoku_rules::{Game, RuleSet};

    use super::*;
    use crate::store::Scene;

    #[test]
    fn moving_the_cursor_changes_the_props_of_two_cells() {
        let before = BoardProps {
            view: Scene::from(Game::new(RuleSet::Renju)).view().into(),
            cursor: Point::CENTER,
            text: Text::default(),
            in_hand: None,
            spell_letters: false,
            confirm_taps: false,
            on_input: Callback::noop(),
        };
        let cursor = "i9".parse().unwrap();
        let after = BoardProps {
            cursor,
            ..before.clone()
        };
        let changed = Point::all().filter(|&point| props(&before, point) != props(&after, point));
        assert_eq!(changed.collect::<Vec<_>>(), [Point::CENTER, cursor]);
    }
}
