FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --bin privateer

FROM debian:bookworm-slim
# Debian drops old versions from its archive, so a pinned one would break the build.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10001 --home-dir /data privateer \
    && install --directory --owner privateer /data
COPY --from=build /source/target/release/privateer /usr/local/bin/privateer
USER 10001
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=sqlite:///data/privateer.db \
    MONITOR_ADDRESS=0.0.0.0:9184
HEALTHCHECK --start-period=60s CMD ["curl", "--fail", "--silent", "--noproxy", "*", "http://127.0.0.1:9184/healthz"]
ENTRYPOINT ["privateer"]
CMD ["run"]
