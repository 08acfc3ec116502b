use std::collections::HashSet;

use kurbo::Rect;
use privateer_rules::dice::Seeded;
use privateer_rules::empires::{
    Army, Berth, Broadside, Empires, Event, FleetId, Force, Ground, Hit, Id, March, Mission, Movement, Omen, Position,
    PrivateerId, ProvinceId, SeaId, Stance, TITLE, TradeId, Unit, Units, Vessel,
};
use privateer_rules::{Level, Scenario, Side, State};

use super::Plan;
use super::colours::Livery;
use super::page::Page;
use crate::Renderer;
use crate::paint::cache::Cache;
use crate::paint::canvas::Canvas;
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

/// The opening of the War of 1812, to be altered and drawn.
struct Easel {
    cache: Cache,
    state: State,
    game: Empires,
    at: Position,
    page: Page,
    /// Every picture so far, in the part that was looked at.
    seen: HashSet<Vec<u8>>,
}

impl Easel {
    fn new() -> Self {
        let state = TITLE.load(text("war-of-1812")).unwrap().start(&mut Seeded::new(0)).0;
        let (game, at) = state.of::<Empires>().unwrap();
        let (game, at) = (game.clone(), Position { omen: None, ..at.clone() });
        Self { cache: Cache::default(), page: Page::draw(&game), state, game, at, seen: HashSet::new() }
    }

    fn map(&self, recent: &[Event]) -> Canvas {
        let Self { cache, state, game, at, .. } = self;
        Empires::map(&Scene { cache, state, game, at, recent: recent.iter().collect(), players: &[] })
    }

    /// Asserts that `part` of the picture now looks as it never has before.
    #[track_caller]
    fn shows(&mut self, part: Rect, recent: &[Event]) {
        let canvas = self.map(recent);
        let rows = canvas.pixels.chunks(canvas.width).take(part.y1 as usize).skip(part.y0 as usize);
        let pixels = rows.flat_map(|row| &row[part.x0 as usize..part.x1 as usize]).copied().collect();
        assert!(self.seen.insert(pixels), "the change left no mark");
    }

    fn sea(&self, name: &str) -> (SeaId, Rect) {
        let id = self.game.chart().seas.iter().find(|(_, sea)| sea.name == name).unwrap().0;
        (id, Rect::from_center_size(self.page.ocean.anchors[id], (340.0, 260.0)))
    }

    fn province(&self, name: &str) -> (ProvinceId, Rect) {
        let id = self.game.chart().provinces.iter().find(|(_, province)| province.name == name).unwrap().0;
        let (america, frame) = self.page.land.as_ref().unwrap();
        (id, Rect::from_center_size(america.anchors[america.place(id).unwrap()], (480.0, 300.0)).intersect(*frame))
    }

    fn privateer(&self, side: Side, nth: usize) -> PrivateerId {
        self.game.players()[side].privateers.iter().nth(nth).unwrap()
    }

    fn fleet(&self, side: Side) -> FleetId {
        self.game.players()[side].fleets.iter().next().unwrap()
    }
}

#[test]
fn every_state_of_a_ship_looks_different() {
    let mut easel = Easel::new();
    let (sea, part) = easel.sea("Equatorial Atlantic");
    let trades: Vec<_> = easel.game.chart().seas[sea].trades.iter().collect();
    let port = easel.game.chart().ports.ids().next().unwrap();
    easel.shows(part, &[]);
    for id in [easel.privateer(USA, 0), easel.privateer(USA, 1), easel.privateer(BRITAIN, 0)] {
        easel.at.privateers[id].as_mut().unwrap().station.berth = Berth::Sea(sea);
        easel.shows(part, &[]);
    }
    let id = easel.privateer(USA, 0);
    let raids = trades.iter().map(|&trade| Mission::Raid(trade));
    for mission in raids.chain([Mission::Escort(trades[0]), Mission::Hunt, Mission::Blockade(port)]) {
        easel.at.privateers[id].as_mut().unwrap().station.mission = Some(mission);
        easel.shows(part, &[]);
    }
    easel.at.privateers[id].as_mut().unwrap().disabled = true;
    easel.shows(part, &[]);
    for id in [easel.fleet(USA), easel.fleet(BRITAIN)] {
        easel.at.fleets[id].as_mut().unwrap().station.berth = Berth::Sea(sea);
        easel.shows(part, &[]);
        easel.at.fleets[id].as_mut().unwrap().ships[Unit::Frigate] += 1;
        easel.shows(part, &[]);
        easel.at.fleets[id].as_mut().unwrap().station.mission = Some(Mission::Hunt);
        easel.shows(part, &[]);
    }
}

#[test]
fn a_port_shows_its_ships_and_its_blockade() {
    let mut easel = Easel::new();
    let (sea, part) = easel.sea("South-eastern Atlantic");
    let port = easel.game.chart().ports.iter().find(|(_, port)| port.sea == sea).unwrap().0;
    let (own, enemy) = (easel.privateer(BRITAIN, 0), easel.privateer(USA, 0));
    easel.shows(part, &[]);
    easel.at.privateers[own].as_mut().unwrap().station.berth = Berth::Port(port);
    easel.shows(part, &[]);
    easel.at.privateers[own].as_mut().unwrap().disabled = true;
    easel.shows(part, &[]);
    easel.at.privateers[enemy].as_mut().unwrap().station.berth = Berth::Sea(sea);
    // The blockader's own mark is the same for any port, so only the quay can tell these apart.
    for port in [Id::new(0), port] {
        easel.at.privateers[enemy].as_mut().unwrap().station.mission = Some(Mission::Blockade(port));
        easel.shows(part, &[]);
    }
}

#[test]
fn a_box_is_dark_only_while_it_is_shut() {
    let mut easel = Easel::new();
    let (sea, _) = easel.sea("Sargasso");
    let mut bands = Vec::new();
    for fleet in [None, Some(easel.fleet(USA)), Some(easel.fleet(BRITAIN))] {
        fleet.into_iter().for_each(|id| easel.at.fleets[id].as_mut().unwrap().station.berth = Berth::Sea(sea));
        let Easel { cache, state, game, at, page, .. } = &easel;
        let rect = Plan::at_sea(&Scene { cache, state, game, at, recent: Vec::new(), players: &[] }, page).spots
            [sea.index()]
        .rect;
        let canvas = easel.map(&[]);
        bands.push(canvas.pixels[(rect.y0 as usize + 1) * canvas.width + rect.x0 as usize + 1]);
    }
    let expected = [crate::paint::palette::WHITE, Livery::Disc.verge(), crate::paint::palette::INK];
    assert_eq!(bands, expected.map(|colour| easel.page.canvas.palette.index(colour)));
}

#[test]
fn what_happens_at_sea_leaves_its_mark_there() {
    let mut easel = Easel::new();
    let ((sea, part), (far, _)) = (easel.sea("Sargasso"), easel.sea("South-eastern Atlantic"));
    let (privateer, target) = (easel.privateer(USA, 0), easel.privateer(BRITAIN, 0));
    let (vessel, from, to) = (Vessel::Privateer(privateer), Berth::Sea(far), Berth::Sea(sea));
    let fired = |hit| Event::Fired { privateer, target, sea, die: 6, hunting: false, hit: Some(hit) };
    let broadside = |side| Broadside { fleet: easel.fleet(side), die: 1, bonus: 0, lost: Units::of(Unit::Frigate, 2) };
    let events = [
        Event::Raided { vessel, sea, trade: TradeId(0), dice: vec![3], destroyed: 3, prize: false },
        fired(Hit::Disabled),
        fired(Hit::Sunk),
        Event::Leaked { privateer, sea, die: 1, sank: true },
        Event::SeaBattle { sea, fleets: [USA, BRITAIN].map(broadside), loser: None },
        Event::Sailed { vessel, from, to },
        Event::Driven { vessel, from, to },
    ];
    easel.shows(part, &[]);
    events.into_iter().for_each(|event| easel.shows(part, &[event]));
}

#[test]
fn purses_points_and_losses_are_all_shown() {
    let mut easel = Easel::new();
    let (powers, ledger) = (easel.page.powers, easel.page.ledger);
    easel.shows(powers, &[]);
    for (side, player) in easel.game.players().clone().iter() {
        easel.at.powers[side].points += 1;
        easel.shows(powers, &[]);
        easel.at.powers[side].square.0 += 1;
        easel.shows(powers, &[]);
        for &nation in &player.purses {
            easel.at.purses[nation].money += 1;
            easel.shows(powers, &[]);
        }
    }
    easel.shows(ledger, &[]);
    for trade in easel.game.chart().trades.ids() {
        easel.at.losses[trade].last_quarter = 2;
        easel.shows(ledger, &[]);
        easel.at.losses[trade].to[0] = 2;
        easel.shows(ledger, &[]);
    }
}

#[test]
fn every_state_of_a_province_looks_different() {
    let mut easel = Easel::new();
    let ((province, part), (next, _)) = (easel.province("Kentucky"), easel.province("Georgia"));
    let (corps, leader) = (easel.game.players()[USA].corps.iter().next().unwrap(), Id::new(0));
    let [here, there] = [province, next].map(Ground::Province);
    let changes: [&dyn Fn(&mut Position); 12] = [
        &|_| {},
        &|at| at.provinces[province].occupier = Some(BRITAIN),
        &|at| at.provinces[province].owner = Id::new(1),
        &|at| at.provinces[province].depot = Some(Id::new(0)),
        &|at| at.omen = Some((Omen::Floods, province)),
        &|at| at.corps[corps].as_mut().unwrap().ground = here,
        &|at| at.corps[corps].as_mut().unwrap().troops[Unit::Infantry] += 1,
        &|at| at.corps[corps].as_mut().unwrap().stance = Stance::Commit,
        &|at| at.corps[corps].as_mut().unwrap().stance = Stance::Withdraw,
        &|at| at.leaders[leader].with = Some(Force::Corps(corps)),
        &|at| at.leaders[leader].wounded_through = 3,
        &|at| at.corps[corps].as_mut().unwrap().march = Some(March { to: there, aboard: None }),
    ];
    for change in changes {
        change(&mut easel.at);
        easel.shows(part, &[]);
    }
    let army =
        |side| Army { side, commander: None, factors: 5, rolls: vec![], committed: false, lost: 1, broke: false };
    easel.shows(part, &[Event::LandBattle { province, armies: [USA, BRITAIN].map(army), winner: None }]);
    for (from, how) in [(there, Movement::March), (there, Movement::Retreat), (Ground::Home, Movement::Voyage)] {
        easel.shows(part, &[Event::Moved { corps, from, to: here, how }]);
    }
}

#[test]
fn in_play_cards_stay_apart_and_legible_and_the_file_small() {
    for id in ["trade-war", "trade-war-4", "war-of-1812", "campaign"] {
        let (cache, turns) = (Cache::default(), turns(&TITLE.load(text(id)).unwrap(), 160));
        let page = Page::draw(turns[0].0.of().unwrap().0);
        for (turn, (state, events)) in turns.iter().enumerate().step_by(3) {
            let (game, at) = state.of::<Empires>().unwrap();
            let recent = events.iter().filter_map(privateer_rules::Event::of::<Empires>).collect();
            let scene = Scene { cache: &cache, state, game, at, recent, players: &[] };
            let land = page.land.as_ref().map(|(america, frame)| (Plan::on_land(&scene, america, *frame), *frame));
            for (Plan { cards, spots, .. }, frame) in
                land.into_iter().chain([(Plan::at_sea(&scene, &page), page.world)])
            {
                for (index, (card, spot)) in cards.iter().zip(&spots).enumerate() {
                    let what = format!("{id}, turn {turn}, {}: {spot:?}", card.name.text);
                    assert!(frame.contains_rect(spot.rect) && spot.rect.contains(card.anchor), "{what}");
                    assert!(spots[..index].iter().all(|it| !it.rect.overlaps(spot.rect.inflate(20.0, 20.0))), "{what}");
                    assert!(spot.percent >= 50, "{what}");
                }
            }
            if turn % 30 == 15 {
                let canvas = Empires::map(&scene);
                assert_eq!((canvas.width, canvas.height), (page.canvas.width, page.canvas.height));
                assert!(canvas.png().len() < 300_000, "{id}, turn {turn}");
            }
        }
    }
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
        let renderer = Renderer::default();
        let pictures: HashSet<_> =
            turns(&TITLE.load(&file).unwrap(), 3).iter().map(|it| renderer.map(&it.0, &it.1)).collect();
        assert_eq!(pictures.len(), 3);
    }
}

#[test]
fn each_kind_of_name_is_checked_for_missing_letters() {
    for name in ["Sargasso", "Portugal", "Levant", "Ohio", "Jackson", "Canada", "Cavalry", "Campaign"] {
        let file = text("campaign").replace(&format!("\"{name}\""), &format!("\"{name}Ա\""));
        assert_eq!(Renderer::missing_glyphs(&TITLE.load(&file).unwrap()), ['Ա'], "{name}");
    }
    assert_eq!(crate::paint::text::missing_glyphs(["−·↑↓†’"]), []);
}
