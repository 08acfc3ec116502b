//! Tournaments, finding a game, and the lesson, by buttons.

use std::time::Instant;

use serde_json::Value;

use crate::pictures::assert_png;
use crate::server::{FIRST, SECOND, Server, THIRD, next_order};
use crate::stand_in::{Message, permission};
use crate::tapping::controls;

const ORGANISER: u64 = 300;
const NAMES: [&str; 6] = [
    "Ann O'Neill",
    "Ελένη Παπαδοπούλου",
    "Дмитрий Иванов",
    "=SUM(A1)",
    "**Zoë** @everyone",
    "Maximilian Featherstonehaugh III",
];

/// A game of an event that is under way: its number, its thread, and the users in its seats.
struct Live {
    number: usize,
    thread: u64,
    players: Vec<u64>,
}

impl Server {
    async fn with_organiser() -> Self {
        let server = Self::start().await;
        server.world().members.insert(ORGANISER, (permission::MANAGE_CHANNELS, vec![]));
        server.world().nicknames.extend((200..).zip(NAMES.map(str::to_owned)));
        server
    }

    /// The event's message, once it is up to date.
    async fn board(&self) -> Message {
        self.until_number("SELECT count(*) FROM events WHERE due_at IS NOT NULL", 0).await;
        let id = self.number("SELECT message FROM events ORDER BY id DESC LIMIT 1").await as u64;
        self.world().messages[&id].clone()
    }

    async fn open_event(&self, command: &str, players: u64) -> Message {
        self.slash(ORGANISER, self.channel, command).await;
        let board = self.board().await;
        for user in 200..200 + players {
            self.click(user, &board, "Join").await;
        }
        board
    }

    async fn start_tournament(&self, options: &str, players: u64) {
        let board = self.open_event(&format!("/tournament new {options}"), players).await;
        assert!(self.click(200, &board, "Start (organiser)").await.content.contains("for organisers"));
        self.click(ORGANISER, &board, "Start (organiser)").await;
    }

    async fn live_games(&self) -> Vec<Live> {
        self.board().await;
        let state: String =
            sqlx::query_scalar("SELECT state FROM events ORDER BY id DESC").fetch_one(&self.database).await.unwrap();
        let (state, mut games) = (serde_json::from_str::<Value>(&state).unwrap(), Vec::new());
        for (number, fixture) in
            (1..).zip(state["fixtures"].as_array().unwrap()).filter(|(_, it)| it["result"].is_null())
        {
            let users = sqlx::query_scalar("SELECT user FROM participants WHERE game = ? ORDER BY key")
                .bind(fixture["game"].as_i64());
            let players = users.fetch_all(&self.database).await.unwrap();
            games.push(Live { number, thread: fixture["thread"].as_u64().unwrap(), players });
        }
        games
    }

    /// In each game, the player who joined later resigns.
    async fn finish_round(&self) {
        for game in self.live_games().await {
            self.slash(*game.players.iter().max().unwrap(), game.thread, "/game resign").await;
        }
    }

    /// Plays the rest of the rounds, with a kill after each, and gives the last message.
    async fn finish_tournament(&mut self) -> Message {
        while self.number("SELECT count(*) FROM events WHERE live").await > 0 {
            self.finish_round().await;
            self.crash_and_restart().await;
            self.board().await;
        }
        let opened = "SELECT count(*) FROM events, json_each(state, '$.fixtures') WHERE value ->> 'game' IS NOT NULL";
        assert_eq!(
            self.number("SELECT count(*) FROM games").await,
            self.number(opened).await,
            "a game was opened twice"
        );
        assert_eq!(self.posts().len(), 1, "the event has one message");
        self.board().await
    }

    /// The first game is forfeited by somebody who has given an order, the third is drawn, and a last player withdraws.
    async fn upset_round(&self, leaver: u64) {
        let games = self.live_games().await;
        let late = &games[0];
        for (user, order) in [(0, "/place to:A1"), (1, "/place to:A9"), (1, "/place to:J9")] {
            self.slash(late.players[user], late.thread, order).await;
        }
        self.settle().await;
        let run_out = sqlx::query(
            "UPDATE games SET due = 0, standing = json_set(standing, '$.clock.started', 0) WHERE channel = ?",
        );
        run_out.bind(late.thread as i64).execute(&self.database).await.unwrap();
        self.until_number("SELECT count(*) FROM games WHERE how = 'forfeit on time'", 1).await;
        self.slash(games[2].players[0], games[2].thread, "/game draw").await;
        self.settle().await;
        let offer = self.world().posts(games[2].thread).pop().unwrap();
        self.click(games[2].players[1], &offer, "Accept").await;
        let sure = self.click(leaver, &self.board().await, "Withdraw").await;
        self.click(leaver, &sure, "Withdraw and resign").await;
    }
}

/// `PRIVATEER_SAMPLES` names a folder to keep pictures in, to look at.
fn keep_sample(name: &str, bytes: &[u8]) {
    if let Some(folder) = std::env::var_os("PRIVATEER_SAMPLES") {
        std::fs::write(std::path::Path::new(&folder).join(name), bytes).unwrap();
    }
}

async fn runs_to_a_winner(format: &str, players: u64, rounds: usize) -> (Server, Message) {
    let mut server = Server::with_organiser().await;
    server.start_tournament(&format!("game:baltimore-clipper format:{format}"), players).await;
    server.upset_round(199 + players).await;
    keep_sample(&format!("{format}-early.png"), &server.board().await.file("standings.png").bytes);
    let last = server.finish_tournament().await;
    assert!(
        last.content.contains("wins the tournament") && last.content.contains(&format!("{rounds} rounds")),
        "{}",
        last.text()
    );
    assert_png(&last.file("standings.png").bytes);
    keep_sample(&format!("{format}.png"), &last.file("standings.png").bytes);
    let sheet = server.click(THIRD, &last, "Results as CSV").await;
    let rows: Vec<_> = csv::Reader::from_reader(&sheet.file(".csv").bytes[..]).records().map(Result::unwrap).collect();
    for how in ["forfeit on time", "by agreement", "resignation"] {
        assert!(rows.iter().any(|row| &row[6] == how), "no game ended by {how}");
    }
    assert!(rows.iter().flatten().all(|cell| !cell.starts_with('=')) && rows.iter().any(|row| &row[2] == NAMES[1]));
    (server, last)
}

#[tokio::test]
async fn a_swiss_of_9_runs_to_a_winner() {
    runs_to_a_winner("swiss", 9, 4).await;
}

#[tokio::test]
async fn a_knockout_of_6_runs_to_a_winner_whose_final_can_be_corrected() {
    let (server, last) = runs_to_a_winner("knockout", 6, 3).await;
    assert!(last.content.contains("<@200>"));
    assert!(server.say(ORGANISER, "/tournament award number:1 winner:draw").await.content.contains("moved on"));
    for number in [9, 10] {
        server.say(ORGANISER, &format!("/tournament award number:{number} winner:Ελένη")).await;
        server.board().await;
    }
    assert!(server.board().await.content.contains("<@201> wins"), "{}", server.board().await.text());
}

#[tokio::test]
async fn a_round_robin_of_4_runs_to_a_winner_and_erasing_a_player_leaves_the_rest_whole() {
    let (server, last) = runs_to_a_winner("round robin", 4, 3).await;
    let sheet =
        async || String::from_utf8(server.say(THIRD, "/tournament export").await.file(".csv").bytes.to_vec()).unwrap();
    let before = sheet().await;
    server.say(201, "/lobby ping:true").await;
    server.tap(201, &server.say(201, "/privacy").await, "Erase me and resign my games").await;
    assert_eq!(sheet().await, before.replace(NAMES[1], "a former player"));
    let board = server.board().await;
    assert!(board.content == last.content && !board.text().contains("Ελένη") && board.edits > last.edits);
    let left = "SELECT (SELECT count(*) FROM event_members WHERE user = 201) + (SELECT count(*) FROM lobby_pings)";
    assert_eq!(server.number(left).await, 0);
}

#[tokio::test]
async fn an_organiser_awards_extends_and_substitutes_but_never_in_their_own_game() {
    let server = Server::with_organiser().await;
    let board = server.open_event("/tournament new game:pirates format:round robin pace:1 day away:1", 3).await;
    server.click(ORGANISER, &board, "Join").await;
    server.click(ORGANISER, &board, "Start (organiser)").await;
    let games = server.live_games().await;
    let (own, others): (Vec<_>, Vec<_>) = games.iter().partition(|game| game.players.contains(&ORGANISER));
    let rival = *own[0].players.iter().min().unwrap();
    for typed in [
        format!("award number:{} winner:red", own[0].number),
        format!("extend number:{} by:1 day", own[0].number),
        format!("substitute player:{rival} with:{THIRD}"),
        format!("withdraw player:{rival}"),
    ] {
        assert!(
            server.say(ORGANISER, &format!("/tournament {typed}")).await.content.contains("their own games"),
            "{typed}"
        );
    }
    let (game, player) = (others[0], others[0].players[0]);
    assert!(
        server
            .say(player, &format!("/tournament award number:{} winner:red", game.number))
            .await
            .content
            .contains("for organisers")
    );
    assert!(server.slash(player, game.thread, "/game replace computer:hard").await.content.contains("organiser"));
    server.slash(player, game.thread, "/game pause").await;
    assert!(server.slash(game.players[1], game.thread, "/game pause").await.content.contains("already paused"));
    server.settle().await;
    assert!(server.world().posts(game.thread).iter().any(|post| post.content.contains("for 1 day at most")));
    server.slash(player, game.thread, "/game resume").await;

    server.say(ORGANISER, &format!("/tournament extend number:{} by:2 days", game.number)).await;
    assert_eq!(server.number("SELECT max(standing ->> '$.clock.allowed') FROM games").await, 3 * 86_400);
    server.say(ORGANISER, &format!("/tournament substitute player:{player} with:{THIRD}")).await;
    for game in &others {
        assert!(server.slash(THIRD, game.thread, "/status").await.text().contains("player103"));
    }
    server.say(ORGANISER, &format!("/tournament award number:{} winner:player103", game.number)).await;
    let text = server.board().await.text();
    assert!(["extended game", "gave the place of", "awarded game"].iter().all(|words| text.contains(words)), "{text}");
    assert_eq!(server.number("SELECT count(*) FROM ratings").await, 0, "an awarded game is not rated");
    let export =
        server.save("awarded.json", &server.slash(THIRD, game.thread, "/game export").await.file(".json").bytes);
    assert!(crate::command_line::privateer(&["verify", export.to_str().unwrap()], "").out.contains("awarded"));
}

#[tokio::test]
async fn somebody_who_never_comes_is_shown_as_overdue_and_then_withdrawn() {
    let server = Server::with_organiser().await;
    server.start_tournament("game:baltimore-clipper format:round robin pace:1 day", 3).await;
    let game = server.live_games().await.remove(0);
    server.settle().await;
    let pass = async |hours: i64| {
        let sql = "UPDATE games SET due = 0, standing = json_set(standing, '$.clock.started', unixepoch() - ?1,
                                                                 '$.clock.shown_deadline', unixepoch() - ?1 + 86400) WHERE channel = ?2";
        sqlx::query(sql).bind(hours * 3600).bind(game.thread as i64).execute(&server.database).await.unwrap();
        server.until_number("SELECT count(*) FROM games WHERE due = 0", 0).await;
        server.board().await
    };
    assert!(pass(20).await.content.contains(&format!("in <#{}>", game.thread)));
    assert!(pass(25).await.content.contains("Round 3 of 3") || server.board().await.content.contains("Round 2 of 3"));
    assert!(server.live_games().await.iter().all(|live| !live.players.contains(&game.players[0])));
}

#[tokio::test]
async fn tables_and_a_best_result_suit_the_games_that_are_no_duel() {
    for (options, games) in [("game:empires scenario:trade-war-3 rounds:1", 2), ("game:land-on-fire", 5)] {
        let server = Server::with_organiser().await;
        assert!(
            server
                .say(ORGANISER, &format!("/tournament new {options} format:swiss"))
                .await
                .content
                .contains("two sides")
        );
        server.start_tournament(options, 5).await;
        let live = server.live_games().await;
        assert_eq!(live.len(), games);
        for game in live {
            server.say(ORGANISER, &format!("/tournament award number:{} winner:player{}", game.number, 204)).await;
            for &player in &game.players {
                server.slash(player, game.thread, "/game resign").await;
            }
        }
        let last = server.board().await;
        assert!(last.content.contains("wins the tournament"), "{}", last.text());
        keep_sample(&format!("{games}-games.png"), &last.file("standings.png").bytes);
    }
}

#[tokio::test]
async fn a_round_of_64_opens_within_discords_limits_while_another_game_is_played() {
    let server = Server::with_organiser().await;
    let other = server.world().add_channel();
    server.slash(FIRST, other, "/game new game:privateers-war").await;
    server.slash(FIRST, other, "/game join").await;
    server.start_tournament("game:baltimore-clipper format:knockout", 64).await;
    let (began, mut turns) = (Instant::now(), 0);
    while server.number("SELECT count(*) FROM games").await < 65 {
        let Some((_, order)) = next_order(&server.state(other).await) else { break };
        server.slash(FIRST, other, &order.to_string()).await;
        // Each of its posts is out while the round is still opening.
        server.until_number("SELECT count(*) FROM outbox WHERE game = 1", 0).await;
        turns += 1;
    }
    let board = server.board().await;
    server.settle().await;
    assert!(turns > 5 && server.world().over_the_limit == 0, "{turns} orders in {:?}", began.elapsed());
    assert_eq!(board.text().matches("<#").count(), 64, "every game has its link");
    keep_sample("knockout-64.png", &board.file("standings.png").bytes);
}

#[tokio::test]
async fn a_class_of_31_runs_with_five_actions_by_its_teacher() {
    let server = Server::with_organiser().await;
    let roster = server.open_event("/lesson start", 31).await;
    let write = async |user: u64, channel: u64, page: &Message, label: &str, text: &str| {
        let form = server.answer_to(server.press(user, page, label).0).await;
        server.submit(user, channel, &form, &[text]).await
    };
    for user in 201..231 {
        let page = server.click(user, &roster, "My next step").await;
        let label = if user % 3 == 0 { "The British will win" } else { "The Americans will win" };
        write(user, server.channel, &page, label, &format!("Reason of {user}")).await;
    }
    server.click(ORGANISER, &roster, "Pair the class (teacher)").await;
    let (games, roster) = (server.live_games().await, server.board().await);
    assert_eq!((games.len(), games[15].players.len()), (16, 1));
    assert!(
        roster.text().contains("Yet to predict (1)") && roster.text().contains("Playing (30)"),
        "{}",
        roster.text()
    );
    assert_eq!(server.click(ORGANISER, &roster, "Nudge").await.pinged.len(), 31);

    let refused = server.slash(200, games[0].thread, "/place to:A1").await;
    assert!(refused.content.contains("prediction"), "{}", refused.content);
    let page = server.click(200, &refused, "My next step").await;
    assert!(
        write(200, games[0].thread, &page, "The Americans will win", "  ")
            .await
            .content
            .contains("Nothing was written")
    );
    let page = server.click(200, &roster, "My next step").await;
    write(200, server.channel, &page, "The Americans will win", "She is faster.").await;
    assert!(server.slash(200, games[0].thread, "/hint").await.content.contains("off"));
    while let Some((seat, order)) = next_order(&server.state(games[0].thread).await) {
        server.slash(games[0].players[usize::from(seat.0)], games[0].thread, &order.to_string()).await;
    }
    for game in &games[1..] {
        server.slash(game.players[game.number % game.players.len()], game.thread, "/game resign").await;
    }
    server.settle().await;
    let result =
        server.world().posts(games[0].thread).into_iter().rfind(|post| post.labels().contains(&"Rematch")).unwrap();
    server.click(200, &result, "Rematch").await;
    server.board().await;
    let long =
        "Baltimore's clippers slipped past the blockade. Τα πλοία ήταν γρήγορα. Корабли были быстрыми. ".repeat(36);
    for user in 200..231 {
        let page = server.click(user, if user == 200 { &result } else { &roster }, "My next step").await;
        let page =
            write(user, page.channel, &page, "Write my summary", &format!("Secret summary of {user}\n\n\n(and more)"))
                .await;
        let page =
            write(user, page.channel, &page, "Write my article", if user < 203 { &long } else { "A short article 🚢" })
                .await;
        assert_png(&page.file("class.png").bytes);
    }
    let roster = server.board().await;
    assert!(roster.text().contains("Written up (31)") && server.number("SELECT count(*) FROM ratings").await == 0);

    let pdf = async |user| server.click(user, &roster, "Get the PDF").await;
    let pages = |message: Message| {
        String::from_utf8_lossy(&message.file("lesson.pdf").bytes).replace(' ', "").matches("/Type/Page/").count()
    };
    assert!(pdf(FIRST).await.content.contains("not taking part"));
    assert_eq!(pages(pdf(210).await), 2, "the chart, and their own worksheet");
    let whole = pdf(ORGANISER).await;
    keep_sample("lesson.pdf", &whole.file("lesson.pdf").bytes);
    assert_eq!(pages(whole), 1 + 31 + 3);
    let mut public: String =
        server.world().messages.values().filter(|it| !it.is_private()).map(Message::text).collect();
    public += &String::from_utf8_lossy(&server.slash(210, games[1].thread, "/worksheet").await.file(".md").bytes);
    assert!(!public.contains("Secret") && !public.contains("Reason of"));
    server.click(ORGANISER, &roster, "Release (teacher)").await;
    server.tap(201, &server.say(201, "/privacy").await, "Erase me and resign my games").await;
    assert_eq!(pages(pdf(210).await), 1 + 30 + 2);
}

#[tokio::test]
async fn seekers_are_paired_pings_are_opt_in_and_the_list_keeps_to_what_one_can_see() {
    let server = Server::start().await;
    server.say(THIRD, "/lobby game:pirates ping:true").await;
    let looking = server.say(FIRST, "/lobby game:pirates pace:1 day").await;
    assert!(!looking.is_private() && looking.pinged == [THIRD], "{}", looking.content);
    assert!(server.say(104, "/lobby game:pirates pace:6h").await.pinged.is_empty(), "they have just been pinged");
    assert!(server.say(SECOND, "/game join").await.content.contains("in a thread"));
    assert!(server.say(SECOND, "/lobby game:pirates pace:24h").await.content.contains("You have a seat"));
    assert_eq!(server.number("SELECT count(*) FROM games WHERE rounds IS NOT NULL").await, 1);

    let hidden = server.world().add_channel();
    server.world().channel(hidden).is_hidden = true;
    server.slash(FIRST, hidden, "/game new game:empires").await;
    for _ in 0..4 {
        let channel = server.world().add_channel();
        server.slash(FIRST, channel, "/game new game:baltimore-clipper seat:false").await;
    }
    let list = server.say(THIRD, "/lobby").await;
    assert!(list.text().contains("And 1 game in places") && !list.text().contains("America"), "{}", list.text());
    assert!(server.click(THIRD, &list, "More games ▶").await.text().contains("to watch"));
    let list = server.say(THIRD, "/lobby").await;
    let mut forged = controls(&list).remove(0);
    forged.data["custom_id"] = "listed:3".into();
    assert!(server.use_control(THIRD, &list, &forged).await.content.contains("cannot see"));

    let list = server.say(THIRD, "/lobby").await;
    server.tap(THIRD, &list, "Join 2").await;
    let hosted = server.number("SELECT channel FROM games WHERE id = 4").await as u64;
    server.slash(THIRD, hosted, "/game leave").await;
    assert_eq!(server.number("SELECT live FROM games WHERE id = 4").await, 1, "leaving does not cancel a hosted game");
    server.slash(FIRST, hosted, "/game end").await;
    assert_eq!(server.number("SELECT live FROM games WHERE id = 4").await, 0);
}
