//! How time and memory grow with a board. Each board gets a process of its own, whose peak is read from Linux's `/proc`.
//! With `-- FILE`, it measures that scenario's maps alone.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/boards/mod.rs"]
mod boards;

use std::hint::black_box;
use std::process::Command;
use std::time::Duration;

use cpu_time::ThreadTime;
use privateer_render::Renderer;
use privateer_rules::dice::Seeded;
use privateer_rules::{Level, Scenario, Title};

fn changed(game: &str, change: impl FnOnce(String) -> String) -> Scenario {
    let title = Title::find(game).unwrap();
    title.load(&change(title.template())).unwrap()
}

/// Areas of 5 by 5 cells, as on the built-in boards.
fn raid(across: u32, down: u32) -> Scenario {
    boards::painted(5 * across, 5 * down, "Lot", |column, row| row / 5 * across + column / 5)
}

fn widest_sea(template: String) -> String {
    let is_row = |line: &str| line.starts_with(". ");
    let widened = template
        .lines()
        .map(|line| if is_row(line) { format!("{line}{}\n", " .".repeat(8)) } else { format!("{line}\n") });
    widened.collect::<String>().replace("\n\"\"\"", &format!("{}\n\"\"\"", format!("\n{}", ". ".repeat(25)).repeat(12)))
}

/// Land on Fire's 64 towns, each with a road to the `roads` before it, and a coast of 4,000 points at random.
fn tangled_country(roads: usize) -> Scenario {
    let mut dice = Seeded::new(0);
    let mut place = || (50.0 + dice.below(4000) as f64 / 1000.0, dice.below(6000) as f64 / 1000.0);
    let mut text = include_str!("../../rules/scenarios/land-on-fire/saffron-island.toml").to_owned();
    text.truncate(text.find("\ntowns = [").unwrap());
    let named = ["Citadel", "Far Cove", "Saltings"].map(str::to_owned);
    let names: Vec<_> = named.into_iter().chain((3..64).map(|number| format!("Town {number}"))).collect();
    text += "\ntowns = [\n";
    for (index, name) in names.iter().enumerate() {
        let ((lat, long), region) = (place(), ["Lowlands", "Highlands"][index % 2]);
        let roads = &names[index.saturating_sub(roads)..index];
        text += &format!(
            "{{ name = {name:?}, region = {region:?}, lat = {lat:.2}, long = {long:.2}, chance = 1, shore = 'port', \
             roads = {roads:?} }},\n"
        );
    }
    let coast: String = (0..4000).map(|_| place()).map(|(lat, long)| format!("[{lat:.2},{long:.2}],")).collect();
    changed("land-on-fire", |_| format!("{text}]\ncoast = [[{coast}]]"))
}

type Case = (&'static str, fn() -> Scenario);

const CASES: [Case; 10] = [
    ("privateers-war, 24 areas", || raid(6, 4)),
    ("privateers-war, 240 areas", || raid(20, 12)),
    ("baltimore-clipper, 81 squares", || changed("baltimore-clipper", |text| text)),
    ("baltimore-clipper, 625 squares", || changed("baltimore-clipper", |text| text.replace("s = 9", "s = 25"))),
    ("pirates, 221 hexes", || changed("pirates", |text| text)),
    ("pirates, 625 hexes", || changed("pirates", widest_sea)),
    ("land-on-fire, 28 towns", || changed("land-on-fire", |text| text)),
    ("land-on-fire, 64 towns and a scattered coast", || tangled_country(2)),
    ("land-on-fire, 64 towns and 2,016 roads", || tangled_country(63)),
    ("empires, the Campaign", || Title::find("empires").unwrap().built_in("campaign").unwrap()),
];

fn mean_time<T>(times: u32, work: impl Fn() -> T) -> Duration {
    let start = ThreadTime::now();
    (0..times).for_each(|_| drop(black_box(work())));
    start.elapsed() / times
}

fn time_maps(scenario: &Scenario) -> String {
    let (state, renderer) = (scenario.start(&mut Seeded::new(1)).0, Renderer::default());
    let read = mean_time(20, || scenario.title().load(scenario.text()));
    let (first, next) = (mean_time(1, || renderer.map(&state, &[])), mean_time(20, || renderer.map(&state, &[])));
    format!("read {read:.1?}, first map {first:.0?}, next map {next:.1?}")
}

fn measure(name: &str, scenario: &Scenario) {
    let (maps, players) = (time_maps(scenario), vec![Level::Random; scenario.lineup().sides.len()]);
    let start = ThreadTime::now();
    let seeds = (0..200).take_while(|_| start.elapsed() < Duration::from_secs(2));
    let actions: u64 = seeds.map(|seed| scenario.play_out(&players, seed).actions).sum();
    let action = start.elapsed().div_f64(actions as f64);
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim();
    println!("{name}: {maps}, action {action:.1?}, peak {peak}");
}

fn main() {
    if let Some(file) = std::env::args().find(|word| word.ends_with(".toml")) {
        let text = std::fs::read_to_string(file).unwrap();
        return println!("{}", time_maps(&Title::of_scenario(&text).unwrap().load(&text).unwrap()));
    }
    match CASES.iter().find(|(name, _)| std::env::args().any(|given| given == *name)) {
        Some((name, make)) => measure(name, &make()),
        None => {
            for (name, _) in CASES {
                assert!(Command::new(std::env::current_exe().unwrap()).arg(name).status().unwrap().success());
            }
        }
    }
}
