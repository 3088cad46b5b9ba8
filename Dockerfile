FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src \
    && useradd --create-home skywatch \
    && install -d -o skywatch /data

USER skywatch
# Run alone, the image keeps SQLite in /data. docker-compose.yml points it at PostgreSQL instead.
ENV SKYWATCH_DATABASE_URL=sqlite:////data/skywatch.db PYTHONUNBUFFERED=1
EXPOSE 8000
CMD ["skywatch", "serve", "--host", "0.0.0.0"]
