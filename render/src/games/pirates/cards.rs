//! The pieces that the roster and the shipyard are stacked from.

use kurbo::{Affine, Circle, Line, Point, Rect};
use privateer_rules::pirates::{Facing, Flag, Item, Nation, Position, Role, Ship, ShipId};
use privateer_rules::text::count;

use super::colours::{BROWN, GREY};
use super::symbols::{Hull, Symbol, sail};
use crate::paint::cache::{Cache, Sprite};
use crate::paint::canvas::Canvas;
use crate::paint::palette::{BRASS, Colour, INK, WHITE};
use crate::paint::sketch::Sketch;
use crate::paint::text::Font;

/// Where a card's lines begin, to the right of her hull.
const INDENT: f64 = 76.0;
const PADDING: f64 = 8.0;

#[derive(Clone, Hash)]
pub enum Row {
    Banner { colour: Colour, title: String, note: String },
    Line { title: String, note: String },
    Card(Card),
}

/// One ship: her name, then her cannons, then her hold, each with a note to the right.
#[derive(Clone, Hash)]
pub struct Card {
    pub id: ShipId,
    pub hull: Hull,
    pub masts: u8,
    pub hold: Vec<Item>,
    pub notes: [String; 3],
    pub is_lit: bool,
}

/// Draws a line of a card from the origin, in the room that there is, and gives its width.
type PaintLine = fn(&Card, &mut Sketch, f64) -> f64;

impl Card {
    pub fn afloat(at: &Position, ship: &Ship, is_lit: bool) -> Self {
        let movement = match ship.movement() {
            _ if ship.scuttled_by.is_some() => "sinking".to_owned(),
            _ if at.tower_of(ship.id).is_some() => "in tow".to_owned(),
            0 => "derelict".to_owned(),
            hexes => format!("move {hexes}"),
        };
        let place = format!("{} {}", ship.pose.hex, ship.pose.facing.name());
        Self {
            id: ship.id,
            hull: Hull::of(ship.id, ship.owner, ship.pose.facing, ship.masts),
            masts: ship.masts,
            hold: ship.hold.items().collect(),
            notes: [place, movement, if ship.prize { "prize" } else { keyword(ship.id) }.to_owned()],
            is_lit,
        }
    }

    pub fn for_sale(id: ShipId, flag: Flag) -> Self {
        let design = id.design();
        let notes =
            [format!("{} pts", design.points), format!("move {}", design.base_move.hexes()), keyword(id).to_owned()];
        let hull = Hull::of(id, flag, Facing::Ne, design.masts());
        Self { id, hull, masts: design.masts(), hold: Vec::new(), notes, is_lit: false }
    }

    fn paint(&self, sketch: &mut Sketch, bounds: Rect) {
        if self.is_lit {
            sketch.fill(&bounds, WHITE);
        }
        sketch.stroke(&Line::new((bounds.x0, bounds.y1 - 1.0), (bounds.x1, bounds.y1 - 1.0)), BRASS, 2.0);
        let berth = Affine::translate((INDENT / 2.0 - 2.0, bounds.center().y)) * Affine::scale(0.76);
        sketch.transformed(berth, |sketch| Symbol::Hull(self.hull).paint(sketch));
        let room = bounds.width() - INDENT - PADDING;
        let lines: [(f64, PaintLine); 3] =
            [(23.0, Self::paint_name), (60.0, Self::paint_cannons), (96.0, Self::paint_hold)];
        for ((middle, paint), note) in lines.into_iter().zip(&self.notes) {
            sketch.transformed(Affine::translate((INDENT, middle)), |sketch| {
                let left_over = room - paint(self, sketch, room) - PADDING;
                let note = Font::Italic.set(note, 31.0);
                // A note too small to read is worse than none.
                if left_over > 0.55 * note.width {
                    let note = note.fitted(left_over);
                    sketch.fill(&note.at((room - note.width / 2.0, 0.0)), BROWN);
                }
            });
        }
    }

    fn paint_name(&self, sketch: &mut Sketch, room: f64) -> f64 {
        let name = Font::Upright.set(self.id.name(), 41.0).fitted(room);
        sketch.fill(&name.at((name.width / 2.0, 0.0)), INK);
        name.width
    }

    /// A sail for each mast, with its cannon on it. One that has fallen is an outline.
    fn paint_cannons(&self, sketch: &mut Sketch, _room: f64) -> f64 {
        const EACH: f64 = 42.0;
        let cannons = self.id.design().cannons;
        for (mast, cannon) in (0..).zip(cannons) {
            sketch.transformed(Affine::translate((EACH * (f64::from(mast) + 0.5), 0.0)), |sketch| {
                if mast < self.masts {
                    sketch.rimmed(&sail(16.0), WHITE, BROWN, 1.5);
                    sketch.fill(&Font::Upright.set(&cannon.to_string(), 28.0).at(Point::ZERO), INK);
                } else {
                    sketch.dashed(&sail(16.0), GREY, 2.5, &[5.0, 5.0]);
                }
            });
        }
        EACH * cannons.len() as f64
    }

    fn paint_hold(&self, sketch: &mut Sketch, room: f64) -> f64 {
        let free = self.id.design().cargo_spaces.saturating_sub(self.hold.iter().map(|item| item.spaces()).sum());
        let spaces = || self.hold.iter().copied().map(Some).chain(std::iter::repeat_n(None, free.into()));
        let width = |space: Option<Item>| if matches!(space, Some(Item::Crew(_))) { 68.0 } else { 32.0 };
        let whole: f64 = spaces().map(width).sum();
        let (mut left, squeeze) = (0.0, (room / whole).min(1.0));
        for space in spaces() {
            let place = Affine::scale(squeeze) * Affine::translate((left + width(space) / 2.0, 0.0));
            sketch.transformed(place, |sketch| match space {
                None => sketch.stroke(&Circle::new(Point::ZERO, 12.0), GREY, 2.5),
                Some(Item::Coin(coin)) => {
                    sketch.transformed(Affine::scale(0.88), |sketch| Symbol::Gold(coin.gold().into()).paint(sketch));
                }
                Some(Item::Crew(crew)) => {
                    sketch.fill(&Rect::ZERO.inflate(32.0, 14.0).to_rounded_rect(7.0), BRASS);
                    sketch.fill(&Font::Upright.set(short_name(crew.role), 26.0).fitted(57.0).at(Point::ZERO), INK);
                }
            });
            left += width(space);
        }
        whole * squeeze
    }
}

fn keyword(id: ShipId) -> &'static str {
    id.design().keyword.map_or("", |keyword| keyword.name())
}

fn short_name(role: Role) -> &'static str {
    match role {
        Role::Captain => "Capt",
        Role::Helmsman => "Helm",
        Role::Explorer => "Expl",
        Role::Shipwright => "Shpw",
        Role::Musketeer => "Musk",
        Role::Cannoneer => "Cann",
        Role::Oarsman => "Oars",
    }
}

impl Row {
    /// A nation's ready fleet, a ship to a line.
    pub fn ready_fleet(nation: Nation) -> impl Iterator<Item = Self> {
        nation.ready_fleet().map(|(ship, crew)| {
            let crew: Vec<_> = crew.iter().copied().map(short_name).collect();
            let note = format!("{}, {}", count(ship.design().masts(), "gun"), crew.join(", "));
            Self::Line { title: ship.name().to_owned(), note }
        })
    }

    pub fn crew_for_hire(role: Role) -> Self {
        Self::Line { title: format!("{} {}", role.name(), role.points()), note: role.ability().to_owned() }
    }

    pub fn height(&self) -> f64 {
        match self {
            Self::Banner { .. } => 48.0,
            Self::Line { .. } => 42.0,
            Self::Card(_) => 118.0,
        }
    }

    fn paint(&self, sketch: &mut Sketch, bounds: Rect) {
        let write = |sketch: &mut Sketch, title: &str, note: &str, inks: [Colour; 2]| {
            let title = Font::Upright.set(title, 37.0);
            let note = Font::Italic.set(note, 31.0).fitted(bounds.width() - title.width - 4.0 * PADDING);
            sketch.fill(&title.at((PADDING + title.width / 2.0, bounds.center().y)), inks[0]);
            sketch.fill(&note.at((bounds.x1 - PADDING - note.width / 2.0, bounds.center().y)), inks[1]);
        };
        match self {
            Self::Banner { colour, title, note } => {
                sketch.fill(&bounds, *colour);
                write(sketch, title, note, [WHITE; 2]);
            }
            Self::Line { title, note } => write(sketch, title, note, [INK, BROWN]),
            Self::Card(card) => card.paint(sketch, bounds),
        }
    }
}

/// A row that fills a width, with its contents at some percent of their full size. It is stamped by its top left.
#[derive(Hash)]
struct Fitted {
    row: Row,
    width: u16,
    percent: u8,
}

impl Sprite for Fitted {
    fn draw(&self) -> Sketch {
        let scale = f64::from(self.percent) / 100.0;
        let bounds = Rect::new(0.0, 0.0, f64::from(self.width) / scale, self.row.height());
        Sketch::of(bounds, Affine::scale(scale), |sketch| self.row.paint(sketch, bounds))
    }
}

/// Stacks rows from the top of `bounds`, all smaller if that is the only way that they fit.
pub fn stack(canvas: &mut Canvas, cache: &Cache, bounds: Rect, rows: Vec<Row>) {
    let percent = (100.0 * bounds.height() / rows.iter().map(Row::height).sum::<f64>()).min(100.0) as u8;
    let mut corner = bounds.origin();
    for row in rows {
        let height = row.height() * f64::from(percent) / 100.0;
        canvas.stamp(&cache.sprite(&Fitted { row, width: bounds.width() as u16, percent }), corner);
        corner.y += height;
    }
}
