//! The briefing that opens a turn, and what the story puts first.

use privateer_rules::dice::Seeded;
use privateer_rules::empires::{Empires, Event, TITLE};
use privateer_rules::{Game as _, Level, Narration, Seat, Weight};

use crate::setup::Game;

impl Game {
    /// The line of this name in a side's briefing on all that has happened.
    fn briefed(&self, side: &str, name: &str) -> Option<String> {
        let lines = self.state().briefing(Seat(self.side(side).0), &self.events);
        lines.into_iter().find(|line| line.name.as_deref() == Some(name)).map(|line| line.text)
    }
}

/// Britain walks into New England, which the USA has left empty, while one of its privateers starts to hunt.
fn new_england_falls() -> Game {
    let mut game = Game::bare("war-of-1812");
    game.infantry("britain", "I", "Quebec", 6).depot("canada", "Quebec").privateer("Lively", "Baltic");
    game.play("/hunt from:Lively").play("/march from:Corps I to:New England").end(&[]);
    game
}

/// Every turn's prompt and briefing in a seeded game.
fn briefings(id: &str) -> Vec<String> {
    let scenario = TITLE.built_in(id).unwrap();
    let (game, mut dice, mut events): (&Empires, _, Vec<Event>) = (scenario.of().unwrap(), Seeded::new(2), Vec::new());
    let (mut at, mut told, mut last_told) = (game.start(&mut dice, &mut events), Vec::new(), [0; 4]);
    while at.ending.is_none() {
        let (turn, seat) = (game.turn(&at), Seat(at.to_act.0));
        let recent: Vec<_> =
            events[std::mem::replace(&mut last_told[usize::from(seat.0)], events.len())..].iter().collect();
        let lines: Vec<_> = game.briefing(&at, seat, &recent).iter().map(|line| format!("- {line}\n")).collect();
        told.push(format!("{}: {}\n{}", game.side_name(at.to_act), game.prompt(&at, seat), lines.concat()));
        while at.ending.is_none() && game.turn(&at) == turn {
            let action = Level::Easy.choose(game, &at, seat, dice.seed()).unwrap();
            game.apply(&mut at, seat, action, &mut dice, &mut events).unwrap();
        }
    }
    told
}

#[test]
fn briefings_are_short_to_the_end_of_a_game() {
    for id in ["trade-war-4", "war-of-1812", "madisons-war-4"] {
        briefings(id).iter().for_each(|told| assert!(told.len() < 1500 && !told.contains('…'), "{told}"));
    }
}

#[test]
fn the_first_briefings_in_words() {
    let mut game = Game::new("trade-war");
    game.play("/sail from:Dart to:Baltic").play("/raid from:Dart target:America Baltic").end(&[4]);
    game.play("/sail from:Chasseur to:Baltic").play("/hunt from:Chasseur").end(&[5, 2]);
    let mut war = new_england_falls();
    let told = |game: &Game| {
        let lines = game.state().briefing(game.seat(), &game.events).into_iter().map(|line| format!("- {line}\n"));
        format!("{}\n{}\n", game.state().prompt(game.seat()), lines.collect::<String>())
    };
    insta::assert_snapshot!([told(&game), told(&war), told(war.close(&[]))].concat());
}

#[test]
fn a_lost_province_is_foretold_and_then_leads_the_news() {
    let mut game = new_england_falls();
    let threat = "Britain is marching on New England with 6 infantry, and it is undefended.";
    assert_eq!(game.briefed("usa", "Threats").unwrap(), threat);
    game.close(&[]);
    assert_eq!(game.briefed("usa", "Lost").unwrap(), "New England");
    assert_eq!(game.briefed("britain", "Gained").unwrap(), "New England");
    assert_eq!(game.briefed("britain", "Lost"), None);
}

#[test]
fn losing_a_province_outweighs_a_new_mission() {
    let mut game = new_england_falls();
    game.close(&[]);
    let weight = |words: &str| {
        let is_it = |event: &&_| game.scenario.narrate(std::slice::from_ref(*event)).concat().contains(words);
        game.scenario.weight(game.events.iter().find(is_it).expect(words))
    };
    assert_eq!((weight("occupies New England"), weight("Lively")), (Weight::Outcome, Weight::Routine));
}

#[test]
fn a_conquest_that_is_given_up_counts_as_lost() {
    let mut game = new_england_falls();
    game.close(&[]).events.clear();
    game.play("/march from:Corps I to:Quebec").end(&[]).close(&[]);
    assert_eq!(game.briefed("britain", "Lost").unwrap(), "New England");
    assert_eq!(game.briefed("usa", "Gained").unwrap(), "New England");
}

#[test]
fn the_score_says_why_and_where_it_is_heading() {
    let mut game = new_england_falls();
    game.close(&[]);
    let score =
        "Britain leads. Britain 5 (each turn 4 for politics, 1 for conquests); USA 4 (each turn 4 for politics).";
    assert_eq!(game.briefed("usa", "Score").unwrap(), score);
    assert_eq!(game.briefed("usa", "Heading").unwrap(), "At this pace Britain wins after turn 12, by 60 to 48.");
}

#[test]
fn among_four_only_the_readers_own_score_is_explained() {
    let score = Game::new("madisons-war-4").briefed("usa", "Score").unwrap();
    assert!(score.contains("USA 0 of 113 (each turn ") && score.matches(" each turn)").count() == 3, "{score}");
}

#[test]
fn next_turn_s_money_is_what_the_quarter_brings() {
    let mut game = Game::new("war-of-1812");
    game.end(&[]).play("/manipulate policy:reform");
    let foretold = game.briefed("usa", "Money").unwrap();
    let money = game.close(&[]).purse("usa").money;
    assert!(foretold.contains(&format!("about {money}$ next turn")), "{foretold} and {money}");
}

#[test]
fn idle_ships_are_named_with_the_cause() {
    let mut game = Game::at_sea();
    game.privateer("Dart", "Portsmouth").privateer("Wolverine", "Portsmouth").privateer("Lively", "Baltic");
    assert_eq!(game.briefed("britain", "Idle").unwrap(), "Dart and Wolverine in port; Lively at sea with no mission");
    game.play("/raid from:Lively target:America Baltic");
    assert_eq!(game.briefed("britain", "At work").unwrap(), "Lively raiding America Baltic");
    assert!(
        game.play("/hunt from:Lively").briefed("britain", "Idle").unwrap().ends_with("hunting where there is no prey")
    );
}

#[test]
fn it_says_when_dominant_status_cannot_be_reached() {
    let war = Game::new("war-of-1812");
    let closed = "It cannot be reached in this game, which leaves out Florida and Louisiana.";
    assert_eq!(war.briefed("usa", "Dominant status").unwrap(), closed);
    assert_eq!(war.briefed("britain", "Dominant status"), None);
    assert!(war.state().describe().iter().flat_map(|it| &it.lines).any(|line| line.ends_with(closed)));

    let needs = Game::new("campaign").briefed("usa", "Dominant status").unwrap();
    assert!(needs.starts_with("It still needs Florida, Louisiana and Quebec or Montreal"), "{needs}");
}
