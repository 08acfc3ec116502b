//! The chances that hints and reviews show where no net gives them.

use privateer_rules::dice::Seeded;
use privateer_rules::empires::{Empires, Id, TITLE};
use privateer_rules::learning::chances;
use privateer_rules::{Game as _, Level, Silent};

use crate::setup::Game;

/// One scenario for each file of weights.
const KINDS: [&str; 3] = ["trade-war-4", "new-republic-4", "campaign"];

fn chance_of(game: &Game, id: &str) -> f32 {
    chances(game.game(), &game.at)[game.side(id).index()]
}

#[test]
fn a_lead_counts_for_more_as_the_end_nears() {
    for id in KINDS {
        let gain_in = |round| {
            let mut game = Game::bare(id);
            game.at.round = round;
            let before = chance_of(&game, "france");
            game.power("france").points += 30;
            chance_of(&game, "france") - before
        };
        let (early, late) = (gain_in(1), gain_in(Game::bare(id).game().turns()));
        assert!(0.0 < early && early < late, "{id}: {early} and {late}");
    }
}

#[test]
fn a_campaign_counts_a_march_that_should_conquer_before_it_is_made() {
    for id in ["new-republic-4", "campaign"] {
        let mut game = Game::bare(id);
        game.war("usa", "britain").infantry("usa", "I", "New York", 10).turn("usa");
        let before = chance_of(&game, "usa");
        game.play("/march from:Corps I to:Upper Canada");
        assert!(chance_of(&game, "usa") > before, "{id}");
    }
}

#[test]
fn the_side_that_goes_on_to_win_is_given_more_than_a_fair_share() {
    let scenario = TITLE.built_in("jefferson-4").unwrap();
    let (game, mut logarithms) = (scenario.of::<Empires>().unwrap(), Vec::new());
    for seed in 0..12 {
        let mut dice = Seeded::new(seed);
        let (mut at, mut called) = (game.start(&mut dice, &mut Silent), Vec::new());
        while let Some(seat) = game.status(&at).waiting().first() {
            called.push(chances(game, &at));
            let action = Level::Easy.choose(game, &at, seat, dice.seed()).unwrap();
            game.apply(&mut at, seat, action, &mut dice, &mut Silent).unwrap();
        }
        let winner = at.ending.unwrap().winner;
        logarithms.extend(called.iter().filter_map(|chances| Some(chances[winner?.index()].ln())));
    }
    let mean = (logarithms.iter().sum::<f32>() / logarithms.len() as f32).exp();
    assert!(mean > 0.4, "{mean}, where a fair share is 0.25");
}
