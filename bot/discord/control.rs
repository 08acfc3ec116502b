//! What a button, menu or form stands for. All of it is in its custom id, so a control outlives a restart.
//! Messages stay in channels for good, so these ids are a released format.

use std::fmt;
use std::str::FromStr;

use privateer_rules::Seat;

use crate::record::{GameId, InteractionId, Revision};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Game(GameId, Act),
    /// The chapters of a title's rulebook.
    Rules(String),
    /// Open in a new thread the game that this interaction asked for.
    Thread(InteractionId),
    Erase,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    Menu(Path),
    /// Give the order that a path leads to.
    Confirm(Path),
    /// The caller's own buttons for the turn.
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
    /// A turn of the log. `button` keeps apart two buttons that lead to the same one.
    Log {
        page: usize,
        button: u8,
    },
    Rematch,
    Export,
    Report,
    Worksheet,
}

/// A way through the menus of one revision.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub revision: Revision,
    pub verb: String,
    pub picks: Vec<usize>,
    /// Of a question with more choices than a menu holds; `None` on the menu itself.
    pub page: Option<usize>,
}

impl Path {
    pub fn start(revision: Revision, verb: &str) -> Self {
        Self { revision, verb: verb.to_owned(), picks: Vec::new(), page: None }
    }

    pub fn then(&self, pick: usize) -> Self {
        Self { picks: [&self.picks[..], &[pick]].concat(), page: None, ..self.clone() }
    }

    pub fn back(&self) -> Option<Self> {
        Some(Self { picks: self.picks.split_last()?.1.to_vec(), page: None, ..self.clone() })
    }

    fn parse(revision: &str, verb: &str, picks: &str, page: &str) -> Option<Self> {
        let picks = picks.split_terminator('.').map(|pick| pick.parse().ok()).collect::<Option<_>>()?;
        let page = if page.is_empty() { None } else { Some(page.parse().ok()?) };
        Some(Self { revision: revision.parse().ok()?, verb: verb.to_owned(), picks, page })
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let picks: Vec<_> = self.picks.iter().map(usize::to_string).collect();
        let page = self.page.map(|page| page.to_string()).unwrap_or_default();
        write!(f, "{}:{}:{}:{page}", self.revision, self.verb, picks.join("."))
    }
}

/// The acts that carry nothing but their name.
const SIMPLE: [(&str, Act); 14] = [
    ("panel", Act::Panel),
    ("hint", Act::Hint),
    ("status", Act::Status),
    ("map", Act::Map),
    ("help", Act::Help),
    ("delegate", Act::Delegate(true)),
    ("undelegate", Act::Delegate(false)),
    ("decline", Act::Decline),
    ("start", Act::Start),
    ("leave", Act::Leave),
    ("rematch", Act::Rematch),
    ("export", Act::Export),
    ("report", Act::Report),
    ("worksheet", Act::Worksheet),
];

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(title) => write!(f, "rules:{title}"),
            Self::Thread(interaction) => write!(f, "thread:{interaction}"),
            Self::Erase => f.write_str("erase"),
            Self::Game(game, Act::Menu(path)) => write!(f, "{game}:menu:{path}"),
            Self::Game(game, Act::Confirm(path)) => write!(f, "{game}:confirm:{path}"),
            Self::Game(game, Act::Undo(revision)) => write!(f, "{game}:undo:{revision}"),
            Self::Game(game, Act::Join(seat)) => write!(f, "{game}:join:{}", seat.0),
            Self::Game(game, Act::Answer { offer, accept }) => write!(f, "{game}:answer:{offer}:{accept}"),
            Self::Game(game, Act::Log { page, button }) => write!(f, "{game}:log:{page}:{button}"),
            Self::Game(game, act) => {
                write!(f, "{game}:{}", SIMPLE.iter().find(|(_, simple)| simple == act).ok_or(fmt::Error)?.0)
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
        let act = match parts[..] {
            ["rules", title] => return Some(Self::Rules(title.to_owned())),
            ["thread", interaction] => return Some(Self::Thread(InteractionId(read(interaction)?))),
            ["erase"] => return Some(Self::Erase),
            [_, "menu", revision, verb, picks, page] => Act::Menu(Path::parse(revision, verb, picks, page)?),
            [_, "confirm", revision, verb, picks, page] => Act::Confirm(Path::parse(revision, verb, picks, page)?),
            [_, "undo", revision] => Act::Undo(read(revision)?),
            [_, "join", seat] => Act::Join(Seat(read(seat)?)),
            [_, "answer", offer, accept] => Act::Answer { offer: read(offer)?, accept: read(accept)? },
            [_, "log", page, button] => Act::Log { page: read(page)?, button: read(button)? },
            [_, name] => SIMPLE.into_iter().find(|&(simple, _)| simple == name)?.1,
            _ => return None,
        };
        Some(Self::Game(GameId(read(parts[0])?), act))
    }
}
