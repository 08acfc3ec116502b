//! What every game must do, checked over seeded random games. A game's test file calls [`holds`] for each scenario.
//!
//! `PRIVATEER_CONTRACT_GAMES` sets the number of games, for a long run.

use std::collections::HashSet;
use std::fmt::Debug;

use privateer_rules::dice::{Recorded, Seeded};
use privateer_rules::{Game, Menu, Narration, Notation, Order, Scenario, Seat, Silent, State, Status};

/// No game that can end takes this many actions.
const MOST_ACTIONS: usize = 100_000;
/// One position in this many gets the checks that try every legal action.
const THOROUGH_EVERY: usize = 16;
/// How many actions from other positions are kept to be tried where they may be illegal.
const STRANGERS: usize = 400;

/// Plays `games` random games. `census` counts what the rules conserve, so it must never change within a game.
pub fn holds<G, C>(scenario: &Scenario, games: u64, census: impl Fn(&G, &G::Position) -> C)
where
    G: Notation + Narration,
    C: PartialEq + Debug,
{
    declarations_fit_discord(scenario);
    let games = std::env::var("PRIVATEER_CONTRACT_GAMES").map_or(games, |games| games.parse().expect("a number"));
    let mut strangers = Vec::new();
    for seed in 0..games {
        let _named = NameSeedOnPanic(seed);
        play::<G, C>(scenario, seed, &mut strangers, &census);
    }
}

struct NameSeedOnPanic(u64);

impl Drop for NameSeedOnPanic {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("the contract broke in the game with seed {}", self.0);
        }
    }
}

fn play<G, C>(scenario: &Scenario, seed: u64, strangers: &mut Vec<G::Action>, census: impl Fn(&G, &G::Position) -> C)
where
    G: Notation + Narration,
    C: PartialEq + Debug,
{
    let (mut dice, mut chooser) = (Seeded::new(seed), Seeded::new(!seed));
    let (mut state, _) = scenario.start(&mut dice);
    let (game, opening) = state.of::<G>().expect("the scenario is this game's");
    let conserved = census(game, opening);
    for _ in 0..MOST_ACTIONS {
        let (game, at) = state.of::<G>().unwrap();
        assert_eq!(census(game, at), conserved, "pieces are conserved");
        let Status::Waiting(seats) = game.status(at) else {
            assert!(scenario.lineup().all_seats().iter().all(|seat| legal(game, at, seat).is_empty()));
            return survives_storage_and_reads_well::<G>(&state);
        };
        let seats: Vec<Seat> = seats.iter().collect();
        assert!(!seats.is_empty(), "an unfinished game waits for someone");
        let seat = seats[chooser.below(seats.len())];
        let actions = legal(game, at, seat);
        assert!(!actions.is_empty(), "dead end at {at:?}");
        let action = actions[chooser.below(actions.len())];
        if chooser.below(THOROUGH_EVERY) == 0 {
            legal_and_apply_agree(game, at, strangers);
            survives_storage_and_reads_well::<G>(&state);
            orders_survive_text(game, at, seat, &actions);
            menus_lead_to_a_legal_order(&state, seat, &mut chooser);
            menus_reach(&state, seat, game.write(at, action));
        }
        match strangers.len() {
            STRANGERS => strangers[chooser.below(STRANGERS)] = action,
            _ => strangers.push(action),
        }

        let mut expected = at.clone();
        game.apply(&mut expected, seat, action, &mut dice.clone(), &mut Silent).expect("a legal action is accepted");
        let order: Order = game.write(at, action).to_string().parse().unwrap();
        let step = state.apply(seat, &order, &mut dice).unwrap_or_else(|illegal| panic!("{order}: {illegal}"));
        assert_eq!(step.after.of::<G>().unwrap().1, &expected, "{order} does the same with a log as without");
        assert_eq!(step.order, order);
        let restored = scenario.restore_events(&scenario.store_events(&step.events)).unwrap();
        assert!(restored.iter().map(|event| event.of::<G>()).eq(step.events.iter().map(|event| event.of::<G>())));
        assert!(scenario.narrate(&restored).iter().all(|line| !line.is_empty()));
        state = step.after;
    }
    panic!("the game does not end");
}

fn legal<G: Game>(game: &G, at: &G::Position, seat: Seat) -> Vec<G::Action> {
    let mut actions = Vec::new();
    game.legal(at, seat, &mut actions);
    actions
}

/// For every seat, all of `legal` is accepted, and any other action is refused without a trace.
fn legal_and_apply_agree<G: Game>(game: &G, at: &G::Position, strangers: &[G::Action]) {
    for seat in game.lineup().all_seats().iter() {
        let actions = legal(game, at, seat);
        let awaited = game.status(at).waiting().contains(seat);
        assert_eq!(!actions.is_empty(), awaited, "exactly the awaited seats have actions");
        for &action in actions.iter().chain(&strangers[..strangers.len().min(if awaited { STRANGERS } else { 20 })]) {
            let (mut after, mut dice, mut events) = (at.clone(), Recorded::new(Seeded::new(0)), Vec::new());
            match game.apply(&mut after, seat, action, &mut dice, &mut events) {
                Ok(()) => assert!(actions.contains(&action), "{action:?} is accepted but not listed at {at:?}"),
                Err(illegal) => {
                    assert!(!actions.contains(&action), "{action:?} is listed but refused: {illegal}");
                    assert!(after == *at && dice.rolls.is_empty() && events.is_empty(), "{action:?} left a trace");
                    assert!(illegal.rule.is_some(), "the refusal names its rule: {illegal}");
                }
            }
        }
    }
}

fn orders_survive_text<G: Notation>(game: &G, at: &G::Position, seat: Seat, actions: &[G::Action]) {
    let mut texts = HashSet::new();
    for &action in actions {
        let text = game.write(at, action).to_string();
        assert_eq!(game.read(at, seat, &text.parse().unwrap()), Ok(action), "{text}");
        assert!(texts.insert(text), "{action:?} is listed twice, or written like another");
    }
}

fn survives_storage_and_reads_well<G: Game>(state: &State) {
    let restored = state.scenario().restore(&state.store()).unwrap();
    assert_eq!(restored.of::<G>().unwrap().1, state.of::<G>().unwrap().1);
    assert!(state.describe().iter().any(|section| !section.lines.is_empty()));
    assert!(state.alt_text().contains(&state.score_line()));
    assert!(state.pieces().iter().all(|piece| piece.count > 0));
    assert!(state.status().waiting().iter().all(|seat| !state.prompt(seat).is_empty()));
}

fn menus_lead_to_a_legal_order(state: &State, seat: Seat, chooser: &mut Seeded) {
    let verbs = state.verbs(seat);
    let (verb, mut picks) = (verbs[chooser.below(verbs.len())].name, Vec::new());
    loop {
        match state.menu(seat, verb, &picks).expect("every choice on offer leads somewhere") {
            Menu::Ready(order) => return assert!(state.legal(seat).contains(&order), "{order}"),
            Menu::Ask { choices, .. } => {
                assert_eq!(choices.iter().collect::<HashSet<_>>().len(), choices.len(), "alike: {choices:?}");
                picks.push(chooser.below(choices.len()));
            }
        }
    }
}

fn menus_reach(state: &State, seat: Seat, order: Order) {
    let picks = state.picks_to(seat, &order).unwrap_or_else(|| panic!("no menu leads to {order}"));
    assert_eq!(state.menu(seat, order.verb(), &picks), Some(Menu::Ready(order)));
}

fn declarations_fit_discord(scenario: &Scenario) {
    let title = scenario.title();
    let fits = |text: &str, most| (1..=most).contains(&text.encode_utf16().count());
    assert!(fits(title.blurb, 100) && fits(title.primer, 2000));
    for verb in title.verbs {
        assert!(fits(verb.label, 34) && fits(verb.about, 100), "/{}", verb.name);
        assert!(verb.params.iter().all(|param| fits(param.question, 100)), "/{}", verb.name);
    }
    let chapters = title.rulebook.chapters();
    assert!(chapters.len() <= 25, "a menu holds 25 chapters");
    for chapter in chapters {
        assert!(fits(chapter.title, 100) && fits(chapter.body, 4096), "the chapter {} fits an embed", chapter.title);
    }
}
