#!/usr/bin/env bash
# Installs the package as a user would, from a tarball and from a git URL, and uses it outside the checkout.
set -euo pipefail

project="$PWD"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

npx --no publint --strict
tarball="$scratch/$(npm pack --silent --pack-destination "$scratch")"

for source in "$tarball" "git+file://$project#$(git rev-parse HEAD)"; do
  consumer="$(mktemp -d -p "$scratch")"
  cp __tests__/fixtures/consumer/* "$consumer"
  (
    cd "$consumer"
    git init --quiet
    echo node_modules > .gitignore
    npm install --no-audit --no-fund --loglevel=error "$source"
    npx --no uai-guard init
    npx --no uai-guard check --phase required | tail -n 1
    "$project/node_modules/.bin/tsc"
    node consumer.js
    test -s node_modules/uai-guard/dist/THIRD-PARTY-LICENSES.txt
    # With a script named "build", npm would leave a link into its temporary clone here.
    npm install --global --prefix "$consumer.global" --no-audit --no-fund --loglevel=error "$source"
    "$consumer.global/bin/uai-guard" check | tail -n 1
  )
done
