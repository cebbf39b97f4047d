# docs/nightly.md explains how the shards and the state fit together.
name: Nightly

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:
    inputs:
      first-night:
        description: Go on even if no earlier night has left its state
        type: boolean

permissions:
  contents: read

# The state and the corpus, both in `night`, pass from one night to the next, so nights must not overlap.
concurrency:
  group: nightly
  cancel-in-progress: false

env:
  FEED: https://gitlab.inria.fr/scotch/scotch.git
  # Both jobs need the same options here, to take on the same releases.
  RELEASES: --backlog 2 --look-back 4
  SCOTCH_CHECK_CACHE: /tmp/scotch-builds

defaults:
  run:
    shell: bash

jobs:
  search:
    runs-on: ubuntu-latest
    container: node:24-bookworm
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/cache/restore@v5
        id: state
        with:
          path: night
          key: night-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: night-
          # Without the state, the night would start again in silence, and forget every stored replay.
          fail-on-cache-miss: ${{ !inputs.first-night }}
      - uses: actions/cache/restore@v5
        with:
          path: ${{ env.SCOTCH_CHECK_CACHE }}
          key: builds-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: builds-
      - run: npm ci
      - run: >-
          node dist/src/cli/main.js nightly --from "$FEED" ${{ env.RELEASES }} --store night --time 20m
          --shard ${{ matrix.shard }}/${{ strategy.job-total }} --seed ${{ github.run_id }}
          --json night/reports/shard.json --summary /dev/null
      - uses: actions/upload-artifact@v6
        if: ${{ always() }}
        with:
          name: shard-${{ matrix.shard }}
          path: night
          overwrite: true
          retention-days: 7

  conclude:
    needs: search
    # A shard that found something has failed, and that is when this job matters most.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: node:24-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/cache/restore@v5
        id: state
        with:
          path: night
          key: night-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: night-
          # Without the state, the night would start again in silence, and forget every stored replay.
          fail-on-cache-miss: ${{ !inputs.first-night }}
      - uses: actions/cache/restore@v5
        with:
          path: ${{ env.SCOTCH_CHECK_CACHE }}
          key: builds-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: builds-
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: shards
      - run: npm ci
      - run: >-
          node dist/src/cli/main.js nightly --from "$FEED" ${{ env.RELEASES }} --store night --gather shards
          --json reports/nightly.json --html reports/nightly.html --junit reports/nightly.xml
      - uses: actions/cache/save@v5
        # An empty state must not take the place of one that could not be restored.
        if: ${{ always() && steps.state.outcome == 'success' }}
        with:
          path: night
          key: night-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/cache/save@v5
        if: ${{ always() }}
        with:
          path: ${{ env.SCOTCH_CHECK_CACHE }}
          key: builds-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v6
        if: ${{ always() }}
        with:
          name: nightly
          path: |
            reports
            night
          overwrite: true
