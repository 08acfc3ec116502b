//! Trade: the table of what each earns and who preys on it, and the chart of its routes.

use std::cmp::Reverse;

use kurbo::{Point, Rect, Vec2};
use privateer_rules::empires::{Empires, Id, Mission, Position, Route, RouteId, TradeId};
use privateer_rules::text;

use super::board::sea::SeaBoard;
use super::cards::{Arrangement, Bearings, Card, Detail};
use super::colours::{self, DEEP, Livery};
use super::layout::{self, MARGIN, Setting, WIDTH, blank};
use super::pieces::ships::route_name;
use super::rows::{self, LINE, Row, Span, listed};
use super::symbols::Symbol;
use crate::paint::canvas::Canvas;
use crate::paint::ground::Ground;
use crate::paint::palette::{INK, WHITE};
use crate::paint::sketch::{Sketch, polyline};
use crate::paint::text::Font;
use crate::scene::Scene;

/// No more trades than this are in the map's table, have their routes drawn, or have their seas listed.
const MOST_SHOWN: usize = 16;
/// Where, in a cell of the map's table, the trade's worth ends and its troubles begin.
const TROUBLES_START: f64 = 325.0;

fn raiders(game: &Empires, at: &Position, trade: TradeId) -> u16 {
    at.vessels().filter(|&(vessel, _)| game.mission(at, vessel) == Some(Mission::Raid(trade))).count() as u16
}

fn title(game: &Empires, id: TradeId) -> Vec<Span> {
    let trade = &game.chart().trades[id];
    let badge = Span::Symbol(Symbol::Side(Livery::of(game, trade.side)));
    vec![badge, Span::name(route_name(game, id), INK), Span::plain(format!("{}$", trade.worth))]
}

/// The table under the map of a war at sea. If there are too many trades, it keeps those in most trouble.
pub fn summary(&Scene { cache, game, at, .. }: &Scene<Empires>) -> Canvas {
    let trades = &game.chart().trades;
    let mut shown: Vec<_> = trades.ids().collect();
    shown.sort_by_key(|&id| Reverse((raiders(game, at, id), at.losses[id].this_quarter(), trades[id].worth)));
    shown.truncate(MOST_SHOWN);
    shown.sort_by_key(|&id| (trades[id].side, id));

    // The second column starts with a new side, unless the trades shown may change from turn to turn.
    let is_whole = shown.len() == trades.ids().len();
    let splits =
        (1..shown.len()).filter(|&split| !is_whole || trades[shown[split - 1]].side != trades[shown[split]].side);
    let split = splits.min_by_key(|&split| split.max(shown.len() - split)).unwrap_or(shown.len().div_ceil(2));
    let (lines, width) = (split.max(shown.len() - split), WIDTH / 2.0);
    let mut canvas = blank(LINE * (lines + 1) as f64);
    let heading = Rect::new(0.0, 0.0, WIDTH, LINE);
    canvas.fill(heading, DEEP);
    let caption = [Span::new("Trade: what each route pays a turn, unless it is raided", Font::Italic, WHITE)];
    rows::write_in(&mut canvas, cache, &caption, heading, 0.5);
    for (index, &id) in shown.iter().enumerate() {
        let (left, line) = if index < split { (0.0, index) } else { (width, index - split) };
        let corner = Point::new(left, LINE * (1 + line) as f64);
        let cell = Rect::from_origin_size(corner, (width, LINE));
        canvas.fill(Rect { x1: cell.x1 - 3.0, y1: cell.y1 - 2.0, ..cell }, Livery::of(game, trades[id].side).ground());
        let (cell, middle) = (cell.inflate(-MARGIN / 2.0, 0.0), cell.x0 + TROUBLES_START);
        rows::write_in(&mut canvas, cache, &title(game, id), Rect { x1: middle, ..cell }, 0.0);
        rows::write_in(
            &mut canvas,
            cache,
            &troubles(game, at, id),
            Rect { x0: middle, x1: cell.x1 - 6.0, ..cell },
            1.0,
        );
    }
    canvas
}

/// In few words, whether a trade is raided or escorted, and what it has lost.
fn troubles(game: &Empires, at: &Position, id: TradeId) -> Vec<Span> {
    let (is_raided, is_escorted) = (raiders(game, at, id) > 0, !game.escorts(at, id).is_empty());
    let mut spans = Vec::new();
    if is_escorted {
        spans.extend((!is_raided).then_some(Span::Symbol(Symbol::Escort)));
        spans.push(Span::plain(if is_raided { "escorted," } else { "escorted" }));
    }
    if is_raided {
        spans.extend((!is_escorted).then_some(Span::Symbol(Symbol::Raid)));
        spans.push(Span::alarm("raided"));
    }
    let lost = at.losses[id].this_quarter();
    spans.extend((lost > 0).then(|| Span::alarm(format!("−{lost}$"))));
    spans
}

/// Every trade in full: its worth, its raiders and escorts, its losses, and where it can be attacked.
pub fn ledger(&Scene { cache, game, at, .. }: &Scene<Empires>) -> Canvas {
    let (chart, mut rows) = (game.chart(), Vec::new());
    for side in game.players().ids() {
        let own = chart.trades.iter().filter(|(_, trade)| trade.side == side);
        let worth: u16 = own.clone().map(|(_, trade)| trade.worth).sum();
        rows.push(Row::heading(format!("{}: {worth}$ a turn", game.side_name(side))));
        for (id, trade) in own {
            let (losses, raiders, escorts) = (at.losses[id], raiders(game, at, id), game.escorts(at, id).len() as u16);
            let facts = [
                (raiders, Span::alarm(text::count(raiders, "raider"))),
                (escorts, Span::strong(text::count(escorts, "escort"))),
                (losses.this_quarter(), Span::alarm(format!("lost {}$", losses.this_quarter()))),
                (losses.last_quarter, Span::plain(format!("lost {}$ last turn", losses.last_quarter))),
            ];
            let facts = facts.into_iter().filter(|&(count, _)| count > 0).map(|(_, words)| words);
            let mut spans = title(game, id);
            let worth = spans.pop();
            spans.extend(listed(worth.into_iter().chain(facts)));
            rows.push(Row::new(spans).of_side(Livery::of(game, side)));
            if chart.trades.ids().len() <= MOST_SHOWN {
                let seas =
                    chart.routes[trade.route].seas.iter().map(|sea| Span::object(&chart.seas[sea].name).sized(30));
                rows.push(Row::new([Span::plain("Open in").sized(30)].into_iter().chain(listed(seas))));
            }
        }
    }
    rows::table(cache, &rows)
}

/// The world with each route drawn, and named at its far end.
pub fn routes(scene @ &Scene { cache, game, state, .. }: &Scene<Empires>) -> Canvas {
    let chart = game.chart();
    Canvas::on(&cache.base_part(state.scenario(), "routes", || {
        let board = SeaBoard::of(scene, layout::sea_height(game, Setting::Map));
        let (mut bitmap, mut sketch) = (Canvas::on(&board.ground).bitmap(), Sketch::new(board.ground.bounds()));
        let mut richest: Vec<_> = chart.trades.values().collect();
        richest.sort_by_key(|trade| Reverse(trade.worth));
        richest.truncate(MOST_SHOWN);
        for trade in &richest {
            // Each side keeps its own distance from the course, so that shares of a route run side by side.
            let aside = (trade.side.index() as f64 - 1.5) * 6.0;
            for leg in chart.routes[trade.route].course.chunk_by(|one, next| (one.lon - next.lon).abs() <= 180.0) {
                let points =
                    (0..3).fold(leg.iter().map(|&at| board.projection.point(at)).collect(), |points, _| eased(points));
                let shifted = points.windows(2).filter(|pair| pair[0] != pair[1]).map(|pair| {
                    let along: Vec2 = (pair[1] - pair[0]).normalize();
                    pair[0].midpoint(pair[1]) + along.turn_90() * aside
                });
                sketch.stroke(&polyline(shifted), Livery::of(game, trade.side).dark(), 4.0);
            }
        }
        bitmap.window().stamp(&sketch, Point::ZERO);
        colours::coarsen(&mut bitmap);
        let mut canvas = Canvas::on(&Ground::of(&bitmap));
        let label = |(id, route): (RouteId, &Route)| {
            let owners = richest.iter().filter(|trade| trade.route == id);
            let mut title: Vec<_> = owners.map(|it| Span::Symbol(Symbol::Side(Livery::of(game, it.side)))).collect();
            let anchor = board.projection.point(*route.course.first().filter(|_| !title.is_empty())?);
            title.push(Span::name(&route.name, INK));
            Some(Card { anchor, title: vec![title], plate: WHITE, rim: DEEP, rows: Vec::new() })
        };
        let labels = |_| chart.routes.iter().filter_map(label).collect();
        Arrangement::new(cache, canvas.bounds(), Detail::Names, Bearings::Loose, labels).draw(&mut canvas, cache);
        Ground::of(&canvas.bitmap())
    }))
}

/// The same line with its corners cut.
fn eased(points: Vec<Point>) -> Vec<Point> {
    let cuts = points.windows(2).flat_map(|pair| [pair[0].lerp(pair[1], 0.25), pair[0].lerp(pair[1], 0.75)]);
    points.first().copied().into_iter().chain(cuts).chain(points.last().copied()).collect()
}
