//! What a button, menu or form stands for. All of it is in its custom id, so a control outlives a restart.
//! Messages stay in channels for good, so these ids are a released format.

use std::fmt;
use std::str::FromStr;

use privateer_rules::Seat;

use crate::panel::MenuPath;
use crate::record::{GameId, InteractionId, Revision};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Game(GameId, Action),
    /// The chapters of a title's rulebook.
    Rules(String),
    /// Open in a new thread the game that this interaction asked for.
    Thread(InteractionId),
    Erase,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Menu(MenuPath),
    /// Give the order that a path leads to.
    Confirm(MenuPath),
    /// Show the caller their own buttons for the turn.
    Panel,
    Undo(Revision),
    Hint,
    Status,
    Map,
    Help,
    Delegate(bool),
    Join(Seat),
    Decline,
    Start,
    Leave,
    Answer {
        offer: u32,
        accept: bool,
    },
    /// Show a turn of the log. `button` keeps the ids distinct when two buttons lead to the same page.
    Log {
        page: usize,
        button: u8,
    },
    Rematch,
    Export,
    Report,
    Worksheet,
}

fn parse_path(revision: &str, verb: &str, picks: &str, page: &str) -> Option<MenuPath> {
    let picks = picks.split_terminator('.').map(|pick| pick.parse().ok()).collect::<Option<_>>()?;
    let page = if page.is_empty() { None } else { Some(page.parse().ok()?) };
    Some(MenuPath { revision: revision.parse().ok()?, verb: verb.to_owned(), picks, page })
}

fn write_path(path: &MenuPath) -> String {
    let picks: Vec<_> = path.picks.iter().map(usize::to_string).collect();
    let page = path.page.map(|page| page.to_string()).unwrap_or_default();
    format!("{}:{}:{}:{page}", path.revision, path.verb, picks.join("."))
}

/// The actions that carry nothing but their name.
const SIMPLE: [(&str, Action); 14] = [
    ("panel", Action::Panel),
    ("hint", Action::Hint),
    ("status", Action::Status),
    ("map", Action::Map),
    ("help", Action::Help),
    ("delegate", Action::Delegate(true)),
    ("undelegate", Action::Delegate(false)),
    ("decline", Action::Decline),
    ("start", Action::Start),
    ("leave", Action::Leave),
    ("rematch", Action::Rematch),
    ("export", Action::Export),
    ("report", Action::Report),
    ("worksheet", Action::Worksheet),
];

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(title) => write!(f, "rules:{title}"),
            Self::Thread(interaction) => write!(f, "thread:{interaction}"),
            Self::Erase => f.write_str("erase"),
            Self::Game(game, Action::Menu(path)) => write!(f, "{game}:menu:{}", write_path(path)),
            Self::Game(game, Action::Confirm(path)) => write!(f, "{game}:confirm:{}", write_path(path)),
            Self::Game(game, Action::Undo(revision)) => write!(f, "{game}:undo:{revision}"),
            Self::Game(game, Action::Join(seat)) => write!(f, "{game}:join:{}", seat.0),
            Self::Game(game, Action::Answer { offer, accept }) => write!(f, "{game}:answer:{offer}:{accept}"),
            Self::Game(game, Action::Log { page, button }) => write!(f, "{game}:log:{page}:{button}"),
            Self::Game(game, action) => {
                write!(f, "{game}:{}", SIMPLE.iter().find(|(_, simple)| simple == action).ok_or(fmt::Error)?.0)
            }
        }
    }
}

impl Control {
    pub fn parse(id: &str) -> Option<Self> {
        fn read<T: FromStr>(text: &str) -> Option<T> {
            text.parse().ok()
        }
        let parts: Vec<&str> = id.split(':').collect();
        let action = match parts[..] {
            ["rules", title] => return Some(Self::Rules(title.to_owned())),
            ["thread", interaction] => return Some(Self::Thread(InteractionId(read(interaction)?))),
            ["erase"] => return Some(Self::Erase),
            [_, "menu", revision, verb, picks, page] => Action::Menu(parse_path(revision, verb, picks, page)?),
            [_, "confirm", revision, verb, picks, page] => Action::Confirm(parse_path(revision, verb, picks, page)?),
            [_, "undo", revision] => Action::Undo(read(revision)?),
            [_, "join", seat] => Action::Join(Seat(read(seat)?)),
            [_, "answer", offer, accept] => Action::Answer { offer: read(offer)?, accept: read(accept)? },
            [_, "log", page, button] => Action::Log { page: read(page)?, button: read(button)? },
            [_, name] => SIMPLE.into_iter().find(|&(simple, _)| simple == name)?.1,
            _ => return None,
        };
        Some(Self::Game(GameId(read(parts[0])?), action))
    }
}
