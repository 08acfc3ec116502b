//! The part of a screen that shows a position, and a page of the order panel on it.

use privateer_rules::text::percent;
use privateer_rules::{Link, Offer, Panel, Pick, State, View};

use crate::error::Result;
use crate::history::Frame;
use crate::web::ask::Ask;
use crate::web::screen::{Control, List, Map, Place, Screen, Section, base64};
use crate::web::visit::Visit;

/// A page of the panel, with what its taps ask for.
pub struct Orders<'a> {
    pub panel: &'a Panel,
    pub give: &'a (dyn Fn(&Offer) -> Ask + Sync),
    pub show: &'a (dyn Fn(View) -> Ask + Sync),
}

pub fn offer_control(offer: &Offer, ask: Ask) -> Control {
    let chance = offer.odds.as_ref().and_then(|odds| odds.chances.first()).map(|&(_, chance)| percent(chance));
    Control { chance, warning: offer.warning.clone(), ..Control::new(&offer.label, ask).with_detail(&offer.detail) }
}

impl Orders<'_> {
    fn offer(&self, offer: &Offer) -> Control {
        offer_control(offer, (self.give)(offer))
    }

    fn link(&self, link: &Link) -> Control {
        Control::new(&link.label, (self.show)(link.view)).with_detail(&link.detail)
    }

    fn add_to(&self, screen: &mut Screen) {
        let panel = self.panel;
        let pick = |pick: &Pick| match pick {
            Pick::Give(offer) => self.offer(offer),
            Pick::Narrow { link, .. } => self.link(link),
        };
        screen.heading.clone_from(&panel.name);
        screen.text.extend([panel.note.as_str()].into_iter().chain(panel.question).map(str::to_owned));
        screen.picks = panel.picks.iter().map(pick).collect();
        screen.barred = panel.barred.iter().map(|barred| format!("{}: {}", barred.label, barred.reason)).collect();
        let ways = [("More orders", panel.more), ("Back", panel.back)].into_iter();
        screen.buttons.extend(panel.passes.iter().map(|pass| self.offer(pass).main()));
        screen.buttons.extend(ways.filter_map(|(label, view)| Some(Control::new(label, (self.show)(view?)))));
        screen.lists.extend(List::of("Others that can act", panel.other_actors.iter().map(|link| self.link(link))));
    }
}

pub fn frame_of(state: &State) -> Frame {
    Frame { state: state.clone(), events: Vec::new(), players: Vec::new() }
}

pub async fn screen(visit: &Visit<'_>, frame: Frame, orders: Option<Orders<'_>>) -> Result<Screen> {
    let (state, panel, known) =
        (frame.state.clone(), orders.as_ref().map(|it| it.panel.clone()), visit.picture.clone());
    let others: Vec<_> =
        orders.iter().flat_map(|it| it.panel.other_actors.iter().map(|link| (link.view, it.link(link)))).collect();
    let (map, sections) = (visit.app.pictures)
        .board(frame, panel, move |state, board| {
            let (digest, sections) = (format!("{:x}", board.digest()), state.describe());
            let place = |place: privateer_render::Place| Place {
                name: place.name().to_owned(),
                area: place.area(),
                details: sections
                    .iter()
                    .flat_map(|it| &it.lines)
                    .filter(|line| is_about(line, place.name()))
                    .cloned()
                    .collect(),
                pieces: others.iter().filter(|(view, _)| place.holds(*view)).map(|(_, link)| link.clone()).collect(),
                picks: place.picks().to_vec(),
            };
            let png = (known.as_ref() != Some(&digest)).then(|| base64(&board.png()));
            let places = board.places().map(place).collect();
            (Map { digest, png, alt: state.alt_text(), places, outlines: Some(board.outlines) }, sections)
        })
        .await?;
    let sections =
        sections.into_iter().map(|it| Section { title: it.title, lines: it.lines, is_open: false }).collect();
    let mut screen =
        Screen { title: state.headline(), subtitle: state.score_line(), map: Some(map), sections, ..Screen::default() };
    if let Some(orders) = orders {
        orders.add_to(&mut screen);
    }
    Ok(screen)
}

/// A listing's line begins with the name of what it is about.
fn is_about(line: &str, name: &str) -> bool {
    line.strip_prefix(name).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}
