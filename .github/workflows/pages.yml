name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

# One release at a time, and never one cut short.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  # The dependencies' code runs here, so this job can only read.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm ci --ignore-scripts
      - run: npm run build
        env:
          VITE_PUBLIC_URL: ${{ steps.pages.outputs.base_url }}/
          # A repository variable, such as wss://snake.example.org. Without it, players name a server themselves.
          VITE_ROOM_SERVER: ${{ vars.ROOM_SERVER }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
