//! The rows that the fleets and the shipyard are stacked from: banners, lines and ships' cards.

use kurbo::{Affine, Line, Point, Rect, Vec2};
use privateer_rules::pirates::{Facing, Flag, Item, Nation, Pirates, Role, Ship, ShipId};

use super::colours::{self, BROWN};
use super::symbols::{Hull, Stamp, Symbol};
use crate::paint::cache::{Cache, Sprite};
use crate::paint::canvas::Canvas;
use crate::paint::palette::{BRASS, Colour, INK, WHITE};
use crate::paint::sketch::Sketch;
use crate::paint::text::Font;
use crate::scene::Scene;

/// The width of a row at full size.
pub const WIDTH: f64 = 520.0;
/// Where a card's lines begin, to the right of her hull.
const INDENT: f64 = 100.0;
const PADDING: f64 = 10.0;
/// Cannons and coins are this much larger on a card than on the chart.
const SYMBOL_SCALE: f64 = 1.45;

#[derive(Clone, Hash)]
pub enum Row {
    Banner { colour: Colour, title: String, note: String },
    Line { title: String, note: String },
    Card(Card),
}

/// One ship: her name, then her cannons, then her hold, each with a note to the right.
#[derive(Clone, Hash)]
pub struct Card {
    id: ShipId,
    flag: Flag,
    /// It turns at every move, so [`stack`] takes it out of the card, which is slow to draw, and stamps it apart.
    hull: Option<Hull>,
    masts: u8,
    /// `None` is a free space.
    hold: Vec<Option<Item>>,
    notes: [String; 3],
    is_lit: bool,
}

/// Draws a line of a card from the origin, in the room that there is, and gives its width.
type PaintLine = fn(&Card, &mut Sketch, f64) -> f64;

impl Card {
    pub fn afloat(scene: &Scene<Pirates>, ship: &Ship) -> Self {
        let movement = match ship.movement() {
            _ if ship.scuttled_by.is_some() => "sinking".to_owned(),
            _ if scene.at.tower_of(ship.id).is_some() => "in tow".to_owned(),
            0 => "derelict".to_owned(),
            hexes => format!("move {hexes}"),
        };
        let keyword = ship.id.design().keyword.map_or("", |keyword| keyword.name());
        let free = std::iter::repeat_n(None, ship.room(scene.game.rulings()).into());
        Self {
            id: ship.id,
            flag: ship.owner,
            hull: Some(Hull::of(ship.id, ship.owner, ship.pose.facing, ship.masts)),
            masts: ship.masts,
            hold: ship.hold.items().map(Some).chain(free).collect(),
            notes: [movement, if ship.prize { "prize" } else { keyword }.to_owned(), String::new()],
            is_lit: false,
        }
    }

    /// A ship of the roster with her price, and her crew if she has been bought.
    pub fn for_sale(scene: &Scene<Pirates>, id: ShipId) -> Self {
        let ship = scene.at.ship(id).copied().unwrap_or_else(|| Ship::manned(id, scene.at.active, &[]));
        let mut card = Self::afloat(scene, &ship);
        card.hull = Some(Hull::of(id, ship.owner, Facing::Ne, ship.masts));
        card.notes[2] = format!("{} pts", id.design().points);
        card
    }

    /// A lit card stands out from the rest.
    pub fn lit(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    fn paint(&self, sketch: &mut Sketch, bounds: Rect) {
        if self.is_lit {
            sketch.fill(&bounds, WHITE);
        }
        let foot = Line::new((bounds.x0, bounds.y1 - 3.0), (bounds.x1, bounds.y1 - 3.0));
        sketch.stroke(&foot, colours::of(self.flag), 4.0);
        let room = bounds.width() - INDENT - PADDING;
        let lines: [(f64, PaintLine); 3] =
            [(28.0, Self::paint_name), (80.0, Self::paint_cannons), (132.0, Self::paint_hold)];
        for ((middle, paint), note) in lines.into_iter().zip(&self.notes) {
            sketch.transformed(Affine::translate((INDENT, middle)), |sketch| {
                let left_over = room - paint(self, sketch, room) - PADDING;
                let note = Font::Italic.set(note, 46.0);
                // A note too small to read is worse than none.
                if left_over > 0.55 * note.width {
                    let note = note.fitted(left_over);
                    sketch.fill(&note.at((room - note.width / 2.0, 0.0)), BROWN);
                }
            });
        }
    }

    fn paint_name(&self, sketch: &mut Sketch, room: f64) -> f64 {
        let name = Font::Upright.set(self.id.name(), 56.0).fitted(room);
        sketch.fill(&name.at((name.width / 2.0, 0.0)), colours::of(self.flag));
        name.width
    }

    /// A sail for each mast, with the roll that its cannon needs. One that has fallen is an outline.
    fn paint_cannons(&self, sketch: &mut Sketch, _room: f64) -> f64 {
        const EACH: f64 = 62.0;
        let cannons = self.id.design().cannons;
        for (mast, cannon) in (0..).zip(cannons) {
            let symbol =
                if mast < self.masts { Symbol::Cannon(cannon.needs(), cannon.range) } else { Symbol::FallenMast };
            let place = Affine::translate((EACH * (f64::from(mast) + 0.5), 0.0)) * Affine::scale(SYMBOL_SCALE);
            sketch.transformed(place, |sketch| symbol.paint(sketch));
        }
        EACH * cannons.len() as f64
    }

    fn paint_hold(&self, sketch: &mut Sketch, room: f64) -> f64 {
        let width = |space: Option<Item>| if matches!(space, Some(Item::Crew(_))) { 76.0 } else { 35.0 };
        let whole: f64 = self.hold.iter().copied().map(width).sum();
        let (mut left, scale) = (0.0, (room / whole).min(SYMBOL_SCALE));
        for &space in &self.hold {
            let place = Affine::scale(scale) * Affine::translate((left + width(space) / 2.0, 0.0));
            sketch.transformed(place, |sketch| match space {
                None => Symbol::FreeSpace.paint(sketch),
                Some(Item::Coin(coin)) => Symbol::Gold(coin.gold().into()).paint(sketch),
                Some(Item::Crew(crew)) => {
                    sketch.fill(&Rect::ZERO.inflate(36.0, 15.0).to_rounded_rect(7.0), BRASS);
                    sketch.fill(&Font::Upright.set(short_name(crew.role), 29.0).fitted(66.0).at(Point::ZERO), INK);
                }
            });
            left += width(space);
        }
        whole * scale
    }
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
    /// A nation's banner, and the cards of its ready fleet.
    pub fn ready_fleet(scene: &Scene<Pirates>, nation: Nation) -> Vec<Self> {
        let banner = Self::Banner { colour: BROWN, title: nation.name().to_owned(), note: "ready fleet".to_owned() };
        let card = |(id, crew)| Self::Card(Card::afloat(scene, &Ship::manned(id, scene.at.active, crew)));
        [banner].into_iter().chain(nation.ready_fleet(scene.game.rulings()).map(card)).collect()
    }

    pub fn crew(role: Role) -> Self {
        Self::Line { title: format!("{} {}", role.name(), role.points()), note: role.ability().to_owned() }
    }

    pub fn height(&self) -> f64 {
        match self {
            Self::Banner { .. } => 62.0,
            Self::Line { .. } => 52.0,
            Self::Card(_) => 165.0,
        }
    }

    fn paint(&self, sketch: &mut Sketch, bounds: Rect) {
        let write = |sketch: &mut Sketch, title: &str, note: &str, size: f64, inks: [Colour; 2]| {
            let title = Font::Upright.set(title, size);
            let note = Font::Italic.set(note, 0.85 * size).fitted(bounds.width() - title.width - 4.0 * PADDING);
            sketch.fill(&title.at((PADDING + title.width / 2.0, bounds.center().y)), inks[0]);
            sketch.fill(&note.at((bounds.x1 - PADDING - note.width / 2.0, bounds.center().y)), inks[1]);
        };
        match self {
            Self::Banner { colour, title, note } => {
                sketch.fill(&bounds, *colour);
                write(sketch, title, note, 54.0, [WHITE; 2]);
            }
            Self::Line { title, note } => write(sketch, title, note, 42.0, [INK, BROWN]),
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

/// Stacks rows from the top of `bounds`, as large as fits.
pub fn stack(canvas: &mut Canvas, cache: &Cache, bounds: Rect, rows: Vec<Row>) {
    let scale = (bounds.height() / rows.iter().map(Row::height).sum::<f64>()).min(bounds.width() / WIDTH);
    let (mut corner, percent) = (bounds.origin(), (100.0 * scale) as u8);
    let scale = f64::from(percent) / 100.0;
    for mut row in rows {
        let height = row.height() * scale;
        let hull = if let Row::Card(card) = &mut row { card.hull.take() } else { None };
        canvas.stamp(cache.sprite(&Fitted { row, width: bounds.width() as u16, percent }), corner);
        if let Some(hull) = hull {
            let berth = corner + Vec2::new((INDENT / 2.0 - 2.0) * scale, height / 2.0);
            canvas.stamp(cache.sprite(&Stamp::new(Symbol::Hull(hull), scale)), berth);
        }
        corner.y += height;
    }
}
