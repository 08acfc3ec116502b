//! A stand-in for Discord on loopback: REST behind an HTTPS proxy, and a gateway. The unmodified binary reaches it
//! through `HTTPS_PROXY` and `SSL_CERT_FILE`. Any breach of Discord's limits fails the test that caused it.

mod gateway;
mod handle;
mod ids;
mod limits;
mod lookups;
mod proxy;
mod rest;
mod routes;
mod session;
mod users;
mod world;

use std::sync::{Arc, Mutex};

use tokio::net::TcpListener;

pub use handle::Discord;
pub use ids::{APPLICATION, GUILD, TOKEN};
pub use world::{Channel, Fault, Message, World, channel_kind, permission};

impl Discord {
    pub async fn start() -> Self {
        let bind = async || TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (proxy, gateway) = (bind().await, bind().await);
        let (certificate, tls) = proxy::identity();
        let discord = Self {
            world: Arc::new(Mutex::new(World::new(format!("ws://{}", gateway.local_addr().unwrap())))),
            proxy_url: format!("http://{}", proxy.local_addr().unwrap()),
            certificate,
        };
        tokio::spawn(proxy::serve(discord.clone(), proxy, tls));
        tokio::spawn(gateway::serve(discord.clone(), gateway));
        discord
    }
}
