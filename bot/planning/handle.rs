//! The handle through which a front reaches plans, sandboxes and notes.

use std::sync::Arc;

use crate::history::Archive;
use crate::services::Services;
use crate::table::Table;

#[derive(Clone)]
pub struct Planning {
    pub(super) services: Arc<Services>,
    pub(super) table: Table,
    pub(super) archive: Archive,
}

impl Planning {
    pub fn new(services: Arc<Services>, table: Table) -> Self {
        Self { archive: Archive::new(services.clone()), services, table }
    }
}
