use bytemuck::zeroed_box;
use clap::Parser;
use fastrand::Rng;
use gomoku_engine::fitting::net::assess;
use gomoku_rules::{Game, RuleSet};

use super::{
    fit::measure,
    model::{Model, Weights},
    pass::{MOVE_WEIGHT, Pass},
    *,
};
use crate::samples::Target;

/// A net with no weight left at 0, and the positions of one game.
fn net_and_positions(rules: RuleSet) -> (Box<Weights>, Vec<(Game, Target)>) {
    let mut rng = Rng::with_seed(3);
    let mut weights = Model::new(1, &mut rng).weights;
    for number in weights.numbers() {
        *number = (*number * 64.0).round() / 64.0 + f32::from(rng.i8(-3..=3)) / 64.0;
    }
    let played = self_play::play(Game::new(rules), None, 300, &mut rng);
    (
        weights,
        samples::targets(&played, |game| {
            Inputs::of(game)?.value.map(|_| game.clone())
        }),
    )
}

#[test]
fn the_engine_computes_what_was_trained() {
    for rules in RuleSet::ALL {
        let (weights, positions) = net_and_positions(rules);
        let net = Net::from_bytes(&weights.quantized()).unwrap();
        assert!(positions.len() > 5);
        for (game, _) in positions {
            let (inputs, mut pass) = (Inputs::of(&game).unwrap(), Pass::new());
            pass.forward(&weights, &inputs);
            let (value, scores) =
                assess(&net, &game, &Vec::from_iter(inputs.moves().map(|it| it.0)));
            let pairs = scores
                .into_iter()
                .zip(pass.scores)
                .chain([(value, pass.value.unwrap())]);
            pairs.for_each(|(engine, trained)| {
                assert!((engine - trained).abs() < 0.03, "{engine} {trained}");
            });
        }
    }
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    const NUDGE: f32 = 0.001;
    let (mut weights, positions) = net_and_positions(RuleSet::Renju);
    // Off the grid, so that no sum lies just where it is clipped.
    weights
        .classes
        .as_flattened_mut()
        .iter_mut()
        .for_each(|number| *number += 0.002);
    let (game, target) = &positions[positions.len() / 2];
    let sample = [(Inputs::of(game).unwrap(), *target)];
    let (mut gradient, mut scratch): (Box<Weights>, Box<Weights>) = (zeroed_box(), zeroed_box());
    measure(&weights, &sample, &mut gradient);
    let slopes = gradient
        .numbers()
        .iter()
        .enumerate()
        .filter(|(_, slope)| slope.abs() > 0.002);
    let slopes: Vec<_> = slopes.collect();
    assert!(slopes.len() > 200);
    for (index, &slope) in slopes.iter().copied().step_by(slopes.len() / 100) {
        let original = weights.numbers()[index];
        let [lower, higher, _] = [-NUDGE, NUDGE, 0.0].map(|nudge| {
            weights.numbers()[index] = original + nudge;
            let [value, moves] = measure(&weights, &sample, &mut scratch).means();
            value + f64::from(MOVE_WEIGHT) * moves
        });
        let measured = (higher - lower) as f32 / (2.0 * NUDGE);
        assert!(
            (measured - slope).abs() < 0.0006 + 0.05 * slope.abs(),
            "{index}: {measured} {slope}"
        );
    }
}

#[test]
fn a_generation_that_was_stopped_goes_on_to_the_same_net() {
    let generation = |folder: &Path| {
        let (folder, net) = (folder.display(), folder.join("current.bin"));
        let line = format!(
            "train net 1 --games 12 --nodes 200 --epochs 1 --pairs 0 --folder {folder} --net {}",
            net.display()
        );
        let crate::Command::Net(args) = crate::Command::parse_from(line.split(' ')) else {
            unreachable!()
        };
        run(&args).unwrap();
        ["games-1.jsonl", "net-1.bin", "loss-1.svg"]
            .map(|name| fs::read(args.folder.join(name)).unwrap())
    };
    let [whole, stopped] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let files = generation(whole.path());
    fs::write(
        stopped.path().join("games-1.jsonl"),
        &files[0][..files[0].len() / 3],
    )
    .unwrap();
    assert!(generation(stopped.path()) == files);
}
