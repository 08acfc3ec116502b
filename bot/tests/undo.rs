//! Taking orders back.

use privateer_rules::Level;

use super::fixture::{FIRST, Fixture, ORGANISER, SECOND, assert_refused, raid};
use crate::error::Result;
use crate::table::{Agreement, NewGame};

impl Fixture {
    async fn undo(&self, id: i64) -> Result<Agreement> {
        Ok(self.app.table.undo(&self.caller(id), None).await?.1)
    }

    async fn position(&self) -> String {
        self.game().await.state.unwrap().store()
    }
}

#[tokio::test]
async fn undo_is_free_until_a_die_even_across_the_hand_over() {
    let fixture = Fixture::playing(raid()).await;
    assert_refused(fixture.undo(SECOND).await, "no order");
    fixture.order(FIRST, "activate").await.unwrap();
    let (rolled, revision) = (fixture.position().await, fixture.game().await.revision);
    fixture.order(FIRST, "end").await.unwrap();
    assert_eq!(fixture.news().await, ["turn 2"]);
    assert_eq!(fixture.undo(FIRST).await.unwrap(), Agreement::Done);
    assert_eq!((fixture.position().await, fixture.game().await.revision), (rolled, revision + 2));
    assert_eq!(fixture.news().await, ["turn 1"]);
    assert_refused(fixture.order(SECOND, "activate").await, "not your turn");
    let story = fixture.story().await;
    assert!(story.contains("(undone) The Privateers left") && story.ends_with("player1 took back /end."), "{story}");
    assert_eq!(fixture.undo(FIRST).await.unwrap(), Agreement::Asked, "the order before rolled a die");
}

#[tokio::test]
async fn several_orders_can_be_taken_back_one_at_a_time() {
    let fixture = Fixture::playing(raid()).await;
    for _ in 0..2 {
        assert_eq!(fixture.undo(FIRST).await.unwrap(), Agreement::Done);
    }
    assert_eq!(
        fixture.position().await,
        fixture.app.services.store.read().await.unwrap().position(fixture.game().await.id, 1).await.unwrap()
    );
    assert_refused(fixture.undo(FIRST).await, "no order");
}

#[tokio::test]
async fn once_the_opponent_has_acted_it_takes_their_consent_and_the_log_says_so() {
    let fixture = Fixture::playing(raid()).await;
    fixture.order(FIRST, "activate").await.unwrap();
    let before = fixture.position().await;
    fixture.order(FIRST, "end").await.unwrap();
    fixture.order(SECOND, "activate").await.unwrap();
    fixture.posts().await;
    assert_eq!(fixture.undo(FIRST).await.unwrap(), Agreement::Asked);
    assert_refused(fixture.answer_offer(FIRST, true).await, "not yours");
    assert_refused(fixture.answer_offer(ORGANISER, true).await, "not yours");
    fixture.answer_offer(SECOND, true).await.unwrap();
    assert_eq!(fixture.position().await, before);
    assert_eq!(fixture.news().await, ["offer 2", "turn 1"]);
    assert!(
        fixture.story().await.ends_with("player1 took back /end and all that followed, with the consent of player2.")
    );
}

#[tokio::test]
async fn a_request_lapses_at_the_next_order_and_a_refused_one_is_not_repeated() {
    let fixture = Fixture::playing(raid()).await;
    fixture.order(FIRST, "activate").await.unwrap();
    fixture.undo(FIRST).await.unwrap();
    fixture.order(FIRST, "end").await.unwrap();
    assert_refused(fixture.answer_offer(SECOND, true).await, "lapsed");
    fixture.order(SECOND, "activate").await.unwrap();
    fixture.undo(SECOND).await.unwrap();
    fixture.answer_offer(FIRST, false).await.unwrap();
    assert_refused(fixture.undo(SECOND).await, "declined");
}

#[tokio::test]
async fn the_computer_lets_a_player_take_back_its_turn_and_notices_when_they_do() {
    let fixture = Fixture::playing(NewGame { computer: Some(Level::Easy), ..raid() }).await;
    fixture.order(FIRST, "activate").await.unwrap();
    let (before, id) = (fixture.position().await, fixture.order(FIRST, "end").await.unwrap().id);
    assert!(fixture.app.table.play_computer(id).await.unwrap());
    assert_eq!(fixture.undo(FIRST).await.unwrap(), Agreement::Done);
    assert!(!fixture.app.table.play_computer(id).await.unwrap());
    assert_eq!(fixture.position().await, before);
    assert!(fixture.story().await.ends_with("with no other player to ask."));
}
