//! `gomoku-train positions`: games as the scripts in `distil/` read them.
//!
//! A line of JSON has the tables of lines and offsets, and a [`Record`] follows for each position.

use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result};
use bytemuck::{Pod, Zeroable, cast_slice};
use fastrand::Rng;
use gomoku_engine::{
    Net,
    fitting::{
        detours::detours,
        net::{FACTS, Inputs, line_classes, offset_classes},
    },
};
use gomoku_rules::{Color, POINTS, Point};
use rayon::prelude::*;
use serde_json::json;

use crate::{
    net::lines,
    samples::{self, Target},
    self_play::PlayedGame,
};

const GAMES_PER_WRITE: usize = 2048;
const NO_POINT: u8 = POINTS as u8;

/// Print the positions of self-play for the scripts in distil/, 256 bytes each
#[derive(clap::Args)]
pub struct Args {
    /// Files that `gomoku-train games` wrote
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Add a detour of up to this many moves from each position, with no targets
    #[arg(long, default_value_t = 0)]
    detour: usize,
    /// The same seed gives the same detours
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A position that neither threats nor a win by fours settle. Points are counted row by row.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Record {
    /// 1 for the mover's stone, 2 for the opponent's, 3 for a move to consider, or 0.
    points: [u8; POINTS],
    facts: [u8; FACTS],
    case: u8,
    recent: [u8; 2],
    is_held_out: u8,
    has_target: u8,
    best: u8,
    padding: u8,
    chance: f32,
    searched: f32,
}

impl Record {
    fn new(inputs: &Inputs, target: Option<Target>, is_held_out: bool) -> Self {
        let byte = |point: Option<Point>| point.map_or(NO_POINT, |it| it.index() as u8);
        let (mut points, [own, other]) = ([0; POINTS], inputs.stones());
        own.for_each(|point| points[point.index()] = 1);
        other.for_each(|point| points[point.index()] = 2);
        inputs.moves().for_each(|point| points[point.index()] = 3);
        let best = target.and_then(|it| it.best);
        Self {
            points,
            facts: inputs.facts(),
            case: inputs.case() as u8,
            recent: inputs.recent().map(byte),
            is_held_out: is_held_out.into(),
            has_target: target.is_some().into(),
            best: byte(best.filter(|best| points[best.index()] == 3)),
            padding: 0,
            chance: target.map_or(0.0, |it| it.chance),
            searched: target.map_or(0.0, |it| it.searched),
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    write(args, &mut std::io::stdout())
}

fn write(args: &Args, out: &mut impl Write) -> Result<()> {
    let net = Net::standard().context("this program was built without a net")?;
    let origins = Point::all().map(Some).chain([None]);
    let tables = json!({
        "classes": line_classes(Color::Black),
        "members": lines::members(),
        "spreads": Vec::from_iter(lines::spreads()),
        "offsets": Vec::from_iter(origins.map(offset_classes)),
    });
    writeln!(out, "{tables}")?;
    let mut rng = Rng::with_seed(args.seed);
    for path in &args.games {
        let games = samples::games(path, |played| played)?
            .into_iter()
            .enumerate();
        let games = Vec::from_iter(games.map(|(index, played)| (index, played, rng.u64(..))));
        for batch in games.chunks(GAMES_PER_WRITE) {
            let records = batch.par_iter().flat_map_iter(|(index, played, seed)| {
                let beside = detours(&played.game, &net, args.detour, &mut Rng::with_seed(*seed));
                records(played, &beside, samples::is_held_out(*index))
            });
            out.write_all(cast_slice(&records.collect::<Vec<_>>()))?;
        }
    }
    Ok(())
}

fn records(played: &PlayedGame, beside: &[Inputs], is_held_out: bool) -> Vec<Record> {
    let own = samples::targets(played, Inputs::along).into_iter();
    (own.filter(|(inputs, _)| !inputs.wins_by_fours))
        .map(|(inputs, target)| Record::new(&inputs, Some(target), is_held_out))
        .chain(beside.iter().map(|it| Record::new(it, None, is_held_out)))
        .collect()
}

#[cfg(test)]
mod tests {
    use gomoku_engine::Engine;
    use gomoku_rules::{Game, RuleSet};

    use super::*;
    use crate::self_play;

    fn played(rules: RuleSet) -> PlayedGame {
        let engine = Engine::new(0).with_net(None);
        self_play::play(Game::new(rules), engine, 300, &mut Rng::with_seed(3))
    }

    fn printed(games: &[PlayedGame], detour: usize, seed: u64) -> Vec<Record> {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        (games.iter()).for_each(|game| writeln!(file, "{}", json!(game)).unwrap());
        let (games, mut bytes) = (vec![file.path().into()], Vec::new());
        let args = Args {
            games,
            detour,
            seed,
        };
        write(&args, &mut bytes).unwrap();
        let header = bytes.iter().position(|&byte| byte == b'\n').unwrap();
        let records = bytes[header + 1..].chunks(256);
        records.map(bytemuck::pod_read_unaligned).collect()
    }

    fn stones(record: &Record) -> usize {
        let is_stone = |point: &&u8| matches!(point, 1 | 2);
        record.points.iter().filter(is_stone).count()
    }

    #[test]
    fn a_record_has_the_stones_as_the_mover_sees_them_and_the_searchs_choice() {
        let games = [played(RuleSet::Renju)];
        let (records, PlayedGame { game, searches, .. }) = (printed(&games, 0, 1), &games[0]);
        assert!(records.iter().filter(|it| it.best != NO_POINT).count() > 5);
        for record in records {
            let count = stones(&record);
            for (age, point) in game.moves()[..count].iter().rev().enumerate() {
                assert_eq!(record.points[point.index()], [2, 1][age % 2]);
            }
            assert!([searches[count].0.index() as u8, NO_POINT].contains(&record.best));
        }
    }

    #[test]
    fn detours_follow_the_seed_have_no_targets_and_are_held_out_with_their_game() {
        let games = [RuleSet::Renju, RuleSet::Freestyle].map(played);
        let [plain, once, again, other] =
            [(0, 1), (3, 1), (3, 1), (3, 2)].map(|(detour, seed)| printed(&games, detour, seed));
        let bytes = |records: &[Record]| cast_slice::<_, u8>(records).to_vec();
        assert!(bytes(&once) == bytes(&again) && bytes(&once) != bytes(&other));
        let (own, detours): (Vec<_>, Vec<_>) = once.into_iter().partition(|it| it.has_target == 1);
        assert!(bytes(&own) == bytes(&plain));
        assert!(detours.len() > own.len());
        for record in detours {
            let is_renju = record.case >= 2;
            assert_eq!(record.is_held_out == 0, is_renju);
            assert_eq!(record.points[usize::from(record.recent[0])], 2);
        }
    }
}
