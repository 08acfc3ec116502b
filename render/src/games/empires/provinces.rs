//! What stands in each province, and what has just happened there.

use std::collections::BTreeMap;

use kurbo::Point;
use privateer_rules::empires::{CorpsId, Empires, Event, Force, Omen, ProvinceId, Stance};

use super::cards::{Card, Plate};
use super::colours::{LAND, Livery, ROAD};
use super::icons::Icon;
use super::pieces::{Name, Part, Piece};
use crate::paint::palette::INK;
use crate::paint::text::Font;
use crate::scene::Scene;

pub fn card(scene @ &Scene { game, at, .. }: &Scene<Empires>, id: ProvinceId, anchor: Point) -> Card {
    let (province, livery) = (&game.chart().provinces[id], game.holder(at, id).map(|side| Livery::of(game, side)));
    let worth = Piece::bare([Part::Note(format!("${}/{}", province.money, province.manpower))]);
    let depot = at.provinces[id].depot.map(|_| Piece::bare([Part::Icon(Icon::Depot)]));
    let owner = game.owner(at, id).filter(|_| at.provinces[id].occupier.is_some());
    let owner = owner.map(|side| Piece::bare([Part::Note("from".into()), Part::Badge(Livery::of(game, side))]));
    let omen = at.omen.filter(|&(_, struck)| struck == id).map(|(omen, _)| match omen {
        Omen::Floods => "floods",
        Omen::Fever => "fever",
        Omen::Blight => "blight",
        Omen::Settlers => "settlers",
    });
    let omen = omen.map(|word| Piece::tag([Part::Note(word.to_owned())]));
    Card {
        anchor,
        name: Name { text: province.name.clone(), font: Font::Upright, size: 37, colour: INK, halo: None },
        sign: livery.map(|livery| Piece::bare([Part::Badge(livery)])),
        pieces: army(scene, id)
            .into_iter()
            .chain(depot)
            .chain([worth])
            .chain(owner)
            .chain(battle(scene, id))
            .chain(omen)
            .collect(),
        note: None,
        plate: Plate { rim: livery.map_or(ROAD, Livery::dark), band: livery.map_or(LAND, Livery::ground) },
    }
}

/// One counter for all the factors here, with the marks of their corps, and then their named leaders.
fn army(&Scene { game, at, .. }: &Scene<Empires>, province: ProvinceId) -> Vec<Piece> {
    // Those aboard a fleet are shown with it.
    let is_ashore = |&id: &CorpsId| at.corps[id].is_some_and(|corps| !corps.is_aboard());
    let corps: Vec<_> = at.corps_in(province).iter().filter(is_ashore).collect();
    let Some(&first) = corps.first() else { return Vec::new() };
    let mark = |&id: &CorpsId| {
        let (formation, stance) = (&game.corps()[id], at.corps[id].map(|corps| corps.stance));
        let nation = &game.nations()[formation.nation];
        let initials = nation.name.split_whitespace().filter_map(|word| word.chars().next());
        let colony = if nation.controller.is_some() { initials.chain(['·']).collect() } else { String::new() };
        let stance = match stance {
            Some(Stance::Withdraw) => "↓",
            Some(Stance::Commit) => "↑",
            _ => "",
        };
        format!("{colony}{}{stance}", formation.mark)
    };
    let marks = match corps.len() {
        ..=3 => corps.iter().map(mark).collect::<Vec<_>>().join(", "),
        count => format!("{count} corps"),
    };
    let factors = at.troops(corps.iter().copied().collect()).total();
    let counter = Piece::tag([Part::Counter(Livery::of(game, game.corps()[first].side), factors), Part::Note(marks)]);

    let staff: Vec<_> = corps.iter().flat_map(|&id| game.staff(at, Force::Corps(id))).collect();
    let senior = staff.iter().min_by_key(|&&id| game.leaders()[id].general.map(|ratings| ratings.seniority));
    let leader = senior.map(|&id| {
        let wound = if at.leaders[id].wounded_through >= at.round { "†" } else { "" };
        let others = if staff.len() > 1 { format!(" +{}", staff.len() - 1) } else { String::new() };
        Piece::tag([Part::Icon(Icon::Leader), Part::Note(format!("{}{wound}{others}", game.leaders()[id].name))])
    });
    [counter].into_iter().chain(leader).collect()
}

/// The factors that each side has just lost in battle here.
fn battle(&Scene { game, ref recent, .. }: &Scene<Empires>, here: ProvinceId) -> Option<Piece> {
    let mut losses = BTreeMap::<_, u32>::new();
    for event in recent {
        if let Event::LandBattle { province, armies, .. } = event
            && *province == here
        {
            armies.iter().for_each(|it| *losses.entry(Livery::of(game, it.side)).or_default() += u32::from(it.lost));
        }
    }
    let toll = |(&livery, &lost): (&Livery, &u32)| {
        [Part::Badge(livery), Part::Loss(if lost == 0 { "0".to_owned() } else { format!("−{lost}") })]
    };
    let parts: Vec<_> = [Part::Icon(Icon::Battle)].into_iter().chain(losses.iter().flat_map(toll)).collect();
    (!losses.is_empty()).then(|| Piece::tag(parts))
}
