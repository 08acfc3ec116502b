//! Where each option of a choice belongs, and a few words for it there. The menu has the rest.

use privateer_rules::empires::{
    Action, Berth, Empires, Force, Ground, Load, Mission, PeaceStep, Position, ProvinceId, SeaId, Site, Square, Stance,
    Vessel,
};

use crate::games::empires::pieces::ships::mission_words;
use crate::games::empires::politics::{policy_words, square_after};
use crate::games::empires::rows::{Row, Span, listed};
use crate::scene::Scene;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Sea {
        from: SeaId,
        to: SeaId,
    },
    /// Troops may come from several places, or from none.
    Province {
        from: Vec<Ground>,
        to: ProvinceId,
    },
    /// The square that a policy leads to.
    Track(Square),
    Nowhere,
}

pub struct Described {
    pub number: usize,
    pub place: Place,
    pub words: Vec<Span>,
}

impl Described {
    pub fn row(&self) -> Row {
        Row::option(self.number, self.words.clone())
    }
}

/// An option is told by its last action, since the others only lead up to that.
pub fn describe(&Scene { game, at, .. }: &Scene<Empires>, number: usize, actions: &[Action]) -> Option<Described> {
    let last = *actions.last()?;
    Some(Described { number, place: place(game, at, actions, last), words: words(game, at, actions, last) })
}

fn place(game: &Empires, at: &Position, actions: &[Action], last: Action) -> Place {
    let in_province = |to| Place::Province { from: Vec::new(), to };
    let sea_of = |vessel| at.station(vessel).map(|station| game.sea_of(station.berth));
    let of_force = |force| match force {
        Force::Fleet(id) => sea_of(Vessel::Fleet(id)).map(|sea| Place::Sea { from: sea, to: sea }),
        Force::Corps(id) => match at.corps[id]?.ground {
            Ground::Province(province) => Some(in_province(province)),
            Ground::Home => {
                let sea = game.sea_of(Berth::Port(game.nations()[game.corps()[id].nation].home_port));
                Some(Place::Sea { from: sea, to: sea })
            }
        },
    };
    let place = match last {
        Action::Sail { vessel, .. } | Action::Assign { vessel, .. } => {
            let end = actions.iter().rev().find_map(|action| match *action {
                Action::Sail { vessel: other, to, .. } if other == vessel => Some(game.sea_of(to)),
                _ => None,
            });
            sea_of(vessel).or(end).map(|from| Place::Sea { from, to: end.unwrap_or(from) })
        }
        Action::March { to: Ground::Province(to), .. } => {
            Some(Place::Province { from: marchers(at, actions).map(|(ground, _)| ground).collect(), to })
        }
        Action::Build { site: Site::Province(province), .. }
        | Action::PlaceDepot { province, .. }
        | Action::RemoveDepot { province } => Some(in_province(province)),
        Action::Stance { corps, .. } => of_force(Force::Corps(corps)),
        Action::Transfer { from: force, .. } | Action::Lead { with: Some(force), .. } => of_force(force),
        Action::Manipulate { policy } => Some(Place::Track(square_after(at, at.to_act, policy))),
        _ => None,
    };
    place.unwrap_or(Place::Nowhere)
}

/// Where each corps that marches starts from, and the troops that it has after the option's transfers.
fn marchers(at: &Position, actions: &[Action]) -> impl Iterator<Item = (Ground, u16)> {
    actions.iter().filter_map(move |action| {
        let Action::March { corps, .. } = *action else { return None };
        let (mut ground, mut troops) = (at.corps[corps].map(|it| it.ground), at.units(Force::Corps(corps)).total());
        for action in actions {
            let Action::Transfer { from: Force::Corps(giver), to, load } = *action else { continue };
            let moved = match load {
                Load::All => at.units(Force::Corps(giver)).total(),
                Load::Part(_, count) => count.into(),
            };
            if giver == corps {
                troops = troops.saturating_sub(moved);
            } else if to == Force::Corps(corps) {
                (ground, troops) = (at.corps[giver].map(|it| it.ground), troops + moved);
            }
        }
        Some((ground?, troops))
    })
}

fn words(game: &Empires, at: &Position, actions: &[Action], last: Action) -> Vec<Span> {
    let say = |text: &str| vec![Span::plain(text)];
    let about = |text: &str, name: &str| vec![Span::plain(text), Span::object(name)];
    let troops: u16 = marchers(at, actions).map(|(_, troops)| troops).sum();
    match last {
        Action::Sail { passage: Some(passage), .. } => about("land troops at", &game.chart().ports[passage.land].name),
        Action::Sail { to: to @ Berth::Port(_), .. } => about("enter", game.berth_name(to)),
        Action::Sail { .. } => say("sail here"),
        Action::Assign { mission, .. } => {
            let mut words = mission_words(game, mission, "");
            if let Mission::Raid(trade) | Mission::Escort(trade) = mission {
                words.push(Span::plain(format!("{}$", game.trade_left(at, trade))));
            }
            words
        }
        Action::March { to, .. } if marchers(at, actions).all(|(ground, _)| ground == to) => say("stay here"),
        Action::March { to: Ground::Province(to), .. } if game.holder(at, to) != Some(at.to_act) => {
            say(&format!("attack with {troops}"))
        }
        Action::March { to: Ground::Province(_), .. } => say(&format!("march {troops} here")),
        Action::March { to: Ground::Home, .. } => say("stay at home"),
        Action::Build { nation, unit, site, count } => {
            // Several ships are ordered one at a time.
            let count = count.saturating_mul(actions.iter().filter(|&&action| action == last).count() as u8);
            let (price, units) = (unit.price().times(count), unit.counted(count.into()));
            let colony = Some(&game.nations()[nation]).filter(|nation| nation.controller.is_some());
            let mut words = Vec::from_iter(colony.map(|colony| Span::object(format!("{}:", colony.name))));
            words.push(Span::plain(format!("{units} for {}$", price.money)));
            if !matches!(site, Site::Province(_)) {
                words.push(Span::plain(format!("(ready in {})", game.date(at.round + price.turns))));
            }
            words
        }
        Action::Stance { corps, stance } => {
            let words = match stance {
                Stance::Stand => "to stand",
                Stance::Withdraw => "to withdraw",
                Stance::Commit => "to ready its guards",
            };
            vec![Span::object(&game.corps()[corps].name), Span::plain(words)]
        }
        Action::Transfer { from, to, load: Load::All } => {
            vec![Span::object(&game.formation(from).name), Span::plain("joins"), Span::object(&game.formation(to).name)]
        }
        Action::Transfer { to, load: Load::Part(unit, count), .. } => {
            about(&format!("{} to", unit.counted(count.into())), &game.formation(to).name)
        }
        Action::Lead { leader, with: Some(force) } => {
            vec![
                Span::object(&game.leaders()[leader].name),
                Span::plain("to"),
                Span::object(&game.formation(force).name),
            ]
        }
        Action::Lead { leader, with: None } => about("recall", &game.leaders()[leader].name),
        Action::Promote { leader } => about("promote", &game.leaders()[leader].name),
        Action::PlaceDepot { .. } => say("place a depot"),
        Action::RemoveDepot { .. } => say("remove the depot"),
        Action::War { enemy } => about("declare war on", game.side_name(enemy)),
        Action::Peace { enemy, step: PeaceStep::Offer(_) } => {
            let ceded = actions.iter().filter_map(|action| match *action {
                Action::Peace { step: PeaceStep::Offer(province), .. } => {
                    Some(Span::object(&game.chart().provinces[province?].name))
                }
                _ => None,
            });
            let mut terms = listed(ceded);
            terms.extend((!terms.is_empty()).then(|| Span::plain("to be ceded")));
            let colon = if terms.is_empty() { "" } else { ":" };
            [about("offer peace to", &format!("{}{colon}", game.side_name(enemy))), terms].concat()
        }
        Action::Peace { enemy, step: PeaceStep::Accept } => about("accept peace with", game.side_name(enemy)),
        Action::Peace { enemy, step: PeaceStep::Impose } => about("impose peace on", game.side_name(enemy)),
        Action::Court { minor } => about("court", &game.chart().minors[minor].name),
        Action::Manipulate { policy } => say(&policy_words(policy)),
        Action::Give { colony, money } => about(&format!("send {money}$ to"), &game.nations()[colony].name),
        Action::End | Action::CarryOn => say("end the turn"),
    }
}
