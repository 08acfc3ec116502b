//! Deciding a reaction by a rule, in any game.

use super::opaque::{Erased, Opaque, typed};
use super::scenario::Scenario;
use super::state::State;
use super::title::Title;
use crate::computer::{Level, Playout, Strategy};
use crate::game::{Notation, Order, Reacting, Reaction, ReactionRule, Seat};

/// [`Reacting`], for any game.
pub(crate) trait AnyReacting {
    fn reaction(&self, at: &Opaque) -> Option<&'static Reaction>;
    fn react(&self, at: &Opaque, seat: Seat, rule: &ReactionRule) -> Option<Order>;
    fn count_hand_overs(&self, players: &[Level], seed: u64) -> (Playout, u32);
}

impl<G: Reacting + Notation + Strategy> AnyReacting for Erased<G> {
    fn reaction(&self, at: &Opaque) -> Option<&'static Reaction> {
        self.0.reaction(typed(at))
    }

    fn react(&self, at: &Opaque, seat: Seat, rule: &ReactionRule) -> Option<Order> {
        self.0.react(typed(at), seat, rule).map(|action| self.0.write(typed(at), action))
    }

    fn count_hand_overs(&self, players: &[Level], seed: u64) -> (Playout, u32) {
        let (game, mut awaited, mut hand_overs) = (&self.0, None, 0);
        let playout = Playout::watched(game, players, seed, |at, seat| {
            if game.reaction(at).and_then(|kind| game.react(at, seat, kind.usual_rule())).is_none() {
                let side = game.lineup().seat(seat).side;
                hand_overs += u32::from(awaited.replace(side).is_some_and(|before| before != side));
            }
        });
        (playout, hand_overs)
    }
}

impl Scenario {
    /// [`Scenario::play_out`], with the times that the game would have waited for a different person, if one person held
    /// each side and had accepted the usual standing orders.
    #[doc(hidden)]
    pub fn count_hand_overs(&self, players: &[Level], seed: u64) -> (Playout, u32) {
        self.game.count_hand_overs(players, seed)
    }
}

impl Title {
    /// See [`Reacting::KINDS`].
    #[doc(hidden)]
    pub fn reaction_kinds(&self) -> &'static [Reaction] {
        self.reaction_kinds
    }
}

impl State {
    /// The kind of reaction that is awaited, with the seat that must give it.
    #[doc(hidden)]
    pub fn reaction(&self) -> Option<(Seat, &'static Reaction)> {
        self.status().waiting().first().zip(self.scenario.game.reaction(&*self.position))
    }

    /// The answer that one of its rules gives to the awaited reaction.
    #[doc(hidden)]
    pub fn react(&self, rule: &ReactionRule) -> Option<Order> {
        let (seat, kind) = self.reaction()?;
        kind.rules.contains(rule).then(|| self.scenario.game.react(&*self.position, seat, rule))?
    }
}
