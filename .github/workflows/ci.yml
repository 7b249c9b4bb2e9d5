name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: ['20.19', '22', '24']
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: .ci/run

  kurrentdb:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    services:
      kurrentdb:
        image: docker.kurrent.io/kurrent-latest/kurrentdb:26.0.3
        env:
          KURRENTDB_CLUSTER_SIZE: '1'
          KURRENTDB_INSECURE: 'true'
          KURRENTDB_NODE_PORT: '2113'
          KURRENTDB_TELEMETRY_OPTOUT: 'true'
        ports: ['127.0.0.1:2113:2113']
        options: >-
          --health-cmd "curl --fail --silent http://127.0.0.1:2113/health/live"
          --health-interval 5s
          --health-retries 24
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: '24'
          cache: npm
      - run: npm ci
      - run: npx jest --runInBand test/store/contract test/store/two-nodes
        env:
          KURRENTDB_TEST_URL: kurrentdb://127.0.0.1:2113?tls=false
