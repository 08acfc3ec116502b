//! Reading an export's steps one at a time, since a long game's do not fit in memory.

use std::fmt;
use std::io::Read;
use std::marker::PhantomData;

use anyhow::Result;
use serde::de::{DeserializeOwned, DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// Calls `visit` on each step, and stops at its first error.
pub(super) fn for_each_step<T: DeserializeOwned>(
    json: impl Read,
    mut visit: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    // Serde's errors can carry only text, so the visitor's own is kept here.
    let mut fault = None;
    let visit = |step| visit(step).map_err(|error| fault = Some(error)).is_ok();
    let read = serde_json::Deserializer::from_reader(json).deserialize_map(ExportVisitor(Steps(visit, PhantomData)));
    fault.map_or_else(|| Ok(read?), Err)
}

struct ExportVisitor<S>(S);

impl<'de, S: DeserializeSeed<'de>> Visitor<'de> for ExportVisitor<S> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an export")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let mut steps = Some(self.0);
        while let Some(key) = map.next_key::<String>()? {
            if key == "steps" {
                map.next_value_seed(steps.take().ok_or_else(|| A::Error::duplicate_field("steps"))?)?;
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        if steps.is_some() { Err(A::Error::missing_field("steps")) } else { Ok(()) }
    }
}

/// Its function says whether to go on.
struct Steps<F, T>(F, PhantomData<T>);

impl<'de, F: FnMut(T) -> bool, T: DeserializeOwned> DeserializeSeed<'de> for Steps<F, T> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, F: FnMut(T) -> bool, T: DeserializeOwned> Visitor<'de> for Steps<F, T> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of steps")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut steps: A) -> Result<(), A::Error> {
        while let Some(step) = steps.next_element()? {
            if !self.0(step) {
                return Err(A::Error::custom("a step is at fault"));
            }
        }
        Ok(())
    }
}
