//! The picture of a choice. Each option is a numbered row in the card of the place where it ends, or in a table.

pub mod options;
mod reach;
mod tables;

use kurbo::Rect;
use privateer_rules::Side;
use privateer_rules::empires::{Action, Empires, Ground, Id, Recipient};

use self::options::{Described, Place};
use super::charts::{Chart, Overlay};
use super::colours::OPTION;
use super::layout::{self, Setting, stacked};
use super::rows::{self, Row};
use super::{header, landmarks, marks, politics};
use crate::paint::arrow::Style;
use crate::paint::choices::Choices;
use crate::scene::Scene;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Theatre {
    Sea,
    Land,
}

pub fn draw(scene: &Scene<Empires>, side: Side, recipient: Recipient, picks: &[&[Action]]) -> Choices {
    let options: Vec<_> =
        (1..).zip(picks).filter_map(|(number, pick)| options::describe(scene, number, pick)).collect();
    let theatre = theatre(recipient, &options);
    let (on_chart, apart): (Vec<_>, Vec<_>) =
        options.iter().partition(|it| theatre.is_some() && theatre_of(it) == theatre);

    let mut tables = match recipient {
        Recipient::Treasury => vec![tables::treasury(scene, side)],
        Recipient::Government => vec![header::scores(scene), politics::track(scene), tables::policies(scene, &apart)],
        _ => Vec::new(),
    };
    let listed = apart.iter().filter(|it| recipient != Recipient::Government || !matches!(it.place, Place::Track(_)));
    let standing = if recipient == Recipient::Government { tables::diplomacy(scene, side) } else { Vec::new() };
    let rows: Vec<Row> = listed.map(|it| it.row()).chain(standing).collect();
    tables.push(rows::table(scene.cache, &rows));
    let tables = stacked(tables);
    let Some(theatre) = theatre else {
        let frame = tables.bounds();
        return Choices::on(tables, frame, OPTION);
    };

    let overlay = overlay(scene.game, recipient, &on_chart);
    let chart = match theatre {
        Theatre::Sea => Chart::of_sea(scene, Setting::Choice, &overlay),
        Theatre::Land => Chart::of_land(scene, Setting::Choice, &overlay),
    };
    let mut offered: Vec<_> = overlay.options.iter().map(|&(card, _)| card).collect();
    offered.sort_unstable();
    offered.dedup();
    let reach = match (theatre, recipient) {
        (Theatre::Sea, Recipient::Vessel(vessel)) => Some(reach::at_sea(scene, vessel, &offered, &chart.cards.rects)),
        (Theatre::Sea, _) => None,
        (Theatre::Land, _) => Some(reach::on_land(scene, side, &offered, &chart.cards.rects)),
    };
    let passed = overlay.paths.iter().flat_map(|step| [step.from, step.to]);
    let mut also_show: Vec<Rect> =
        offered.iter().copied().chain(passed).chain(chart.cards.chosen()).map(|card| chart.cards.rects[card]).collect();
    let own_landmarks = Some(match theatre {
        Theatre::Sea => landmarks::at_sea(scene, &chart, 0, &on_chart),
        Theatre::Land => landmarks::on_land(scene, &chart, 0, &on_chart),
    });
    let has_tables = tables.height > 0;
    let picture = chart.canvas.above([tables]);
    let frame = picture.bounds();
    also_show.extend(has_tables.then_some(Rect { y0: frame.y1 - 1.0, ..frame }));
    Choices { reach, also_show, own_landmarks, ..Choices::on(picture, frame, OPTION) }
}

fn theatre_of(option: &Described) -> Option<Theatre> {
    match option.place {
        Place::Sea { .. } => Some(Theatre::Sea),
        Place::Province { .. } => Some(Theatre::Land),
        Place::Track(_) | Place::Nowhere => None,
    }
}

/// The chart that the recipient stands on, or else the one that most options lie on.
fn theatre(recipient: Recipient, options: &[Described]) -> Option<Theatre> {
    let count = |theatre| options.iter().filter(|option| theatre_of(option) == Some(theatre)).count();
    match recipient {
        Recipient::Vessel(_) | Recipient::Army(Ground::Home) => Some(Theatre::Sea),
        Recipient::Army(Ground::Province(_)) => Some(Theatre::Land),
        Recipient::Government => None,
        Recipient::Treasury => (count(Theatre::Land) > 0).then_some(Theatre::Land),
        Recipient::Leaders if count(Theatre::Sea) > count(Theatre::Land) => Some(Theatre::Sea),
        Recipient::Leaders => (count(Theatre::Land) > 0).then_some(Theatre::Land),
    }
}

fn overlay(game: &Empires, recipient: Recipient, options: &[&Described]) -> Overlay {
    let provinces = layout::provinces_in_play(game);
    let mut overlay = Overlay { chosen: Some(recipient), ..Overlay::default() };
    for option in options {
        let card = match &option.place {
            &Place::Sea { from, to } => {
                overlay.paths.extend(marks::voyage(game, from, to, OPTION, Style::Solid));
                Some(to.index())
            }
            Place::Province { from, to } => {
                let march = |&from| marks::march(game, &provinces, from, Ground::Province(*to), OPTION, Style::Solid);
                overlay.paths.extend(from.iter().flat_map(march));
                provinces.iter().position(|id| id == to)
            }
            Place::Track(_) | Place::Nowhere => None,
        };
        overlay.options.extend(card.map(|card| (card, option.row())));
    }
    overlay
}
