//! Players who each come to a game, take a whole turn with a pause between orders, and go.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use privateer_rules::dice::{Dice, Seeded};
use privateer_rules::{Menu, Order, State};

use crate::seeding::turn_message;
use crate::server::Server;
use crate::stand_in::Message;
use crate::tapping::{Control, controls};

const PAUSE: Duration = Duration::from_secs(3);
/// Players pick among this many choices from the top of a menu.
const LIKELY: usize = 5;

struct Sitting {
    /// The channel's id, which is also the player's.
    channel: u64,
    types: bool,
    /// Their last private reply; `None` until they have given an order.
    panel: Option<Message>,
}

enum Next {
    Continue(Box<Sitting>),
    HandOver(u64),
    GameOver,
}

pub struct Crowd {
    idle: VecDeque<u64>,
    pausing: VecDeque<(Instant, Sitting)>,
    typing: u8,
    dice: Seeded,
    pub hand_overs: u32,
    /// How long each tap waited for a page of the panel with its picture.
    pub panel_steps: Vec<Duration>,
}

impl Crowd {
    pub fn new(channels: Vec<u64>, typing: u8) -> Self {
        Self {
            idle: channels.into(),
            pausing: VecDeque::new(),
            typing,
            dice: Seeded::new(1),
            hand_overs: 0,
            panel_steps: Vec::new(),
        }
    }

    /// Starts orders on the beat, however the earlier ones are faring. Gives the wait for each one's map.
    pub async fn play(&mut self, server: &Server, rate: u32, orders: u32) -> Vec<Duration> {
        let mut beat = tokio::time::interval(Duration::from_secs(1) / rate);
        let (mut under_way, mut waits, mut started) = (FuturesUnordered::new(), Vec::new(), 0);
        while waits.len() < orders as usize {
            tokio::select! {
                _ = beat.tick(), if started < orders => {
                    started += 1;
                    under_way.push(give_order(server, self.next_sitting(), Seeded::new(started.into())));
                }
                Some((wait, panel_steps, next)) = under_way.next() => {
                    self.panel_steps.extend(panel_steps);
                    waits.push(wait);
                    self.hand_overs += u32::from(!matches!(next, Next::Continue(_)));
                    match next {
                        Next::Continue(sitting) => self.pausing.push_back((Instant::now() + PAUSE, *sitting)),
                        Next::HandOver(channel) => self.idle.push_back(channel),
                        Next::GameOver => {}
                    }
                }
            }
        }
        waits
    }

    fn next_sitting(&mut self) -> Sitting {
        match self.pausing.pop_front_if(|(until, _)| *until <= Instant::now()) {
            Some((_, sitting)) => sitting,
            None => {
                let channel = self.idle.pop_front().expect("a game that waits for its player");
                Sitting { channel, types: self.dice.roll(100) <= self.typing, panel: None }
            }
        }
    }
}

/// Picks any verb, so that turns end early and hand-overs, which cost most, are common.
fn any_order(state: &State, dice: &mut Seeded) -> Order {
    let (seats, mut picks) = (state.status().waiting(), Vec::new());
    let mut pick = |among: usize| usize::from(dice.roll(among as u8) - 1);
    let verbs = state.verbs(seats);
    let verb = verbs[pick(verbs.len())].name;
    loop {
        match state.menu(seats, verb, &picks).unwrap() {
            Menu::Ask { choices, .. } => picks.push(pick(choices.len().min(LIKELY))),
            Menu::Ready(order) => return order,
        }
    }
}

/// Taps from `message` on until the position changes. It picks one of the first offers, or now and then the last.
async fn tap_an_order(
    server: &Server,
    mut message: Message,
    before: &State,
    dice: &mut Seeded,
    steps: &mut Vec<Duration>,
) -> Message {
    let channel = message.channel;
    loop {
        let all = controls(&message);
        let offers: Vec<&Control> = all.iter().filter(|control| control.gives_orders()).collect();
        let control = match offers.last() {
            // The last is the pass, so that turns end early.
            Some(last) if dice.roll(4) == 1 => last,
            Some(_) => offers[dice.below(offers.len().min(LIKELY))],
            None => all.iter().find(|control| control.action == "play").expect("a way on"),
        };
        let tapped = Instant::now();
        message = server.use_control(channel, &message, control).await;
        steps.extend((!message.files.is_empty()).then(|| tapped.elapsed()));
        if server.state(channel).await.store() != before.store() {
            return message;
        }
    }
}

async fn give_order(server: &Server, sitting: Sitting, mut dice: Seeded) -> (Duration, Vec<Duration>, Next) {
    let channel = sitting.channel;
    let state = server.state(channel).await;
    let (seats, mut panel_steps) = (state.status().waiting(), Vec::new());
    let reply = if sitting.types {
        let order = any_order(&state, &mut dice);
        if let Some((option, _)) = order.options().next() {
            server.complete(channel, channel, &format!("/{} {option}:", order.verb())).await;
        }
        server.slash(channel, channel, &order.to_string()).await
    } else {
        let message = match sitting.panel {
            Some(panel) => panel,
            None => turn_message(server, channel).await,
        };
        tap_an_order(server, message, &state, &mut dice, &mut panel_steps).await
    };
    let wait = loop {
        let seen = server.world().channels[&channel].clone();
        match seen.last_map.and_then(|map| map.checked_duration_since(seen.last_interaction?)) {
            Some(wait) => break wait,
            None => tokio::time::sleep(Duration::from_millis(100)).await,
        }
    };
    let after = server.state(channel).await;
    let next = if after.status().outcome().is_some() {
        Next::GameOver
    } else if after.turn() == state.turn() && after.status().waiting().iter().all(|seat| seats.contains(seat)) {
        Next::Continue(Box::new(Sitting { panel: Some(reply), ..sitting }))
    } else {
        Next::HandOver(channel)
    };
    (wait, panel_steps, next)
}
