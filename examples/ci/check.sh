#!/bin/sh
# For your CI: copy this folder, and run check.sh URL [options for schemathesis].
# It needs curl, jq and schemathesis. Set API_KEY if the instance has keys. It must have no rate limit.
# PHASES=examples,coverage,fuzzing,stateful makes a longer and more thorough run.
set -eu
server=${1:?Give the address of a running instance.}
server=${server%/}
shift
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# call PATH [TOKEN BODY] leaves the reply in $work/reply.
call() {
    curl --silent --show-error --fail-with-body --output "$work/reply" "$server$1" ${3:+--data "$3"} \
        --header 'Content-Type: application/json' --header "X-API-Key: ${API_KEY:-}" \
        --header "Authorization: Bearer ${2:-none}" && return
    echo "$server$1 failed. $(cat "$work/reply" 2> /dev/null)" >&2
    exit 1
}

expect() {
    found=$(jq --compact-output "$1" "$work/reply")
    [ "$found" = "$2" ] && return
    echo "The seeded duel differs: $1 is $found, and should be $2." >&2
    exit 1
}

# A seeded duel plays the same in every release, so your tests can expect its exact outcome.
call /melee none '{
    "first": {"name": "Sigrun", "fighting": 5}, "second": {"name": "Bandit", "fighting": 4}, "seed": "ci"
}'
created=$(cat "$work/reply")
move() {
    body=$(echo "$created" | jq "{melee_id: .melee.melee_id} + $3")
    call "/melee/$1" "$(echo "$created" | jq --raw-output ".tokens.$2")" "$body"
}
move declare first '{version: 1, claim: {count: 4, face: 6}}'
expect .your_faces '[3,1,3,6,6]'
move respond second '{version: 2, response: "challenge"}'
expect .last_round.hits '{"attacker":1,"defender":1}'

# From a file, since schemathesis does not test the address that it loaded the spec from.
call /openapi.json
mv "$work/reply" "$work/openapi.json"
SERVER_URL=$server PYTHONPATH=$here PYTHONDONTWRITEBYTECODE=1 schemathesis --config-file "$here/schemathesis.toml" \
    run "$work/openapi.json" --url "$server" --phases "${PHASES:-examples,fuzzing}" "$@"
echo "The contract holds, every operation succeeded, and the seeded duel ended as it always does."
