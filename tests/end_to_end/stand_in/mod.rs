//! A stand-in for Discord on loopback: REST behind an HTTPS proxy, and a gateway. The unmodified binary reaches it
//! through `HTTPS_PROXY` and `SSL_CERT_FILE`. Any breach of Discord's limits fails the test that caused it.

mod gateway;
mod limits;
mod proxy;
mod rest;
mod users;
mod world;

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use tokio::net::TcpListener;

pub use world::{Channel, Fault, Message, World, permission};

pub const TOKEN: &str = "stand-in.token.never-to-be-logged";
pub const GUILD: u64 = 700 << 22;
const APPLICATION: u64 = 42;
/// Only a hung test waits this long.
const PATIENCE: Duration = Duration::from_secs(90);

#[derive(Clone)]
pub struct Discord {
    world: Arc<Mutex<World>>,
    pub proxy_url: String,
    pub certificate: String,
}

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

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    pub fn assert_no_breach(&self) {
        let breaches = self.world().breaches.clone();
        assert!(breaches.is_empty(), "Discord's limits were breached: {breaches:#?}");
    }

    /// Waits until `look` finds something.
    pub async fn until<T>(&self, what: &str, mut look: impl FnMut(&World) -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            self.assert_no_breach();
            if let Some(found) = look(&self.world()) {
                return found;
            }
            assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
            tokio::time::sleep(Duration::from_millis(3)).await;
        }
    }
}
