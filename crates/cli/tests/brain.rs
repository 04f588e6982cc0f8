//! The Gomocup protocol, as managers speak it.

mod common;

use common::*;

/// The replies to commands separated by `;`.
fn replies(commands: &str) -> Vec<String> {
    let run = gomoku(
        "brain --seed 1",
        format!("INFO max_node 2000;{commands}").replace(';', "\r\n"),
    );
    assert!(run.succeeded, "{}", run.err);
    run.out.lines().map(str::to_owned).collect()
}

/// A `BOARD`'s lines, the brain's stones first, and `DONE`.
fn stones(own: &str, other: &str) -> String {
    let list = |points: &str, owner| -> String {
        points
            .split(' ')
            .map(|point| format!("{point},{owner};"))
            .collect()
    };
    format!("{}{}DONE", list(own, 1), list(other, 2))
}

fn is_move(reply: &str) -> bool {
    reply
        .split_once(',')
        .is_some_and(|(x, y)| [x, y].iter().all(|n| n.parse::<u8>().is_ok_and(|n| n < 15)))
}

#[test]
fn a_session_gets_bare_replies_and_nothing_after_end() {
    let replies = replies(
        "ABOUT;;start 15;INFO folder C:\\x y;INFO timeout_turn 0;Begin;TURN 0,0;RESTART;BOARD;DONE;END;ABOUT",
    );
    assert!(replies[0].starts_with("name=\"Gomoku\""));
    assert_eq!([&replies[1], &replies[4]], ["OK"; 2]);
    assert!(
        [2, 3, 5].iter().all(|&index| is_move(&replies[index])),
        "{replies:?}"
    );
    assert_eq!(replies.len(), 6);
}

#[test]
fn each_mistake_gets_one_error_and_the_game_goes_on() {
    let mistakes = [
        "START 20",
        "RECTSTART 15,20",
        "START",
        "TURN 15,0",
        "TURN x",
        "TURN 7,7",
        "TAKEBACK 0,0",
        "BEGIN",
        "PLAY 7,7",
        "YXNBEST 0",
        "YXSWAP2STEP2",
        "SWAP2BOARD;1,1;DONE",
        "SWAP2BOARD;1,1;2,2;3,3;4,4;DONE",
        "SWAP2BOARD;1,1;2,2;3,3;4,4;5,5;6,6;DONE",
        "SWAP2BOARD;1,1;2,2;1,1;DONE",
        "BOARD;1,1,1;1,1,2;2,2,1;DONE",
        "BOARD;1,1;DONE",
        "BOARD;1,1,3;DONE",
        "INFO rule 8;TURN 0,0;INFO rule 0",
    ];
    for mistake in mistakes {
        let replies = replies(&format!("START 15;TURN 7,7;{mistake};TURN 0,0"));
        assert!(
            replies.len() == 4 && replies[2].starts_with("ERROR ") && is_move(&replies[3]),
            "{mistake}: {replies:?}"
        );
    }
    assert_eq!(
        replies("TURN 7,7"),
        ["ERROR there is no game yet: send START 15"]
    );
}

#[test]
fn the_rule_applies_late_and_colour_follows_from_the_counts() {
    let six = "3,7 4,7 5,7 7,7 8,7";
    let four = "0,0 0,1 0,2 0,3 14,14";
    let reply = |rule, other: &str| {
        replies(&format!(
            "START 15;INFO rule {rule};BOARD;{}",
            stones(six, other)
        ))
        .remove(1)
    };
    assert_eq!(
        [0, 1, 4].map(|rule| reply(rule, four)),
        ["6,7", "0,4", "0,4"]
    );
    assert_eq!(reply(4, &format!("{four} 14,0")), "6,7");
}

#[test]
fn black_with_only_a_forbidden_point_left_still_answers() {
    // Pairs alternate along each row, but for a six through 3,0 and two stones to even the count.
    let is_black = |x, y| match (x, y) {
        (..6, 0) => true,
        (0 | 5, 14) => false,
        _ => (x / 2 + y) % 2 == 0,
    };
    let [black, white] = [true, false].map(|black| {
        let points = (0..225).map(|index| (index % 15, index / 15));
        let owned = points.filter(|&(x, y)| (x, y) != (3, 0) && is_black(x, y) == black);
        Vec::from_iter(owned.map(|(x, y)| format!("{x},{y}")))
    });
    assert_eq!(black.len(), white.len());
    let board = stones(&black.join(" "), &white.join(" "));
    let replies = replies(&format!(
        "START 15;INFO rule 4;yxboard;{board};yxshowforbid;BOARD;{board}"
    ));
    assert_eq!(replies, ["OK", "FORBID 0300.", "3,0"]);
}

#[test]
fn takeback_frees_a_point() {
    let four = stones("0,0 0,1 0,2 0,3", "9,9 11,9 13,9 9,11");
    let replies = replies(&format!(
        "START 15;BOARD;{four};TURN 5,5;TAKEBACK 0,4;TAKEBACK 9,9;TURN 9,9"
    ));
    assert_eq!(
        replies,
        [
            "OK",
            "0,4",
            "ERROR the game is already over",
            "OK",
            "OK",
            "0,4"
        ]
    );
}

#[test]
fn yixin_board_sets_up_asks_for_fouls_and_stops_a_search() {
    let board = stones("5,7 6,7 7,5 7,6", "0,0 0,2 0,4 0,6");
    assert_eq!(
        replies(&format!(
            "start 15 15;info rule 2;yxboard;{board};yxshowforbid"
        )),
        ["OK", "FORBID 0707."]
    );
    let endless = "info max_node 1000000000000;start 15;turn 7,7;yxstop";
    assert!(is_move(&replies(endless)[1]));
}

#[test]
fn in_swap2_it_proposes_three_stones_and_takes_the_better_colour() {
    let answer = |stones| replies(&format!("START 15;SWAP2BOARD;{stones};DONE")).remove(1);
    let proposal = answer("");
    assert_eq!(
        proposal.split(' ').filter(|stone| is_move(stone)).count(),
        3
    );
    assert_eq!(answer("7,7;0,0;8,8"), "SWAP");
    assert!(is_move(&answer("0,0;7,7;14,0;8,8;0,14")));
}

#[test]
fn an_unknown_command_is_told_from_one_that_fails() {
    let replies = replies("START 15;DANCE;yxsoosorvstep2;7,7;done;PLAY 3,4;TAKEBACK 3,4");
    assert!(
        replies[1..3].iter().all(|it| it.starts_with("UNKNOWN ")),
        "{replies:?}"
    );
    assert_eq!(replies[3..], ["3,4", "OK"]);
}

/// The value after `key` in a `MESSAGE`.
fn field<'a>(message: &'a str, key: &str) -> &'a str {
    message
        .split(' ')
        .skip_while(|&word| word != key)
        .nth(1)
        .unwrap()
}

#[test]
fn a_search_tells_its_depth_score_and_line_as_it_goes() {
    let replies = replies("INFO max_node 60000;START 15;BOARD;7,7,2;8,8,1;9,7,2;DONE");
    let [_, messages @ .., reply] = &replies[..] else {
        panic!()
    };
    let depth = |it: &String| {
        field(it, "depth")
            .split('-')
            .next()
            .unwrap()
            .parse::<u8>()
            .unwrap()
    };
    let last = messages.last().unwrap();
    assert!(messages.is_sorted_by_key(depth) && depth(&messages[0]) < depth(last));
    assert!(last.starts_with("MESSAGE depth ") && field(last, "ev").parse::<i32>().is_ok());
    assert_eq!(field(last, "n"), "60K");
    let (letter, number) = field(last, "pv").split_at(1);
    let (x, y) = (
        letter.as_bytes()[0] - b'a',
        number.parse::<u8>().unwrap() - 1,
    );
    assert_eq!(*reply, format!("{x},{y}"));
}

#[test]
fn nbest_lists_each_line_and_names_points_as_the_window_does() {
    let three = stones("3,0 4,0 5,0", "14,14 14,12 12,14");
    let ask = |greeting| replies(&format!("{greeting}start 15 15;yxboard;{three};yxnbest 2"));
    for (replies, ends) in [(ask(""), ["c1", "g1"]), (ask("yxshowinfo;"), ["a13", "a9"])] {
        let lines = Vec::from_iter(replies.iter().filter(|it| it.contains(" multipv ")));
        let last = &lines[lines.len() - 2..];
        for (rank, line) in ["1", "2"].into_iter().zip(last) {
            assert_eq!([field(line, "multipv"), field(line, "ev")], [rank, "+M3"]);
            assert!(ends.contains(&field(line, "pv")), "{line}");
        }
        assert!(["2,0", "6,0"].contains(&replies.last().unwrap().as_str()));
    }
}

#[test]
fn blocked_points_outlast_start_until_they_are_freed() {
    let board = format!(
        "start 15 15;BOARD;{}",
        stones("3,0 4,0 5,0", "14,14 14,12 12,14")
    );
    let replies = replies(&format!(
        "yxblock;2,0;6,0;done;{board};yxblockundo;6,0;done;{board};yxblockreset;yxblock;6,0;done;{board}"
    ));
    assert!(is_move(&replies[1]) && !["2,0", "6,0"].contains(&replies[1].as_str()));
    assert_eq!([&replies[3], &replies[5]], ["6,0", "2,0"]);
}

#[test]
fn it_is_silent_about_databases_with_or_without_their_lists() {
    let commands = "yxquerydatabaseallt;7,7;8,8;done;yxquerydatabaseall;yxsetdatabase;C:\\my base.db;yxsavedatabase;yxhashclear";
    assert_eq!(replies(&format!("{commands};START 15")), ["OK"]);
}

#[test]
fn it_plays_swap2_with_yixin_board() {
    let proposal = replies("start 15 15;yxswap2step1");
    for (number, message) in (1..=3).zip(&proposal[1..]) {
        let point = message.strip_prefix(&format!("MESSAGE SWAP2 MOVE{number} "));
        assert!(is_move(&point.unwrap().replace(' ', ",")));
    }
    let answer = |stones, step| {
        replies(&format!(
            "start 15 15;yxboard;{stones};done;yxswap2step{step}"
        ))
        .remove(1)
    };
    assert_eq!(answer("7,7,2;0,0,1;8,8,2", 2), "MESSAGE SWAP2 SWAP1 YES");
    assert_eq!(
        answer("0,0,2;7,7,1;14,0,2;8,8,1;0,14,2", 3),
        "MESSAGE SWAP2 SWAP2 NO"
    );
}

#[test]
fn more_threads_than_there_are_cores_or_memory_for_still_play() {
    let replies =
        replies("START 15;INFO thread_num 1000;INFO max_memory 14000000;TURN 7,7;TURN 0,0");
    assert_eq!(replies.iter().filter(|it| is_move(it)).count(), 2);
}

#[test]
fn a_copy_named_pbrain_needs_no_arguments() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let copy = folder
        .path()
        .join(format!("pbrain-gomoku{}", std::env::consts::EXE_SUFFIX));
    std::fs::hard_link(GOMOKU, &copy).unwrap();
    assert_eq!(run(copy, &[], "START 15\n").out, "OK\n");
}
