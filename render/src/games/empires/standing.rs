//! The top of the picture: whose turn it is, the date, and how each power stands.

use kurbo::{Point, Rect};
use privateer_rules::empires::{Contest, Empires, Id};
use privateer_rules::{Game, Side};

use super::colours::{Livery, VERGE};
use super::icons::Icon;
use super::pieces::{Part, Piece, Scaled};
use crate::paint::canvas::Canvas;
use crate::paint::header::Header;
use crate::paint::palette::INK;
use crate::paint::text::{Font, Label};
use crate::scene::Scene;

pub fn height(game: &Empires) -> f64 {
    if game.has_land() { 150.0 } else { 116.0 }
}

pub fn header(&Scene { game, at, .. }: &Scene<Empires>) -> Header {
    let (side, headline) = match at.ending.map(|ending| ending.winner) {
        None => (Some(at.to_act), format!("{} to act", game.side_name(at.to_act))),
        Some(Some(winner)) => (Some(winner), format!("{} wins", game.side_name(winner))),
        Some(None) => (None, "Draw".to_owned()),
    };
    let date = game.date(at.round).to_string();
    let (season, year) = date.split_once(' ').unwrap_or(("", &date));
    let measure = if game.has_land() { "victory points" } else { "money and glory" };
    Header {
        colour: side.map_or(INK, |side| Livery::of(game, side).dark()),
        headline,
        detail: format!("{} · scored in {measure}", game.name()),
        facts: vec![(season.into(), year.into()), ("Turn".into(), format!("{}/{}", at.round, game.turns()))],
    }
}

/// A power's purse and points, and under that any lesser particulars.
fn particulars(&Scene { game, at, .. }: &Scene<Empires>, side: Side) -> [String; 2] {
    let (player, power) = (&game.players()[side], &at.powers[side]);
    let purse = at.purses[player.nation];
    let ordered = at.builds.iter().filter(|build| player.purses.contains(&build.nation));
    let building = ordered.map(|build| u32::from(build.count)).sum::<u32>();
    let building = (building > 0).then(|| format!("{building} building"));
    if !game.has_land() {
        let line = [format!("${} + {} glory", purse.money, power.points)].into_iter().chain(building);
        return [line.collect::<Vec<_>>().join(" · "), String::new()];
    }
    let colonies =
        player.purses.iter().skip(1).map(|&id| format!("{} ${}", game.nations()[id].name, at.purses[id].money));
    let lesser = colonies
        .chain(game.is_dominant(at, side).then(|| "dominant".to_owned()))
        .chain(power.policy.map(|policy| policy.name().to_owned()))
        .chain(building);
    let rate = game.scoring_rate(at, side);
    let first = format!("${} · {} MP · {} · +{rate} VP", purse.money, purse.manpower, power.square);
    [first, lesser.collect::<Vec<_>>().join(" · ")]
}

pub fn draw(canvas: &mut Canvas, scene @ &Scene { cache, game, at, .. }: &Scene<Empires>, bounds: Rect) {
    let each = bounds.width() / game.players().ids().len() as f64;
    for (side, player) in game.players().iter() {
        let (livery, x0) = (Livery::of(game, side), (bounds.x0 + each * side.index() as f64).round());
        let cell = Rect { x0, x1: x0 + each.ceil(), ..bounds };
        canvas.fill(cell, livery.ground());
        canvas.fill(Rect { x0: cell.x1 - 2.0, ..cell }, VERGE);
        let label = |text, font, size, room: f64| {
            cache.sprite(&Label { text, font, size, most_width: room as u16, colour: INK })
        };
        let (left, mut right, top) = (cell.x0 + 14.0, cell.x1 - 16.0, cell.y0 + 38.0);
        canvas.stamp(&cache.sprite(&Scaled(Piece::bare([Part::Badge(livery)]), 180)), Point::new(left + 26.0, top));
        let goal = player.goal.map(|goal| label(format!("/{goal}"), Font::Italic, 28, 70.0));
        let score = label(game.score(at, side).to_string(), Font::Upright, 64, 110.0);
        for (text, drop) in goal.map(|goal| (goal, 11.0)).into_iter().chain([(score, 0.0)]) {
            canvas.stamp(&text, Point::new(right - text.bounds().x1, top + drop));
            right -= text.bounds().width() + 4.0;
        }
        let name = label(game.side_name(side).to_owned(), Font::Upright, 48, right - left - 70.0);
        canvas.stamp(&name, Point::new(left + 62.0 - name.bounds().x0, top));

        let [first, lesser] = particulars(scene, side);
        let first = label(first, Font::Upright, 37, each - 30.0);
        canvas.stamp(&first, Point::new(left - first.bounds().x0, top + 52.0));
        let mut room = each - 30.0;
        let enemies =
            game.players().ids().filter(|&other| game.contest() == Contest::Campaign && at.at_war(side, other));
        let badges: Vec<_> = enemies.map(|enemy| Part::Badge(Livery::of(game, enemy))).collect();
        if !badges.is_empty() {
            let wars = cache.sprite(&Scaled(Piece::bare([vec![Part::Icon(Icon::Battle)], badges].concat()), 80));
            canvas.stamp(&wars, Point::new(cell.x1 - 12.0 - wars.bounds().x1, top + 90.0));
            room -= wars.bounds().width() + 8.0;
        }
        let lesser = label(lesser, Font::Italic, 28, room);
        canvas.stamp(&lesser, Point::new(left - lesser.bounds().x0, top + 90.0));
    }
}
