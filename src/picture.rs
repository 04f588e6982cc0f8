//! A position as an SVG picture: for diagrams, thumbnails, the magnifier and sharing.

use std::fmt::Write;

use gomoku_rules::{Color, Direction, Game, Point, SIZE};

use crate::store::{BoardView, PointView, Symbol};

/// The distance between two lines, in the picture's own units.
const PITCH: i32 = 40;
const LAST: i32 = SIZE as i32 - 1;
const INK: &str = "#4a3114";
const GOLD: &str = "#e9a800";
const BLUE: &str = "#123f9e";
const WOOD: &str = "#e6be7c";
const RED: &str = "#b3261e";

/// The part of the board that is drawn. It may reach past the edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub left: i32,
    pub bottom: i32,
    pub columns: i32,
    pub rows: i32,
    pub labelled: bool,
}

impl Frame {
    pub const fn whole(labelled: bool) -> Self {
        Self {
            labelled,
            ..Self::around(Point::CENTER, LAST / 2)
        }
    }

    pub const fn around(point: Point, reach: i32) -> Self {
        Self {
            left: point.column() - reach,
            bottom: point.row() - reach,
            columns: 2 * reach + 1,
            rows: 2 * reach + 1,
            labelled: false,
        }
    }

    /// The square around a game's stones, for a small picture.
    pub fn fitting(game: &Game) -> Self {
        let stones = Point::all().filter(|&point| game.position().board().at(point).is_some());
        let span = |line: fn(Point) -> i32| {
            let lines = stones.clone().map(line);
            (
                lines.clone().min().unwrap_or(0),
                lines.max().unwrap_or(LAST),
            )
        };
        let ((left, right), (bottom, top)) = (span(Point::column), span(Point::row));
        let side = (right - left).max(top - bottom).max(4) + 1;
        Self {
            left: (left + right + 1 - side).div_euclid(2),
            bottom: (bottom + top + 1 - side).div_euclid(2),
            columns: side,
            rows: side,
            labelled: false,
        }
    }

    /// The picture's width and height, in its own units.
    pub const fn size(self) -> (i32, i32) {
        let margins = 2 * self.margin();
        (self.columns * PITCH + margins, self.rows * PITCH + margins)
    }

    const fn margin(self) -> i32 {
        if self.labelled { 24 } else { 0 }
    }

    fn holds(self, point: Point) -> bool {
        (self.left..self.left + self.columns).contains(&point.column())
            && (self.bottom..self.bottom + self.rows).contains(&point.row())
    }
}

pub fn is_star(point: Point) -> bool {
    point == Point::CENTER
        || [point.column(), point.row()]
            .iter()
            .all(|at| matches!(at, 3 | 11))
}

/// A path on a 24-unit square.
pub const fn outline(symbol: Symbol) -> &'static str {
    match symbol {
        Symbol::Circle => "M5 12a7 7 0 1 0 14 0a7 7 0 1 0 -14 0",
        Symbol::Cross => "M6 6l12 12M18 6L6 18",
        Symbol::Square => "M6 6h12v12H6z",
        Symbol::Triangle => "M12 4l7.5 13h-15z",
    }
}

/// A `data:` URL that an image can show.
pub fn url(view: &BoardView, frame: Frame) -> String {
    let (width, height) = frame.size();
    let (left, bottom) = (
        frame.left * PITCH - PITCH / 2,
        PITCH / 2 - frame.bottom * PITCH,
    );
    let (right, top) = (left + frame.columns * PITCH, bottom - frame.rows * PITCH);
    let (x, y) = (left - frame.margin(), top - frame.margin());
    let mut svg = format!(
        "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='{width}' \
         height='{height}' viewBox='{x} {y} {width} {height}' font-family='sans-serif' \
         font-size='17' text-anchor='middle'>\
         <radialGradient id='b' cx='.35' cy='.3' r='.75'><stop stop-color='#666'/>\
         <stop offset='.6' stop-color='#181818'/></radialGradient>\
         <radialGradient id='w' cx='.35' cy='.3' r='.8'><stop offset='.3' stop-color='#fff'/>\
         <stop offset='1' stop-color='#d2cec4'/></radialGradient>\
         <rect x='{x}' y='{y}' width='{width}' height='{height}' fill='{WOOD}'/>"
    );
    let shown = Point::all().filter(|&point| frame.holds(point));
    for point in shown.clone() {
        let (x, y) = centre(point);
        let is_first = |way| {
            !point
                .step(way, -1)
                .is_some_and(|before| frame.holds(before))
        };
        if is_first(Direction::Row) {
            let across = format!("M{} {y}H{}", left.max(0), right.min(LAST * PITCH));
            draw_line(&mut svg, &across, INK, 1);
        }
        if is_first(Direction::Column) {
            let up = format!("M{x} {}V{}", bottom.min(0), top.max(-LAST * PITCH));
            draw_line(&mut svg, &up, INK, 1);
        }
        if frame.labelled && is_first(Direction::Row) {
            draw_text(
                &mut svg,
                (left - 11, y),
                &(point.row() + 1).to_string(),
                INK,
            );
        }
        if frame.labelled && is_first(Direction::Column) {
            draw_text(&mut svg, (x, bottom + 10), &point.letter().to_string(), INK);
        }
    }
    shown.for_each(|point| draw_point(&mut svg, point, view.at(point)));
    svg.push_str("</svg>");
    svg.replace('#', "%23")
}

fn centre(point: Point) -> (i32, i32) {
    (point.column() * PITCH, -point.row() * PITCH)
}

fn draw_point(svg: &mut String, point: Point, view: PointView) {
    let (x, y) = centre(point);
    let is_marked = view.symbol.is_some() || !view.label.is_empty();
    let mut circle = |radius: i32, fill: &str, stroke: &str, width: i32| {
        let _ = write!(
            svg,
            "<circle cx='{x}' cy='{y}' r='{radius}' fill='{fill}' stroke='{stroke}' \
             stroke-width='{width}'/>"
        );
    };
    match view.stone {
        Some(Color::Black) => circle(18, "url(#b)", "#000", 1),
        Some(Color::White) => circle(18, "url(#w)", "#6b5a3e", 1),
        None if is_marked => circle(16, WOOD, WOOD, 0),
        None if is_star(point) => circle(4, INK, INK, 0),
        None => {}
    }
    if view.winning {
        circle(19, "none", "#ffc21a", 5);
    }
    if view.pending {
        circle(12, "none", RED, 4);
    }
    if view.last && view.number.is_none() && !is_marked {
        circle(5, GOLD, INK, 1);
    }
    if view.forbidden {
        let cross = format!("M{} {}l18 18m0-18l-18 18", x - 9, y - 9);
        draw_line(svg, &cross, RED, 4);
    }
    let ink = match view.stone {
        Some(Color::Black) => "#fff",
        Some(Color::White) => "#000",
        None => BLUE,
    };
    if let Some(symbol) = view.symbol {
        let _ = write!(
            svg,
            "<path d='{}' transform='translate({} {}) scale(1.5)' fill='none' stroke='{ink}' \
             stroke-width='2'/>",
            outline(symbol),
            x - 18,
            y - 18
        );
    }
    if is_marked {
        draw_text(svg, (x, y), &view.label, ink);
    } else if let Some(number) = view.number {
        draw_text(svg, (x, y), &number.to_string(), ink);
    }
}

fn draw_line(svg: &mut String, path: &str, color: &str, width: i32) {
    let _ = write!(
        svg,
        "<path d='{path}' stroke='{color}' stroke-width='{width}'/>"
    );
}

/// A label is the player's own text. As character references, it means nothing to XML or a URL.
fn draw_text(svg: &mut String, (x, y): (i32, i32), text: &str, color: &str) {
    let _ = write!(svg, "<text x='{x}' y='{}' fill='{color}'>", y + 6);
    for letter in text
        .chars()
        .filter(|it| matches!(it, ' '..='\u{fffd}' | '\u{10000}'..))
    {
        let _ = write!(svg, "&#{};", u32::from(letter));
    }
    svg.push_str("</text>");
}
