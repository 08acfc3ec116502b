//! Where the generals and the invader stand: beside their town, on the clearest ground.

use kurbo::{Line, Rect};
use privateer_rules::land_on_fire::{GeneralId, LandOnFire, Position, Roster, TownId};

use super::country::Country;
use super::ground::covered;
use super::layout::{Layout, cheapest, gap, length_within};
use super::marks::Mark;
use super::pieces::{Piece, Shield};
use super::towns::Furnished;
use crate::paint::palette::{INK, WHITE};
use crate::paint::sketch::Sketch;

/// How far from its town an army may stand.
const REACH: f64 = 250.0;
/// An army nearer than this to another town might be taken to be in it.
const AMBIGUOUS: f64 = 36.0;

pub struct Post {
    pub piece: Piece,
    pub town: TownId,
    pub rect: Rect,
}

impl Post {
    /// A line from the army to its town, which shows only if they do not touch.
    pub fn tether(&self, layout: &Layout) -> Sketch {
        let line = tether(self.rect, layout.plates[self.town]);
        let mut sketch = Sketch::new(Rect::from_points(line.p0, line.p1).inflate(7.0, 7.0));
        sketch.stroke(&line, WHITE, 11.0 * layout.scale());
        sketch.stroke(&line, INK, 5.0 * layout.scale());
        sketch
    }
}

fn tether(army: Rect, plate: Rect) -> Line {
    let (from, inner) = (army.center(), plate.inset(-plate.height() / 3.0));
    Line::new(from, (from.x.clamp(inner.x0, inner.x1), from.y.clamp(inner.y0, inner.y1)))
}

/// A general's initial, or his first two letters if another has the same.
pub fn monogram(game: &LandOnFire, general: GeneralId) -> String {
    let letters = |general: GeneralId, count| game.generals()[general].name.chars().take(count).collect::<String>();
    let is_shared = game.generals().ids().any(|other| other != general && letters(other, 1) == letters(general, 1));
    letters(general, if is_shared { 2 } else { 1 })
}

pub fn assign(
    game: &LandOnFire,
    at: &Position,
    country: &Country,
    towns: &Roster<TownId, Furnished>,
    marks: &[Mark],
) -> Vec<Post> {
    let invader = at.invasion.map(|invasion| {
        let leader = &game.invaders()[invasion.invader];
        (
            Piece::Invader { name: leader.name.clone(), livery: leader.colour, strength: invasion.strength },
            invasion.town,
        )
    });
    let generals = at.in_play().map(|general| {
        let (army, livery) = (&at[general], game.generals()[general].colour);
        let text = format!("{}{}", monogram(game, general), army.regiments);
        (Piece::General(Shield { text, livery, action_points: army.action_points }), army.town)
    });
    let mut posts = Vec::new();
    for (piece, town) in invader.into_iter().chain(generals) {
        let rect = find_room(&piece, town, country, towns, marks, &posts);
        posts.push(Post { piece, town, rect });
    }
    posts
}

fn find_room(
    piece: &Piece,
    town: TownId,
    country: &Country,
    towns: &Roster<TownId, Furnished>,
    marks: &[Mark],
    posts: &[Post],
) -> Rect {
    let plate = country.layout.plates[town];
    let bounds = plate.inflate(REACH, REACH);
    let strangers = towns.iter().filter(|&(id, _)| id != town).flat_map(|(_, other)| other.rects.iter().copied());
    let strangers = strangers.chain(posts.iter().filter(|post| post.town != town).map(|post| post.rect));
    let strangers: Vec<_> = strangers.filter(|rect| rect.overlaps(bounds)).collect();
    let comrades = posts.iter().filter(|post| post.town == town).map(|post| post.rect);
    let own: Vec<_> = towns[town].rects.iter().copied().chain(comrades).collect();
    let nearby = |line: &Line| Rect::from_points(line.p0, line.p1).overlaps(bounds);
    let roads: Vec<_> = country.layout.roads.iter().copied().filter(nearby).collect();
    let arrows: Vec<_> = marks.iter().map(|mark| mark.line).filter(nearby).collect();

    cheapest(piece.size() * country.layout.scale(), bounds, 8.0, |rect| {
        let (hidden, tether) = (covered(rect, &own) + covered(rect, &strangers), tether(rect, plate));
        if hidden > 0.0 {
            return 1e6 + hidden;
        }
        let nearest = |rects: &[Rect]| rects.iter().map(|&other| gap(rect, other)).fold(f64::MAX, f64::min);
        let under = |lines: &[Line], rect| lines.iter().map(|&line| length_within(line, rect)).sum::<f64>();
        tether.length()
            + 2.0 * nearest(&own)
            + 3.0 * (AMBIGUOUS - nearest(&strangers)).max(0.0)
            + 4.0 * strangers.iter().map(|&other| length_within(tether, other)).sum::<f64>()
            + 0.7 * under(&roads, rect)
            + 1.5 * under(&arrows, rect.inflate(10.0, 10.0))
            + 0.03 * covered(rect, &country.lettering)
    })
}
