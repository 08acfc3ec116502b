//! The orders that a player would look for and not find.

use crate::game::Barred;
use crate::games::land_on_fire::action::Command;
use crate::games::land_on_fire::board::{AssetEffect, GeneralId, LandOnFire, SAILING_COST};
use crate::games::land_on_fire::fault::Fault;
use crate::games::land_on_fire::position::Position;

impl LandOnFire {
    pub(super) fn barred(&self, at: &Position, general: GeneralId) -> Vec<Barred> {
        let (army, here) = (&at[general], at[general].town);
        if army.action_points == 0 {
            return Vec::new();
        }
        let next_door = self.map[here].roads[0];
        let could_sail = self.map[here].shore.is_port() && army.action_points >= SAILING_COST;
        let mut expected = vec![Command::March { to: next_door }];
        expected.extend(could_sail.then_some(Command::Sail { to: next_door }));
        expected.extend((at[here].pillage_markers > 0).then_some(Command::Pacify));
        // A card that is aimed at a town nearly always has some town to go to.
        let needs_a_moment = |&asset: &_| {
            let effect = self.assets[asset].effect;
            matches!(effect, AssetEffect::BattleDice(_) | AssetEffect::Recruits(_) | AssetEffect::WeakenInvader(_))
        };
        expected.extend(army.assets.kinds().filter(needs_a_moment).map(Command::play));

        let barred = |command| {
            // The town next door only stands for any goal, so a fault of its own bars nothing.
            let fault =
                self.check_command(at, general, command).err().filter(|&it| it != Fault::NotLoyalPort(next_door))?;
            Some(Barred { label: self.barred_label(command), reason: self.refusal(at, general, fault).reason })
        };
        expected.into_iter().filter_map(barred).collect()
    }
}
