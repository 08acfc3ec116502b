//! A sea's card: the ships in it and its ports, what each is doing, and what has just happened there.

use kurbo::Point;
use privateer_rules::empires::{
    Access, Berth, Empires, Event, FleetId, Force, Ground, Hit, Mission, PortId, PrivateerId, Recipient, SeaId,
    TradeId, Vessel,
};
use privateer_rules::{Side, text};

use super::{battle, grouped, leaders, make_up};
use crate::games::empires::cards::{Card, Detail};
use crate::games::empires::colours::{DEEP, Livery, SHOAL};
use crate::games::empires::rows::{Row, Span, listed};
use crate::games::empires::symbols::Symbol;
use crate::paint::palette::{INK, WHITE};
use crate::paint::text::Font;
use crate::scene::Scene;

const EMPTY_NAME_SIZE: u16 = 30;
/// A card names no more trades or ports than this, and counts the rest.
const MOST_LISTED: usize = 6;

/// `options` are rows to add at the foot.
pub fn card(
    scene @ &Scene { game, at, .. }: &Scene<Empires>,
    (id, anchor): (SeaId, Point),
    detail: Detail,
    chosen: Option<Recipient>,
    options: Vec<Row>,
) -> Card {
    let sea = &game.chart().seas[id];
    let mut rows = Vec::new();
    for side in game.players().ids() {
        let force = Squadron::of(scene, side, id, chosen);
        rows.extend(if detail == Detail::Counts { force.counted() } else { force.named(detail) });
    }
    if detail > Detail::Counts {
        rows.extend(news(scene, id));
    }
    if detail == Detail::Everything {
        rows.extend(open_trade(game, id).into_iter().chain(ports(scene, id)));
    }
    rows.extend(options);

    let peril = sea.perilous.then_some(Span::Symbol(Symbol::Peril));
    if rows.is_empty() {
        let line = |text: &str| vec![Span::new(text, Font::Italic, DEEP).cut().sized(EMPTY_NAME_SIZE)];
        let halves = sea.name.rsplit_once(' ').filter(|_| sea.name.len() > 10);
        let mut title = halves.map_or_else(|| vec![line(&sea.name)], |(first, last)| vec![line(first), line(last)]);
        title.last_mut().into_iter().zip(peril).for_each(|(line, peril)| line.push(peril));
        return Card { anchor, title, plate: SHOAL, rim: SHOAL, rows };
    }
    let access = game.access(at, id);
    let (plate, rim, lettering) = match access {
        Access::Open => (WHITE, DEEP, INK),
        Access::Only(side) => (Livery::of(game, side).dark(), Livery::of(game, side).dark(), WHITE),
        Access::Shut => (INK, INK, WHITE),
    };
    let lock = (access != Access::Open).then_some(Span::Symbol(Symbol::Shut));
    let title = lock.into_iter().chain([Span::name(&sea.name, lettering)]).chain(peril).collect();
    Card { anchor, title: vec![title], plate, rim, rows }
}

/// All that one side has in a sea and its ports.
struct Squadron<'a> {
    scene: &'a Scene<'a, Empires>,
    side: Side,
    sea: SeaId,
    livery: Livery,
    fleets: Vec<FleetId>,
    privateers: Vec<PrivateerId>,
    chosen: Option<Recipient>,
}

impl<'a> Squadron<'a> {
    fn of(scene: &'a Scene<'a, Empires>, side: Side, sea: SeaId, chosen: Option<Recipient>) -> Self {
        let (game, player) = (scene.game, &scene.game.players()[side]);
        let is_here = |vessel| scene.at.station(vessel).is_some_and(|station| game.sea_of(station.berth) == sea);
        let fleets = player.fleets.iter().filter(|&id| is_here(Vessel::Fleet(id))).collect();
        let privateers = player.privateers.iter().filter(|&id| is_here(Vessel::Privateer(id))).collect();
        Self { scene, side, sea, livery: Livery::of(game, side), fleets, privateers, chosen }
    }

    fn row(&self, symbol: Symbol, spans: impl IntoIterator<Item = Span>, is_chosen: bool) -> Row {
        Row { is_chosen, ..Row::after(symbol, spans).of_side(self.livery) }
    }

    fn is_chosen(&self, vessel: Vessel) -> bool {
        self.chosen == Some(Recipient::Vessel(vessel))
    }

    fn name(&self, vessel: Vessel) -> Span {
        Span::name(self.scene.game.vessel_name(vessel), self.livery.dark())
    }

    /// A row for the fleets and one for the privateers.
    fn counted(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        if !self.fleets.is_empty() {
            let ships = self.fleets.iter().map(|&id| self.scene.at.units(Force::Fleet(id)).total()).sum();
            let words = [Span::plain(format!("in {}", text::count(self.fleets.len() as u16, "fleet")))];
            let is_chosen = self.fleets.iter().any(|&id| self.is_chosen(Vessel::Fleet(id)));
            rows.push(self.row(Symbol::Count(self.livery, ships), words, is_chosen));
        }
        if !self.privateers.is_empty() {
            let words = [Span::plain(text::count(self.privateers.len() as u16, "privateer"))];
            let is_chosen = self.privateers.iter().any(|&id| self.is_chosen(Vessel::Privateer(id)));
            rows.push(self.row(Symbol::Privateer(self.livery), words, is_chosen));
        }
        rows
    }

    /// A row for each fleet, for each band of privateers that are doing the same, and for troops at home.
    fn named(&self, detail: Detail) -> Vec<Row> {
        let mut rows: Vec<_> = self.fleets.iter().map(|&id| self.fleet(id, detail)).collect();
        let vessels = self.privateers.iter().map(|&id| Vessel::Privateer(id));
        let bands = grouped(vessels.map(|it| ((activity(self.scene, it, false), self.is_chosen(it)), it)));
        for ((_, is_chosen), band) in bands {
            let symbol = if self.scene.at.is_disabled(band[0]) { Symbol::Disabled } else { Symbol::Privateer };
            let names = listed(band.iter().map(|&vessel| self.name(vessel)));
            let spans = names.into_iter().chain(activity(self.scene, band[0], band.len() > 1));
            rows.push(self.row(symbol(self.livery), spans.chain(self.damage_done(&band)), is_chosen));
        }
        rows.extend(self.troops_at_home());
        rows
    }

    fn fleet(&self, id: FleetId, detail: Detail) -> Row {
        let &Scene { game, at, .. } = self.scene;
        let (vessel, ships) = (Vessel::Fleet(id), at.units(Force::Fleet(id)));
        let mut spans = vec![self.name(vessel)];
        spans.extend(activity(self.scene, vessel, false).into_iter().chain(self.damage_done(&[vessel])));
        let aboard = at.corps.present().filter_map(|(_, corps)| {
            corps.march.filter(|march| march.aboard == Some(id)).map(|march| (march.to, corps.troops.total()))
        });
        for (to, troops) in grouped(aboard) {
            let words = format!("lands {} troops at", troops.iter().sum::<u16>());
            spans.extend([Span::Break, Span::plain(words), Span::object(game.ground_name(to))]);
        }
        if detail == Detail::Everything {
            spans.push(Span::Break);
            spans.extend(make_up(ships).into_iter().chain(leaders(game, at, Force::Fleet(id))));
        } else if self.chosen == Some(Recipient::Leaders) {
            spans.extend(leaders(game, at, Force::Fleet(id)));
        }
        self.row(Symbol::Count(self.livery, ships.total()), spans, self.is_chosen(vessel))
    }

    /// Troops in Europe have no province to stand in, so they are shown at their port.
    fn troops_at_home(&self) -> impl Iterator<Item = Row> {
        let &Scene { game, at, .. } = self.scene;
        let waiting = game.players()[self.side].corps.iter().filter_map(|id| {
            let port = game.nations()[game.corps()[id].nation].home_port;
            let corps = at.corps[id].filter(|corps| corps.ground == Ground::Home && !corps.is_aboard())?;
            (game.chart().ports[port].sea == self.sea).then_some((port, corps.troops.total()))
        });
        grouped(waiting).into_iter().map(move |(port, troops)| {
            let words = [Span::name("Troops", self.livery.dark()), at_port(game, "wait in", port)];
            let is_chosen = self.side == at.to_act && self.chosen == Some(Recipient::Army(Ground::Home));
            self.row(Symbol::Count(self.livery, troops.iter().sum()), words, is_chosen)
        })
    }

    /// The trade that these vessels have just destroyed on the mission that they still have.
    fn damage_done(&self, vessels: &[Vessel]) -> Option<Span> {
        let damage = self.scene.recent.iter().filter_map(|event| match **event {
            Event::Raided { vessel, trade, destroyed, .. } => Some((vessel, Mission::Raid(trade), destroyed)),
            Event::Blockaded { vessel, port, destroyed, .. } => Some((vessel, Mission::Blockade(port), destroyed)),
            _ => None,
        });
        let is_theirs = |&(vessel, mission, _): &(Vessel, Mission, u16)| {
            vessels.contains(&vessel) && self.scene.game.mission(self.scene.at, vessel) == Some(mission)
        };
        let dollars: u32 = damage.filter(is_theirs).map(|(.., destroyed)| u32::from(destroyed)).sum();
        (dollars > 0).then(|| Span::alarm(format!("−{dollars}$")))
    }
}

fn at_port(game: &Empires, words: &str, port: PortId) -> Span {
    Span::object(format!("{words} {}", game.chart().ports[port].name))
}

/// What a vessel is doing, in words that follow its name, or several names.
fn activity(&Scene { game, at, .. }: &Scene<Empires>, vessel: Vessel, several: bool) -> Vec<Span> {
    let Some(station) = at.station(vessel) else { return Vec::new() };
    let is_shut_out = matches!(vessel, Vessel::Privateer(id) if !game.is_operating(at, id));
    let ending = if several { "" } else { "s" };
    match (station.berth, game.mission(at, vessel)) {
        (Berth::Port(port), _) => {
            let place = at_port(game, if at.is_disabled(vessel) { "mending in" } else { "in" }, port);
            game.is_blockaded(at, port).then(|| Span::alarm("blockaded")).into_iter().chain([place]).collect()
        }
        (_, mission) if at.is_disabled(vessel) => {
            let errand = mission.into_iter().flat_map(|mission| mission_words(game, mission, ending));
            errand.chain([Span::alarm(if mission.is_some() { "(disabled)" } else { "disabled" })]).collect()
        }
        (_, Some(mission)) => mission_words(game, mission, ending),
        _ if is_shut_out => vec![Span::alarm("shut out")],
        _ => vec![Span::plain("idle")],
    }
}

/// A mission as a verb with the given ending, and its object.
pub fn mission_words(game: &Empires, mission: Mission, ending: &str) -> Vec<Span> {
    let verb = |stem: &str| Span::plain(format!("{stem}{ending}"));
    match mission {
        Mission::Raid(trade) => [verb("raid")].into_iter().chain(trade_name(game, trade)).collect(),
        Mission::Escort(trade) => vec![verb("escort"), Span::object(route_name(game, trade))],
        Mission::Hunt => vec![verb("hunt")],
        Mission::Blockade(port) => vec![verb("blockade"), Span::object(&game.chart().ports[port].name)],
    }
}

pub fn route_name(game: &Empires, trade: TradeId) -> &str {
    &game.chart().routes[game.chart().trades[trade].route].name
}

/// With more than two sides, a raided trade needs its owner's badge.
fn trade_name(game: &Empires, trade: TradeId) -> impl Iterator<Item = Span> {
    let owner = Span::Symbol(Symbol::Side(Livery::of(game, game.chart().trades[trade].side)));
    (game.players().ids().len() > 2).then_some(owner).into_iter().chain([Span::object(route_name(game, trade))])
}

/// The battles just fought here, and the privateers just sunk.
fn news(&Scene { game, ref recent, .. }: &Scene<Empires>, here: SeaId) -> Vec<Row> {
    let (mut rows, mut wrecks) = (Vec::new(), Vec::new());
    for event in recent {
        match **event {
            Event::SeaBattle { sea, fleets, .. } if sea == here => {
                rows.push(battle(game, fleets.map(|it| (game.fleets()[it.fleet].side, it.lost.total()))));
            }
            Event::Fired { sea, target, hit: Some(Hit::Sunk), .. } if sea == here => wrecks.push(target),
            Event::FleetHunted { sea, sunk, .. } if sea == here => wrecks.extend(sunk.iter()),
            Event::Leaked { sea, privateer, sank: true, .. } if sea == here => wrecks.push(privateer),
            _ => {}
        }
    }
    if !wrecks.is_empty() {
        let wrecks = wrecks.into_iter().map(|id| &game.commissions()[id]);
        let names = listed(wrecks.map(|ship| Span::name(&ship.name, Livery::of(game, ship.side).dark())));
        rows.push(Row::after(Symbol::Sunk, names.into_iter().chain([Span::alarm("sunk")])));
    }
    rows
}

/// The first few entries, and a count of the rest.
fn first_few(entries: Vec<Vec<Span>>) -> impl Iterator<Item = Span> {
    let rest = entries.len().saturating_sub(MOST_LISTED);
    entries.into_iter().take(MOST_LISTED).flatten().chain((rest > 0).then(|| Span::plain(format!("and {rest} more"))))
}

fn open_trade(game: &Empires, id: SeaId) -> Option<Row> {
    let (chart, sea) = (game.chart(), &game.chart().seas[id]);
    if sea.trades.len() > 1 && sea.trades.len() == chart.trades.ids().len() {
        return Some(Row::new([Span::plain("All trade passes here")]));
    }
    let entry = |id| {
        let trade = &chart.trades[id];
        let words = Span::object(format!("{} {}$", route_name(game, id), trade.worth));
        vec![Span::Break, Span::Symbol(Symbol::Side(Livery::of(game, trade.side))), words]
    };
    let limit = sea.most_loss.map(|most| Span::plain(format!("({most}$ at most)")));
    (!sea.trades.is_empty()).then(|| {
        Row::new(
            [Span::plain("Trade here:")]
                .into_iter()
                .chain(first_few(sea.trades.iter().map(entry).collect()))
                .chain(limit),
        )
    })
}

/// The ports that some side holds, each in its holder's colour.
fn ports(&Scene { game, at, .. }: &Scene<Empires>, sea: SeaId) -> Option<Row> {
    let here = game.chart().ports.iter().filter(|(_, port)| port.sea == sea);
    let held = here.filter_map(|(id, port)| Some((&port.name, Livery::of(game, game.port_holder(at, id)?))));
    let names = listed(held.map(|(name, livery)| Span::name(name, livery.dark())));
    (!names.is_empty()).then(|| Row::after(Symbol::Port, first_few(names.into_iter().map(|it| vec![it]).collect())))
}
