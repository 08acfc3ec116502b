//! A province's card: who holds it, the troops in it, what threatens it, and what has just happened there.

use kurbo::Point;
use privateer_rules::Side;
use privateer_rules::empires::{
    Corps, CorpsId, Empires, Event, Force, Ground, Omen, Position, ProvinceId, Recipient, Stance,
};

use super::{battle, grouped, leaders, make_up};
use crate::games::empires::cards::{Card, Detail};
use crate::games::empires::colours::Livery;
use crate::games::empires::rows::{Row, Span, listed};
use crate::games::empires::symbols::Symbol;
use crate::scene::Scene;

/// An army of more corps than this is not named corps by corps.
const MOST_NAMED: usize = 3;

/// `options` are rows to add at the foot.
pub fn card(
    scene @ &Scene { game, at, .. }: &Scene<Empires>,
    (id, anchor): (ProvinceId, Point),
    detail: Detail,
    chosen: Option<Recipient>,
    options: Vec<Row>,
) -> Card {
    let holder = game.holder(at, id).unwrap_or(at.to_act);
    let livery = Livery::of(game, holder);
    let mut rows = armies(scene, id, detail, chosen);
    rows.extend(threat(game, at, id, holder));
    if detail > Detail::Counts {
        rows.extend(battles(scene, id).into_iter().chain(omen(at, id)));
    }
    if detail == Detail::Everything {
        rows.extend(former_owner(game, at, id).into_iter().chain([worth(game, at, id)]));
    }
    rows.extend(options);
    let depot = at.provinces[id].depot.map(|_| Span::Symbol(Symbol::Depot));
    let conquest = is_conquest(game, id, holder).then_some(Span::Symbol(Symbol::Conquest));
    let name = Span::name(&game.chart().provinces[id].name, livery.lettering());
    Card {
        anchor,
        title: vec![[name].into_iter().chain(conquest).chain(depot).collect()],
        plate: livery.colour(),
        rim: livery.dark(),
        rows,
    }
}

/// A row for each body of corps that have the same orders. Those aboard a fleet are shown with it.
fn armies(
    &Scene { game, at, .. }: &Scene<Empires>,
    here: ProvinceId,
    detail: Detail,
    chosen: Option<Recipient>,
) -> Vec<Row> {
    let ashore = at.corps.present().filter(|(_, corps)| corps.ground == Ground::Province(here) && !corps.is_aboard());
    let keyed = ashore.map(|(id, corps)| {
        let orders = (detail > Detail::Counts).then(|| (corps.destination(), corps.stance));
        ((orders, (detail == Detail::Everything).then_some(id)), (id, corps))
    });
    let is_chosen = chosen == Some(Recipient::Army(Ground::Province(here)));
    let row = |(_, army): (_, Vec<(CorpsId, &Corps)>)| {
        let (first, corps) = army[0];
        let livery = Livery::of(game, game.corps()[first].side);
        let name = |&(id, _): &(CorpsId, _)| Span::name(&game.corps()[id].name, livery.dark());
        let mut spans = match army.len() <= MOST_NAMED && detail > Detail::Counts {
            true => listed(army.iter().map(name)),
            false => vec![Span::plain(format!("in {} corps", army.len()))],
        };
        if detail > Detail::Counts {
            let side = game.corps()[first].side;
            spans.extend(march(game, at, corps, side));
            // A stance matters only where there may be a battle, and the room is wanted.
            let may_fight = corps.march.is_some() || menace(game, at, here, side) != (0, 0);
            spans.extend(stance(corps.stance).filter(|_| may_fight || detail == Detail::Everything || is_chosen));
        }
        if detail == Detail::Everything {
            spans.push(Span::Break);
            spans.extend(make_up(corps.troops).into_iter().chain(leaders(game, at, Force::Corps(first))));
        }
        if detail == Detail::Names && chosen == Some(Recipient::Leaders) {
            spans.extend(army.iter().flat_map(|&(id, _)| leaders(game, at, Force::Corps(id))));
        }
        let troops = army.iter().map(|(_, corps)| corps.troops.total()).sum();
        Row { is_chosen, ..Row::after(Symbol::Count(livery, troops), spans).of_side(livery) }
    };
    grouped(keyed).into_iter().map(row).collect()
}

fn march(game: &Empires, at: &Position, corps: &Corps, side: Side) -> Vec<Span> {
    let march = corps.march.map(|march| {
        let is_hostile = matches!(march.to, Ground::Province(to) if game.holder(at, to) != Some(side));
        [Span::plain(if is_hostile { "attacking" } else { "marching to" }), Span::object(game.ground_name(march.to))]
    });
    march.into_iter().flatten().collect()
}

fn stance(stance: Stance) -> Option<Span> {
    match stance {
        Stance::Stand => None,
        Stance::Withdraw => Some(Span::plain("will withdraw")),
        Stance::Commit => Some(Span::plain("guards ready")),
    }
}

/// The enemy troops that are ordered into a province, and those with no orders that could march there.
fn menace(game: &Empires, at: &Position, id: ProvinceId, side: Side) -> (u16, u16) {
    let troops = |destination| {
        let near = game.enemies_near(at, side, id).iter().filter_map(|id| at.corps[id]);
        let near = near.filter(|corps| !at.is_flooded(corps.ground) && !at.is_flooded(Ground::Province(id)));
        near.filter(|corps| corps.march.map(|march| march.to) == destination).map(|corps| corps.troops.total()).sum()
    };
    (troops(Some(Ground::Province(id))), troops(None))
}

/// An attack that is ordered, or else enemies next door who outnumber those that will be here.
fn threat(game: &Empires, at: &Position, id: ProvinceId, holder: Side) -> Option<Row> {
    let here = Ground::Province(id);
    let (coming, beside) = menace(game, at, id, holder);
    let staying =
        at.corps.present().filter(|&(id, corps)| game.corps()[id].side == holder && corps.destination() == here);
    let defenders: u16 = staying.map(|(_, corps)| corps.troops.total()).sum();

    let words = match coming {
        0 if beside > defenders => {
            let attacker = game.corps()[game.enemies_near(at, holder, id).iter().next()?].side;
            let is_alone = game.enemies_near(at, holder, id).iter().all(|it| game.corps()[it].side == attacker);
            format!("{} could send {beside}", if is_alone { game.side_name(attacker) } else { "enemies" })
        }
        0 => return None,
        _ => format!("{coming} attacking"),
    };
    Some(Row::after(Symbol::Threat, [Span::alarm(words)]))
}

/// Whether its holder scores for a province, which did not start as that side's.
pub fn is_conquest(game: &Empires, id: ProvinceId, holder: Side) -> bool {
    game.nations()[game.chart().provinces[id].first_owner].side != Some(holder)
}

fn former_owner(game: &Empires, at: &Position, id: ProvinceId) -> Option<Row> {
    let first = game.nations()[game.chart().provinces[id].first_owner].side?;
    let is_occupied = at.provinces[id].occupier.is_some();
    let (words, loser) = if is_occupied { ("taken from", game.owner(at, id)?) } else { ("ceded by", first) };
    (game.holder(at, id) != Some(loser))
        .then(|| Row::new([Span::plain(words), Span::name(game.side_name(loser), Livery::of(game, loser).dark())]))
}

fn battles(&Scene { game, ref recent, .. }: &Scene<Empires>, here: ProvinceId) -> Vec<Row> {
    let fought = recent.iter().filter_map(|event| match event {
        Event::LandBattle { province, armies, .. } if *province == here => Some(armies),
        _ => None,
    });
    fought.map(|armies| battle(game, armies.each_ref().map(|army| (army.side, army.lost)))).collect()
}

fn omen(at: &Position, id: ProvinceId) -> Option<Row> {
    let words = match at.omen.filter(|&(_, struck)| struck == id)?.0 {
        Omen::Floods => "floods: no way in",
        Omen::Fever => "fever",
        Omen::Blight => "blight: pays nothing",
        Omen::Settlers => "settlers: pays double",
    };
    Some(Row::new([Span::plain(words)]))
}

fn worth(game: &Empires, at: &Position, id: ProvinceId) -> Row {
    let province = &game.chart().provinces[id];
    let mut spans = vec![Span::plain(format!("{}$, {} manpower", province.money, province.manpower))];
    if let Some(port) = province.port {
        spans.push(Span::Symbol(Symbol::Port));
        spans.extend(game.is_blockaded(at, port).then(|| Span::alarm("blockaded")));
    }
    Row::new(spans)
}
