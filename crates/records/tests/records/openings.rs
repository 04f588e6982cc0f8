//! Swaps, offers and passes in links and files.

use gomoku_records::{
    Study, decode_legacy, link::Link, read, write_lib, write_moves, write_sgf_study,
};
use gomoku_rules::{NodeId, RuleSet, Tree};

const TARAGUCHI: &str = "moves=h8i9g7g9h7f8a1&rules=renju&opening=taraguchi10&choices=1swap-4declare10-\
    4offerh7-4offerh9-4offeri7-4offerf6-4offerg8-4offeri8-4offerf8-4offerg6-4offerh6-4offerj9";
const SOOSYRV: &str = "moves=h8h9j10i9j9g8&rules=renju&opening=soosyrv8&choices=3swap-4declare3-4swap-4offerj9-4offerg9-4offeri8";
const PASSES: &str = "moves=h8a1i8j8k8a3&rules=renju&choices=3pass-4pass";

fn study(file: impl AsRef<[u8]>) -> Study {
    let records = read(file.as_ref(), RuleSet::Renju, &decode_legacy).unwrap();
    records.studies().next().unwrap().unwrap()
}

fn fragment(tree: Tree) -> String {
    Link::from(tree).to_string()
}

#[test]
fn they_survive_a_link_pasted_or_followed_and_sgf() {
    let others = [
        "moves=h8i9g7g9h7f8&rules=renju&opening=taraguchi10&choices=2swap-5swap-6pass-6pass",
        "moves=h8i9g7a1&rules=standard&opening=swap&choices=black",
        "moves=h8i9k8&rules=standard&opening=pro",
    ];
    for link in [TARAGUCHI, SOOSYRV, PASSES].into_iter().chain(others) {
        assert_eq!(Link::parse(link).unwrap().unwrap().to_string(), link);
        let pasted = study(format!("https://example.org/#{link}"));
        assert_eq!(fragment(study(write_sgf_study(&pasted)).tree), link);
    }
}

#[test]
fn a_link_that_breaks_its_opening_says_where() {
    let error = |link: &str| Link::parse(link).unwrap().unwrap_err().to_string();
    assert_eq!(
        error(&SOOSYRV.replace("declare3", "declare9")),
        "move 5: cannot read \"4declare9\""
    );
    assert_eq!(
        error("moves=h8a1&opening=taraguchi10"),
        "move 2: A1 is played out of turn"
    );
    assert_eq!(
        error("black=a1&opening=soosyrv8"),
        "the start position: cannot read \"soosyrv8\""
    );
}

#[test]
fn a_game_is_read_on_through_its_passes() {
    let sgf = "(;SZ[15];B[hh];W[ao];B[ih];W[];B[jh];W[tt];B[kh];W[am])";
    let list = "h8 a1 i8 pass j8 pass k8 a3";
    for file in [
        sgf.into(),
        list.into(),
        write_lib(&study(list)).unwrap(),
        format!("<game><move>{list}</move></game>").into_bytes(),
    ] {
        let study = study(file);
        assert_eq!(
            study.tree.game(study.tree.end(NodeId::ROOT)),
            study.record.game
        );
        assert!(study.is_plain() && study.omissions.is_empty());
        assert_eq!(write_moves(&study.record).unwrap(), "h8a1i8");
        assert_eq!(fragment(study.tree), PASSES);
    }
}

#[test]
fn rif_gives_swaps_and_offers_where_they_fit_the_rule() {
    let game = |rule, swap, alt, moves| {
        let rules = format!(r#"<database><rule id="1" name="{rule}"/>"#);
        fragment(
            study(format!(
                r#"{rules}<game rule="1" swap="{swap}" alt="{alt}"><move>{moves}</move></game>"#
            ))
            .tree,
        )
    };
    assert_eq!(
        game(
            "Taraguchi-10",
            "R---",
            "h9 i7 f6 g8 i8 f8 g6 h6 j9",
            "h8 i9 g7 g9 h7 f8 a1"
        ),
        TARAGUCHI
    );
    assert_eq!(
        game("Soosyrv-8", "RR", "g9,j9,i8", "h8 h9 j10 i9 j9 g8"),
        SOOSYRV
    );
    assert!(
        game("Taraguchi-10", "---RR", "", "h8 i9 g7 g9 h7 f8").ends_with("choices=4swap-5swap")
    );
    for rule in ["Taraguchi-10", "Yamaguchi"] {
        assert_eq!(
            game(rule, "R", "h9", "h8 i9 g7 g9 h7"),
            "moves=h8i9g7g9h7&rules=renju"
        );
    }
}
