use bytemuck::zeroed_box;
use clap::Parser;
use fearless_simd::{Level, dispatch};
use gomoku_engine::{
    Engine,
    fitting::net::{UNIT, UNITS, assess},
};
use gomoku_rules::{Game, RuleSet};

use super::{
    fit::{Sample, measure},
    pass::{MOVE_WEIGHT, Pass},
    weights::{Gradient, Weights, numbers, numbers_mut},
    *,
};

/// A net with hardly a weight left at 0, and the positions of one game.
fn net_and_positions(rules: RuleSet) -> (Weights, Vec<(Game, Sample)>) {
    let mut rng = Rng::with_seed(3);
    let mut weights = Model::new(1, &mut rng).weights;
    for number in numbers_mut(&mut *weights.heads) {
        *number = (*number * 64.0).round() / 64.0 + f32::from(rng.i8(-3..=3)) / 64.0;
    }
    let played = self_play::play(
        Game::new(rules),
        Engine::new(0).with_net(None),
        300,
        &mut rng,
    );
    let along = |game: &Game| {
        let with_game = |(count, inputs): (_, Option<_>)| Some((game.truncated(count), inputs?));
        Vec::from_iter((0..).zip(Inputs::along(game)).map(with_game))
    };
    let samples = samples::targets(&played, along).into_iter();
    let positions = samples.map(|((game, inputs), target)| (game, (inputs, target)));
    (weights, positions.collect())
}

#[test]
fn the_engine_computes_what_was_trained() {
    for rules in RuleSet::ALL {
        let (weights, positions) = net_and_positions(rules);
        let net = Net::from_bytes(&weights.quantized()).unwrap();
        assert!(positions.len() > 5);
        for (game, (inputs, _)) in positions {
            let mut pass = Pass::new();
            dispatch!(Level::new(), v => pass.forward(v, &weights, &inputs));
            let (estimate, scores) = assess(&net, &game, &Vec::from_iter(inputs.moves()));
            let [value, unrest] = pass.estimate;
            let trained = pass
                .scores
                .into_iter()
                .chain([value, unrest.clamp(0.0, 2.0)]);
            for (engine, trained) in scores.into_iter().chain(estimate).zip(trained) {
                assert!((engine - trained).abs() < 0.06, "{engine} {trained}");
            }
        }
    }
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    let (mut weights, positions) = net_and_positions(RuleSet::Renju);
    // The unrest is no part of the reported loss, and with these it sends no slope further back.
    for case in &mut *weights.heads {
        case.outputs[1].fill(0.0);
    }
    let samples = Vec::from_iter(positions.iter().map(|it| it.1));
    let is_whole = |(inputs, target): &&Sample| !inputs.wins_by_fours && target.best.is_some();
    let sample = [*samples[samples.len() / 3..].iter().find(is_whole).unwrap()];
    let (mut gradient, mut scratch): (Box<Gradient>, Box<Gradient>) = (zeroed_box(), zeroed_box());
    measure(&weights, &sample, &mut gradient);
    for case in &mut gradient.heads {
        case.outputs[1].fill(0.0);
    }
    let mut loss = |weights: &Weights| {
        let [value, moves] = measure(weights, &sample, &mut scratch).means();
        (value + f64::from(MOVE_WEIGHT) * moves) as f32
    };
    let steep = |slopes: &[f32]| {
        let steep = Vec::from_iter((0..).zip(slopes.to_vec()).filter(|it| it.1.abs() > 0.002));
        assert!(steep.len() > 200);
        steep.clone().into_iter().step_by(steep.len() / 60)
    };
    for (index, slope) in steep(numbers(&gradient.heads)) {
        let original = numbers(&*weights.heads)[index];
        let [lower, higher, _] = [-0.001, 0.001, 0.0].map(|nudge| {
            numbers_mut(&mut *weights.heads)[index] = original + nudge;
            loss(&weights)
        });
        let measured = (higher - lower) / 0.002;
        assert!(
            (measured - slope).abs() < 0.0006 + 0.05 * slope.abs(),
            "{index}: {measured} {slope}"
        );
    }
    // A line's units move in whole steps, over which some cells cross 0, so only the sum is held.
    let (mut expected, mut error) = (0.0, 0.0);
    for (index, slope) in steep(gradient.classes.as_flattened()) {
        let original = weights.classes[index / UNITS][index % UNITS];
        let [lower, higher, _] = [-1, 1, 0].map(|nudge| {
            weights.classes[index / UNITS][index % UNITS] = original + nudge;
            loss(&weights)
        });
        expected += slope.abs();
        error += ((higher - lower) * f32::from(UNIT) / 2.0 - slope).abs();
    }
    assert!(error < 0.15 * expected, "{error} of {expected}");
}

#[test]
fn a_model_goes_on_from_exactly_the_net_that_it_is_given() {
    let file = include_bytes!("../../../engine/net.bin");
    let mut model = Model::new(1, &mut Rng::with_seed(1));
    model.adopt(Weights::read(file).unwrap());
    assert!(model.weights.quantized() == file);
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
