# Put BOT_TOKEN=... in .env, then: docker compose up -d
services:
  bot:
    build: .
    env_file: .env
    environment:
      BOT_TOKEN: ${BOT_TOKEN:?get one from @BotFather and put BOT_TOKEN=... in .env}
      REDIS_URL: redis://redis:6379
      HOST: 0.0.0.0
      PORT: "8080"
    ports:
      - 127.0.0.1:${PORT:-8080}:8080 # for the host's HTTPS proxy and its monitoring
    networks: [default, store]
    depends_on:
      redis:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 30s
    cap_drop: [ALL]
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

networks:
  store:
    internal: true

volumes:
  redis:
