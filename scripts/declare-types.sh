#!/bin/sh
# Generates the client's TypeScript declarations and shapes, under the folder given.
# They are committed, since a server has no Node.
set -e
cd "$(dirname "$0")/.."
web=service/dicereferee/web
to=${1:-$web}
rm -rf "$to/declarations"
npx openapi-typescript openapi.yaml --output "$to/client/api.d.ts" > /dev/null
python scripts/record_shapes.py > "$to/client/shapes.js"
npx tsc $web/client/index.js --allowJs --declaration --emitDeclarationOnly --strict --noCheck \
    --target es2023 --module nodenext --outDir "$to/declarations"
