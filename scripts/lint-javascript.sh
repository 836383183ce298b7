#!/bin/sh
# Checks the JavaScript's format, lint and types. Without Node that is skipped, loudly, and in CI it is a failure.
set -e
cd "$(dirname "$0")/.."
if [ ! -e node_modules/.bin/tsc ]; then
    echo "!!! No npm: the JavaScript was NOT checked. Install Node 20 or later to check it. !!!" >&2
    exec test -z "${CI:-}"
fi
npm run --silent lint
scripts/declare-types.sh .tools/web
for generated in client/api.d.ts client/shapes.js declarations; do
    diff -rq .tools/web/$generated service/dicereferee/web/$generated || { echo "Run: make openapi" >&2; exit 1; }
done
