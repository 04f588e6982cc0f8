use gomoku_records::{
    Fault, ReadError,
    link::{Link, field, from_fragment, to_fragment},
};
use gomoku_rules::{Color, Ending, RuleSet, Tree};

use crate::{BLACK_WINS, assert_stops, games, point, read_as, record, unreadable};

#[test]
fn a_fragment_survives_what_apps_do_to_it() {
    for fragment in [
        "#moves=h8i9g7&rules=renju",
        "RULES=Renju&Moves=H8I9G7",
        "moves=h8%2Ci9+g7&rules=renju&from=mail&flag",
        "moves%3Dh8i9g7%26rules%3drenju",
        "moves=h8i9g7&amp;rules=renju",
        "moves=%EF%BC%A88i9g7&rules=renju&note=100%",
    ] {
        let game = from_fragment(fragment).unwrap().unwrap();
        assert_eq!(to_fragment(&game), "moves=h8i9g7&rules=renju", "{fragment}");
    }
}

#[test]
fn a_set_up_position_keeps_its_stones_and_turn() {
    let game = from_fragment("black=h8i8&white=h9").unwrap().unwrap();
    assert_eq!(
        to_fragment(&game),
        "moves=&rules=freestyle&black=h8i8&white=h9&turn=white"
    );
}

#[test]
fn another_page_is_not_a_broken_link() {
    for fragment in ["", "#", "guide", "#games&filter=renju", "moves"] {
        assert_eq!(from_fragment(fragment), None, "{fragment}");
    }
    let error = |fragment| from_fragment(fragment).unwrap().unwrap_err();
    assert_eq!(
        error("moves=h8&rules=pente"),
        ReadError::Rules("pente".to_owned())
    );
    assert_eq!(
        error("black=h8&white=h8"),
        ReadError::Setup(Fault::Taken(point("h8")))
    );
    assert_eq!(
        error("black=h8&turn=red"),
        ReadError::Setup(unreadable("red"))
    );
    assert_eq!(
        error("black=a1a2a3a4a5"),
        ReadError::Setup(Fault::GameOver(point("a1")))
    );
    assert_eq!(
        error("white=z9").to_string(),
        "the start position: Z9 is off the 15x15 board"
    );
    assert_eq!(
        error("moves=h8i9g").to_string(),
        "move 3: cannot read \"g\""
    );
    assert_eq!(
        error("moves=h8+pass").to_string(),
        "move 2: cannot read \"pass\""
    );
}

#[test]
fn a_pasted_link_is_found_in_its_sentence() {
    for text in [
        "https://example.com/a1/#moves=h8i9g6&rules=renju",
        "Your move: <https://example.com/#moves=h8i9g6&rules=renju>. Good luck!",
        "https://example.com/#moves=h8i9g6&rules=renju, and I think j7 is next",
        "https://example.com/#moves=h8 i9 g6&rules=renju",
        "Game #2: https://example.com/#moves=h8i9g6&rules=renju #gomoku",
        "moves=h8i9g6&rules=renju",
        "https://example.com/#g:H8I9G6,c:1,p:A1",
        "#gid:7,g%3AH8I9G6",
        "g:H8I9G6,c:3",
    ] {
        assert_eq!(
            to_fragment(&record(text).game),
            "moves=h8i9g6&rules=renju",
            "{text}"
        );
    }
}

#[test]
fn links_without_rules_take_the_assumed_ones() {
    let links = "https://example.com/#/h8i9g6\nhttps://example.com/#moves=h8i9g6";
    let read = read_as(links, RuleSet::Standard).into_iter();
    let fragments = Vec::from_iter(read.map(|record| to_fragment(&record.unwrap().game)));
    assert_eq!(fragments, ["moves=h8i9g6&rules=standard"; 2]);
    assert_stops(
        "https://example.com/#/h8q17",
        "h8",
        Fault::OffBoard("Q17".to_owned()),
    );
    assert_eq!(
        games("#/h8i9\n#/h8h8\n#/a1"),
        ["h8i9", "move 2: H8 is already taken", "a1"]
    );
}

#[test]
fn renju_note_stones_are_set_up_and_not_played() {
    assert_eq!(
        to_fragment(&record("#g:G6,o:i,c:1,b:H8I8,w:H9").game),
        "moves=g6&rules=renju&black=h8i8&white=h9&turn=white"
    );
}

#[test]
fn each_link_on_a_line_is_a_game() {
    let line = "  Compare https://example.com/#/h8i9 with https://example.com/a1/#moves=h8h9.";
    assert_eq!(games(line), ["h8i9", "h8h9"]);
}

fn reprinted(fragment: &str) -> String {
    let link = Link::parse(fragment).unwrap();
    link.map_or_else(|error| error.to_string(), |link| link.to_string())
}

#[test]
fn extra_keys_follow_the_released_ones() {
    assert_eq!(
        reprinted("#id=7&result=White-Resigned&choices=add-black&opening=swap2&moves=h8i9g6a1b2c3"),
        "moves=h8i9g6a1b2c3&rules=freestyle&opening=swap2&choices=add-black&result=white-resigned&id=7"
    );
    assert_eq!(
        field("#view=an%61lysis&moves=", "view").unwrap(),
        "analysis"
    );
    assert_eq!(field("#moves=h8", "view"), None);
}

#[test]
fn an_extra_key_that_says_nothing_is_dropped() {
    for extra in [
        "id=x",
        "id=-1",
        "id=9007199254740992",
        "result=soon",
        "opening=other",
    ] {
        let link = Link::parse(&format!("moves=h8&{extra}")).unwrap();
        assert_eq!(link, Ok(record("h8").tree().into()), "{extra}");
    }
    let won = format!("moves={BLACK_WINS}&result=draw");
    assert_eq!(Link::parse(&won).unwrap().unwrap().ending, None);
    assert_eq!(record(won).ending(), Some(Ending::Five(Color::Black)));

    let mut link = Link::from(Tree::from(&record(BLACK_WINS).game));
    link.ending = Some(Ending::Agreement);
    assert_eq!(
        link.to_string(),
        format!("moves={BLACK_WINS}&rules=freestyle")
    );
    let resigned = record("moves=h8&result=black-resigned");
    assert_eq!(resigned.ending(), Some(Ending::Awarded(Color::White)));
}

#[test]
fn a_choice_must_be_one_that_swap2_offers() {
    for (fields, error) in [
        ("h8i9g6a1", "move 4: A1 is played out of turn"),
        ("h8i9g6&choices=red", "move 4: cannot read \"red\""),
        ("h8i9g6&choices=a1", "move 4: cannot read \"a1\""),
        ("h8i9&choices=black", "move 3: cannot read \"black\""),
        ("h8i9g6a1b2&choices=add-add", "move 6: cannot read \"add\""),
    ] {
        assert_eq!(reprinted(&format!("opening=swap2&moves={fields}")), error);
    }
}
