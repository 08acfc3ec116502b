//! The political track, and the table of how each power stands.

use kurbo::{Point, Rect};
use privateer_rules::empires::{Bargain, Contest, Empires, Id, Policy, Position, ProvinceId, Relation, Square};
use privateer_rules::{Side, text};

use super::colours::{DEEP, LAND, Livery, ROAD, VERGE};
use super::layout::{MARGIN, WIDTH, blank};
use super::pieces::armies::is_conquest;
use super::rows::{self, Row, Span, listed};
use super::symbols::{Scaled, Symbol};
use crate::paint::cache::Cache;
use crate::paint::canvas::Canvas;
use crate::paint::palette::{INK, WHITE};
use crate::paint::text::Font;
use crate::scene::Scene;

/// The squares that score and drift alike.
const BAND: u8 = 5;
const SQUARES: u8 = Square::HIGHEST.0 + 1;
const PITCH: f64 = WIDTH / SQUARES as f64;
const LINE: f64 = 40.0;
const TRACK_HEIGHT: f64 = 62.0;

/// The middle of a square, across the picture.
pub fn across(square: Square) -> f64 {
    PITCH * (f64::from(square.0) + 0.5)
}

/// The first square of each band, and the band's stretch of `strip`.
fn bands(strip: Rect) -> impl Iterator<Item = (Square, Rect)> {
    let band = move |first: u8| Rect { x0: PITCH * f64::from(first), x1: PITCH * f64::from(first + BAND), ..strip };
    (0..SQUARES).step_by(BAND.into()).map(move |first| (Square(first), band(first)))
}

/// Rules a strip into the track's squares.
pub fn draw_squares(canvas: &mut Canvas, strip: Rect) {
    for (first, band) in bands(strip) {
        canvas.fill(band, if first.0.is_multiple_of(2) { WHITE } else { LAND });
        for square in 0..BAND {
            let x0 = band.x0 + PITCH * f64::from(square);
            canvas.fill(Rect { x0, x1: x0 + 2.0, ..band }, if square == 0 { ROAD } else { VERGE });
        }
    }
}

/// A strip that says something of each band.
fn band_labels(cache: &Cache, caption: &str, label: impl Fn(Square) -> String) -> Canvas {
    let mut canvas = blank(2.0 * LINE - 4.0);
    canvas.fill(canvas.bounds(), DEEP);
    let caption = [Span::new(caption, Font::Italic, WHITE)];
    rows::write_in(&mut canvas, cache, &caption, Rect::new(MARGIN, 0.0, WIDTH - MARGIN, LINE), 0.5);
    for (first, band) in bands(Rect::new(0.0, LINE - 4.0, WIDTH, 2.0 * LINE - 4.0)) {
        canvas.fill(Rect { x1: band.x0 + 2.0, y0: band.y0 + 6.0, ..band }, WHITE);
        let label = [Span::new(label(first), Font::Upright, WHITE).sized(36)];
        rows::write_in(&mut canvas, cache, &label, band.inflate(-6.0, 0.0), 0.5);
    }
    canvas
}

/// What each stretch of the track scores, and where each side stands on it.
pub fn track(&Scene { cache, game, at, .. }: &Scene<Empires>) -> Canvas {
    let mut canvas = blank(TRACK_HEIGHT);
    let strip = canvas.bounds();
    draw_squares(&mut canvas, strip);
    for (side, power) in at.powers.iter() {
        let sharing: Vec<_> = at.powers.iter().filter(|(_, it)| it.square == power.square).map(|it| it.0).collect();
        let rank = sharing.iter().take_while(|&&other| other != side).count() as f64;
        let middle = Point::new(across(power.square), TRACK_HEIGHT * (rank + 0.5) / sharing.len() as f64);
        let percent = if sharing.len() > 2 { 76 } else { 110 };
        canvas.stamp(cache.sprite(&Scaled(Symbol::Side(Livery::of(game, side)), percent)), middle);
    }
    let caption = "Political track: the points that a power scores each turn";
    band_labels(cache, caption, |square| format!("+{}", square.victory_points())).above([canvas])
}

/// How far the end of a turn carries a power from each stretch of the track.
pub fn drift(cache: &Cache) -> Canvas {
    band_labels(cache, "Squares that it then slides towards the middle", |square| match square.drift() {
        0 => "stays".to_owned(),
        drift @ 1.. => format!("{drift} up"),
        drift => format!("{} down", -drift),
    })
}

/// Where a side would stand after this turn's drift and a policy, if it can pay.
pub fn square_after(at: &Position, side: Side, policy: Option<Policy>) -> Square {
    let square = at.powers[side].square;
    square.shifted(policy.map_or(0, |policy| policy.bargain().points)).shifted(square.drift())
}

/// A policy and its terms, as "patronage: 1 up, pay 10$".
pub fn policy_words(policy: Option<Policy>) -> String {
    let Some(policy) = policy else { return "no policy".to_owned() };
    let Bargain { money, manpower, points } = policy.bargain();
    let money = (money != 0).then(|| format!("{}$", money.abs()));
    let goods: Vec<_> =
        money.into_iter().chain((manpower != 0).then(|| format!("{} manpower", manpower.abs()))).collect();
    let (way, verb) = if points > 0 { ("up", "pay") } else { ("down", "get") };
    format!("{}: {} {way}, {verb} {}", policy.name(), points.abs(), text::all(&goods))
}

pub fn policy(at: &Position, side: Side) -> Row {
    let policy = at.powers[side].policy;
    Row::new([Span::strong("Policy"), Span::plain(if policy.is_some() { policy_words(policy) } else { "none".into() })])
}

/// Each power's square, policy, wars and winnings.
pub fn standings(&Scene { cache, game, at, .. }: &Scene<Empires>) -> Canvas {
    let mut rows = Vec::new();
    for (side, power) in at.powers.iter() {
        let livery = Livery::of(game, side);
        let proviso = if power.policy.is_some() { " if it can pay" } else { "" };
        let place =
            format!("is on {}, and ends the turn on {}{proviso}", power.square, square_after(at, side, power.policy));
        let words = [Span::name(game.side_name(side), INK), Span::plain(place)];
        rows.push(Row::after(Symbol::Side(livery), words).of_side(livery));
        rows.push(policy(at, side));
        rows.extend(relations(game, at, side));
        rows.extend(holdings(game, at, side));
    }
    rows.extend(minor_states(game, at));
    rows.push(Row::heading("What else moves a power"));
    rows.push(Row::new([Span::plain("The winner of a battle goes up 1, and the loser down 1.")]));
    rows.push(Row::new([Span::plain("Losing 10$ of trade in a turn is down 1, and up 1 for the worst raider.")]));
    rows::table(cache, &rows)
}

/// A side's wars and truces, and the peace that it offers.
pub fn relations(game: &Empires, at: &Position, side: Side) -> Vec<Row> {
    let others = game.players().ids().filter(|&other| other != side && game.contest() == Contest::Campaign);
    let row = |other: Side| {
        let (power, name) = (&at.powers[side], Span::name(game.side_name(other), Livery::of(game, other).dark()));
        let mut spans = match power.relations[other.index()] {
            Relation::War { since } => {
                vec![Span::alarm("At war with"), name, Span::plain(format!("since {}", game.date(since)))]
            }
            Relation::Peace { until } if until > at.round => {
                vec![Span::strong("Truce with"), name, Span::plain(format!("until {}", game.date(until)))]
            }
            Relation::Peace { .. } => return None,
        };
        spans.extend(power.offers[other.index()].map(|_| Span::strong("and offers peace")));
        Some(Row::new(spans))
    };
    others.filter_map(row).collect()
}

/// The provinces that score for a side, and those that it lacks to be dominant.
fn holdings(game: &Empires, at: &Position, side: Side) -> Vec<Row> {
    let provinces = &game.chart().provinces;
    let holds = |id: ProvinceId| game.holder(at, id) == Some(side);
    let name = |id: ProvinceId| Span::object(&provinces[id].name);
    let list = |caption: &str, names: Vec<Span>| {
        (!names.is_empty()).then(|| Row::new([Span::strong(caption)].into_iter().chain(listed(names))))
    };
    let won = provinces.ids().filter(|&id| holds(id) && is_conquest(game, id, side));
    let mut rows = Vec::from_iter(list("Conquests", won.map(name).collect()));
    if let Some(terms) = &game.nations()[game.players()[side].nation].dominance {
        if !game.closed_to_dominance(side).is_empty() {
            rows.push(Row::new([Span::plain("It cannot become dominant in this scenario.")]));
        } else {
            rows.extend(list(
                "To be dominant it needs",
                terms.all_of.iter().filter(|&id| !holds(id)).map(name).collect(),
            ));
            if !terms.one_of.iter().any(holds) {
                rows.extend(list("To be dominant it needs one of", terms.one_of.iter().map(name).collect()));
            }
        }
    }
    rows
}

pub fn minor_states(game: &Empires, at: &Position) -> Vec<Row> {
    if game.contest() != Contest::Campaign || game.chart().minors.ids().len() == 0 {
        return Vec::new();
    }
    let holders = game.players().ids().map(Some).chain([None]);
    let row = |holder: Option<Side>| {
        let held = game.chart().minors.iter().filter(|&(id, _)| at.minors[id] == holder);
        let names = listed(held.map(|(_, minor)| Span::object(&minor.name)));
        let owner =
            holder.map_or(Span::strong("Free"), |side| Span::name(game.side_name(side), Livery::of(game, side).dark()));
        (!names.is_empty()).then(|| Row::new([owner].into_iter().chain(names)))
    };
    [Row::heading("Minor states: 1 point a turn each")].into_iter().chain(holders.filter_map(row)).collect()
}
