//! A chase as the net sees it: the gaps between the ships, and the room that each has.

use crate::computer::learning::{Features, RowWriter};
use crate::games::baltimore_clipper::board::{BaltimoreClipper, Nation, Ship, Square};
use crate::games::baltimore_clipper::position::{Phase, Position};

/// The net was trained on boards and dice up to these, and knows nothing of larger ones.
const SIDES: std::ops::RangeInclusive<u8> = 7..=13;
const LONGEST_MOVE: u8 = 6;
/// The features tell apart gaps up to this.
const FAR: i32 = 8;

/// The pool of the row that is about the three ships together. The others are for one pair each.
const ALL_SHIPS: usize = 3;

/// The board, mirrored so that the Merchant lies east and north of the Clipper, and no less far east than north.
/// The rules are the same in a mirror, so the net need learn only one of the eight ways round.
struct View {
    places: [(i32, i32); 3],
    size: (i32, i32),
}

impl View {
    fn of(game: &BaltimoreClipper, squares: [Square; 3]) -> Self {
        let mut size = (i32::from(game.board.columns), i32::from(game.board.rows));
        let mut places = squares.map(|square| (i32::from(square.column), i32::from(square.row)));
        for _ in 0..2 {
            if (places[2].0, places[1].0) < (places[0].0, places[0].0) {
                places = places.map(|(east, north)| (size.0 - 1 - east, north));
            }
            (places, size) = (places.map(|(east, north)| (north, east)), (size.1, size.0));
        }
        if places[2].0 - places[0].0 < places[2].1 - places[0].1 {
            (places, size) = (places.map(|(east, north)| (north, east)), (size.1, size.0));
        }
        Self { places, size }
    }

    fn write_gap(&self, from: Ship, to: Ship, most: i32, row: &mut RowWriter) {
        let (from, to) = (self.places[from as usize], self.places[to as usize]);
        row.cross((to.0 - from.0 + most, 2 * most as u8), (to.1 - from.1 + most, 2 * most as u8));
    }

    fn write_room(&self, ship: Ship, row: &mut RowWriter) {
        let (east, north) = self.places[ship as usize];
        for room in [east, north, self.size.0 - 1 - east, self.size.1 - 1 - north] {
            row.count(room + 1, usize::from(LONGEST_MOVE) + 1);
        }
    }
}

impl BaltimoreClipper {
    pub(crate) fn is_like_training(&self) -> bool {
        let mut faces = [self.clipper, self.navy].into_iter().flat_map(|ship| ship.move_die.0);
        SIDES.contains(&self.board.columns) && SIDES.contains(&self.board.rows) && faces.all(|it| it <= LONGEST_MOVE)
    }

    pub(crate) fn write_features(&self, at: &Position, into: &mut Features) {
        let side = Nation::Americans.side();
        into.begin(side, self.evaluation(at, side));
        // A ship that is yet to be placed is taken to be in the middle of her line.
        let middle = |ship: Ship| Square { column: self.board.columns / 2, row: self.starting_row(ship.nation()) };
        let view = View::of(self, Ship::ALL.map(|ship| at[ship].square.unwrap_or_else(|| middle(ship))));
        let (stage, rolled) = match at.phase {
            Phase::Placing(ship) => (9 + ship as u8, 0),
            Phase::Moving { ship, distance } => (ship as u8 + 4 + 2 * u8::from(at.yet_to_move().count() > 1), distance),
            _ => (at.active as u8 + u8::from(at[Ship::Navy].moved) + 2 * u8::from(at[Ship::Merchant].moved), 0),
        };
        let pairs = [(Ship::Clipper, Ship::Merchant), (Ship::Clipper, Ship::Navy), (Ship::Merchant, Ship::Navy)];
        for (pool, (from, to)) in pairs.into_iter().enumerate() {
            into.row(pool, |row| {
                view.write_gap(from, to, FAR, row);
                view.write_room(from, row);
                view.write_room(to, row);
                row.count(stage + 1, 12).count(rolled, LONGEST_MOVE.into());
            });
        }
        into.row(ALL_SHIPS, |row| {
            Ship::ALL.into_iter().for_each(|ship| view.write_room(ship, row));
            row.cross((stage, 11), (rolled, LONGEST_MOVE));
            view.write_gap(Ship::Clipper, Ship::Navy, 5, row);
            self.write_dice(row);
        });
        into.whole(|row| {
            row.cross((stage, 11), (rolled, LONGEST_MOVE))
                .cross((at.active as u8, 1), (self.clipper_moves_left(at), 16));
            self.write_dice(row);
            if !matches!(at.phase, Phase::Placing(_)) {
                self.write_dangers(at, stage, row);
            }
        });
    }

    fn write_dice(&self, row: &mut RowWriter) {
        for ship in [Ship::Clipper, Ship::Navy] {
            for length in 1..=LONGEST_MOVE {
                row.scale(self.move_die(ship).chance(|face| face == length) as f32, 1);
            }
        }
    }

    fn write_dangers(&self, at: &Position, stage: u8, row: &mut RowWriter) {
        let sixths = |chance: f64| (chance * 6.0).round() as u8;
        row.cross((stage, 8), (sixths(self.meeting_chance(at, Ship::Clipper, Ship::Merchant)), 6));
        for nation in Nation::ALL {
            let (left, guns) = (self.segments_left(at, nation.enemy()), self.warship_of(nation).fire_die);
            row.cross((stage, 8), (sixths(self.shot_chance(at, nation)), 6)).flag(at[nation.warship()].fired);
            row.count(sixths(self.sinking_chance(at, nation)), 6);
            row.scale((f64::from(left) / guns.mean(f64::from).max(0.1) * 2.0) as f32, 12);
        }
    }
}
