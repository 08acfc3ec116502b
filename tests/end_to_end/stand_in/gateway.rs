//! The gateway: hello, identify, heartbeats and dispatched events.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio_tungstenite::tungstenite::{self, Message};

use super::world::{World, user_json};
use super::{APPLICATION, Discord, GUILD, TOKEN};

const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

pub async fn serve(discord: Discord, listener: TcpListener) {
    while let Ok((stream, _)) = listener.accept().await {
        let discord = discord.clone();
        // An error here is the bot going away, which tests do on purpose.
        tokio::spawn(async move { session(discord, stream).await.ok() });
    }
}

async fn session(discord: Discord, stream: TcpStream) -> Result<(), Box<tungstenite::Error>> {
    stream.set_nodelay(true).unwrap();
    let mut socket = tokio_tungstenite::accept_async(stream).await?;
    let (sender, mut events) = unbounded_channel();
    let mut sequence = 0;
    let mut frame = Some(json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }));
    loop {
        if let Some(frame) = frame {
            socket.send(Message::Text(frame.to_string())).await?;
        }
        frame = tokio::select! {
            Some((event, data)) = events.recv() => {
                sequence += 1;
                Some(json!({ "op": 0, "t": event, "s": sequence, "d": data }))
            }
            received = socket.next() => match received.transpose()? {
                Some(Message::Text(text)) => receive(&mut discord.world(), &text, &sender),
                Some(Message::Close(_)) | None => return Ok(()),
                Some(_) => None,
            },
        };
    }
}

fn receive(world: &mut World, text: &str, session: &UnboundedSender<(&'static str, Value)>) -> Option<Value> {
    if text.len() > 4096 {
        world.breaches.push("a gateway payload over 4096 bytes".to_owned());
    }
    let frame: Value = serde_json::from_str(text).unwrap();
    match frame["op"].as_u64() {
        Some(1) => return Some(json!({ "op": 11 })),
        Some(2) => identify(world, &frame["d"], session),
        // No session can be resumed.
        Some(6) => return Some(json!({ "op": 9, "d": false })),
        _ => {}
    }
    None
}

fn identify(world: &mut World, hello: &Value, session: &UnboundedSender<(&'static str, Value)>) {
    let asks_too_much = hello["intents"].as_u64().unwrap() & PRIVILEGED_INTENTS != 0;
    if !hello["token"].as_str().unwrap().ends_with(TOKEN) || asks_too_much || hello["shard"][1] != world.shards {
        world.breaches.push("an identify with a wrong token, a privileged intent or a wrong shard count".to_owned());
    }
    let shard = hello["shard"][0].as_u64().unwrap();
    let has_guild = world.in_guild && (GUILD >> 22) % world.shards == shard;
    let guilds = Vec::from_iter(has_guild.then(|| json!({ "id": GUILD.to_string(), "unavailable": true })));
    let ready = json!({
        "v": 10, "user": user_json(APPLICATION), "guilds": guilds, "session_id": "session", "shard": hello["shard"],
        "resume_gateway_url": world.gateway_url, "application": { "id": APPLICATION.to_string(), "flags": 0 },
    });
    session.send(("READY", ready)).unwrap();
    world.sessions.insert(shard, session.clone());
    world.identifies += 1;
}
