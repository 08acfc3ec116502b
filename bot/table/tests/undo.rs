use super::*;
use crate::table::Settled;

impl Club {
    async fn undo(&self, id: i64) -> Answer<Settled> {
        Ok(self.table.undo(&self.caller(id), None).await?.1)
    }

    async fn position(&self) -> String {
        self.game().await.state.unwrap().store()
    }
}

#[tokio::test]
async fn undo_is_free_until_a_die_even_across_the_hand_over() {
    let club = Club::playing(raid()).await;
    assert_refused(club.undo(SECOND).await, "no order");
    club.order(FIRST, "activate").await.unwrap();
    let (rolled, revision) = (club.position().await, club.game().await.revision);
    club.order(FIRST, "end").await.unwrap();
    assert_eq!(club.news().await, ["turn 2"]);
    assert_eq!(club.undo(FIRST).await.unwrap(), Settled::Done);
    assert_eq!((club.position().await, club.game().await.revision), (rolled, revision + 2));
    assert_eq!(club.news().await, ["turn 1"]);
    assert_refused(club.order(SECOND, "activate").await, "not your turn");
    let story = club.story().await;
    assert!(story.contains("(undone) The Privateers left") && story.ends_with("player1 took back /end."), "{story}");
    assert_eq!(club.undo(FIRST).await.unwrap(), Settled::Asked, "the order before rolled a die");
}

#[tokio::test]
async fn several_orders_can_be_taken_back_one_at_a_time() {
    let club = Club::playing(raid()).await;
    for _ in 0..2 {
        assert_eq!(club.undo(FIRST).await.unwrap(), Settled::Done);
    }
    assert_eq!(club.position().await, club.table.steps(&club.game().await, 1..=1).await.unwrap()[0].position);
    assert_refused(club.undo(FIRST).await, "no order");
}

#[tokio::test]
async fn once_the_opponent_has_acted_it_takes_their_consent_and_the_log_says_so() {
    let club = Club::playing(raid()).await;
    club.order(FIRST, "activate").await.unwrap();
    let before = club.position().await;
    club.order(FIRST, "end").await.unwrap();
    club.order(SECOND, "activate").await.unwrap();
    club.posts().await;
    assert_eq!(club.undo(FIRST).await.unwrap(), Settled::Asked);
    assert_refused(club.answer_offer(FIRST, true).await, "not yours");
    assert_refused(club.answer_offer(ORGANISER, true).await, "not yours");
    club.answer_offer(SECOND, true).await.unwrap();
    assert_eq!(club.position().await, before);
    assert_eq!(club.news().await, ["offer 2", "turn 1"]);
    assert!(club.story().await.ends_with("player1 took back /end and all that followed, with the consent of player2."));
}

#[tokio::test]
async fn a_request_lapses_at_the_next_order_and_a_refused_one_is_not_repeated() {
    let club = Club::playing(raid()).await;
    club.order(FIRST, "activate").await.unwrap();
    club.undo(FIRST).await.unwrap();
    club.order(FIRST, "end").await.unwrap();
    assert_refused(club.answer_offer(SECOND, true).await, "lapsed");
    club.order(SECOND, "activate").await.unwrap();
    club.undo(SECOND).await.unwrap();
    club.answer_offer(FIRST, false).await.unwrap();
    assert_refused(club.undo(SECOND).await, "declined");
}

#[tokio::test]
async fn the_computer_lets_a_player_take_back_its_turn_and_notices_when_they_do() {
    let club = Club::playing(NewGame { computer: Some(Level::Easy), ..raid() }).await;
    club.order(FIRST, "activate").await.unwrap();
    let (before, id) = (club.position().await, club.order(FIRST, "end").await.unwrap().id);
    assert!(club.table.play_computer(id).await.unwrap());
    assert_eq!(club.undo(FIRST).await.unwrap(), Settled::Done);
    assert!(!club.table.play_computer(id).await.unwrap());
    assert_eq!(club.position().await, before);
    assert!(club.story().await.ends_with("with no other player to ask."));
}
