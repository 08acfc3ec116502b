//! Fitting the projection that gives chances in America and Privateers where no net does.
//!
//! Its rates are fitted by least squares to the points that each side went on to earn. Its doubt is then the one under
//! which the games' winners were likeliest.

use std::fs;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressIterator;
use privateer_rules::dice::Seeded;
use privateer_rules::empires::{Empires, Position, Projection};
use privateer_rules::learning::{ByHand, TreeSearch};
use privateer_rules::{Game, Level, Seat, Silent, Strategy};

use crate::cli::Projecting;
use crate::matches::load_scenario;
use crate::training::replace;

/// About this many positions are kept from a game. More would be too much alike to add anything.
const KEPT: usize = 40;
/// The share of games in 100 between `hard` players. In the others each side has any level.
const AMONG_EQUALS: usize = 50;
const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];
/// Draws each rate towards 0, so that terms which rise and fall together do not get great rates that cancel.
const SHRINKAGE: f64 = 0.002;
const SWEEPS: usize = 20_000;

/// What is kept of one game.
struct Record<'a> {
    game: &'a Empires,
    positions: Vec<Position>,
    /// Every side's score at the end of each quarter.
    scores: Vec<Vec<u32>>,
    end: Position,
}

fn play<'a>(game: &'a Empires, chance: &mut Seeded) -> Record<'a> {
    let (are_equals, tuned) = (chance.below(100) < AMONG_EQUALS, game.tuned());
    let mut level = |_| if are_equals { Level::Hard } else { LEVELS[chance.below(LEVELS.len())] };
    let levels: Vec<_> = game.players().ids().map(&mut level).collect();
    let (mut at, mut positions, mut scores, mut seen) = (game.start(chance, &mut Silent), Vec::new(), Vec::new(), 0);
    while at.ending.is_none() {
        // Every position of the game has the same chance to be among those kept.
        seen += 1;
        match chance.below(seen) {
            _ if positions.len() < KEPT => positions.push(at.clone()),
            place if place < KEPT => positions[place] = at.clone(),
            _ => {}
        }
        let (seat, round) = (Seat(at.to_act.0), at.round);
        // With the whole search for its ships, a campaign would take more than ten times as long.
        let mut at_a_glance = |mind| TreeSearch::new(mind, ByHand, chance.fork()).rate(&at, seat, 1)[0].choice;
        let action = match (levels[usize::from(seat.0)], &tuned) {
            (Level::Hard, Some(tuned)) => at_a_glance(tuned),
            (Level::Normal, Some(_)) => at_a_glance(game),
            (level, _) => level.choose(game, &at, seat, chance.seed()).expect("the seat is awaited"),
        };
        game.apply(&mut at, seat, action, chance, &mut Silent).expect("the computer's action is legal");
        if at.round != round || at.ending.is_some() {
            scores.push(game.players().ids().map(|side| game.score(&at, side)).collect());
        }
    }
    Record { game, positions, scores, end: at }
}

/// The sums from which least squares finds its answer.
struct Sums {
    products: Vec<Vec<f64>>,
    targets: Vec<f64>,
    count: f64,
}

impl Sums {
    fn add(&mut self, inputs: &[f32], target: f64, weight: f64) {
        for ((&input, products), sum) in inputs.iter().zip(&mut self.products).zip(&mut self.targets) {
            let weighted = weight * f64::from(input);
            products.iter_mut().zip(inputs).for_each(|(product, &other)| *product += weighted * f64::from(other));
            *sum += weighted * target;
        }
        self.count += 1.0;
    }

    /// Each sweep sets one rate after another to what is best while the rest stand.
    fn rates(&self) -> Vec<f64> {
        let mut rates = vec![0.0; self.targets.len()];
        for index in (0..SWEEPS).flat_map(|_| 0..self.targets.len()) {
            let (products, shrinkage) = (&self.products[index], SHRINKAGE * self.count);
            let explained: f64 = products.iter().zip(&rates).map(|(product, rate)| product * rate).sum();
            rates[index] +=
                (self.targets[index] - explained - shrinkage * rates[index]) / (products[index] + shrinkage);
        }
        rates
    }
}

fn fit_rates(projection: &mut Projection, records: &[Record], chance: &mut Seeded) {
    let count = projection.rates_mut().count();
    let mut sums = Sums { products: vec![vec![0.0; count]; count], targets: vec![0.0; count], count: 0.0 };
    for Record { game, positions, scores, .. } in records {
        for at in positions {
            let to_come = &scores[usize::from(at.round) - 1..];
            // The end is what counts, but the quarters before it show more clearly what each term does.
            for quarters in [1, 1 + chance.below(to_come.len()), to_come.len()] {
                for (side, &later) in game.players().ids().zip(&to_come[quarters - 1]) {
                    let gain = f64::from(later) - f64::from(game.score(at, side));
                    // A gain over many quarters strays further, and would else drown the others.
                    sums.add(&projection.inputs(game, at, side, quarters as f32), gain, (quarters as f64).powi(-2));
                }
            }
        }
    }
    projection.rates_mut().zip(sums.rates()).for_each(|(rate, fitted)| *rate = ((fitted * 1e4).round() / 1e4) as f32);
}

/// Gives the mean of the logarithms of the chances that it leaves the winners.
fn fit_doubt(projection: &mut Projection, records: &[Record]) -> f32 {
    let decided = records.iter().filter_map(|record| Some((record, record.end.ending?.winner?)));
    let positions = decided.flat_map(|(it, winner)| it.positions.iter().map(move |at| (it.game, at, winner)));
    let outlooks: Vec<_> = positions.map(|(game, at, winner)| (projection.outlook(game, at), winner)).collect();
    let likelihood = |doubt| {
        let logarithms = outlooks.iter().map(|(it, winner)| it.chances(doubt)[usize::from(winner.0)].max(1e-4).ln());
        (logarithms.map(f64::from).sum::<f64>() / outlooks.len() as f64) as f32
    };
    let mut best = (f32::MIN, *projection.doubt_mut());
    for (lead, growth) in (-12..30).flat_map(|step| (6..28).map(move |growth| (1.12_f32.powi(step), growth))) {
        let mut doubt = best.1;
        (doubt.in_last_quarter, doubt.growth) = ((lead * 100.0).round() / 100.0, growth as f32 / 20.0);
        let found = likelihood(doubt);
        best = if found > best.0 { (found, doubt) } else { best };
    }
    *projection.doubt_mut() = best.1;
    best.0
}

pub fn project(run: &Projecting) -> Result<()> {
    let read = || anyhow::Ok(toml::from_str(&fs::read_to_string(&run.weights)?)?);
    let mut projection: Projection = read().with_context(|| format!("Cannot read {}", run.weights.display()))?;
    let games: Vec<Empires> = run.scenario.iter().map(|name| load_scenario(name)).collect::<Result<_>>()?;
    ensure!(run.games >= games.len(), "Ask for at least {} games, which is one of each scenario.", games.len());
    let mut chance = Seeded::new(run.seed);
    let records: Vec<_> =
        (0..run.games).progress().map(|index| play(&games[index % games.len()], &mut chance)).collect();
    fit_rates(&mut projection, &records, &mut chance);
    let likelihood = fit_doubt(&mut projection, &records);
    println!("It gives the winners a geometric mean of {:.1}%.", 100.0 * likelihood.exp());
    replace(&run.weights, toml::to_string(&projection)?.as_bytes())
}
