//! The words for every error. Each names the cause and the way out.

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
