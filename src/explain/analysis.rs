//! The best few moves.

use gomoku_coach::{Analysis, Candidate, Prospect};

use crate::{speech, store::Lines, text};

/// More than this would not fit beside the board, nor stay in a listener's mind.
const LONGEST_LINE: usize = 8;

pub fn lines(analysis: &Analysis, is_finished: bool) -> Lines {
    let describe = |candidate: &Candidate| {
        let prospect = match candidate.prospect {
            Prospect::WinsIn(moves) => text::wins_in(&moves),
            Prospect::Chance(chance) => text::chance(&chance),
            Prospect::LosesIn(moves) => text::loses_in(&moves),
        };
        let line = candidate.line.iter().skip(1).take(LONGEST_LINE);
        let line = match speech::list(line.map(ToString::to_string)) {
            line if line.is_empty() => line,
            line => text::then_line(&line),
        };
        (candidate.point, prospect, line)
    };
    let note = match analysis.depth {
        _ if is_finished && analysis.candidates.is_empty() => text::game_is_over().to_owned(),
        depth => text::analysis_depth(&depth),
    };
    Lines {
        round: analysis.round + usize::from(is_finished),
        is_finished,
        note,
        moves: analysis.candidates.iter().map(describe).collect(),
    }
}
