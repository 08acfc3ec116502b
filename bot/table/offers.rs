//! Whatever needs another player's yes: a draw, calling the game off, an undo, a seat.

use std::mem::discriminant;

use super::sitting::Sitting;
use super::{Answer, Caller, Table, refuse};
use crate::record::{Cause, Consent, Ending, Game, Key, Notice, Offer, Post, Proposal, Stage};

/// What came of a request that may need agreement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Settled {
    Done,
    Asked,
}

impl Table {
    pub async fn offer_draw(&self, caller: &Caller) -> Answer<Settled> {
        let mut sitting = self.sit(caller).await?;
        let (key, _) = sitting.player()?;
        if sitting.game.scenario.lineup().cooperative {
            return refuse("A co-operative game has no draws. Play on, or use /game resign or /game end.");
        }
        if sitting.game.others(key).is_empty() && sitting.game.standing.chairs.iter().any(|c| c.computer.is_some()) {
            return refuse("The computer plays on. You can /game resign, or call the game off with /game end.");
        }
        let settled = sitting.seek_agreement(key, Proposal::Draw).await?;
        sitting.rise().await?;
        Ok(settled)
    }

    /// Accepts or declines the offer with this number.
    pub async fn answer(&self, caller: &Caller, number: u32, accept: bool) -> Answer<Game> {
        let mut sitting = self.sit(caller).await?;
        let Some(offer) = sitting.game.open_offers().find(|offer| offer.number == number).cloned() else {
            return refuse("That offer has been answered or has lapsed.");
        };
        let Some(key) = sitting.actor.filter(|key| sitting.deciders(&offer).contains(key)) else {
            return refuse("That offer is not yours to answer.");
        };
        if accept {
            sitting.accept(offer, key).await?;
        } else {
            sitting.decline(offer, key);
        }
        sitting.rise().await
    }

    /// Turns down every seat that the caller is asked to take.
    pub async fn decline_seats(&self, caller: &Caller) -> Answer<Game> {
        let mut sitting = self.sit(caller).await?;
        let asked = |offer: &Offer| match offer.proposal {
            Proposal::Seat { guest, .. } if Some(guest) == sitting.actor => Some((offer.clone(), guest)),
            _ => None,
        };
        let invitations: Vec<_> = sitting.game.open_offers().filter_map(asked).collect();
        if invitations.is_empty() {
            return refuse("You have not been asked to take a seat in this game.");
        }
        invitations.into_iter().for_each(|(offer, guest)| sitting.decline(offer, guest));
        sitting.rise().await
    }
}

impl Sitting<'_> {
    fn deciders(&self, offer: &Offer) -> Vec<Key> {
        match offer.proposal {
            Proposal::Seat { guest, .. } => vec![guest],
            _ => {
                let game = &self.game;
                let has_agreed = |side| {
                    offer.agreed.iter().any(|&key| game.seats_of(key).iter().any(|seat| game.side_of(seat) == side))
                };
                let undecided = |&key: &Key| !game.seats_of(key).iter().all(|seat| has_agreed(game.side_of(seat)));
                game.others(offer.by).into_iter().filter(undecided).collect()
            }
        }
    }

    pub(super) fn add_offer(&mut self, by: Key, proposal: Proposal) -> Offer {
        self.game.standing.offers_made += 1;
        let offer = Offer { number: self.game.standing.offers_made, by, proposal, declined: false, agreed: Vec::new() };
        self.game.standing.offers.push(offer.clone());
        offer
    }

    pub(super) fn propose(&mut self, by: Key, proposal: Proposal, to: Vec<Key>) -> Answer<()> {
        let is_repeat = |offer: &&Offer| match (&offer.proposal, &proposal) {
            (Proposal::Seat { guest: asked, .. }, Proposal::Seat { guest, .. }) => asked == guest,
            (made, new) => offer.by == by && discriminant(made) == discriminant(new),
        };
        match self.game.standing.offers.iter().find(is_repeat) {
            Some(offer) if offer.declined => refuse("That was declined. You can ask again next turn."),
            Some(_) => refuse("That has been asked already, and is waiting for an answer."),
            None => {
                let offer = self.add_offer(by, proposal);
                self.post(Post::Notice(Notice::Offered { offer, to }));
                Ok(())
            }
        }
    }

    /// Carries out a proposal if there is nobody to ask, agrees to the same from another, or else asks.
    pub(super) async fn seek_agreement(&mut self, by: Key, proposal: Proposal) -> Answer<Settled> {
        let others = self.game.others(by);
        let is_same = |offer: &&Offer| offer.proposal == proposal && self.deciders(offer).contains(&by);
        let asked_already = self.game.open_offers().find(is_same).cloned();
        if let Some(offer) = asked_already {
            return self.accept(offer, by).await;
        }
        if others.is_empty() {
            self.carry_out(by, proposal, Consent::Unopposed).await?;
            return Ok(Settled::Done);
        }
        self.propose(by, proposal, others)?;
        Ok(Settled::Asked)
    }

    /// Carries out an offer once every side that it needs has said yes.
    pub(super) async fn accept(&mut self, mut offer: Offer, by: Key) -> Answer<Settled> {
        self.game.standing.offers.retain(|open| open.number != offer.number);
        offer.agreed.push(by);
        let to: Vec<_> = self.deciders(&offer).into_iter().filter(|&key| key != by).collect();
        if to.is_empty() {
            return self.carry_out(offer.by, offer.proposal, Consent::GivenBy(by)).await.and(Ok(Settled::Done));
        }
        self.game.standing.offers.push(offer.clone());
        self.post(Post::Notice(Notice::Offered { offer, to }));
        Ok(Settled::Asked)
    }

    async fn carry_out(&mut self, proposer: Key, proposal: Proposal, consent: Consent) -> Answer<()> {
        match proposal {
            Proposal::Draw => self.close(Ending { winner: None, cause: Cause::AgreedDraw }).await,
            Proposal::Abandon => self.close(Ending::unfinished(Cause::Abandoned)).await,
            Proposal::Undo { from, order } => self.take_back(proposer, from, order, consent).await,
            Proposal::Seat { seat, guest, replacing } => self.take_seat(proposer, seat, guest, replacing).await,
        }
    }

    fn decline(&mut self, offer: Offer, by: Key) {
        for made in self.game.standing.offers.iter_mut().filter(|made| made.number == offer.number) {
            made.declined = true;
        }
        if self.game.standing.stage == Stage::Lobby {
            self.post(Post::Card);
        }
        self.post(Post::Notice(Notice::Declined { offer, by }));
    }

    /// After an order. An undo is asked of one position; a draw stands until the other side has played a turn.
    pub(super) fn lapse_offers(&mut self, turn_ended: bool) {
        let actor = self.actor;
        self.game.standing.offers.retain(|offer| match offer.proposal {
            _ if offer.declined => !turn_ended,
            Proposal::Undo { .. } => false,
            Proposal::Draw | Proposal::Abandon => {
                !turn_ended || actor.is_none_or(|actor| actor == offer.by || offer.agreed.contains(&actor))
            }
            Proposal::Seat { .. } => true,
        });
    }
}
