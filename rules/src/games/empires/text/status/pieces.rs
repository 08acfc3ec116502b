//! The position as the pieces that `privateer referee` prints.

use crate::game::Piece;
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Force, Position, Vessel};

impl Empires {
    pub(crate) fn list_pieces(&self, at: &Position) -> Vec<Piece> {
        let mut pieces = Vec::new();
        let mut add_force = |force: Force, place: &str, key: &'static str, orders: &str| {
            let formation = self.formation(force);
            for (unit, count) in at.units(force).iter() {
                let piece = Piece::new(place, unit.name(), count.try_into().unwrap_or(u8::MAX));
                let piece = piece.with_text("nation", &self.nations[formation.nation].id);
                pieces.push(piece.with_text("name", &formation.name).with_text(key, orders));
            }
        };
        let mission =
            |vessel| self.mission(at, vessel).map_or("none".to_owned(), |mission| self.mission_words(mission));
        for (id, fleet) in at.fleets.present() {
            add_force(Force::Fleet(id), self.berth_name(fleet.station.berth), "mission", &mission(Vessel::Fleet(id)));
        }
        for (id, corps) in at.corps.present() {
            add_force(
                Force::Corps(id),
                self.place_name(self.corps[id].nation, corps.ground),
                "stance",
                corps.stance.name(),
            );
        }
        for (id, privateer) in at.privateers.present() {
            let piece = Piece::new(self.berth_name(privateer.station.berth), "privateer", 1);
            let piece = piece
                .with_text("nation", &self.nations[privateer.nation].id)
                .with_text("name", &self.commissions[id].name);
            pieces.push(
                piece.with_text("mission", &mission(Vessel::Privateer(id))).with_number("disabled", privateer.disabled),
            );
        }
        for (id, holding) in at.provinces.iter() {
            let depot = holding.depot.map(|nation| &self.nations[nation].id);
            pieces
                .extend(depot.map(|it| Piece::new(&self.chart.provinces[id].name, "depot", 1).with_text("nation", it)));
        }
        for (side, player) in self.players.iter() {
            for &id in &player.purses {
                let (nation, purse) = (&self.nations[id], at.purses[id]);
                let piece = Piece::new(&nation.name, "purse", 1).with_text("nation", &nation.id);
                let piece = piece.with_number("money", purse.money).with_number("manpower", purse.manpower);
                pieces.push(if id == player.nation {
                    piece.with_number("points", at.powers[side].points)
                } else {
                    piece
                });
            }
        }
        pieces
    }
}
