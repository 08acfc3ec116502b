//! Scenarios and winning (rules 1 to 3).

use privateer_rules::empires::Unit::Frigate;

use crate::setup::{Game, square};

impl Game {
    /// The winner's id and how, once the game is over.
    fn result(&self) -> Option<(&str, &str)> {
        let outcome = self.state().status().outcome()?;
        Some((outcome.winner.map_or("draw", |side| &self.scenario.lineup().side(side).id), outcome.how))
    }
}

#[test]
fn a_trade_war_goes_to_most_money_and_glory_after_eight_turns() {
    for (glory, result) in [
        (9, ("britain", "most money and glory")),
        (10, ("draw", "level at the end")),
        (11, ("usa", "most money and glory")),
    ] {
        let mut game = Game::bare("trade-war");
        (game.purse("britain").money, game.power("usa").points) = (110, glory);
        (0..7).for_each(|_| assert_eq!(game.close(&[]).result(), None));
        assert_eq!(game.close(&[]).result(), Some(result));
    }
}

#[test]
fn the_war_of_1812_goes_to_most_points_then_the_higher_square() {
    for (lead, at, winner) in [(1, "I6", "usa"), (0, "I6", "britain"), (0, "I8", "draw"), (0, "I9", "usa")] {
        let mut game = Game::bare("war-of-1812");
        game.at.round = 12;
        (game.power("usa").points, game.power("usa").square, game.power("britain").square) =
            (lead, square(at), square("I8"));
        assert_eq!(game.close_with(&[], &[]).result().unwrap().0, winner);
    }
}

#[test]
fn the_usa_wins_the_campaign_with_765_points_and_not_764() {
    let mut game = Game::bare("campaign");
    game.power("usa").points = 760;
    assert_eq!(game.clone().close(&[]).result(), None);
    game.power("usa").points = 761;
    assert_eq!(game.close_with(&[], &[]).result(), Some(("usa", "goal reached")));
}

#[test]
fn a_campaign_that_runs_out_goes_to_the_largest_share_of_a_goal() {
    let mut game = Game::bare("campaign");
    game.year(1815).at.round += 3;
    (game.power("usa").points, game.power("spain").points) = (500, 490);
    assert_eq!(game.close_with(&[], &[]).result(), Some(("spain", "nearest to its goal")));
}

#[test]
fn an_escort_wins_half_of_what_its_trade_pays_while_it_operates() {
    let mut game = Game::at_sea();
    game.privateer("Dart", "Arabian Sea").privateer("Lively", "Arabian Sea");
    game.play("/escort from:Dart target:Bombay").play("/escort from:Lively target:Bombay").end(&[]);
    game.fleet("france", "I", "Indian Ocean", &[(Frigate, 1)]).play("/raid from:Fleet I target:Bombay").end(&[5]);
    let mut shut_out = game.clone();
    game.close(&[]).tells("Britain earned 27$, lost 3$ of trade, paid 0$ upkeep and has 127$.");
    game.tells("Britain won 4 glory (4 for escorts) and has 4.").tells("France won 3 glory (3 for trade destroyed)");
    assert_eq!(game.at.losses.values().map(|losses| losses.last_quarter).sum::<u16>(), 3);
    shut_out.fleet("usa", "I", "Arabian Sea", &[(Frigate, 1)]).close(&[]);
    assert_eq!(shut_out.power("britain").points, 0);
}
