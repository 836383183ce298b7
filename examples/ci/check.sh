#!/bin/sh
# For your CI: check.sh URL [options for schemathesis].
# It needs curl, jq and schemathesis, and an instance with no API keys or rate limit.
set -eu
server=${1:?Give the address of a running instance.}
shift

schemathesis run "$server/openapi.json" "$@"

call() {
    path=$1 token=$2 body=$3
    curl --silent --show-error --fail-with-body "$server$path" --data "$body" \
        --header 'Content-Type: application/json' --header "Authorization: Bearer $token"
}

# A seeded duel plays the same in every release, so your tests can expect its exact outcome.
created=$(call /melee none '{
    "first": {"name": "Sigrun", "fighting": 5}, "second": {"name": "Bandit", "fighting": 4}, "seed": "ci"
}')
move() {
    name=$1 seat=$2 fields=$3
    call "/melee/$name" "$(echo "$created" | jq -r ".tokens.$seat")" "$(echo "$created" | jq "{melee_id: .melee.melee_id} + $fields")"
}
move declare first '{version: 1, claim: {count: 4, face: 6}}' | jq --exit-status '.your_faces == [3, 1, 3, 6, 6]' > /dev/null
move respond second '{version: 2, response: "challenge"}' | jq --exit-status '.last_round.hits == {attacker: 1, defender: 1}' > /dev/null
echo "The contract holds, and the seeded duel ended as it always does."
