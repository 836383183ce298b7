#!/bin/sh
# Gets redis-server and the npm packages for the tests, where that can be done without asking. It never fails:
# a test that lacks a program is skipped, loudly, and CI turns each skip into a failure.
cd "$(dirname "$0")/.." || exit

has() { command -v "$1" >/dev/null 2>&1; }

if ! has redis-server; then
    for conda in micromamba mamba conda; do
        has $conda && $conda create --yes --quiet --prefix "$PWD/.tools" --override-channels \
            --channel conda-forge redis-server && break
    done
fi
if ! has redis-server && [ "$(id -u)" = 0 ] && has apt-get; then
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq redis-server
fi
has redis-server || echo "!!! No redis-server: every test of Redis will be SKIPPED. Install it to run them. !!!" >&2

for folder in . tests/contract examples/typescript; do
    installed=$folder/node_modules/.package-lock.json
    if has npm && { [ ! -e $installed ] || [ $folder/package-lock.json -nt $installed ]; }; then
        (cd $folder && npm ci --silent --no-audit --no-fund)
    fi
done
exit 0
