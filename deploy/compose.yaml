# Stolik on SQLite, behind Caddy. docs/hosting.md has the steps.
x-service: &service
  restart: unless-stopped
  logging:
    driver: local

services:
  stolik:
    <<: *service
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    environment:
      STOLIK_HOST: 0.0.0.0
      STOLIK_PORT: "8080"
    volumes:
      - data:/data
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  caddy:
    <<: *service
    image: caddy:2
    environment:
      STOLIK_PUBLIC_URL: ${STOLIK_PUBLIC_URL:?set it in .env}
      UPSTREAM: stolik:8080
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

# Named here, since Compose 1 has no `name` for the project and would call them after this folder.
volumes:
  data:
    name: stolik-data
  certificates:
    name: stolik-certificates
