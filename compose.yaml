services:
  privateer:
    build: .
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      RUST_LOG: ${RUST_LOG:-warn,privateer=info}
    volumes:
      - games:/data
    stop_grace_period: 15s

volumes:
  games:
