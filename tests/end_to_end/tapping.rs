//! Using the controls of a message by their ids.

use serde_json::{Value, json};

use crate::server::Server;
use crate::stand_in::Message;

/// A button or a menu's option.
#[derive(Clone, Debug)]
pub struct Control {
    /// The id of what it does, without the game's number.
    pub action: String,
    pub label: String,
    /// What a client sends for it.
    pub data: Value,
}

impl Control {
    pub fn gives_orders(&self) -> bool {
        self.action.starts_with("give:") || self.action.starts_with("sure:")
    }
}

pub fn controls(message: &Message) -> Vec<Control> {
    let control = |id: &Value, label: &Value, data| {
        let action = id.as_str().unwrap().split_once(':').unwrap_or_default().1.to_owned();
        Control { action, label: label.as_str().unwrap().to_owned(), data }
    };
    let of = |part: &Value| match (&part["custom_id"], part["options"].as_array()) {
        (id, None) => vec![control(id, &part["label"], json!({ "component_type": 2, "custom_id": id }))],
        (id, Some(options)) => {
            let data = |option: &Value| json!({ "component_type": 3, "custom_id": id, "values": [option["value"]] });
            options.iter().map(|option| control(&option["value"], &option["label"], data(option))).collect()
        }
    };
    message.controls().flat_map(of).collect()
}

impl Server {
    pub async fn use_control(&self, user: u64, message: &Message, control: &Control) -> Message {
        let (sent, _) = self.send(user, message.channel, 3, control.data.clone(), Some(message));
        self.answer_to(sent).await.message.expect("a tap is answered with a message")
    }
}
