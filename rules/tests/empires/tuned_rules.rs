//! How `hard` plays the campaigns that have no net.

use privateer_rules::dice::Seeded;
use privateer_rules::empires::{Action, Corps, Ground, PeaceStep, Policy, Position, Site, TITLE, Unit};
use privateer_rules::{Game as _, Level, Side, Silent};

use crate::campaigns::SHORT_CAMPAIGNS;
use crate::computer::turns_of;
use crate::setup::{Game, square};

/// The orders of the side to act, up to its `/end`, and the position after them.
fn played_by_hard(game: &Game) -> (Vec<Action>, Position) {
    let (mut at, mut dice, mut orders) = (game.at.clone(), Seeded::new(0), Vec::new());
    while let Some(order) = Level::Hard.choose(game.game(), &at, game.seat(), 0).filter(|&it| it != Action::End) {
        game.game().apply(&mut at, game.seat(), order, &mut dice, &mut Silent).unwrap();
        orders.push(order);
    }
    (orders, at)
}

fn turn_by_hard(game: &Game) -> Vec<Action> {
    played_by_hard(game).0
}

/// The factors that the side to act sends to each of some provinces, or keeps there.
fn factors_bound_for<const N: usize>(game: &Game, places: [&str; N]) -> [u16; N] {
    let at = played_by_hard(game).1;
    let own = || game.game().players()[at.to_act].corps.iter().filter_map(|id| at.corps[id]);
    places.map(|place| {
        let is_bound = |corps: &Corps| corps.destination() == Ground::Province(game.province(place));
        own().filter(is_bound).map(|corps| corps.troops.total()).sum()
    })
}

/// A long campaign and a short one, as each has weights of its own. The USA is at war with Britain.
fn wars() -> [Game; 2] {
    ["campaign", "new-republic-4"].map(|id| {
        let mut game = Game::bare(id);
        game.war("usa", "britain");
        game
    })
}

#[test]
fn one_hard_among_normal_players_wins_far_more_than_its_share() {
    for (powers, enough) in [(3, 14), (4, 13)] {
        let wins = SHORT_CAMPAIGNS.into_iter().flat_map(|id| {
            let scenario = TITLE.built_in(&format!("{id}-{powers}")).unwrap();
            (0..2 * powers).filter(move |&seed| {
                let (mut levels, own) = (vec![Level::Normal; powers.into()], seed % powers);
                levels[usize::from(own)] = Level::Hard;
                scenario.play_out(&levels, seed.into()).outcome.winner == Some(Side(own))
            })
        });
        let wins = wins.count();
        assert!(wins >= enough, "{wins} among {powers}, where a fair share is 8");
    }
}

#[test]
fn with_one_quarter_left_to_score_it_pays_for_a_policy_only_if_that_raises_the_score() {
    let policy_on = |name| {
        let mut game = Game::bare("new-republic-4");
        game.at.round = game.game().turns() - 1;
        game.turn("france").power("france").square = square(name);
        turn_by_hard(&game).into_iter().find_map(|order| match order {
            Action::Manipulate { policy } => policy,
            _ => None,
        })
    };
    // From N10 nothing reaches the next zone, so the squares to spare are sold or left. D2 needs both points to stay in it.
    assert!(matches!(policy_on("N10"), None | Some(Policy::Taxes)));
    assert_eq!(["D2", "N7"].map(policy_on), [Some(Policy::Reform), Some(Policy::Furlough)]);
}

#[test]
fn in_the_last_quarter_it_keeps_no_money_back_from_courting() {
    let mut game = Game::bare("new-republic-4");
    game.at.round = game.game().turns();
    game.infantry("usa", "I", "Washington", 10).turn("usa").purse("usa").money = 20;
    let courtships = turn_by_hard(&game).into_iter().filter(|order| matches!(order, Action::Court { .. }));
    assert_eq!(courtships.count(), 4);
}

#[test]
fn in_the_long_campaign_it_makes_war_and_peace_but_never_both_with_one_power_in_a_turn() {
    let turns = turns_of("campaign", Level::Hard, 1);
    for turn in &turns {
        let is_enemy = |side| turn.contains(&Action::War { enemy: side });
        assert!(!turn.iter().any(|order| matches!(order, Action::Peace { enemy, .. } if is_enemy(*enemy))), "{turn:?}");
    }
    let gives = |is_it: fn(&Action) -> bool| turns.iter().flatten().any(is_it);
    assert!(gives(|order| matches!(order, Action::War { .. })));
    assert!(gives(|order| matches!(order, Action::Peace { step: PeaceStep::Offer(_), .. })));
    assert!(gives(|order| matches!(order, Action::Peace { step: PeaceStep::Accept, .. })));
    assert!(gives(|order| matches!(order, Action::Sail { passage: Some(_), .. })));
}

#[test]
fn the_privateers_that_it_wants_are_built_by_one_order() {
    let mut game = Game::bare("new-republic-4");
    game.war("france", "britain").turn("france");
    let counts = turn_by_hard(&game).into_iter().filter_map(|order| match order {
        Action::Build { unit: Unit::Privateer, count, .. } => Some(count),
        _ => None,
    });
    assert!(matches!(counts.collect::<Vec<_>>()[..], [2..=6]));
}

#[test]
fn a_power_with_nothing_to_fight_with_declares_no_war() {
    for round in [1, 8, 15] {
        let mut game = Game::bare("new-republic-4");
        game.at.round = round;
        let orders = turn_by_hard(game.turn("france"));
        assert!(!orders.iter().any(|order| matches!(order, Action::War { .. })), "{orders:?}");
    }
}

#[test]
fn it_attacks_a_landing_in_the_quarter_that_it_is_made() {
    for mut game in wars() {
        game.infantry("usa", "I", "Washington", 10).infantry("britain", "I", "Home", 2);
        game.fleet("britain", "I", "Portsmouth", &[(Unit::Transport, 3)]).turn("britain");
        game.play("/sail from:Fleet I to:Eastern Seaboard carry:all land:Carolinas").turn("usa");
        assert!(factors_bound_for(&game, ["Carolinas"])[0] >= 6, "{}", game.game().turns());
    }
}

#[test]
fn it_splits_a_corps_to_take_two_empty_provinces_at_once() {
    for mut game in wars() {
        game.infantry("usa", "I", "New York", 10).turn("usa");
        let mut taken = factors_bound_for(&game, ["Montreal", "Upper Canada"]);
        taken.sort_unstable();
        assert_eq!(taken, [2, 8]);
    }
}

#[test]
fn a_corps_too_small_to_attack_alone_joins_the_attack_of_another() {
    for mut game in wars() {
        game.cede("usa", &["Upper Canada", "Montreal", "Nova Scotia"]).infantry("britain", "I", "Quebec", 6);
        game.infantry("usa", "II", "Montreal", 3).turn("usa");
        assert_eq!(factors_bound_for(&game, ["Quebec"]), [0]);
        game.infantry("usa", "I", "New England", 10);
        assert!(factors_bound_for(&game, ["Quebec"])[0] > 10);
    }
}

#[test]
fn it_drives_a_small_army_out_of_canada() {
    for mut game in wars() {
        game.infantry("usa", "I", "Quebec", 4).infantry("canada", "I", "Nova Scotia", 10);
        game.infantry("usa", "II", "New England", 8).turn("britain");
        assert!(factors_bound_for(&game, ["Quebec"])[0] >= 8, "{:?}", turn_by_hard(&game));
    }
}

#[test]
fn with_no_army_left_it_raises_one_beside_the_provinces_that_it_has_lost() {
    for mut game in wars() {
        for (corps, place) in [("I", "Georgia"), ("II", "Carolinas"), ("III", "New England")] {
            game.infantry("britain", corps, place, 1);
        }
        game.turn("usa").purse("usa").manpower = 8;
        let raised = turn_by_hard(&game).into_iter().find_map(|order| match order {
            Action::Build { unit: Unit::Infantry, site: Site::Province(province), .. } => Some(province),
            _ => None,
        });
        assert!(
            ["New York", "Washington", "Kentucky"].map(|place| Some(game.province(place))).contains(&raised),
            "{raised:?}"
        );
    }
}
