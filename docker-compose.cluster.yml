# Two Daybook nodes behind a proxy, on three KurrentDB nodes, at http://localhost. See docs/kurrentdb.md.
name: daybook-cluster

x-daybook: &daybook
  extends: { file: deploy/services.yml, service: daybook }
  environment:
    DAYBOOK_STORE: kurrentdb://kurrentdb-1:2113,kurrentdb-2:2113,kurrentdb-3:2113?tls=false
    DAYBOOK_PUBLIC_URL: &public-url ${DAYBOOK_PUBLIC_URL:-http://localhost}
    # Their ports are not published, so requests come only through the proxy.
    DAYBOOK_TRUST_PROXY: uniquelocal
  # Any two store nodes will do, so none is waited for. Daybook answers 503 until they have a leader.
  depends_on: [kurrentdb-1, kurrentdb-2, kurrentdb-3]

x-member: &member
  KURRENTDB_CLUSTER_SIZE: '3'
  KURRENTDB_DISCOVER_VIA_DNS: 'false'

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ['${DAYBOOK_BIND:-127.0.0.1}:80:80', '${DAYBOOK_BIND:-127.0.0.1}:443:443']
    networks: [front]
    volumes: ['./deploy/Caddyfile:/etc/caddy/Caddyfile:ro', 'certificates:/data']
    environment:
      DAYBOOK_PUBLIC_URL: *public-url
    healthcheck:
      test: [CMD, wget, --quiet, --spider, 'http://127.0.0.1:2019/metrics']
      interval: 10s
    depends_on: [daybook-1, daybook-2]

  daybook-1: *daybook
  daybook-2: *daybook

  kurrentdb-1:
    extends: { file: deploy/services.yml, service: kurrentdb }
    networks: { store: { ipv4_address: 172.29.42.11 } }
    volumes: ['kurrentdb-1:/var/lib/kurrentdb']
    environment:
      <<: *member
      KURRENTDB_REPLICATION_IP: 172.29.42.11
      KURRENTDB_GOSSIP_SEED: 172.29.42.12:2113,172.29.42.13:2113
      KURRENTDB_NODE_HOST_ADVERTISE_AS: 172.29.42.11
      KURRENTDB_ADVERTISE_HOST_TO_CLIENT_AS: kurrentdb-1

  kurrentdb-2:
    extends: { file: deploy/services.yml, service: kurrentdb }
    networks: { store: { ipv4_address: 172.29.42.12 } }
    volumes: ['kurrentdb-2:/var/lib/kurrentdb']
    environment:
      <<: *member
      KURRENTDB_REPLICATION_IP: 172.29.42.12
      KURRENTDB_GOSSIP_SEED: 172.29.42.11:2113,172.29.42.13:2113
      KURRENTDB_NODE_HOST_ADVERTISE_AS: 172.29.42.12
      KURRENTDB_ADVERTISE_HOST_TO_CLIENT_AS: kurrentdb-2

  kurrentdb-3:
    extends: { file: deploy/services.yml, service: kurrentdb }
    networks: { store: { ipv4_address: 172.29.42.13 } }
    volumes: ['kurrentdb-3:/var/lib/kurrentdb']
    environment:
      <<: *member
      KURRENTDB_REPLICATION_IP: 172.29.42.13
      KURRENTDB_GOSSIP_SEED: 172.29.42.11:2113,172.29.42.12:2113
      KURRENTDB_NODE_HOST_ADVERTISE_AS: 172.29.42.13
      KURRENTDB_ADVERTISE_HOST_TO_CLIENT_AS: kurrentdb-3

networks:
  front:
  store:
    internal: true
    ipam:
      # Other containers get their addresses from the upper half.
      config: [{ subnet: 172.29.42.0/24, ip_range: 172.29.42.128/25 }]

volumes:
  certificates:
  kurrentdb-1:
  kurrentdb-2:
  kurrentdb-3:
