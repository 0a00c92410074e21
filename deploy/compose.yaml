services:
  redboard:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    # Reaps the processes that watch the private Redis.
    init: true
    ports: ["127.0.0.1:3000:3000"]
    volumes: ["redboard:/var/lib/redboard"]
    restart: unless-stopped
    stop_grace_period: 30s
volumes:
  redboard:
