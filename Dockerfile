# Untried: this image has never been built or run. docs/install-and-backups.md says how to use it.
ARG NODE=24

FROM node:${NODE}-bookworm AS build
WORKDIR /felt
COPY package.json package-lock.json ./
COPY scripts scripts
RUN npm ci --no-audit --no-fund
COPY . .
RUN npm run package \
  && mkdir /opt/felt \
  && tar -xzf release/felt-*-linux-*.tar.gz -C /opt/felt --strip-components=1

FROM debian:bookworm-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends espeak-ng libatomic1 libstdc++6 \
  && rm -rf /var/lib/apt/lists/* \
  && useradd --uid 1000 --user-group --home-dir /data --no-create-home felt \
  && install -d -o felt -g felt -m 0700 /data \
  && ln -s /opt/felt/felt /usr/local/bin/felt
COPY --from=build /opt/felt /opt/felt
USER felt
WORKDIR /data
ENV DATA_DIR=/data ADDR=:8080 MALLOC_ARENA_MAX=1 MALLOC_TRIM_THRESHOLD_=131072
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s \
  CMD ["/opt/felt/node", "-e", "fetch(`http://127.0.0.1:${process.env.ADDR.split(':').pop()}/api/v1/health`).then((reply) => process.exit(reply.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["felt"]
CMD ["serve"]
