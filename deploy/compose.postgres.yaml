# PostgreSQL in place of SQLite. The last lines of .env.example turn it on.
services:
  stolik:
    environment:
      STOLIK_DATABASE_URL: postgresql://stolik@postgres/stolik
      # Outside the address, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    logging:
      driver: local
    environment:
      POSTGRES_USER: stolik
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets a new database up answers only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=stolik]
      interval: 5s
      retries: 20

volumes:
  postgres:
    name: stolik-postgres
