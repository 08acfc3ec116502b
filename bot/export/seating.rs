//! Who held which seat at each step of an export.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use privateer_rules::text::all;
use privateer_rules::{Lineup, Seat, Seats, Side};

use super::format::Heading;
use crate::record::{Entry, ParticipantId};

pub(super) struct Seating<'a> {
    lineup: &'a Lineup,
    names: BTreeMap<ParticipantId, &'a str>,
    /// Whether the export lists erased players, so that any other key belongs to nobody.
    lists_everyone: bool,
    holders: Vec<BTreeSet<ParticipantId>>,
    /// For each seat, all who have held it or played it so far. `None` is the computer.
    played_by: Vec<BTreeSet<Option<ParticipantId>>>,
}

impl<'a> Seating<'a> {
    /// The seating at the start. An export has the one at the end, so this takes back each change of seat.
    pub fn at_start(lineup: &'a Lineup, heading: &'a Heading, changes: &[Entry]) -> Result<Self> {
        let everyone = || heading.players.iter().chain(heading.erased.iter().flatten());
        let mut holders = vec![BTreeSet::new(); lineup.seats.len()];
        for player in everyone() {
            for id in &player.seats {
                let seat = lineup.seats.iter().position(|seat| seat.id == *id);
                holders[seat.with_context(|| format!("A player holds the seat {id:?}, which this game lacks."))?]
                    .insert(player.participant);
            }
        }
        for change in changes.iter().rev() {
            let Entry::Reseated { seat, left, joined, .. } = change else { continue };
            let holders = holders.get_mut(usize::from(seat.0)).context("A seat that this game lacks changes hands.")?;
            holders.retain(|&holder| Some(holder) != *joined);
            holders.extend(left);
        }
        let played_by = holders.iter().map(|holders| holders.iter().copied().map(Some).collect()).collect();
        let names = everyone().map(|player| (player.participant, player.name.as_str())).collect();
        Ok(Self { lineup, names, lists_everyone: heading.erased.is_some(), holders, played_by })
    }

    /// Follows one step, and checks that whoever gave an order held its seats.
    pub fn follow(&mut self, by: Option<ParticipantId>, entry: &Entry) -> Result<()> {
        match entry {
            Entry::Reseated { seat, left, joined, .. } => {
                let holders = &mut self.holders[usize::from(seat.0)];
                holders.retain(|holder| !left.contains(holder));
                holders.extend(joined);
                self.played_by[usize::from(seat.0)].extend(joined.map(Some));
            }
            Entry::Order { seats, .. } => {
                for seat in self.known(*seats)? {
                    let name = &self.lineup.seat(seat).name;
                    ensure!(
                        by.is_none_or(|by| self.may_play(by, seat)),
                        "its order is by someone who did not play {name}"
                    );
                    self.played_by[usize::from(seat.0)].insert(by);
                }
            }
            Entry::TimeOut { seats, .. } => drop(self.known(*seats)?),
            _ => {}
        }
        Ok(())
    }

    fn known(&self, seats: Seats) -> Result<impl Iterator<Item = Seat> + use<>> {
        ensure!(
            seats.iter().all(|seat| self.lineup.all_seats().contains(seat)),
            "it names a seat that this game lacks"
        );
        Ok(seats.iter())
    }

    fn may_play(&self, by: ParticipantId, seat: Seat) -> bool {
        let may_be_erased = !self.lists_everyone && !self.names.contains_key(&by);
        may_be_erased || self.holders[usize::from(seat.0)].contains(&by)
    }

    /// The side of someone who holds seats on just one.
    pub fn only_side_of(&self, participant: ParticipantId) -> Option<Side> {
        let held = self.lineup.seats.iter().zip(&self.holders).filter(|(_, holders)| holders.contains(&participant));
        let mut sides = held.map(|(seat, _)| seat.side);
        sides.next().filter(|&first| sides.all(|side| side == first))
    }

    /// A line for each seat, as "Privateers: Ann and the computer".
    pub fn lines(&self) -> Vec<String> {
        let name = |by: &Option<ParticipantId>| match by.map(|by| self.names.get(&by).copied().unwrap_or_default()) {
            None => "the computer".to_owned(),
            Some("") => "a former player".to_owned(),
            // A name must not be able to redraw the terminal.
            Some(name) => name.replace(char::is_control, " "),
        };
        let line = |(seat, played_by): (&privateer_rules::SeatInfo, &BTreeSet<_>)| {
            let names: Vec<_> = played_by.iter().map(name).collect();
            format!("{}: {}", seat.name, if names.is_empty() { "no order given".to_owned() } else { all(&names) })
        };
        self.lineup.seats.iter().zip(&self.played_by).map(line).collect()
    }
}
