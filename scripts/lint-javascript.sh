#!/bin/sh
# Checks the JavaScript's format, lint and types. Without Node that is skipped, loudly, and in CI it is a failure.
cd "$(dirname "$0")/.." || exit
[ -e node_modules/.bin/tsc ] && exec npm run --silent lint
echo "!!! No npm: the JavaScript was NOT checked. Install Node 20 or later to check it. !!!" >&2
[ -z "${CI:-}" ]
