//! Trees, and the openings that they follow.

use gomoku_rules::{
    BadTurn, Color, Duty, Ending, Game, Illegal, NodeId, OpeningRule, Position, RuleSet, Seat,
    Tree, Turn, parse_moves,
};

fn replay(rule: OpeningRule, turns: &str) -> Result<Tree, (usize, BadTurn)> {
    let turns: Vec<Turn> = turns.split(' ').map(|it| it.parse().unwrap()).collect();
    Tree::replay(Position::new(RuleSet::Renju), rule, &turns)
}

#[test]
fn swap2_hands_each_turn_to_the_right_seat() {
    use {Color::*, Duty::*, Seat::*};
    let cases = [
        ("h8 i9", First, Propose(3), Black),
        ("h8 i9 g6", Second, Choose, Black),
        ("h8 i9 g6 white", Second, Play, Black),
        ("h8 i9 g6 black", First, Play, White),
        ("h8 i9 g6 black a1", Second, Play, White),
        ("h8 i9 g6 add a1", Second, Propose(5), Black),
        ("h8 i9 g6 add a1 a2", First, Choose, Black),
        ("h8 i9 g6 add a1 a2 white", First, Play, White),
        ("h8 i9 g6 add a1 a2 black", Second, Play, Black),
    ];
    for (turns, seat, duty, first_holds) in cases {
        let tree = replay(OpeningRule::Swap2, turns).unwrap();
        let opening = tree.opening(tree.end(NodeId::ROOT));
        let found = (opening.seat(), opening.duty(), opening.color_of(First));
        assert_eq!(found, (seat, duty, first_holds), "{turns}");
    }
}

#[test]
fn a_turn_out_of_place_is_named() {
    let refusal = |rule, turns| replay(rule, turns).unwrap_err();
    let swap2 = OpeningRule::Swap2;
    assert_eq!(refusal(swap2, "h8 black"), (1, BadTurn::Opening));
    assert_eq!(refusal(swap2, "h8 i9 g6 a1"), (3, BadTurn::Opening));
    assert_eq!(refusal(swap2, "h8 i9 g6 add a1 a2 add").0, 6);
    assert_eq!(refusal(OpeningRule::Free, "h8 i9 g6 white").0, 3);
    let taken = Illegal::Taken { by: Color::Black };
    assert_eq!(refusal(swap2, "h8 h8"), (1, taken.into()));
}

#[test]
fn every_node_holds_the_game_as_it_stood() {
    for moves in ["h8h9i8i9j8j9k8k9l8", "g8a1i8a3h7a5h9a7h8"] {
        let start = Position::new(RuleSet::Renju);
        let game = Game::replay(start, &parse_moves(moves).unwrap()).unwrap();
        let tree = Tree::from(&game);
        for (count, node) in tree.path(tree.end(NodeId::ROOT)).into_iter().enumerate() {
            assert_eq!(tree.game(node), game.truncated(count));
        }
    }
}

#[test]
fn a_foul_stands_in_a_record_and_is_refused_in_play() {
    let mut tree = replay(OpeningRule::Free, "g8 a1 i8 a3 h7 a5 h9 a7 h8").unwrap();
    let end = tree.end(NodeId::ROOT);
    let ending = tree.game(end).outcome().map(Ending::from);
    assert_eq!(ending.and_then(Ending::winner), Some(Color::White));
    let again = tree.play(tree.parent(end).unwrap(), tree.turn(end).unwrap());
    assert!(matches!(
        again,
        Err(BadTurn::Illegal(Illegal::Forbidden(_)))
    ));
}

#[test]
fn a_known_turn_is_followed_and_a_new_one_branches() {
    let mut tree = replay(OpeningRule::Free, "h8 i9 g7").unwrap();
    let (before, main) = (tree.clone(), tree.path(tree.end(NodeId::ROOT)));
    assert_eq!(tree.play(main[1], "i9".parse().unwrap()), Ok(main[2]));
    assert_eq!(tree, before);
    let branch = tree.play(main[1], "h9".parse().unwrap()).unwrap();
    assert_eq!(tree.end(NodeId::ROOT), main[3]);
    tree.promote(branch);
    assert_eq!(tree.children(main[1]), [branch, main[2]]);
}

fn unpacked(rules: RuleSet, packed: &str) -> Tree {
    Tree::unpack(Position::new(rules), packed).unwrap()
}

#[test]
fn an_edit_leaves_a_clone_as_it_was() {
    let before = unpacked(RuleSet::Renju, "hhii#1:agg<<hiTjj");
    let mut tree = before.clone();
    let reach = |moves| before.reach(&parse_moves(moves).unwrap()).unwrap();
    tree.remove(reach("h8i9"));
    tree.set_note(reach("h8"), "b");
    tree.remove_marks(reach("h8h9"), "j10".parse().unwrap());
    assert_eq!(tree.pack(), "hh#1:bhi");
    assert_eq!(before.pack(), "hhii#1:agg<<hiTjj");
}

#[test]
fn an_image_moves_stones_and_marks_alike() {
    let tree = unpacked(RuleSet::Renju, "hhagOagLoh1:A");
    assert_eq!(tree.image(1).pack(), "hhogOogLah1:A");
    let turned = (0..4).fold(tree.clone(), |tree, _| tree.image(5));
    assert_eq!(turned.pack(), tree.pack());
}

#[test]
fn rules_that_would_end_a_line_early_are_refused() {
    let past_a_foul = unpacked(RuleSet::Freestyle, "ghaaihachgaehiaghhai");
    assert!(past_a_foul.under(RuleSet::Standard).is_some());
    assert_eq!(past_a_foul.under(RuleSet::Renju), None);
}

#[test]
fn damaged_packing_is_refused() {
    for packed in [
        "h", "hp", "<", "hh<<", "hh#9:a", "hh#1:Ж", "Ж", "hhQhh", "Lhh",
    ] {
        assert_eq!(Tree::unpack(Position::new(RuleSet::Renju), packed), None);
    }
}
