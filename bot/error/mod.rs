//! Why a request changed nothing. These types hold no words: those are in `text/errors/`.

mod any;
mod club;
mod history;
mod lesson;
mod library;
mod panel;
mod plan;
mod request;
mod settings;
mod table;

pub use any::{Error, Result, catch_panic, refuse};
pub use club::ClubRefusal;
pub use history::HistoryRefusal;
pub use lesson::LessonRefusal;
pub use library::LibraryRefusal;
pub use panel::PanelRefusal;
pub use plan::PlanRefusal;
pub use request::{NoThread, RequestRefusal};
pub use settings::SettingsRefusal;
pub use table::TableRefusal;
