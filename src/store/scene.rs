//! What the board shows, point by point.

use arrayvec::ArrayString;
use gomoku_rules::{Color, Foul, Game, Mark, Outcome, POINTS, Point, Square};

/// Why a point is ringed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ring {
    Better,
    Played,
    Hint,
    /// One of the best moves, counted from 1.
    Rank(u8),
}

/// A mark that is no label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display(rename_all = "lowercase")]
pub enum Symbol {
    Circle,
    Cross,
    Square,
    Triangle,
}

impl Symbol {
    pub const ALL: [Self; 4] = [Self::Circle, Self::Cross, Self::Square, Self::Triangle];

    pub fn of(mark: &Mark) -> Option<Self> {
        Self::ALL.into_iter().find(|&it| Mark::from(it) == *mark)
    }
}

impl From<Symbol> for Mark {
    fn from(symbol: Symbol) -> Self {
        match symbol {
            Symbol::Circle => Self::Circle,
            Symbol::Cross => Self::Cross,
            Symbol::Square => Self::Square,
            Symbol::Triangle => Self::Triangle,
        }
    }
}

/// A point has room for this many characters of its label.
const LABEL_CHARS: usize = 4;

/// What the coach or a study draws over a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overlay {
    /// Moves that would follow, drawn as numbered stones.
    pub line: Vec<Point>,
    pub rings: Vec<(Point, Ring)>,
    /// The stones of the three or four that is spoken of.
    pub shape: Vec<Point>,
    pub marks: Vec<(Point, Mark)>,
    /// The moves between which the tree forks.
    pub branches: Vec<Point>,
    /// What an opening allows next, and the fifth moves on offer.
    pub square: Option<Square>,
    pub offers: Vec<Point>,
}

impl Overlay {
    pub fn new(line: &[Point], rings: &[(Point, Ring)]) -> Self {
        Self {
            line: line.into(),
            rings: rings.into(),
            ..Self::default()
        }
    }
}

/// What an activity puts on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// The game in front, with all its moves.
    pub whole: Game,
    /// The number of the move that the move list is at.
    pub step: usize,
    /// The game as far as the board shows it. The coach can show the position before that move.
    pub shown: Game,
    pub overlay: Overlay,
    /// The colour of the stone that a click would place.
    pub in_hand: Option<Color>,
}

impl View {
    /// Shows `whole` as far as `shown`, where the side to move can play.
    pub fn of(whole: Game, shown: Game) -> Self {
        Self {
            whole,
            step: shown.moves().len(),
            overlay: Overlay::default(),
            in_hand: shown.outcome().is_none().then(|| shown.position().turn()),
            shown,
        }
    }

    /// Whether the move list is at an earlier move than the last.
    pub fn is_earlier(&self) -> bool {
        self.step < self.whole.moves().len()
    }
}

/// A game, and what is drawn over it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub game: Game,
    pub numbered: bool,
    pub shows_threats: bool,
    pub hides_fouls: bool,
    pub overlay: Overlay,
    /// A point tapped once, which a second tap confirms.
    pub pending: Option<Point>,
    /// Why the point just tried is forbidden.
    pub foul: Option<Foul>,
}

impl From<Game> for Scene {
    fn from(game: Game) -> Self {
        Self {
            game,
            numbered: false,
            shows_threats: false,
            hides_fouls: false,
            overlay: Overlay::default(),
            pending: None,
            foul: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointView {
    pub stone: Option<Color>,
    pub number: Option<u8>,
    pub last: bool,
    pub forbidden: bool,
    pub winning: bool,
    /// Its place in a winning line, from 1, which is the order of lighting up.
    pub lit: u8,
    /// Part of the lines that make a foul.
    pub fouling: bool,
    pub pending: bool,
    /// A stone of a line that would follow, with its place in that line.
    pub ghost: Option<(Color, u8)>,
    pub ring: Option<Ring>,
    /// How many stones the strongest threat through it has: 3 or 4.
    pub threat: Option<u8>,
    /// Who would make five here.
    pub wins_for: Option<Color>,
    pub symbol: Option<Symbol>,
    pub label: ArrayString<{ 4 * LABEL_CHARS }>,
    pub starts_branch: bool,
    /// In an opening's square: whether the next stone may go there.
    pub allowed: Option<bool>,
    /// Its place among the fifth moves on offer, from 1.
    pub offer: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView([PointView; POINTS]);

impl BoardView {
    pub fn at(&self, point: Point) -> PointView {
        self.0[point.index()]
    }

    pub fn at_mut(&mut self, point: Point) -> &mut PointView {
        &mut self.0[point.index()]
    }
}

impl Scene {
    pub fn view(&self) -> BoardView {
        let position = self.game.position();
        let mut view = BoardView([PointView::default(); POINTS]);
        for point in Point::all() {
            view.at_mut(point).stone = position.board().at(point);
        }
        if self.numbered {
            for (number, &point) in (1..).zip(self.game.moves()) {
                view.at_mut(point).number = Some(number);
            }
        }
        if let Some(&point) = self.game.moves().last() {
            view.at_mut(point).last = true;
        }
        if let Some(point) = self.pending {
            view.at_mut(point).pending = true;
        }
        let mut foul = self.foul.as_ref();
        match self.game.outcome() {
            Some(Outcome::Five { lines, .. }) => {
                for (place, &point) in lines.iter().flat_map(|line| (1..).zip(line)) {
                    (view.at_mut(point).winning, view.at_mut(point).lit) = (true, place);
                }
            }
            Some(Outcome::Foul(committed)) => foul = Some(committed),
            _ if self.hides_fouls => {}
            Some(Outcome::Draw) | None => {
                for point in position.forbidden_points() {
                    view.at_mut(point).forbidden = true;
                }
            }
        }
        for (_, stones) in foul.iter().flat_map(|foul| &foul.lines) {
            for &point in stones {
                view.at_mut(point).fouling = true;
            }
        }
        self.draw_coaching(&mut view);
        self.draw_study(&mut view);
        self.draw_opening(&mut view);
        view
    }

    fn draw_opening(&self, view: &mut BoardView) {
        if let Some(square) = self.overlay.square {
            square
                .points()
                .for_each(|it| view.at_mut(it).allowed = Some(!square.is_barred()));
        }
        for (number, &point) in (1..).zip(&self.overlay.offers) {
            view.at_mut(point).offer = Some(number);
        }
    }

    fn draw_study(&self, view: &mut BoardView) {
        for &point in &self.overlay.branches {
            view.at_mut(point).starts_branch = true;
        }
        for (point, mark) in &self.overlay.marks {
            let point = view.at_mut(*point);
            match mark {
                Mark::Label(label) => label
                    .chars()
                    .take(LABEL_CHARS)
                    .for_each(|it| point.label.push(it)),
                shape => point.symbol = Symbol::of(shape),
            }
        }
    }

    fn draw_coaching(&self, view: &mut BoardView) {
        let position = self.game.position();
        let mut color = position.turn();
        for (number, &point) in (1..).zip(&self.overlay.line) {
            view.at_mut(point).ghost = Some((color, number));
            view.at_mut(point).forbidden = false;
            color = !color;
        }
        for &(point, ring) in &self.overlay.rings {
            view.at_mut(point).ring = Some(ring);
        }
        for &stone in &self.overlay.shape {
            view.at_mut(stone).threat = Some(self.overlay.shape.len() as u8);
        }
        if !self.shows_threats || self.game.outcome().is_some() {
            return;
        }
        // The mover comes last, as a point where both would win is the mover's.
        for color in [!position.turn(), position.turn()] {
            let threats = gomoku_coach::threats(position, color);
            for shape in threats.shapes.iter().rev() {
                for &stone in &shape.stones {
                    view.at_mut(stone).threat = Some(if shape.kind.is_four() { 4 } else { 3 });
                }
            }
            for point in threats.winning_points {
                view.at_mut(point).wins_for = Some(color);
            }
        }
    }
}
