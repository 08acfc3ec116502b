//! Orders shown by themselves, away from the panel that would offer them.

use super::page::{Panel, Pick};
use super::view::View;
use crate::any::state::State;
use crate::game::{ActorId, Order, Seat};

impl State {
    /// A page for each actor that one of these legal orders is for, whose picks are those orders alone.
    #[doc(hidden)]
    pub fn pages_showing(&self, seat: Seat, orders: &[Order]) -> Vec<Panel> {
        let (game, at, mut pages) = (&self.scenario.game, &*self.position, Vec::<Panel>::new());
        for order in orders {
            let Some((actor, offer)) = game.actor_and_warning(at, seat, order).0.zip(game.offer(at, seat, order))
            else {
                continue;
            };
            match pages.iter_mut().find(|page| page.actor() == actor) {
                Some(page) => page.picks.push(Pick::Give(offer)),
                None => {
                    let page = self.panel(seat.into(), Some(View { seat, actor, more: None }));
                    pages.extend(
                        page.map(|page| Panel { barred: Vec::new(), ..page }.with_only(vec![Pick::Give(offer)])),
                    );
                }
            }
        }
        pages
    }

    /// What the panel calls a legal order, after the name of its actor.
    pub(crate) fn label_of(&self, seat: Seat, order: &Order) -> String {
        let (game, at) = (&self.scenario.game, &*self.position);
        let label = game.offer(at, seat, order).map_or_else(|| order.to_string(), |offer| offer.label);
        self.named(seat, game.actor_and_warning(at, seat, order).0, &label)
    }

    /// A label with the name of its actor before it.
    pub(crate) fn named(&self, seat: Seat, actor: Option<ActorId>, label: &str) -> String {
        let actor = self.scenario.game.actors(&*self.position, seat).into_iter().find(|it| Some(it.id) == actor);
        actor.map_or_else(|| label.to_owned(), |actor| format!("{}: {label}", actor.name))
    }
}

impl Panel {
    /// The same actor with these picks, and no way to anything else.
    pub(crate) fn with_only(self, picks: Vec<Pick>) -> Self {
        let (shortcuts, other_actors, passes) = Default::default();
        Self { picks, shortcuts, other_actors, passes, question: None, more: None, back: None, ..self }
    }
}
