//! The handle through which a front uses the order panel.

use std::sync::Arc;

use crate::services::Services;
use crate::table::Table;

#[derive(Clone)]
pub struct OrderPanel {
    pub(super) services: Arc<Services>,
    pub(super) table: Table,
}

impl OrderPanel {
    pub fn new(services: Arc<Services>, table: Table) -> Self {
        Self { services, table }
    }
}
