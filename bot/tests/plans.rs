//! Plans and standing orders at the table.

use privateer_rules::dice::Seeded;
use privateer_rules::{Caution, Level, Pick, TITLES};

use super::fixture::{FIRST, Fixture, ORGANISER, SECOND, THIRD, assert_refused, raid, user};
use crate::caller::Caller;
use crate::planning::PlanEdit;
use crate::record::{Entry, Game, InteractionId, Origin, Post, Seed, StandingOrder, UserId};
use crate::table::{NewGame, Substitute};

impl Fixture {
    /// With no interaction ids, two games of one seed have the same dice whatever is tapped between orders.
    fn anonymous(&self, id: i64) -> Caller {
        Caller { interaction: InteractionId(0), ..self.caller(id) }
    }

    async fn seat_everyone(&self, new: NewGame) -> Game {
        let mut game = self.app.table.open(&self.anonymous(FIRST), new).await.unwrap();
        for user in (SECOND..).take(game.table_state.seat_states.len() - 1) {
            game = self.app.table.join(&self.anonymous(user), None).await.unwrap();
        }
        game
    }

    /// Adds the pick or the journey with this number, on the plan's first page, if there is one.
    async fn plan_pick(&self, id: i64, number: usize, is_journey: bool) {
        let Ok(page) = self.app.planning.plan_page(&self.anonymous(id), None, false).await else { return };
        let Some((draft, panel)) = page.draft.map(|draft| draft.key(&page.plan)).zip(page.panel) else { return };
        let edit = match panel.picks.get(number % panel.picks.len().max(1)) {
            _ if is_journey && !page.journeys.is_empty() => {
                PlanEdit::AddJourney { draft, view: panel.view, place: number % page.journeys.len() }
            }
            Some(Pick::Give(offer)) => PlanEdit::AddOrders { draft, view: panel.view, offer: offer.key() },
            _ => return,
        };
        // A journey whose first leg is grave is refused.
        let edited = self.app.planning.edit_plan(&self.anonymous(id), edit).await;
        assert!(is_journey || edited.is_ok(), "{edited:?}");
    }

    async fn plan_to_pass(&self, id: i64) {
        for edit in [PlanEdit::EndTurn(true), PlanEdit::Caution(Caution::Bold)] {
            self.app.planning.edit_plan(&self.caller(id), edit).await.unwrap();
        }
    }

    async fn plan_news(&self, id: i64) -> String {
        self.app.planning.private(&self.game().await, UserId(id)).await.unwrap().plan_news.unwrap_or_default()
    }
}

fn user_of(game: &Game, seat: privateer_rules::Seat) -> i64 {
    game.person(game.seat_state(seat).players[0]).unwrap().user.0
}

#[tokio::test]
async fn a_game_played_through_plans_and_standing_orders_has_the_record_of_the_same_orders_typed() {
    for (title, seed) in TITLES.iter().flat_map(|title| [(title, 1), (title, 2)]) {
        let new = NewGame { seed: Seed::from_number(seed), ..NewGame::of(title.default_scenario()) };
        let (planned, typed, mut dice) = (Fixture::new().await, Fixture::new().await, Seeded::new(seed));
        let mut game = planned.seat_everyone(new.clone()).await;
        for id in [FIRST, SECOND] {
            let any_rule = |kind: &privateer_rules::Reaction| {
                (kind.id.to_owned(), StandingOrder::Rule(kind.rules[dice.below(kind.rules.len())].id.to_owned()))
            };
            let orders = title.reaction_kinds().iter().map(any_rule).collect();
            planned.app.table.set_standing_orders(&planned.anonymous(id), orders).await.unwrap();
        }
        while let Some(seat) = game.awaited().first().filter(|_| game.revision < 130) {
            let planner = FIRST + dice.below(2) as i64;
            planned.plan_pick(planner, dice.below(50), dice.below(5) == 0).await;
            drop(
                planned
                    .app
                    .planning
                    .edit_plan(&planned.anonymous(planner), PlanEdit::EndTurn(dice.below(2) == 0))
                    .await,
            );
            if planned.game().await.revision == game.revision {
                let order = game.running().unwrap().choose(seat, Level::Easy, dice.seed()).unwrap();
                planned.app.table.order(&planned.anonymous(user_of(&game, seat)), &order, None).await.unwrap();
            }
            game = planned.game().await;
        }

        typed.seat_everyone(new).await;
        let steps = planned.app.archive.steps(&game, 1..=game.revision).await.unwrap();
        for step in &steps {
            if let Entry::Order { order, .. } = &step.entry {
                let by = typed.anonymous(game.person(step.by.unwrap()).unwrap().user.0);
                typed.app.table.order(&by, &order.parse().unwrap(), None).await.unwrap();
            }
        }
        assert_eq!(typed.game().await.last_hash, game.last_hash, "{} with seed {seed}", title.name);
        assert!(steps.iter().any(|step| step.origin == Some(Origin::Plan)), "no plan ran in {}", title.name);
    }
}

#[tokio::test]
async fn a_turn_that_passes_by_plan_pings_nobody_and_has_its_own_entry_in_the_log() {
    let mut fixture = Fixture::playing(raid()).await;
    fixture.plan_to_pass(SECOND).await;
    assert_eq!(fixture.posts().await, [], "making a plan posts nothing");
    fixture.restart(5).await;
    fixture.order(FIRST, "activate").await.unwrap();
    fixture.posts().await;
    fixture.app.table.offer_draw(&fixture.caller(FIRST)).await.unwrap();
    fixture.posts().await;
    let game = fixture.order(FIRST, "end").await.unwrap();
    assert_eq!((game.running().unwrap().turn().round, game.open_offers().count()), (2, 1));
    let posts = fixture.posts().await;
    assert!(
        matches!(&posts[..], [Post::Log { .. }, Post::Log { .. }, Post::Turn { ping, .. }] if ping.is_empty()),
        "{posts:?}"
    );
    assert_eq!(fixture.story().await.matches("player2 had planned this.").count(), 1);
    fixture.pass_turn(FIRST).await;
    assert_eq!(fixture.news().await, ["turn 2"], "the plan was for one turn");
}

#[tokio::test]
async fn an_undo_or_a_change_of_seat_drops_a_plan_and_only_its_owner_is_told() {
    let fixture = Fixture::playing(raid()).await;
    fixture.plan_to_pass(SECOND).await;
    fixture.app.table.undo(&fixture.caller(FIRST), None).await.unwrap();
    assert_eq!(fixture.plan_news(FIRST).await, "");
    assert!(fixture.plan_news(SECOND).await.contains("taken back"));
    assert_eq!(fixture.plan_news(SECOND).await, "", "it is told once");
    assert_refused(
        fixture.app.planning.edit_plan(&fixture.caller(SECOND), PlanEdit::EndTurn(true)).await,
        "no turn to plan",
    );

    fixture.order(FIRST, "place to:North Offing").await.unwrap();
    fixture.plan_to_pass(SECOND).await;
    let substitute = Substitute::User(user(THIRD));
    fixture.app.table.replace(&fixture.caller(ORGANISER), Some("loyalists"), None, substitute).await.unwrap();
    fixture.answer_offer(THIRD, true).await.unwrap();
    fixture.posts().await;
    fixture.pass_turn(FIRST).await;
    assert_eq!(fixture.game().await.players_in(fixture.game().await.awaited()).len(), 1);
    assert!(!fixture.story().await.contains("planned"));
}

#[tokio::test]
async fn two_players_journeys_cannot_play_a_game_out() {
    let scenario = privateer_rules::Title::find("empires").unwrap().default_scenario();
    let fixture = Fixture::new().await;
    let game = fixture.seat_everyone(NewGame { seed: Seed::from_number(1), ..NewGame::of(scenario) }).await;
    let first = user_of(&game, game.awaited().first().unwrap());
    for id in [FIRST + SECOND - first, first] {
        fixture.plan_pick(id, 24, true).await;
        fixture.plan_to_pass(id).await;
    }
    fixture.posts().await;
    let game = fixture.order(first, "end").await.unwrap();
    assert!((2..=4).contains(&game.running().unwrap().turn().round), "{:?}", game.running().map(|it| it.turn()));
    let posts = fixture.posts().await;
    assert_eq!(posts.iter().filter(|post| matches!(post, Post::Turn { .. })).count(), 1, "{posts:?}");
}
