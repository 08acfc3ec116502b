//! A game reaches the result that those present would call right, and never waits for nobody.

use privateer_rules::Title;

use crate::pictures::assert_png;
use crate::server::{FIRST, SECOND, Server, THIRD};
use crate::stand_in::{Message, permission};

const FOURTH: u64 = 104;
const RATINGS: &str = "SELECT count(*) FROM ratings";

impl Server {
    async fn begin_three_sided(&self) {
        self.begin("game:empires scenario:trade-war-3").await;
        self.say(THIRD, "/game join").await;
    }

    /// The newest post that has a button.
    fn post_with(&self, label: &str) -> Message {
        self.posts().into_iter().rfind(|post| post.labels().contains(&label)).expect(label)
    }

    async fn tap_newest(&self, user: u64, label: &str) -> Message {
        self.tap(user, &self.post_with(label), label).await
    }

    /// The card of the channel's newest game.
    fn card(&self) -> Message {
        self.posts().into_iter().rfind(|post| post.text().contains("Dice seed SHA-256")).unwrap()
    }

    /// A user's score in the newest game, and whether their rating is above or below a newcomer's.
    async fn outcome_for(&self, user: u64) -> (Option<String>, Option<i64>) {
        let sql = "SELECT score, (SELECT sign(rating - 25) FROM ratings WHERE user = ?1) FROM participants
                   WHERE user = ?1 ORDER BY game DESC";
        sqlx::query_as(sql).bind(user.cast_signed()).fetch_one(&self.database).await.unwrap()
    }
}

fn scored(score: &str, rating: Option<i64>) -> (Option<String>, Option<i64>) {
    (Some(score.to_owned()), rating)
}

#[tokio::test]
async fn whoever_began_a_game_is_no_organiser_in_it() {
    let server = Server::start().await;
    server.world().members.insert(FIRST, (permission::MANAGE_GUILD, vec![]));
    server.begin("game:privateers-war").await;
    server.say(FIRST, "/game replace computer:easy").await;
    assert!(server.say(FIRST, "/game end").await.content.contains("an organiser who has not played in it"));
    for typed in ["/game pause", "/game replace side:loyalists computer:easy"] {
        assert!(server.say(FIRST, typed).await.content.contains("Only this game's players"), "{typed}");
    }
    assert_eq!(server.number("SELECT count(*) FROM games WHERE live").await, 1);
}

#[tokio::test]
async fn two_who_agreed_a_draw_have_it_when_the_third_resigns() {
    let server = Server::start().await;
    server.begin_three_sided().await;
    server.say(FIRST, "/game draw").await;
    server.tap_newest(SECOND, "Accept").await;
    server.say(THIRD, "/game resign").await;
    assert!(server.last_post().text().contains("Draw: by agreement"));
    assert_eq!(server.outcome_for(SECOND).await, scored("draw", Some(1)));
    assert_eq!(server.outcome_for(THIRD).await, scored("loss", Some(-1)));
}

#[tokio::test]
async fn the_one_who_stays_wins_when_both_rivals_resign_and_all_three_are_asked_to_a_rematch() {
    let server = Server::start().await;
    server.begin_three_sided().await;
    server.say(THIRD, "/game resign").await;
    server.say(SECOND, "/game resign").await;
    assert!(server.last_post().text().contains("win: resignation"));
    assert_eq!(server.outcome_for(FIRST).await, scored("win", Some(1)));
    assert_eq!(server.outcome_for(THIRD).await, scored("loss", Some(-1)));

    server.tap_newest(THIRD, "Rematch").await;
    assert_eq!(server.card().pinged, [FIRST, SECOND]);
}

#[tokio::test]
async fn a_second_tap_on_rematch_accepts_the_first_and_a_partner_is_invited_too() {
    let server = Server::start().await;
    server.begin("game:privateers-war").await;
    server.say(FIRST, &format!("/game invite user:{THIRD}")).await;
    server.tap_newest(THIRD, "Accept").await;
    server.say(SECOND, "/game resign").await;
    let game_over = server.post_with("Rematch");
    server.tap(FIRST, &game_over, "Rematch").await;
    let mut invited = server.card().pinged;
    invited.sort_unstable();
    assert_eq!(invited, [SECOND, THIRD]);
    assert!(server.tap(FOURTH, &game_over, "Rematch").await.content.contains("Only this game's players"));
    assert!(server.tap(SECOND, &game_over, "Rematch").await.content.contains("**Privateers**. The game is on"));
    server.tap_newest(THIRD, "Accept").await;
    assert!(server.card().text().contains("Loyalists: player101 and player103"), "{}", server.card().text());
}

#[tokio::test]
async fn a_held_seat_stays_held_when_the_host_is_replaced() {
    let server = Server::start().await;
    server.say(FIRST, &format!("/game new game:privateers-war opponent:{SECOND}")).await;
    server.say(FIRST, &format!("/game replace user:{THIRD}")).await;
    server.tap_newest(THIRD, "Accept").await;
    assert!(server.say(FOURTH, "/game join").await.content.contains("held for someone"));
    assert!(server.tap_newest(SECOND, "Accept as Loyalists").await.content.contains("The game is on"));
}

#[tokio::test]
async fn a_guest_needs_the_consent_of_the_player_who_invited_them() {
    let server = Server::start().await;
    server.begin("game:privateers-war").await;
    server.say(FIRST, &format!("/game invite user:{THIRD}")).await;
    server.tap_newest(THIRD, "Accept").await;
    let replace = format!("/game replace player:{FIRST} user:{FOURTH}");
    assert!(server.say(THIRD, &replace).await.content.contains("consent"));
    assert!(server.last_post().pinged.contains(&FIRST) && !server.last_post().pinged.contains(&FOURTH));
    assert!(server.say(FOURTH, "/game join").await.content.contains("No such seat is free"));
    assert!(server.tap_newest(THIRD, "Accept").await.content.contains("not yours to answer"));
    server.tap_newest(FIRST, "Accept").await;
    server.tap_newest(FOURTH, "Accept").await;
    assert!(server.card().text().contains("Privateers: player103 and player104"));

    assert!(server.say(FOURTH, "/game replace computer:easy").await.content.contains("consent"));
    server.tap_newest(THIRD, "Decline").await;
    assert!(server.card().text().contains("Privateers: player103 and player104"));
    server.world().members.insert(110, (permission::MANAGE_CHANNELS, vec![]));
    server.say(110, "/game replace side:privateers computer:easy").await;
    assert!(server.card().text().contains("Privateers: the computer"));
}

#[tokio::test]
async fn a_game_in_which_someone_sat_on_two_sides_is_not_rated() {
    let server = Server::start().await;
    server.begin("game:privateers-war").await;
    assert!(server.card().text().contains("**Rated.**"));
    server.say(FIRST, &format!("/game invite user:{SECOND}")).await;
    server.tap_newest(SECOND, "Accept").await;
    assert!(server.card().text().contains("Not rated: one player has sat on two sides"));
    assert!(server.say(SECOND, "/game end").await.content.contains("asked the other side"));
    server.say(SECOND, "/game resign").await;
    assert!(server.last_post().text().contains("Loyalists win"));
    assert_eq!((server.number(RATINGS).await, server.outcome_for(SECOND).await), (0, (None, None)));
}

#[tokio::test]
async fn a_one_off_file_is_marked_shown_and_unrated_whatever_it_is_called() {
    let server = Server::start().await;
    let built_in = Title::find("privateers-war").unwrap().built_in("gull-island").unwrap();
    let rounds = built_in.text().lines().find(|line| line.starts_with("rounds = ")).unwrap();
    server.upload("short.toml", built_in.text().replace(rounds, "rounds = 1"));
    server.say(FIRST, &format!("/game new game:privateers-war file:short.toml opponent:{SECOND}")).await;
    let card = server.card();
    for said in ["Gull Island", "A custom board", "Not rated: its board is a one-off file"] {
        assert!(card.text().contains(said), "{}", card.text());
    }
    assert_png(&card.file("map.png").bytes);
    server.say(SECOND, "/game join").await;
    server.say(SECOND, "/game resign").await;
    assert_eq!(server.outcome_for(FIRST).await, scored("win", None));

    server.say(FIRST, "/game rematch").await;
    assert!(server.card().text().contains("Not rated: its board is a one-off file"));
    server.say(FIRST, "/game leave").await;
    server.say(FIRST, "/game new game:privateers-war scenario:gull-island").await;
    assert!(server.card().text().contains("**Rated.**") && !server.card().text().contains("custom"));
}

#[tokio::test]
async fn a_hint_is_logged_and_its_side_can_lose_rating_but_not_gain_it() {
    let server = Server::start().await;
    for (resigns, hinted) in [(SECOND, scored("win", None)), (FIRST, scored("loss", Some(-1)))] {
        server.begin("game:privateers-war").await;
        assert!(server.card().text().contains("A side that takes a hint gains no rating"));
        server.say(FIRST, "/hint").await;
        server.say(FIRST, "/place to:Anchorage").await;
        server.say(resigns, "/game resign").await;
        assert!(server.say(THIRD, "/log round:1").await.text().contains("player101 took a hint."));
        assert_eq!(server.outcome_for(FIRST).await, hinted);
    }
    assert_eq!(server.outcome_for(SECOND).await, scored("win", Some(1)));
}

#[tokio::test]
async fn the_hint_button_warns_once_before_it_costs_rating() {
    let server = Server::start().await;
    server.begin("game:privateers-war").await;
    let warning = server.tap(FIRST, &server.turn_message(), "Hint").await;
    assert!(warning.content.contains("This game is rated"), "{}", warning.content);
    assert!(!server.say(THIRD, "/log round:1").await.text().contains("took a hint"));
    assert!(server.tap(FIRST, &warning, "Take a hint").await.content.contains("I would play"));
    assert!(server.tap(FIRST, &server.turn_message(), "Hint").await.content.contains("I would play"));
}

#[tokio::test]
async fn the_worksheet_has_the_names_that_the_server_shows() {
    let server = Server::start().await;
    server.world().nicknames.extend([(FIRST, "Anne".to_owned()), (SECOND, "Jack".to_owned())]);
    server.say(FIRST, &format!("/game new game:privateers-war opponent:{SECOND}")).await;
    assert!(server.card().text().contains("Privateers: Anne\nLoyalists: held for Jack"), "{}", server.card().text());
    server.say(SECOND, "/game join").await;
    server.world().nicknames.insert(SECOND, "Calico Jack".to_owned());
    server.say(SECOND, "/game resign").await;
    server.world().nicknames.insert(FIRST, "Captain Anne".to_owned());
    let worksheet = String::from_utf8(server.say(FIRST, "/worksheet").await.file(".md").bytes.to_vec()).unwrap();
    assert!(
        worksheet.contains("Privateers: Captain Anne") && worksheet.contains("Loyalists: Calico Jack"),
        "{worksheet}"
    );
}

#[tokio::test]
async fn results_count_every_nation_and_keep_scenarios_and_computer_games_apart() {
    let server = Server::start().await;
    for (scenario, resigns) in [("spain-france", FIRST), ("spain-france", SECOND), ("war-of-1812", FIRST)] {
        server.begin(&format!("game:empires scenario:{scenario}")).await;
        server.say(resigns, "/game resign").await;
    }
    server.say(FIRST, "/game new game:empires scenario:spain-france computer:easy").await;
    server.say(FIRST, "/game resign").await;

    let results = async |options: &str| server.say(THIRD, &format!("/results game:empires{options}")).await.text();
    let shown = results("").await;
    for said in [": 2 games", "Wins. Spain (1); France (1)", "Not counted: 1 game with the computer", "1812, 1 game"] {
        assert!(shown.contains(said), "{said} is not in {shown}");
    }
    assert!(results(" computer:true").await.contains("1 game with the computer\nWins. France (1)"));
    assert!(results(" scenario:war-of-1812").await.contains("1812: 1 game"));
    assert!(results(" scenario:trade-war-3").await.contains("No such game has finished"));
}

#[tokio::test]
async fn a_pause_has_a_resume_button() {
    let server = Server::start().await;
    server.begin_raid().await;
    server.say(SECOND, "/game pause").await;
    let notice = server.last_post();
    assert!(server.tap(FIRST, &notice, "Resume").await.content.contains("The other side paused"));
    server.tap(SECOND, &notice, "Resume").await;
    assert!(server.last_post().pinged == [FIRST] && server.last_post().content.contains("your move"));
}

#[tokio::test]
async fn a_declined_challenge_leads_on() {
    let server = Server::start().await;
    server.say(FIRST, &format!("/game new game:privateers-war opponent:{SECOND}")).await;
    server.tap_newest(SECOND, "Decline").await;
    let notice = server.last_post();
    assert_eq!(notice.labels(), ["Join as Loyalists", "Play the computer", "Leave"]);
    assert!(server.tap(THIRD, &notice, "Play the computer").await.content.contains("Take a seat first"));
    assert!(server.tap(FIRST, &notice, "Play the computer").await.content.contains("The game is on"));
}

#[tokio::test]
async fn a_refused_accepted_or_lapsed_request_leads_on() {
    let server = Server::start().await;
    server.begin_raid().await;
    let is_turn_message = |post: Message| post.content.contains("your move") && post.labels().contains(&"Status");
    server.say(FIRST, "/game draw").await;
    server.tap_newest(SECOND, "Decline").await;
    assert!(server.tap(FIRST, &server.last_post(), "Roll to activate").await.text().contains("rolled"));

    server.say(FIRST, "/undo").await;
    server.tap_newest(SECOND, "Accept").await;
    assert!(server.last_post().pinged == [FIRST] && is_turn_message(server.last_post()));

    server.say(FIRST, "/activate").await;
    server.say(FIRST, "/undo").await;
    let state = server.state(server.channel).await;
    let orders = state.legal(state.status().waiting());
    server.say(FIRST, &orders.iter().find(|order| order.verb() != "end").unwrap().to_string()).await;
    assert!(server.last_post().pinged.is_empty() && is_turn_message(server.last_post()));
}

#[tokio::test]
async fn resigning_by_the_lobbys_leave_button_asks_first() {
    let server = Server::start().await;
    server.say(FIRST, "/game new game:privateers-war").await;
    let lobby = server.card();
    server.say(SECOND, "/game join").await;
    let question = server.tap(FIRST, &lobby, "Leave").await;
    assert!(question.content.contains("is resigning"));
    assert_eq!(server.number("SELECT count(*) FROM games WHERE live").await, 1);
    server.tap(FIRST, &question, "Leave and resign").await;
    assert!(server.last_post().text().contains("Loyalists win: resignation"));
}
