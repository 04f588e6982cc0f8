//! Taraguchi-10, Soosyrv-8, Pro, passes and fouls that lose.

use gomoku_engine::Level;
use gomoku_rules::{
    Color::{Black, White},
    Ending, OpeningRule,
    OpeningRule::{Free, Pro, Soosyrv8, Taraguchi10},
    RuleSet, Turn,
};

use super::visit::{Visit, computer, link, two_players};
use crate::store::{
    Command, Destination, Setup,
    profile::{self, Settings, Tally},
};

fn renju(opening: OpeningRule, setup: Setup) -> Visit {
    Visit::playing(Setup {
        opening,
        ..setup.under(RuleSet::Renju)
    })
}

fn side_by_side(opening: OpeningRule) -> Visit {
    renju(opening, two_players(RuleSet::Renju))
}

#[track_caller]
fn says(visit: &mut Visit, typed: &str, words: &str) {
    let said = visit.ask(typed);
    assert!(said.contains(words), "{said}");
}

#[test]
fn taraguchi_is_guided_at_every_step() {
    let mut visit = side_by_side(Taraguchi10);
    says(&mut visit, "a1", "Not A1. It goes on H8.");
    says(
        &mut visit,
        "h8",
        "Player 2. Taraguchi-10: place stone 2, white. It goes in the 3×3 square, G7 to I9.",
    );
    assert_eq!(
        visit.marked(|it| it.allowed == Some(true)).len(),
        "h8".len() * 9
    );
    says(
        &mut visit,
        "swap",
        "Swap. Player 2 takes Black. Player 1 is White. Player 1.",
    );
    says(&mut visit, "swap", "You cannot choose that now.");
    says(
        visit.ask_all("i9, g7"),
        "l8",
        "Not L8. It goes in the 7×7 square, E5 to K11.",
    );
    says(
        &mut visit,
        "g9",
        "Or swap colours. Or offer ten fifth moves.",
    );
    says(
        visit.ask_all("declare 10, h9"),
        "h7",
        "3 of 10. White will pick the weakest. On offer: H9, H7.",
    );
    says(&mut visit, "h9", "H9 is on offer already.");
    says(&mut visit, "undo", "Took back H7.");
    visit.reload().ask_all("h7, i7, f6, g8, i8, f8, g6, h6");
    says(
        &mut visit,
        "j9",
        "Player 1. Pick the offer that is worst for Black.",
    );
    says(visit.reload(), "a1", "A1 is not on offer.");
    says(&mut visit, "h7", "White picks H7 for Black.");
    assert_eq!(visit.play("f8").moves(), "h8i9g7g9h7f8");
    assert_eq!(visit.marked(|it| it.offer.is_some()), "");
}

#[test]
fn a_symmetric_offer_is_refused_with_its_twin_and_the_offers_travel_by_link() {
    let mut visit = side_by_side(Soosyrv8);
    says(visit.play("h8h9h6h10"), "9", "Choose a number from 1 to 8.");
    says(&mut visit, "2", "Black must offer 2 fifth moves.");
    says(visit.ask_all("swap, g8"), "i8", "I8 is the same move as G8");
    let address = visit.session().link(visit.session().head).to_string();
    assert_eq!(
        address,
        "moves=h8h9h6h10&rules=renju&opening=soosyrv8&choices=4declare2-4swap-4offerg8"
    );
    let mut friend = Visit::first();
    assert_eq!(
        friend.send(link(&address)).marked(|it| it.offer.is_some()),
        "g8"
    );
}

#[test]
fn the_computer_takes_either_seat_under_every_rule_and_hints_can_be_followed() {
    for (&rule, color) in OpeningRule::ALL[1..]
        .iter()
        .flat_map(|it| [(it, Black), (it, White)])
    {
        let mut visit = renju(
            rule,
            Setup {
                level: Level::ALL[1],
                ..computer(color)
            },
        );
        let mut is_advised = false;
        while !visit.session().opening().is_free() || visit.moves().len() < 6 {
            let (opening, game) = (visit.session().opening(), visit.session().game());
            if visit.state.is_thinking() {
                visit.let_worker_act();
                assert!(visit.state.ui.failures.is_empty(), "{rule}");
            } else if color == Black && !is_advised {
                visit.send(Command::Hint);
                assert!(
                    visit
                        .let_worker_act()
                        .hear()
                        .contains("The computer would choose")
                );
                is_advised = true;
            } else {
                let points = game.position().legal_points().map(|it| opening.turn_at(it));
                let mut turns = points.chain(opening.choices().iter().copied());
                visit.send(Command::Turn(
                    turns.find(|&it| opening.after(it).is_some()).unwrap(),
                ));
            }
        }
    }
}

#[test]
fn pro_keeps_the_third_stone_away() {
    let mut visit = side_by_side(Pro);
    says(
        visit.play("h8"),
        "i9",
        "It goes outside the square from F6 to J10.",
    );
    assert_eq!(visit.play("j10").play("k8").moves(), "h8i9k8");
}

#[test]
fn two_passes_draw_and_one_survives_a_reload_and_the_analysis_board() {
    let mut visit = side_by_side(Free);
    says(
        visit.play("h8i9"),
        "pass",
        "only in Renju, after the opening",
    );
    says(visit.play("g7"), "pass", "White passes. Black to move.");
    says(
        visit.play("g9").reload(),
        "moves",
        "Black G7. White passes. Black G9.",
    );
    says(&mut visit, "back", "Move 3 of 4: Black G7.");
    let mut analysing = visit.clone();
    analysing.ask_all("end, analyse, a1, pass, a3").reload();
    assert_eq!(
        analysing
            .state
            .view()
            .shown
            .turns()
            .iter()
            .filter(|&&it| it == Turn::Pass)
            .count(),
        2
    );
    says(
        visit.ask_all("end, pass"),
        "pass",
        "Draw. Both players passed.",
    );
    says(&mut visit, "undo", "Took back the pass.");
}

#[test]
fn a_foul_loses_for_whoever_asks_and_counts_under_its_opening() {
    let mut visit = renju(Free, computer(Black));
    visit.play("h8h9i9a1j8a3i7a5").click("i8");
    assert_eq!(
        (
            visit.session().ending(),
            visit.marked(|it| it.forbidden).as_str()
        ),
        (None, "i8")
    );
    let settings = Settings {
        play_fouls: true,
        ..visit.state.settings()
    };
    assert_eq!(
        visit
            .send(profile::Action::Configure(settings))
            .marked(|it| it.forbidden),
        ""
    );
    assert_eq!(
        visit.click("i8").reload().session().ending(),
        Some(Ending::Foul)
    );
    let details = visit.text.game_details(visit.session(), None);
    assert_eq!(details, "Renju · Kagetsu D4 · 9 moves");
    let record = Vec::from_iter(Tally::by_opening(
        &visit.send(Destination::Setup).state.profile.ledger,
    ));
    assert_eq!(
        (record.len(), record[0].0.to_string(), record[0].1.losses),
        (1, "D4".into(), 1)
    );
}
