//! All that a front can use, wired together. It knows nothing of Discord or of the terminal.

use std::sync::Arc;

use crate::accounts::{Servers, Users};
use crate::club::Club;
use crate::export::Exports;
use crate::history::Archive;
use crate::lessons::Lessons;
use crate::library::Library;
use crate::links::Links;
use crate::outbox::Outbox;
use crate::panel::OrderPanel;
use crate::pictures::Pictures;
use crate::planning::Planning;
use crate::ratings::Ratings;
use crate::record::Clock;
use crate::reviews::Reviews;
use crate::services::Services;
use crate::store::Store;
use crate::table::Table;
use crate::tutorials::Tutorials;

#[derive(Clone)]
pub struct App {
    pub services: Arc<Services>,
    pub table: Table,
    pub panel: OrderPanel,
    pub planning: Planning,
    pub outbox: Outbox,
    pub archive: Archive,
    pub exports: Exports,
    pub pictures: Pictures,
    pub library: Library,
    pub links: Links,
    pub ratings: Ratings,
    pub reviews: Reviews,
    pub tutorials: Tutorials,
    pub club: Club,
    pub lessons: Lessons,
    pub users: Users,
    pub servers: Servers,
}

impl App {
    pub fn new(store: Store, clock: Arc<dyn Clock>) -> anyhow::Result<Self> {
        let services = Arc::new(Services::new(store, clock)?);
        let (table, pictures) = (Table::new(services.clone()), Pictures::new(services.clone()));
        Ok(Self {
            panel: OrderPanel::new(services.clone(), table.clone()),
            planning: Planning::new(services.clone(), table.clone()),
            outbox: Outbox::new(services.clone(), table.clone()),
            archive: Archive::new(services.clone()),
            exports: Exports::new(services.clone()),
            library: Library::new(services.clone()),
            links: Links::new(services.clone()),
            ratings: Ratings::new(services.clone()),
            reviews: Reviews::new(services.clone()),
            tutorials: Tutorials::new(services.clone()),
            club: Club::new(services.clone(), table.clone(), pictures.clone()),
            lessons: Lessons::new(services.clone(), table.clone(), pictures.clone()),
            users: Users::new(services.clone(), table.clone()),
            servers: Servers::new(services.clone(), table.clone()),
            services,
            table,
            pictures,
        })
    }

    /// Waits for open transactions, and closes the database.
    pub async fn close(&self) {
        self.services.store.close().await;
    }
}
