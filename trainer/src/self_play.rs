//! One game of a net against itself, and what it teaches.
//!
//! A position's target is its value, corrected by the surprises that followed it, each counting for a little less than
//! the one before. A surprise is a mean over the dice, so the luck of this game is in no target.

use privateer_rules::dice::Seeded;
use privateer_rules::learning::{ByNet, Features, Greedy, Model, Net};
use privateer_rules::{Side, Strategy};

/// One decision in this many is made at random.
const EXPLORES_ONE_IN: usize = 16;
/// One decision in this many also weighs a few of the game's further candidates.
const WIDENS_ONE_IN: usize = 4;
const FURTHER_CANDIDATES: usize = 10;
/// Most games stop once a side's chances are below this. The others show whether the net was right to be sure.
const DECIDED: f32 = 0.02;
const PLAYED_OUT_ONE_IN: usize = 4;
const MOST_ACTIONS: usize = 2000;

pub struct Lesson {
    pub features: Features,
    /// The expected score of the features' side.
    pub target: f32,
}

/// The tree search, which plays one side of a sparring game.
#[derive(Clone, Copy)]
pub struct Partner {
    pub side: Side,
    pub iterations: u32,
}

struct Decision {
    /// The position and its present value. A reaction has none, as the net never judges one.
    lesson: Option<Lesson>,
    /// For the first side.
    surprise: f32,
    explored: bool,
}

/// `fade` is what a surprise counts for, as a share of the one before it.
pub fn play<G: Strategy>(
    game: &G,
    start: G::Position,
    net: &Net,
    partner: Option<Partner>,
    fade: f32,
    chance: &mut Seeded,
) -> Vec<Lesson> {
    let model = game.model();
    let mut at = model.enter(&start, game.status(&start).waiting().first().expect("a new game awaits a seat"));
    let weaker = partner.map(|partner| partner.side);
    let mut greedy = Greedy::new(model, ByNet::new(net).with_weaker(weaker), chance.fork());
    let (mut decisions, mut actions) = (Vec::new(), Vec::new());
    let is_played_out = chance.below(PLAYED_OUT_ONE_IN) == 0;
    while let Some(seat) = model.status(&at).waiting().first().filter(|_| decisions.len() < MOST_ACTIONS) {
        let lesson = (!model.awaits_reaction(&at)).then(|| {
            let mut features = Features::default();
            model.features(&at, &mut features);
            features.mark_weaker(weaker);
            Lesson { target: net.value(&features), features }
        });
        let is_decided = lesson.as_ref().is_some_and(|it| it.target.min(1.0 - it.target) < DECIDED);
        if is_decided && !is_played_out {
            break;
        }
        if let Some(Partner { side, iterations }) = partner.filter(|partner| partner.side == model.side(seat))
            && let before = at.clone()
            && let Some(step) = model.by_hand(&mut at, seat, iterations, chance)
        {
            // Its mistakes count among the surprises, so the net learns which positions bring them about.
            let so_far = if at == before { 0.0 } else { greedy.value(&at, side) - greedy.value(&before, side) };
            let surprise = (so_far + greedy.best_of(&at, seat, &[step]).surprise) * sign(side);
            decisions.push(Decision { lesson, surprise, explored: false });
            model.apply(&mut at, seat, step, chance);
            continue;
        }
        actions.clear();
        model.candidates(&at, seat, &mut actions);
        if chance.below(WIDENS_ONE_IN) == 0 {
            let usual = actions.len();
            model.further_candidates(&at, seat, &mut actions);
            while actions.len() > usual + FURTHER_CANDIDATES {
                actions.swap_remove(usual + chance.below(actions.len() - usual));
            }
        }
        let best = greedy.best_of(&at, seat, &actions);
        let action =
            if chance.below(EXPLORES_ONE_IN) == 0 { actions[chance.below(actions.len())] } else { best.action };
        let surprise = best.surprise * sign(model.side(seat));
        decisions.push(Decision { lesson, surprise, explored: action != best.action });
        model.apply(&mut at, seat, action, chance);
    }
    corrected(decisions, fade)
}

/// Turns a gain for this side into one for the first side, and back.
fn sign(side: Side) -> f32 {
    if side == Side(0) { 1.0 } else { -1.0 }
}

fn corrected(decisions: Vec<Decision>, fade: f32) -> Vec<Lesson> {
    let mut correction = 0.0;
    let correct = |Decision { lesson, surprise, explored }| {
        // What follows a random order says nothing of the position before it.
        correction = surprise + if explored { 0.0 } else { fade * correction };
        let Lesson { features, target } = lesson?;
        Some(Lesson { target: (target + correction * sign(features.side())).clamp(0.0, 1.0), features })
    };
    decisions.into_iter().rev().filter_map(correct).collect()
}
