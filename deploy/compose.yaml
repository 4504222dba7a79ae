# The game behind Caddy, which gets and renews the certificate. In this folder:
#   echo DOMAIN=play.example.org > .env
#   docker compose up --build --detach
name: fairy-race

services:
  game:
    build: ..
    restart: unless-stopped
    # The server gives requests 10 s to finish, and the database as long again.
    stop_grace_period: 25s
    # Settings of your own go there, where an upgrade leaves them.
    env_file: .env
    environment:
      FAIRY_RACE_PUBLIC_URL: https://${DOMAIN:?put DOMAIN=your.domain in .env}
      # No port of this service is published, so only Caddy can reach it.
      FAIRY_RACE_TRUST_PROXY: "true"
    volumes:
      - games:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  games:
  certificates:
