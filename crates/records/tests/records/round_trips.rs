use gomoku_records::{
    ReadError, Record, Verdict,
    link::{self, Link},
    write_moves, write_psq, write_sgf,
};
use gomoku_rules::{
    Color, Ending, Game, NodeId, OpeningRule, POINTS, Point, Position, RuleSet, Tree, Turn,
};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use crate::{games, only, read_as, record};

/// Random play under any rules from up to `most_stones` a side, ending early on a five or a foul.
fn game(most_stones: usize) -> impl Strategy<Value = Game> {
    let points = Just(Vec::from_iter(Point::all())).prop_shuffle();
    let counts = (
        0..=most_stones,
        0..=most_stones,
        0..=POINTS - 2 * most_stones,
    );
    let parts = (select(&RuleSet::ALL[..]), points, counts, any::<bool>());
    parts.prop_map(
        move |(rules, points, (blacks, whites, length), white_first)| {
            let (black, rest) = points.split_at(blacks);
            let (white, moves) = rest.split_at(whites);
            let turn = if white_first && most_stones > 0 {
                Color::White
            } else {
                Color::Black
            };
            let start = Position::set_up(rules, black, white, turn).unwrap();
            Game::replay(start, &moves[..length])
                .unwrap_or_else(|bad| Game::replay(start, &moves[..bad.number - 1]).unwrap())
        },
    )
}

/// A trimmed line, rich in what the formats treat as syntax.
fn name() -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "\\",
        "]",
        "[",
        "(;",
        ")",
        ";B[aa]",
        "\"",
        ",",
        ":",
        "8",
        "-1",
        "1,Renju",
        "h8",
        "é",
        "表",
        "a b",
        "Piskvorky 15x15",
        "<game>",
        "#moves=",
    ];
    vec(select(PIECES), 1..5).prop_map(|pieces| pieces.concat())
}

fn full_record() -> impl Strategy<Value = Record> {
    let verdicts = vec![
        Verdict::Win(Color::Black),
        Verdict::Win(Color::White),
        Verdict::Draw,
    ];
    let comment = vec(name(), 1..4).prop_map(|lines| lines.join("\n"));
    let texts = ([(); 3].map(|()| option::of(name())), option::of(comment));
    let parts = (game(4), texts, option::of(select(verdicts)), any::<bool>());
    parts.prop_map(
        |(game, ([black, white, date], comment), declared, passed)| {
            let is_open = game.outcome().is_none();
            Record {
                black,
                white,
                date,
                comment,
                declared: declared.filter(|_| is_open),
                pass: (passed && is_open).then(|| game.moves().len() + 1),
                game,
            }
        },
    )
}

/// A game under either opening rule. Half stop within the opening, before or after a choice.
fn tree() -> impl Strategy<Value = Tree> {
    let rule = select(&[OpeningRule::Free, OpeningRule::Swap2][..]);
    let parts = (game(4), rule, 0..6usize, prop_oneof![0..9usize, Just(30)]);
    parts.prop_map(|(game, rule, pick, length)| {
        let mut tree = Tree::new(*game.start(), rule);
        let mut stones = game.moves().iter().copied().map(Turn::Stone);
        (0..length).try_fold(NodeId::ROOT, |node, _| {
            let turn = match tree.opening(node).choices() {
                [] => stones.next()?,
                choices => choices[pick % choices.len()],
            };
            tree.play(node, turn).ok()
        });
        tree
    })
}

fn off_board_ending() -> impl Strategy<Value = Ending> {
    let color = || select(&[Color::Black, Color::White][..]);
    prop_oneof![
        color().prop_map(Ending::Resignation),
        color().prop_map(Ending::Awarded),
        Just(Ending::Agreement),
    ]
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Config::default() })]

    #[test]
    fn sgf_keeps_whole_records(records in vec(full_record(), 1..4)) {
        let file = String::from_iter(records.iter().map(write_sgf));
        prop_assert_eq!(read_as(file, RuleSet::Standard), Vec::from_iter(records.into_iter().map(Ok)));
    }

    #[test]
    fn psq_keeps_the_game_and_names(game in game(0), black in option::of(name()), white in option::of(name())) {
        let written = Record { black, white, ..game.into() };
        prop_assert_eq!(record(write_psq(&written).unwrap()), written);
    }

    #[test]
    fn a_link_keeps_the_game(game in game(4)) {
        let fragment = link::to_fragment(&game);
        prop_assert_eq!(&record(format!("https://example.com/#{fragment}")).game, &game);
        prop_assert_eq!(link::from_fragment(&fragment), Some(Ok(game)));
    }

    #[test]
    fn a_link_keeps_the_opening_id_and_ending(tree in tree(), id in option::of(0..1u64 << 53), ending in option::of(off_board_ending())) {
        let game = tree.game(tree.end(NodeId::ROOT));
        let mut link = Link::from(tree);
        (link.id, link.ending) = (id, ending.filter(|_| game.outcome().is_none()));
        let fragment = link.to_string();
        let pasted = record(format!("See https://example.com/#{fragment} and try j7"));
        prop_assert_eq!((&pasted.game, pasted.declared), (&game, link.ending.map(Verdict::from)));
        prop_assert_eq!(link::from_fragment(&fragment), Some(Ok(game)));
        prop_assert_eq!(Link::parse(&fragment), Some(Ok(link)));
    }

    #[test]
    fn a_move_list_keeps_the_moves(game in game(0)) {
        let rules = game.start().rules();
        let written = Record::from(game);
        prop_assert_eq!(read_as(write_moves(&written).unwrap(), rules), [Ok(written)]);
    }

    #[test]
    fn a_game_a_line_keeps_the_games(written in vec(game(0).prop_map(|game| game.truncated(20)), 8)) {
        let lines = Vec::from_iter(written.into_iter().map(|game| write_moves(&game.into()).unwrap()));
        let expected = Vec::from_iter(lines.iter().map(|line| line.trim_matches('-')));
        prop_assert_eq!(games(lines.join("\n")), expected);
    }

    #[test]
    fn records_and_errors_survive_bincode(record in full_record()) {
        let sent = vec![Ok(record), only("h8 i9 h8"), only("#black=z1"), only("(;SZ[9])")];
        let received: Vec<Result<Record, ReadError>> =
            bincode::deserialize(&bincode::serialize(&sent).unwrap()).unwrap();
        prop_assert_eq!(received, sent);
    }
}
