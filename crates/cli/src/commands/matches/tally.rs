//! The running result of a match, and its report.

use gomoku_statistics::{DECISIVE_RATIO, Hypotheses, Pairs, elo};

use super::game::Played;

const SEATS: [&str; 2] = ["first", "second"];

/// The brains are numbered 0 and 1.
#[derive(Default)]
pub struct Tally {
    wins: [u32; 2],
    draws: u32,
    millis: [Vec<f32>; 2],
    pub pairs: Pairs,
    faults: Vec<String>,
}

impl Tally {
    /// Counts a pair of games, the first of which has this number.
    pub fn add(&mut self, first_number: u32, games: &[Played; 2]) {
        let mut half_points = 0;
        for (number, game) in (first_number..).zip(games) {
            match game.win {
                Some((winner, _)) => self.wins[winner] += 1,
                None => self.draws += 1,
            }
            half_points += game.win.as_ref().map_or(1, |(winner, _)| 2 - 2 * winner);
            if let Some((winner, Some(fault))) = &game.win {
                let loser = SEATS[1 - winner];
                let line = format!("game {number}, lost by the {loser}: {fault}");
                self.faults.push(line);
            }
            for (all, times) in self.millis.iter_mut().zip(&game.millis) {
                all.extend(times);
            }
        }
        self.pairs.0[half_points] += 1;
    }

    pub fn progress(&self, hypotheses: Hypotheses) -> String {
        let ratio = self.pairs.log_likelihood_ratio(hypotheses);
        format!("{}, LLR {ratio:.2}", self.standing())
    }

    fn standing(&self) -> String {
        let ([wins, losses], percent) = (self.wins, 100.0 * self.pairs.score());
        format!("+{wins} -{losses} ={}, {percent:.1}%", self.draws)
    }

    pub fn report(&self, commands: [&str; 2], hypotheses: Hypotheses) -> String {
        let [first, second] = [0, 1].map(|brain| {
            let (seat, command, times) = (SEATS[brain], commands[brain], &self.millis[brain]);
            let millis = || times.iter().copied().map(f64::from);
            let mean = millis().fold(0.0, |sum, ms| sum + ms) / times.len().max(1) as f64;
            let longest = millis().fold(0.0, f64::max);
            format!("{seat:<7}{command} ({mean:.1} ms a move, longest {longest:.0})")
        });
        let (standing, rating) = (self.standing(), elo(self.pairs.score()));
        let [least, most] = self.pairs.interval().map(elo);
        let Hypotheses(low, high) = hypotheses;
        let ratio = self.pairs.log_likelihood_ratio(hypotheses);
        let accepted = self.pairs.accepted(hypotheses);
        let decision = accepted.map_or("undecided".into(), |elo| format!("accepts {elo:+}"));
        let count = self.faults.len();
        let faults = String::from_iter(self.faults.iter().map(|line| format!("       {line}\n")));
        format!(
            "{first}\n{second}\nscore  {standing}\n\
             Elo    {rating:+.0} (95%: {least:+.0} to {most:+.0})\n\
             SPRT   {low:+} against {high:+} Elo: LLR {ratio:.2} of ±{DECISIVE_RATIO:.2}, {decision}\n\
             faults {count}\n{faults}"
        )
    }
}
