//! Key moments, and what becomes of a move tried at one.

use gomoku_coach::{
    Answer, Ending, Kind, Mistake, Moment, Puzzle, Remedy, Review, Slip, Standing, Win,
};
use gomoku_rules::{Color, Game, Point};

use super::wins;
use crate::{
    speech::sentences,
    store::{Advice, Insight, Remark, Report, Ring},
    text,
};

pub fn report(game: &Game, review: Review, is_finished: bool) -> Report {
    let fatal = match review.ending {
        Some(Ending::LostBy { index }) => Some(index),
        _ => None,
    };
    let moments = review.moments.iter().chain(&review.collapse);
    let moments = moments.map(|moment| key_moment(game, moment, fatal == Some(moment.index)));
    let mut insights: Vec<_> = moments.collect();
    insights.sort_by_key(|insight| insight.step);
    let mut main = fatal.map(|index| index + 1);
    if let Some(Ending::AlreadyLost { from, win, slip }) = &review.ending {
        let lost = win.as_ref().map(|win| already_lost(game, *from, win));
        main = lost.as_ref().map(|lost| lost.step);
        for insight in lost.into_iter().chain(slip.map(|slip| opinion(game, slip))) {
            match insights.iter_mut().find(|known| known.step == insight.step) {
                Some(known) => {
                    let print = &mut known.remark.small_print;
                    *print = sentences([print.clone(), insight.remark.words]);
                }
                None => insights.push(insight),
            }
        }
        insights.sort_by_key(|insight| insight.step);
    }
    Report {
        done: review.done,
        is_finished,
        summary: summary(&review.standings),
        standings: review.standings,
        insights,
        main,
    }
}

pub fn ruling(moment: &Moment, point: Point, answer: Answer) -> Advice {
    let (mover, opponent) = (moment.played.color, !moment.played.color);
    let works = answer.works();
    let (words, rest) = match answer {
        Answer::Wins(None) => (text::try_makes_five(&point), Vec::new()),
        Answer::Wins(Some(win)) => (text::try_wins(&point), win.line),
        Answer::Holds(_) if moment.kind == Kind::Collapse => (text::try_lasts(&point), Vec::new()),
        Answer::Holds(depth) => (
            text::try_holds(&point, &text::side(&opponent), &depth),
            Vec::new(),
        ),
        Answer::Loses(win) => (
            text::try_loses(&point, &wins::how(&win, opponent)),
            win.line,
        ),
        Answer::LetsGo(Some(reply)) => (
            text::try_lets_go(&point, &text::side(&opponent), &reply.point),
            vec![reply.point],
        ),
        Answer::LetsGo(None) => (text::try_draws(&point), Vec::new()),
        Answer::Doubtful => (text::try_doubtful(&point), Vec::new()),
        Answer::Undecided | Answer::Illegal(_) => (text::try_undecided(&point), Vec::new()),
    };
    let line: Vec<_> = [point].into_iter().chain(rest).collect();
    let remark = Remark {
        words,
        small_print: wins::line(&line, mover),
        at: moment.index,
        line,
        rings: Vec::from_iter(works.then_some((point, Ring::Better))),
    };
    Advice::Ruling(works, remark)
}

fn key_moment(game: &Game, moment: &Moment, is_fatal: bool) -> Insight {
    let (step, played) = (moment.index + 1, &moment.played);
    let (verdict, remark) = match (moment.kind, &moment.missed) {
        (Kind::MissedWin, Some(win)) => ("missed", missed_win(moment, win)),
        (Kind::Collapse, _) => ("collapse", losing(moment)),
        _ => (if is_fatal { "fatal" } else { "losing" }, losing(moment)),
    };
    let topic = moment.mistake.as_ref().map(|mistake| match mistake {
        Mistake::WrongEnd(_) => ("wrong-end", text::guide_wrong_end()),
        Mistake::LoneFour(_) => ("lone-four", text::guide_lone_four()),
        Mistake::BrokenLine(_) => ("broken-line", text::guide_broken_line()),
        Mistake::Edge => ("edge", text::guide_edge()),
    });
    Insight {
        step,
        title: title(verdict, step, played.color, played.point),
        is_proved: true,
        remark,
        topic: topic.map(|(id, title)| (id.to_owned(), text::common_mistake(&title))),
        challenge: serde_json::to_string(moment).ok(),
        puzzle: Puzzle::from_moment(game, moment).map(|puzzle| (played.color, puzzle.into())),
    }
}

fn losing(moment: &Moment) -> Remark {
    let (played, better) = (moment.played.point, moment.better.point);
    let winner = !moment.played.color;
    let cause = match (&moment.allowed, moment.foul) {
        (Some(win), _) => wins::how(win, winner),
        (None, foul) => text::played_foul(&played, &foul.map(wins::foul).unwrap_or_default()),
    };
    let is_stopped = moment.is_cleared_in_full();
    let remedy = match (moment.remedy, moment.better.blocks.first()) {
        (Remedy::Wins, _) => text::remedy_wins(&better, &played, &text::side(&!winner)),
        _ if moment.kind == Kind::Collapse => text::remedy_lasts(&better, &played),
        _ if moment.allowed.is_none() => text::remedy_plays_on(&better),
        _ if matches!(moment.mistake, Some(Mistake::WrongEnd(_))) => {
            text::remedy_other_end(&is_stopped, &better, &played)
        }
        (Remedy::Blocks, Some(shape)) => text::remedy_blocks(&better, &played, &wins::shape(shape)),
        (Remedy::TakesKey, _) => text::remedy_takes(&is_stopped, &better, &played),
        (Remedy::Counters, _) => {
            text::remedy_counters(&is_stopped, &better, &played, &wins::made(&moment.better))
        }
        _ => text::remedy_defends(&is_stopped, &better, &played),
    };
    let line = moment
        .allowed
        .as_ref()
        .map_or(Vec::new(), |win| win.line.clone());
    let proof = match moment.remedy {
        Remedy::Wins => String::new(),
        _ => text::proved_no_win(&better, &text::side(&winner), &moment.depth),
    };
    Remark {
        words: sentences([cause, remedy]),
        small_print: sentences([wins::line(&line, winner), proof]),
        at: moment.index + 1,
        line,
        rings: vec![(played, Ring::Played), (better, Ring::Better)],
    }
}

fn missed_win(moment: &Moment, win: &Win) -> Remark {
    let (played, side) = (moment.played.point, text::side(&win.winner));
    let escape = moment.escape.as_ref().map(|escape| escape.point);
    let escaped = escape.map(|escape| text::escaped(&played, &text::side(&!win.winner), &escape));
    let proof = escape.map(|escape| text::proved_no_win(&escape, &side, &moment.depth));
    Remark {
        words: sentences([wins::how(win, win.winner), escaped.unwrap_or_default()]),
        small_print: sentences([wins::line(&win.line, win.winner), proof.unwrap_or_default()]),
        at: moment.index,
        line: win.line.clone(),
        rings: vec![(played, Ring::Played), (moment.better.point, Ring::Better)],
    }
}

fn already_lost(game: &Game, from: usize, win: &Win) -> Insight {
    let mover = game.truncated(from).position().turn();
    Insight {
        step: from,
        title: text::already_lost(&from, &text::side(&!win.winner)),
        is_proved: true,
        remark: Remark {
            words: sentences([wins::how(win, mover), text::no_move_to_blame().to_owned()]),
            small_print: wins::line(&win.line, mover),
            at: from,
            line: win.line.clone(),
            rings: Vec::new(),
        },
        topic: None,
        challenge: None,
        puzzle: None,
    }
}

fn opinion(game: &Game, slip: Slip) -> Insight {
    let (step, played) = (slip.index + 1, game.moves()[slip.index]);
    let color = game.truncated(slip.index).position().turn();
    let side = text::side(&color);
    Insight {
        step,
        title: title("opinion", step, color, played),
        is_proved: false,
        remark: Remark {
            words: text::slip(&played, &side, &slip.before, &slip.after, &slip.preferred),
            at: step,
            rings: vec![(played, Ring::Played), (slip.preferred, Ring::Hint)],
            ..Remark::default()
        },
        topic: None,
        challenge: None,
        puzzle: None,
    }
}

fn title(verdict: &str, step: usize, color: Color, point: Point) -> String {
    text::moment_title(&verdict, &step, &text::side(&color), &point)
}

/// The graph in words: each stretch of moves over which its story stays the same.
fn summary(standings: &[Option<Standing>]) -> String {
    let story = |standing: &Standing| match *standing {
        Standing::Won(color) => text::stretch_proved(&text::side(&color)),
        Standing::Opinion(70..) => text::stretch_ahead(&text::side(&Color::Black)),
        Standing::Opinion(..=30) => text::stretch_ahead(&text::side(&Color::White)),
        Standing::Opinion(_) => text::stretch_even().to_owned(),
        Standing::Drawn => text::result(&"draw"),
    };
    let stories = standings.iter().enumerate().skip(1);
    let stories = stories.filter_map(|(step, standing)| Some((step, story(standing.as_ref()?))));
    let stories: Vec<_> = stories.collect();
    sentences(
        stories
            .chunk_by(|a, b| a.1 == b.1)
            .map(|stretch| match stretch {
                [(first, story), .., (last, _)] => text::stretch(first, last, story),
                _ => text::stretch_of_one(&stretch[0].0, &stretch[0].1),
            }),
    )
}
