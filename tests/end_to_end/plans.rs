//! Plans, journeys, standing orders, sandboxes and notes, by buttons.

use privateer_rules::dice::Seeded;
use privateer_rules::{Level, Seat, TITLES, Title};

use crate::command_line::privateer;
use crate::server::{FIRST, SECOND, Server, THIRD, next_order};
use crate::stand_in::{Message, permission};
use crate::tapping::controls;

const PLANNED_ORDERS: &str = "SELECT count(*) FROM steps WHERE origin = 'plan'";

/// `SECOND` holds the second seat, and `FIRST` all the rest.
fn holder(seat: Seat) -> u64 {
    if seat == Seat(1) { SECOND } else { FIRST }
}

impl Server {
    async fn begin_for_two(&self, title: &'static Title) {
        self.begin(&format!("game:{}", title.id)).await;
        for _ in 2..title.default_scenario().lineup().seats.len() {
            self.say(FIRST, "/game join").await;
        }
    }

    /// Gives one sensible order, by `SECOND` if they are awaited. It says whether the game is still on.
    async fn play_one(&self, seed: u64) -> bool {
        let state = self.state(self.channel).await;
        let waiting = state.status().waiting();
        let Some(seat) = waiting.iter().find(|&seat| holder(seat) == SECOND).or(waiting.first()) else { return false };
        let seed = 1000 * seed + self.number("SELECT count(*) FROM steps").await as u64;
        self.slash(holder(seat), self.channel, &state.choose(seat, Level::Easy, seed).unwrap().to_string()).await;
        true
    }

    /// Uses the first control whose id starts so, if the message has one.
    async fn use_first(&self, user: u64, message: &Message, start: &str) -> Option<Message> {
        let control = controls(message).into_iter().find(|control| control.action.starts_with(start))?;
        Some(self.use_control(user, message, &control).await)
    }

    /// Plays on until `SECOND` can plan, and adds the first order on offer.
    async fn plan_first_order(&self, seed: u64) -> Message {
        loop {
            if !self.state(self.channel).await.is_turn_of(Seat(1).into())
                && let Some(page) =
                    self.use_first(SECOND, &self.slash(SECOND, self.channel, "/plan").await, "plan:add").await
            {
                return page;
            }
            if !self.play_one(seed).await {
                self.begin_for_two(self.state(self.channel).await.scenario().title()).await;
            }
        }
    }

    /// Plays the others' orders until `SECOND`'s plan is over.
    async fn play_until_plan_is_over(&self, seed: u64) {
        while self.number("SELECT count(*) FROM plans WHERE plan IS NOT NULL").await > 0 {
            self.play_one(seed).await;
        }
        self.settle().await;
    }
}

#[tokio::test]
async fn in_each_game_a_plan_runs_with_its_owner_away_and_one_in_doubt_gives_no_order() {
    for title in TITLES {
        let server = Server::start().await;
        server.begin_for_two(title).await;
        let (mut ran, mut stopped) = (false, false);
        for seed in 0..40 {
            let page = server.plan_first_order(seed).await;
            assert!(page.is_private() && page.text().contains("Saved."), "{}", page.text());
            let wary = server.click(SECOND, &server.click(SECOND, &page, "Conditions").await, "Wary").await;
            assert!(wary.text().contains("within two moves"));
            let before = server.number(PLANNED_ORDERS).await;
            if ran {
                // The plan is made to have accepted no enemy and certain odds, as if things had since got worse.
                server
                    .execute(
                        "UPDATE plans SET plan = json_set(plan, '$.steps[0].accepted.enemies', json('[[],[]]'),
                                                                '$.steps[0].accepted.chance', 1.0)",
                    )
                    .await;
            }
            server.play_until_plan_is_over(seed).await;
            let given = server.number(PLANNED_ORDERS).await - before;
            let has_stopped =
                server.number("SELECT count(*) FROM plans WHERE news LIKE 'Your plan stopped%'").await == 1;
            if has_stopped && given == 0 && !server.state(server.channel).await.awaits_reaction() {
                let turn = server.turn_message();
                assert!(
                    turn.content.contains(&format!("<@{SECOND}>")) && !turn.text().contains("stopped"),
                    "{}",
                    turn.text()
                );
                // If their own reaction brought the turn, the reply to it has told them.
                let is_told = server.number("SELECT news_seen FROM plans").await == 1;
                let panel = server.use_first(SECOND, &turn, "play").await.unwrap();
                assert!(is_told || panel.content.contains("Your plan stopped"), "{}", panel.text());
                stopped = true;
            }
            ran |= given > 0 && !has_stopped;
            if ran && stopped {
                break;
            }
        }
        assert!(ran && stopped, "{}: a plan ran: {ran}, and one stopped: {stopped}", title.name);
    }
}

#[tokio::test]
async fn in_each_game_a_kill_as_a_plan_runs_loses_and_doubles_nothing() {
    let mut server = Server::start().await;
    for title in TITLES {
        server.channel = server.discord.world().add_channel();
        server.begin_for_two(title).await;
        let page = server.plan_first_order(0).await;
        server.click(SECOND, &server.click(SECOND, &page, "Conditions").await, "Bold").await;
        let plan: String = sqlx::query_scalar("SELECT plan FROM plans WHERE plan IS NOT NULL")
            .fetch_one(&server.database)
            .await
            .unwrap();
        let (before, mut wait) = (server.number(PLANNED_ORDERS).await, 0);
        while server.number("SELECT count(*) FROM plans WHERE plan IS NOT NULL").await > 0 {
            let state = server.state(server.channel).await;
            let (seat, order) = next_order(&state).unwrap();
            let may_bring_turn = state.apply(seat, &order, &mut Seeded::new(0)).unwrap().after.turn() != state.turn();
            if !may_bring_turn {
                server.slash(holder(seat), server.channel, &order.to_string()).await;
                continue;
            }
            // Each kill comes later than the last, until one is too late to stop the commit.
            server.enter(holder(seat), server.channel, &order.to_string());
            wait = 2 * wait + 4;
            tokio::time::sleep(std::time::Duration::from_millis(wait)).await;
            server.crash_and_restart().await;
            if server.state(server.channel).await.store() == state.store() {
                let kept: String = sqlx::query_scalar("SELECT plan FROM plans WHERE plan IS NOT NULL")
                    .fetch_one(&server.database)
                    .await
                    .unwrap();
                assert_eq!((kept, server.number(PLANNED_ORDERS).await), (plan.clone(), before), "a plan ran in part");
            }
        }
        server.settle().await;
        let has_stopped = server.number("SELECT count(*) FROM plans WHERE news IS NOT NULL").await > 0;
        assert!(has_stopped || server.number(PLANNED_ORDERS).await > before, "{}: the plan was lost", title.name);
        assert_eq!(server.posts().iter().filter(|post| !post.files.is_empty() && !post.rows.is_empty()).count(), 1);
        let export = server.say(FIRST, "/game export").await;
        let file = server.save("export.json", &export.file(".json").bytes);
        assert!(privateer(&["verify", file.to_str().unwrap()], "").succeeded, "{}", title.name);
        server.execute("DELETE FROM plans").await;
    }
}

#[tokio::test]
async fn with_the_usual_standing_orders_each_turn_has_one_ping() {
    for title in ["privateers-war", "pirates"].map(|id| Title::find(id).unwrap()) {
        let server = Server::start().await;
        server.begin_for_two(title).await;
        let card = server.posts().remove(0);
        for user in [FIRST, SECOND] {
            let mut page = server.click(user, &card, "Standing orders").await;
            for kind in title.reaction_kinds() {
                page = server.click(user, &page, kind.usual_rule().name).await;
            }
            assert!(!page.text().contains("Ask me"), "{}", page.text());
        }
        server.settle().await;
        let pings = || {
            server.posts().iter().filter(|post| !post.pinged.is_empty() && post.content.contains("your move")).count()
        };
        let (pings_before, mut state, mut hand_overs) = (pings(), server.state(server.channel).await, 0);
        while let Some(seat) = state.status().waiting().first().filter(|_| state.turn().round <= 14) {
            assert!(!state.awaits_reaction());
            server.play_one(0).await;
            state = server.state(server.channel).await;
            hand_overs += usize::from(state.status().waiting().first().is_some_and(|next| next != seat));
        }
        server.settle().await;
        let turns = "SELECT count(*) FROM (SELECT side IS NOT lag(side) OVER (ORDER BY revision) AS begins FROM steps) WHERE begins";
        let turns = server.number(turns).await as usize;
        assert_eq!(pings() - pings_before, hand_overs);
        assert!(hand_overs * 100 <= turns * 105, "{hand_overs} hand-overs in {turns} turns");
        assert!(server.number("SELECT count(*) FROM steps WHERE origin = 'standing'").await > 0, "{}", title.name);
        let log = server.world().threads_of(server.channel)[0];
        assert!(server.world().posts(log).iter().any(|post| post.text().contains("A standing order decided for")));
    }
}

#[tokio::test]
async fn standing_orders_are_offered_with_the_first_reaction_and_one_tap_answers_it() {
    let server = Server::start().await;
    server.begin_raid().await;
    while !server.state(server.channel).await.awaits_reaction() {
        assert!(server.play_one(0).await);
    }
    server.settle().await;
    let (asked, seat) = (server.turn_message(), server.state(server.channel).await.reaction().unwrap().0);
    assert!(asked.content.contains("A standing order can decide this"), "{}", asked.content);
    assert!(server.tap(THIRD, &asked, "Use the usual standing orders").await.content.contains("Only this game"));
    server.tap(holder(seat), &asked, "Use the usual standing orders").await;
    assert!(!server.state(server.channel).await.awaits_reaction());

    let defaults = server.click(THIRD, &server.say(THIRD, "/settings").await, "Standing orders").await;
    server.click(THIRD, &defaults, "Towards the Blockhouse").await;
    assert!(server.say(THIRD, "/settings").await.text().contains("**Retreats:** Towards the Blockhouse"));
}

#[tokio::test]
async fn a_journey_sets_out_from_the_panel_and_goes_on_by_itself() {
    let server = Server::start().await;
    server.begin("game:pirates").await;
    while server.state(server.channel).await.legal(Seat(0)).iter().all(|order| order.verb() != "move") {
        assert!(server.play_one(0).await);
    }
    server.settle().await;
    let panel = server.use_first(FIRST, &server.turn_message(), "play").await.unwrap();
    let journeys = server.click(FIRST, &panel, "Journey").await;
    let set_out = server.use_first(FIRST, &journeys, "plan:go").await.unwrap();
    assert!(set_out.content.contains("had planned this"), "{}", set_out.text());
    let first_leg = server.number(PLANNED_ORDERS).await;
    server.say(FIRST, "/end").await;
    server.say(SECOND, "/end").await;
    assert!(server.number(PLANNED_ORDERS).await > first_leg, "{}", server.say(FIRST, "/plan").await.text());
}

#[tokio::test]
async fn no_opponent_onlooker_organiser_or_export_can_read_a_plan_or_a_note() {
    let server = Server::start().await;
    server.begin_raid().await;
    server.world().members.insert(THIRD, (permission::MANAGE_GUILD, Vec::new()));
    let (posts, standing) =
        (server.posts().len(), "SELECT length(standing) + (standing ->> 'latest_interaction') % 1000 FROM games");
    let before = server.number(standing).await;
    let page = server.plan_first_order(0).await;
    let step = page.embeds[0]["description"].as_str().unwrap().lines().next().unwrap()[3..].to_owned();
    let form = server.command(SECOND, server.channel, "/notes").await;
    server.submit(SECOND, server.channel, &form, &["ambush at **dawn** @everyone"]).await;
    assert_eq!((server.posts().len(), server.number(standing).await), (posts, before), "nothing public has changed");

    let mut seen = String::new();
    for user in [FIRST, THIRD] {
        for typed in ["/plan", "/status", "/sandbox", "/log", "/map", "/game export", "/games", "/help", "/end"] {
            let reply = server.say(user, typed).await;
            seen += &reply.text();
            seen.extend(reply.files.iter().map(|file| String::from_utf8_lossy(&file.bytes)));
        }
        seen += &server.command(user, server.channel, "/notes").await.callback.to_string();
        // Even the owner's own controls, sent by another, lead only to that other's plan.
        for control in controls(&page).iter().filter(|control| control.action.starts_with("plan:")) {
            let copy = Message { id: server.world().new_id(), flags: 0, ..page.clone() };
            server.world().messages.insert(copy.id, copy.clone());
            seen += &server.use_control(user, &copy, control).await.text();
            server.world().messages.remove(&copy.id);
        }
    }
    seen.extend(server.posts().iter().map(Message::text).chain([server.output()]));
    assert!(!seen.contains(&step) && !seen.contains("ambush"), "{step} was seen");
    assert!(server.say(SECOND, "/plan").await.text().contains(&step));

    server.say(FIRST, "/activate").await;
    server.say(FIRST, "/end").await;
    let panel = server.use_first(SECOND, &server.turn_message(), "undo").await.unwrap();
    assert!(panel.text().contains(r"ambush at \*\*dawn\*\*") && panel.pinged.is_empty(), "{}", panel.text());
    server.say(SECOND, "/sandbox").await;
    server.tap(SECOND, &server.say(SECOND, "/privacy").await, "Erase me and resign my games").await;
    let left = "SELECT (SELECT count(*) FROM notes) + (SELECT count(*) FROM plans) + (SELECT count(*) FROM sandboxes WHERE user = 102)";
    assert_eq!(server.number(left).await, 0);
}

#[tokio::test]
async fn a_sandbox_plays_every_side_steps_back_and_forth_and_never_touches_the_game() {
    let server = Server::start().await;
    for title in TITLES {
        let channel = server.begin_alone(title).await;
        let (real, mut page) = (server.state(channel).await.store(), server.slash(THIRD, channel, "/sandbox").await);
        for _ in 0..8 {
            let Some(next) = server.use_first(THIRD, &page, "sandbox:give").await else { break };
            page = next;
        }
        assert!(
            page.is_private() && page.content.contains("Sandbox") && !page.content.contains('⚠'),
            "{}",
            page.text()
        );
        let back = server.click(THIRD, &page, "◀ Step back").await;
        assert_eq!(server.click(THIRD, &back, "Forward ▶").await.content, page.content);
        assert_eq!(server.slash(THIRD, channel, "/sandbox").await.content, page.content, "it is kept");
        assert_eq!(server.state(channel).await.store(), real);
    }
}

#[tokio::test]
async fn a_sandbox_takes_chosen_dice_and_its_orders_can_be_kept_as_a_plan() {
    let server = Server::start().await;
    server.begin_raid().await;
    let choose = async |page: &Message, faces: &str| {
        let form = server.answer_to(server.press(SECOND, page, "Choose the dice").0).await;
        server.submit(SECOND, server.channel, &form, &[faces]).await
    };
    let give = async |page: &Message| server.use_first(SECOND, page, "sandbox:give").await.unwrap();
    let rolled = give(&server.say(SECOND, "/sandbox").await).await;
    assert!(server.click(SECOND, &rolled, "Keep as my plan").await.content.contains("no order of yours for round 1"));
    assert!(choose(&rolled, "9").await.content.contains("cannot show 9"));
    assert!(choose(&rolled, "six").await.content.contains("not a list of dice"));
    let one = choose(&rolled, "1").await;
    assert!(one.content.contains("1 activation"), "{}", one.content);
    let ended = server.click(SECOND, &one, "End turn").await;
    let moved = give(&choose(&give(&ended).await, "4").await).await;
    let plan = server.click(SECOND, &moved, "Keep as my plan").await;
    assert!(plan.text().contains("1. ") && plan.text().contains("Saved."), "{}", plan.text());
    assert!(server.say(SECOND, "/sandbox round:1").await.content.contains("Round 1"));
    assert!(server.say(SECOND, "/sandbox round:9").await.content.contains("round"));
}
