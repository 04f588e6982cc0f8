use gomoku_records::{Fault, Verdict};
use gomoku_rules::{Color, RuleSet};

use crate::{assert_stops, games, names, read_as, unreadable};

const DATABASE: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE database>
<database>
  <rules>
    <rule id="1" name="Taraguchi-10"><info>Start on h8.</info></rule>
    <rule id="2" name="Gomoku - Swap2"/>
  </rules>
  <tournaments><tournament id="5" name="a > b" start="2024-05-01"/></tournaments>
  <games>
    <!-- <game><move>a1</move></game> -->
    <game id="1" tournament="5" rule="1" black="8" white="7" bresult="0" alt="g9,f7" swap="R">
      <move>h8 i9
            g6</move>
      <info>j7 &amp; k7 <![CDATA[<game>]]> &#233;&#x68; &other;</info>
    </game>
    <game id="2" rule = '2' bresult='0.5'><move/></game>
    <game id="3"><move>h8 h8</move></game>
    <game id="4"/>
    <GAME><MOVE>H8 J10</MOVE></GAME>
  </games>
  <players><player id="7" name="First" surname="O&apos;Player"/><player id="8" surname="Second"/></players>
</database>"#;

#[test]
fn only_move_elements_hold_moves() {
    assert_eq!(
        games(DATABASE),
        ["h8i9g6", "", "move 2: H8 is already taken", "", "h8j10"]
    );
}

#[test]
fn games_take_names_dates_and_rules_from_the_tables() {
    let records = Vec::from_iter(read_as(DATABASE, RuleSet::Freestyle).into_iter().flatten());
    let first = &records[0];
    assert_eq!(names(first), [Some("Second"), Some("First O'Player")]);
    assert_eq!(first.date.as_deref(), Some("2024-05-01"));
    assert_eq!(first.comment.as_deref(), Some("j7 & k7 <game> éh &other;"));
    assert_eq!(first.declared, Some(Verdict::Win(Color::White)));
    assert_eq!(records[1].declared, Some(Verdict::Draw));
    let rules = Vec::from_iter(records.iter().map(|record| record.game.start().rules()));
    assert_eq!(
        rules,
        [
            RuleSet::Renju,
            RuleSet::Standard,
            RuleSet::Renju,
            RuleSet::Renju
        ]
    );
}

#[test]
fn damage_is_reported_and_stays_in_its_game() {
    assert_stops(
        "<games><gam><move>h8</move></game>",
        "",
        unreadable("</move>"),
    );
    assert_stops("<game><move>h8 i9 j1", "h8i9", Fault::CutShort);
    assert_stops("<game><mov>h8 i9</move></game>", "", unreadable("</move>"));
    let text = "<game id=\"1><move>a1</move></game><game><move>b2 <game><move>c3</move></game>";
    assert_eq!(games(text), ["a1", "move 2: the record is cut short", "c3"]);
}

#[test]
fn a_damaged_attribute_costs_no_other() {
    let game = crate::record(r#"<game id="1"] bl ack="2" bresult="1"><move>h8</move></game>"#);
    assert_eq!(game.declared, Some(Verdict::Win(Color::Black)));
    assert_eq!(
        games(r#"<game id=4"/><game><move>h8</move></game>"#),
        ["", "h8"]
    );
}
