# Put BOT_TOKEN=... in .env, then: docker compose up -d
# For HTTPS and several workers, add DOMAIN=... and COMPOSE_PROFILES=https. See docs/hosting.md.
services:
  bot:
    # One service in both modes, so that webhook workers replace the polling one and never join it.
    extends:
      file: deploy/modes.yml
      service: bot${DOMAIN:+${COMPOSE_PROFILES:+-${COMPOSE_PROFILES}}}
    build: .
    env_file: .env
    environment:
      BOT_TOKEN: ${BOT_TOKEN:?get one from @BotFather and put BOT_TOKEN=... in .env}
      REDIS_URL: redis://redis:6379
      HOST: 0.0.0.0
      PORT: "8080"
    networks: [default, store]
    depends_on:
      redis:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 30s
    ulimits:
      nofile: 16384 # Each open page of the Mini App is a connection.
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: &logging
      driver: local # It rotates.

  redis:
    image: redis:7-alpine
    # A move is acknowledged only once it is on disk, and no game is dropped to make room.
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis:/data
    networks: [store]
    healthcheck:
      test: redis-cli ping | grep -q PONG # It exits with 0 even while it answers LOADING.
      interval: 5s
      timeout: 3s
      start_period: 1m
    restart: unless-stopped
    logging: *logging

  caddy:
    profiles: [https]
    extends:
      file: deploy/modes.yml
      service: caddy${DOMAIN:+${COMPOSE_PROFILES:+-${COMPOSE_PROFILES}}}
    image: caddy:2-alpine
    logging: *logging

networks:
  store:
    internal: true

volumes:
  redis:
  caddy:
