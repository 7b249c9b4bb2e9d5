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
      # An import is one write of up to 100,000 events, which can take longer to commit than the default 2 seconds.
      KURRENTDB_PREPARE_TIMEOUT_MS: '30000'
      KURRENTDB_COMMIT_TIMEOUT_MS: '30000'
    healthcheck:
      # A node with certificates answers only HTTPS, and they need not name the loopback address.
      test: >-
        scheme=https; [ "$$KURRENTDB_INSECURE" = true ] && scheme=http;
        curl --fail --silent --insecure "$$scheme://127.0.0.1:$$KURRENTDB_NODE_PORT/health/live"
      interval: 5s
      timeout: 5s
      start_period: 2m
