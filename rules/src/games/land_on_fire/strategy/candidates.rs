//! The few orders worth a search: the first steps of a general's best errands, and the assets that would help him.

use super::appraisal::Appraisal;
use super::errands::{Errand, Planner};
use super::weights;
use crate::game::Silent;
use crate::game::dice::Scripted;
use crate::games::land_on_fire::{Action, AssetEffect, AssetId, Deed, GeneralId, LandOnFire, Position, TownId};

const MOST_CANDIDATES: usize = 3;
/// An errand is dropped if it is worth this many regiments less than the best.
const MARGIN: f32 = 0.3;

impl LandOnFire {
    /// For a general who is awaited in step 3.
    pub(super) fn list_candidates(&self, at: &Position, general: GeneralId, into: &mut Vec<Action>) {
        let appraisal = Appraisal::of(self, at);
        if let Some(gift) = gift(&appraisal, general) {
            return into.push(Action::Command(general, gift));
        }
        let mut errands = Vec::new();
        Planner::new(&appraisal, general).errands(|errand| errands.push(errand));
        let worth_now = appraisal.worth();
        for play in at[general].assets.kinds().filter_map(|asset| best_play(&appraisal, general, asset)) {
            errands.push(Errand { first: Some(play), worth: self.prospect_after(at, general, play) - worth_now });
        }
        errands.sort_by(|one, other| other.worth.total_cmp(&one.worth));

        // The search would value an end as if the best errand were still to come, so it ends only if that is to stay.
        // And the last general's last order brings on the dispatch, whose luck would drown any difference of plans.
        let has_choice = errands[0].first.is_some() && at.awaited().count() > 1;
        let best = errands[0];
        into.push(best.first.map_or(Action::End, |deed| Action::Command(general, deed)));
        let rivals = errands.iter().take_while(|errand| has_choice && errand.worth > best.worth - MARGIN);
        for action in rivals.filter_map(|errand| Some(Action::Command(general, errand.first?))) {
            if into.len() < MOST_CANDIDATES && !into.contains(&action) {
                into.push(action);
            }
        }
    }

    /// The worth of the position and of the general's best errand, once he has played an asset.
    fn prospect_after(&self, at: &Position, general: GeneralId, play: Deed) -> f32 {
        let mut after = at.clone();
        let flow = self.perform(&mut after, general, play, &mut Scripted::default(), &mut Silent);
        debug_assert!(flow.is_continue(), "no asset ends the game");
        let appraisal = Appraisal::of(self, &after);
        appraisal.worth() + Planner::new(&appraisal, general).outlook() - weights::ACTION_POINT
    }
}

/// An asset that is worth more to another general in the town.
fn gift(appraisal: &Appraisal, general: GeneralId) -> Option<Deed> {
    let Appraisal { game, at, .. } = *appraisal;
    at[general].assets.kinds().find_map(|asset| {
        let worth = |holder| appraisal.asset(holder, asset);
        let takers = at.generals_in(at[general].town).filter(|&to| worth(to) > worth(general));
        let willing = takers.filter(|&to| game.check_deed(at, general, Deed::Give { to, asset }).is_ok());
        willing.max_by(|&one, &other| worth(one).total_cmp(&worth(other))).map(|to| Deed::Give { to, asset })
    })
}

/// The most useful legal play of an asset. Battle dice are left to the errand that fights.
fn best_play(appraisal: &Appraisal, general: GeneralId, asset: AssetId) -> Option<Deed> {
    let Appraisal { game, at, .. } = *appraisal;
    let is_legal = |play: &Deed| game.check_deed(at, general, *play).is_ok();
    let aimed = |removes: bool, gain: &dyn Fn(TownId) -> f32| {
        let play =
            |town| Deed::Play { asset, town: Some(town), faction: game.hardest(at[town].bands).filter(|_| removes) };
        let gains = at.sites.ids().filter(|&town| is_legal(&play(town))).map(|town| (town, gain(town)));
        gains.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(town, _)| play(town))
    };
    match game.assets[asset].effect {
        AssetEffect::BattleDice(_) => None,
        AssetEffect::Garrison => aimed(false, &|town| appraisal.as_garrison_town(town)),
        AssetEffect::RemoveAnywhere(most) | AssetEffect::RemoveNearby(most) => aimed(true, &|town| {
            let bands = at[town].bands.total();
            appraisal.trouble(town, bands) - appraisal.trouble(town, bands.saturating_sub(most))
        }),
        _ => Some(Deed::Play { asset, town: None, faction: None }).filter(is_legal),
    }
}
