//! Putting a page of the panel together.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::more;
use super::page::{Link, MOST_PICKS, Panel, Pick};
use super::view::{More, View};
use crate::any::offer::{AnyActor, Key, Offer};
use crate::any::state::State;
use crate::game::{ActorId, Attack, Order, Seat, Seats};

const MOST_QUICK_OFFERS: usize = 4;

impl State {
    /// The panel of a player who holds `seats`, or `None` if none of them is awaited. It opens on `wanted` if that
    /// actor can still act, and else on the actor most in need of an order.
    #[doc(hidden)]
    pub fn panel(&self, seats: Seats, wanted: Option<View>) -> Option<Panel> {
        self.panel_on(seats, wanted, |_| true)
    }

    /// The panel after an order from the page `last`. It stays with that actor only while it has proposals.
    #[doc(hidden)]
    pub fn next_panel(&self, seats: Seats, last: Option<View>) -> Option<Panel> {
        self.panel_on(seats, last.map(View::home), |actor| !actor.offers.is_empty())
    }

    /// The offers that a turn message carries itself, to spare the tap that opens the panel. There are some only if
    /// one seat is awaited, no die comes first, and all its proposals are few enough for a row of buttons, which its
    /// passes then fill. One actor that cannot pass may have a menu's worth.
    #[doc(hidden)]
    pub fn quick_offers(&self) -> Vec<Offer> {
        let waiting = self.status().waiting();
        let is_ready = waiting.iter().count() == 1 && self.automatic(waiting).is_none();
        let Some(seat) = waiting.first().filter(|_| is_ready) else { return Vec::new() };
        let actors = self.scenario.game.actors(&*self.position, seat);
        let offers = match &actors[..] {
            [only] => only.offers.clone(),
            several => shortcuts(&[], several),
        };
        let passes = self.passes(waiting, seat);
        let most = if actors.len() == 1 && passes.is_empty() { MOST_PICKS } else { MOST_QUICK_OFFERS };
        if offers.is_empty() || offers.len() > most {
            return Vec::new();
        }
        let room = (MOST_QUICK_OFFERS + 1).saturating_sub(offers.len());
        offers.into_iter().chain(passes.into_iter().take(room)).collect()
    }

    /// The offer with this key that was on a page, or else on the turn message. A partner's order may have pushed it
    /// off that page since, so its actor's other orders are searched too.
    #[doc(hidden)]
    pub fn find_offer(&self, seats: Seats, view: Option<View>, key: Key) -> Option<Offer> {
        let (game, at) = (&self.scenario.game, &*self.position);
        let Some(view) = view else {
            return self
                .quick_offers()
                .into_iter()
                .find(|offer| offer.key() == key && offer.seats.iter().all(|seat| seats.contains(seat)));
        };
        self.panel(seats, Some(view))?.offer(key).cloned().or_else(|| {
            let proposed =
                self.awaited_among(seats).flat_map(|seat| game.actors(at, seat)).flat_map(|actor| actor.offers);
            let own = self.awaited_among(seats).filter(|&seat| seat == view.seat);
            let legal = own.flat_map(|seat| game.orders_of(at, seat, Some(view.actor)));
            proposed.chain(legal.filter_map(|order| game.offer(at, view.seat, &order))).find(|offer| offer.key() == key)
        })
    }

    /// A page that offers one legal order of `seat` by itself, with that offer. A pass is for all of `seats`.
    #[doc(hidden)]
    pub fn page_with(&self, seats: Seats, seat: Seat, order: &Order) -> Option<(View, Offer)> {
        let (game, at) = (&self.scenario.game, &*self.position);
        let actor =
            game.actors(at, seat).into_iter().find(|actor| game.orders_of(at, seat, Some(actor.id)).contains(order));
        let panel = self.panel(seats, actor.map(|actor| home_of(&actor).with(More::only(order))))?;
        let offers = panel.offers().filter(|offer| offer.orders == std::slice::from_ref(order));
        Some((panel.view, offers.min_by_key(|offer| Reverse(offer.seats.iter().count()))?.clone()))
    }

    /// See [`crate::Offering::attacks`].
    #[doc(hidden)]
    pub fn attacks(&self) -> Vec<Attack> {
        self.scenario.game.attacks(&*self.position)
    }

    fn panel_on(&self, seats: Seats, wanted: Option<View>, may_stay: impl Fn(&AnyActor) -> bool) -> Option<Panel> {
        let first_seat = self.awaited_among(seats).next()?;
        let mut actors: Vec<_> =
            self.awaited_among(seats).flat_map(|seat| self.scenario.game.actors(&*self.position, seat)).collect();
        if actors.is_empty() {
            actors.push(self.idle_actor(first_seat));
        }
        let kept = actors.iter().position(|actor| Some(home_of(actor)) == wanted.map(View::home) && may_stay(actor));
        // Starting from the actor shown, every other one comes within a menu's reach in turn.
        actors.rotate_left(kept.unwrap_or_default());
        let (actor, others) = actors.split_first()?;

        let mut panel = Panel {
            view: home_of(actor),
            name: actor.name.clone(),
            note: actor.note.clone(),
            question: None,
            picks: actor.offers.iter().take(MOST_PICKS).cloned().map(Pick::Give).collect(),
            barred: actor.barred.clone(),
            shortcuts: shortcuts(&actor.offers, others),
            other_actors: others.iter().take(MOST_PICKS).map(link_to).collect(),
            passes: self.passes(seats, actor.seat),
            more: None,
            back: None,
        };
        self.add_more(&mut panel, actor, kept.and(wanted).and_then(|view| view.more));
        Some(panel)
    }

    /// Turns the panel to a page of all the actor's orders, or else leads there if the proposals leave some out.
    fn add_more(&self, panel: &mut Panel, actor: &AnyActor, wanted: Option<More>) {
        let legal = self.scenario.game.orders_of(&*self.position, actor.seat, Some(actor.id));
        let open = |more| Some((more, more::page(self, panel.view, more, &legal)?));
        let has_proposals = !actor.offers.is_empty();
        match wanted.and_then(open).or_else(|| open(Some(More::all()).filter(|_| !has_proposals)?)) {
            Some((more, page)) => {
                panel.view = panel.view.with(more);
                (panel.question, panel.picks, panel.more) = (page.question, page.picks, page.next_page);
                panel.back = Some(page.back).filter(|_| has_proposals || more != More::all());
            }
            None => {
                let is_proposed = |order| actor.offers.iter().any(|offer| offer.orders == std::slice::from_ref(order));
                panel.more = (!legal.iter().all(is_proposed)).then(|| panel.view.with(More::all()));
            }
        }
    }

    /// Stands in where a seat can only pass.
    fn idle_actor(&self, seat: Seat) -> AnyActor {
        let (name, note) = (self.scenario.lineup().seat(seat).name.clone(), "Nothing is left to order.".to_owned());
        AnyActor { seat, id: ActorId(u16::MAX), name, note, offers: Vec::new(), barred: Vec::new() }
    }

    /// The passes of the seat shown, and one for all the player's seats if several could give it.
    fn passes(&self, seats: Seats, shown: Seat) -> Vec<Offer> {
        let (game, at) = (&self.scenario.game, &*self.position);
        let passes_of =
            |seat| game.orders_of(at, seat, None).into_iter().filter_map(move |order| game.offer(at, seat, &order));
        let mut passes: Vec<Offer> = passes_of(shown).collect();
        let Some(own) = passes.first().filter(|pass| pass.orders[0].options().next().is_none()) else { return passes };
        let alike: Vec<Offer> =
            self.awaited_among(seats).flat_map(passes_of).filter(|pass| pass.orders == own.orders).collect();
        if alike.len() > 1 {
            let warnings: Vec<_> = alike.iter().filter_map(|pass| pass.warning.as_deref()).collect();
            passes.push(Offer {
                seats: alike.iter().flat_map(|pass| pass.seats.iter()).collect(),
                label: format!("End for all {}", alike.len()),
                detail: String::new(),
                warning: (!warnings.is_empty()).then(|| warnings.join(" ")),
                ..own.clone()
            });
        }
        passes
    }
}

fn home_of(actor: &AnyActor) -> View {
    View { seat: actor.seat, actor: actor.id, more: None }
}

fn link_to(actor: &AnyActor) -> Link {
    Link { view: home_of(actor), label: actor.name.clone(), detail: actor.note.clone() }
}

/// The other actors' first offers, then their second, until a menu is full. Each actor's then stand together.
fn shortcuts(shown: &[Offer], others: &[AnyActor]) -> Vec<Offer> {
    let mut seen: HashSet<_> = shown.iter().map(|offer| (offer.seats.0, &offer.orders)).collect();
    let by_rank = (0..MOST_PICKS).flat_map(|rank| {
        others.iter().enumerate().filter_map(move |(place, actor)| Some((place, actor.offers.get(rank)?)))
    });
    let mut taken: Vec<_> =
        by_rank.filter(|(_, offer)| seen.insert((offer.seats.0, &offer.orders))).take(MOST_PICKS).collect();
    taken.sort_by_key(|&(place, _)| place);
    taken.into_iter().map(|(place, offer)| with_name(offer, &others[place])).collect()
}

/// Away from its own page, an offer must say whose it is.
fn with_name(offer: &Offer, actor: &AnyActor) -> Offer {
    Offer { label: format!("{}: {}", actor.name, offer.label), ..offer.clone() }
}
