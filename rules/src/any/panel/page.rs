//! What one page of the panel holds.

use super::view::View;
use crate::any::offer::{Key, Offer};
use crate::game::{ActorId, Barred, Offering, Seat};

/// The most entries in one menu.
pub const MOST_PICKS: usize = 25;

/// One actor and its orders, with the ways to every other order.
#[derive(Clone, Debug)]
pub struct Panel {
    pub view: View,
    pub name: String,
    pub note: String,
    /// What the picks answer, where they only narrow the choice.
    pub question: Option<&'static str>,
    /// Numbered from 1, in the menu and on the picture.
    pub picks: Vec<Pick>,
    pub barred: Vec<Barred>,
    /// The likeliest orders of the other actors.
    pub shortcuts: Vec<Offer>,
    pub other_actors: Vec<Link>,
    /// The ways to do no more, such as ending the turn.
    pub passes: Vec<Offer>,
    /// Where the rest of the actor's orders are, if there are more.
    pub more: Option<View>,
    pub back: Option<View>,
}

#[derive(Clone, Debug)]
pub enum Pick {
    Give(Offer),
    /// Several orders that begin alike. The first stands for them in the picture.
    Narrow {
        link: Link,
        sample: Offer,
    },
}

/// A way to another page.
#[derive(Clone, Debug)]
pub struct Link {
    pub view: View,
    pub label: String,
    pub detail: String,
}

impl Panel {
    pub fn seat(&self) -> Seat {
        self.view.seat
    }

    pub fn actor(&self) -> ActorId {
        self.view.actor
    }

    /// The actions of each pick, in their game's own type. It is empty for any other game.
    pub fn numbered_actions<G: Offering>(&self) -> Vec<&[G::Action]> {
        let offers = self.picks.iter().map(|(Pick::Give(offer) | Pick::Narrow { sample: offer, .. })| offer);
        offers.filter_map(|offer| Some(offer.actions.downcast_ref::<Vec<G::Action>>()?.as_slice())).collect()
    }

    /// Everything on this page that one tap gives.
    pub fn offers(&self) -> impl Iterator<Item = &Offer> {
        let picks = self.picks.iter().filter_map(|pick| match pick {
            Pick::Give(offer) => Some(offer),
            Pick::Narrow { .. } => None,
        });
        picks.chain(&self.shortcuts).chain(&self.passes)
    }

    /// Every page that one tap opens from this one.
    pub fn links(&self) -> impl Iterator<Item = View> {
        let narrower = self.picks.iter().filter_map(|pick| match pick {
            Pick::Give(_) => None,
            Pick::Narrow { link, .. } => Some(link),
        });
        narrower.chain(&self.other_actors).map(|link| link.view).chain(self.more).chain(self.back)
    }

    pub fn offer(&self, key: Key) -> Option<&Offer> {
        self.offers().find(|offer| offer.key() == key)
    }
}
