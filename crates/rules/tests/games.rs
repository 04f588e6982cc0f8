//! Whole games and positions with known answers.

use gomoku_rules::{Color::*, RuleSet::*, *};

fn points(list: &str) -> Vec<Point> {
    parse_moves(list).unwrap()
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn game(rules: RuleSet, moves: &str) -> Game {
    Game::replay(Position::new(rules), &points(moves)).unwrap()
}

fn five(winner: Color, line: &str) -> Outcome {
    let lines = vec![points(line)];
    Outcome::Five { winner, lines }
}

fn renju_foul(black: &str, white: &str, at: &str) -> Option<FoulKind> {
    let position = Position::set_up(Renju, &points(black), &points(white), Black).unwrap();
    match position.check(point(at)) {
        Ok(()) => None,
        Err(Illegal::Forbidden(foul)) => Some(foul.kind),
        Err(other) => panic!("{other}"),
    }
}

#[test]
fn every_five_on_the_board_wins_borders_included() {
    let mut fives = 0;
    for (start, direction) in Point::all().flat_map(|p| Direction::ALL.map(|d| (p, d))) {
        let line: Vec<_> = (0..5).filter_map(|n| start.step(direction, n)).collect();
        if line.len() == 5 {
            let four = Position::set_up(Standard, &line[1..], &[], Black).unwrap();
            let won = Game::replay(four, &line[..1]).unwrap();
            assert_eq!(won.outcome(), Some(&five(Black, &format_moves(&line))));
            fives += 1;
        }
    }
    assert_eq!(fives, 572);
}

#[test]
fn a_line_does_not_wrap_around_the_edge() {
    assert_eq!(game(Freestyle, "m1a9n1c9o1e9a2g9b2").outcome(), None);
}

#[test]
fn nothing_is_played_after_a_five_or_on_a_stone() {
    let mut won = game(Freestyle, "h8h9i8i9j8j9k8k9l8");
    assert_eq!(won.play(point("l9")), Err(Illegal::GameOver));
    let mut open = won.truncated(8);
    assert_eq!(open.play(point("h9")), Err(Illegal::Taken { by: White }));
    assert_eq!(open, game(Freestyle, "h8h9i8i9j8j9k8k9"));
}

#[test]
fn six_in_a_row_depends_on_rules_and_colour() {
    let black_six = "e8a1f8a3g8a5i8a7j8a9h8";
    let six = "e8f8g8h8i8j8";
    assert_eq!(
        game(Freestyle, black_six).outcome(),
        Some(&five(Black, six))
    );
    assert_eq!(game(Standard, black_six).outcome(), None);
    let fouled = game(Renju, black_six);
    assert_eq!(fouled.outcome().unwrap().winner(), Some(White));
    let refused = fouled.truncated(10).play(point("h8"));
    assert!(matches!(refused, Err(Illegal::Forbidden(foul)) if foul.kind == FoulKind::Overline));

    let white_six = "a1e8a3f8a5g8a7i8a9j8a11h8";
    assert_eq!(
        game(Freestyle, white_six).outcome(),
        Some(&five(White, six))
    );
    assert_eq!(game(Renju, white_six).outcome(), Some(&five(White, six)));
    assert_eq!(game(Standard, white_six).outcome(), None);
}

#[test]
fn a_full_board_is_a_draw_on_move_225() {
    let (black, white): (Vec<_>, Vec<_>) =
        Point::all().partition(|p| (p.column() / 2 + p.row()) % 2 == 0);
    let mut game = Game::new(Freestyle);
    for index in 0..POINTS {
        assert_eq!(game.outcome(), None);
        game.play([&black, &white][index % 2][index / 2]).unwrap();
    }
    assert_eq!(game.outcome(), Some(&Outcome::Draw));
}

#[test]
fn black_with_only_a_forbidden_point_left_draws() {
    let six = points("a1b1c1d1e1f1");
    let is_black = |p: &Point| six.contains(p) || (p.column() / 2 + p.row()) % 2 == 0;
    let (black, white): (Vec<_>, Vec<_>) = Point::all()
        .filter(|&p| p != point("c1"))
        .partition(is_black);
    let position = Position::set_up(Renju, &black, &white, Black).unwrap();
    assert_eq!(
        position.forbidden_points().collect::<Vec<_>>(),
        points("c1")
    );
    assert_eq!(Game::from(position).outcome(), Some(&Outcome::Draw));
}

#[test]
fn renju_fouls() {
    use FoulKind::*;
    assert_eq!(renju_foul("g8i8h7h9", "", "h8"), Some(DoubleThree));
    assert_eq!(renju_foul("e8f8g8h5h6h7", "d8h4", "h8"), Some(DoubleFour));
    assert_eq!(
        renju_foul("e8g8i8k8", "", "h8"),
        Some(DoubleFour),
        "on one line"
    );
    assert_eq!(renju_foul("e8f8g8h7h9", "d8", "h8"), None, "four-three");
    assert_eq!(
        renju_foul("d8e8f8g8h5h6h7h9h10", "", "h8"),
        None,
        "five outranks six"
    );
    assert_eq!(
        renju_foul("g8i8h7h9", "e8k8", "h8"),
        None,
        "no room for an open four"
    );
    let false_three = "g8i8h7h9 j5j6j7j9j10";
    assert_eq!(
        renju_foul(false_three, "e8", "h8"),
        None,
        "J8 would be an overline"
    );
}

#[test]
fn shapes_name_their_stones_and_completions() {
    let shapes = |black, white| {
        let position = Position::set_up(Freestyle, &points(black), &points(white), White).unwrap();
        let found = position.shapes(Black).into_iter();
        found
            .map(|s| (s.kind, format_moves(&s.completions)))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        shapes("h8i8j8", ""),
        [(ShapeKind::OpenThree, "g8k8".into())]
    );
    assert_eq!(
        shapes("h8i8k8", ""),
        [(ShapeKind::BrokenThree, "j8".into())]
    );
    assert_eq!(
        shapes("h8i8j8k8", ""),
        [(ShapeKind::OpenFour, "g8l8".into())]
    );
    assert_eq!(shapes("h8i8k8l8", ""), [(ShapeKind::Four, "j8".into())]);
    assert_eq!(shapes("h8i8j8", "g8"), []);
}

#[test]
fn a_setup_with_a_doubled_point_or_a_five_is_refused() {
    let set_up = |black, white| Position::set_up(Freestyle, &points(black), &points(white), Black);
    assert_eq!(set_up("h8", "h8"), Err(BadSetup::Doubled(point("h8"))));
    assert_eq!(
        set_up("", "a1a2a3a4a5"),
        Err(BadSetup::AlreadyWon(point("a1")))
    );
}

#[test]
fn move_lists_read_as_people_type_them() {
    for typed in [
        "H8, I9, G10",
        "1. h8 i9\r\n2. g10\r\n",
        "\u{FEFF}h8_i9_g10",
        "Ｈ８　Ｉ９、Ｇ１０",
        "1) h8-i9; 2) g10",
    ] {
        assert_eq!(format_moves(&points(typed)), "h8i9g10", "{typed}");
    }
    assert_eq!(point("c2"), Point::new(2, 1).unwrap());
}

#[test]
fn a_bad_move_is_named_and_never_skipped() {
    use NotationError::*;
    assert_eq!(parse_moves("h8 i16 g6"), Err(OffBoard("I16".into())));
    assert_eq!(parse_moves("h8p3"), Err(OffBoard("P3".into())));
    assert_eq!(parse_moves("h8 pass g6"), Err(Unreadable("pass".into())));
    assert_eq!(parse_moves("h8é9"), Err(Unreadable("é9".into())));
    let error = Game::replay(Position::new(Freestyle), &points("h8i9i9")).unwrap_err();
    assert_eq!(
        error.to_string(),
        "move 3, I9, cannot be played: the point is taken by white"
    );
}
