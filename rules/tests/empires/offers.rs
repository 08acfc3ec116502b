//! The order panel: whole orders, their facts, what is barred and what must be confirmed.

use privateer_rules::dice::Seeded;
use privateer_rules::empires::{Action, Event, Recipient, TITLE, Unit, Vessel};
use privateer_rules::text::percent;
use privateer_rules::{Actor, Game as _, Notation, Offering, Proposal, TappedGame};

use crate::harness::offers::{hold, hold_at};
use crate::setup::Game;

impl Game {
    fn actors(&self) -> Vec<Actor<Action>> {
        self.game().actors(&self.at, self.seat())
    }

    #[track_caller]
    fn actor(&self, name: &str) -> Actor<Action> {
        self.actors().into_iter().find(|actor| actor.name == name).expect(name)
    }

    #[track_caller]
    fn pick(&self, actor: &str, label: &str) -> Proposal<Action> {
        let proposals = self.actor(actor).proposals;
        let labels: Vec<_> = proposals.iter().map(|it| it.label.clone()).collect();
        proposals.into_iter().find(|it| it.label == label).unwrap_or_else(|| panic!("no “{label}” in {labels:#?}"))
    }

    fn orders_of(&self, proposal: &Proposal<Action>) -> Vec<String> {
        proposal.actions.iter().map(|&action| self.game().write(&self.at, action).to_string()).collect()
    }

    fn action(&self, order: &str) -> Action {
        self.game().read(&self.at, self.seat(), &order.parse().unwrap()).unwrap()
    }

    fn detail(&self, order: &str) -> String {
        self.game().propose(&self.at, self.seat(), self.action(order)).detail
    }

    fn warning(&self, order: &str) -> Option<String> {
        self.game().warning(&self.at, self.seat(), &[self.action(order)])
    }

    /// The mean of something counted in the events of ending the turn, over many seeded tries.
    fn mean_at_end(&self, count: impl Fn(&[Event]) -> f64) -> f64 {
        let mut dice = Seeded::new(1);
        let tried = (0..4000).map(|_| {
            let mut events = Vec::new();
            self.game().apply(&mut self.at.clone(), self.seat(), Action::End, &mut dice, &mut events).unwrap();
            count(&events)
        });
        tried.sum::<f64>() / 4000.0
    }

    fn panel_in_words(&self) -> String {
        let mut text = String::new();
        for actor in self.actors() {
            text += &format!("# {}: {}\n", actor.name, actor.note);
            actor.proposals.iter().for_each(|it| text += &format!("- {} | {}\n", it.label, it.detail));
            actor.barred.iter().for_each(|it| text += &format!("x {} | {}\n", it.label, it.reason));
        }
        text
    }
}

#[test]
fn every_listed_scenario_has_a_sound_panel() {
    for id in TITLE.listed().map(|built_in| built_in.id).chain(["trade-war-4", "madisons-war-4"]) {
        hold(&TITLE.built_in(id).unwrap(), 1, 150, 50);
    }
}

#[test]
fn a_turn_takes_few_taps() {
    for (id, goal) in [("trade-war", 12), ("war-of-1812", 14)] {
        let game = TappedGame::seeded(&TITLE.built_in(id).unwrap(), 0, u32::MAX);
        assert!(game.presses.len() as u32 <= goal * game.turns, "{} taps in {} turns", game.presses.len(), game.turns);
    }
}

#[test]
fn the_first_panels_of_the_war_of_1812_in_words() {
    let mut game = Game::new("war-of-1812");
    let britain = game.panel_in_words();
    game.play("/sail from:Dart to:Baltic").play("/raid from:Dart target:America Baltic").end(&[4]);
    insta::assert_snapshot!(format!("{britain}\n{}", game.panel_in_words()));
}

#[test]
fn one_pick_sails_a_privateer_and_gives_her_a_mission() {
    let mut game = Game::new("trade-war");
    let pick = game.turn("usa").pick("Chasseur", "Raid Bombay from Equatorial Atlantic");
    assert_eq!(
        game.orders_of(&pick),
        ["/sail from:Chasseur to:Equatorial Atlantic", "/raid from:Chasseur target:Bombay (Britain)"]
    );
    assert!(pick.detail.starts_with("Destroys about 3.5$ of its 10$."), "{}", pick.detail);
}

#[test]
fn ships_with_a_mission_come_after_those_without_and_ask_for_nothing() {
    let mut game = Game::new("trade-war");
    game.play("/sail from:Dart to:Baltic").play("/raid from:Dart target:America Baltic");
    assert!(game.actor("Dart").proposals.is_empty());
    game.end(&[4]).end(&[]);
    let names: Vec<_> = game.actors().into_iter().map(|actor| actor.name).collect();
    let place = |name| names.iter().position(|it| it == name).unwrap();
    assert!(place("Wolverine") < place("Dart"), "{names:?}");
    assert_eq!(game.actor("Dart").note, "Privateer in Baltic, raiding America Baltic (USA). Needs no order.");
}

#[test]
fn a_disabled_privateer_comes_first_and_is_offered_her_port() {
    let mut game = Game::new("trade-war");
    game.privateer("Wolverine", "Baltic").disable("Wolverine");
    let first = game.actors().remove(0);
    assert_eq!((&*first.name, &*first.proposals[0].label), ("Wolverine", "Put into port at Portsmouth"));
}

#[test]
fn an_actor_id_tells_what_it_stands_for() {
    let mut game = Game::new("war-of-1812");
    for actor in game.turn("usa").actors() {
        assert_eq!(Recipient::of(actor.id).map(Recipient::id), Some(actor.id));
    }
    let fleet = Vessel::Fleet(game.fleet_id("usa", "I"));
    assert_eq!(Recipient::of(game.actor("Fleet I").id), Some(Recipient::Vessel(fleet)));
    assert_eq!(Recipient::of(game.actor("Treasury").id), Some(Recipient::Treasury));
}

#[test]
fn an_attack_with_both_corps_has_their_odds_together() {
    let mut game = Game::new("war-of-1812");
    let both = game.turn("usa").pick("Army in New York", "Attack Montreal with both corps");
    assert_eq!(game.orders_of(&both), ["/march from:Corps I to:Montreal", "/march from:U.S.M.C. to:Montreal"]);
    let alone = game.game().propose(&game.at, game.seat(), both.actions[0]).odds.unwrap().chances[0].1;
    let together = both.odds.unwrap().chances[0].1;
    assert!(together > alone, "{together} and {alone}");
    assert!(
        both.detail.contains(&percent(together)) && both.detail.contains("11 factors against 6"),
        "{}",
        both.detail
    );
}

#[test]
fn a_raid_s_figures_are_those_of_play() {
    let mut game = Game::at_sea();
    game.privateer("Chasseur", "Baltic").turn("usa").play("/escort from:Chasseur target:America Baltic");
    game.privateer("Dart", "North Atlantic").privateer("Wolverine", "North Atlantic").turn("britain");
    game.play("/raid from:Dart target:America Baltic");
    let destroyed = |events: &[Event]| {
        events.iter().map(|it| if let Event::Raided { destroyed, .. } = it { f64::from(*destroyed) } else { 0.0 }).sum()
    };
    let (detail, before) = (game.detail("/raid from:Wolverine target:America Baltic"), game.mean_at_end(destroyed));
    assert!(detail.starts_with("Destroys about 1.4$ of its 6$ (1 escort, 1 other raider). 8% to be hit"), "{detail}");

    game.play("/raid from:Wolverine target:America Baltic");
    let (mean, wolverine) = (game.mean_at_end(destroyed), game.actor("Wolverine").id);
    assert!((mean - before - 1.4).abs() < 0.15, "{mean} less {before}");
    let hit = game.mean_at_end(|events| {
        let is_her = |target| Recipient::Vessel(Vessel::Privateer(target)).id() == wolverine;
        events.iter().any(|it| matches!(*it, Event::Fired { target, hit: Some(_), .. } if is_her(target))).into()
    });
    assert!((hit - 1.0 / 12.0).abs() < 0.015, "{hit}");
    let raid = game.state().attacks().remove(0);
    assert_eq!(raid.label, "Britain raids America Baltic (USA) with Dart and Wolverine");
    assert!((raid.odds.averages[0].1 - mean).abs() < 0.1, "{raid:?} and {mean}");
}

#[test]
fn a_way_through_a_blockade_gives_its_chance() {
    let mut game = Game::at_sea();
    game.privateer("Chasseur", "Atlantic Europe").turn("usa").play("/blockade from:Chasseur target:Portsmouth");
    game.privateer("Dart", "Portsmouth").turn("britain");
    assert!(game.detail("/sail from:Dart to:Baltic").starts_with("67% to run the blockade."));
}

#[test]
fn a_purchase_gives_its_price_and_the_money_left() {
    let game = Game::new("war-of-1812");
    assert!(game.detail("/build unit:infantry to:Quebec count:2").starts_with("6$ and 4 manpower, leaving Canada 2$."));
    let two = game.pick("Treasury", "Build 2 privateers at Portsmouth");
    assert!(two.detail.starts_with("14$ and 2 manpower, leaving Britain 6$."), "{}", two.detail);
}

#[test]
fn orders_that_one_would_expect_are_shown_with_their_reasons() {
    let mut game = Game::new("war-of-1812");
    game.privateer("Chasseur", "Atlantic Europe").turn("usa").purse("usa").money = 3;
    let reason = |actor: &str| game.actor(actor).barred.remove(0).reason;
    assert!(reason("Chasseur").starts_with("A fleet of Britain shuts Atlantic Europe"));
    assert!(reason("Treasury").starts_with("1 privateer would cost 7$"));

    let mut campaign = Game::at_war();
    let barred = campaign.infantry("usa", "I", "Georgia", 5).actor("Army in Georgia").barred.remove(0);
    assert_eq!(barred.reason, "Spain holds Florida. Declare war first, or go round.");
}

#[test]
fn every_stance_is_shown_before_it_is_taken() {
    let mut game = Game::at_war();
    game.infantry("usa", "I", "New York", 5);
    let pick = game.pick("Army in New York", "Have Corps I try to withdraw if attacked");
    assert_eq!(game.orders_of(&pick), ["/stance from:Corps I stance:withdraw"]);
    assert_eq!(game.game().automatic(&game.at, game.seat()), None);
}

#[test]
fn a_policy_that_cannot_be_paid_for_is_confirmed() {
    let mut game = Game::at_war();
    assert_eq!(game.warning("/manipulate policy:reform"), None);
    game.infantry("usa", "I", "Ohio", 20).infantry("usa", "II", "Ohio", 16).infantry("usa", "III", "Ohio", 16);
    game.purse("usa").money = 0;
    assert!(game.warning("/manipulate policy:reform").unwrap().starts_with("You cannot pay for reform"));
    assert_eq!(game.warning("/manipulate policy:furlough"), None);
    assert!(game.play("/manipulate policy:reform").warning("/end").unwrap().starts_with("You cannot pay for reform"));
}

#[test]
fn leaving_a_province_open_is_confirmed() {
    let mut game = Game::at_war();
    game.infantry("usa", "I", "New York", 9).infantry("canada", "I", "Montreal", 6);
    assert_eq!(game.warning("/march from:Corps I to:Montreal"), None);
    let open = "No corps stays in New York, and the enemy has 6 infantry one march from it.";
    assert_eq!(game.warning("/march from:Corps I to:Pennsylvania").unwrap(), open);
    assert_eq!(game.infantry("usa", "II", "New York", 2).warning("/march from:Corps I to:Pennsylvania"), None);

    game.infantry("usa", "III", "Nova Scotia", 4);
    let given_up = "No corps stays in Nova Scotia, so it goes back to its owner.";
    assert_eq!(game.warning("/march from:Corps III to:Quebec").unwrap(), given_up);
}

#[test]
fn ending_with_much_unspent_is_confirmed() {
    let mut game = Game::at_war();
    game.purse("usa").manpower = 12;
    assert!(game.warning("/end").unwrap().starts_with("USA has built nothing, with 100$ and 12 manpower"));
    assert_eq!(game.play("/build unit:infantry to:Ohio count:5").warning("/end"), None);

    let mut trade_war = Game::new("trade-war");
    assert!(trade_war.warning("/end").unwrap().ends_with("have not sailed, and have nothing to do."));
    while let Some(idle) = trade_war.actors().into_iter().find(|it| it.note.starts_with("Privateer in port")) {
        let orders = trade_war.orders_of(&idle.proposals[0]);
        trade_war.play(&orders.join("\n"));
    }
    assert_eq!(trade_war.warning("/end"), None);
}

#[test]
fn attacks_include_those_of_the_side_that_is_not_to_act() {
    let mut game = Game::at_war();
    game.infantry("usa", "I", "New York", 4).infantry("canada", "I", "Montreal", 10);
    game.fleet("usa", "I", "Caribbean", &[(Unit::Frigate, 3)]).fleet("britain", "I", "Portsmouth", &[(Unit::Heavy, 9)]);
    let attacks = game.state().attacks();
    let find = |label: &str| attacks.iter().find(|it| it.label.starts_with(label)).expect(label);
    assert_eq!(find("Britain's Fleet I attacks USA's Fleet I in Caribbean").odds.chances[0].0, "Britain wins");

    let invasion = find("Britain marches on New York with 10 infantry, against 4 infantry");
    let march = game.turn("britain").action("/march from:Canada Corps I to:New York");
    assert_eq!(
        invasion.odds.chances[0].1,
        game.game().propose(&game.at, game.seat(), march).odds.unwrap().chances[0].1
    );
}

#[test]
fn a_lone_occupier_is_offered_a_march_that_leaves_a_garrison() {
    let mut game = Game::at_war();
    game.infantry("usa", "I", "Montreal", 9).infantry("canada", "I", "Quebec", 3);
    let pick = game.pick("Army in Montreal", "Attack Quebec with Corps I, leaving 2 infantry behind");
    assert!(pick.detail.contains("7 factors against 3"), "{}", pick.detail);
    assert_eq!(game.game().warning(&game.at, game.seat(), &pick.actions), None);
    hold_at(&game.state(), game.seat().into());
}

#[test]
fn a_battle_that_ending_the_turn_brings_on_is_shown() {
    let mut game = Game::at_sea();
    game.fleet("britain", "I", "Baltic", &[(Unit::Heavy, 9)]).fleet("usa", "I", "Baltic", &[(Unit::Frigate, 3)]);
    assert_eq!(game.detail("/end"), "Battle in Baltic: win 100%, lose 0%.");
    assert!(game.actor("Fleet I").note.ends_with("win 100%, lose 0%."));
}

#[test]
fn one_pick_offers_a_peace_that_keeps_every_conquest() {
    let mut game = Game::at_war();
    game.infantry("usa", "I", "Montreal", 2).infantry("usa", "II", "Quebec", 2);
    let pick = game.pick("Politics", "Offer Britain a peace that keeps your conquests");
    assert_eq!((pick.actions.len(), &*pick.detail), (2, "You gain Quebec and Montreal. It binds for 6 turns."));
}
