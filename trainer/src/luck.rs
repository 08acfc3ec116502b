//! What the dice gave a side. A score less its luck has the same mean, and needs far fewer games for one interval.

use privateer_rules::dice::Seeded;
use privateer_rules::learning::{ByNet, Evaluator, Model, Net};
use privateer_rules::{Seat, Side, Silent, Status, Strategy};

/// How often an action is rolled again, to find what could be expected of it.
const SAMPLES: u32 = 24;

/// The luck of one side of a duel. Its mean is 0 however wrong the net is, as the net judges every roll alike.
pub struct Luck<'a, G> {
    game: &'a G,
    evaluator: ByNet<'a>,
    side: Side,
    chance: Seeded,
    pub total: f32,
}

impl<'a, G: Strategy> Luck<'a, G> {
    pub fn new(game: &'a G, net: &'a Net, side: Side, chance: Seeded) -> Self {
        Self { game, evaluator: ByNet::new(net), side, chance, total: 0.0 }
    }

    /// Counts an action whose dice led to `after`.
    pub fn add(&mut self, before: &G::Position, seat: Seat, action: G::Action, after: &G::Position) {
        let rolled_again = |_| {
            let mut other = before.clone();
            self.game.apply(&mut other, seat, action, &mut self.chance, &mut Silent).expect("the action was legal");
            self.value(&other)
        };
        let expected = (0..SAMPLES).map(rolled_again).sum::<f32>() / SAMPLES as f32;
        self.total += self.value(after) - expected;
    }

    fn value(&mut self, at: &G::Position) -> f32 {
        let seat = match self.game.status(at) {
            Status::Over(outcome) => return outcome.winner.map_or(0.5, |winner| f32::from(winner == self.side)),
            Status::Waiting(seats) => seats.first().expect("an unfinished game awaits a seat"),
        };
        let model = self.game.model();
        let mut state = model.enter(at, seat);
        model.answer_reactions(&mut state, &mut self.chance, &mut Vec::new());
        self.evaluator.value(model, &state, self.side)
    }
}
