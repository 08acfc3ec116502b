//! Offers, which another player must accept: a draw, calling the game off, an undo, or a seat.

use std::mem::discriminant;

use super::handle::Table;
use super::transaction::GameTransaction;
use crate::caller::Caller;
use crate::error::{Result, TableRefusal, refuse};
use crate::record::{Cause, Consent, Ending, Game, Notice, Offer, ParticipantId, Post, Proposal, Stage};

/// What came of a request that may need agreement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Agreement {
    /// It was carried out.
    Done,
    /// It waits for another player's answer.
    Asked,
}

impl Table {
    pub async fn offer_draw(&self, caller: &Caller) -> Result<Agreement> {
        let mut tx = self.begin(caller).await?;
        let (participant, _) = tx.player()?;
        if tx.game.scenario.lineup().cooperative {
            return refuse(TableRefusal::NoDrawInCooperativeGame);
        }
        if tx.game.others(participant).is_empty()
            && tx.game.table_state.seat_states.iter().any(|c| c.computer.is_some())
        {
            return refuse(TableRefusal::NoDrawWithComputer);
        }
        let agreement = tx.seek_agreement(participant, Proposal::Draw).await?;
        tx.commit().await?;
        Ok(agreement)
    }

    /// Accepts or declines the offer with this number.
    pub async fn answer(&self, caller: &Caller, number: u32, accept: bool) -> Result<Game> {
        let mut tx = self.begin(caller).await?;
        let Some(offer) = tx.game.open_offers().find(|offer| offer.number == number).cloned() else {
            return refuse(TableRefusal::OfferClosed);
        };
        let Some(participant) = tx.actor.filter(|participant| tx.game.deciders(&offer).contains(participant)) else {
            return refuse(TableRefusal::NotYourOffer);
        };
        if accept {
            tx.accept(offer, participant).await?;
        } else {
            tx.decline(offer, participant);
        }
        tx.commit().await
    }

    /// Declines every seat that the caller is invited to.
    pub async fn decline_seats(&self, caller: &Caller) -> Result<Game> {
        let mut tx = self.begin(caller).await?;
        let asked = |offer: &Offer| match offer.proposal {
            Proposal::Seat { guest, .. } if Some(guest) == tx.actor => Some((offer.clone(), guest)),
            _ => None,
        };
        let invitations: Vec<_> = tx.game.open_offers().filter_map(asked).collect();
        if invitations.is_empty() {
            return refuse(TableRefusal::NotInvited);
        }
        invitations.into_iter().for_each(|(offer, guest)| tx.decline(offer, guest));
        tx.commit().await
    }
}

impl Game {
    /// Those who can still accept or decline an offer.
    pub fn deciders(&self, offer: &Offer) -> Vec<ParticipantId> {
        match offer.proposal {
            Proposal::Seat { guest, .. } => vec![guest],
            Proposal::Replace { seat, ref asked, .. } => {
                let players = self.seat_state(seat).players.iter().copied();
                players.filter(|player| asked.contains(player) && !offer.agreed.contains(player)).collect()
            }
            _ => {
                let game = self;
                let has_agreed = |side| {
                    offer
                        .agreed
                        .iter()
                        .any(|&participant| game.seats_of(participant).iter().any(|seat| game.side_of(seat) == side))
                };
                let undecided = |&participant: &ParticipantId| {
                    !game.seats_of(participant).iter().all(|seat| has_agreed(game.side_of(seat)))
                };
                game.others(offer.by).into_iter().filter(undecided).collect()
            }
        }
    }
}

impl GameTransaction<'_> {
    /// Withdraws the offers of players who have gone. In a lobby, a seat stays held for whoever they invited to it.
    pub(super) fn withdraw_offers_of(&mut self, gone: &[ParticipantId]) {
        let (in_lobby, players) = (self.game.table_state.stage == Stage::Lobby, self.game.players());
        let heir = players.into_iter().find(|player| !gone.contains(player));
        self.game.table_state.offers.retain_mut(|offer| {
            let holds_seat = matches!(&offer.proposal, Proposal::Seat { replacing, .. } if replacing.is_empty());
            let is_theirs = gone.contains(&offer.by);
            if is_theirs {
                offer.by = heir.unwrap_or(offer.by);
            }
            !is_theirs || (in_lobby && holds_seat)
        });
    }

    /// Closes each offer that nobody is left to answer. It is carried out if a player who is still there agreed to it.
    pub(super) async fn settle_unanswerable_offers(&mut self) -> Result<()> {
        loop {
            let Some(offer) = self.game.open_offers().find(|offer| self.game.deciders(offer).is_empty()).cloned()
            else {
                return Ok(());
            };
            self.game.table_state.offers.retain(|open| open.number != offer.number);
            let consenter = offer.agreed.iter().copied().rfind(|&player| !self.game.seats_of(player).is_empty());
            // A replacement was asked of the seat as it was, so it lapses when that changes.
            if let Some(consenter) = consenter.filter(|_| !matches!(offer.proposal, Proposal::Replace { .. })) {
                self.carry_out(offer.by, offer.proposal, Consent::GivenBy(consenter)).await?;
            }
        }
    }

    pub(super) fn add_offer(&mut self, by: ParticipantId, proposal: Proposal) -> Offer {
        self.game.table_state.offers_made += 1;
        let offer =
            Offer { number: self.game.table_state.offers_made, by, proposal, declined: false, agreed: Vec::new() };
        self.game.table_state.offers.push(offer.clone());
        offer
    }

    /// Makes an offer and tells those in `to`, unless it repeats one from this turn.
    pub(super) fn propose(&mut self, by: ParticipantId, proposal: Proposal, to: Vec<ParticipantId>) -> Result<()> {
        let is_repeat = |offer: &&Offer| match (&offer.proposal, &proposal) {
            (Proposal::Seat { guest: asked, .. }, Proposal::Seat { guest, .. }) => asked == guest,
            (made, new) => offer.by == by && discriminant(made) == discriminant(new),
        };
        match self.game.table_state.offers.iter().find(is_repeat) {
            Some(offer) if offer.declined => refuse(TableRefusal::OfferDeclined),
            Some(_) => refuse(TableRefusal::OfferPending),
            None => {
                let offer = self.add_offer(by, proposal);
                self.post(Post::Notice(Notice::Offered { offer, to }));
                Ok(())
            }
        }
    }

    /// Asks the other players to agree to a proposal. If one of them has proposed the same, this accepts their offer.
    /// If there is nobody to ask, it is carried out at once.
    pub(super) async fn seek_agreement(&mut self, by: ParticipantId, proposal: Proposal) -> Result<Agreement> {
        let others = self.game.others(by);
        let is_same = |offer: &&Offer| offer.proposal == proposal && self.game.deciders(offer).contains(&by);
        let asked_already = self.game.open_offers().find(is_same).cloned();
        if let Some(offer) = asked_already {
            return self.accept(offer, by).await;
        }
        if others.is_empty() {
            self.carry_out(by, proposal, Consent::Unopposed).await?;
            return Ok(Agreement::Done);
        }
        self.propose(by, proposal, others)?;
        Ok(Agreement::Asked)
    }

    /// Carries out an offer once every side that it needs has said yes.
    pub(super) async fn accept(&mut self, mut offer: Offer, by: ParticipantId) -> Result<Agreement> {
        self.game.table_state.offers.retain(|open| open.number != offer.number);
        offer.agreed.push(by);
        let to: Vec<_> = self.game.deciders(&offer).into_iter().filter(|&participant| participant != by).collect();
        if to.is_empty() {
            return self.carry_out(offer.by, offer.proposal, Consent::GivenBy(by)).await.and(Ok(Agreement::Done));
        }
        self.game.table_state.offers.push(offer.clone());
        self.post(Post::Notice(Notice::Offered { offer, to }));
        Ok(Agreement::Asked)
    }

    async fn carry_out(&mut self, proposer: ParticipantId, proposal: Proposal, consent: Consent) -> Result<()> {
        match proposal {
            Proposal::Draw => self.close(Ending { winner: None, cause: Cause::AgreedDraw }).await,
            Proposal::Abandon => self.close(Ending::unfinished(Cause::Abandoned)).await,
            Proposal::Undo { from, order } => {
                // The request is the channel's newest message, and whoever made it is waiting to hear.
                self.announce_turn |= consent != Consent::Unopposed;
                self.take_back(proposer, from, order, consent).await
            }
            Proposal::Replace { seat, leaving, successor, .. } => {
                self.hand_over(proposer, seat, leaving, successor).await
            }
            Proposal::Seat { seat, guest, replacing } => self.take_seat(proposer, seat, guest, replacing).await,
        }
    }

    fn decline(&mut self, offer: Offer, by: ParticipantId) {
        for made in self.game.table_state.offers.iter_mut().filter(|made| made.number == offer.number) {
            made.declined = true;
        }
        if self.game.table_state.stage == Stage::Lobby {
            self.post(Post::Card);
        }
        self.post(Post::Notice(Notice::Declined { offer, by }));
    }
}
