//! The top of the picture: whose turn it is, the date, and who is winning and why.

use kurbo::Rect;
use privateer_rules::empires::{Contest, Empires, Id, Position, Units};
use privateer_rules::{Game, Side, text};

use super::colours::Livery;
use super::layout::{MARGIN, WIDTH, blank};
use super::rows::{self, Span, listed};
use super::symbols::Symbol;
use crate::paint::canvas::Canvas;
use crate::paint::header::{self, Header};
use crate::paint::palette::{INK, WHITE};
use crate::scene::Scene;

/// Where a side's name ends, and where the reasons for its score begin.
const NAME_END: f64 = 290.0;
const REASONS_START: f64 = 470.0;
const FIRST_LINE: f64 = 56.0;
const SECOND_LINE: f64 = 38.0;

pub fn banner(&Scene { cache, game, at, .. }: &Scene<Empires>) -> Canvas {
    let (side, headline) = match at.ending.map(|ending| ending.winner) {
        None => (Some(at.to_act), format!("{} to act", game.side_name(at.to_act))),
        Some(Some(winner)) => (Some(winner), format!("{} wins", game.side_name(winner))),
        Some(None) => (None, "Draw".to_owned()),
    };
    let date = game.date(at.round).to_string();
    let (season, year) = date.split_once(' ').unwrap_or(("", &date));
    let aim = match game.contest() {
        Contest::Trade => "most money and glory wins",
        Contest::War => "most points wins",
        Contest::Campaign => "a race for points",
    };
    let mut canvas = blank(header::HEIGHT);
    let header = Header {
        colour: side.map_or(INK, |side| Livery::of(game, side).dark()),
        headline,
        detail: format!("{}: {aim}", game.name()),
        facts: vec![(season.into(), year.into()), ("Turn".into(), format!("{}/{}", at.round, game.turns()))],
    };
    header.draw(&mut canvas, cache);
    canvas
}

/// A bar for each side, as long as its score, with the reasons written on it.
pub fn scores(&Scene { cache, game, at, .. }: &Scene<Empires>) -> Canvas {
    let each = if game.has_land() { FIRST_LINE + SECOND_LINE } else { FIRST_LINE + 4.0 };
    let mut canvas = blank(each * game.players().ids().len() as f64);
    let best = game.players().ids().map(|side| game.score(at, side)).max().unwrap_or_default();
    for (side, player) in game.players().iter() {
        let (livery, score, top) = (Livery::of(game, side), game.score(at, side), each * side.index() as f64);
        let bar = Rect::new(0.0, top, WIDTH, top + each);
        let share = f64::from(score) / f64::from(player.goal.map_or(best, u32::from).max(1));
        canvas.fill(bar, livery.ground());
        canvas.fill(Rect { x1: WIDTH * share, ..bar }, livery.verge());
        canvas.fill(Rect { y1: top + 2.0, ..bar }, WHITE);

        let mut write = |spans: &[Span], (x0, x1), (y0, y1)| {
            rows::write_in(&mut canvas, cache, spans, Rect::new(x0, top + y0, x1, top + y1), 0.0);
        };
        let (first, second) = ((4.0, FIRST_LINE + 2.0), (FIRST_LINE - 2.0, each - 4.0));
        let mut name = vec![Span::Symbol(Symbol::Side(livery)), Span::name(game.side_name(side), INK).sized(44)];
        name.extend((game.leader(at) == Some(side)).then_some(Span::Symbol(Symbol::Crown)));
        write(&name, (MARGIN, NAME_END - MARGIN), first);
        let goal = player.goal.map(|goal| Span::plain(format!("of {goal}")));
        let figure: Vec<_> = [Span::strong(score.to_string()).sized(54)].into_iter().chain(goal).collect();
        let reasons_start = if player.goal.is_some() { REASONS_START + 20.0 } else { REASONS_START - 60.0 };
        write(&figure, (NAME_END, reasons_start - MARGIN), first);
        write(&reasons(game, at, side), (reasons_start, WIDTH - MARGIN), first);
        if game.has_land() {
            write(&means(game, at, side), (MARGIN + 44.0, WIDTH - MARGIN), second);
        }
    }
    canvas
}

/// What a side's score is made of, or in a game with land what it grows by.
fn reasons(game: &Empires, at: &Position, side: Side) -> Vec<Span> {
    let power = &at.powers[side];
    if !game.has_land() {
        let sum = format!("= {}$ + {} glory", at.purses[game.players()[side].nation].money, power.points);
        return listed([Span::strong(sum).sized(38)].into_iter().chain(building_words(game, at, side)));
    }
    let (rate, politics) = (game.scoring_rate(at, side), power.square.victory_points());
    let sources = [(game.conquests(at, side), "conquest"), (game.minors_held(at, side), "minor state")];
    let others = sources.into_iter().filter(|&(points, _)| points > 0).map(|(points, noun)| text::count(points, noun));
    let parts = [format!("{politics} from politics")].into_iter().chain(others).map(Span::plain);
    [Span::strong(format!("+{rate} a turn:")).sized(36)].into_iter().chain(listed(parts)).collect()
}

/// A side's purses, and whom it is fighting where that can change.
fn means(game: &Empires, at: &Position, side: Side) -> Vec<Span> {
    let player = &game.players()[side];
    let purse = at.purses[player.nation];
    let mut parts =
        vec![Span::strong(format!("{}$", purse.money)), Span::plain(format!("{} manpower", purse.manpower))];
    let colony = |&id| Span::object(format!("{} {}$", game.nations()[id].name, at.purses[id].money));
    parts.extend(player.purses.iter().skip(1).map(colony));
    parts.extend(game.is_dominant(at, side).then(|| Span::strong("dominant")));
    if game.contest() == Contest::Campaign {
        let enemies = game.players().ids().filter(|&other| at.at_war(side, other));
        parts.push(match enemies.map(|enemy| game.side_name(enemy)).collect::<Vec<_>>() {
            enemies if enemies.is_empty() => Span::plain("at peace"),
            enemies => Span::alarm(format!("at war with {}", text::all(&enemies))),
        });
    } else {
        parts.extend(building_words(game, at, side));
    }
    listed(parts)
}

/// The units that a side has paid for and has yet to get.
pub fn building(game: &Empires, at: &Position, side: Side) -> Units {
    let builds = at.builds.iter().filter(|build| game.players()[side].purses.contains(&build.nation));
    builds.map(|build| (build.unit, build.count)).collect()
}

fn building_words(game: &Empires, at: &Position, side: Side) -> Option<Span> {
    let units = building(game, at, side);
    (!units.is_empty()).then(|| Span::plain(format!("building {units}")))
}
