//! The exact odds, held against what the rules do with seeded dice.

use privateer_rules::dice::Seeded;
use privateer_rules::privateers_war::{AreaId, Berth, Force, Phase, Position, PrivateersWar, Retreat, TITLE, VesselId};
use privateer_rules::{Game, Notation, Odds, Silent, State, referee};

const SAMPLES: u32 = 40_000;
const FIELD: AreaId = AreaId(0);
const SLOOP: VesselId = VesselId(0);

/// Field and Camp are ringed by Rear. Creek, off Camp, is not on an edge of the board.
fn position(field: &str, camp: &str, sloop: &str, orders: &str) -> State {
    let text = format!(
        r#"game = "privateers-war"
        name = "Range"
        map = """
        RRRRR22
        RFFC112
        RRRRR33
        """
        beaches = [["Creek", "Camp"]]
        sloops = [{{ name = "Hero", {sloop} }}]
        [areas]
        F = {{ name = "Field", {field} }}
        C = {{ name = "Camp", {camp} }}
        R = {{ name = "Rear" }}
        1 = {{ name = "Creek", terrain = "sea" }}
        2 = {{ name = "Bay", terrain = "sea" }}
        3 = {{ name = "Cove", terrain = "sea" }}"#
    );
    referee(&TITLE.load(&text).unwrap(), orders).unwrap().state
}

fn on_land(field: &str, camp: &str, attacker: Force) -> State {
    let orders = match attacker {
        Force::Privateers => "/activate [6]",
        Force::Loyalists => "/activate [1]\n/end\n/activate [5]",
    };
    position(field, camp, r#"crew = 20, at = "Cove""#, orders)
}

/// The boat is in Bay, next to Hero in Creek, and `attacker` is to act.
fn at_sea(crew: u8, attacker: Force) -> State {
    let mut orders =
        "/activate [1]\n/end\n/activate [6]\n/reinforce unit:highlanders to:Bay\n/end\n/activate [2]".to_owned();
    if attacker == Force::Loyalists {
        orders += "\n/end\n/activate [2]";
    }
    position("loyalists = 1", "privateers = 1", &format!(r#"crew = {crew}, at = "Creek""#), &orders)
}

fn odds(state: &State, order: &str) -> Odds {
    state.odds(state.status().waiting().first().unwrap(), &order.parse().unwrap()).unwrap().unwrap()
}

/// Checks each figure of the odds, chances then averages, against the mean of what `observe` sees after the order.
fn agrees_with_the_dice(state: &State, order: &str, observe: impl Fn(&Position) -> Vec<u8>) {
    let (game, before) = state.of::<PrivateersWar>().unwrap();
    let seat = before.active.seat();
    let action = game.read(before, seat, &order.parse().unwrap()).unwrap();
    let mut dice = Seeded::new(1);
    let samples: Vec<_> = (0..SAMPLES)
        .map(|_| {
            let mut after = before.clone();
            game.apply(&mut after, seat, action, &mut dice, &mut Silent).unwrap();
            observe(&after)
        })
        .collect();

    let Odds { chances, averages } = odds(state, order);
    assert_eq!(chances.len() + averages.len(), samples[0].len(), "{order}");
    for (index, (label, exact)) in chances.iter().chain(&averages).enumerate() {
        let mean_of =
            |power| samples.iter().map(|seen| f64::from(seen[index]).powi(power)).sum::<f64>() / f64::from(SAMPLES);
        let (mean, standard_error) = (mean_of(1), ((mean_of(2) - mean_of(1).powi(2)) / f64::from(SAMPLES)).sqrt());
        assert!((mean - exact).abs() < 4.0 * standard_error + 1e-4, "{order}: {label} is {exact}, but {mean} by dice");
    }
}

#[test]
fn melees_on_land_agree_with_the_dice() {
    for (field, camp, attacker) in [
        ("loyalists = 2", "privateers = 7", Force::Privateers),
        ("loyalists = 2, highlanders = 3", "privateers = 3", Force::Privateers),
        ("loyalists = 1, highlanders = 2", "privateers = 4", Force::Privateers),
        (r#"terrain = "blockhouse", loyalists = 2"#, "privateers = 4", Force::Privateers),
        (r#"terrain = "blockhouse", loyalists = 3"#, "privateers = 2", Force::Privateers),
        ("privateers = 3", "loyalists = 2, highlanders = 4", Force::Loyalists),
        (r#"terrain = "blockhouse", privateers = 3"#, "loyalists = 2, highlanders = 2", Force::Loyalists),
    ] {
        agrees_with_the_dice(&on_land(field, camp, attacker), "/move from:Camp to:Field", |after| {
            let (own, enemy) = (after.gone.strength(attacker), after.gone.strength(attacker.enemy()));
            vec![u8::from(after[FIELD].all.strength(attacker) > 0), u8::from(own == 0), enemy, own]
        });
    }
}

#[test]
fn boarding_a_sloop_agrees_with_the_dice() {
    for crew in [2, 3, 10] {
        let state = at_sea(crew, Force::Loyalists);
        agrees_with_the_dice(&state, "/move from:Boat to:Hero", |after| {
            let (own, enemy) = (after.gone.highlanders, after.gone.privateers);
            vec![u8::from(after[SLOOP].berth == Berth::Lost), u8::from(own == 0), enemy, own]
        });
    }
}

#[test]
fn shots_agree_with_the_dice() {
    let state = on_land("loyalists = 2, highlanders = 1", "privateers = 7", Force::Privateers);
    agrees_with_the_dice(&state, "/shoot from:Camp target:Field count:5", |after| {
        let going = 3 - after[FIELD].all.soldiers();
        vec![u8::from(going > 0), u8::from(going == 3), going]
    });
    agrees_with_the_dice(&at_sea(3, Force::Privateers), "/shoot from:Hero target:Boat", |after| {
        vec![u8::from(after.phase == Phase::Retreating(Retreat::Vessel(VesselId::BOAT)))]
    });
}

#[test]
fn one_against_one_is_as_counted_by_hand() {
    // Of 36 rolls the attacker is higher in 15, and each side has double or more in 9.
    let Odds { chances, averages } =
        odds(&on_land("loyalists = 1", "privateers = 1", Force::Privateers), "move from:camp to:fi");
    let in_36ths: Vec<_> =
        chances.iter().chain(&averages).map(|(label, odds)| format!("{label} {:.9}", odds * 36.0)).collect();
    assert_eq!(
        in_36ths,
        [
            "Attack wins 15.000000000",
            "No attacker falls 27.000000000",
            "Defenders who fall 9.000000000",
            "Attackers who fall 9.000000000"
        ]
    );
}

#[test]
fn an_empty_sloop_is_certain_to_be_taken() {
    assert_eq!(
        odds(&at_sea(0, Force::Loyalists), "/move from:Boat to:Hero").chances[0],
        ("Hero is taken".to_owned(), 1.0)
    );
}

#[test]
fn a_march_has_no_odds_and_an_illegal_order_is_refused_as_apply_refuses_it() {
    let (state, seat) = (on_land("loyalists = 1", "privateers = 3", Force::Privateers), Force::Privateers.seat());
    assert_eq!(state.odds(seat, &"/move from:Camp to:Rear".parse().unwrap()), Ok(None));
    for (seat, order) in
        [(seat, "/move from:Camp to:Field count:4"), (seat, "/spike"), (Force::Loyalists.seat(), "/end")]
    {
        let order = order.parse().unwrap();
        assert_eq!(state.odds(seat, &order).unwrap_err(), state.apply(seat, &order, &mut Seeded::new(0)).unwrap_err());
    }
}
