//! A game under test.

use std::collections::HashSet;

use privateer_rules::dice::{Scripted, Seeded};
use privateer_rules::kit::faces;
use privateer_rules::{Event, Game, Illegal, Offer, Panel, Pick, Report, Scenario, Seats, State, Step};

pub struct TestGame<G: Game> {
    pub scenario: Scenario,
    /// A test may change the position by hand between orders.
    pub at: G::Position,
    pub events: Vec<Event>,
    /// The index in `events` where those of the latest [`TestGame::play`] begin.
    latest: usize,
}

impl<G: Game> Clone for TestGame<G> {
    fn clone(&self) -> Self {
        Self { scenario: self.scenario.clone(), at: self.at.clone(), events: self.events.clone(), latest: self.latest }
    }
}

/// Starting and playing.
impl<G: Game> TestGame<G> {
    /// The opening position, whose set-up must roll exactly `faces`.
    #[track_caller]
    pub fn start(scenario: &Scenario, faces: &[u8]) -> Self {
        let mut dice = Scripted::new(faces);
        let opening = scenario.start(&mut dice);
        assert_eq!(dice.finish(), Ok(()), "the dice of the set-up");
        Self::of(opening)
    }

    /// The opening position, for a test that does not mind what the set-up rolls.
    pub fn seeded(scenario: &Scenario, seed: u64) -> Self {
        Self::of(scenario.start(&mut Seeded::new(seed)))
    }

    fn of((state, events): (State, Vec<Event>)) -> Self {
        Self { scenario: state.scenario().clone(), at: position_of::<G>(&state), events, latest: 0 }
    }

    /// Gives orders, parted by semicolons, for whoever is awaited. Each must be legal and roll exactly its `[dice]`.
    #[track_caller]
    pub fn play(&mut self, orders: &str) -> &mut Self {
        self.play_as(self.scenario.lineup().all_seats(), orders)
    }

    /// Like [`TestGame::play`], for a player who holds only `seats`.
    #[track_caller]
    pub fn play_as(&mut self, seats: impl Into<Seats>, orders: &str) -> &mut Self {
        let seats = seats.into();
        self.latest = self.events.len();
        for line in orders.split([';', '\n']).map(str::trim).filter(|line| !line.is_empty()) {
            let (step, dice) = match self.attempt(seats, line) {
                Ok(accepted) => accepted,
                Err(illegal) => panic!("{line}: {illegal}"),
            };
            self.at = position_of::<G>(&step.after);
            self.events.extend(step.events);
            assert_eq!(dice.finish(), Ok(()), "{line}\n{}", self.latest_story());
        }
        self
    }

    /// One order, with dice that a test has worked out.
    #[track_caller]
    pub fn roll(&mut self, order: &str, faces: &[u8]) -> &mut Self {
        self.play(&format!("{order} {}", faces::bracketed(faces)))
    }

    /// A copy on which `orders` have been played, so that one position can be tried several ways.
    #[track_caller]
    pub fn then(&self, orders: &str) -> Self {
        let mut copy = self.clone();
        copy.play(orders);
        copy
    }

    fn attempt(&self, seats: Seats, line: &str) -> Result<(Step, Scripted), Illegal> {
        let (order, faces) = faces::split_off(line.trim())?;
        let mut dice = Scripted::new(faces);
        Ok((self.state().apply(seats, &order.parse()?, &mut dice)?, dice))
    }
}

/// Looking.
impl<G: Game> TestGame<G> {
    pub fn game(&self) -> &G {
        self.scenario.of().expect("the scenario is this game's")
    }

    pub fn state(&self) -> State {
        self.scenario.restore(&serde_json::to_string(&self.at).unwrap()).unwrap()
    }

    pub fn report(&self) -> Report {
        Report::of(&self.state())
    }

    pub fn legal(&self) -> Vec<String> {
        self.report().legal
    }

    /// The legal values of `option` that fit a half-written order.
    pub fn values(&self, order: &str, option: &str) -> Vec<String> {
        let state = self.state();
        let choices = state.complete(state.status().waiting(), &order.parse().unwrap(), option);
        choices.into_iter().map(|choice| choice.value).collect()
    }

    /// The whole story, a line at a time.
    pub fn story(&self) -> Vec<String> {
        self.scenario.narrate(&self.events)
    }

    /// The story of the latest [`TestGame::play`].
    pub fn latest_story(&self) -> String {
        self.scenario.narrate(&self.events[self.latest..]).join("\n")
    }

    #[track_caller]
    pub fn refusal(&self, order: &str) -> Illegal {
        self.refusal_as(self.scenario.lineup().all_seats(), order)
    }

    #[track_caller]
    pub fn refusal_as(&self, seats: impl Into<Seats>, order: &str) -> Illegal {
        self.attempt(seats.into(), order).map(|(step, _)| step.order).expect_err(order)
    }
}

/// Looking at the order panel of whoever is awaited.
impl<G: Game> TestGame<G> {
    /// The page that the panel opens on.
    pub fn first_page(&self) -> Panel {
        let state = self.state();
        state.panel(state.status().waiting(), None).expect("someone is awaited")
    }

    /// The page of the actor whose name has these words.
    #[track_caller]
    pub fn page_of(&self, actor: &str) -> Panel {
        let (state, first) = (self.state(), self.first_page());
        if first.name.contains(actor) {
            return first;
        }
        let link = first.other_actors.iter().find(|link| link.label.contains(actor)).expect(actor);
        state.panel(state.status().waiting(), Some(link.view)).unwrap()
    }

    /// The labels of an actor's proposals.
    #[track_caller]
    pub fn proposals_of(&self, actor: &str) -> Vec<String> {
        let label = |pick| match pick {
            Pick::Give(offer) => offer.label,
            Pick::Narrow { link, .. } => link.label,
        };
        self.page_of(actor).picks.into_iter().map(label).collect()
    }

    /// The offer with this label, on whatever page of the panel it is.
    #[track_caller]
    pub fn offer_called(&self, label: &str) -> Offer {
        let (state, mut pages) = (self.state(), vec![self.first_page()]);
        let mut seen = HashSet::from([pages[0].view]);
        while let Some(page) = pages.pop() {
            if let Some(offer) = page.offers().find(|offer| offer.label == label) {
                return offer.clone();
            }
            let unseen = page.links().filter(|&view| seen.insert(view));
            pages.extend(unseen.filter_map(|view| state.panel(state.status().waiting(), Some(view))));
        }
        panic!("no offer is called “{label}”");
    }
}

/// Saying what must hold.
impl<G: Game> TestGame<G> {
    /// The order is refused by this rule of the rulebook, or for its wording if `None`, with `words` in the reason.
    #[track_caller]
    pub fn refuses(&self, order: &str, rule: impl Into<Option<u8>>, words: &str) -> &Self {
        let (illegal, rulebook) = (self.refusal(order), self.scenario.title().rulebook);
        assert!(illegal.rule == rule.into() && illegal.reason.contains(words), "{order}: {illegal}");
        assert!(illegal.rule.is_none_or(|rule| rulebook.chapter_of(rule).is_some()), "no such rule: {illegal}");
        self
    }

    /// The story of the latest orders has these words.
    #[track_caller]
    pub fn tells(&self, words: &str) -> &Self {
        assert!(self.latest_story().contains(words), "“{words}” is not in:\n{}", self.latest_story());
        self
    }

    /// All that is at a place, written as "2 privateer, 1 loot".
    #[track_caller]
    pub fn has(&self, place: &str, expected: &str) -> &Self {
        let pieces = self.state().pieces().into_iter().filter(|piece| piece.at == place);
        let found: Vec<_> = pieces.map(|piece| format!("{} {}", piece.count, piece.kind)).collect();
        assert_eq!(found.join(", "), expected, "at {place}");
        self
    }

    #[track_caller]
    pub fn awaits(&self, side: &str) -> &Self {
        assert_eq!(self.report().to_act.as_deref(), Some(side));
        self
    }

    /// The game is over. `result` is the winning side's id, or "draw".
    #[track_caller]
    pub fn ends(&self, result: &str) -> &Self {
        let report = self.report();
        assert_eq!((report.result.as_deref(), report.to_act), (Some(result), None));
        self
    }
}

fn position_of<G: Game>(state: &State) -> G::Position {
    state.of::<G>().expect("the scenario is this game's").1.clone()
}
