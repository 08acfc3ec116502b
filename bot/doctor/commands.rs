//! The commands that Discord has, against this binary's.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serenity::all::Http;

use super::report::Report;
use crate::discord::registration::declared_commands;
use crate::discord::rest;

/// What matters of a command or an option. Discord adds fields of its own, and leaves out those that are empty.
#[derive(Default, PartialEq, Deserialize)]
#[serde(default)]
struct Shape {
    name: String,
    description: String,
    #[serde(rename = "type")]
    kind: Option<u8>,
    required: bool,
    autocomplete: bool,
    channel_types: BTreeSet<u8>,
    contexts: Option<BTreeSet<u8>>,
    integration_types: Option<BTreeSet<u8>>,
    options: Vec<Shape>,
}

fn shapes(commands: impl Serialize) -> serde_json::Result<BTreeMap<String, Shape>> {
    let shapes: Vec<Shape> = serde_json::from_value(serde_json::to_value(commands)?)?;
    // A command's own kind is left to Discord's default.
    Ok(shapes.into_iter().map(|shape| (shape.name.clone(), Shape { kind: None, ..shape })).collect())
}

pub async fn check(report: &mut Report, http: &Http) {
    let both = async { Ok((shapes(http.get_global_commands().await?)?, shapes(declared_commands())?)) };
    let Some((registered, declared)) = report.answer("Commands", rest::call(both).await) else { return };
    let names: BTreeSet<_> = registered.keys().chain(declared.keys()).collect();
    let differing: Vec<_> = names.into_iter().filter(|&name| registered.get(name) != declared.get(name)).collect();
    match differing[..] {
        [] => report.ok("Commands", format!("All {} are registered, as this binary has them.", declared.len())),
        _ if registered.is_empty() => {
            report.fault("Commands", "None is registered. Start the bot, which registers them.")
        }
        [first, ..] => report.fault(
            "Commands",
            format!(
                "Discord and this binary differ over {} of them, such as /{first}. Restart the bot with this binary. \
                 If that does not help, its log says why.",
                differing.len()
            ),
        ),
    }
}
