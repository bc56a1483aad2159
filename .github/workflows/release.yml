name: Release

on:
  workflow_dispatch:

permissions: {}

jobs:
  release:
    name: Test, attest and tag
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # Makes the tag and the release.
      id-token: write # Signs without a key.
      attestations: write # Stores the attestation.
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-node@6044e13b5dc448c55e2357c09f80417699197238 # v6.2.0
        with:
          node-version: 26
          package-manager-cache: false
      - run: npm ci
      - run: npm test
      - name: The committed bundles are what the source builds
        run: test -z "$(git status --porcelain --untracked-files=all)"
      - id: attest
        uses: ./
        with:
          mode: attest
          store: github
      - name: Tag the version in package.json
        env:
          GH_TOKEN: ${{ github.token }}
          BUNDLE: ${{ steps.attest.outputs.bundle-path }}
        run: |
          gh release create "v$(node -p 'require("./package.json").version')" --target "$GITHUB_SHA" \
            --notes-file CHANGELOG.md "$(npm pack --silent)" "$BUNDLE"
