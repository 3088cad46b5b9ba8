# `docker compose up` prints the link that creates the owner's account.
x-skywatch: &skywatch
  build: .
  init: true
  restart: unless-stopped
  depends_on:
    database:
      condition: service_healthy
  environment:
    SKYWATCH_DATABASE_URL: postgresql+psycopg://skywatch@database/skywatch
    PGPASSWORD: &password ${POSTGRES_PASSWORD:-skywatch} # apart from the URL, so it needs no escaping
    SKYWATCH_SITE_URL: ${SKYWATCH_SITE_URL:-}
    SKYWATCH_SMTP_URL: ${SKYWATCH_SMTP_URL:-}
    SKYWATCH_MAIL_FROM: ${SKYWATCH_MAIL_FROM:-}
    SKYWATCH_WEBHOOK_HOSTS: ${SKYWATCH_WEBHOOK_HOSTS:-}
    SKYWATCH_TRUSTED_PROXIES: ${SKYWATCH_TRUSTED_PROXIES:-}

services:
  site:
    <<: *skywatch
    command: [skywatch, serve, --host, 0.0.0.0, --no-worker]
    ports:
      - "8000:8000"
    healthcheck:
      test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 30s
      start_period: 30s

  worker:
    <<: *skywatch
    command: [skywatch, worker]
    healthcheck:
      test: [CMD, skywatch, worker, --check]
      interval: 60s
      start_period: 30s

  database: # it has no published port: only the other two can reach it
    image: postgres:15
    user: postgres
    restart: unless-stopped
    environment:
      POSTGRES_USER: skywatch
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first-run setup listens on its socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, skywatch]
      interval: 5s
      start_period: 30s

volumes:
  database:
