# Ochos with PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env.
services:
  bot:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?set it in .env}
      DATABASE_URL: postgresql://ochos@database/ochos
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: ochos
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U ochos
      interval: 5s
      retries: 20

volumes:
  database:
