//! Battles on land. Dice go in pairs, the attacker's first; then each commander rolls two for a wound.

use privateer_rules::empires::Unit::{Cavalry, Guard, Infantry, LightCavalry};
use privateer_rules::empires::{Morale, Unit};

use crate::setup::{Game, QUIET, first_release, square};

const UNHURT: [u8; 4] = [1; 4];

/// The USA's Corps I will attack Canada's Corps I in Montreal, from New York.
fn assault(attackers: &[(Unit, u16)], defenders: &[(Unit, u16)]) -> Game {
    let mut game = Game::at_war();
    game.troops("usa", "I", "New York", attackers).depot("usa", "New York");
    game.troops("canada", "I", "Montreal", defenders).play("/march from:Corps I to:Montreal");
    game
}

fn even() -> Game {
    assault(&[(Infantry, 10)], &[(Infantry, 10)])
}

impl Game {
    #[track_caller]
    fn fight(&mut self, rounds: &[u8]) -> &mut Self {
        self.close(&[rounds, &UNHURT].concat())
    }
}

#[test]
fn a_side_breaks_when_it_has_lost_its_morale_and_the_defender_retreats() {
    let mut game = even();
    game.infantry("canada", "II", "Upper Canada", 1);
    // 8 pips are 3.2 of Canada's 3. The 6 kills 18% of 10, and the 2 kills 6%: 2 and 1. Canada's 1s kill nobody.
    game.fight(&[6, 1, 2, 1]).tells("USA wins").tells("scored 5 VP (4 for standing on N3, 1 for conquests)");
    assert_eq!(game.corps_is("usa", "I"), "10 infantry in Montreal");
    assert_eq!(game.corps_is("canada", "I"), "7 infantry in Upper Canada");
    assert_eq!(game.holder("Montreal"), "USA");
    game.tells("Britain scored 4 VP (4 for standing on N5)");
}

#[test]
fn after_three_rounds_with_nobody_broken_the_attacker_falls_back() {
    let mut game = even();
    // 7 pips are 2.8 of Canada's 3, and 8 are 3.2 of the USA's 3.5.
    game.fight(&[3, 3, 2, 3, 2, 2]).tells("Nobody wins");
    assert_eq!(game.corps_is("usa", "I"), "8 infantry in New York");
    assert_eq!(game.power("usa").square, square("N1"));
    even().fight(&[3, 3, 2, 3, 2, 3]).tells("Britain wins");
    even().fight(&[4, 5, 4, 4]).tells("Nobody wins");
}

#[test]
fn twice_the_factors_add_one_and_a_four_always_kills() {
    let mut game = assault(&[(Infantry, 2)], &[(Infantry, 1)]);
    game.fight(&[3, 3]).tells("[3+1] loses 0");
    assert_eq!([game.corps_is("canada", "I"), game.corps_is("usa", "I")], ["gone", "2 infantry in Montreal"]);
    assault(&[(Infantry, 3)], &[(Infantry, 2)]).fight(&[3, 1, 3, 1, 1, 1]).tells("[3 3 1] loses 0");
}

#[test]
fn morale_is_the_average_and_infantry_fall_before_guards() {
    // Four guards and an infantry average 4.6, which 11 pips do not break and 12 do.
    let mut game = assault(&[(Infantry, 5)], &[(Infantry, 1), (Guard, 4)]);
    game.clone().fight(&[5, 1, 3, 1, 3, 1]).tells("Nobody wins");
    game.fight(&[6, 1, 3, 1, 3, 1]);
    assert_eq!(game.corps_is("canada", "I"), "4 guards in Quebec");
}

#[test]
fn the_winners_cavalry_pursue() {
    let mut game = assault(&[(Infantry, 6), (Cavalry, 1), (LightCavalry, 1)], &[(Infantry, 10)]);
    assert_eq!(game.fight(&[4, 1, 4, 1]).corps_is("canada", "I"), "7 infantry in Quebec");
    let mut game = assault(&[(Infantry, 6), (Cavalry, 2)], &[(Infantry, 9), (LightCavalry, 1)]);
    assert_eq!(game.fight(&[4, 1, 4, 1]).corps_is("canada", "I"), "7 infantry and 1 light cavalry in Quebec");
}

#[test]
fn a_beaten_defender_with_nowhere_to_go_surrenders() {
    let mut game = even();
    game.infantry("usa", "II", "Quebec", 1).infantry("usa", "III", "Upper Canada", 1).depot("usa", "Quebec");
    assert_eq!(game.fight(&[4, 1, 4, 1]).tells("by surrender").corps_is("canada", "I"), "gone");
}

#[test]
fn a_defender_withdraws_on_his_strategic_rating_or_less() {
    let mut game = Game::at_war();
    game.infantry("usa", "I", "New York", 5).infantry("canada", "I", "Montreal", 5).depot("canada", "Montreal");
    game.play("/lead leader:Jackson to:Corps I").play("/stance from:Corps I stance:withdraw");
    game.turn("britain").play("/march from:Canada Corps I to:New York");
    game.clone().close(&[4, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]).tells("fails to get away");
    game.close(&[3]);
    assert_eq!([game.corps_is("usa", "I").as_str(), game.holder("New York")], ["5 infantry in New England", "Britain"]);
}

#[test]
fn the_earliest_letter_commands_and_too_many_corps_cost_him_a_point() {
    let led = |orders: &[&str], second_corps: bool| {
        let mut game = even();
        if second_corps {
            game.infantry("usa", "II", "New York", 1).play("/march from:Corps II to:Montreal");
        }
        orders.iter().for_each(|leader| _ = game.play(&format!("/lead leader:{leader} to:Corps I")));
        game.fight(&[1; 6]).latest_story().lines().find(|line| line.starts_with("Attacking")).unwrap().to_owned()
    };
    assert!(led(&["Jackson"], false).contains("under Jackson with 10 factors [1+1 1+1 1+1]"));
    assert!(led(&["Jackson", "Dearborn"], false).contains("under Dearborn with 10 factors [1 1 1]"));
    // Brown's 3 less 1 still beats a 1. A default general's 1 less 1 loses to it.
    assert!(led(&["Brown"], true).contains("[1+1 1+1 1+1]"));
    let mut game = even();
    game.infantry("usa", "II", "New York", 1).play("/march from:Corps II to:Montreal");
    game.fight(&[1; 6]).tells("Defending: Britain with 10 factors [1+1 1+1 1+1]");
}

fn marines(year: u16) -> Game {
    let mut game = Game::at_war();
    game.year(year).troops("usa", "USMC", "New York", &[(Guard, 4)]).depot("usa", "New York");
    game.infantry("canada", "I", "Montreal", 4).play("/march from:USMC to:Montreal");
    game
}

#[test]
fn decatur_leads_only_the_marines_or_a_fleet_and_only_he_commits_them() {
    let mut game = marines(1812);
    game.infantry("usa", "I", "Ohio", 3).refuses("/lead leader:Decatur to:Corps I", 30, "only U.S.M.C.");
    game.refuses("/stance from:Corps I stance:commit", 30, "no guards");
    game.play("/lead leader:Scott to:USMC").refuses("/stance from:USMC stance:commit", 30, "Only Decatur");
    game.play("/lead leader:Decatur to:USMC").play("/stance from:USMC stance:commit");
    game.fleet("usa", "I", "New York", &[(Unit::Frigate, 3)]).play("/lead leader:Decatur to:Fleet I");
    game.refuses("/lead leader:Scott to:Fleet I", 27, "no admiral").refuses(
        "/lead leader:Rodgers to:USMC",
        27,
        "no general",
    );
    assert_eq!(game.fight(&[1; 6]).corps_is("usa", "USMC"), "4 guards in New York");
}

#[test]
fn committed_guards_cost_half_a_point_of_morale_and_a_guard_for_each_shift() {
    // Two rounds of 3+1 and 1+1 pips are 2.4, which only 2 shifts bring up to Canada's 3.
    for (year, rounds, after) in
        [(1812, &[3, 1, 1, 1][..], "2 guards in Montreal"), (1790, &[3, 1, 1, 1, 1, 1], "3 guards in Montreal")]
    {
        let mut game = marines(year);
        game.play("/lead leader:Decatur to:USMC").play("/stance from:USMC stance:commit");
        assert_eq!(game.fight(rounds).corps_is("usa", "USMC"), after);
    }
}

#[test]
fn canadas_guards_are_committed_only_in_phase_four() {
    let commit = "/stance from:Canada Corps I stance:commit";
    let mut game = Game::at_war();
    game.troops("canada", "I", "Montreal", &[(Guard, 1), (Infantry, 4)]).infantry("usa", "I", "New York", 5);
    game.play("/march from:Corps I to:Montreal").turn("britain");
    for year in [1795, 1811] {
        game.clone().year(year).refuses(commit, 30, "no shift in this phase");
    }
    game.play(commit).fight(&[1; 6]).tells("Britain with 5 factors, guards committed");
    let mut stored = Game::start(&first_release("campaign"), &QUIET);
    stored.year(1805).troops("canada", "I", "Montreal", &[(Guard, 1)]).play(commit);
}

#[test]
fn american_snipers_wound_on_eleven_and_others_on_twelve() {
    let wounded = |dice: [u8; 4]| {
        let mut game = even();
        game.play("/lead leader:Dearborn to:Corps I").close(&[&[1; 6][..], &dice].concat());
        [
            game.latest_story().contains("USA's Dearborn is wounded"),
            game.latest_story().contains("Britain's general is wounded"),
        ]
    };
    assert_eq!(wounded([5, 6, 5, 6]), [false, true]);
    assert_eq!(wounded([6, 6, 5, 5]), [true, false]);
}

#[test]
fn a_wound_takes_away_a_generals_ratings_for_two_turns() {
    let mut game = even();
    game.close(&[1, 1, 1, 1, 1, 1, 1, 1, 6, 6]);
    for rolls in ["[1+1 1+1 1+1]", "[1+1 1+1 1+1]", "[1 1 1]"] {
        let defenders = game.corps_id("canada", "I");
        game.at.corps[defenders].as_mut().unwrap().troops[Infantry] = 10;
        game.turn("usa").play("/march from:Corps I to:Montreal");
        game.fight(&[1; 6]).tells(&format!("Attacking: USA with 10 factors {rolls}"));
    }
}

#[test]
fn dominance_needs_every_listed_province() {
    for (gains, dominant) in [
        (&["Louisiana", "Florida", "Quebec"][..], true),
        (&["Louisiana", "Florida", "Montreal"], true),
        (&["Louisiana", "Florida", "Nova Scotia"], false),
        (&["Louisiana", "Quebec", "Montreal"], false),
    ] {
        let mut game = Game::at_war();
        game.cede("usa", gains);
        assert_eq!(game.game().is_dominant(&game.at, game.side("usa")), dominant, "{gains:?}");
        game.infantry("canada", "I", "Ohio", 1).refuses("/promote leader:Scott", 32, "dominant");
    }
}

#[test]
fn dominance_raises_morale_one_leader_and_the_worth_of_washington() {
    let mut game = even();
    let washington = |game: &Game| game.game().yield_of(&game.at, game.province("Washington")).money;
    assert_eq!(washington(&game), 1);
    game.cede("usa", &["Louisiana", "Florida", "Quebec"]).play("/lead leader:Dearborn to:Corps I");
    assert_eq!(washington(&game), 11);
    assert_eq!(game.game().morale(&game.at, game.nation("usa"), Infantry), Morale(45));
    game.play("/promote leader:Dearborn");
    game.clone().fight(&[1; 6]).tells("[1+1 1+1 1+1]").tells("USA earned 58$ (30$ trade, 28$ lands)");
    game.clone().play("/promote leader:Scott").fight(&[1; 6]).tells("Dearborn with 10 factors [1 1 1]");
    // His 2 corps become 3, and his strategy of 2 becomes 3.
    for mark in ["II", "III"] {
        game.infantry("usa", mark, "New York", 1).play(&format!("/march from:Corps {mark} to:Montreal"));
    }
    game.clone().fight(&[1; 6]).tells("12 factors [1+1 1+1 1+1]");
    game.infantry("usa", "II", "Ohio", 1)
        .infantry("usa", "III", "Ohio", 1)
        .play("/stance from:Corps I stance:withdraw");
    game.turn("britain").depot("canada", "Montreal").play("/march from:Canada Corps I to:New York");
    game.close(&[3]).tells("[3, needing 3 or less]");
}
