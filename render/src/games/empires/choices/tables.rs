//! The tables that help with a choice which is not about a place: what to buy, and what policy to follow.

use kurbo::Rect;
use privateer_rules::Side;
use privateer_rules::empires::{Empires, Force, Purse, Unit, Units};

use super::options::{Described, Place};
use crate::games::empires::colours::{Livery, OPTION};
use crate::games::empires::layout::{MARGIN, WIDTH, blank};
use crate::games::empires::pieces::make_up;
use crate::games::empires::rows::{self, Row, Span};
use crate::games::empires::symbols::{self, Scaled, Symbol};
use crate::games::empires::{header, politics};
use crate::paint::canvas::Canvas;
use crate::paint::palette::WHITE;
use crate::paint::text::Font;
use crate::scene::Scene;

const POLICY_LINE: f64 = 54.0;

/// A side's purses, and the forces of every side to weigh a purchase against.
pub fn treasury(&Scene { cache, game, at, .. }: &Scene<Empires>, side: Side) -> Canvas {
    let mut rows = Vec::new();
    for &nation in &game.players()[side].purses {
        let (Purse { money, manpower }, upkeep) = (at.purses[nation], game.upkeep(at, nation));
        let name = &game.nations()[nation].name;
        let trades = game.trades_of(side).filter(|_| game.players()[side].nation == nation);
        let income = trades.map(|trade| game.trade_left(at, trade)).sum::<u16>() + game.revenue(at, nation).money;
        rows.push(Row::heading(format!("{name} has {money}$ and {manpower} manpower")));
        rows.push(Row::new([Span::plain(format!(
            "As things stand, this turn pays {income}$ and upkeep takes {upkeep}$."
        ))]));
    }
    for (side, player) in game.players().iter() {
        let privateers = player.privateers.iter().filter(|&id| at.privateers[id].is_some()).count() as u16;
        let forces = player.fleets.iter().map(Force::Fleet).chain(player.corps.iter().map(Force::Corps));
        let units: Units =
            forces.flat_map(|force| at.units(force).iter()).chain([(Unit::Privateer, privateers)]).collect();
        let livery = Livery::of(game, side);
        let mut spans = vec![Span::name(game.side_name(side), livery.dark())];
        spans.extend(if units.is_empty() { vec![Span::plain("has no forces")] } else { make_up(units) });
        let building = header::building(game, at, side);
        if !building.is_empty() {
            spans.extend([Span::Break, Span::strong("building")].into_iter().chain(make_up(building)));
        }
        rows.push(Row::after(Symbol::Side(livery), spans).of_side(livery));
    }
    rows::table(cache, &rows)
}

/// Under the political track, a line for each policy, with its number on the square that it leads to.
pub fn policies(&Scene { cache, .. }: &Scene<Empires>, options: &[&Described]) -> Canvas {
    let on_track = options.iter().filter_map(|option| match option.place {
        Place::Track(square) => Some((option, politics::across(square))),
        _ => None,
    });
    let mut canvas = blank(POLICY_LINE * on_track.clone().count() as f64);
    let strip = canvas.bounds();
    politics::draw_squares(&mut canvas, strip);
    for (line, (option, across)) in on_track.enumerate() {
        let middle = POLICY_LINE * (line as f64 + 0.5);
        let words: Vec<_> = option.words.iter().cloned().map(|span| span.restyled(Font::Upright, OPTION)).collect();
        // The words take the wider side of the number.
        let (x0, x1, along) = match across < WIDTH / 2.0 {
            true => (across + symbols::SIZE, WIDTH - MARGIN, 0.0),
            false => (MARGIN, across - symbols::SIZE, 1.0),
        };
        let cell = Rect::new(x0, middle - 21.0, x1, middle + 21.0);
        let spare = (cell.width() - rows::length(cache, &words)).max(0.0);
        let plate = Rect { x0: x0 + spare * along, x1: x1 - spare * (1.0 - along), ..cell };
        canvas.fill_rounded(plate.inflate(8.0, 0.0), 8.0, WHITE);
        rows::write_in(&mut canvas, cache, &words, cell, along);
        canvas.stamp(cache.sprite(&Scaled(Symbol::Option(option.number), 120)), (across, middle).into());
    }
    canvas
}

/// A side's policy, wars and truces, and who holds the minor states.
pub fn diplomacy(&Scene { game, at, .. }: &Scene<Empires>, side: Side) -> Vec<Row> {
    let rows = [Row::heading("As things stand"), politics::policy(at, side)];
    rows.into_iter().chain(politics::relations(game, at, side)).chain(politics::minor_states(game, at)).collect()
}
