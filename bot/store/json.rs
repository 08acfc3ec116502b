//! The columns that hold JSON. Each row records the format that it was written in.

use anyhow::anyhow;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::{StoreError, StoreResult};
use crate::record::FORMAT;

pub(super) fn from_json<T: DeserializeOwned>(format: u32, json: &str) -> StoreResult<T> {
    if format != FORMAT {
        let unknown = anyhow!("it is stored in format {format}, which this version of Privateer does not know");
        return Err(StoreError::Damaged(unknown));
    }
    serde_json::from_str(json).map_err(StoreError::damaged)
}

pub(super) fn to_json(value: &impl Serialize) -> StoreResult<String> {
    serde_json::to_string(value).map_err(StoreError::damaged)
}
