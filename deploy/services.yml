# What the two compose files share.
services:
  daybook:
    build: ..
    init: true
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    networks: [front, store]
    environment:
      # If it is unset, the first start makes a key and prints a sign-in link.
      DAYBOOK_OWNER_KEY: ${DAYBOOK_OWNER_KEY:-}

  kurrentdb:
    image: docker.kurrent.io/kurrent-latest/kurrentdb:26.0.3
    restart: unless-stopped
    stop_grace_period: 1m
    environment:
      # No TLS and no login: its network is internal, and its ports must never be published.
      KURRENTDB_INSECURE: 'true'
      KURRENTDB_NODE_PORT: '2113'
      KURRENTDB_TELEMETRY_OPTOUT: 'true'
    healthcheck:
      test: [CMD, curl, --fail, --silent, 'http://127.0.0.1:2113/health/live']
      interval: 5s
      timeout: 5s
      start_period: 2m
