//! Whatever anyone taps, the newest message that each player sees is true and has the way on.

use std::collections::HashMap;

use privateer_rules::dice::{Dice, Seeded};
use serde_json::Value;

use crate::server::{FIRST, SECOND, Server, THIRD};
use crate::stand_in::Message;
use crate::tapping::{Control, controls};

const TAPS: usize = 120;
const USERS: [u64; 3] = [FIRST, SECOND, THIRD];

struct Table {
    server: Server,
    /// The id of each of a user's private messages, with its age as an id.
    private: HashMap<u64, HashMap<u64, u64>>,
}

impl Table {
    /// The messages that a user can see, oldest first. A reply that replaces an old message is as new as their tap.
    fn seen_by(&self, user: u64) -> Vec<Message> {
        let own = self.private.get(&user).into_iter().flatten();
        let mut seen: Vec<_> = self.server.posts().into_iter().map(|post| (post.id, post)).collect();
        seen.extend(own.map(|(id, &age)| (age, self.server.world().messages[id].clone())));
        seen.sort_by_key(|&(age, _)| age);
        seen.into_iter().map(|(_, message)| message).collect()
    }

    /// The users whose move it is, and whether the game is paused, by the database. It is `None` once the game is over.
    async fn truth(&self) -> Option<(Vec<u64>, bool)> {
        let (server, sql) = (&self.server, "SELECT standing FROM games WHERE id = 1 AND live");
        let standing: String = sqlx::query_scalar(sql).fetch_optional(&server.database).await.unwrap()?;
        let standing: Value = serde_json::from_str(&standing).unwrap();
        let people: Vec<(i64, u64)> =
            sqlx::query_as("SELECT key, user FROM participants").fetch_all(&server.database).await.unwrap();
        let (waiting, is_paused) =
            (server.state(server.channel).await.status().waiting(), !standing["pause"].is_null());
        let holds = |key: i64| {
            waiting.iter().any(|seat| {
                standing["chairs"][usize::from(seat.0)]["players"].as_array().unwrap().contains(&key.into())
            })
        };
        Some((people.iter().filter(|&&(key, _)| holds(key) && !is_paused).map(|&(_, user)| user).collect(), is_paused))
    }

    fn assert_true(&self, awaited: &[u64], is_paused: bool) {
        for user in USERS {
            let newest = self.seen_by(user).pop().unwrap();
            let (controls, text) = (controls(&newest), newest.text());
            let shown = format!("{user} sees {text} with {:?}; {awaited:?} must act", newest.labels());
            let leads_on = |control: &Control| {
                control.gives_orders()
                    || ["play", "panel", "show:", "answer:"].iter().any(|action| control.action.starts_with(action))
            };
            assert!(!awaited.contains(&user) || controls.iter().any(leads_on), "{shown}");
            assert!(is_paused || !text.contains("The game is paused"), "{shown}");
            let is_turn_message = !newest.is_private() && text.contains("your move as");
            if is_turn_message {
                let addressed = newest.content.split("your move as").next().unwrap();
                assert_eq!(addressed.contains(&format!("<@{user}>")), awaited.contains(&user), "{shown}");
            }
            let is_panel = newest.is_private() && controls.iter().any(|control| control.action.starts_with("give:"));
            assert!(!is_panel || awaited.contains(&user), "{shown}");
        }
    }

    /// Mostly a player whose move it is gives an order. Sometimes anyone taps anything, on an old message too.
    async fn act(&mut self, awaited: &[u64], is_paused: bool, dice: &mut Seeded) {
        let is_sensible = !awaited.is_empty() && dice.roll(10) > 3;
        let user = if is_sensible { awaited[dice.below(awaited.len())] } else { USERS[dice.below(USERS.len())] };
        let mut seen = self.seen_by(user);
        seen.retain(|message| !message.rows.is_empty());
        let back = if is_sensible { 0 } else { dice.below(seen.len().min(4)) };
        let message = &seen[seen.len() - 1 - back];
        let mut controls = controls(message);
        // A form makes no message, and a guided game is no part of this one.
        controls.retain(|control| !["notes", "sandbox:dice"].contains(&control.action.as_str()));
        controls.retain(|control| !control.data["custom_id"].as_str().unwrap().starts_with("learn:"));
        if is_sensible {
            let preferred = |control: &Control| control.gives_orders() || control.action == "play";
            if controls.iter().any(preferred) {
                controls.retain(preferred);
            }
        }
        let tapped_at = {
            let mut world = self.server.world();
            world.last_id += 1;
            world.last_id
        };
        let reply = match dice.roll(40) {
            1 => self.server.slash(user, self.server.channel, "/game pause").await,
            2 => self.server.slash(user, self.server.channel, "/undo").await,
            3..20 if is_paused => self.server.slash(user, self.server.channel, "/game resume").await,
            _ => self.server.use_control(user, message, &controls[dice.below(controls.len())]).await,
        };
        self.server.settle().await;
        self.private.entry(user).or_default().extend(reply.is_private().then_some((reply.id, tapped_at.max(reply.id))));
    }
}

async fn tap_at_random(server: Server, seed: u64) {
    let (mut table, mut dice) = (Table { server, private: HashMap::new() }, Seeded::new(seed));
    for _ in 0..TAPS {
        let Some((awaited, is_paused)) = table.truth().await else { break };
        table.assert_true(&awaited, is_paused);
        table.act(&awaited, is_paused, &mut dice).await;
    }
    assert!(table.server.number("SELECT count(*) FROM steps").await > 8, "too little was played to prove much");
}

#[tokio::test]
async fn in_a_duel() {
    for (seed, title) in (0..).zip(["privateers-war", "pirates", "empires"]) {
        let server = Server::start().await;
        server.begin(&format!("game:{title}")).await;
        tap_at_random(server, seed).await;
    }
}

#[tokio::test]
async fn against_the_computer() {
    for (seed, title) in (0..).zip(["baltimore-clipper", "pirates"]) {
        let server = Server::start().await;
        server.say(FIRST, &format!("/game new game:{title} computer:easy hints:false")).await;
        tap_at_random(server, seed).await;
    }
}

#[tokio::test]
async fn among_three_partners() {
    let server = Server::start().await;
    server.open_lobby(server.channel, "game:land-on-fire").await;
    server.say(SECOND, "/game join").await;
    server.say(THIRD, "/game join").await;
    server.tap(FIRST, &server.last_post(), "Start").await;
    tap_at_random(server, 0).await;
}
