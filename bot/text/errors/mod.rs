//! The words for every error. Each names the cause and the way out.

mod any;
mod history;
mod lesson;
mod library;
mod panel;
mod request;
mod settings;
mod table;
