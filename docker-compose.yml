# `docker compose up` prints the link that creates the owner's account.
services:
  site:
    build: .
    restart: unless-stopped
    ports:
      - "8000:8000"
    environment:
      SKYWATCH_SITE_URL: ${SKYWATCH_SITE_URL:-}
    volumes:
      - data:/data
    healthcheck:
      test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://localhost:8000/healthz')"]
      interval: 30s
      start_period: 20s

volumes:
  data:
