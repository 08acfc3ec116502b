//! Where a group's options lie on the map. Each number stands in the area that its order is aimed at.

use kurbo::{BezPath, Point, Rect, Shape, Size, Vec2};
use privateer_rules::privateers_war::{Action, AreaId, Force, Group, Place, Position, PrivateersWar};

use super::board::borders::outline;
use super::colours;
use super::layout::FRAME;
use super::marks::arrows::way_across;
use super::pieces::{Kind, Token};
use super::sheet::{self, Sheet};
use crate::paint::choices::{Choice, Choices, Reach};
use crate::paint::placing::{by_distance, near_and_cheap};
use crate::scene::Scene;

/// About the room that a number takes in a close view.
const BADGE: Size = Size::new(66.0, 66.0);

pub fn mark(scene: &Scene<PrivateersWar>, options: &[&[Action]]) -> Choices {
    let &Scene { game, at, .. } = scene;
    let (sheet, enemy) = (sheet::draw(scene), at.decider().enemy());
    let firsts = || options.iter().filter_map(|actions| actions.first().copied());
    let mut finder = Finder { game, at, sheet: &sheet, badges: Vec::new(), visited: Vec::new() };
    let group = firsts().find_map(|action| game.group_of(at, action));
    let piece = group.and_then(|group| finder.piece(group));
    let from = group.and_then(Group::place).and_then(|place| at.area_of(place)).zip(piece.map(|piece| piece.center()));
    let choice = |(index, actions): (usize, &&[Action])| match (from, *actions) {
        (Some((area, start)), &[action, ..]) => finder.order(area, start, action),
        (None, &[one, other]) => finder.pair_of_starts(one, other, index as f64 - (options.len() - 1) as f64 / 2.0),
        (_, actions) => finder.entrance(*actions.first()?),
    };
    let options = options.iter().enumerate().map(choice).collect();

    let mut exposed: Vec<_> = firsts().filter_map(|action| game.exposed_area(at, action)).collect();
    exposed.sort();
    exposed.dedup();
    let reach = Reach {
        areas: exposed.into_iter().map(|area| finder.ground(area)).collect(),
        colour: colours::of(enemy),
        meaning: format!("Move here, and the {} can strike you", enemy.name()),
    };
    let also_show = finder.names_and_pieces_visited();
    let Sheet { canvas, taken: keep_clear, .. } = sheet;
    Choices { piece, options, reach: Some(reach), also_show, keep_clear, ..Choices::on(canvas, FRAME, colours::GREEN) }
}

struct Finder<'a> {
    game: &'a PrivateersWar,
    at: &'a Position,
    sheet: &'a Sheet,
    /// The room that has been given to numbers so far.
    badges: Vec<Rect>,
    /// The areas that they stand in.
    visited: Vec<AreaId>,
}

/// Finding what is on the map.
impl Finder<'_> {
    /// What the wanted tokens of an area cover.
    fn tokens(&self, area: AreaId, is_wanted: impl Fn(&Token) -> bool) -> Option<Rect> {
        let wanted = self.sheet.placed.iter().filter(|one| one.area == area && is_wanted(&one.token.0));
        wanted.map(|one| one.rect).reduce(|all, one| all.union(one))
    }

    fn counters(&self, area: AreaId, kinds: &[Kind]) -> Option<Rect> {
        self.tokens(area, |token| match token {
            Token::Counter(counter) => kinds.contains(&counter.kind),
            Token::Bearers(_) => kinds.contains(&Kind::Privateer),
            _ => false,
        })
    }

    /// A vessel, or one side's fighters in an area.
    fn fighters(&self, place: Place, force: Force) -> Option<Rect> {
        let area = self.at.area_of(place)?;
        match (place, force) {
            (Place::Vessel(vessel), _) => {
                let name = self.game.vessel_name(vessel);
                self.tokens(area, |token| matches!(token, Token::Ship(ship) if ship.name == name))
            }
            (Place::Area(_), Force::Privateers) => self.counters(area, &[Kind::Privateer]),
            (Place::Area(_), Force::Loyalists) => self.counters(area, &[Kind::Loyalist, Kind::Highlander]),
        }
    }

    fn piece(&self, group: Group) -> Option<Rect> {
        match group {
            Group::Civilians(area) => self.counters(area, &[Kind::Civilian]),
            _ => self.fighters(group.place()?, self.at.decider()),
        }
    }

    /// An area's shape with a hole for each token, so that shading leaves the pieces their colours.
    fn ground(&self, area: AreaId) -> BezPath {
        let mut ground = outline(&self.sheet.chart.borders, area);
        let is_clockwise = ground.area() > 0.0;
        for token in self.sheet.placed.iter().filter(|one| one.area == area) {
            let hole = token.rect.to_rounded_rect(12.0).to_path(0.5);
            ground.extend(if is_clockwise { hole.reverse_subpaths() } else { hole });
        }
        ground
    }

    fn names_and_pieces_visited(&self) -> Vec<Rect> {
        let names = self.visited.iter().map(|&area| self.sheet.chart.space(area).name).filter(|name| name.area() > 0.0);
        // The picture adds a wide margin of its own, so their middles are enough.
        let all = names.chain(self.visited.iter().filter_map(|&area| self.tokens(area, |_| true)));
        all.map(|rect| Rect::from_center_size(rect.center(), (rect.width() / 3.0, 0.0))).collect()
    }
}

/// Placing the options.
impl Finder<'_> {
    /// The place in an area that is nearest to `wanted` and hides least.
    fn spot(&mut self, area: AreaId, wanted: Point) -> Point {
        let (chart, taken) = (&self.sheet.chart, &self.sheet.taken);
        let near: Vec<_> = taken.iter().filter(|rect| rect.center().distance(wanted) < 500.0).collect();
        let cost = |spot: Point| {
            let badge = Rect::from_center_size(spot, BADGE);
            let hidden: f64 = near.iter().map(|rect| rect.intersect(badge.inset(-8.0)).area()).sum();
            let crowded: f64 = self.badges.iter().map(|other| other.intersect(badge).area()).sum();
            let straddles = !chart.room.holds(area, badge.inset(-18.0));
            hidden * 0.5 + crowded * 2.0 + f64::from(straddles) * 150.0
        };
        let spots = by_distance(chart.space(area).spots.iter().step_by(3).copied(), |spot| spot.distance(wanted));
        let spot = near_and_cheap(spots, cost).unwrap_or(wanted);
        self.badges.push(Rect::from_center_size(spot, BADGE));
        self.visited.push(area);
        spot
    }

    /// An order for the piece at `start`, in the area `from`.
    fn order(&mut self, from: AreaId, start: Point, action: Action) -> Option<Choice> {
        let (force, sheet) = (self.at.decider(), self.sheet);
        match action {
            Action::Plunder { .. } => {
                Some(Choice::at(self.spot(from, self.counters(from, &[Kind::TownLoot])?.center())))
            }
            Action::Spike => {
                let gun = self.tokens(from, |token| matches!(token, Token::Gun(_)))?;
                Some(Choice::at(self.spot(from, gun.center())))
            }
            Action::Shoot { target, .. } => {
                let enemy = self.fighters(target, force.enemy())?.center();
                let place = self.spot(self.at.area_of(target)?, enemy.lerp(start, 0.3));
                Some(Choice { target: Some(enemy), ..Choice::at(place) })
            }
            _ => {
                let to = action.destination()?.place().and_then(|to| self.at.area_of(to));
                let way = way_across(&sheet.chart, force, from, to, &sheet.taken)?;
                let (border, place) = (way.midpoint(), self.spot(to.unwrap_or(from), way.p1));
                Some(match to {
                    Some(_) => {
                        Choice { path: vec![start, border, place], facing: Some(place - border), ..Choice::at(place) }
                    }
                    None => Choice { path: vec![start, place], facing: Some(way.p1 - way.p0), ..Choice::at(place) },
                })
            }
        }
    }

    fn area_entered(&self, action: Action) -> Option<(AreaId, Point)> {
        let area = self.at.area_of(action.destination()?.place()?)?;
        Some((area, self.sheet.chart.space(area).centre))
    }

    fn entrance(&mut self, action: Action) -> Option<Choice> {
        let (area, centre) = self.area_entered(action)?;
        Some(Choice::at(self.spot(area, centre)))
    }

    /// A line from one sloop's start to the other's. Each pair has a `lane` of its own, so that none hides another.
    fn pair_of_starts(&self, one: Action, other: Action, lane: f64) -> Option<Choice> {
        let aside = Vec2::new(lane * BADGE.width, 0.0);
        let (one, other) = (self.area_entered(one)?.1 + aside, self.area_entered(other)?.1 + aside);
        Some(Choice { path: vec![one, other], ..Choice::at(one.midpoint(other)) })
    }
}
