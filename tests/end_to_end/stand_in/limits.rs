//! Discord's documented limits, as checks that each name what is wrong.

use std::collections::HashSet;

use serde_json::Value;

use super::world::Message;

pub const UPLOAD_BYTES: usize = 10 << 20;

#[derive(Default)]
pub struct Breaches(pub Vec<String>);

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Counted in UTF-16 units, the cautious reading of "characters".
fn length(text: &Value) -> usize {
    text.as_str().unwrap_or_default().encode_utf16().count()
}

impl Breaches {
    pub fn require(&mut self, holds: bool, what: &str) {
        if !holds {
            self.0.push(what.to_owned());
        }
    }

    fn size(&mut self, what: &str, size: usize, least: usize, most: usize) -> usize {
        self.require((least..=most).contains(&size), &format!("{what} is {size}, not {least} to {most}"));
        size
    }

    pub fn text(&mut self, what: &str, text: &Value, least: usize, most: usize) -> usize {
        self.size(&format!("the length of {what}"), length(text), least, most)
    }

    pub fn message(&mut self, message: &Message) {
        let is_empty = message.content.trim().is_empty() && message.embeds.is_empty() && message.rows.is_empty();
        self.require(!is_empty || !message.files.is_empty(), "an empty message");
        self.text("the content", &message.content.clone().into(), 0, 2000);
        self.text("the nonce", &message.nonce.clone().into(), 0, 25);
        self.size("the number of embeds", message.embeds.len(), 0, 10);
        let total = message.embeds.iter().map(|embed| self.embed(embed, message)).sum();
        self.size("the length of all embeds", total, 0, 6000);
        self.size("the number of files", message.files.len(), 0, 10);
        self.size("the size of all files", message.files.iter().map(|file| file.bytes.len()).sum(), 0, 25 << 20);
        for file in &message.files {
            self.size("a file's size", file.bytes.len(), 1, UPLOAD_BYTES);
            self.text("alt text", &file.alt_text.clone().into(), 0, 1024);
        }
        self.rows(&message.rows);
    }

    fn embed(&mut self, embed: &Value, message: &Message) -> usize {
        if let Some(name) = embed["image"]["url"].as_str().and_then(|url| url.strip_prefix("attachment://")) {
            self.require(
                message.files.iter().any(|file| file.name == name),
                "an embed shows a file that is not attached",
            );
        }
        let mentions = embed.to_string().split("<@").skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        self.require(!mentions, &format!("a mention in an embed, which a phone may show as a number: {embed}"));
        self.size("the number of fields", list(&embed["fields"]).len(), 0, 25);
        let field = |field: &Value| {
            self.text("a field's name", &field["name"], 1, 256) + self.text("a field", &field["value"], 1, 1024)
        };
        let fields: usize = list(&embed["fields"]).iter().map(field).sum();
        fields
            + self.text("an embed's title", &embed["title"], 0, 256)
            + self.text("an embed's description", &embed["description"], 0, 4096)
            + self.text("an embed's footer", &embed["footer"]["text"], 0, 2048)
            + self.text("an embed's author", &embed["author"]["name"], 0, 256)
    }

    fn rows(&mut self, rows: &[Value]) {
        self.size("the number of rows", rows.len(), 0, 5);
        let mut ids = HashSet::new();
        for row in rows.iter().map(|row| list(&row["components"])) {
            self.size(
                "the number of controls in a row",
                row.len(),
                1,
                if row.iter().all(|c| c["type"] == 2) { 5 } else { 1 },
            );
            for control in row {
                self.text("a custom id", &control["custom_id"], 1, 100);
                self.require(ids.insert(control["custom_id"].to_string()), "a custom id twice in one message");
                self.control(control);
            }
        }
    }

    fn control(&mut self, control: &Value) {
        if control["type"] == 2 {
            self.text("a button's label", &control["label"], 1, 80);
        } else if control["type"] == 4 {
            self.text("an input's label", &control["label"], 1, 45);
            self.text("an input's placeholder", &control["placeholder"], 0, 100);
            self.text("an input's value", &control["value"], 0, 4000);
        } else {
            self.text("a menu's placeholder", &control["placeholder"], 0, 150);
            self.size("the number of a menu's options", list(&control["options"]).len(), 1, 25);
            for option in list(&control["options"]) {
                self.text("an option's label", &option["label"], 1, 100);
                self.text("an option's value", &option["value"], 1, 100);
            }
        }
    }

    pub fn form(&mut self, form: &Value) {
        self.text("a form's title", &form["title"], 1, 45);
        self.text("a form's custom id", &form["custom_id"], 1, 100);
        self.require(!list(&form["components"]).is_empty(), "a form with no input");
        self.rows(list(&form["components"]));
    }

    pub fn suggestions(&mut self, choices: &Value) {
        self.choices(choices);
        let is_sendable = |choice: &Value| {
            choice["value"].as_i64().is_none_or(|number| choice["name"].as_str() == Some(&number.to_string()))
        };
        self.require(
            list(choices).iter().all(is_sendable),
            "a number whose label is not that number, which Android refuses",
        );
    }

    fn choices(&mut self, choices: &Value) -> usize {
        self.size("the number of choices", list(choices).len(), 0, 25);
        let choice = |c: &Value| {
            self.text("a choice's name", &c["name"], 1, 100) + self.text("a choice's value", &c["value"], 0, 100)
        };
        list(choices).iter().map(choice).sum()
    }

    pub fn commands(&mut self, commands: &Value) {
        self.size("the number of commands", list(commands).len(), 1, 100);
        self.distinct_names(commands);
        for command in list(commands) {
            let total = self.command(command, 0);
            self.size("the length of a whole command", total, 0, 8000);
        }
    }

    fn distinct_names(&mut self, named: &Value) {
        let names: HashSet<_> = list(named).iter().map(|each| each["name"].as_str()).collect();
        self.require(names.len() == list(named).len(), "two commands or options of one name");
    }

    fn command(&mut self, command: &Value, depth: u8) -> usize {
        let (name, options) = (command["name"].as_str().unwrap_or_default(), list(&command["options"]));
        let is_allowed = |c: char| c.is_lowercase() || c.is_numeric() || "-_'".contains(c);
        self.require(name.chars().all(is_allowed) && depth <= 3, &format!("the name or depth of {name}"));
        self.size(&format!("the number of options of {name}"), options.len(), 0, 25);
        self.distinct_names(&command["options"]);
        let required_first = options.is_sorted_by_key(|option| option["required"] != true);
        self.require(required_first, &format!("{name} has a required option after an optional one"));
        let has_both = command["autocomplete"] == true && !list(&command["choices"]).is_empty();
        self.require(!has_both, &format!("{name} has both autocomplete and choices"));
        self.text(name, &command["name"], 1, 32)
            + self.text(&format!("the description of {name}"), &command["description"], 1, 100)
            + self.choices(&command["choices"])
            + options.iter().map(|option| self.command(option, depth + 1)).sum::<usize>()
    }
}

#[test]
fn the_checks_catch_what_discord_would_refuse() {
    use serde_json::json;
    let button = |id: &str| json!({ "components": [{ "type": 2, "label": "Go", "custom_id": id }] });
    let sound = Message { content: "a".repeat(2000), rows: vec![button("one")], ..Message::default() };
    let breaches = |message: &Message| {
        let mut breaches = Breaches::default();
        breaches.message(message);
        breaches.0.len()
    };
    assert_eq!(breaches(&sound), 0);
    for unsound in [
        Message::default(),
        Message { content: "🎲".repeat(1001), ..sound.clone() },
        Message { rows: vec![button("one"), button("one")], ..sound.clone() },
        Message { rows: ["a", "b", "c", "d", "e", "f"].map(button).into(), ..sound.clone() },
        Message { embeds: vec![json!({ "description": "a".repeat(3001) }); 2], ..sound.clone() },
        Message { embeds: vec![json!({ "image": { "url": "attachment://map.png" } })], ..sound.clone() },
    ] {
        assert_eq!(breaches(&unsound), 1, "{unsound:?}");
    }
}
