//! What an organiser can do in a tournament. Nobody rules on their own game, and every ruling is logged.

use privateer_rules::{Side, names};

use super::entries::withdraw;
use super::handle::{Club, Which, add_member, organiser};
use crate::caller::{Caller, User};
use crate::error::{ClubRefusal, Result, refuse};
use crate::record::{
    Act, DRAW, Event, EventStage, Fixture, FixtureResult, Format, Pace, ParticipantId, Person, Ruling, UserId, Verdict,
};
use crate::store::Db;

impl Club {
    /// Gives a game a result: one under way ends with it, and a finished one is corrected.
    /// `winner` is a player's name, a side, or `draw`.
    pub async fn award(&self, caller: &Caller, number: usize, winner: &str) -> Result<Event> {
        let (mut db, mut event) = self.begin(caller, Which::Tournament).await?;
        let by = organiser(&mut db, caller, &mut event).await?;
        let fixture = fixture_to_rule_on(&event, by, number)?.clone();
        let lineup = event.scenario.lineup();
        let players = fixture
            .seats
            .iter()
            .zip(&lineup.seats)
            .filter_map(|(holder, seat)| Some((event.name_of((*holder)?), seat.side)));
        let sides = (0..).map(Side).zip(&lineup.sides).map(|(side, info)| (info.id.as_str(), side));
        let winner = names::find(
            "winner",
            winner,
            sides.chain(players).map(|(name, side)| (name, Some(side))).chain([(DRAW, None)]),
        )?;
        let verdict = winner.map_or(Verdict::Draw, Verdict::Win);

        let state = &mut event.state;
        if state.format == Format::Knockout && fixture.round < state.round {
            return refuse(ClubRefusal::RoundHasGone);
        }
        if state.format == Format::Knockout && state.stage == EventStage::Over {
            // The final is decided again.
            state.bracket.pop();
            state.stage = EventStage::Playing;
        }
        let (act, how) = match fixture.result {
            Some(_) => (Act::Corrected { fixture: number, verdict }, "corrected"),
            None => (Act::Awarded { fixture: number, verdict }, "awarded"),
        };
        state.fixtures[number - 1].result =
            Some(FixtureResult { verdict, rounds: None, how: format!("{how} by an organiser") });
        self.log(&mut event, by, act);
        let Some(id) = fixture.game.filter(|_| fixture.result.is_none()) else { return self.commit(db, event).await };
        db.save_event(&event).await?;
        let mut tx = self.table.begin_within(db, id).await?;
        if tx.game.ending().is_none() {
            tx.award(winner).await?;
        }
        tx.commit().await.map(|_| event)
    }

    /// Gives whoever must act in a game more time.
    pub async fn extend(&self, caller: &Caller, number: usize, more: Pace) -> Result<Event> {
        let (mut db, mut event) = self.begin(caller, Which::Tournament).await?;
        let by = organiser(&mut db, caller, &mut event).await?;
        let fixture = fixture_to_rule_on(&event, by, number)?;
        let Some(id) = fixture.game.filter(|_| fixture.result.is_none()) else {
            return refuse(ClubRefusal::GameNotLive);
        };
        let Some(seconds) = more.seconds().filter(|_| more.bank().is_none()) else {
            return refuse(ClubRefusal::NeedsOneSpan);
        };
        self.log(&mut event, by, Act::Extended { fixture: number, by: more });
        db.save_event(&event).await?;
        let mut tx = self.table.begin_within(db, id).await?;
        tx.extend_deadline(seconds);
        tx.commit().await.map(|_| event)
    }

    /// Gives a player's place to somebody new, with its results and its games under way.
    pub async fn substitute(&self, caller: &Caller, player: UserId, newcomer: &User) -> Result<Event> {
        let (mut db, mut event) = self.begin(caller, Which::Tournament).await?;
        let by = organiser(&mut db, caller, &mut event).await?;
        let place = player_to_rule_on(&event, by, player)?;
        if event.member_of(newcomer.id).is_some() {
            return refuse(ClubRefusal::AlreadyInEvent);
        }
        // The two exchange keys, so that every record of the place now names the newcomer.
        let former = add_member(&mut db, &mut event, newcomer).await?;
        for person in event.members.iter_mut().filter(|person| [place, former].contains(&person.participant)) {
            person.participant = if person.participant == place { former } else { place };
        }
        save_members(&mut db, &event, [place, former]).await?;
        let state = &mut event.state;
        state.host = if state.host == place { former } else { state.host };
        state.rulings.iter_mut().filter(|ruling| ruling.by == place).for_each(|ruling| ruling.by = former);
        self.log(&mut event, by, Act::Substituted { place, former });
        db.save_event(&event).await?;
        for id in event.state.fixtures_of(place).filter(|it| it.result.is_none()).filter_map(|it| it.game) {
            let mut tx = self.table.begin_within(db, id).await?;
            if tx.game.ending().is_none() {
                tx.substitute(player, newcomer).await?;
            }
            db = tx.finish().await?.0;
        }
        self.commit(db, event).await
    }

    pub async fn withdraw(&self, caller: &Caller, player: UserId) -> Result<Event> {
        let (mut db, mut event) = self.begin(caller, Which::Tournament).await?;
        let by = organiser(&mut db, caller, &mut event).await?;
        let player = player_to_rule_on(&event, by, player)?;
        withdraw(&mut event.state, player)?;
        self.log(&mut event, by, Act::Withdrew { player });
        self.commit(db, event).await
    }

    fn log(&self, event: &mut Event, by: ParticipantId, act: Act) {
        event.state.rulings.push(Ruling { by, at: self.services.clock.now(), act });
    }
}

async fn save_members(db: &mut Db, event: &Event, members: [ParticipantId; 2]) -> Result<()> {
    for person in members.into_iter().filter_map(|member| event.member(member)).collect::<Vec<&Person>>() {
        db.save_member(event.id, person).await?;
    }
    Ok(())
}

fn fixture_to_rule_on(event: &Event, by: ParticipantId, number: usize) -> Result<&Fixture> {
    match number.checked_sub(1).and_then(|place| event.state.fixtures.get(place)) {
        _ if event.state.stage == EventStage::Cancelled => refuse(ClubRefusal::EventOver),
        None => refuse(ClubRefusal::NoSuchGame { games: event.state.fixtures.len() }),
        Some(fixture) if fixture.has(by) => refuse(ClubRefusal::OwnGame),
        Some(fixture) => Ok(fixture),
    }
}

fn player_to_rule_on(event: &Event, by: ParticipantId, user: UserId) -> Result<ParticipantId> {
    match event.entrant_of(user).filter(|player| !event.state.withdrawn.contains(player)) {
        _ if !event.state.is_live() => refuse(ClubRefusal::EventOver),
        None => refuse(ClubRefusal::NoSuchPlayer),
        Some(player) if player == by || event.state.fixtures_of(player).any(|it| it.result.is_none() && it.has(by)) => {
            refuse(ClubRefusal::OwnGame)
        }
        Some(player) => Ok(player),
    }
}
