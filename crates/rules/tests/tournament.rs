//! The opening rules, passes and named openings of tournament play.

use gomoku_rules::{
    BadTurn, Color, Duty, Game, Illegal, NamedOpening, NodeId, Opening, OpeningRule,
    OpeningRule::{Free, Pro, Soosyrv8, Swap, Taraguchi10},
    Outcome, Point, Position, RuleSet, Seat, Tree, Turn, format_moves,
};

const TEN: &str =
    "declare10 offerh9 offerh7 offeri7 offerf6 offerg8 offeri8 offerf8 offerg6 offerh6 offerj9";

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// The game after these turns, and who took each: P has the first seat, and Q the second.
fn played(rule: OpeningRule, turns: &str) -> Result<(Game, Opening, String), BadTurn> {
    let mut tree = Tree::new(Position::new(RuleSet::Renju), rule);
    let (mut node, mut seats) = (NodeId::ROOT, String::new());
    for turn in turns.split_whitespace() {
        seats.push(['P', 'Q'][tree.opening(node).seat() as usize]);
        node = tree.play(node, turn.parse().unwrap())?;
        assert_eq!(tree.turn(node).unwrap().to_string(), turn);
    }
    Ok((tree.game(node), tree.opening(node), seats))
}

/// Why the last of these turns is refused.
fn refusal(rule: OpeningRule, turns: &str) -> BadTurn {
    played(rule, turns.rsplit_once(' ').map_or("", |it| it.0)).unwrap();
    played(rule, turns).unwrap_err()
}

fn square(rule: OpeningRule, turns: &str) -> (usize, bool) {
    match refusal(rule, turns) {
        BadTurn::Square(square) => (square.points().count().isqrt(), square.is_barred()),
        other => panic!("{other}"),
    }
}

#[test]
fn taraguchi_with_ten_offers() {
    let (game, opening, seats) =
        played(Taraguchi10, &format!("h8 swap i9 g7 g9 {TEN} h7 f8")).unwrap();
    assert_eq!(seats, format!("PQPQP{}PP", "Q".repeat(11)));
    assert_eq!(format_moves(game.moves()), "h8i9g7g9h7f8");
    assert_eq!(
        (opening.seat(), opening.color_of(Seat::Second)),
        (Seat::Second, Color::Black)
    );
    assert!(opening.is_free() && opening.offers().is_empty());
}

#[test]
fn taraguchi_has_five_swaps_and_each_once() {
    let turns = "h8 swap i9 swap g7 swap g9 swap l12 swap a1";
    let (_, opening, seats) = played(Taraguchi10, turns).unwrap();
    assert_eq!(
        (seats.as_str(), opening.color_of(Seat::Second)),
        ("PQPQPQPQPQP", Color::Black)
    );
    assert!(opening.is_free() && opening.choices().is_empty());
    for turns in [
        "swap",
        "h8 swap swap",
        "h8 i9 g7 g9 h7 f8 swap",
        "h8 i9 g7 g9 declare10 swap",
    ] {
        assert_eq!(refusal(Taraguchi10, turns), BadTurn::Opening, "{turns}");
    }
    assert_eq!(
        refusal(Taraguchi10, &format!("h8 i9 g7 g9 {TEN} h7 swap")),
        BadTurn::Opening
    );
}

#[test]
fn each_stone_keeps_to_its_square() {
    for (turns, width) in [("i8", 1), ("h8 j8", 3), ("h8 i9 k8", 5)] {
        assert_eq!(
            [square(Taraguchi10, turns), square(Soosyrv8, turns)],
            [(width, false); 2]
        );
    }
    assert_eq!(square(Taraguchi10, "h8 i9 g7 l8"), (7, false));
    assert_eq!(square(Taraguchi10, "h8 i9 g7 g9 swap m8"), (9, false));
    assert_eq!(
        refusal(Taraguchi10, "h8 i9 g7 g9 swap declare10"),
        BadTurn::Opening
    );
    assert_eq!(
        [square(Pro, "a1"), square(Pro, "h8 a1 j10")],
        [(1, false), (5, true)]
    );
    assert_eq!(played(Pro, "h8 a1 k8 i8 g8").unwrap().2, "PQPQP");
}

#[test]
fn soosyrv_with_two_swaps() {
    let turns = "h8 h9 j10 swap i9 declare3 swap offerg9 offerj9 offeri8 j9 g8";
    let (game, opening, seats) = played(Soosyrv8, turns).unwrap();
    assert_eq!(
        (seats.as_str(), format_moves(game.moves()).as_str()),
        ("PPPQPPQPPPQQ", "h8h9j10i9j9g8")
    );
    assert_eq!(
        (opening.seat(), opening.color_of(Seat::First)),
        (Seat::First, Color::Black)
    );
}

#[test]
fn soosyrv_wants_a_number_and_exactly_so_many_offers() {
    let refused = |turns| refusal(Soosyrv8, &format!("h8 h9 j10 i9 {turns}"));
    assert_eq!(
        ["declare9", "declare0", "g9"].map(refused),
        [const { BadTurn::Number }; 3]
    );
    assert_eq!(
        refused("declare3 offerg9 offerj9 g9"),
        BadTurn::OfferExactly(3)
    );
    assert_eq!(refused("declare1 offerg9 offerj9"), BadTurn::Opening);
    assert_eq!(refused("declare1 offerg9 j9"), BadTurn::NotOffered);
    assert_eq!(refused("declare2 offerg9 swap"), BadTurn::Opening);
    assert_eq!(
        refused("declare2 offerg9 offerg9"),
        BadTurn::SameAs(point("g9"))
    );
    assert_eq!(
        refused("declare2 offerh9"),
        Illegal::Taken { by: Color::White }.into()
    );
}

#[test]
fn offers_may_not_be_symmetric_about_the_middle_of_the_stones() {
    for (rule, count) in [(Taraguchi10, 10), (Soosyrv8, 2)] {
        let turns = |stones, second| format!("{stones} declare{count} offerg8 offer{second}");
        for (stones, twin) in [
            ("h8 h9 h6 h10", "i8"),
            ("h8 h9 h7 h6", "g7"),
            ("h8 h9 h7 h6", "i7"),
        ] {
            assert_eq!(
                refusal(rule, &turns(stones, twin)),
                BadTurn::SameAs(point("g8"))
            );
        }
        assert!(played(rule, &turns("h8 h9 j10 g9", "i8")).is_ok());
        // That mirror would trade the colours.
        assert!(played(rule, &turns("h8 h9 h7 h10", "g9")).is_ok());
    }
}

#[test]
fn swap_leaves_only_the_choice_of_a_colour() {
    assert_eq!(refusal(Swap, "a1 b2 o15 add"), BadTurn::Opening);
    assert_eq!(played(Swap, "a1 b2 o15 black h8").unwrap().2, "PPPQP");
    assert_eq!(played(Swap, "a1 b2 o15 white h8").unwrap().2, "PPPQQ");
}

#[test]
fn a_pass_gives_the_move_away_and_two_draw() {
    let (game, _, seats) = played(Free, "h8 i9 g7 pass g9 pass pass").unwrap();
    assert_eq!(
        (seats.as_str(), game.outcome()),
        ("PQPQPQP", Some(&Outcome::Draw))
    );
    assert_eq!(game.position().board().at(point("g9")), Some(Color::Black));
    assert_eq!(game.truncated(3).position().turn(), Color::Black);
    assert_eq!(game.before_passes(), played(Free, "h8 i9 g7").unwrap().0);
    assert_eq!(
        refusal(Free, "h8 i9 g7 pass pass a1"),
        Illegal::GameOver.into()
    );

    let json = serde_json::to_string(&game).unwrap();
    assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);
    let tree = Tree::unpack(*game.start(), &Tree::from(&game).pack()).unwrap();
    assert_eq!(tree.game(tree.end(NodeId::ROOT)), game);
    assert_eq!(
        Tree::unpack(*game.start(), "hh--ii")
            .unwrap()
            .under(RuleSet::Renju),
        None
    );
}

#[test]
fn there_is_no_pass_in_the_opening_nor_outside_renju() {
    for (rule, turns) in [
        (Free, "h8 i9 pass"),
        (Swap, "h8 i9 g7 pass"),
        (Taraguchi10, "h8 i9 g7 g9 h7 swap pass"),
        (Soosyrv8, "h8 h9 j10 i9 declare1 offerg9 g9 pass"),
    ] {
        assert_eq!(refusal(rule, turns), BadTurn::Pass, "{turns}");
    }
    assert!(played(Taraguchi10, "h8 i9 g7 g9 h7 f8 pass").is_ok());
    let turns = ["h8", "i9", "g7"].map(|it| it.parse().unwrap());
    let mut tree = Tree::replay(Position::new(RuleSet::Freestyle), Free, &turns).unwrap();
    assert_eq!(
        tree.play(tree.end(NodeId::ROOT), Turn::Pass),
        Err(BadTurn::Pass)
    );
}

#[test]
fn a_foul_is_refused_or_else_loses() {
    let mut tree = Tree::from(&played(Free, "g8 a1 i8 a3 h7 a5 h9 a7").unwrap().0);
    let (node, foul) = (tree.end(NodeId::ROOT), Turn::Stone(Point::CENTER));
    assert!(matches!(
        tree.play(node, foul),
        Err(BadTurn::Illegal(Illegal::Forbidden(_)))
    ));
    let end = tree.play_even_foul(node, foul).unwrap();
    assert_eq!(
        tree.game(end).outcome().unwrap().winner(),
        Some(Color::White)
    );
}

#[test]
fn somebody_can_always_act_and_every_opening_ends() {
    for seed in 0..600 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let rule = OpeningRule::ALL[seed as usize % OpeningRule::ALL.len()];
        let (mut opening, mut game) = (Opening::new(rule, Color::Black), Game::new(RuleSet::Renju));
        for _ in 0..24 {
            let is_legal = |&turn: &Turn| opening.take(turn, &mut game.clone()).is_ok();
            let points = Point::all().map(|it| opening.turn_at(it));
            let mut turns = Vec::from_iter(points.filter(is_legal));
            if !opening.choices().is_empty() && (turns.is_empty() || rng.bool()) {
                turns = opening.choices().into();
            } else if is_legal(&Turn::Pass) && rng.u8(..8) == 0 {
                turns = vec![Turn::Pass];
            }
            let turn = rng
                .choice(turns)
                .unwrap_or_else(|| panic!("seed {seed}: {opening:?}"));
            opening = opening.take(turn, &mut game).unwrap();
            if opening.duty() == Duty::Play {
                assert_eq!(opening.color_of(opening.seat()), game.position().turn());
            }
            if game.outcome().is_some() {
                break;
            }
        }
        assert!(opening.is_free(), "seed {seed}: {opening:?}");
    }
}

fn name(moves: &str) -> Option<String> {
    let game = Game::replay(
        Position::new(RuleSet::Renju),
        &gomoku_rules::parse_moves(moves).unwrap(),
    );
    Some(NamedOpening::of(&game.ok()?)?.to_string())
}

#[test]
fn just_the_184_legal_starts_have_names() {
    let starts =
        Point::all().flat_map(|second| Point::all().map(move |third| format!("h8{second}{third}")));
    let mut names = Vec::from_iter(starts.filter_map(|moves| name(&moves)));
    assert_eq!(names.len(), 184);
    names.sort();
    names.dedup();
    assert_eq!(names.len(), 26);
    assert_eq!(
        ["h8g8g7", "h8h9h10a1", "h8h9", "g8g9g10"].map(name),
        [Some("D4".into()), Some("D1".into()), None, None]
    );
}

#[test]
fn the_names_are_the_published_ones() {
    let Ok(file) = std::fs::read("../../../shared/data/named-openings.json") else {
        return;
    };
    for opening in serde_json::from_slice::<Vec<serde_json::Value>>(&file).unwrap() {
        assert_eq!(
            name(opening["moves"].as_str().unwrap()).as_deref(),
            opening["id"].as_str()
        );
    }
}
