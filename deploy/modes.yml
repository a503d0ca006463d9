# What differs between the two ways to run docker-compose.yml.
# It takes the "-https" pair only if .env has both DOMAIN and COMPOSE_PROFILES=https.
services:
  bot:
    ports:
      - 127.0.0.1:${PORT:-8080}:8080 # for the host's monitoring, or an HTTPS proxy of its own

  caddy:
    command:
      - sh
      - -c
      - echo "HTTPS is off. It needs both DOMAIN=... and COMPOSE_PROFILES=https in .env." >&2; exit 1

  bot-https:
    environment:
      WEBHOOK_URL: https://${DOMAIN:-}/telegram
    deploy:
      replicas: ${WORKERS:-2}
    ports:
      - 127.0.0.1::8080 # Docker picks a free port for each worker.

  caddy-https:
    environment:
      DOMAIN: ${DOMAIN:-}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data # the certificates
    healthcheck:
      test: nc -z 127.0.0.1 443
      interval: 15s
      timeout: 3s
    restart: unless-stopped
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
