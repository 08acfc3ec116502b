services:
  privateer:
    build: .
    restart: unless-stopped
    env_file: .env
    # These override .env, whose values would be for a bot outside the container.
    environment:
      DATABASE_URL: sqlite:///data/privateer.db
      MONITOR_ADDRESS: 0.0.0.0:9184
    # Monitoring has no password, so only this machine may reach it.
    ports:
      - 127.0.0.1:9184:9184
    volumes:
      - games:/data
    stop_grace_period: 15s

volumes:
  games:
