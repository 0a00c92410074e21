services:
  redboard:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    # Reaps the processes that watch the private Redis.
    init: true
    ports: ["127.0.0.1:3000:3000"]
    # Taken from the shell, or from a .env beside this file. With no value here, one that is unset stays unset.
    environment:
      - REDBOARD_PUBLIC_URL
      - REDBOARD_TRUSTED_PROXY
      - REDBOARD_PEOPLE_PER_ADDRESS
      - REDBOARD_MAX_MEMORY
      - REDBOARD_DAILY_BACKUPS
      - REDBOARD_REDIS_URL
      - REDBOARD_REDIS_REPLICAS
      - REDBOARD_KEY_PREFIX
      - REDBOARD_ACCEPT_WEAK_DURABILITY
      - REDBOARD_ALLOW_WEBHOOKS_TO
      - REDBOARD_METRICS_LISTEN
      - REDBOARD_LOG_FORMAT
      - REDBOARD_LOG_REQUESTS
    volumes: ["redboard:/var/lib/redboard"]
    restart: unless-stopped
    stop_grace_period: 30s
volumes:
  redboard:
