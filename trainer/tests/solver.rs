//! The solution of Baltimore Clipper, held to the game's own rules.

use privateer_rules::baltimore_clipper::{BaltimoreClipper, Nation};
use privateer_rules::dice::Seeded;
use privateer_rules::{Game, Level, Silent};
use privateer_trainer::solver::Solution;

fn sea(columns: u8, rows: u8) -> BaltimoreClipper {
    let text = format!(
        "game = \"baltimore-clipper\"\nname = \"Pond\"\ncolumns = {columns}\nrows = {rows}\nrounds = 4\n\
         clipper = {{ hits = 4, move = [1, 1, 1, 2, 2, 4], fire = [1, 1, 2, 2, 3, 3] }}\n\
         navy = {{ hits = 4, move = [1, 2, 2, 3, 3, 4], fire = [1, 2, 2, 3, 4, 5] }}\n"
    );
    BaltimoreClipper::from_toml(&text).unwrap()
}

/// The tables are made without playing a turn by the rules, and `best` plays one out by them.
#[test]
fn each_turn_is_worth_what_its_best_order_leads_to() {
    let game = sea(3, 6);
    let (solution, mut open) = (Solution::of(&game).unwrap(), 0);
    for seed in 0..150 {
        let mut dice = Seeded::new(seed);
        let mut at = game.start(&mut dice, &mut Silent);
        while let Some(seat) = game.status(&at).waiting().first() {
            if at.first.is_some() {
                let (value, best) = (solution.value(&at), solution.best(&at).1);
                assert!((value - best).abs() < 1e-4, "{value} against {best} at {at:?}");
                open += u32::from((0.05..0.95).contains(&value));
            }
            let action = Level::Random.choose(&game, &at, seat, dice.seed()).unwrap();
            game.apply(&mut at, seat, action, &mut dice, &mut Silent).unwrap();
        }
    }
    assert!(open > 200, "{open}");
}

#[test]
fn perfect_play_throws_nothing_away_and_random_play_does() {
    let game = sea(3, 6);
    let (solution, seat) = (Solution::of(&game).unwrap(), Nation::British.seat());
    assert_eq!(solution.thrown_away(seat, 0, |at, _| solution.best(at).0), 0.0);
    let at_random =
        |seed| solution.thrown_away(seat, seed, |at, seed| Level::Random.choose(&game, at, seat, seed).unwrap());
    assert!((0..4).map(at_random).sum::<f32>() > 0.05);
}

#[test]
fn a_sea_that_is_too_large_is_refused() {
    assert!(Solution::of(&sea(25, 25)).is_err());
}
