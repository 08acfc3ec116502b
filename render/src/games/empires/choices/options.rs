//! Where each option of a choice belongs, and a few words for it there. The menu has the rest.

use privateer_rules::empires::{
    Action, Berth, Empires, Force, Ground, Mission, PeaceStep, Position, ProvinceId, SeaId, Site, Square, Stance,
    Vessel,
};

use crate::games::empires::pieces::ships::mission_words;
use crate::games::empires::politics::{policy_words, square_after};
use crate::games::empires::rows::{Row, Span};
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
            Ground::Home => None,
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

/// Where each corps that marches starts from, and whether that is also where it is sent.
fn marchers(at: &Position, actions: &[Action]) -> impl Iterator<Item = (Ground, bool)> {
    actions.iter().filter_map(|action| match *action {
        Action::March { corps, to } => at.corps[corps].map(|corps| (corps.ground, corps.ground == to)),

        _ => None,
    })
}

fn words(game: &Empires, at: &Position, actions: &[Action], last: Action) -> Vec<Span> {
    let say = |text: &str| vec![Span::plain(text)];
    let about = |text: &str, name: &str| vec![Span::plain(text), Span::object(name)];
    match last {
        Action::Sail { passage: Some(passage), .. } => about("land troops at", &game.chart().ports[passage.land].name),
        Action::Sail { to: to @ Berth::Port(_), .. } => about("enter", game.berth_name(to)),
        Action::Sail { .. } => say("sail here"),
        Action::Assign { mission, .. } => {
            let mut words = mission_words(game, mission, "");
            if let Mission::Raid(trade) | Mission::Escort(trade) = mission {
                words.push(Span::plain(format!("${}", game.trade_left(at, trade))));
            }
            words
        }
        Action::March { .. } if marchers(at, actions).all(|(_, stays)| stays) => say("stay here"),
        Action::March { to: Ground::Province(to), .. } if game.holder(at, to) != Some(at.to_act) => say("attack"),
        Action::March { to: Ground::Province(_), .. } => say("march here"),
        Action::March { to: Ground::Home, .. } => say("stay at home"),
        Action::Build { unit, site, count, .. } => {
            let (price, units) = (unit.price().times(count), unit.counted(count.into()));
            let mut words = say(&format!("{units} ${}", price.money));
            if !matches!(site, Site::Province(_)) {
                words.push(Span::plain(format!("ready in {}", game.date(at.round + price.turns))));
            }
            words
        }
        Action::Stance { stance: Stance::Stand, .. } => say("stand and fight"),
        Action::Stance { stance: Stance::Withdraw, .. } => say("withdraw if attacked"),
        Action::Stance { stance: Stance::Commit, .. } => say("ready the guards"),
        Action::Transfer { to, .. } => about("transfer to", &game.formation(to).name),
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
        Action::Peace { enemy, step: PeaceStep::Offer(_) } => about("offer peace to", game.side_name(enemy)),
        Action::Peace { enemy, step: PeaceStep::Accept } => about("accept peace with", game.side_name(enemy)),
        Action::Peace { enemy, step: PeaceStep::Impose } => about("impose peace on", game.side_name(enemy)),
        Action::Court { minor } => about("court", &game.chart().minors[minor].name),
        Action::Manipulate { policy } => say(&policy_words(policy)),
        Action::Give { colony, money } => about(&format!("send ${money} to"), &game.nations()[colony].name),
        Action::End | Action::CarryOn => say("end the turn"),
    }
}
