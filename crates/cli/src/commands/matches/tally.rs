//! The running result of a match, and its report.

use std::{fmt, time::Duration};

use super::{
    game::Played,
    statistics::{DECISIVE_RATIO, Hypotheses, Pairs, elo},
};

const SEATS: [&str; 2] = ["first", "second"];

#[derive(Default)]
struct Side {
    command: String,
    wins: u32,
    times: Vec<Duration>,
}

pub struct Tally {
    sides: [Side; 2],
    draws: u32,
    pairs: Pairs,
    hypotheses: Hypotheses,
    faults: Vec<String>,
}

impl Tally {
    pub fn new(commands: [&str; 2], hypotheses: Hypotheses) -> Self {
        let sides = commands.map(|command| Side {
            command: command.to_owned(),
            ..Side::default()
        });
        Self {
            sides,
            draws: 0,
            pairs: Pairs::default(),
            hypotheses,
            faults: Vec::new(),
        }
    }

    /// Counts a pair of games, the first of which has this number.
    pub fn add(&mut self, first_number: u32, games: &[Played; 2]) {
        let mut half_points = 0;
        for (number, game) in (first_number..).zip(games) {
            match game.winner {
                Some(winner) => self.sides[winner].wins += 1,
                None => self.draws += 1,
            }
            half_points += game.winner.map_or(1, |winner| 2 - 2 * winner);
            if let (Some(fault), Some(winner)) = (&game.fault, game.winner) {
                self.faults.push(format!(
                    "game {number}, lost by the {}: {fault:#}",
                    SEATS[1 - winner]
                ));
            }
            for (side, times) in self.sides.iter_mut().zip(&game.times) {
                side.times.extend(times);
            }
        }
        self.pairs.0[half_points] += 1;
    }

    pub fn standing(&self) -> String {
        let [wins, losses] = [self.sides[0].wins, self.sides[1].wins];
        format!(
            "+{wins} -{losses} ={}, {:.1}%",
            self.draws,
            100.0 * self.pairs.score()
        )
    }

    pub fn is_decided(&self) -> bool {
        self.pairs.log_likelihood_ratio(self.hypotheses).abs() >= DECISIVE_RATIO
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (seat, Side { command, times, .. }) in SEATS.iter().zip(&self.sides) {
            let millis = |time: Duration| time.as_secs_f64() * 1000.0;
            let mean = millis(times.iter().sum()) / times.len().max(1) as f64;
            let longest = millis(times.iter().copied().max().unwrap_or_default());
            writeln!(
                f,
                "{seat:<7}{command} ({mean:.1} ms a move, longest {longest:.0})"
            )?;
        }
        writeln!(f, "score  {}", self.standing())?;
        let [low, high] = self.pairs.interval().map(elo);
        writeln!(
            f,
            "Elo    {:+.0} (95%: {low:+.0} to {high:+.0})",
            elo(self.pairs.score())
        )?;

        let Hypotheses(low, high) = self.hypotheses;
        let ratio = self.pairs.log_likelihood_ratio(self.hypotheses);
        let decision = match (self.is_decided(), ratio > 0.0) {
            (false, _) => "undecided".to_owned(),
            (true, is_high) => format!("accepts {:+}", if is_high { high } else { low }),
        };
        writeln!(
            f,
            "SPRT   {low:+} against {high:+} Elo: LLR {ratio:.2} of ±{DECISIVE_RATIO:.2}, {decision}"
        )?;
        writeln!(f, "faults {}", self.faults.len())?;
        self.faults
            .iter()
            .try_for_each(|fault| writeln!(f, "       {fault}"))
    }
}
