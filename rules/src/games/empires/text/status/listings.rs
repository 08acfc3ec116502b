//! The whole position in words.

use crate::game::{Line, Listing, Side};
use crate::games::empires::board::ids::{CorpsId, ProvinceId, SeaId, TradeId};
use crate::games::empires::game::{Contest, Empires};
use crate::games::empires::position::{Berth, Corps, Force, Ground, Position, Relation, Stance, Vessel};
use crate::games::empires::queries::sea::Access;
use crate::kit::ids::Id;
use crate::kit::text;

impl Empires {
    pub(crate) fn sections(&self, at: &Position) -> Vec<Listing> {
        let section = |title: &str, lines: Vec<Line>| Listing::new(title, lines);
        let standing =
            [Some(self.standing_words(at, |_| true)), self.heading_words(at)].into_iter().flatten().map(Line::plain);
        let threats = self.players.ids().flat_map(|side| {
            self.threat_sentences(at, side).into_iter().map(move |it| Line::named(self.side_name(side), it))
        });
        let mut sections =
            vec![section("Who is winning", standing.collect()), section("Under threat", threats.collect())];
        sections.extend(self.players.ids().map(|side| section(self.side_name(side), self.side_lines(at, side))));
        sections.push(section("Trade", self.chart.trades.ids().map(|trade| self.trade_line(at, trade)).collect()));
        sections.push(section("Sea boxes", self.chart.seas.ids().map(|sea| self.sea_line(at, sea)).collect()));
        if self.has_land() {
            let omen = at.omen.map(|(omen, province)| Line::plain(omen.in_words(&self.chart.provinces[province].name)));
            let provinces = self.chart.provinces.ids().filter_map(|province| self.province_line(at, province));
            sections.push(section("Provinces", omen.into_iter().chain(provinces).collect()));
        }
        if self.contest == Contest::Campaign {
            let holder = |id| at.minors[id].map_or("nobody", |side| self.side_name(side));
            let minors =
                self.chart.minors.iter().map(|(id, minor)| Line::named(&minor.name, format!("held by {}", holder(id))));
            sections.push(section("Minor states", minors.collect()));
        }
        sections.retain(|section| !section.lines.is_empty());
        sections
    }

    fn side_lines(&self, at: &Position, side: Side) -> Vec<Line> {
        let (player, mut lines) = (&self.players[side], self.standing_lines(at, side));
        for &nation in &player.purses {
            let (name, purse, upkeep) = (&self.nations[nation].name, at.purses[nation], self.upkeep(at, nation));
            lines.push(Line::named(
                format!("{name}'s purse"),
                format!("{}$ and {} MP; upkeep {upkeep}$ a quarter", purse.money, purse.manpower),
            ));
        }
        for (vessel, _) in at.vessels().filter(|&(vessel, _)| self.side_of(vessel) == side) {
            let kind = match vessel {
                Vessel::Privateer(_) => "privateer".to_owned(),
                Vessel::Fleet(id) => at.units(Force::Fleet(id)).to_string(),
            };
            lines.push(Line::named(format!("{} ({kind})", self.vessel_name(vessel)), self.whereabouts(at, vessel)));
        }
        lines.extend(player.corps.iter().filter_map(|id| Some(self.corps_line(at, id, at.corps[id].as_ref()?))));
        let serving = self
            .leaders
            .ids()
            .filter(|&id| player.purses.contains(&self.leaders[id].nation) && self.is_serving(at, id));
        lines.extend(serving.map(|id| self.leader_line(at, id)));
        for build in at.builds.iter().filter(|build| player.purses.contains(&build.nation)) {
            let (units, site) = (build.unit.counted(build.count), self.site_name(build.nation, build.site));
            lines.push(Line::plain(format!("Building {units} for {site}, due in turn {}", build.due)));
        }
        lines
    }

    fn standing_lines(&self, at: &Position, side: Side) -> Vec<Line> {
        let power = &at.powers[side];
        let mut lines = vec![Line::plain(match self.has_land() {
            false => format!("{} glory", power.points),
            true => format!(
                "{} VP, scoring {} a quarter; on {} (drift {:+})",
                power.points,
                self.scoring_rate(at, side),
                power.square,
                power.square.drift()
            ),
        })];
        lines.extend(
            power.policy.map(|policy| Line::named("Policy", format!("{} ({})", policy.name(), policy.bargain()))),
        );
        lines.extend(self.dominance_words(at, side).map(|words| Line::named("Dominant status", words)));
        for other in self.players.ids().filter(|&other| other != side && self.contest == Contest::Campaign) {
            let name = self.side_name(other);
            match power.relations[other.index()] {
                Relation::War { since } => lines.push(Line::plain(format!("At war with {name} since turn {since}"))),
                Relation::Peace { until } if until > at.round => {
                    lines.push(Line::plain(format!("Bound to peace with {name} until turn {until}")))
                }
                Relation::Peace { .. } => {}
            }
            lines.extend(
                power.offers[other.index()]
                    .map(|it| Line::plain(format!("Offers {name} a peace in which {}", self.terms_words(it)))),
            );
        }
        if power.confined && at.to_act == side {
            lines.push(Line::plain("Its fleets may not leave American waters this turn"));
        }
        lines
    }

    fn corps_line(&self, at: &Position, id: CorpsId, corps: &Corps) -> Line {
        let (name, place) = (&self.corps[id].name, |ground| self.place_name(self.corps[id].nation, ground));
        let notes = [
            corps.march.map(|march| match march.aboard {
                Some(fleet) => format!("aboard {} for {}", self.fleets[fleet].name, place(march.to)),
                None => format!("marching to {}", place(march.to)),
            }),
            (corps.stance != Stance::Stand).then(|| format!("will {}", corps.stance.in_words())),
            (corps.wounded_through >= at.round).then(|| "its general wounded".to_owned()),
        ];
        let notes: String = notes.iter().flatten().map(|note| format!(", {note}")).collect();
        Line::named(format!("{name} ({})", corps.troops), format!("{}{notes}", place(corps.ground)))
    }

    fn trade_line(&self, at: &Position, id: TradeId) -> Line {
        let (trade, losses) = (&self.chart.trades[id], at.losses[id]);
        let lost = [(losses.this_quarter(), "this"), (losses.last_quarter, "last")];
        let lost: String =
            lost.iter().filter(|it| it.0 > 0).map(|(money, when)| format!(", lost {money}$ {when} quarter")).collect();
        let seas = text::all(&self.sea_names(self.chart.routes[trade.route].seas));
        Line::named(&trade.name, format!("{}${lost}. Open in {seas}", trade.worth))
    }

    fn sea_line(&self, at: &Position, id: SeaId) -> Line {
        let sea = &self.chart.seas[id];
        let ports = self.chart.ports.iter().filter(|(_, port)| port.sea == id);
        let held = ports
            .filter_map(|(id, port)| Some(format!("{} ({})", port.name, self.side_name(self.port_holder(at, id)?))));
        let held: Vec<_> = held.collect();
        let notes = [
            (!held.is_empty()).then(|| format!("Ports: {}", held.join(", "))),
            sea.american.then(|| "American waters".to_owned()),
            sea.perilous.then(|| "A privateer entering is disabled on a 1".to_owned()),
            sea.most_loss.map(|most| format!("A trade loses at most {most}$ a quarter here")),
            match self.access(at, id) {
                Access::Open => None,
                Access::Only(side) => Some(format!("Open only to {}'s privateers", self.side_name(side))),
                Access::Shut => Some("Shut to all privateers".to_owned()),
            },
        ];
        let notes: String = notes.iter().flatten().map(|note| format!(". {note}")).collect();
        Line::named(&sea.name, format!("touches {}{notes}", text::all(&self.sea_names(sea.touches))))
    }

    /// `None` for a closed province.
    fn province_line(&self, at: &Position, id: ProvinceId) -> Option<Line> {
        let (province, holding) = (&self.chart.provinces[id], at.provinces[id]);
        self.owner(at, id)?;
        let (troops, open) =
            (at.troops(at.corps_in(id)), province.borders.iter().filter(|&it| self.owner(at, it).is_some()));
        let notes = [
            holding.occupier.map(|side| format!("occupied by {}", self.side_name(side))),
            (!troops.is_empty()).then(|| troops.to_string()),
            holding.depot.map(|nation| format!("{}'s depot", self.nations[nation].name)),
        ];
        let notes: String = notes.iter().flatten().map(|note| format!(", {note}")).collect();
        let (owner, borders) = (&self.nations[holding.owner].name, text::all(&self.province_names(open.collect())));
        let borders = if borders.is_empty() { "nothing" } else { &borders };
        Some(Line::named(
            &province.name,
            format!("{owner}, {}$ and {} MP{notes}. Borders {borders}", province.money, province.manpower),
        ))
    }

    /// Where each side's ships and troops are.
    pub(crate) fn outline(&self, at: &Position) -> String {
        let of_side = |side: Side| {
            let mut places = Vec::new();
            let berths = self.chart.seas.ids().map(Berth::Sea).chain(self.chart.ports.ids().map(Berth::Port));
            for berth in berths {
                let here =
                    at.vessels().filter(|&(vessel, station)| station.berth == berth && self.side_of(vessel) == side);
                let privateers = here.clone().filter(|(vessel, _)| matches!(vessel, Vessel::Privateer(_))).count();
                let kinds = [(privateers, "privateer"), (here.count() - privateers, "fleet")];
                let kinds: Vec<_> =
                    kinds.iter().filter(|it| it.0 > 0).map(|&(ships, kind)| text::count(ships as i64, kind)).collect();
                if !kinds.is_empty() {
                    places.push(format!("{} in {}", text::all(&kinds), self.berth_name(berth)));
                }
            }
            for province in self.chart.provinces.ids().filter(|&province| self.garrison(at, province) == Some(side)) {
                let factors = text::count(at.troops(at.corps_in(province)).total(), "factor");
                places.push(format!("{factors} in {}", self.ground_name(Ground::Province(province))));
            }
            format!(
                "{}: {}.",
                self.side_name(side),
                if places.is_empty() { "nothing".to_owned() } else { places.join(", ") }
            )
        };
        self.players.ids().map(of_side).collect::<Vec<_>>().join(" ")
    }
}
