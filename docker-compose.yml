# One Daybook on one KurrentDB, at http://localhost:4280. See docs/kurrentdb.md.
name: daybook

services:
  daybook:
    extends: { file: deploy/services.yml, service: daybook }
    ports: ['${DAYBOOK_BIND:-127.0.0.1}:4280:4280']
    environment:
      DAYBOOK_STORE: kurrentdb://kurrentdb:2113?tls=false
      DAYBOOK_PUBLIC_URL: ${DAYBOOK_PUBLIC_URL:-http://localhost:4280}
      DAYBOOK_TRUST_PROXY: ${DAYBOOK_TRUST_PROXY:-}
    depends_on:
      kurrentdb: { condition: service_healthy }

  kurrentdb:
    extends: { file: deploy/services.yml, service: kurrentdb }
    networks: [store]
    volumes: ['kurrentdb:/var/lib/kurrentdb']
    environment:
      KURRENTDB_CLUSTER_SIZE: '1'

networks:
  front:
  store:
    internal: true

volumes:
  kurrentdb:
