//! The gateway: hello, identify, resume, heartbeats and dispatched events.

use std::collections::VecDeque;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::unbounded_channel;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::{self, Message};

use super::handle::Discord;
use super::ids::{APPLICATION, GUILD, TOKEN};
use super::session::{Frame, Link, Session};
use super::world::{World, user_json};

const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
const SHARDING_REQUIRED: u16 = 4011;

impl World {
    /// Breaks every gateway connection. Unless `resumable`, its session is lost too.
    pub fn cut_gateway(&mut self, resumable: bool) {
        for session in self.sessions.values_mut() {
            let _ = session.link.send(Frame::Cut);
            if !resumable {
                session.id.clear();
            }
        }
    }
}

pub async fn serve(discord: Discord, listener: TcpListener) {
    while let Ok((stream, _)) = listener.accept().await {
        match &mut discord.world().connections_left {
            Some(0) => continue,
            Some(left) => *left -= 1,
            None => {}
        }
        let discord = discord.clone();
        // An error here is the bot going away, which tests do on purpose.
        tokio::spawn(async move { connection(discord, stream).await.ok() });
    }
}

async fn connection(discord: Discord, stream: TcpStream) -> Result<(), Box<tungstenite::Error>> {
    stream.set_nodelay(true).unwrap();
    let mut socket = tokio_tungstenite::accept_async(stream).await?;
    let (link, mut frames): (Link, _) = unbounded_channel();
    let interval = discord.world().heartbeat_interval_ms;
    link.send(Frame::Json(json!({ "op": 10, "d": { "heartbeat_interval": interval } }))).unwrap();
    loop {
        tokio::select! {
            frame = frames.recv() => match frame {
                Some(Frame::Json(frame)) => socket.send(Message::Text(frame.to_string())).await?,
                Some(Frame::Close(code)) => socket.close(Some(CloseFrame { code: code.into(), reason: "".into() })).await?,
                Some(Frame::Cut) | None => return Ok(()),
            },
            received = socket.next() => match received.transpose()? {
                Some(Message::Text(text)) => receive(&mut discord.world(), &text, &link),
                Some(Message::Close(_)) | None => return Ok(()),
                Some(_) => {}
            },
        };
    }
}

fn receive(world: &mut World, text: &str, link: &Link) {
    if text.len() > 4096 {
        world.breaches.push("a gateway payload over 4096 bytes".to_owned());
    }
    let frame: Value = serde_json::from_str(text).unwrap();
    match frame["op"].as_u64() {
        Some(1) => link.send(Frame::Json(json!({ "op": 11 }))).unwrap(),
        Some(2) => identify(world, &frame["d"], link),
        Some(6) => resume(world, &frame["d"], link),
        _ => {}
    }
}

fn identify(world: &mut World, hello: &Value, link: &Link) {
    let asks_too_much = hello["intents"].as_u64().unwrap() & PRIVILEGED_INTENTS != 0;
    if !hello["token"].as_str().unwrap().ends_with(TOKEN)
        || asks_too_much
        || hello["shard"][1].as_u64() > Some(world.shards)
    {
        world.breaches.push("an identify with a wrong token, a privileged intent or a wrong shard count".to_owned());
    }
    world.identifies += 1;
    let has_too_few_shards = hello["shard"][1] != world.shards;
    if let Some(code) = has_too_few_shards.then_some(SHARDING_REQUIRED).or(world.closes_logins_with) {
        return link.send(Frame::Close(code)).unwrap();
    }
    let (shard, id) = (hello["shard"][0].as_u64().unwrap(), format!("session-{}", world.identifies));
    let has_guild = world.in_guild && (GUILD >> 22) % world.shards == shard;
    let guilds = Vec::from_iter(has_guild.then(|| json!({ "id": GUILD.to_string(), "unavailable": true })));
    let ready = json!({
        "v": 10, "user": user_json(APPLICATION), "guilds": guilds, "session_id": id, "shard": hello["shard"],
        "resume_gateway_url": world.gateway_url, "application": { "id": APPLICATION.to_string(), "flags": 0 },
    });
    let mut session = Session { id, sequence: 0, sent: VecDeque::new(), link: link.clone() };
    session.dispatch("READY", ready);
    world.sessions.insert(shard, session);
}

fn resume(world: &mut World, asked: &Value, link: &Link) {
    let Some(session) = world.sessions.values_mut().find(|session| asked["session_id"] == session.id) else {
        return link.send(Frame::Json(json!({ "op": 9, "d": false }))).unwrap();
    };
    for missed in session.sent.iter().filter(|frame| frame["s"].as_u64() > asked["seq"].as_u64()) {
        link.send(Frame::Json(missed.clone())).unwrap();
    }
    session.link = link.clone();
    session.dispatch("RESUMED", json!({}));
    world.resumes += 1;
}
