//! The HTTPS proxy, which answers for Discord's hosts itself and connects to nothing.

use std::sync::Arc;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::PrivateKeyDer;

use super::handle::Discord;
use super::rest;

const HOSTS: [&str; 2] = ["discord.com", "cdn.discordapp.com"];

/// A new certificate for Discord's hosts, in PEM, and the server's end of it.
pub fn identity() -> (String, TlsAcceptor) {
    let made = rcgen::generate_simple_self_signed(HOSTS.map(String::from)).unwrap();
    let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, which a loopback test does not need")]
    let config = ServerConfig::builder().with_no_client_auth();
    (made.cert.pem(), Arc::new(config.with_single_cert(vec![made.cert.der().clone()], key).unwrap()).into())
}

pub async fn serve(discord: Discord, listener: TcpListener, tls: TlsAcceptor) {
    while let Ok((stream, _)) = listener.accept().await {
        tokio::spawn(tunnel(discord.clone(), stream, tls.clone()));
    }
}

async fn tunnel(discord: Discord, mut stream: TcpStream, tls: TlsAcceptor) -> std::io::Result<()> {
    stream.set_nodelay(true)?;
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        head.push(stream.read_u8().await?.into());
    }
    if !HOSTS.iter().any(|host| head.starts_with(&format!("CONNECT {host}:443 "))) {
        discord.world().breaches.push(format!("a request for another host: {head}"));
        return Ok(());
    }
    stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
    let service = service_fn(|request| rest::answer(&discord, request));
    http1::Builder::new()
        .serve_connection(TokioIo::new(tls.accept(stream).await?), service)
        .await
        .map_err(std::io::Error::other)
}
