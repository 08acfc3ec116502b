//! Which tokens a position puts in each area, and where.

use kurbo::Rect;
use privateer_rules::privateers_war::{
    AreaId, Event, Party, Phase, Place, Position, PrivateersWar, Retreat, Stack, VesselId,
};

use super::tokens::{Counter, Gun, Kind, Readiness, Scaled, Ship, Token};
use crate::games::privateers_war::board::Chart;

pub struct Placed {
    pub area: AreaId,
    pub token: Scaled,
    pub rect: Rect,
}

pub fn place(chart: &Chart, area: AreaId, tokens: Vec<Token>) -> impl Iterator<Item = Placed> {
    let sizes: Vec<_> = tokens.iter().map(Token::size).collect();
    let (percent, rects) = chart.space(area).arrange(&chart.room, &sizes);
    tokens.into_iter().zip(rects).map(move |(token, rect)| Placed { area, token: Scaled(token, percent), rect })
}

pub fn tokens(game: &PrivateersWar, at: &Position, recent: &[&Event], area: AreaId) -> Vec<Token> {
    let ships = at.afloat().filter(|&(_, sea)| sea == area).map(|(vessel, _)| Token::Ship(ship(game, at, vessel)));
    let gun = (game.board().blockhouse() == Some(area)).then(|| Token::Gun(gun(game, at)));
    let wrecks = recent.iter().filter(|event| matches!(event, Event::VesselLost { at, .. } if *at == area));
    ships.chain(ashore(game, at, area)).chain(gun).chain(wrecks.map(|_| Token::Wreck)).collect()
}

fn ashore(game: &PrivateersWar, at: &Position, area: AreaId) -> impl Iterator<Item = Token> {
    let Party { prisoners, markers, .. } = at[area].all;
    let taken = [(Kind::Prisoner, prisoners), (Kind::TakenLoot, markers)].into_iter().filter_map(ready);
    let store = if game.is_open_to_plunder(at, area) { Kind::TownLoot } else { Kind::GuardedLoot };
    let counters = figures(at, Place::Area(area)).chain(taken).chain(ready((store, at.unplundered(area))));
    let (bearers, others): (Vec<_>, Vec<_>) = counters.partition(|counter| {
        at.carried_loot(area) > 0 && matches!(counter.kind, Kind::Privateer | Kind::Prisoner | Kind::TakenLoot)
    });
    (!bearers.is_empty()).then_some(Token::Bearers(bearers)).into_iter().chain(others.into_iter().map(Token::Counter))
}

fn gun(game: &PrivateersWar, at: &Position) -> Gun {
    match (at.spiked, game.battery_is_live(at)) {
        (true, _) => Gun::Spiked,
        (_, true) => Gun::Live,
        _ => Gun::Unmanned,
    }
}

fn ready((kind, count): (Kind, u8)) -> Option<Counter> {
    (count > 0).then_some(Counter { kind, count, readiness: Readiness::Ready })
}

fn ship(game: &PrivateersWar, at: &Position, id: VesselId) -> Ship {
    let readiness = match at.phase {
        Phase::Retreating(Retreat::Vessel(vessel)) if vessel == id => Readiness::Retreating,
        Phase::Ordering | Phase::Retreating(_) if at[id].sailed || at[id].crossed_beach => Readiness::Acted,
        _ => Readiness::Ready,
    };
    // Aboard, prisoners and markers are alike: they stay there, and score 1 each.
    let aboard = figures(at, Place::Vessel(id)).chain(ready((Kind::TakenLoot, at[id].hold.all.loot()))).collect();
    Ship { name: game.vessel_name(id).to_owned(), is_sloop: id.is_sloop(), readiness, aboard }
}

/// A counter for each kind of figure and each readiness that any of them is in.
fn figures(at: &Position, place: Place) -> impl Iterator<Item = Counter> {
    let Stack { all, spent } = at[place];
    let (spent, retreating) = match at.phase {
        Phase::Retreating(Retreat::Figures { from, party, .. }) if from == place => (spent, party),
        Phase::Over(_) => (Party::NONE, Party::NONE),
        _ => (spent, Party::NONE),
    };
    let counts = |party: Party| [party.privateers, party.loyalists, party.highlanders, party.civilians];
    let kinds = [Kind::Privateer, Kind::Loyalist, Kind::Highlander, Kind::Civilian];
    kinds.into_iter().enumerate().flat_map(move |(index, kind)| {
        let [all, spent, retreating] = [all, spent, retreating].map(|party| counts(party)[index]);
        let staying = all.saturating_sub(retreating);
        let acted = spent.min(staying);
        let by_readiness =
            [(Readiness::Ready, staying - acted), (Readiness::Acted, acted), (Readiness::Retreating, retreating)];
        by_readiness.into_iter().filter(|&(_, count)| count > 0).map(move |(readiness, count)| Counter {
            kind,
            count,
            readiness,
        })
    })
}
