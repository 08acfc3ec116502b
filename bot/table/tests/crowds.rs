//! Games of more than two sides.

use super::*;
use crate::table::Settled;

impl Club {
    /// A game of three sides, whose first seats go to these players.
    async fn lobby_of_three(players: &[i64]) -> Self {
        let (club, scenario) = (Self::new().await, Title::find("empires").unwrap().built_in("trade-war-3").unwrap());
        club.table
            .open(&club.caller(players[0]), NewGame { seed: Seed::from_number(1), ..NewGame::of(scenario) })
            .await
            .unwrap();
        for &player in &players[1..] {
            club.table.join(&club.caller(player), None).await.unwrap();
        }
        club
    }
}

#[tokio::test]
async fn start_gives_the_empty_seats_to_the_computer() {
    let club = Club::lobby_of_three(&[FIRST, SECOND]).await;
    assert_refused(club.table.start_short(&club.caller(THIRD)).await, "Take a seat first");
    let game = club.table.start_short(&club.caller(SECOND)).await.unwrap();
    assert_eq!(
        game.standing.chairs.iter().map(|chair| chair.computer.is_some()).collect::<Vec<_>>(),
        [false, false, true]
    );
    assert!(game.running().is_some());
}

#[tokio::test]
async fn a_draw_needs_every_side() {
    let club = Club::lobby_of_three(&[FIRST, SECOND, THIRD]).await;
    club.posts().await;
    club.table.offer_draw(&club.caller(FIRST)).await.unwrap();
    club.answer_offer(SECOND, true).await.unwrap();
    assert_eq!(club.news().await, ["offer 2 3", "offer 3"]);
    assert_refused(club.answer_offer(SECOND, true).await, "not yours to answer");
    assert_eq!(club.result().await, "");
    assert_eq!(club.table.offer_draw(&club.caller(THIRD)).await.unwrap(), Settled::Done);
    assert_eq!(club.record(FIRST).await, Some(([0, 1, 0], Some(1500))));
}

#[tokio::test]
async fn a_side_that_resigns_takes_its_loss_and_the_others_play_on() {
    let club = Club::lobby_of_three(&[FIRST, SECOND, THIRD]).await;
    club.table.resign(&club.caller(FIRST)).await.unwrap();
    assert!(club.game().await.standing.chairs[0].computer.is_some());
    assert_eq!((club.result().await.as_str(), club.record(FIRST).await), ("", Some(([0, 0, 1], None))));

    club.table.resign(&club.caller(SECOND)).await.unwrap();
    assert!(club.game().await.running().is_some(), "one player is left, against two computers");
    club.table.resign(&club.caller(THIRD)).await.unwrap();
    assert!(club.result().await.contains("resignation"));
    for player in [FIRST, SECOND, THIRD] {
        assert_eq!(club.record(player).await, Some(([0, 0, 1], None)));
    }
}

#[tokio::test]
async fn the_winner_of_three_gains_what_the_others_lose() {
    let club = Club::lobby_of_three(&[FIRST, SECOND, THIRD]).await;
    while club.play_on().await {}
    let mut ratings = Vec::new();
    for player in [FIRST, SECOND, THIRD] {
        ratings.push(club.record(player).await.unwrap().1.unwrap());
    }
    ratings.sort_unstable();
    assert!(
        ratings[0] == ratings[1] && ratings[1] < 1500 && (ratings.iter().sum::<i64>() - 4500).abs() <= 1,
        "{ratings:?}"
    );
}
