//! The luck that a match takes out of a score.

use privateer_rules::baltimore_clipper::BaltimoreClipper;
use privateer_rules::dice::Seeded;
use privateer_rules::{Game, Level, Side, Silent, Status, Strategy};
use privateer_trainer::boards::built_ins;
use privateer_trainer::luck::Luck;

const GAMES: u64 = 150;

/// The first side's score in a game between `easy` players, and its luck.
fn play(game: &BaltimoreClipper, seed: u64) -> (f32, f32) {
    let mut dice = Seeded::new(seed);
    let mut luck = Luck::new(game, game.trained().unwrap().net, Side(0), dice.fork());
    let mut at = game.start(&mut dice, &mut Silent);
    loop {
        let seat = match game.status(&at) {
            Status::Over(outcome) => return (f32::from(outcome.winner == Some(Side(0))), luck.total),
            Status::Waiting(seats) => seats.first().unwrap(),
        };
        let (before, action) = (at.clone(), Level::Easy.choose(game, &at, seat, dice.seed()).unwrap());
        game.apply(&mut at, seat, action, &mut dice, &mut Silent).unwrap();
        luck.add(&before, seat, action, &at);
    }
}

#[test]
fn luck_is_nothing_on_average_and_lies_with_the_winner() {
    let game = &built_ins::<BaltimoreClipper>(&[]).unwrap()[0];
    let games: Vec<_> = (0..GAMES).map(|seed| play(game, seed)).collect();
    let mean_luck = |is_counted: fn(f32) -> bool| {
        let luck: Vec<_> = games.iter().filter(|&&(score, _)| is_counted(score)).map(|&(_, luck)| luck).collect();
        luck.iter().sum::<f32>() / luck.len() as f32
    };
    let (all, won, lost) = (mean_luck(|_| true), mean_luck(|score| score > 0.5), mean_luck(|score| score < 0.5));
    assert!(all.abs() < 0.1 && won > lost + 0.2, "{all} in all, {won} in wins and {lost} in losses");
}
