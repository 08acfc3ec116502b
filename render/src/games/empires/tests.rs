use std::collections::HashSet;

use kurbo::Point;
use privateer_rules::dice::Seeded;
use privateer_rules::empires::{
    Action, Army, Berth, Broadside, CorpsId, Empires, Event, FleetId, Force, Ground, Hit, Id, Load, March, Mission,
    Movement, Omen, Policy, PortId, Position, PrivateerId, ProvinceId, Recipient, SeaId, Site, Stance, TITLE, TradeId,
    Unit, Units, Vessel,
};
use privateer_rules::{Level, Scenario, Side, State};

use super::cards::{Card, Detail};
use super::charts::{Chart, Overlay};
use super::colours::{OPTION, PALETTE};
use super::layout::Setting;
use super::pieces::{armies, ships};
use super::rows::{Row, Span};
use super::symbols::Symbol;
use super::{choices, has_provinces};
use crate::Renderer;
use crate::paint::cache::Cache;
use crate::paint::canvas::Canvas;
use crate::paint::choices::Choices;
use crate::scene::{Mapped, Scene};

const USA: Side = Side(0);
const BRITAIN: Side = Side(1);

fn text(id: &str) -> &'static str {
    TITLE.scenarios.iter().find(|built_in| built_in.id == id).unwrap().text
}

/// Up to `most` turns between `easy` players, each with its events.
fn turns(scenario: &Scenario, most: usize) -> Vec<(State, Vec<privateer_rules::Event>)> {
    let mut dice = Seeded::new(1);
    let (mut state, mut events) = scenario.start(&mut dice);
    let mut turns = vec![(state.clone(), Vec::new())];
    while let Some(seat) = state.status().waiting().first().filter(|_| turns.len() < most) {
        let order = state.choose(seat, Level::Easy, dice.seed()).unwrap();
        let step = state.apply(seat, &order, &mut dice).unwrap();
        events.extend(step.events);
        if step.after.turn() != state.turn() || step.after.status().outcome().is_some() {
            turns.push((step.after.clone(), std::mem::take(&mut events)));
        }
        state = step.after;
    }
    turns
}

/// A row as text, with the number on any counter.
fn line(row: &Row) -> String {
    let word = |span: &Span| match span {
        Span::Words(words) => Some(words.text.clone()),
        Span::Symbol(Symbol::Count(_, count)) => Some(format!("({count})")),
        Span::Symbol(_) | Span::Break => None,
    };
    row.spans.iter().filter_map(word).collect::<Vec<_>>().join(" ")
}

fn words(card: &Card) -> Vec<String> {
    card.rows.iter().map(line).collect()
}

/// The opening of the War of 1812, to be altered and drawn.
struct Opening {
    cache: Cache,
    state: State,
    game: Empires,
    at: Position,
    /// Every picture so far.
    seen: HashSet<Vec<u8>>,
}

impl Opening {
    fn new() -> Self {
        let state = TITLE.load(text("war-of-1812")).unwrap().start(&mut Seeded::new(0)).0;
        let (game, at) = state.of::<Empires>().unwrap();
        let (game, at) = (game.clone(), Position { omen: None, to_act: USA, ..at.clone() });
        Self { cache: Cache::default(), state, game, at, seen: HashSet::new() }
    }

    fn scene<'a>(&'a self, recent: &'a [Event]) -> Scene<'a, Empires> {
        let Self { cache, state, game, at, .. } = self;
        Scene { cache, state, game, at, recent: recent.iter().collect(), players: &[] }
    }

    /// Asserts that a view, or for "" the map, looks as it never has before.
    #[track_caller]
    fn shows(&mut self, view: &str, recent: &[Event]) {
        let pixels = Empires::view(&self.scene(recent), view).bitmap().pixels;
        assert!(self.seen.insert(pixels), "the change left no mark");
    }

    fn at_sea(&self, sea: SeaId, recent: &[Event]) -> Vec<String> {
        words(&ships::card(&self.scene(recent), (sea, Point::ZERO), Detail::Names, None, Vec::new()))
    }

    fn on_land(&self, name: &str, recent: &[Event]) -> Vec<String> {
        words(&armies::card(&self.scene(recent), (self.province(name), Point::ZERO), Detail::Names, None, Vec::new()))
    }

    fn choices(&self, recipient: Recipient, picks: &[&[Action]]) -> Choices {
        choices::draw(&self.scene(&[]), USA, recipient, picks)
    }

    fn sea(&self, name: &str) -> SeaId {
        self.game.chart().seas.iter().find(|(_, sea)| sea.name == name).unwrap().0
    }

    fn port(&self, name: &str) -> PortId {
        self.game.chart().ports.iter().find(|(_, port)| port.name == name).unwrap().0
    }

    fn trade(&self, name: &str) -> TradeId {
        self.game.chart().trades.iter().find(|(_, trade)| trade.name.starts_with(name)).unwrap().0
    }

    fn province(&self, name: &str) -> ProvinceId {
        self.game.chart().provinces.iter().find(|(_, province)| province.name == name).unwrap().0
    }

    fn privateer(&self, name: &str) -> PrivateerId {
        self.game.commissions().iter().find(|(_, commission)| commission.name == name).unwrap().0
    }

    fn fleet(&self, side: Side) -> FleetId {
        self.game.players()[side].fleets.iter().next().unwrap()
    }

    fn corps_in(&self, name: &str) -> CorpsId {
        self.at.corps_in(self.province(name)).iter().next().unwrap()
    }

    fn station(&mut self, name: &str, berth: Berth, mission: Option<Mission>) {
        let id = self.privateer(name);
        let station = &mut self.at.privateers[id].as_mut().unwrap().station;
        (station.berth, station.mission) = (berth, mission);
    }
}

#[test]
fn a_sea_names_each_ship_and_what_it_is_doing() {
    let mut opening = Opening::new();
    let (sea, bombay) = (opening.sea("Arabian Sea"), opening.trade("Bombay"));
    assert!(opening.at_sea(sea, &[]).is_empty());
    opening.station("Chasseur", Berth::Sea(sea), Some(Mission::Raid(bombay)));
    opening.station("Yankee", Berth::Sea(sea), Some(Mission::Raid(bombay)));
    opening.station("Rossie", Berth::Sea(sea), None);
    opening.station("Dart", Berth::Sea(sea), Some(Mission::Escort(bombay)));
    assert_eq!(opening.at_sea(sea, &[]), ["Chasseur, Yankee raid Bombay", "Rossie idle", "Dart escorts Bombay"]);

    let (fleet, rossie) = (opening.fleet(BRITAIN), opening.privateer("Rossie"));
    opening.at.privateers[rossie].as_mut().unwrap().disabled = true;
    let station = &mut opening.at.fleets[fleet].as_mut().unwrap().station;
    (station.berth, station.mission) = (Berth::Sea(sea), Some(Mission::Hunt));
    let expected = ["Chasseur, Yankee shut out", "Rossie disabled", "(6) Fleet I hunts", "Dart escorts Bombay"];
    assert_eq!(opening.at_sea(sea, &[]), expected);
}

#[test]
fn a_ship_in_port_is_told_of_its_blockade() {
    let mut opening = Opening::new();
    let (sea, port) = (opening.sea("Arabian Sea"), opening.port("Bombay"));
    opening.station("Dart", Berth::Port(port), None);
    assert_eq!(opening.at_sea(sea, &[]), ["Dart in Bombay"]);
    opening.station("Yankee", Berth::Sea(sea), Some(Mission::Blockade(port)));
    assert_eq!(opening.at_sea(sea, &[]), ["Yankee blockades Bombay", "Dart blockaded in Bombay"]);
}

#[test]
fn what_happens_at_sea_is_told_there() {
    let mut opening = Opening::new();
    let (sea, trade) = (opening.sea("Arabian Sea"), opening.trade("Bombay"));
    opening.station("Yankee", Berth::Sea(sea), Some(Mission::Raid(trade)));
    let (privateer, target) = (opening.privateer("Yankee"), opening.privateer("Dart"));
    let lost =
        |side, ships| Broadside { fleet: opening.fleet(side), die: 1, bonus: 0, lost: Units::of(Unit::Frigate, ships) };
    let events = [
        Event::Raided { vessel: Vessel::Privateer(privateer), sea, trade, dice: vec![3], destroyed: 3, prize: false },
        Event::Fired { privateer, target, sea, die: 6, hunting: false, hit: Some(Hit::Sunk) },
        Event::SeaBattle { sea, fleets: [lost(USA, 1), lost(BRITAIN, 2)], loser: None },
    ];
    assert_eq!(opening.at_sea(sea, &events), ["Yankee raids Bombay −3$", "lost 1 lost 2", "Dart sunk"]);
    assert!(opening.at_sea(opening.sea("Baltic"), &events).is_empty());
}

#[test]
fn a_province_tells_of_its_army_and_of_what_threatens_it() {
    let mut opening = Opening::new();
    assert_eq!(opening.on_land("New England", &[]), ["(6) Corps II", "Britain could send 10"]);
    assert_eq!(opening.on_land("Ohio", &[]), ["(5) Corps III"], "the 4 next door are too few to be a threat");
    assert_eq!(opening.on_land("Nova Scotia", &[]), ["USA could send 6"]);

    let (corps, nova_scotia) = (opening.corps_in("New England"), opening.province("Nova Scotia"));
    opening.at.omen = Some((Omen::Floods, nova_scotia));
    assert_eq!(opening.on_land("Nova Scotia", &[]), ["floods: no way in"]);
    opening.at.omen = None;
    let army = opening.at.corps[corps].as_mut().unwrap();
    (army.march, army.stance) = (Some(March { to: Ground::Province(nova_scotia), aboard: None }), Stance::Withdraw);
    assert_eq!(opening.on_land("New England", &[])[0], "(6) Corps II attacking Nova Scotia will withdraw");
    assert_eq!(opening.on_land("Nova Scotia", &[]), ["6 attacking"]);

    let province = opening.province("Georgia");
    opening.at.provinces[province].occupier = Some(BRITAIN);
    let army =
        |side, lost| Army { side, commander: None, factors: 5, rolls: vec![], committed: false, lost, broke: false };
    let battle = Event::LandBattle { province, armies: [army(BRITAIN, 0), army(USA, 2)], winner: None };
    assert_eq!(opening.on_land("Georgia", &[battle]), ["lost 0 lost 2"]);
    let card = armies::card(&opening.scene(&[]), (province, Point::ZERO), Detail::Everything, None, Vec::new());
    assert!(card.title[0].contains(&Span::Symbol(Symbol::Conquest)));
    assert_eq!(words(&card), ["taken from USA", "1$, 1 manpower"]);
}

#[test]
fn scores_purses_squares_and_moves_all_show_on_the_map() {
    let mut opening = Opening::new();
    opening.shows("", &[]);
    for (side, player) in opening.game.players().clone().iter() {
        opening.at.powers[side].points += 1;
        opening.shows("", &[]);
        opening.at.powers[side].square.0 += 1;
        opening.shows("", &[]);
        for &nation in &player.purses {
            opening.at.purses[nation].money += 1;
            opening.shows("", &[]);
        }
    }
    let [from, to] = ["Sargasso", "Indian Ocean"].map(|name| Berth::Sea(opening.sea(name)));
    let vessel = Vessel::Fleet(opening.fleet(USA));
    opening.shows("", &[Event::Sailed { vessel, from, to }]);
    opening.shows("", &[Event::Driven { vessel, from, to }]);
    let [from, to] = ["Kentucky", "Ohio"].map(|name| Ground::Province(opening.province(name)));
    for how in [Movement::March, Movement::Retreat] {
        opening.shows("", &[Event::Moved { corps: opening.corps_in("Ohio"), from, to, how }]);
    }
}

#[test]
fn each_view_shows_what_the_map_leaves_out() {
    let mut opening = Opening::new();
    let (fleet, corps, trade) = (opening.fleet(USA), opening.corps_in("Ohio"), opening.trade("Bombay"));
    let swap = |units: &mut Units, old, new| (units[old], units[new]) = (units[old] - 1, 1);
    type Change<'a> = &'a dyn Fn(&mut Position);
    let changes: [(&str, Change); 5] = [
        ("Sea", &|at| swap(&mut at.fleets[fleet].as_mut().unwrap().ships, Unit::Frigate, Unit::Heavy)),
        ("Land", &|at| swap(&mut at.corps[corps].as_mut().unwrap().troops, Unit::Infantry, Unit::Guard)),
        ("Land", &|at| at.leaders[Id::new(1)].with = Some(Force::Corps(corps))),
        ("Trade", &|at| at.losses[trade].last_quarter = 2),
        ("Politics", &|at| at.powers[USA].policy = Some(Policy::Taxes)),
    ];
    opening.game.views().into_iter().for_each(|view| opening.shows(view, &[]));
    for (view, change) in changes {
        change(&mut opening.at);
        opening.shows(view, &[]);
    }
    assert_eq!(Renderer::views(&TITLE.load(text("trade-war")).unwrap()), ["Sea", "Trade"]);
}

#[test]
fn in_play_cards_stay_apart_and_legible_and_the_file_small() {
    for id in ["trade-war", "trade-war-4", "war-of-1812", "new-republic", "madisons-war-4"] {
        let (cache, turns) = (Cache::default(), turns(&TITLE.load(text(id)).unwrap(), 40));
        let mut heights = HashSet::new();
        for (turn, (state, events)) in turns.iter().enumerate().step_by(3) {
            let (scene, plain) = (Scene::<Empires>::of(&cache, state, events).unwrap(), Overlay::default());
            let land = has_provinces(scene.game).then(|| Chart::of_land(&scene, Setting::Map, &plain));
            let sea = Chart::of_sea(&scene, Setting::Map, &plain);
            let said = sea.cards.cards.iter().flat_map(words).collect::<Vec<_>>().concat();
            for (vessel, _) in scene.at.vessels() {
                assert!(said.contains(scene.game.vessel_name(vessel)), "{id}, turn {turn}: {said}");
            }
            for Chart { canvas, cards } in land.into_iter().chain([sea]) {
                let what = format!("{id}, turn {turn}");
                for (index, &rect) in cards.rects.iter().enumerate() {
                    assert!(canvas.bounds().contains_rect(rect), "{what}");
                    assert!(cards.rects[..index].iter().all(|it| !it.overlaps(rect.inset(20.0))), "{what}");
                }
                assert!(cards.percent >= 76, "{what}: {}", cards.percent);
            }
            if turn % 12 == 3 {
                let canvas = Empires::map(&scene);
                heights.insert(canvas.height);
                assert!(canvas.png().len() < 300_000, "{id}, turn {turn}");
            }
        }
        assert_eq!(heights.len(), 1, "{id}");
    }
}

fn option_pixels(canvas: &Canvas) -> usize {
    canvas.bitmap().pixels.iter().filter(|&&pixel| pixel == PALETTE.index(OPTION)).count()
}

#[test]
fn a_ships_choice_is_cropped_to_its_options_and_rings_those_in_reach_of_a_fleet() {
    let opening = Opening::new();
    let vessel = Vessel::Privateer(opening.privateer("Yankee"));
    let sail = |name| [Action::Sail { vessel, to: Berth::Sea(opening.sea(name)), passage: None }];
    let (near, far) = (sail("Sargasso"), sail("Malacca Straits"));
    let choices = opening.choices(Recipient::Vessel(vessel), &[&near, &far]);

    assert_eq!(choices.reach.map(|reach| reach.areas.len()), Some(1));

    let close = opening.choices(Recipient::Vessel(vessel), &[&near]);
    let (whole, marked) = (close.map.width, option_pixels(&close.map));
    let ship_alone = option_pixels(&opening.choices(Recipient::Vessel(vessel), &[]).map);
    assert!(0 < ship_alone && ship_alone < marked);
    assert!(close.draw(&opening.cache).width < whole);
}

#[test]
fn every_option_is_drawn_whether_or_not_it_has_a_place() {
    let opening = Opening::new();
    let (nation, ohio) = (opening.game.players()[USA].nation, opening.province("Ohio"));
    let build = |unit, site| Action::Build { nation, unit, site, count: 1 };
    let corps = opening.corps_in("Ohio");
    let march = Action::March { corps, to: Ground::Province(opening.province("Upper Canada")) };
    let cases = [
        (Recipient::Treasury, [build(Unit::Infantry, Site::Province(ohio)), build(Unit::Privateer, Site::Home)]),
        (Recipient::Government, [Action::Manipulate { policy: Some(Policy::Reform) }, Action::War { enemy: BRITAIN }]),
        (Recipient::Army(Ground::Province(ohio)), [march, Action::Stance { corps, stance: Stance::Withdraw }]),
        (Recipient::Leaders, [None, Some(Force::Corps(corps))].map(|with| Action::Lead { leader: Id::new(1), with })),
    ];
    for (recipient, [first, second]) in cases {
        let picks: [&[Action]; 2] = [&[first], &[second]];
        let marked = [0, 1, 2].map(|count| option_pixels(&opening.choices(recipient, &picks[..count]).map));
        assert!(marked[0] < marked[1] && marked[1] < marked[2], "{recipient:?}: {marked:?}");
    }
}

#[test]
fn an_option_of_several_orders_is_told_whole() {
    let opening = Opening::new();
    let told = |actions: &[Action]| line(&choices::options::describe(&opening.scene(&[]), 1, actions).unwrap().row());
    let nation = opening.game.players()[USA].nation;
    let build = Action::Build { nation, unit: Unit::Privateer, site: Site::Home, count: 1 };
    assert_eq!(told(&[build, build]), "2 privateers for 14$ (ready in Spring 1812)");

    let corps = opening.corps_in("Ohio");
    let spare = opening.game.players()[USA].corps.iter().find(|&id| opening.at.corps[id].is_none()).unwrap();
    let split =
        Action::Transfer { from: Force::Corps(corps), to: Force::Corps(spare), load: Load::Part(Unit::Infantry, 2) };
    let march = |corps| Action::March { corps, to: Ground::Province(opening.province("Upper Canada")) };
    assert_eq!(told(&[march(corps)]), "attack with 5");
    assert_eq!(told(&[split, march(corps)]), "attack with 3");
    assert_eq!(told(&[split, march(spare)]), "attack with 2");
}

#[test]
fn odd_charts_can_be_drawn() {
    let moved = |to: &dyn Fn(usize) -> &'static str| {
        let line = |(index, line): (usize, &str)| match line.split_once(" = [") {
            Some(("at", _)) => format!("at = {}\n", to(index)),
            Some(("course", _)) => format!("course = [{}, {}, {}]\n", to(0), to(1), to(index)),
            _ => format!("{line}\n"),
        };
        text("campaign").lines().enumerate().map(line).collect::<String>()
    };
    let place = |n| {
        format!(
            "[[seas]]\nname = \"Gulf of Far Too Many Words {n}\"\nat = [0, 0]\ntouches = [\"Baltic\"]\n\
             [[provinces]]\nname = \"Shire {n}\"\nat = [0, 0]\nowner = \"usa\"\nmoney = 9\nmanpower = 9\n\
             [[routes]]\nname = \"Way {n}\"\nworth = {{ usa = 99, spain = 99, france = 99 }}\nopen_in = [\"Baltic\"]\n"
        )
    };
    let files = [
        moved(&|_| "[180, 90]"),
        moved(&|index| ["[-180, -90]", "[180, 90]", "[-180, 90]"][index % 3]),
        (text("campaign").to_owned() + &(0..16).map(place).collect::<String>()).replace("france", "prussia"),
    ];
    for file in files {
        let (renderer, scenario) = (Renderer::default(), TITLE.load(&file).unwrap());
        let turns = turns(&scenario, 3);
        let mut pictures: HashSet<_> = turns.iter().map(|it| renderer.map(&it.0, &it.1)).collect();
        pictures.extend(Renderer::views(&scenario).into_iter().map(|view| renderer.view(&turns[2].0, &[], view)));
        assert_eq!(pictures.len(), 3 + 4);
    }
}

#[test]
fn each_kind_of_name_is_checked_for_missing_letters() {
    for name in ["Sargasso", "Portugal", "Levant", "Ohio", "Jackson", "Canada", "Cavalry", "Chasseur", "Campaign"] {
        let file = text("campaign").replace(&format!("\"{name}\""), &format!("\"{name}Ա\""));
        assert_eq!(Renderer::missing_glyphs(&TITLE.load(&file).unwrap()), ['Ա'], "{name}");
    }
    assert_eq!(crate::paint::text::missing_glyphs(["−’…"]), []);
}
