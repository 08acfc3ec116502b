//! Orders to corps and leaders, in words.

use super::fitting::Wording;
use crate::games::empires::action::{Action, Load};
use crate::games::empires::board::ids::{CorpsId, LeaderId, ProvinceId, Set};
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Force, Ground, Position, Stance};
use crate::kit::text::{self, percent};

/// More corps than this are counted, not named.
const MOST_NAMED: usize = 3;

impl Empires {
    pub(super) fn army_note(&self, at: &Position, ground: Ground) -> Vec<String> {
        let own = self.players[at.to_act].corps.iter();
        let corps: Set<_> = own.filter(|&id| at.corps[id].is_some_and(|it| it.ground == ground)).collect();
        let mut facts = vec![format!("{}: {}", self.corps_names(corps), at.troops(corps))];
        let marching: Set<_> = corps.iter().filter(|&id| at.corps[id].is_some_and(|it| it.march.is_some())).collect();
        match (ground, marching.len()) {
            (Ground::Home, 0) => facts.push("A fleet in its port can ship it to America".to_owned()),
            (_, 0) => {}
            _ if marching == corps => facts.push("It has its marching orders".to_owned()),
            _ => facts.push(format!("{} will march", self.corps_names(marching))),
        }
        if let Ground::Province(here) = ground {
            facts.extend(self.enemies_near_fact(at, here));
            let general = self.general(at, corps).and_then(|general| general.leader);
            facts.extend(general.map(|id| format!("Led by {}", self.leaders[id].name)));
        }
        facts
    }

    pub(super) fn leaders_note(&self, at: &Position) -> Vec<String> {
        let own = self
            .leaders
            .iter()
            .filter(|&(id, it)| self.nations[it.nation].side == Some(at.to_act) && self.is_serving(at, id));
        let waiting: Vec<_> = own.filter(|&(id, _)| at.leaders[id].with.is_none()).map(|(_, it)| &it.name).collect();
        let reserve = (!waiting.is_empty()).then(|| format!("Without a post: {}", text::all(&waiting)));
        reserve.into_iter().chain(["Better tactics add 1 to each die in battle".to_owned()]).collect()
    }

    pub(super) fn corps_names(&self, corps: Set<CorpsId>) -> String {
        match corps.len() {
            ..=MOST_NAMED => text::all(&corps.iter().map(|id| &self.corps[id].name).collect::<Vec<_>>()),
            many => format!("{many} corps"),
        }
    }

    pub(super) fn march_wording(&self, at: &Position, to: Ground, actions: &[Action]) -> Wording {
        let marches = actions.iter().filter_map(|action| match *action {
            Action::March { corps, .. } => Some(corps),
            _ => None,
        });
        let (corps, place): (Set<_>, _) = (marches.collect(), self.ground_name(to));
        let from = corps.iter().next().and_then(|id| at.corps[id]).map(|it| it.ground);
        let (Ground::Province(province), Some(Ground::Province(from))) = (to, from.filter(|&from| from != to)) else {
            return Wording::new(
                format!("Call off the march of {}", self.corps_names(corps)),
                [Some(format!("It stays in {place}"))],
            );
        };
        let who = match corps.len() {
            2 if corps == at.corps_in(from) => "both corps".to_owned(),
            all @ 3.. if corps == at.corps_in(from) => format!("all {all} corps"),
            _ => self.corps_names(corps),
        };
        let label = match self.holder(at, province) {
            Some(holder) if at.at_war(at.to_act, holder) => match self.owner(at, province) {
                _ if !at.corps_in(province).is_empty() => format!("Attack {place} with {who}"),
                Some(owner) if owner == at.to_act => format!("Retake {place} with {who}"),
                _ => format!("Occupy {place} with {who}"),
            },
            _ => format!("March {who} to {place}"),
        };
        Wording { label, facts: self.arrival_facts(at, corps, province) }
    }

    /// What some corps would find in a province, with those that are bound there already.
    pub(super) fn arrival_facts(&self, at: &Position, corps: Set<CorpsId>, province: ProvinceId) -> Vec<String> {
        let (side, there) = (at.to_act, at.corps_in(province));
        let own = at.troops(corps.iter().chain(self.ending_in(at, province).iter()).collect());
        let prize = match self.nations[self.chart.provinces[province].first_owner].side == Some(side) {
            true => format!("Wins back {}$ a quarter", self.chart.provinces[province].money),
            false => "Scores 1 VP a quarter".to_owned(),
        };
        let mut facts = match self.holder(at, province) == Some(side) {
            true => vec![format!("You will have {own} there")],
            false if there.is_empty() => vec!["Undefended now".to_owned(), prize],
            false => vec![
                format!("{} against {}, if they stay", text::count(own.total(), "factor"), at.troops(there).total()),
                prize,
            ],
        };
        if !self.is_supplied(at, side, province) {
            facts.insert(1, "No depot feeds it".to_owned());
        }
        facts.extend(self.enemies_near_fact(at, province));
        facts
    }

    fn enemies_near_fact(&self, at: &Position, province: ProvinceId) -> Option<String> {
        let enemies = at.troops(self.enemies_near(at, at.to_act, province));
        (!enemies.is_empty()).then(|| format!("{} one march away", text::count(enemies.total(), "enemy factor")))
    }

    pub(super) fn stance_wording(&self, at: &Position, corps: CorpsId, stance: Stance) -> Wording {
        let general = self.general(at, [corps].into_iter().collect());
        let escapes = f64::from(general.map_or(0, |it| it.ratings.strategic).min(6)) / 6.0;
        let fact = match stance {
            Stance::Stand => "It fights any attack, and keeps its guards back".to_owned(),
            Stance::Withdraw => {
                format!("On its own, {} to slip away with no battle, giving up the province", percent(escapes))
            }
            Stance::Commit => "Shakes the enemy in a battle's second round, at the cost of guards".to_owned(),
        };
        Wording::new(format!("Have {} {}", self.corps[corps].name, stance.in_words()), [Some(fact)])
    }

    pub(super) fn transfer_wording(&self, at: &Position, from: Force, to: Force, load: Load) -> Wording {
        let (giver, taker, moved) = (&self.formation(from).name, &self.formation(to).name, load.out_of(at.units(from)));
        let label = match (load, at.units(to).is_empty()) {
            (Load::All, true) => format!("Make {giver} into {taker}"),
            (Load::All, false) => format!("Merge {giver} into {taker}"),
            (Load::Part(..), true) => format!("Split {moved} from {giver} as {taker}"),
            (Load::Part(..), false) => format!("Hand {moved} from {giver} to {taker}"),
        };
        let (kept, joined) = (at.units(from).less(moved), at.units(to).plus(moved));
        let is_garrison = matches!(from, Force::Corps(_)) && at.units(to).is_empty() && !kept.is_empty();
        let facts = [
            (!kept.is_empty()).then(|| format!("{giver} keeps {kept}")),
            (!at.units(to).is_empty() || kept.is_empty()).then(|| format!("{taker} will have {joined}")),
            is_garrison.then(|| "One can then stay while the other marches".to_owned()),
        ];
        Wording::new(label, facts)
    }

    pub(super) fn posting_wording(&self, at: &Position, actions: &[Action]) -> Wording {
        let post = |with: Option<Force>| with.map_or("the reserve", |force| &self.formation(force).name);
        if let [Action::Lead { leader, with }] = *actions {
            let officer = &self.leaders[leader];
            let ratings = if matches!(with, Some(Force::Fleet(_))) { officer.admiral } else { officer.general };
            let facts = [
                ratings.zip(with).map(|(it, force)| format!("Tactics {}, to lead {}", it.tactical, at.units(force))),
                (at.leaders[leader].wounded_through >= at.round)
                    .then(|| "He is wounded, and has no ratings".to_owned()),
                at.leaders[leader].with.map(|force| format!("He leaves {}", self.formation(force).name)),
            ];
            return Wording::new(format!("Send {} to {}", officer.name, post(with)), facts);
        }
        let moves = actions.iter().filter_map(|action| match *action {
            Action::Lead { leader, with } => Some(format!("{} to {}", self.leaders[leader].name, post(with))),
            _ => None,
        });
        Wording::new("Give the best leaders the largest forces", [Some(moves.collect::<Vec<_>>().join(", "))])
    }

    pub(super) fn promotion_wording(&self, leader: LeaderId) -> Wording {
        let fact = "Adds 1 to each of his ratings while you are dominant".to_owned();
        Wording::new(format!("Promote {}", self.leaders[leader].name), [Some(fact)])
    }
}
