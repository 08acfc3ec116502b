//! One shard's gateway session.

use std::collections::VecDeque;

use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

const EVENTS_KEPT: usize = 100;

/// What can be sent down a connection.
pub enum Frame {
    Json(Value),
    Close(u16),
    /// The connection drops, with no close frame.
    Cut,
}

pub type Link = UnboundedSender<Frame>;

pub struct Session {
    pub id: String,
    pub sequence: u64,
    /// The latest events, to replay on a resume.
    pub sent: VecDeque<Value>,
    pub link: Link,
}

impl Session {
    pub fn dispatch(&mut self, event: &str, data: Value) {
        self.sequence += 1;
        let frame = json!({ "op": 0, "t": event, "s": self.sequence, "d": data });
        // An event for a broken connection waits for a resume.
        let _ = self.link.send(Frame::Json(frame.clone()));
        self.sent.push_back(frame);
        if self.sent.len() > EVENTS_KEPT {
            self.sent.pop_front();
        }
    }
}
