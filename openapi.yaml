openapi: 3.1.0
info:
  summary: Tabletop RPG rules, hidden dice included.
  description: |
    Dice Referee resolves tabletop RPG rules for virtual tabletops, chat bots and apps.

    ## Play a melee

    1. `POST /melee` with two fighters. The reply holds a token for each seat, or an invitation if you ask for one.
    2. The attacker reads `your_faces` from `GET /melee/{melee_id}`, with `Authorization: Bearer <token>`.
    3. The attacker claims a set, true or not, with `POST /melee/declare`.
    4. The defender accepts or challenges with `POST /melee/respond`. The reply's `last_round` says what
       happened. Roles swap, and play goes on from step 2 until `phase` is `finished`.

    Dice that nobody challenged are never shown to anyone but their owner, not even to the gm.

    `/skirmishes` is the same game for whole parties, `/encounters` tracks a Project Valiant fight, and `/campaigns` keeps
    its party for years. Their seats, versions and retries work in the same way.

    ## Follow games on one socket

    `GET /socket` is a WebSocket of JSON frames. `{id, follow: <a game's id>, token}` brings the view and then each change.
    `{id, post: <a path>, body, token, key}` is any POST below, and is answered with `{id, status, body}`. A JavaScript client
    for it is at `/web/client/index.js`.

    ## Never lose or repeat a move

    Send the `version` that you saw with each move, and a fresh `Idempotency-Key`. After a timeout or a 503,
    send the very same request again: it is played once, and you get the first reply.

    ## Roll without a game

    Every other route is stateless. Each takes the dice that your table rolled, or rolls for you and returns
    the `seed` that it used. The same request and seed give the same dice in every release.

    ## Read replies

    An absent value is left out, never `null`. `text` is a line that is safe to post in public chat. Replies
    may gain fields, so ignore those that you do not know. Requests may not: an unknown field is refused.

    Errors are `application/problem+json`, with a stable `code` and a `detail` that says what to mend. 422 means
    that the request breaks this document. 409 means that it does not, but the rules or the game refuse it.
  license:
    name: MIT
    identifier: MIT
  title: Dice Referee
  version: 2.0.0
servers:
- url: /
tags:
- name: melee
  description: The bluffing melee, whose hidden dice the server holds.
- name: skirmishes
  description: A whole fight between sides, with blades and bows, as one game.
- name: ranged
  description: 'Shots: match a face with the defender''s dice.'
- name: npcs
  description: Retired warriors, for any village.
- name: rolls
  description: Die codes, the Wild Die, and Character and Fate Points.
- name: combat
  description: Initiative and attacks, one at a time and with nothing stored.
- name: spells
  description: When a spell goes off, and what happens when it fails.
- name: market
  description: The catalog, and a whole shopping list priced on one roll.
- name: equipment
  description: What time, use and theft do to an equipment sheet.
- name: camp
  description: Random encounters at a wilderness camp.
- name: sheets
  description: 'Character sheets: read them from stat blocks, take them travelling, and treat their wounds.'
- name: encounters
  description: A whole Project Valiant fight, with the bookkeeping done for you.
- name: encounter_moves
  description: Moves in an encounter. Each returns the mover's view, with what just happened.
- name: campaigns
  description: A Project Valiant party that is kept from week to week, with a seat for each player.
- name: campaign_moves
  description: Moves in a campaign. Each is made to it as it stands, so `version` is needed only with `undo`.
- name: tables
  description: 'A GM''s own random tables: read them from pasted text, and roll on them.'
- name: odds
  description: Probabilities, computed and never sampled.
- name: links
  description: Handing an invitation to a phone.
- name: service
  description: Health, readiness, metrics and this document.
paths:
  /melee:
    post:
      tags:
      - melee
      operationId: create_melee
      summary: Start a melee
      description: |-
        `first` attacks in round 1, whose dice are rolled once both players are there. Hand each seat its token or its
        invitation, and keep the gm's token. A bot moves at once, so a melee of two bots comes back finished.
      security:
      - {}
      - api_key: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedMelee'
          links:
            declare_claim:
              operationId: declare_claim
              description: Send `melee_id` and `version` from this reply in the body.
              x-requestBody:
                melee_id: $response.body#/melee/melee_id
                version: $response.body#/melee/version
            respond_to_claim:
              operationId: respond_to_claim
              description: Send `melee_id` and `version` from this reply in the body.
              x-requestBody:
                melee_id: $response.body#/melee/melee_id
                version: $response.body#/melee/version
            concede_melee:
              operationId: concede_melee
              description: Send `melee_id` and `version` from this reply in the body.
              x-requestBody:
                melee_id: $response.body#/melee/melee_id
                version: $response.body#/melee/version
            get_melee:
              operationId: get_melee
              parameters:
                melee_id: $response.body#/melee/melee_id
            list_rounds:
              operationId: list_rounds
              parameters:
                melee_id: $response.body#/melee/melee_id
            get_advice:
              operationId: get_advice
              parameters:
                melee_id: $response.body#/melee/melee_id
            reissue_melee_seat:
              operationId: reissue_melee_seat
              parameters:
                melee_id: $response.body#/melee/melee_id
            delete_melee:
              operationId: delete_melee
              parameters:
                melee_id: $response.body#/melee/melee_id
            join_melee:
              operationId: join_melee
              description: Send `melee_id` and `invite` from this reply in the body.
              x-requestBody:
                melee_id: $response.body#/melee/melee_id
                invite: $response.body#/invites/second
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMelee'
            example:
              first:
                name: Sigrun
                fighting: 5
                hit_points: 6
              second:
                name: Bandit
                fighting: 4
                hit_points: 4
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
  /melee/join:
    post:
      tags:
      - melee
      operationId: join_melee
      summary: Trade an invitation for a seat's token
      description: An invitation works once. Send an Idempotency-Key, or a lost reply loses the token with it.
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JoinedMelee'
          links:
            declare_claim:
              operationId: declare_claim
              description: Send `melee_id` and `version` from this reply in the body.
              x-requestBody:
                melee_id: $response.body#/melee/melee_id
                version: $response.body#/melee/version
            respond_to_claim:
              operationId: respond_to_claim
              description: Send `melee_id` and `version` from this reply in the body.
              x-requestBody:
                melee_id: $response.body#/melee/melee_id
                version: $response.body#/melee/version
            concede_melee:
              operationId: concede_melee
              description: Send `melee_id` and `version` from this reply in the body.
              x-requestBody:
                melee_id: $response.body#/melee/melee_id
                version: $response.body#/melee/version
            get_melee:
              operationId: get_melee
              parameters:
                melee_id: $response.body#/melee/melee_id
            list_rounds:
              operationId: list_rounds
              parameters:
                melee_id: $response.body#/melee/melee_id
            get_advice:
              operationId: get_advice
              parameters:
                melee_id: $response.body#/melee/melee_id
            reissue_melee_seat:
              operationId: reissue_melee_seat
              parameters:
                melee_id: $response.body#/melee/melee_id
            delete_melee:
              operationId: delete_melee
              parameters:
                melee_id: $response.body#/melee/melee_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MeleeInvitation'
            example:
              melee_id: m_5f0c2a9e41b7d3688c1e07a4b92d6f13
              invite: second.9d41c07be3a2586f10c4d7e92ab3f658
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
  /melee/{melee_id}:
    get:
      tags:
      - melee
      operationId: get_melee
      summary: See the melee from your seat
      description: 'With `after` and `wait` it is a long poll: the reply comes when the version changes or the time
        is up.'
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MeleeView'
          links:
            declare_claim:
              operationId: declare_claim
              description: Send `melee_id` and `version` from this reply in the body.
              x-requestBody:
                melee_id: $response.body#/melee_id
                version: $response.body#/version
            respond_to_claim:
              operationId: respond_to_claim
              description: Send `melee_id` and `version` from this reply in the body.
              x-requestBody:
                melee_id: $response.body#/melee_id
                version: $response.body#/version
            concede_melee:
              operationId: concede_melee
              description: Send `melee_id` and `version` from this reply in the body.
              x-requestBody:
                melee_id: $response.body#/melee_id
                version: $response.body#/version
            get_melee:
              operationId: get_melee
              parameters:
                melee_id: $response.body#/melee_id
            list_rounds:
              operationId: list_rounds
              parameters:
                melee_id: $response.body#/melee_id
            get_advice:
              operationId: get_advice
              parameters:
                melee_id: $response.body#/melee_id
            reissue_melee_seat:
              operationId: reissue_melee_seat
              parameters:
                melee_id: $response.body#/melee_id
            delete_melee:
              operationId: delete_melee
              parameters:
                melee_id: $response.body#/melee_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '414':
          $ref: '#/components/responses/AddressTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      parameters:
      - name: after
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          format: int64
        description: The version that you have.
      - name: wait
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 30
        description: Seconds to wait while the version is still `after`. 0 by default.
      - name: peek
        in: query
        required: false
        schema:
          type: boolean
        description: Read without showing up, and so without starting the game or its clock. In place of a token,
          an invitation that still works gets the spectator's view.
    parameters:
    - in: path
      name: melee_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^m_[0-9a-f]{32}$
    delete:
      tags:
      - melee
      operationId: delete_melee
      summary: Delete the melee
      description: For the gm alone.
      security:
      - seat_token: []
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
  /melee/{melee_id}/events:
    get:
      tags:
      - melee
      operationId: stream_melee
      summary: Follow the melee as server-sent events
      description: |-
        Each event's data is a MeleeView and its id the version, starting with the current one. The stream ends
        with the melee, or after five minutes: then reconnect with Last-Event-ID.
      security:
      - seat_token: []
      - spectator_token: []
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                description: Events whose `data` is a view in JSON, and whose `id` is its version.
        '204':
          description: The game is over, and Last-Event-ID names its last view.
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '414':
          $ref: '#/components/responses/AddressTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      parameters:
      - name: Last-Event-ID
        in: header
        schema:
          type: string
          minLength: 0
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        description: The last version that you were sent.
    parameters:
    - in: path
      name: melee_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^m_[0-9a-f]{32}$
  /melee/{melee_id}/invites:
    post:
      tags:
      - melee
      operationId: reissue_melee_seat
      summary: Replace a lost token with a new invitation
      description: |-
        For the gm alone. The old token and its streams stop working, and every seat sees `reissues` rise. A seat
        that is taken cannot be replaced while round 1 is being played, nor once the melee has a rematch.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReissuedMeleeSeat'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatToReissue'
            example:
              seat: second
              version: 2
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: melee_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^m_[0-9a-f]{32}$
  /melee/declare:
    post:
      tags:
      - melee
      operationId: declare_claim
      summary: Claim a set
      description: The attacker's move. The claim may be a lie.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MeleeView'
          links:
            declare_claim:
              operationId: declare_claim
              description: Send `melee_id` and `version` from this reply in the body.
              x-requestBody:
                melee_id: $response.body#/melee_id
                version: $response.body#/version
            respond_to_claim:
              operationId: respond_to_claim
              description: Send `melee_id` and `version` from this reply in the body.
              x-requestBody:
                melee_id: $response.body#/melee_id
                version: $response.body#/version
            concede_melee:
              operationId: concede_melee
              description: Send `melee_id` and `version` from this reply in the body.
              x-requestBody:
                melee_id: $response.body#/melee_id
                version: $response.body#/version
            get_melee:
              operationId: get_melee
              parameters:
                melee_id: $response.body#/melee_id
            list_rounds:
              operationId: list_rounds
              parameters:
                melee_id: $response.body#/melee_id
            get_advice:
              operationId: get_advice
              parameters:
                melee_id: $response.body#/melee_id
            reissue_melee_seat:
              operationId: reissue_melee_seat
              parameters:
                melee_id: $response.body#/melee_id
            delete_melee:
              operationId: delete_melee
              parameters:
                melee_id: $response.body#/melee_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClaimMove'
            example:
              melee_id: m_5f0c2a9e41b7d3688c1e07a4b92d6f13
              version: 1
              claim:
                count: 3
                face: 6
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
  /melee/respond:
    post:
      tags:
      - melee
      operationId: respond_to_claim
      summary: Accept or challenge the claim
      description: The defender's move. It finishes the round, which the reply shows as `last_round`, and rolls
        for the next.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MeleeView'
          links:
            declare_claim:
              operationId: declare_claim
              description: Send `melee_id` and `version` from this reply in the body.
              x-requestBody:
                melee_id: $response.body#/melee_id
                version: $response.body#/version
            respond_to_claim:
              operationId: respond_to_claim
              description: Send `melee_id` and `version` from this reply in the body.
              x-requestBody:
                melee_id: $response.body#/melee_id
                version: $response.body#/version
            concede_melee:
              operationId: concede_melee
              description: Send `melee_id` and `version` from this reply in the body.
              x-requestBody:
                melee_id: $response.body#/melee_id
                version: $response.body#/version
            get_melee:
              operationId: get_melee
              parameters:
                melee_id: $response.body#/melee_id
            list_rounds:
              operationId: list_rounds
              parameters:
                melee_id: $response.body#/melee_id
            get_advice:
              operationId: get_advice
              parameters:
                melee_id: $response.body#/melee_id
            reissue_melee_seat:
              operationId: reissue_melee_seat
              parameters:
                melee_id: $response.body#/melee_id
            delete_melee:
              operationId: delete_melee
              parameters:
                melee_id: $response.body#/melee_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResponseMove'
            example:
              melee_id: m_5f0c2a9e41b7d3688c1e07a4b92d6f13
              version: 2
              response: challenge
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
  /melee/concede:
    post:
      tags:
      - melee
      operationId: concede_melee
      summary: Give up
      description: Either fighter may, at any point. It reveals nothing.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MeleeView'
          links:
            declare_claim:
              operationId: declare_claim
              description: Send `melee_id` and `version` from this reply in the body.
              x-requestBody:
                melee_id: $response.body#/melee_id
                version: $response.body#/version
            respond_to_claim:
              operationId: respond_to_claim
              description: Send `melee_id` and `version` from this reply in the body.
              x-requestBody:
                melee_id: $response.body#/melee_id
                version: $response.body#/version
            concede_melee:
              operationId: concede_melee
              description: Send `melee_id` and `version` from this reply in the body.
              x-requestBody:
                melee_id: $response.body#/melee_id
                version: $response.body#/version
            get_melee:
              operationId: get_melee
              parameters:
                melee_id: $response.body#/melee_id
            list_rounds:
              operationId: list_rounds
              parameters:
                melee_id: $response.body#/melee_id
            get_advice:
              operationId: get_advice
              parameters:
                melee_id: $response.body#/melee_id
            reissue_melee_seat:
              operationId: reissue_melee_seat
              parameters:
                melee_id: $response.body#/melee_id
            delete_melee:
              operationId: delete_melee
              parameters:
                melee_id: $response.body#/melee_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MeleeMove'
            example:
              melee_id: m_5f0c2a9e41b7d3688c1e07a4b92d6f13
              version: 3
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
  /melee/{melee_id}/rounds:
    get:
      tags:
      - melee
      operationId: list_rounds
      summary: List the finished rounds
      description: List the finished rounds.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rounds'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
    parameters:
    - in: path
      name: melee_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^m_[0-9a-f]{32}$
  /melee/{melee_id}/advice:
    get:
      tags:
      - melee
      operationId: get_advice
      summary: Ask what the solved round would do
      description: For the seat whose move it is. It is worked out from that seat's view alone.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Advice'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
    parameters:
    - in: path
      name: melee_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^m_[0-9a-f]{32}$
  /melee/{melee_id}/rematch:
    post:
      tags:
      - melee
      operationId: rematch_melee
      summary: Play again, with the same tokens
      description: |-
        Any seat but the spectator may ask, once the game is over. All who ask get a view of the same new game,
        and the old game's view gains `rematch_id`. A game has one rematch, which is not made again if it is deleted.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MeleeView'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RematchRequest'
            example: {}
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: melee_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^m_[0-9a-f]{32}$
  /melee/{melee_id}/seal:
    post:
      tags:
      - melee
      operationId: seal_melee_entropy
      summary: Commit to your share of a provable game's randomness
      description: |-
        Once every player has, each view lists `proof_seals`, and the entropy itself comes next. Leave `version` out,
        since the others are sealing at the same time.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MeleeView'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SealMove'
            example:
              seal: 166db828a6d44552297b374a491c14671f9ae4b885dab2d73794dda0d2510e8a
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: melee_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^m_[0-9a-f]{32}$
  /melee/{melee_id}/entropy:
    post:
      tags:
      - melee
      operationId: give_melee_entropy
      summary: Give your share of a provable game's randomness
      description: |-
        Each player does so once, after their seal, and then the first dice are rolled. Leave `version` out, as for
        the seal.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MeleeView'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntropyMove'
            example:
              entropy: 7c1e5a90d3b84f26a05b9e3d18c7f642
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: melee_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^m_[0-9a-f]{32}$
  /melee/{melee_id}/proof:
    get:
      tags:
      - melee
      operationId: get_melee_proof
      summary: Fetch what shows that the dice were fair
      description: Check it with `dicereferee verify`. A roll that nobody challenged is opened only to the token
        that saw it.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Proof'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
    parameters:
    - in: path
      name: melee_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^m_[0-9a-f]{32}$
  /melee/resolve:
    post:
      tags:
      - melee
      operationId: resolve_round
      summary: Resolve one round played at a real table
      description: Nothing is stored.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ResolvedRound'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoundToResolve'
            example:
              attacker:
                faces:
                - 1
                - 2
                - 2
                - 4
                - 6
              claim:
                count: 4
                face: 6
              response: challenge
              defender:
                dice: 4
  /skirmishes:
    post:
      tags:
      - skirmishes
      operationId: create_skirmish
      summary: Start a skirmish
      description: It takes 2 to 100 fighters on at least two sides. Bots move at once, so a fight of bots alone
        comes back finished.
      security:
      - {}
      - api_key: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedSkirmish'
          links:
            get_skirmish:
              operationId: get_skirmish
              parameters:
                skirmish_id: $response.body#/skirmish/skirmish_id
            get_skirmish_log:
              operationId: get_skirmish_log
              parameters:
                skirmish_id: $response.body#/skirmish/skirmish_id
            attack_in_skirmish:
              operationId: attack_in_skirmish
              parameters:
                skirmish_id: $response.body#/skirmish/skirmish_id
            end_skirmish:
              operationId: end_skirmish
              parameters:
                skirmish_id: $response.body#/skirmish/skirmish_id
            delete_skirmish:
              operationId: delete_skirmish
              parameters:
                skirmish_id: $response.body#/skirmish/skirmish_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSkirmish'
            example:
              fighters:
              - name: Sigrun
                side: Village
                hit_points: 8
                fighting: 5
                shooting: 4
                player: player one
              - warrior: 4071
                side: Village
                hit_points: 6
                bot: shrewd
              - name: Bandit
                count: 3
                side: Raiders
                hit_points: 4
                fighting: 4
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
  /skirmishes/join:
    post:
      tags:
      - skirmishes
      operationId: join_skirmish
      summary: Trade an invitation for a player's token
      description: Trade an invitation for a player's token.
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JoinedSkirmish'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SkirmishInvitation'
            example:
              skirmish_id: s_5f0c2a9e41b7d3688c1e07a4b92d6f13
              invite: player-3be1a07c55d2.9d41c07be3a2586f10c4d7e92ab3f658
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
  /skirmishes/{skirmish_id}:
    get:
      tags:
      - skirmishes
      operationId: get_skirmish
      summary: See the skirmish from your seat
      description: 'With `after` and `wait` it is a long poll: the reply comes when the version changes or the time
        is up.'
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SkirmishView'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '414':
          $ref: '#/components/responses/AddressTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      parameters:
      - name: after
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          format: int64
        description: The version that you have.
      - name: wait
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 30
        description: Seconds to wait while the version is still `after`. 0 by default.
      - name: peek
        in: query
        required: false
        schema:
          type: boolean
        description: Read without showing up, and so without starting the game or its clock. In place of a token,
          an invitation that still works gets the spectator's view.
    parameters:
    - in: path
      name: skirmish_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^s_[0-9a-f]{32}$
    delete:
      tags:
      - skirmishes
      operationId: delete_skirmish
      summary: Delete the skirmish
      description: For the gm alone.
      security:
      - seat_token: []
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
  /skirmishes/{skirmish_id}/events:
    get:
      tags:
      - skirmishes
      operationId: stream_skirmish
      summary: Follow the skirmish as server-sent events
      description: Each event's data is a SkirmishView, and the stream behaves as a melee's does.
      security:
      - seat_token: []
      - spectator_token: []
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                description: Events whose `data` is a view in JSON, and whose `id` is its version.
        '204':
          description: The game is over, and Last-Event-ID names its last view.
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '414':
          $ref: '#/components/responses/AddressTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      parameters:
      - name: Last-Event-ID
        in: header
        schema:
          type: string
          minLength: 0
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        description: The last version that you were sent.
    parameters:
    - in: path
      name: skirmish_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^s_[0-9a-f]{32}$
  /skirmishes/{skirmish_id}/invites:
    post:
      tags:
      - skirmishes
      operationId: invite_to_skirmish
      summary: Invite a player who came late, or replace a lost token
      description: For the gm alone. Any token that the player had stops working. Once a game has a rematch, do
        it there.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitedToSkirmish'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerToInvite'
            example:
              player: player one
              version: 1
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: skirmish_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^s_[0-9a-f]{32}$
  /skirmishes/{skirmish_id}/advice:
    get:
      tags:
      - skirmishes
      operationId: get_skirmish_advice
      summary: Ask what the solved round would do
      description: For the seat whose move it is. It is worked out from that seat's view alone.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Advice'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
    parameters:
    - in: path
      name: skirmish_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^s_[0-9a-f]{32}$
  /skirmishes/{skirmish_id}/rematch:
    post:
      tags:
      - skirmishes
      operationId: rematch_skirmish
      summary: Play again, with the same tokens
      description: |-
        Any seat but the spectator may ask, once the game is over. All who ask get a view of the same new game,
        and the old game's view gains `rematch_id`. A game has one rematch, which is not made again if it is deleted.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SkirmishView'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RematchRequest'
            example: {}
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: skirmish_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^s_[0-9a-f]{32}$
  /skirmishes/{skirmish_id}/seal:
    post:
      tags:
      - skirmishes
      operationId: seal_skirmish_entropy
      summary: Commit to your share of a provable game's randomness
      description: |-
        Once every player has, each view lists `proof_seals`, and the entropy itself comes next. Leave `version` out,
        since the others are sealing at the same time.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SkirmishView'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SealMove'
            example:
              seal: 166db828a6d44552297b374a491c14671f9ae4b885dab2d73794dda0d2510e8a
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: skirmish_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^s_[0-9a-f]{32}$
  /skirmishes/{skirmish_id}/entropy:
    post:
      tags:
      - skirmishes
      operationId: give_skirmish_entropy
      summary: Give your share of a provable game's randomness
      description: |-
        Each player does so once, after their seal, and then the first dice are rolled. Leave `version` out, as for
        the seal.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SkirmishView'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntropyMove'
            example:
              entropy: 7c1e5a90d3b84f26a05b9e3d18c7f642
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: skirmish_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^s_[0-9a-f]{32}$
  /skirmishes/{skirmish_id}/proof:
    get:
      tags:
      - skirmishes
      operationId: get_skirmish_proof
      summary: Fetch what shows that the dice were fair
      description: Check it with `dicereferee verify`. A roll that nobody challenged is opened only to the token
        that saw it.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Proof'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
    parameters:
    - in: path
      name: skirmish_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^s_[0-9a-f]{32}$
  /skirmishes/{skirmish_id}/log:
    get:
      tags:
      - skirmishes
      operationId: get_skirmish_log
      summary: Read a page of the log
      description: Read a page of the log.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SkirmishLogPage'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '414':
          $ref: '#/components/responses/AddressTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      parameters:
      - name: after
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 10000000
        description: The number of the last line that you have. 0 by default.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 100 by default.
    parameters:
    - in: path
      name: skirmish_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^s_[0-9a-f]{32}$
  /skirmishes/{skirmish_id}/attack:
    post:
      tags:
      - skirmishes
      operationId: attack_in_skirmish
      summary: Attack with a blade
      description: It rolls the hidden dice, which the reply shows as `your_faces`. A claim comes next.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SkirmishView'
          links:
            get_skirmish:
              operationId: get_skirmish
              parameters:
                skirmish_id: $response.body#/skirmish_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SkirmishAttack'
            example:
              version: 1
              target: bandit_1
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: skirmish_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^s_[0-9a-f]{32}$
  /skirmishes/{skirmish_id}/declare:
    post:
      tags:
      - skirmishes
      operationId: declare_in_skirmish
      summary: Claim a set
      description: The attacker's move. The claim may be a lie.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SkirmishView'
          links:
            get_skirmish:
              operationId: get_skirmish
              parameters:
                skirmish_id: $response.body#/skirmish_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SkirmishClaim'
            example:
              version: 1
              claim:
                count: 3
                face: 6
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: skirmish_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^s_[0-9a-f]{32}$
  /skirmishes/{skirmish_id}/respond:
    post:
      tags:
      - skirmishes
      operationId: respond_in_skirmish
      summary: Accept or challenge the claim
      description: The target's move. It ends the attacker's turn, and costs the target none.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SkirmishView'
          links:
            get_skirmish:
              operationId: get_skirmish
              parameters:
                skirmish_id: $response.body#/skirmish_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SkirmishResponse'
            example:
              version: 1
              response: challenge
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: skirmish_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^s_[0-9a-f]{32}$
  /skirmishes/{skirmish_id}/shoot:
    post:
      tags:
      - skirmishes
      operationId: shoot_in_skirmish
      summary: Shoot
      description: The most damaging face is picked, and the turn ends.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SkirmishView'
          links:
            get_skirmish:
              operationId: get_skirmish
              parameters:
                skirmish_id: $response.body#/skirmish_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SkirmishShot'
            example:
              version: 1
              target: bandit_1
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: skirmish_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^s_[0-9a-f]{32}$
  /skirmishes/{skirmish_id}/pass:
    post:
      tags:
      - skirmishes
      operationId: pass_in_skirmish
      summary: Let the turn go by
      description: Let the turn go by.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SkirmishView'
          links:
            get_skirmish:
              operationId: get_skirmish
              parameters:
                skirmish_id: $response.body#/skirmish_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SkirmishPass'
            example:
              version: 1
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: skirmish_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^s_[0-9a-f]{32}$
  /skirmishes/{skirmish_id}/start:
    post:
      tags:
      - skirmishes
      operationId: start_skirmish
      summary: Stop waiting for the players who are late
      description: For the gm. Everyone counts as present, so the clock runs. In a provable skirmish it fixes the
        seals that there are, and the game begins once their strings have come. Sent again before then, it begins
        the game without those strings, and the dice cannot be proved.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SkirmishView'
          links:
            get_skirmish:
              operationId: get_skirmish
              parameters:
                skirmish_id: $response.body#/skirmish_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SkirmishStart'
            example:
              version: 1
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: skirmish_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^s_[0-9a-f]{32}$
  /skirmishes/{skirmish_id}/add:
    post:
      tags:
      - skirmishes
      operationId: add_to_skirmish
      summary: Bring in latecomers
      description: For the gm. They act from the next round.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SkirmishView'
          links:
            get_skirmish:
              operationId: get_skirmish
              parameters:
                skirmish_id: $response.body#/skirmish_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SkirmishAdd'
            example:
              version: 1
              fighters:
              - name: Wolf
                side: Wild
                hit_points: 3
                fighting: 4
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: skirmish_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^s_[0-9a-f]{32}$
  /skirmishes/{skirmish_id}/leave:
    post:
      tags:
      - skirmishes
      operationId: remove_from_skirmish
      summary: Take a fighter out
      description: For the gm. An exchange that they are in is void, and its dice are never shown.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SkirmishView'
          links:
            get_skirmish:
              operationId: get_skirmish
              parameters:
                skirmish_id: $response.body#/skirmish_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SkirmishLeave'
            example:
              version: 1
              fighter: bandit_3
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: skirmish_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^s_[0-9a-f]{32}$
  /skirmishes/{skirmish_id}/correct:
    post:
      tags:
      - skirmishes
      operationId: correct_skirmish
      summary: Heal a fighter, change their numbers, hand them over, or change the order
      description: For the gm. In mid-exchange, the two parties can be handed only to `shrewd`.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SkirmishView'
          links:
            get_skirmish:
              operationId: get_skirmish
              parameters:
                skirmish_id: $response.body#/skirmish_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SkirmishCorrection'
            example:
              version: 1
              fighter: sigrun
              heal: 2
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: skirmish_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^s_[0-9a-f]{32}$
  /skirmishes/{skirmish_id}/end:
    post:
      tags:
      - skirmishes
      operationId: end_skirmish
      summary: End the skirmish, with no winner
      description: For the gm.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SkirmishView'
          links:
            get_skirmish:
              operationId: get_skirmish
              parameters:
                skirmish_id: $response.body#/skirmish_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SkirmishEnd'
            example:
              version: 1
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: skirmish_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^s_[0-9a-f]{32}$
  /ranged/resolve:
    post:
      tags:
      - ranged
      operationId: resolve_shot
      summary: Resolve a shot
      description: To choose after seeing the dice, send the request again with the reply's `seed` and a `pick`.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shot'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShotToResolve'
            example:
              attacker:
                dice: 5
              defender:
                faces:
                - 1
                - 3
                - 6
                - 6
  /npcs/retired-warriors:
    get:
      tags:
      - npcs
      operationId: roll_warriors
      summary: Roll retired warriors
      description: |-
        Later pages never repeat a warrior. A page that has a seed or a cursor may be cached. To reroll one trait, filter
        by the other five and exclude the sixth.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Npcs'
          links:
            get_warrior:
              operationId: get_warrior
              parameters:
                id: $response.body#/npcs/0/id
          headers:
            ETag:
              description: Send it back as If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is still good.
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '409':
          $ref: '#/components/responses/Refused'
        '414':
          $ref: '#/components/responses/AddressTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      parameters:
      - name: seed
        in: query
        required: false
        schema:
          type: string
          minLength: 1
          maxLength: 200
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        description: The same request and seed give the same dice, in every release.
      - name: pronoun
        in: query
        required: false
        schema:
          type: array
          minItems: 1
          maxItems: 100
          items:
            type: string
            enum:
            - he
            - she
        description: Only these entries of this table come up. Repeat the parameter for several.
        style: form
        explode: true
      - name: age
        in: query
        required: false
        schema:
          type: array
          minItems: 1
          maxItems: 100
          items:
            type: string
            enum:
            - old
            - past_prime
            - too_young
            - prime
        description: Only these entries of this table come up. Repeat the parameter for several.
        style: form
        explode: true
      - name: reputation
        in: query
        required: false
        schema:
          type: array
          minItems: 1
          maxItems: 100
          items:
            type: string
            enum:
            - harmless_drunk
            - raging_drunk
            - broken_soul
            - hard_worker
            - recluse
            - storyteller
        description: Only these entries of this table come up. Repeat the parameter for several.
        style: form
        explode: true
      - name: past
        in: query
        required: false
        schema:
          type: array
          minItems: 1
          maxItems: 100
          items:
            type: string
            enum:
            - violence_for_others
            - plunder
            - war
            - adventure
            - glory
            - secret
        description: Only these entries of this table come up. Repeat the parameter for several.
        style: form
        explode: true
      - name: price
        in: query
        required: false
        schema:
          type: array
          minItems: 1
          maxItems: 100
          items:
            type: string
            enum:
            - silver
            - worthy_cause
            - bottle
            - redemption
            - escape
            - never
        description: Only these entries of this table come up. Repeat the parameter for several.
        style: form
        explode: true
      - name: flaw
        in: query
        required: false
        schema:
          type: array
          minItems: 1
          maxItems: 100
          items:
            type: string
            enum:
            - dead_child
            - drinks_all
            - howls
            - cooking_meat
            - counts_gear
            - deserts
        description: Only these entries of this table come up. Repeat the parameter for several.
        style: form
        explode: true
      - name: count
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 1 by default. They are all different while enough exist.
        example: 3
      - name: exclude
        in: query
        required: false
        schema:
          type: array
          maxItems: 100
          items:
            type: string
            enum:
            - he
            - she
            - old
            - past_prime
            - too_young
            - prime
            - harmless_drunk
            - raging_drunk
            - broken_soul
            - hard_worker
            - recluse
            - storyteller
            - violence_for_others
            - plunder
            - war
            - adventure
            - glory
            - secret
            - silver
            - worthy_cause
            - bottle
            - redemption
            - escape
            - never
            - dead_child
            - drinks_all
            - howls
            - cooking_meat
            - counts_gear
            - deserts
        description: Keys that must not come up.
        style: form
        explode: false
        example:
        - dead_child
        - raging_drunk
      - name: cursor
        in: query
        required: false
        schema:
          type: string
          minLength: 1
          maxLength: 1200
          pattern: ^[A-Za-z0-9_-]+$
        description: The last page's `next_cursor`. Keep the same filters and `exclude`.
  /npcs/retired-warriors/{id}:
    get:
      tags:
      - npcs
      operationId: get_warrior
      summary: Fetch one of the 10,368 warriors
      description: Fetch one of the 10,368 warriors.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Npc'
          headers:
            ETag:
              description: Send it back as If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is still good.
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '414':
          $ref: '#/components/responses/AddressTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      parameters:
      - name: name
        in: query
        required: false
        schema:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        description: The name to give the warrior, as an `href` does.
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 10368
  /npcs/favourites:
    post:
      tags:
      - npcs
      operationId: fetch_favourites
      summary: Fetch several warriors, by the `href` that each came with
      description: Fetch several warriors, by the `href` that each came with.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FavouriteNpcs'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Favourites'
            example:
              hrefs:
              - /npcs/retired-warriors/559?name=Wystan
              - /npcs/retired-warriors/5306
  /tables:
    get:
      tags:
      - npcs
      operationId: get_tables
      summary: Fetch all that an app needs to roll warriors offline
      description: Fetch all that an app needs to roll warriors offline.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WarriorTables'
          headers:
            ETag:
              description: Send it back as If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is still good.
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
  /rolls:
    post:
      tags:
      - rolls
      operationId: make_roll
      summary: Roll a die code
      description: |-
        To spend a Character Point after seeing the roll, send the request again with the reply's `seed` and
        `character_points`. The dice already seen stay as they fell.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RollResult'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RollToMake'
            example:
              roll:
                code: 4D+2
              actions: 2
              difficulty: 12
  /combat/initiative:
    post:
      tags:
      - combat
      operationId: roll_initiative
      summary: Roll initiative
      description: A tie goes to the higher Acumen code, and then to the one listed first.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Initiative'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InitiativeToRoll'
            example:
              combatants:
              - name: Wenna
                acumen:
                  code: 3D+1
              - name: Ogre
                acumen:
                  code: 2D
  /combat/attack:
    post:
      tags:
      - combat
      operationId: resolve_attack
      summary: Resolve an attack
      description: Dodge, attack, damage and soak in one call. `working` shows where each die and each point came
        from.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Attack'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AttackToResolve'
            example:
              attacker:
                attack:
                  code: 6D+1
                physique: 3D
                lifting_bonus: 2D
                weapon:
                  id: halberd
                  wear_pips: 1
              defender:
                dodge:
                  code: 3D
                armor:
                  code: 1D+1
                body_points: 30
  /spells/cast:
    post:
      tags:
      - spells
      operationId: cast_spell
      summary: Time a spell, and roll its casting
      description: Time a spell, and roll its casting.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Casting'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SpellToCast'
            example:
              casting_seconds: 3
              caster: Wenna
              order:
              - Wenna
              - Ogre
              - Bram
              - Wolf
              - Hob
  /spells/failure:
    post:
      tags:
      - spells
      operationId: roll_spell_failure
      summary: Roll on the failure table
      description: Without `spells` or `targets`, an 8 or a 9 is named and the pick left to the GM.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RolledFailure'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FailedSpell'
            example:
              spell: Fireball
              caster: Wenna
              spells:
              - Light
              targets:
              - Bram
              - Ogre
  /catalog:
    get:
      tags:
      - market
      operationId: get_catalog
      summary: Fetch the book's weapons, armour and gear
      description: Fetch the book's weapons, armour and gear.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Catalog'
          headers:
            ETag:
              description: Send it back as If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is still good.
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
  /market/bargain:
    post:
      tags:
      - market
      operationId: bargain
      summary: Price a shopping list
      description: |-
        Names match the catalog whatever their case, punctuation, word order, plural or spelling. A near miss is
        suggested and a price that cannot be read is explained, each in its line's `note`: nothing is guessed.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bargain'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShoppingList'
            example:
              items:
              - name: Longsword
              - name: torches
                quantity: 5
              - name: Goat
                price: 1 crown
              trading:
                code: 4D
                observed_by: GM
              purse: 12 gold
  /equipment/upkeep:
    post:
      tags:
      - equipment
      operationId: keep_up_equipment
      summary: Bring a sheet up to date
      description: |-
        Each day eats one food, and blades wear without a whetstone. Using or losing what is not on the sheet is 409.
        With a sheet, money that is named as an item, such as "20 gold", goes to or from its purse.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Upkeep'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetAndEvents'
            example:
              items:
              - name: Longsword
              - name: whetstone
              - name: rations
                quantity: 10
              events:
              - type: stolen
                name: whetstone
              - type: days
                quantity: 14
  /camp:
    post:
      tags:
      - camp
      operationId: make_camp
      summary: Camp for a night
      description: Each band that the survival roll reaches above very easy takes a sixth off the chance of an encounter.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Night'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampToMake'
            example:
              survival:
                code: 3D+2
  /sheets/read:
    post:
      tags:
      - sheets
      operationId: read_sheets
      summary: Turn stat blocks into sheets
      description: |-
        A text may hold many. Each needs its attributes, with their skills after them, and its body points. One that gives
        no sheet is skipped, and the request is refused only if they all are.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReadSheets'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StatBlocks'
            example:
              text: 'Ferryman: Agility 2D+1, dodge 3D, Physique 3D, Acumen 2D. Body Points: 14. Equipment: club;
                3 torches.'
  /journeys:
    post:
      tags:
      - sheets
      operationId: make_journey
      summary: Travel for some nights
      description: Each night is a day of upkeep for everyone, and a camp on the scout's survival.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Journey'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JourneyToMake'
            example:
              sheets:
              - name: Bram
                body_points: 30
                attributes:
                  acumen: 3D
                items:
                - name: 7 rations
              nights: 5
              table:
              - text: wolves
                weight: 3
              - text: a lost pedlar
  /treatments:
    post:
      tags:
      - sheets
      operationId: give_treatment
      summary: Treat a wound
      description: The healer rolls healing, with +1 for a healer's pack. The rules allow it once a day for each
        patient.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Treatment'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TreatmentToGive'
            example:
              healer:
                name: Wenna
                body_points: 24
                skills:
                  healing: 4D
              patient:
                name: Bram
                body_points: 18
                max_body_points: 30
  /encounters:
    post:
      tags:
      - encounters
      operationId: create_encounter
      summary: Set up a fight
      description: Initiative is rolled, and round 1 waits for declarations. The gm's token is enough to run all
        of it.
      security:
      - {}
      - api_key: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedEncounter'
          links:
            get_encounter:
              operationId: get_encounter
              parameters:
                encounter_id: $response.body#/encounter/encounter_id
            get_log:
              operationId: get_log
              parameters:
                encounter_id: $response.body#/encounter/encounter_id
            declare_actions:
              operationId: declare_actions
              parameters:
                encounter_id: $response.body#/encounter/encounter_id
            make_attack:
              operationId: make_attack
              parameters:
                encounter_id: $response.body#/encounter/encounter_id
            begin_spell:
              operationId: begin_spell
              parameters:
                encounter_id: $response.body#/encounter/encounter_id
            use_skill:
              operationId: use_skill
              parameters:
                encounter_id: $response.body#/encounter/encounter_id
            pass_turn:
              operationId: pass_turn
              parameters:
                encounter_id: $response.body#/encounter/encounter_id
            reroll_initiative:
              operationId: reroll_initiative
              parameters:
                encounter_id: $response.body#/encounter/encounter_id
            add_combatants:
              operationId: add_combatants
              parameters:
                encounter_id: $response.body#/encounter/encounter_id
            remove_combatant:
              operationId: remove_combatant
              parameters:
                encounter_id: $response.body#/encounter/encounter_id
            correct_combatant:
              operationId: correct_combatant
              parameters:
                encounter_id: $response.body#/encounter/encounter_id
            undo_moves:
              operationId: undo_moves
              parameters:
                encounter_id: $response.body#/encounter/encounter_id
            end_encounter:
              operationId: end_encounter
              parameters:
                encounter_id: $response.body#/encounter/encounter_id
            invite_player:
              operationId: invite_player
              parameters:
                encounter_id: $response.body#/encounter/encounter_id
            delete_encounter:
              operationId: delete_encounter
              parameters:
                encounter_id: $response.body#/encounter/encounter_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEncounter'
            example:
              combatants:
              - name: Wenna
                player: player one
                body_points: 28
                character_points: 3
                attributes:
                  agility: 3D
                  physique: 2D+1
                  acumen: 3D+1
                  magic: 4D
                weapons:
                - id: quarterstaff
                spells:
                - name: Fire Dart
                  casting_seconds: 3
                  difficulty: 11
                  damage: 4D
              - name: Goblin
                count: 3
                hidden: true
                body_points: 12
                attributes:
                  agility: 3D
                  physique: 2D
                  acumen: 2D
                skills:
                  melee combat: 4D
                weapons:
                - id: short_sword
                armor: '+2'
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
  /encounters/join:
    post:
      tags:
      - encounters
      operationId: join_encounter
      summary: Trade an invitation for a player's token
      description: Trade an invitation for a player's token.
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JoinedEncounter'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EncounterInvitation'
            example:
              encounter_id: e_5f0c2a9e41b7d3688c1e07a4b92d6f13
              invite: player-3be1a07c55d2.9d41c07be3a2586f10c4d7e92ab3f658
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
  /encounters/{encounter_id}:
    get:
      tags:
      - encounters
      operationId: get_encounter
      summary: See the encounter from your seat
      description: 'With `after` and `wait` it is a long poll: the reply comes when the version changes or the time
        is up.'
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterView'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '414':
          $ref: '#/components/responses/AddressTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      parameters:
      - name: after
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          format: int64
        description: The version that you have.
      - name: wait
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 30
        description: Seconds to wait while the version is still `after`. 0 by default.
      - name: peek
        in: query
        required: false
        schema:
          type: boolean
        description: Read without showing up, and so without starting the game or its clock. In place of a token,
          an invitation that still works gets the spectator's view.
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
    delete:
      tags:
      - encounters
      operationId: delete_encounter
      summary: Delete the encounter
      description: For the gm alone.
      security:
      - seat_token: []
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
  /encounters/{encounter_id}/events:
    get:
      tags:
      - encounters
      operationId: stream_encounter
      summary: Follow the encounter as server-sent events
      description: Each event's data is an EncounterView, and the stream behaves as a melee's does.
      security:
      - seat_token: []
      - spectator_token: []
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                description: Events whose `data` is a view in JSON, and whose `id` is its version.
        '204':
          description: The game is over, and Last-Event-ID names its last view.
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '414':
          $ref: '#/components/responses/AddressTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      parameters:
      - name: Last-Event-ID
        in: header
        schema:
          type: string
          minLength: 0
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        description: The last version that you were sent.
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
  /encounters/{encounter_id}/invites:
    post:
      tags:
      - encounters
      operationId: invite_player
      summary: Invite a player who came late, or replace a lost token
      description: For the gm alone. Any token that the player had stops working. Once a game has a rematch, do
        it there.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitedPlayer'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerToInvite'
            example:
              player: player one
              version: 1
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
  /encounters/{encounter_id}/log:
    get:
      tags:
      - encounters
      operationId: get_log
      summary: Read a page of the log
      description: Read a page of the log.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LogPage'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '414':
          $ref: '#/components/responses/AddressTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      parameters:
      - name: after
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 10000000
        description: The number of the last line that you have. 0 by default.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 100 by default.
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
  /encounters/{encounter_id}/sheets:
    get:
      tags:
      - encounters
      operationId: get_sheets
      summary: Take the sheets back, with their wounds, lasting conditions, spent points and used ammunition
      description: The gm gets everyone's, a player their own, and the spectator none.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheets'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
  /encounters/{encounter_id}/declare:
    post:
      tags:
      - encounter_moves
      operationId: declare_actions
      summary: Declare the round's actions
      description: Dodges are rolled now. Once everyone in the fight has declared, the turns begin.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterView'
          links:
            get_encounter:
              operationId: get_encounter
              parameters:
                encounter_id: $response.body#/encounter_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeclareMove'
            example:
              version: 1
              declarations:
              - combatant: wenna
                actions:
                - cast
                - dodge
              others:
                actions:
                - attack
                move_meters: 8
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
  /encounters/{encounter_id}/attack:
    post:
      tags:
      - encounter_moves
      operationId: make_attack
      summary: Attack
      description: The target is chosen now, and not when declaring. A turn ends by itself with its last roll.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterView'
          links:
            get_encounter:
              operationId: get_encounter
              parameters:
                encounter_id: $response.body#/encounter_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AttackMove'
            example:
              version: 1
              combatant: goblin_1
              target: wenna
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
  /encounters/{encounter_id}/cast:
    post:
      tags:
      - encounter_moves
      operationId: begin_spell
      summary: Begin a spell
      description: The casting is rolled now, for the gm's eyes only. The spell goes off by itself when it is due.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterView'
          links:
            get_encounter:
              operationId: get_encounter
              parameters:
                encounter_id: $response.body#/encounter_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CastMove'
            example:
              version: 1
              combatant: wenna
              spell: Fire Dart
              target: goblin_1
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
  /encounters/{encounter_id}/skill:
    post:
      tags:
      - encounter_moves
      operationId: use_skill
      summary: Roll any other skill
      description: Roll any other skill.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterView'
          links:
            get_encounter:
              operationId: get_encounter
              parameters:
                encounter_id: $response.body#/encounter_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SkillMove'
            example:
              version: 1
              combatant: wenna
              skill: acrobatics
              difficulty: 10
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
  /encounters/{encounter_id}/wait:
    post:
      tags:
      - encounter_moves
      operationId: wait_for_turn
      summary: Wait
      description: It takes a declared `wait`. The rest of the turn comes later in the round.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterView'
          links:
            get_encounter:
              operationId: get_encounter
              parameters:
                encounter_id: $response.body#/encounter_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WaitMove'
            example:
              version: 1
              combatant: wenna
              after: goblin_1
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
  /encounters/{encounter_id}/pass:
    post:
      tags:
      - encounter_moves
      operationId: pass_turn
      summary: End a turn
      description: Any rolls that were declared and not made are given up.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterView'
          links:
            get_encounter:
              operationId: get_encounter
              parameters:
                encounter_id: $response.body#/encounter_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CombatantMove'
            example:
              version: 1
              combatant: wenna
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
  /encounters/{encounter_id}/initiative:
    post:
      tags:
      - encounter_moves
      operationId: reroll_initiative
      summary: Roll the new round's initiative
      description: For the gm, in an encounter with `reroll_initiative`.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterView'
          links:
            get_encounter:
              operationId: get_encounter
              parameters:
                encounter_id: $response.body#/encounter_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InitiativeMove'
            example:
              version: 1
              rolls:
              - combatant: wenna
                roll:
                  total: 14
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
  /encounters/{encounter_id}/add:
    post:
      tags:
      - encounter_moves
      operationId: add_combatants
      summary: Bring in latecomers
      description: For the gm. If the turns have begun, they act from the next round. Someone who left, and is given
        again by their id or their name, comes back as they left.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterView'
          links:
            get_encounter:
              operationId: get_encounter
              parameters:
                encounter_id: $response.body#/encounter_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddMove'
            example:
              version: 1
              combatants:
              - name: Wolf
                body_points: 15
                attributes:
                  agility: 4D
                  physique: 3D
                  acumen: 3D
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
  /encounters/{encounter_id}/leave:
    post:
      tags:
      - encounter_moves
      operationId: remove_combatant
      summary: Take someone out of the encounter
      description: For the gm.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterView'
          links:
            get_encounter:
              operationId: get_encounter
              parameters:
                encounter_id: $response.body#/encounter_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CombatantMove'
            example:
              version: 1
              combatant: goblin_3
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
  /encounters/{encounter_id}/correct:
    post:
      tags:
      - encounter_moves
      operationId: correct_combatant
      summary: Heal someone, or correct anything on their sheet
      description: For the gm.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterView'
          links:
            get_encounter:
              operationId: get_encounter
              parameters:
                encounter_id: $response.body#/encounter_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CorrectMove'
            example:
              version: 1
              combatant: wenna
              heal: 6
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
  /encounters/{encounter_id}/condition:
    post:
      tags:
      - encounter_moves
      operationId: set_condition
      summary: Give or remove a condition
      description: For the gm.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterView'
          links:
            get_encounter:
              operationId: get_encounter
              parameters:
                encounter_id: $response.body#/encounter_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConditionMove'
            example:
              version: 1
              combatant: wenna
              name: stunned
              penalty_dice: 1
              rounds: 2
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
  /encounters/{encounter_id}/undo:
    post:
      tags:
      - encounter_moves
      operationId: undo_moves
      summary: Take back the last moves
      description: 'For the gm, and logged for all to see. The very next move gets the undone move''s dice for each
        roll that both make: the same combatant''s attack on another target does. Any other move in between changes
        them.'
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterView'
          links:
            get_encounter:
              operationId: get_encounter
              parameters:
                encounter_id: $response.body#/encounter_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UndoMove'
            example:
              version: 1
              moves: 1
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
  /encounters/{encounter_id}/boost:
    post:
      tags:
      - encounter_moves
      operationId: boost_roll
      summary: Add a Character Point to a roll that has been seen
      description: For the gm, or the roller's own player. A dodge takes one until somebody attacks the dodger.
        For any other roll the last move is made again, with the same dice and the point's die added. An undo then
        takes back only the point.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterView'
          links:
            get_encounter:
              operationId: get_encounter
              parameters:
                encounter_id: $response.body#/encounter_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BoostMove'
            example:
              version: 1
              combatant: wenna
              purpose: dodge
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
  /encounters/{encounter_id}/end_round:
    post:
      tags:
      - encounter_moves
      operationId: end_round
      summary: End the round
      description: For the gm. Everyone who has yet to act passes, and the spells that are due go off.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterView'
          links:
            get_encounter:
              operationId: get_encounter
              parameters:
                encounter_id: $response.body#/encounter_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EndRoundMove'
            example:
              version: 1
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
  /encounters/{encounter_id}/end:
    post:
      tags:
      - encounter_moves
      operationId: end_encounter
      summary: End the encounter
      description: For the gm. Spells under way are lost, and streams close.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterView'
          links:
            get_encounter:
              operationId: get_encounter
              parameters:
                encounter_id: $response.body#/encounter_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EndMove'
            example:
              version: 1
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: encounter_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^e_[0-9a-f]{32}$
  /campaigns:
    post:
      tags:
      - campaigns
      operationId: create_campaign
      summary: Start a campaign, or load an export
      description: It does not expire, unless the server has been set to forget campaigns. The body may be up to
        10 MiB.
      security:
      - {}
      - api_key: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedCampaign'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign/campaign_id
            get_campaign_log:
              operationId: get_campaign_log
              parameters:
                campaign_id: $response.body#/campaign/campaign_id
            get_bestiary:
              operationId: get_bestiary
              parameters:
                campaign_id: $response.body#/campaign/campaign_id
            export_campaign:
              operationId: export_campaign
              parameters:
                campaign_id: $response.body#/campaign/campaign_id
            award_points:
              operationId: award_points
              parameters:
                campaign_id: $response.body#/campaign/campaign_id
            delete_campaign:
              operationId: delete_campaign
              parameters:
                campaign_id: $response.body#/campaign/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCampaign'
            example:
              name: The Moor
              party:
              - name: Bram
                player: player one
                body_points: 24
                max_body_points: 30
                character_points: 9
                attributes:
                  agility: 3D
                  physique: 3D
                  intellect: 2D
                  acumen: 3D
                items:
                - name: long sword
                - name: 7 rations
                purse: 5 gold
              bestiary:
              - name: Wolf
                body_points: 14
                attributes:
                  agility: 3D
                  physique: 3D
                  acumen: 2D
              stash:
                purse: 3 gold
              tables:
              - name: Weather
                die: d6
                entries:
                - from: 1
                  to: 4
                  text: clear
                - from: 5
                  to: 6
                  text: rain for d4+1 days
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
  /campaigns/join:
    post:
      tags:
      - campaigns
      operationId: join_campaign
      summary: Trade an invitation for a token
      description: Trade an invitation for a token.
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JoinedCampaign'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampaignInvitation'
            example:
              campaign_id: c_5f0c2a9e41b7d3688c1e07a4b92d6f13
              invite: player-3be1a07c55d2.9d41c07be3a2586f10c4d7e92ab3f658
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
  /campaigns/{campaign_id}:
    get:
      tags:
      - campaigns
      operationId: get_campaign
      summary: See the campaign from your seat
      description: 'With `after` and `wait` it is a long poll: the reply comes when the version changes or the time
        is up.'
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '414':
          $ref: '#/components/responses/AddressTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      parameters:
      - name: after
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          format: int64
        description: The version that you have.
      - name: wait
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 30
        description: Seconds to wait while the version is still `after`. 0 by default.
      - name: peek
        in: query
        required: false
        schema:
          type: boolean
        description: Read without showing up, and so without starting the game or its clock. In place of a token,
          an invitation that still works gets the spectator's view.
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
    delete:
      tags:
      - campaigns
      operationId: delete_campaign
      summary: Delete the campaign
      description: For the gm alone.
      security:
      - seat_token: []
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
  /campaigns/{campaign_id}/events:
    get:
      tags:
      - campaigns
      operationId: stream_campaign
      summary: Follow the campaign as server-sent events
      description: Each event's data is a CampaignView, and the stream behaves as a melee's does.
      security:
      - seat_token: []
      - spectator_token: []
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                description: Events whose `data` is a view in JSON, and whose `id` is its version.
        '204':
          description: The game is over, and Last-Event-ID names its last view.
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '414':
          $ref: '#/components/responses/AddressTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      parameters:
      - name: Last-Event-ID
        in: header
        schema:
          type: string
          minLength: 0
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        description: The last version that you were sent.
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/invites:
    post:
      tags:
      - campaigns
      operationId: invite_to_campaign
      summary: Invite a new player, or replace a lost token
      description: For the gm alone. Any token that the player had stops working, in a fight too.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitedToCampaign'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampaignSeatToInvite'
            example:
              player: player one
              version: 1
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/log:
    get:
      tags:
      - campaigns
      operationId: get_campaign_log
      summary: Read a page of the log
      description: At least the last 50,000 lines are kept. A page of lines that have been forgotten begins at the
        oldest that has not.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignLogPage'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '414':
          $ref: '#/components/responses/AddressTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      parameters:
      - name: after
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 10000000
        description: The number of the last line that you have. 0 by default.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 100 by default.
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/bestiary:
    get:
      tags:
      - campaigns
      operationId: get_bestiary
      summary: Read the bestiary
      description: For the gm alone.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bestiary'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/preparations:
    get:
      tags:
      - campaigns
      operationId: get_preparations
      summary: Read what `prepare` has put behind the GM's screen
      description: For the gm alone.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preparations'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/skills:
    get:
      tags:
      - campaigns
      operationId: list_skills
      summary: List all that a character can roll, with what it costs to improve
      description: For the gm, or that character's player.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Skills'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '414':
          $ref: '#/components/responses/AddressTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      parameters:
      - name: character
        in: query
        required: true
        schema:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        description: A character's id.
        example: bram
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/export:
    get:
      tags:
      - campaigns
      operationId: export_campaign
      summary: Export the campaign, as a body for POST /campaigns
      description: For the gm alone. It has no token, seed, log or list. During a fight, it has the sheets as they
        stand there.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignExport'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/add:
    post:
      tags:
      - campaign_moves
      operationId: add_sheets
      summary: Add sheets to the party or the bestiary
      description: For the gm. A new `player` gets a seat by an invitation.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddSheets'
            example:
              version: 1
              sheets:
              - name: Dire wolf
                body_points: 14
                attributes:
                  agility: 3D
                  physique: 3D
                  acumen: 2D
              to: bestiary
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/edit:
    post:
      tags:
      - campaign_moves
      operationId: edit_sheet
      summary: Replace a sheet
      description: A player may change only their own `notes`, and what is `stowed`. If the sheet has changed since
        that `revision`, it is 409 `stale_sheet`.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EditSheet'
            example:
              version: 1
              character: bram
              revision: 1
              sheet:
                name: Bram
                player: player one
                body_points: 24
                max_body_points: 30
                character_points: 9
                attributes:
                  agility: 3D
                  physique: 3D
                  intellect: 2D
                  acumen: 3D
                items:
                - name: long sword
                - name: 7 rations
                purse: 5 gold
                move: 9
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/remove:
    post:
      tags:
      - campaign_moves
      operationId: remove_sheet
      summary: Remove a character or a creature
      description: For the gm. A player who has no character left keeps their seat, to watch.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RemoveSheet'
            example:
              version: 1
              creature: wolf
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/prepare:
    post:
      tags:
      - campaign_moves
      operationId: prepare_campaign
      summary: Set the campaign's name, the GM's wares and tables, or its options
      description: For the gm. A fight under way keeps its options.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Prepare'
            example:
              version: 1
              goods:
              - name: Arrows (20)
                price: 1 gold
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/upkeep:
    post:
      tags:
      - campaign_moves
      operationId: keep_up_sheet
      summary: Say what happens to a sheet, or to the stash
      description: A player may `use`, `pay`, have things `destroyed`, and `improve` each skill once between two
        awards of Character Points. Days pass only by `journey`.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampaignUpkeep'
            example:
              version: 1
              character: bram
              events:
              - type: improve
                name: dodge
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/give:
    post:
      tags:
      - campaign_moves
      operationId: give_goods
      summary: Give money, or a thing with its wear and figures
      description: A player gives their own, or takes from the stash.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Give'
            example:
              version: 1
              from: stash
              to: bram
              amount: 2 gold
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/split:
    post:
      tags:
      - campaign_moves
      operationId: split_stash
      summary: Divide the stash's money evenly
      description: For the gm. What will not divide stays.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Split'
            example:
              version: 1
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/award:
    post:
      tags:
      - campaign_moves
      operationId: award_points
      summary: Award points to each
      description: For the gm.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Award'
            example:
              version: 1
              character_points: 3
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/shop:
    post:
      tags:
      - campaign_moves
      operationId: hand_in_list
      summary: Hand in a shopping list
      description: It replaces the one before. A character has one trading roll a day, and every list of that day
        uses it.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Shop'
            example:
              version: 1
              character: bram
              items:
              - name: 5 torches
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/hand_back:
    post:
      tags:
      - campaign_moves
      operationId: hand_back_list
      summary: Hand a list back, with any corrections
      description: For the gm. The GM's wares come in now. It can be corrected further until it is bought.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandBack'
            example:
              version: 1
              character: bram
              revision: 1
              prices:
                torches: 2 cp
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/buy:
    post:
      tags:
      - campaign_moves
      operationId: buy_list
      summary: Buy a list that has been handed back
      description: It is bought whole or not at all, but for lines that have no price.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Buy'
            example:
              version: 1
              character: bram
              revision: 2
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/drop_list:
    post:
      tags:
      - campaign_moves
      operationId: drop_list
      summary: Take a list back
      description: The day's trading roll stands.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DropList'
            example:
              version: 1
              character: bram
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/roll:
    post:
      tags:
      - campaign_moves
      operationId: roll_skill
      summary: Roll a skill or an attribute from a sheet
      description: Only the gm gives a difficulty.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RollSkill'
            example:
              version: 1
              character: bram
              skill: search
              difficulty: 10
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/boost:
    post:
      tags:
      - campaign_moves
      operationId: boost_campaign_roll
      summary: Add a Character Point to a character's latest `roll` or trading roll of the day
      description: A trading roll takes none once a list has been handed back on it.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampaignBoost'
            example:
              version: 1
              character: bram
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/treat:
    post:
      tags:
      - campaign_moves
      operationId: treat_wound
      summary: Treat a wound
      description: A healer may treat each patient once a day, themselves included.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Treat'
            example:
              version: 1
              character: bram
              patient: bram
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/journey:
    post:
      tags:
      - campaign_moves
      operationId: make_campaign_journey
      summary: Travel or rest for some nights
      description: For the gm. Each night adds a day. The table is told how many encounters there are, and only
        the gm what they are.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampaignJourney'
            example:
              version: 1
              nights: 3
              table:
              - text: wolves
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/roll_table:
    post:
      tags:
      - campaign_moves
      operationId: roll_campaign_table
      summary: Roll on the GM's tables
      description: For the gm, who alone sees the result. It is no move to undo.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RollTable'
            example:
              version: 1
              name: Weather
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/fight:
    post:
      tags:
      - campaign_moves
      operationId: start_fight
      summary: Start a fight, or send more into the one under way
      description: For the gm. The view's `encounter_id` names it, and the campaign's tokens work there. When it
        ends, the sheets come home by themselves.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Fight'
            example:
              version: 1
              foes:
              - creature: wolf
                count: 2
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/loot:
    post:
      tags:
      - campaign_moves
      operationId: loot_the_fallen
      summary: Put what the last fight's fallen foes had into the stash
      description: For the gm, once. What is `natural` stays.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Loot'
            example:
              version: 1
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /campaigns/{campaign_id}/undo:
    post:
      tags:
      - campaign_moves
      operationId: undo_campaign_moves
      summary: Take back the last moves, whoever made them
      description: For the gm. It never crosses a `fight` move or a fight's end, and leaves players' notes alone.
        Send `version`, so as not to take back a move that you have not seen.
      security:
      - seat_token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignView'
          links:
            get_campaign:
              operationId: get_campaign
              parameters:
                campaign_id: $response.body#/campaign_id
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
        '503':
          $ref: '#/components/responses/StoreDown'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampaignUndo'
            example:
              version: 1
              moves: 1
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          minLength: 16
          maxLength: 255
          pattern: ^[!-~]{16,255}$
        description: 'Makes a retry safe: the same key and request get the first reply again. Use a fresh UUID for
          each move, and keep it as secret as a token.'
    parameters:
    - in: path
      name: campaign_id
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 40
        pattern: ^c_[0-9a-f]{32}$
  /tables/read:
    post:
      tags:
      - tables
      operationId: read_tables
      summary: Turn pasted lists and grids into tables
      description: The request is refused only if the text has no table at all, or too many.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReadTables'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TablesToRead'
            example:
              text: |-
                Weather
                1-4 clear
                5-6 rain
  /tables/roll:
    post:
      tags:
      - tables
      operationId: roll_tables
      summary: Roll on tables
      description: Dice that count something in an entry are rolled too, and so are the tables that it names in
        square brackets.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RolledTables'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TablesToRoll'
            example:
              tables:
              - name: Weather
                die: d6
                entries:
                - from: 1
                  to: 4
                  text: clear
                - from: 5
                  to: 6
                  text: rain for d4+1 days
  /odds/melee:
    get:
      tags:
      - odds
      operationId: get_melee_odds
      summary: Work out a round of the melee, and who wins the fight
      description: Work out a round of the melee, and who wins the fight.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MeleeOdds'
          headers:
            ETag:
              description: Send it back as If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is still good.
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '409':
          $ref: '#/components/responses/Refused'
        '414':
          $ref: '#/components/responses/AddressTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      parameters:
      - name: true_claim
        in: query
        required: false
        schema:
          type: string
          enum:
          - best
          - held
        description: '`best` (default): only the best set is true. `held`: so is any set the dice hold.'
      - name: caught_liar
        in: query
        required: false
        schema:
          type: string
          enum:
          - real_dice
          - round_ends
        description: '`real_dice` (default): a caught liar fights with the real dice. `round_ends`: there is no
          clash.'
      - name: attacker
        in: query
        required: true
        schema:
          type: integer
          minimum: 1
          maximum: 10
        description: The fighting number of whoever attacks first.
        example: 5
      - name: defender
        in: query
        required: true
        schema:
          type: integer
          minimum: 1
          maximum: 10
        example: 4
      - name: attacker_hit_points
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 40
        description: Give both fighters' for the chance to win a fight.
      - name: defender_hit_points
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 40
  /odds/ranged:
    get:
      tags:
      - odds
      operationId: get_ranged_odds
      summary: Work out a shot
      description: Work out a shot.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RangedOdds'
          headers:
            ETag:
              description: Send it back as If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is still good.
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '414':
          $ref: '#/components/responses/AddressTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      parameters:
      - name: shooting
        in: query
        required: true
        schema:
          type: integer
          minimum: 1
          maximum: 10
        example: 4
      - name: dodging
        in: query
        required: true
        schema:
          type: integer
          minimum: 1
          maximum: 10
        example: 4
  /odds/roll:
    get:
      tags:
      - odds
      operationId: get_roll_odds
      summary: Work out a die code
      description: More than 40 rolled dice are refused.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RollOdds'
          headers:
            ETag:
              description: Send it back as If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is still good.
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '409':
          $ref: '#/components/responses/Refused'
        '414':
          $ref: '#/components/responses/AddressTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      parameters:
      - name: code
        in: query
        required: true
        schema:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          examples:
          - 4D+2
        description: A die code. In an address, write + as %2B.
        example: 4D+2
      - name: difficulty
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 1000
        description: The total to equal or beat.
        example: 15
      - name: character_points
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 2
      - name: fate_point
        in: query
        required: false
        schema:
          type: boolean
      - name: penalty_dice
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 99
        description: Dice that the GM takes off.
      - name: actions
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 5
        description: 'Actions declared this round: each past the first costs 1D. 1 by default.'
      - name: wild_one
        in: query
        required: false
        schema:
          type: string
          enum:
          - cancel
          - complication
        description: A wild 1 removes itself and the highest plain die (`cancel`, the default), or is only flagged.
      - name: bonus_dice
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 20
        description: Dice that the GM adds. A Fate Point does not double them.
      - name: bonus_pips
        in: query
        required: false
        schema:
          type: integer
          minimum: -99
          maximum: 99
        description: Pips that the GM adds, or takes off.
  /qr-codes:
    post:
      tags:
      - links
      operationId: encode_link
      summary: Turn a link into a QR code
      description: It is a POST so that the link, which may hold an invitation, stays out of every log.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QrCode'
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/TooSlow'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongContentType'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkToEncode'
            example:
              link: https://dice.example/#duel
  /health:
    get:
      tags:
      - service
      operationId: get_health
      summary: Check that the process is up
      description: Check that the process is up.
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '400':
          $ref: '#/components/responses/NotJson'
  /ready:
    get:
      tags:
      - service
      operationId: get_readiness
      summary: Check that the store answers, and could take a move
      description: Check that the store answers, and could take a move.
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Readiness'
        '400':
          $ref: '#/components/responses/NotJson'
        '503':
          $ref: '#/components/responses/StoreDown'
  /metrics:
    get:
      tags:
      - service
      operationId: get_metrics
      summary: Fetch this instance's metrics, for Prometheus
      description: Fetch this instance's metrics, for Prometheus.
      security:
      - {}
      - api_key: []
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/TooMany'
  /openapi.json:
    get:
      tags:
      - service
      operationId: get_openapi_json
      summary: Fetch this document as JSON
      description: Fetch this document as JSON.
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
          headers:
            ETag:
              description: Send it back as If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is still good.
        '400':
          $ref: '#/components/responses/NotJson'
  /openapi.yaml:
    get:
      tags:
      - service
      operationId: get_openapi_yaml
      summary: Fetch this document as YAML
      description: Fetch this document as YAML.
      security: []
      responses:
        '200':
          description: OK
          content:
            text/yaml:
              schema:
                description: An OpenAPI document.
          headers:
            ETag:
              description: Send it back as If-None-Match.
              schema:
                type: string
        '304':
          description: The copy named by If-None-Match is still good.
        '400':
          $ref: '#/components/responses/NotJson'
components:
  schemas:
    NewFighter:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        fighting:
          type: integer
          minimum: 1
          maximum: 10
          description: How many dice this fighter rolls; normally 4 to 6.
        hit_points:
          type: integer
          minimum: 1
          maximum: 1000
          description: Without them, this fighter cannot fall.
        bot:
          type: string
          enum:
          - shrewd
          - honest
          description: '`shrewd` plays the solved round. `honest` never lies and never challenges.'
        invite:
          type: boolean
          description: Get an invitation for this seat, rather than its token. Not for a bot.
      required:
      - fighting
      - name
      additionalProperties: false
      if:
        properties:
          bot: {}
        additionalProperties: true
        required:
        - bot
      then:
        properties:
          invite:
            const: false
        additionalProperties: true
    HouseRules:
      type: object
      properties:
        true_claim:
          type: string
          enum:
          - best
          - held
          description: '`best` (default): only the best set is true. `held`: so is any set the dice hold.'
        caught_liar:
          type: string
          enum:
          - real_dice
          - round_ends
          description: '`real_dice` (default): a caught liar fights with the real dice. `round_ends`: there is no
            clash.'
      additionalProperties: false
    MeleeTokenHashes:
      type: object
      properties:
        first:
          type: string
          minLength: 64
          maxLength: 64
          pattern: ^[0-9a-f]{64}$
          description: Not for a bot, and not with `invite`.
        second:
          type: string
          minLength: 64
          maxLength: 64
          pattern: ^[0-9a-f]{64}$
          description: The same.
        gm:
          type: string
          minLength: 64
          maxLength: 64
          pattern: ^[0-9a-f]{64}$
          description: The gm's.
      additionalProperties: false
      description: |-
        Seats for people who have made their own tokens: `own.` and 32 random hex digits.

        Give each token's SHA-256, which is no secret. Those seats are taken from the start, and the reply has no token or
        invitation for them. Not with `seed`.
    NewMelee:
      type: object
      properties:
        seed:
          type: string
          minLength: 1
          maxLength: 200
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: 'For tests: fixes every die. Each view then says `seeded`, but never shows the seed.'
        metadata:
          type: object
          description: Strings of your own, such as actor ids or a channel. Every seat sees them.
          maxProperties: 16
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          additionalProperties:
            type: string
            minLength: 0
            maxLength: 500
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        keep:
          type: boolean
          description: True by default. With false, it is forgotten after a day unless somebody moves.
        first:
          $ref: '#/components/schemas/NewFighter'
        second:
          $ref: '#/components/schemas/NewFighter'
        max_rounds:
          type: integer
          minimum: 1
          maximum: 1000
          description: By default 100 if anyone has hit points, else 1. For two bots, at most 100.
        house_rules:
          $ref: '#/components/schemas/HouseRules'
        advice:
          type: boolean
          description: False turns advice off for both fighters.
        turn_seconds:
          type: integer
          minimum: 1
          maximum: 604800
          description: After this long, `shrewd` makes the move for whoever is late.
        provable:
          type: boolean
          description: Each player gives entropy before anything is rolled, and can then check the dice. Not with
            `seed`.
        token_hashes:
          $ref: '#/components/schemas/MeleeTokenHashes'
      required:
      - first
      - second
      additionalProperties: false
      description: '`first`: Attacks in round 1.'
      if:
        properties:
          first:
            properties:
              bot: {}
            additionalProperties: true
            required:
            - bot
          second:
            properties:
              bot: {}
            additionalProperties: true
            required:
            - bot
        additionalProperties: true
      then:
        properties:
          max_rounds:
            maximum: 100
        additionalProperties: true
    MeleeInvitation:
      type: object
      properties:
        melee_id:
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^m_[0-9a-f]{32}$
        invite:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: As the creation, or the gm's reissue, returned it.
      required:
      - invite
      - melee_id
      additionalProperties: false
    SeatToReissue:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        seat:
          type: string
          enum:
          - first
          - second
        token_hash:
          type: string
          minLength: 64
          maxLength: 64
          pattern: ^[0-9a-f]{64}$
          description: The SHA-256 of the player's own token. It is seated at once, and the reply has no `invite`.
      required:
      - seat
      additionalProperties: false
    DiceSet:
      type: object
      properties:
        count:
          type: integer
          minimum: 1
          maximum: 10
        face:
          type: integer
          minimum: 1
          maximum: 6
      required:
      - count
      - face
      additionalProperties: false
      description: '`count` dice showing `face`. A larger count is stronger, and then a higher face.'
    ClaimMove:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        melee_id:
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^m_[0-9a-f]{32}$
        claim:
          $ref: '#/components/schemas/DiceSet'
      required:
      - claim
      - melee_id
      additionalProperties: false
      description: '`claim`: True or not. Its count is at most the attacker''s fighting number.'
    ResponseMove:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        melee_id:
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^m_[0-9a-f]{32}$
        response:
          type: string
          enum:
          - accept
          - challenge
      required:
      - melee_id
      - response
      additionalProperties: false
    MeleeMove:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        melee_id:
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^m_[0-9a-f]{32}$
      required:
      - melee_id
      additionalProperties: false
    RematchRequest:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        wait_for_all:
          type: boolean
          description: No clock runs in the rematch, and a melee rolls nothing, until every player has shown up
            in it. It is true by default, unless the game's creator was given every player's token. Otherwise only
            a skirmish's gm may send false. The request that makes the rematch decides.
      additionalProperties: false
    SealMove:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        seal:
          type: string
          minLength: 64
          maxLength: 64
          pattern: ^[0-9a-f]{64}$
          description: The SHA-256 of your entropy, which is 128 random bits or more and new for this game.
      required:
      - seal
      additionalProperties: false
    EntropyMove:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        entropy:
          type: string
          minLength: 1
          maxLength: 64
          pattern: ^[!-~]{1,64}$
          description: The string that you sealed. Keep it, with `proof_root` and `proof_seals` as they are before
            you send it.
      required:
      - entropy
      additionalProperties: false
    Hand:
      type: object
      properties:
        faces:
          type: array
          minItems: 1
          maxItems: 10
          items:
            type: integer
            minimum: 1
            maximum: 6
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Whose dice they are, for `text`.
      required:
      - faces
      additionalProperties: false
    Pool:
      type: object
      properties:
        dice:
          type: integer
          minimum: 1
          maximum: 10
        faces:
          type: array
          minItems: 1
          maxItems: 10
          items:
            type: integer
            minimum: 1
            maximum: 6
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Whose dice they are, for `text`.
      additionalProperties: false
      description: 'Plain d6: how many to roll, or the faces that the table rolled. Exactly one of the two.'
      if:
        properties:
          dice: {}
        additionalProperties: true
        required:
        - dice
      then:
        not:
          properties:
            faces: {}
          additionalProperties: true
          required:
          - faces
      else:
        properties:
          faces: {}
        additionalProperties: true
        required:
        - faces
    RoundToResolve:
      type: object
      properties:
        seed:
          type: string
          minLength: 1
          maxLength: 200
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: The same request and seed give the same dice, in every release.
        attacker:
          $ref: '#/components/schemas/Hand'
        claim:
          $ref: '#/components/schemas/DiceSet'
        response:
          type: string
          enum:
          - accept
          - challenge
        defender:
          $ref: '#/components/schemas/Pool'
        house_rules:
          $ref: '#/components/schemas/HouseRules'
      required:
      - attacker
      - claim
      - defender
      - response
      additionalProperties: false
      description: '`attacker`: The dice that the attacker rolled in secret.'
    Skirmisher:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        side:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Fighters with the same side are allies.
        hit_points:
          type: integer
          minimum: 1
          maximum: 1000
        fighting:
          type: integer
          minimum: 1
          maximum: 10
          description: How many dice this fighter rolls in an exchange; normally 4 to 6.
        shooting:
          type: integer
          minimum: 1
          maximum: 10
          description: Without it, this fighter cannot shoot.
        dodging:
          type: integer
          minimum: 1
          maximum: 10
          description: By default the fighting number.
        warrior:
          type: integer
          minimum: 1
          maximum: 10368
          description: A retired warrior's id. It gives a name and the three numbers.
        id:
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: 'By default made from the name: Old Hob is old_hob.'
        count:
          type: integer
          minimum: 1
          maximum: 100
          description: 3 makes bandit_1 to bandit_3.
        player:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Who plays this fighter. Each name gets a seat.
        bot:
          type: string
          enum:
          - shrewd
          - honest
      required:
      - hit_points
      - side
      additionalProperties: false
      description: '`name` and `fighting` are needed unless `warrior` gives them. With neither `player` nor `bot`,
        the gm plays.'
      if:
        properties:
          warrior: {}
        additionalProperties: true
        required:
        - warrior
      else:
        properties:
          name: {}
          fighting: {}
        additionalProperties: true
        required:
        - name
        - fighting
      dependentSchemas:
        player:
          not:
            properties:
              bot: {}
            additionalProperties: true
            required:
            - bot
    TokenHashes:
      type: object
      properties:
        gm:
          type: string
          minLength: 64
          maxLength: 64
          pattern: ^[0-9a-f]{64}$
          description: The gm's.
        players:
          type: object
          description: By the player's name. It overrules `invite_players`.
          maxProperties: 100
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          additionalProperties:
            type: string
            minLength: 64
            maxLength: 64
            pattern: ^[0-9a-f]{64}$
            description: That player's.
      additionalProperties: false
      description: |-
        Seats for people who have made their own tokens: `own.` and 32 random hex digits.

        Give each token's SHA-256, which is no secret. Those seats are taken from the start, and the reply has no token or
        invitation for them. Not with `seed`.
    NewSkirmish:
      type: object
      properties:
        seed:
          type: string
          minLength: 1
          maxLength: 200
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: 'For tests: fixes every die. Each view then says `seeded`, but never shows the seed.'
        metadata:
          type: object
          description: Strings of your own, such as actor ids or a channel. Every seat sees them.
          maxProperties: 16
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          additionalProperties:
            type: string
            minLength: 0
            maxLength: 500
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        keep:
          type: boolean
          description: True by default. With false, it is forgotten after a day unless somebody moves.
        fighters:
          type: array
          minItems: 1
          maxItems: 100
          description: In the order of their turns.
          items:
            $ref: '#/components/schemas/Skirmisher'
        house_rules:
          $ref: '#/components/schemas/HouseRules'
        advice:
          type: boolean
          description: False turns advice off for everyone.
        turn_seconds:
          type: integer
          minimum: 1
          maximum: 604800
          description: After this long, `shrewd` makes the move for whoever is late.
        invite_players:
          type: boolean
          description: Get an invitation for each player, rather than a token.
        provable:
          type: boolean
          description: Each player gives entropy before anything is rolled, and can then check the dice. Not with
            `seed`.
        token_hashes:
          $ref: '#/components/schemas/TokenHashes'
      required:
      - fighters
      additionalProperties: false
    SkirmishInvitation:
      type: object
      properties:
        skirmish_id:
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^s_[0-9a-f]{32}$
        invite:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: As the creation, or the gm's reissue, returned it.
      required:
      - invite
      - skirmish_id
      additionalProperties: false
    PlayerToInvite:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        player:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: As on one of the combatants.
        token_hash:
          type: string
          minLength: 64
          maxLength: 64
          pattern: ^[0-9a-f]{64}$
          description: The SHA-256 of the player's own token. It is seated at once, and the reply has no `invite`.
      required:
      - player
      additionalProperties: false
    SkirmishAttack:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        target:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A fighter's id.
      required:
      - target
      additionalProperties: false
    SkirmishClaim:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        claim:
          $ref: '#/components/schemas/DiceSet'
      required:
      - claim
      additionalProperties: false
      description: '`claim`: True or not. Its count is at most the attacker''s fighting number.'
    SkirmishResponse:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        response:
          type: string
          enum:
          - accept
          - challenge
      required:
      - response
      additionalProperties: false
    SkirmishShot:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        target:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A fighter's id.
      required:
      - target
      additionalProperties: false
    SkirmishPass:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
      additionalProperties: false
    SkirmishStart:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
      additionalProperties: false
    SkirmishAdd:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        fighters:
          type: array
          minItems: 1
          maxItems: 100
          description: In the order of their turns.
          items:
            $ref: '#/components/schemas/Skirmisher'
      required:
      - fighters
      additionalProperties: false
    SkirmishLeave:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        fighter:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A fighter's id.
      required:
      - fighter
      additionalProperties: false
    SkirmishCorrection:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        fighter:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A fighter's id.
        heal:
          type: integer
          minimum: 1
          maximum: 1000
          description: Hits to take back. Someone who had fallen acts from the next round.
        hit_points:
          type: integer
          minimum: 1
          maximum: 1000
        fighting:
          type: integer
          minimum: 1
          maximum: 10
        shooting:
          type: integer
          minimum: 0
          maximum: 10
          description: With 0, the fighter can no longer shoot.
        dodging:
          type: integer
          minimum: 1
          maximum: 10
        side:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        player:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Hands the fighter to this player. Invite them if they have no seat.
        bot:
          type: string
          enum:
          - shrewd
          - honest
          description: Hands the fighter to a bot.
        gm:
          type: boolean
          description: Hands the fighter to the gm.
        order:
          type: array
          minItems: 1
          maxItems: 100
          description: Every fighter's id, in the new order.
          uniqueItems: true
          items:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
      additionalProperties: false
      description: Give `fighter` with what changes, or `order`, or both. At most one of `player`, `bot` and `gm`.
      dependentRequired:
        heal:
        - fighter
        hit_points:
        - fighter
        fighting:
        - fighter
        shooting:
        - fighter
        dodging:
        - fighter
        side:
        - fighter
        player:
        - fighter
        bot:
        - fighter
        gm:
        - fighter
      if:
        properties:
          fighter: {}
        additionalProperties: true
        required:
        - fighter
      else:
        properties:
          order: {}
        additionalProperties: true
        required:
        - order
      dependentSchemas:
        player:
          properties:
            bot:
              not: {}
            gm:
              not: {}
          additionalProperties: true
        bot:
          not:
            properties:
              gm: {}
            additionalProperties: true
            required:
            - gm
    SkirmishEnd:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
      additionalProperties: false
    ShotToResolve:
      type: object
      properties:
        seed:
          type: string
          minLength: 1
          maxLength: 200
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: The same request and seed give the same dice, in every release.
        attacker:
          $ref: '#/components/schemas/Pool'
        defender:
          $ref: '#/components/schemas/Pool'
        pick:
          type: integer
          minimum: 1
          maximum: 6
          description: A face that both rolled. By default the most damaging, and the higher on a tie.
      required:
      - attacker
      - defender
      additionalProperties: false
      description: |-
        `attacker`: The shooting number, or the dice rolled.

        `defender`: The dodging number, or the dice rolled.
    Favourites:
      type: object
      properties:
        hrefs:
          type: array
          minItems: 1
          maxItems: 100
          items:
            type: string
            minLength: 1
            maxLength: 1300
            pattern: ^/npcs/retired-warriors/[1-9][0-9]{0,4}(\?name=[A-Za-z0-9%._~-]+)?$
      required:
      - hrefs
      additionalProperties: false
    RollFaces:
      type: object
      properties:
        plain:
          type: array
          maxItems: 500
          description: Every die but the Wild Die.
          items:
            type: integer
            minimum: 1
            maximum: 6
        wild:
          type: array
          maxItems: 100
          description: 'Each toss of the Wild Die: any 6s, then one other face.'
          items:
            type: integer
            minimum: 1
            maximum: 6
        character_points:
          type: array
          maxItems: 2
          description: Each point's tosses.
          items:
            type: array
            maxItems: 100
            items:
              type: integer
              minimum: 1
              maximum: 6
      required:
      - plain
      - wild
      additionalProperties: false
      description: The dice as finally rolled, after doubling and penalties.
    Roll:
      type: object
      properties:
        character_points:
          type: integer
          minimum: 0
          maximum: 2
          description: Each adds an exploding die.
        fate_point:
          type: boolean
          description: Doubles the character's own dice and pips.
        faces:
          $ref: '#/components/schemas/RollFaces'
        total:
          type: integer
          minimum: 0
          maximum: 10000
          description: The table's final total. No penalty alters it.
        bonus_dice:
          type: integer
          minimum: 0
          maximum: 20
          description: Dice that the GM adds. A Fate Point does not double them.
        bonus_pips:
          type: integer
          minimum: -99
          maximum: 99
          description: Pips that the GM adds, or takes off.
        code:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: 'A die code as people type it: 3D, 3d6+2, 2D-1, +2.'
          examples:
          - 4D+2
        penalty_dice:
          type: integer
          minimum: 0
          maximum: 99
          description: Dice that the GM takes off.
      additionalProperties: false
      description: A `code` to roll, perhaps with the table's `faces`; or else the table's `total`, alone.
      if:
        properties:
          code: {}
        additionalProperties: true
        required:
        - code
      then:
        not:
          properties:
            total: {}
          additionalProperties: true
          required:
          - total
      else:
        properties:
          total: {}
        additionalProperties: true
        required:
        - total
      dependentRequired:
        character_points:
        - code
        fate_point:
        - code
        penalty_dice:
        - code
        faces:
        - code
        bonus_dice:
        - code
        bonus_pips:
        - code
    RollToMake:
      type: object
      properties:
        seed:
          type: string
          minLength: 1
          maxLength: 200
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: The same request and seed give the same dice, in every release.
        wild_one:
          type: string
          enum:
          - cancel
          - complication
          description: A wild 1 removes itself and the highest plain die (`cancel`, the default), or is only flagged.
        roll:
          $ref: '#/components/schemas/Roll'
        actions:
          type: integer
          minimum: 1
          maximum: 5
          description: 'Actions declared this round: each past the first costs 1D. 1 by default.'
        difficulty:
          type: integer
          minimum: 0
          maximum: 1000
          description: The total to equal or beat.
      required:
      - roll
      additionalProperties: false
    InitiativeEntry:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        acumen:
          $ref: '#/components/schemas/Roll'
      required:
      - acumen
      - name
      additionalProperties: false
    InitiativeToRoll:
      type: object
      properties:
        seed:
          type: string
          minLength: 1
          maxLength: 200
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: The same request and seed give the same dice, in every release.
        wild_one:
          type: string
          enum:
          - cancel
          - complication
          description: A wild 1 removes itself and the highest plain die (`cancel`, the default), or is only flagged.
        combatants:
          type: array
          minItems: 1
          maxItems: 100
          items:
            $ref: '#/components/schemas/InitiativeEntry'
      required:
      - combatants
      additionalProperties: false
    DamageRoll:
      type: object
      properties:
        character_points:
          type: integer
          minimum: 0
          maximum: 2
          description: Each adds an exploding die.
        fate_point:
          type: boolean
          description: Doubles the character's own dice and pips.
        faces:
          $ref: '#/components/schemas/RollFaces'
        total:
          type: integer
          minimum: 0
          maximum: 10000
          description: The table's final total. No penalty alters it.
        bonus_dice:
          type: integer
          minimum: 0
          maximum: 20
          description: Dice that the GM adds. A Fate Point does not double them.
        bonus_pips:
          type: integer
          minimum: -99
          maximum: 99
          description: Pips that the GM adds, or takes off.
      additionalProperties: false
      description: Points and dice for the damage roll, whose code the rules work out; or the table's `total`, alone.
      dependentSchemas:
        total:
          maxProperties: 1
    Weapon:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: An id or a name from the catalog.
          examples:
          - halberd
        damage:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: 'A die code as people type it: 3D, 3d6+2, 2D-1, +2.'
          examples:
          - 4D+2
        adds_strength:
          type: boolean
          description: True by default.
        unwieldy:
          type: boolean
          description: Adds 5 to the difficulty.
        wear_pips:
          type: integer
          minimum: 0
          maximum: 3
          description: Pips of damage that a dull edge has lost.
      additionalProperties: false
      description: A weapon from the catalog by `id`, or any other by its `damage`. Exactly one of the two.
      if:
        properties:
          id: {}
        additionalProperties: true
        required:
        - id
      then:
        not:
          properties:
            damage: {}
          additionalProperties: true
          required:
          - damage
      else:
        properties:
          damage: {}
        additionalProperties: true
        required:
        - damage
      dependentRequired:
        adds_strength:
        - damage
        unwieldy:
        - damage
    Attacker:
      type: object
      properties:
        attack:
          $ref: '#/components/schemas/Roll'
        actions:
          type: integer
          minimum: 1
          maximum: 5
          description: 'Actions declared this round: each past the first costs 1D. 1 by default.'
        physique:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: Needed wherever strength counts toward the damage.
          examples:
          - 4D+2
        lifting_bonus:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: Lifting as the dice above Physique.
          examples:
          - 4D+2
        lifting_total:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: Lifting as a sheet's total, Physique included.
          examples:
          - 4D+2
        damage:
          $ref: '#/components/schemas/DamageRoll'
        weapon:
          $ref: '#/components/schemas/Weapon'
      required:
      - attack
      additionalProperties: false
      description: '`weapon`: Without one, the damage is strength alone.'
      if:
        properties:
          lifting_bonus: {}
        additionalProperties: true
        required:
        - lifting_bonus
      then:
        not:
          properties:
            lifting_total: {}
          additionalProperties: true
          required:
          - lifting_total
    Defender:
      type: object
      properties:
        dodge:
          $ref: '#/components/schemas/Roll'
        actions:
          type: integer
          minimum: 1
          maximum: 5
          description: 'Actions declared this round: each past the first costs 1D. 1 by default.'
        armor:
          $ref: '#/components/schemas/Roll'
        body_points:
          type: integer
          minimum: 0
          maximum: 100000
      additionalProperties: false
      description: '`armor`: Rolled to soak the damage. A Fate Point does not double it.'
    AttackToResolve:
      type: object
      properties:
        seed:
          type: string
          minLength: 1
          maxLength: 200
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: The same request and seed give the same dice, in every release.
        wild_one:
          type: string
          enum:
          - cancel
          - complication
          description: A wild 1 removes itself and the highest plain die (`cancel`, the default), or is only flagged.
        attacker:
          $ref: '#/components/schemas/Attacker'
        defender:
          $ref: '#/components/schemas/Defender'
        difficulty_modifier:
          type: integer
          minimum: -100
          maximum: 100
          description: For range or cover. The difficulty is never under 3.
      required:
      - attacker
      - defender
      additionalProperties: false
    SpellToCast:
      type: object
      properties:
        seed:
          type: string
          minLength: 1
          maxLength: 200
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: The same request and seed give the same dice, in every release.
        face:
          type: integer
          minimum: 1
          maximum: 10
          description: The failure table's d10, if the table rolled it.
        kind:
          type: string
          enum:
          - magic
          - miracle
          description: Changes only the wording. `magic` by default.
        spell:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        caster:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: One of `order`.
        spells:
          type: array
          maxItems: 100
          description: What an 8 picks from.
          items:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        targets:
          type: array
          maxItems: 100
          description: What a 9 picks from.
          items:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        wild_one:
          type: string
          enum:
          - cancel
          - complication
          description: A wild 1 removes itself and the highest plain die (`cancel`, the default), or is only flagged.
        casting_seconds:
          type: number
          minimum: 0.0
          maximum: 604800.0
          description: A round is 5 seconds.
          format: double
        order:
          type: array
          minItems: 1
          maxItems: 100
          description: Those with a turn, in order.
          uniqueItems: true
          items:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The round in which casting starts. 1 by default.
        roll:
          $ref: '#/components/schemas/Roll'
        actions:
          type: integer
          minimum: 1
          maximum: 5
          description: 'Actions declared this round: each past the first costs 1D. 1 by default.'
        difficulty:
          type: integer
          minimum: 0
          maximum: 1000
          description: The total to equal or beat.
        casting_rounds:
          type: integer
          minimum: 0
          maximum: 10000
          description: Added to `casting_seconds`, at 5 seconds each. For whole rounds, make that 0.
      required:
      - caster
      - casting_seconds
      - order
      additionalProperties: false
      description: With `roll` and `difficulty` the casting is rolled too, and a failure goes to the failure table.
      dependentRequired:
        roll:
        - difficulty
        difficulty:
        - roll
    FailedSpell:
      type: object
      properties:
        seed:
          type: string
          minLength: 1
          maxLength: 200
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: The same request and seed give the same dice, in every release.
        face:
          type: integer
          minimum: 1
          maximum: 10
          description: The failure table's d10, if the table rolled it.
        kind:
          type: string
          enum:
          - magic
          - miracle
          description: Changes only the wording. `magic` by default.
        spell:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        caster:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        spells:
          type: array
          maxItems: 100
          description: What an 8 picks from.
          items:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        targets:
          type: array
          maxItems: 100
          description: What a 9 picks from.
          items:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
      additionalProperties: false
    WantedItem:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: As it stands on the sheet.
        quantity:
          type: integer
          minimum: 1
          maximum: 10000
          description: By default the count in the name, or else 1.
        price:
          type: string
          minLength: 0
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: 'The player''s price for one, as typed: 2G 3S, 2gp, 1 crown 4 pennies, 3 swords.'
          examples:
          - 2 gold 3 silver
        gm_price:
          type: string
          minLength: 0
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: The GM's price for one. It overrules the book.
          examples:
          - 2 gold 3 silver
      required:
      - name
      additionalProperties: false
    OfferedItem:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: As it stands on the sheet.
        quantity:
          type: integer
          minimum: 1
          maximum: 10000
          description: By default the count in the name, or else 1.
        gm_price:
          type: string
          minLength: 0
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: What the GM pays for one, in place of that.
          examples:
          - 2 gold 3 silver
      required:
      - name
      additionalProperties: false
      description: Something from the sheet. It fetches half the lower of the book's price and a ware's, whatever
        the roll.
    ObservedRoll:
      type: object
      properties:
        character_points:
          type: integer
          minimum: 0
          maximum: 2
          description: Each adds an exploding die.
        fate_point:
          type: boolean
          description: Doubles the character's own dice and pips.
        faces:
          $ref: '#/components/schemas/RollFaces'
        total:
          type: integer
          minimum: 0
          maximum: 10000
          description: The table's final total. No penalty alters it.
        bonus_dice:
          type: integer
          minimum: 0
          maximum: 20
          description: Dice that the GM adds. A Fate Point does not double them.
        bonus_pips:
          type: integer
          minimum: -99
          maximum: 99
          description: Pips that the GM adds, or takes off.
        code:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: 'A die code as people type it: 3D, 3d6+2, 2D-1, +2.'
          examples:
          - 4D+2
        penalty_dice:
          type: integer
          minimum: 0
          maximum: 99
          description: Dice that the GM takes off.
        observed_by:
          type: string
          minLength: 0
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Without a witness, a trading roll is refused and a helping roll is left out.
      additionalProperties: false
      description: A roll, and who saw it made. Beside a `sheet` it needs no `code` or `total`, and takes the skill
        from there.
      if:
        properties:
          code: {}
        additionalProperties: true
        required:
        - code
      then:
        not:
          properties:
            total: {}
          additionalProperties: true
          required:
          - total
    Attributes:
      type: object
      properties:
        agility:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: 'A die code as people type it: 3D, 3d6+2, 2D-1, +2.'
          examples:
          - 4D+2
        coordination:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: 'A die code as people type it: 3D, 3d6+2, 2D-1, +2.'
          examples:
          - 4D+2
        physique:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: 'A die code as people type it: 3D, 3d6+2, 2D-1, +2.'
          examples:
          - 4D+2
        intellect:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: 'A die code as people type it: 3D, 3d6+2, 2D-1, +2.'
          examples:
          - 4D+2
        acumen:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: 'A die code as people type it: 3D, 3d6+2, 2D-1, +2.'
          examples:
          - 4D+2
        charisma:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: 'A die code as people type it: 3D, 3d6+2, 2D-1, +2.'
          examples:
          - 4D+2
        magic:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: 'A die code as people type it: 3D, 3d6+2, 2D-1, +2.'
          examples:
          - 4D+2
        miracles:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: 'A die code as people type it: 3D, 3d6+2, 2D-1, +2.'
          examples:
          - 4D+2
      additionalProperties: false
    Spell:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        casting_seconds:
          type: number
          minimum: 0.0
          maximum: 604800.0
          description: A round is 5 seconds.
          format: double
        difficulty:
          type: integer
          minimum: 0
          maximum: 1000
          description: The total to equal or beat.
        kind:
          type: string
          enum:
          - magic
          - miracle
          description: '`magic` by default. It names the attribute to roll without a skill.'
        skill:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        damage:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: 'A die code as people type it: 3D, 3d6+2, 2D-1, +2.'
          examples:
          - 4D+2
        ignores_armor:
          type: boolean
        effect:
          type: string
          minLength: 1
          maxLength: 500
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: Announced for the GM when the spell goes off. Other players never see it.
        healing:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: Body points that each target regains, up to their maximum.
          examples:
          - 4D+2
        casting_rounds:
          type: integer
          minimum: 0
          maximum: 10000
          description: Added to `casting_seconds`, at 5 seconds each. For whole rounds, make that 0.
      required:
      - casting_seconds
      - difficulty
      - name
      additionalProperties: false
    Item:
      type: object
      properties:
        kind:
          type: string
          enum:
          - weapon
          - gear
          - supply
          - consumable
          - food
          - armor
          description: By default the catalog's. Otherwise a potion or a scroll is `supply`, and the rest `gear`.
        edged:
          type: boolean
          description: By default the catalog's. Only edged weapons wear.
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: As it stands on the sheet.
        id:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: The catalog's id. Give it for a thing that goes by another name, such as a named sword.
        quantity:
          type: integer
          minimum: 0
          maximum: 10000
          description: By default the count in the name, or else 1. A line of 0 is dropped.
        days_unsharpened:
          type: integer
          minimum: 0
          maximum: 1000000
        wear_pips:
          type: integer
          minimum: 0
          maximum: 3
          description: Goes into an attack's weapon as it is.
        damage:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: Makes it a weapon. This and the figures below are by default the catalog's.
          examples:
          - 4D+2
        adds_strength:
          type: boolean
          description: For a weapon that is not in the catalog, true by default.
        unwieldy:
          type: boolean
          description: Adds 5 to the difficulty.
        skill:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: What to roll to hit. For claws and teeth, `fighting`.
        ammunition:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: The name of the item that each attack uses up. A thrown weapon uses itself.
        soak:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: Makes it armour.
          examples:
          - 4D+2
        stowed:
          type: boolean
          description: Stowed armour does not soak. A shield is stowed unless this is false.
        natural:
          type: boolean
          description: 'Claws, teeth or hide: never given, sold or looted. By default, a weapon of `fighting` with
            no `id`.'
      required:
      - name
      additionalProperties: false
      description: A line of a sheet. A reply's lines are valid, unchanged, in the next request.
    LastingCondition:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        penalty_dice:
          type: integer
          minimum: 0
          maximum: 99
          description: Taken off every action in a fight.
      required:
      - name
      additionalProperties: false
      description: It goes from fight to fight, until it is removed.
    Sheet:
      type: object
      properties:
        attributes:
          $ref: '#/components/schemas/Attributes'
        skills:
          type: object
          description: Each skill's total, attribute included, by its name.
          maxProperties: 500
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 32
            pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
              \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
              \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
              \t\r\n\u00a0]*$
            description: 'A die code as people type it: 3D, 3d6+2, 2D-1, +2.'
            examples:
            - 4D+2
        skill_bonuses:
          type: object
          description: Skills as the dice above their attribute. Replies give them as totals.
          maxProperties: 100
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 32
            pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
              \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
              \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
              \t\r\n\u00a0]*$
            description: 'A die code as people type it: 3D, 3d6+2, 2D-1, +2.'
            examples:
            - 4D+2
        strength_damage:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: The GM's own figure, in place of half of Physique and Lifting.
          examples:
          - 4D+2
        max_body_points:
          type: integer
          minimum: 1
          maximum: 100000
          description: Where healing stops. By default the body points at the start.
        move:
          type: integer
          minimum: 0
          maximum: 1000
          description: In metres. 10 by default.
        character_points:
          type: integer
          minimum: 0
          maximum: 1000
        fate_points:
          type: integer
          minimum: 0
          maximum: 1000
        spells:
          type: array
          maxItems: 100
          items:
            $ref: '#/components/schemas/Spell'
        player:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Who plays this combatant. Each name gets a seat.
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        body_points:
          type: integer
          minimum: 0
          maximum: 100000
        items:
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/Item'
        purse:
          type: string
          minLength: 0
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: Typed like a price.
          examples:
          - 2 gold 3 silver
        notes:
          type: array
          maxItems: 100
          description: Carried along as they are.
          items:
            type: string
            minLength: 1
            maxLength: 2000
            pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
        penalty_dice:
          type: integer
          minimum: 0
          maximum: 99
          description: Taken off every action in a fight, as for a wound. It goes once they are healed in full.
        conditions:
          type: array
          maxItems: 20
          items:
            $ref: '#/components/schemas/LastingCondition'
      required:
      - body_points
      - name
      additionalProperties: false
      description: |-
        A character. A sheet from any reply is valid, unchanged, wherever a request takes one.

        `attributes`: An attribute is rolled for any of its skills that `skills` lacks.
    Good:
      type: object
      properties:
        kind:
          type: string
          enum:
          - weapon
          - gear
          - supply
          - consumable
          - food
          - armor
          description: By default the catalog's. Otherwise a potion or a scroll is `supply`, and the rest `gear`.
        edged:
          type: boolean
          description: By default the catalog's. Only edged weapons wear.
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: As it stands on the sheet.
        id:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: The catalog's id. Give it for a thing that goes by another name, such as a named sword.
        quantity:
          type: integer
          minimum: 0
          maximum: 10000
          description: The stock, in single things. By default there is no limit.
        days_unsharpened:
          type: integer
          minimum: 0
          maximum: 1000000
        wear_pips:
          type: integer
          minimum: 0
          maximum: 3
          description: Goes into an attack's weapon as it is.
        damage:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: Makes it a weapon. This and the figures below are by default the catalog's.
          examples:
          - 4D+2
        adds_strength:
          type: boolean
          description: For a weapon that is not in the catalog, true by default.
        unwieldy:
          type: boolean
          description: Adds 5 to the difficulty.
        skill:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: What to roll to hit. For claws and teeth, `fighting`.
        ammunition:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: The name of the item that each attack uses up. A thrown weapon uses itself.
        soak:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: Makes it armour.
          examples:
          - 4D+2
        stowed:
          type: boolean
          description: Stowed armour does not soak. A shield is stowed unless this is false.
        natural:
          type: boolean
          description: 'Claws, teeth or hide: never given, sold or looted. By default, a weapon of `fighting` with
            no `id`.'
        price:
          type: string
          minLength: 0
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: For one; or, with a count in the name, as in Arrows (20), for that many.
          examples:
          - 2 gold 3 silver
      required:
      - name
      - price
      additionalProperties: false
      description: Something that the GM's own merchant sells. It overrules the catalog, and keeps its kind and
        figures.
    ShoppingList:
      type: object
      properties:
        seed:
          type: string
          minLength: 1
          maxLength: 200
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: The same request and seed give the same dice, in every release.
        wild_one:
          type: string
          enum:
          - cancel
          - complication
          description: A wild 1 removes itself and the highest plain die (`cancel`, the default), or is only flagged.
        items:
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/WantedItem'
        selling:
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/OfferedItem'
        trading:
          $ref: '#/components/schemas/ObservedRoll'
        bluff:
          $ref: '#/components/schemas/ObservedRoll'
        charm:
          $ref: '#/components/schemas/ObservedRoll'
        persuasion:
          $ref: '#/components/schemas/ObservedRoll'
        difficulty:
          type: integer
          minimum: 0
          maximum: 1000
          description: The merchant's. 10 by default.
        purse:
          type: string
          minLength: 0
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: What the buyer has, typed like a price.
          examples:
          - 2 gold 3 silver
        sheet:
          $ref: '#/components/schemas/Sheet'
        goods:
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/Good'
      required:
      - trading
      additionalProperties: false
      description: |-
        It has `items` to buy, or a `sheet` and what it is `selling`, or both.

        `sheet`: The buyer. It pays from its own purse, and gets the goods.
      dependentRequired:
        selling:
        - sheet
      if:
        properties:
          sheet: {}
        additionalProperties: true
        required:
        - sheet
      then:
        if:
          properties:
            selling: {}
          additionalProperties: true
          required:
          - selling
        else:
          properties:
            items: {}
          additionalProperties: true
          required:
          - items
      else:
        properties:
          items: {}
          trading:
            if:
              properties:
                code: {}
              additionalProperties: true
              required:
              - code
            then:
              not:
                properties:
                  total: {}
                additionalProperties: true
                required:
                - total
            else:
              properties:
                total: {}
              additionalProperties: true
              required:
              - total
            dependentRequired:
              character_points:
              - code
              fate_point:
              - code
              penalty_dice:
              - code
              faces:
              - code
              bonus_dice:
              - code
              bonus_pips:
              - code
          bluff:
            if:
              properties:
                code: {}
              additionalProperties: true
              required:
              - code
            then:
              not:
                properties:
                  total: {}
                additionalProperties: true
                required:
                - total
            else:
              properties:
                total: {}
              additionalProperties: true
              required:
              - total
            dependentRequired:
              character_points:
              - code
              fate_point:
              - code
              penalty_dice:
              - code
              faces:
              - code
              bonus_dice:
              - code
              bonus_pips:
              - code
          charm:
            if:
              properties:
                code: {}
              additionalProperties: true
              required:
              - code
            then:
              not:
                properties:
                  total: {}
                additionalProperties: true
                required:
                - total
            else:
              properties:
                total: {}
              additionalProperties: true
              required:
              - total
            dependentRequired:
              character_points:
              - code
              fate_point:
              - code
              penalty_dice:
              - code
              faces:
              - code
              bonus_dice:
              - code
              bonus_pips:
              - code
          persuasion:
            if:
              properties:
                code: {}
              additionalProperties: true
              required:
              - code
            then:
              not:
                properties:
                  total: {}
                additionalProperties: true
                required:
                - total
            else:
              properties:
                total: {}
              additionalProperties: true
              required:
              - total
            dependentRequired:
              character_points:
              - code
              fate_point:
              - code
              penalty_dice:
              - code
              faces:
              - code
              bonus_dice:
              - code
              bonus_pips:
              - code
        additionalProperties: true
        required:
        - items
    UpkeepEvent:
      type: object
      properties:
        kind:
          type: string
          enum:
          - weapon
          - gear
          - supply
          - consumable
          - food
          - armor
          description: By default the catalog's. Otherwise a potion or a scroll is `supply`, and the rest `gear`.
        edged:
          type: boolean
          description: By default the catalog's. Only edged weapons wear.
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: As it stands on the sheet.
        id:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: The catalog's id. Give it for a thing that goes by another name, such as a named sword.
        quantity:
          type: integer
          minimum: 1
          maximum: 10000
          description: For `days`, up to 3,650. For `heal`, body points. By default 1; but for a loss, all.
        days_unsharpened:
          type: integer
          minimum: 0
          maximum: 1000000
        wear_pips:
          type: integer
          minimum: 0
          maximum: 3
          description: Goes into an attack's weapon as it is.
        damage:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: Makes it a weapon. This and the figures below are by default the catalog's.
          examples:
          - 4D+2
        adds_strength:
          type: boolean
          description: For a weapon that is not in the catalog, true by default.
        unwieldy:
          type: boolean
          description: Adds 5 to the difficulty.
        skill:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: What to roll to hit. For claws and teeth, `fighting`.
        ammunition:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: The name of the item that each attack uses up. A thrown weapon uses itself.
        soak:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: Makes it armour.
          examples:
          - 4D+2
        stowed:
          type: boolean
          description: Stowed armour does not soak. A shield is stowed unless this is false.
        natural:
          type: boolean
          description: 'Claws, teeth or hide: never given, sold or looted. By default, a weapon of `fighting` with
            no `id`.'
        type:
          type: string
          enum:
          - use
          - stolen
          - destroyed
          - acquire
          - days
          - earn
          - pay
          - heal
          - award
          - improve
        amount:
          type: string
          minLength: 0
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: For `earn` and `pay`. Typed like a price.
          examples:
          - 2 gold 3 silver
        character_points:
          type: integer
          minimum: 0
          maximum: 1000
          description: For `award`.
        fate_points:
          type: integer
          minimum: 0
          maximum: 1000
          description: For `award`.
      required:
      - type
      additionalProperties: false
      description: |-
        Days passing, or something happening to the item that `name` names. The last five types need a `sheet`.

        `acquire` takes any field of an item. `improve` raises the skill or the attribute that `name` names by a pip.
      if:
        properties:
          type:
            const: days
        additionalProperties: true
      then:
        properties:
          quantity:
            maximum: 3650
        additionalProperties: true
      else:
        if:
          properties:
            type:
              enum:
              - use
              - stolen
              - destroyed
              - acquire
              - improve
          additionalProperties: true
        then:
          properties:
            name: {}
          additionalProperties: true
          required:
          - name
    SheetAndEvents:
      type: object
      properties:
        items:
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/Item'
        events:
          type: array
          maxItems: 100
          description: In the order they happen.
          items:
            $ref: '#/components/schemas/UpkeepEvent'
        sheet:
          $ref: '#/components/schemas/Sheet'
      required:
      - events
      additionalProperties: false
      description: Exactly one of `sheet` and `items`.
      if:
        properties:
          sheet: {}
        additionalProperties: true
        required:
        - sheet
      then:
        not:
          properties:
            items: {}
          additionalProperties: true
          required:
          - items
      else:
        properties:
          items: {}
        additionalProperties: true
        required:
        - items
    CampToMake:
      type: object
      properties:
        seed:
          type: string
          minLength: 1
          maxLength: 200
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: The same request and seed give the same dice, in every release.
        wild_one:
          type: string
          enum:
          - cancel
          - complication
          description: A wild 1 removes itself and the highest plain die (`cancel`, the default), or is only flagged.
        survival:
          $ref: '#/components/schemas/Roll'
        checks:
          type: integer
          minimum: 0
          maximum: 24
          description: 3 by default.
        base_chance:
          type: integer
          minimum: 0
          maximum: 100
          description: In percent. 18 by default.
        faces:
          type: array
          maxItems: 24
          description: The table's d100, one for each check.
          items:
            type: integer
            minimum: 1
            maximum: 100
      required:
      - survival
      additionalProperties: false
    StatBlocks:
      type: object
      properties:
        text:
          type: string
          minLength: 0
          maxLength: 262000
          pattern: ^[^\u0000]*$
          description: As printed or pasted, in Markdown or plain.
      required:
      - text
      additionalProperties: false
    Meeting:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 200
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        weight:
          type: integer
          minimum: 1
          maximum: 1000
          description: Its share of the table. 1 by default.
      required:
      - text
      additionalProperties: false
    RandomEntry:
      type: object
      properties:
        from:
          type: integer
          minimum: 1
          maximum: 10000000
        to:
          type: integer
          minimum: 1
          maximum: 10000000
        text:
          type: string
          minLength: 0
          maxLength: 5000
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: '`[Name]` rolls on that table.'
      required:
      - from
      - text
      - to
      additionalProperties: false
    RandomTable:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        die:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^([1-9][0-9]?)?[dD][1-9][0-9]{0,4}$
          description: Such as d6, d37 or 2d6. A d66 is a d6 for the tens and a d6 for the units, and a 1d66 has
            66 sides.
        entries:
          type: array
          minItems: 1
          maxItems: 1000
          items:
            $ref: '#/components/schemas/RandomEntry'
      required:
      - die
      - entries
      - name
      additionalProperties: false
      description: Each total that the die can give belongs to exactly one entry.
    Throw:
      type: object
      properties:
        character_points:
          type: integer
          minimum: 0
          maximum: 2
          description: Each adds an exploding die.
        fate_point:
          type: boolean
          description: Doubles the character's own dice and pips.
        faces:
          $ref: '#/components/schemas/RollFaces'
        total:
          type: integer
          minimum: 0
          maximum: 10000
          description: The table's final total. No penalty alters it.
        bonus_dice:
          type: integer
          minimum: 0
          maximum: 20
          description: Dice that the GM adds. A Fate Point does not double them.
        bonus_pips:
          type: integer
          minimum: -99
          maximum: 99
          description: Pips that the GM adds, or takes off.
        penalty_dice:
          type: integer
          minimum: 0
          maximum: 99
          description: Dice that the GM takes off.
      additionalProperties: false
      description: Points to spend on a roll whose code comes from the sheet, and the table's `faces` or `total`.
      if:
        properties:
          faces: {}
        additionalProperties: true
        required:
        - faces
      then:
        not:
          properties:
            total: {}
          additionalProperties: true
          required:
          - total
    HealingDice:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: As on the sheet.
        physique:
          $ref: '#/components/schemas/Throw'
        faces:
          type: array
          maxItems: 6
          description: 'The table''s dice of body points: as many as the roll earns.'
          items:
            type: integer
            minimum: 1
            maximum: 6
      required:
      - name
      additionalProperties: false
    NightsDice:
      type: object
      properties:
        survival:
          $ref: '#/components/schemas/Throw'
        faces:
          type: array
          maxItems: 24
          description: The table's d100, one for each check.
          items:
            type: integer
            minimum: 1
            maximum: 100
        healing:
          type: array
          maxItems: 100
          items:
            $ref: '#/components/schemas/HealingDice'
      additionalProperties: false
      description: What the table rolled, or spends, on one night.
    JourneyToMake:
      type: object
      properties:
        nights:
          type: integer
          minimum: 1
          maximum: 100
        scout:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: The name on a sheet. By default whoever has the best survival.
        checks:
          type: integer
          minimum: 0
          maximum: 24
          description: 3 by default.
        base_chance:
          type: integer
          minimum: 0
          maximum: 100
          description: In percent. 18 by default.
        table:
          type: array
          maxItems: 100
          description: The GM's own encounters. Dice that count something in them are rolled.
          items:
            $ref: '#/components/schemas/Meeting'
        tables:
          type: array
          maxItems: 200
          description: Random tables, to draw from or for `table` to call. In a campaign, by default its own.
          items:
            $ref: '#/components/schemas/RandomTable'
        table_name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Which of them says what is met, in place of `table`. It is needed if there are several that
            no other calls.
        rolls:
          type: array
          maxItems: 100
          description: For the first nights, or for all.
          items:
            $ref: '#/components/schemas/NightsDice'
        pace:
          type: string
          enum:
          - rest
          - travel
          - hard
          description: 'The wounded roll Physique each night: +1D, as it is, or -1D. `travel` by default; if lodged,
            `rest`.'
        lodged:
          type: boolean
          description: 'The party has bed and board: no food is eaten, nobody scouts, and nothing is met.'
        share_food:
          type: boolean
          description: Whoever has no food eats from whoever has most.
        stop_at_encounter:
          type: boolean
          description: The journey ends with the first night that has one. Nobody heals that night.
        seed:
          type: string
          minLength: 1
          maxLength: 200
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: The same request and seed give the same dice, in every release.
        wild_one:
          type: string
          enum:
          - cancel
          - complication
          description: A wild 1 removes itself and the highest plain die (`cancel`, the default), or is only flagged.
        sheets:
          type: array
          minItems: 1
          maxItems: 100
          items:
            $ref: '#/components/schemas/Sheet'
      required:
      - nights
      - sheets
      additionalProperties: false
    TreatmentToGive:
      type: object
      properties:
        seed:
          type: string
          minLength: 1
          maxLength: 200
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: The same request and seed give the same dice, in every release.
        wild_one:
          type: string
          enum:
          - cancel
          - complication
          description: A wild 1 removes itself and the highest plain die (`cancel`, the default), or is only flagged.
        healer:
          $ref: '#/components/schemas/Sheet'
        patient:
          $ref: '#/components/schemas/Sheet'
        roll:
          $ref: '#/components/schemas/Throw'
        faces:
          type: array
          maxItems: 6
          description: 'The table''s dice of body points: as many as the roll earns.'
          items:
            type: integer
            minimum: 1
            maximum: 6
      required:
      - healer
      additionalProperties: false
      description: '`patient`: By default the healer.'
    CarriedWeapon:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: An id or a name from the catalog.
          examples:
          - halberd
        damage:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: 'A die code as people type it: 3D, 3d6+2, 2D-1, +2.'
          examples:
          - 4D+2
        adds_strength:
          type: boolean
          description: True by default.
        unwieldy:
          type: boolean
          description: Adds 5 to the difficulty.
        wear_pips:
          type: integer
          minimum: 0
          maximum: 3
          description: Pips of damage that a dull edge has lost.
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: By default the catalog's.
        skill:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: What to roll to hit. By default the catalog's, or melee combat.
      additionalProperties: false
      description: A weapon from the catalog by `id`, or any other by its `damage`. Exactly one of the two.
      if:
        properties:
          id: {}
        additionalProperties: true
        required:
        - id
      then:
        not:
          properties:
            damage: {}
          additionalProperties: true
          required:
          - damage
      else:
        properties:
          damage: {}
        additionalProperties: true
        required:
        - damage
      dependentRequired:
        adds_strength:
        - damage
        unwieldy:
        - damage
    NewCombatant:
      type: object
      properties:
        attributes:
          $ref: '#/components/schemas/Attributes'
        skills:
          type: object
          description: Each skill's total, attribute included, by its name.
          maxProperties: 500
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 32
            pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
              \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
              \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
              \t\r\n\u00a0]*$
            description: 'A die code as people type it: 3D, 3d6+2, 2D-1, +2.'
            examples:
            - 4D+2
        skill_bonuses:
          type: object
          description: Skills as the dice above their attribute. Replies give them as totals.
          maxProperties: 100
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 32
            pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
              \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
              \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
              \t\r\n\u00a0]*$
            description: 'A die code as people type it: 3D, 3d6+2, 2D-1, +2.'
            examples:
            - 4D+2
        strength_damage:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: The GM's own figure, in place of half of Physique and Lifting.
          examples:
          - 4D+2
        max_body_points:
          type: integer
          minimum: 1
          maximum: 100000
          description: Where healing stops. By default the body points at the start.
        move:
          type: integer
          minimum: 0
          maximum: 1000
          description: In metres. 10 by default.
        character_points:
          type: integer
          minimum: 0
          maximum: 1000
        fate_points:
          type: integer
          minimum: 0
          maximum: 1000
        spells:
          type: array
          maxItems: 100
          items:
            $ref: '#/components/schemas/Spell'
        player:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Who plays this combatant. Each name gets a seat.
        weapons:
          type: array
          maxItems: 100
          description: The first is the one in hand.
          items:
            $ref: '#/components/schemas/CarriedWeapon'
        armor:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$|^ *[A-Za-z]{2}[^\u0000-\u001f\u007f-\u009f]*$
          description: A die code such as 1D+1, or a name from the catalog such as chain mail.
          examples:
          - 4D+2
        penalty_dice:
          type: integer
          minimum: 0
          maximum: 99
          description: Taken off every action, as for a wound.
        hidden:
          type: boolean
          description: Keeps this combatant's numbers from players and spectators.
        unseen:
          type: boolean
          description: Keeps this combatant from them altogether, until it is revealed, attacks or casts.
        side:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Combatants with the same side are allies.
        group:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Combatants with the same group share one initiative roll.
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        id:
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: 'By default made from the name: Old Hob is old_hob.'
        count:
          type: integer
          minimum: 1
          maximum: 100
          description: 3 makes goblin_1 to goblin_3.
        body_points:
          type: integer
          minimum: 1
          maximum: 100000
        initiative:
          $ref: '#/components/schemas/Throw'
        sheet:
          $ref: '#/components/schemas/Sheet'
      additionalProperties: false
      description: |-
        A `sheet`, or else `name`, `body_points` and the rest. A field beside a sheet replaces the sheet's own.

        `attributes`: An attribute is rolled for any of its skills that `skills` lacks.

        `sheet`: Its items give the weapons and the armour.
      if:
        properties:
          sheet: {}
        additionalProperties: true
        required:
        - sheet
      else:
        properties:
          name: {}
          body_points: {}
        additionalProperties: true
        required:
        - name
        - body_points
    NewEncounter:
      type: object
      properties:
        seed:
          type: string
          minLength: 1
          maxLength: 200
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: 'For tests: fixes every die. Each view then says `seeded`, but never shows the seed.'
        metadata:
          type: object
          description: Strings of your own, such as actor ids or a channel. Every seat sees them.
          maxProperties: 16
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          additionalProperties:
            type: string
            minLength: 0
            maxLength: 500
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        keep:
          type: boolean
          description: True by default. With false, it is forgotten after a day unless somebody moves.
        combatants:
          type: array
          minItems: 1
          maxItems: 100
          items:
            $ref: '#/components/schemas/NewCombatant'
        wild_one:
          type: string
          enum:
          - cancel
          - complication
          description: A wild 1 removes itself and the highest plain die (`cancel`, the default), or is only flagged.
        reroll_initiative:
          type: boolean
          description: Each later round then starts with the gm's `initiative` move.
        table_dice:
          type: string
          enum:
          - anyone
          - gm
          description: 'Who may say more of a roll than the points to spend on it: the table''s `faces`, `total`
            or `failure_face`, a bonus, a penalty, a modifier or a difficulty. By default only the gm.'
        invite_players:
          type: boolean
          description: Get an invitation for each player, rather than a token.
        token_hashes:
          $ref: '#/components/schemas/TokenHashes'
      required:
      - combatants
      additionalProperties: false
    EncounterInvitation:
      type: object
      properties:
        encounter_id:
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^e_[0-9a-f]{32}$
        invite:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: As the creation, or the gm's reissue, returned it.
      required:
      - encounter_id
      - invite
      additionalProperties: false
    Declaration:
      type: object
      properties:
        actions:
          type: array
          maxItems: 100
          description: Up to five, movement included. `other` is anything that needs no roll.
          items:
            type: string
            enum:
            - attack
            - cast
            - skill
            - dodge
            - other
            - wait
        move_meters:
          type: integer
          minimum: 0
          maximum: 6000
          description: Each whole Move costs an action.
        combatant:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A combatant's id.
        dodge:
          $ref: '#/components/schemas/Throw'
      required:
      - actions
      - combatant
      additionalProperties: false
    Plan:
      type: object
      properties:
        actions:
          type: array
          maxItems: 100
          description: Up to five, movement included. `other` is anything that needs no roll.
          items:
            type: string
            enum:
            - attack
            - cast
            - skill
            - dodge
            - other
            - wait
        move_meters:
          type: integer
          minimum: 0
          maximum: 6000
          description: Each whole Move costs an action.
      required:
      - actions
      additionalProperties: false
    DeclareMove:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        declarations:
          type: array
          maxItems: 100
          items:
            $ref: '#/components/schemas/Declaration'
        others:
          $ref: '#/components/schemas/Plan'
      additionalProperties: false
      description: '`others`: For everyone else of yours who has yet to declare.'
    AttackMove:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        combatant:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A combatant's id.
        roll:
          $ref: '#/components/schemas/Throw'
        damage:
          $ref: '#/components/schemas/Throw'
        soak:
          $ref: '#/components/schemas/Throw'
        target:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A combatant's id.
        weapon:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Its name or id, or `bare hands`. By default the first on the sheet.
        difficulty_modifier:
          type: integer
          minimum: -100
          maximum: 100
          description: For range or cover. The difficulty is never under 3.
      required:
      - combatant
      - target
      additionalProperties: false
      description: '`soak`: Only from the gm, or the target''s own player.'
    CastMove:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        combatant:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A combatant's id.
        roll:
          $ref: '#/components/schemas/Throw'
        damage:
          $ref: '#/components/schemas/Throw'
        soak:
          $ref: '#/components/schemas/Throw'
        spell:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        target:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A combatant's id.
        targets:
          type: array
          maxItems: 100
          description: For a spell with several. Damage is rolled once, and `soak` is the first target's.
          items:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        failure_face:
          type: integer
          minimum: 1
          maximum: 10
          description: The failure table's d10, if the table rolled it.
      required:
      - combatant
      - spell
      additionalProperties: false
      description: |-
        `failure_face`, `damage` and `soak` are the table's dice, rolled in advance for when the spell is due.

        `soak`: Only from the gm, or the target's own player.
    SkillMove:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        combatant:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A combatant's id.
        roll:
          $ref: '#/components/schemas/Throw'
        skill:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A skill or an attribute.
        difficulty:
          type: integer
          minimum: 0
          maximum: 1000
          description: The total to equal or beat.
      required:
      - combatant
      - skill
      additionalProperties: false
    WaitMove:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        combatant:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A combatant's id.
        after:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Whose turn to wait for. By default everyone's.
      required:
      - combatant
      additionalProperties: false
    CombatantMove:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        combatant:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A combatant's id.
      required:
      - combatant
      additionalProperties: false
    InitiativeThrow:
      type: object
      properties:
        combatant:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A combatant's id.
        roll:
          $ref: '#/components/schemas/Throw'
      required:
      - combatant
      - roll
      additionalProperties: false
    InitiativeMove:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        rolls:
          type: array
          maxItems: 100
          description: The service rolls for the rest.
          items:
            $ref: '#/components/schemas/InitiativeThrow'
      additionalProperties: false
    AddMove:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        combatants:
          type: array
          minItems: 1
          maxItems: 100
          items:
            $ref: '#/components/schemas/NewCombatant'
      required:
      - combatants
      additionalProperties: false
    CorrectMove:
      type: object
      properties:
        attributes:
          $ref: '#/components/schemas/Attributes'
        skills:
          type: object
          description: Each skill's total, attribute included, by its name.
          maxProperties: 500
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 32
            pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
              \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
              \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
              \t\r\n\u00a0]*$
            description: 'A die code as people type it: 3D, 3d6+2, 2D-1, +2.'
            examples:
            - 4D+2
        skill_bonuses:
          type: object
          description: Skills as the dice above their attribute. Replies give them as totals.
          maxProperties: 100
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 32
            pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
              \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
              \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
              \t\r\n\u00a0]*$
            description: 'A die code as people type it: 3D, 3d6+2, 2D-1, +2.'
            examples:
            - 4D+2
        strength_damage:
          type: string
          minLength: 1
          maxLength: 32
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$
          description: The GM's own figure, in place of half of Physique and Lifting.
          examples:
          - 4D+2
        max_body_points:
          type: integer
          minimum: 1
          maximum: 100000
          description: Where healing stops. By default the body points at the start.
        move:
          type: integer
          minimum: 0
          maximum: 1000
          description: In metres. 10 by default.
        character_points:
          type: integer
          minimum: 0
          maximum: 1000
        fate_points:
          type: integer
          minimum: 0
          maximum: 1000
        spells:
          type: array
          maxItems: 100
          items:
            $ref: '#/components/schemas/Spell'
        player:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Who plays this combatant. Each name gets a seat.
        weapons:
          type: array
          maxItems: 100
          description: The first is the one in hand.
          items:
            $ref: '#/components/schemas/CarriedWeapon'
        armor:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[ \t\r\n\u00a0]*(?:(?:\+[ \t\r\n\u00a0]*)?(?:[0-9]{1,2}[ \t\r\n\u00a0]*[dD]6?|[dD]6)(?:[ \t\r\n\u00a0]*[-+\u2013\u2212][
            \t\r\n\u00a0]*[0-9]{1,2})?|[-+\u2013\u2212][ \t\r\n\u00a0]*[0-9]{1,2})[ \t\r\n\u00a0]*$|^[ \t\r\n\u00a0]*(?:\+[
            \t\r\n\u00a0]*)?1?[0-9][ \t\r\n\u00a0]*[dD]6?(?:[ \t\r\n\u00a0]*\+[ \t\r\n\u00a0]*1?[0-9](?:[ \t\r\n\u00a0]*[dD]6?)?){1,4}[
            \t\r\n\u00a0]*$|^ *[A-Za-z]{2}[^\u0000-\u001f\u007f-\u009f]*$
          description: A die code such as 1D+1, or a name from the catalog such as chain mail.
          examples:
          - 4D+2
        penalty_dice:
          type: integer
          minimum: 0
          maximum: 99
          description: Taken off every action, as for a wound.
        hidden:
          type: boolean
          description: Keeps this combatant's numbers from players and spectators.
        unseen:
          type: boolean
          description: Keeps this combatant from them altogether, until it is revealed, attacks or casts.
        side:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Combatants with the same side are allies.
        group:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Combatants with the same group share one initiative roll.
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        combatant:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A combatant's id.
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        body_points:
          type: integer
          minimum: 0
          maximum: 100000
        heal:
          type: integer
          minimum: 0
          maximum: 100000
          description: Body points to add, up to the maximum.
        initiative:
          type: integer
          minimum: 0
          maximum: 10000
        dodge:
          type: integer
          minimum: 0
          maximum: 10000
          description: This round's dodge total.
        items:
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/Item'
        purse:
          type: string
          minLength: 0
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: Typed like a price.
          examples:
          - 2 gold 3 silver
        notes:
          type: array
          maxItems: 100
          description: Carried along as they are.
          items:
            type: string
            minLength: 1
            maxLength: 2000
            pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
        conditions:
          type: array
          maxItems: 20
          items:
            $ref: '#/components/schemas/LastingCondition'
        lose_spell:
          type: boolean
          description: Breaks off the spell under way.
      required:
      - combatant
      additionalProperties: false
      description: |-
        `attributes`, `skills` and `skill_bonuses` are merged into the sheet. Any other field replaces what was there.

        `attributes`: An attribute is rolled for any of its skills that `skills` lacks.
    ConditionMove:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        combatant:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A combatant's id.
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: 'As in: Wenna is stunned.'
        penalty_dice:
          type: integer
          minimum: 0
          maximum: 99
          description: Taken off every action while it lasts.
        rounds:
          type: integer
          minimum: 1
          maximum: 1000
          description: It ends just before this turn has come round so often. By default it lasts until removed.
        remove:
          type: boolean
      required:
      - combatant
      - name
      additionalProperties: false
      description: A condition of the same name is replaced.
    UndoMove:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        moves:
          type: integer
          minimum: 1
          maximum: 20
          description: 1 by default.
      additionalProperties: false
    BoostMove:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        combatant:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Whose roll it was.
        purpose:
          type: string
          enum:
          - dodge
          - attack
          - damage
          - soak
          - casting
          - skill
      required:
      - combatant
      - purpose
      additionalProperties: false
      description: One of the view's `boostable`.
    EndRoundMove:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
      additionalProperties: false
    EndMove:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
      additionalProperties: false
    Stash:
      type: object
      properties:
        purse:
          type: string
          minLength: 0
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: Typed like a price.
          examples:
          - 2 gold 3 silver
        items:
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/Item'
      additionalProperties: false
      description: What belongs to the whole party.
    NewCampaign:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        goods:
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/Good'
        tables:
          type: array
          maxItems: 200
          description: The GM's random tables, in 512 KiB.
          items:
            $ref: '#/components/schemas/RandomTable'
        wild_one:
          type: string
          enum:
          - cancel
          - complication
          description: A wild 1 removes itself and the highest plain die (`cancel`, the default), or is only flagged.
        table_dice:
          type: string
          enum:
          - anyone
          - gm
          description: Who may say more of a roll than the points to spend on it, here and in the campaign's fights.
            By default only the gm.
        seed:
          type: string
          minLength: 1
          maxLength: 200
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: 'For tests: fixes every die. Each view then says `seeded`, but never shows the seed.'
        metadata:
          type: object
          description: Strings of your own, such as actor ids or a channel. Every seat sees them.
          maxProperties: 16
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          additionalProperties:
            type: string
            minLength: 0
            maxLength: 500
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        keep:
          type: boolean
          description: True by default. With false, it is forgotten after a day unless somebody moves.
        party:
          type: array
          maxItems: 100
          description: Each `player` gets a seat.
          items:
            $ref: '#/components/schemas/Sheet'
        bestiary:
          type: array
          maxItems: 500
          description: The GM's creatures.
          items:
            $ref: '#/components/schemas/Sheet'
        stash:
          $ref: '#/components/schemas/Stash'
        day:
          type: integer
          minimum: 1
          maximum: 1000000000
          description: 1 by default.
        invite_players:
          type: boolean
          description: Get an invitation for each player, rather than a token.
        token_hashes:
          $ref: '#/components/schemas/TokenHashes'
      required:
      - name
      additionalProperties: false
    CampaignInvitation:
      type: object
      properties:
        campaign_id:
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^c_[0-9a-f]{32}$
        invite:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: As the creation, or the gm's reissue, returned it.
      required:
      - campaign_id
      - invite
      additionalProperties: false
    CampaignSeatToInvite:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        player:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: As on a sheet in the party, or in the view's `players`.
        gm:
          type: boolean
          description: Must be true. The gm's old token stands until the new one is first used.
        token_hash:
          type: string
          minLength: 64
          maxLength: 64
          pattern: ^[0-9a-f]{64}$
          description: The SHA-256 of the player's own token. It is seated at once, and the reply has no `invite`.
      additionalProperties: false
      description: Exactly one of `player` and `gm`.
      if:
        properties:
          player: {}
        additionalProperties: true
        required:
        - player
      then:
        not:
          properties:
            gm: {}
          additionalProperties: true
          required:
          - gm
      else:
        properties:
          gm:
            const: true
        additionalProperties: true
        required:
        - gm
    AddSheets:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        sheets:
          type: array
          minItems: 1
          maxItems: 500
          items:
            $ref: '#/components/schemas/Sheet'
        to:
          type: string
          enum:
          - party
          - bestiary
          description: '`party` by default, where two may not share a name.'
      required:
      - sheets
      additionalProperties: false
    EditSheet:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        character:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A character's id.
        creature:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: An id in the bestiary.
        revision:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: As you read it.
          format: int64
        sheet:
          $ref: '#/components/schemas/Sheet'
      required:
      - revision
      - sheet
      additionalProperties: false
      description: Exactly one of `character` and `creature`.
      if:
        properties:
          character: {}
        additionalProperties: true
        required:
        - character
      then:
        not:
          properties:
            creature: {}
          additionalProperties: true
          required:
          - creature
      else:
        properties:
          creature: {}
        additionalProperties: true
        required:
        - creature
    RemoveSheet:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        character:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A character's id.
        creature:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: An id in the bestiary.
      additionalProperties: false
      description: Exactly one of `character` and `creature`.
      if:
        properties:
          character: {}
        additionalProperties: true
        required:
        - character
      then:
        not:
          properties:
            creature: {}
          additionalProperties: true
          required:
          - creature
      else:
        properties:
          creature: {}
        additionalProperties: true
        required:
        - creature
    Prepare:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        goods:
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/Good'
        tables:
          type: array
          maxItems: 200
          description: The GM's random tables, in 512 KiB.
          items:
            $ref: '#/components/schemas/RandomTable'
        wild_one:
          type: string
          enum:
          - cancel
          - complication
          description: A wild 1 removes itself and the highest plain die (`cancel`, the default), or is only flagged.
        table_dice:
          type: string
          enum:
          - anyone
          - gm
          description: Who may say more of a roll than the points to spend on it, here and in the campaign's fights.
            By default only the gm.
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
      additionalProperties: false
      description: Whatever is left out stays as it is.
    CampaignUpkeep:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        character:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A character's id, or `stash`.
        events:
          type: array
          maxItems: 100
          description: In the order they happen.
          items:
            $ref: '#/components/schemas/UpkeepEvent'
      required:
      - character
      - events
      additionalProperties: false
    Give:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        from:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A character's id, or `stash`.
        to:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A character's id, or `stash`.
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: As it stands on the sheet.
        quantity:
          type: integer
          minimum: 1
          maximum: 10000
          description: By default the count in the name, or else 1.
        amount:
          type: string
          minLength: 0
          maxLength: 100
          pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
          description: Typed like a price.
          examples:
          - 2 gold 3 silver
      required:
      - from
      - to
      additionalProperties: false
      description: Exactly one of `name` and `amount`.
      if:
        properties:
          name: {}
        additionalProperties: true
        required:
        - name
      then:
        not:
          properties:
            amount: {}
          additionalProperties: true
          required:
          - amount
      else:
        properties:
          amount: {}
        additionalProperties: true
        required:
        - amount
      dependentRequired:
        quantity:
        - name
    Split:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        among:
          type: array
          maxItems: 100
          description: Their ids. By default all who have a player; or everyone, if none has.
          items:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
      additionalProperties: false
    Award:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        among:
          type: array
          maxItems: 100
          description: Their ids. By default all who have a player; or everyone, if none has.
          items:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        character_points:
          type: integer
          minimum: 0
          maximum: 1000
        fate_points:
          type: integer
          minimum: 0
          maximum: 1000
      additionalProperties: false
    Shop:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        character:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A character's id.
        items:
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/WantedItem'
        selling:
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/OfferedItem'
        trading:
          $ref: '#/components/schemas/ObservedRoll'
        bluff:
          $ref: '#/components/schemas/ObservedRoll'
        charm:
          $ref: '#/components/schemas/ObservedRoll'
        persuasion:
          $ref: '#/components/schemas/ObservedRoll'
        difficulty:
          type: integer
          minimum: 0
          maximum: 1000
          description: The merchant's. 10 by default.
      required:
      - character
      additionalProperties: false
      description: Only the table's own dice need `observed_by`. Only the gm sets a `gm_price` or the `difficulty`.
    HandBack:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        character:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A character's id.
        revision:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: As you read it.
          format: int64
        prices:
          type: object
          description: The GM's price for one, by the line's name. An empty one takes an earlier correction back.
          maxProperties: 500
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          additionalProperties:
            type: string
            minLength: 0
            maxLength: 100
            pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
            description: For one.
            examples:
            - 2 gold 3 silver
        selling_prices:
          type: object
          description: The same for what is sold. Needed only if the list also buys a thing of that name.
          maxProperties: 500
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          additionalProperties:
            type: string
            minLength: 0
            maxLength: 100
            pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
            description: For one.
            examples:
            - 2 gold 3 silver
        struck:
          type: array
          maxItems: 500
          description: The names of lines to take off the list.
          items:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
            description: As it stands on the sheet.
        unsold:
          type: array
          maxItems: 500
          description: The same for what is sold. Needed only if the list also buys a thing of that name.
          items:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
            description: As it stands on the sheet.
        difficulty:
          type: integer
          minimum: 0
          maximum: 1000
          description: The merchant's. 10 by default.
      required:
      - character
      - revision
      additionalProperties: false
    Buy:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        character:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A character's id.
        revision:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: As you read it.
          format: int64
        without:
          type: array
          maxItems: 500
          description: The names of lines to leave out.
          items:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
            description: As it stands on the sheet.
        unsold:
          type: array
          maxItems: 500
          description: The same for what is sold. Needed only if the list also buys a thing of that name.
          items:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$
            description: As it stands on the sheet.
      required:
      - character
      - revision
      additionalProperties: false
    DropList:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        character:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A character's id.
      required:
      - character
      additionalProperties: false
    RollSkill:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        character:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A character's id.
        skill:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A skill or an attribute.
        difficulty:
          type: integer
          minimum: 0
          maximum: 1000
          description: The total to equal or beat.
        roll:
          $ref: '#/components/schemas/Throw'
      required:
      - character
      - skill
      additionalProperties: false
    CampaignBoost:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        character:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A character's id.
      required:
      - character
      additionalProperties: false
    Treat:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        character:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A character's id.
        patient:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: A character's id.
        roll:
          $ref: '#/components/schemas/Throw'
        faces:
          type: array
          maxItems: 6
          description: 'The table''s dice of body points: as many as the roll earns.'
          items:
            type: integer
            minimum: 1
            maximum: 6
      required:
      - character
      - patient
      additionalProperties: false
    CampaignJourney:
      type: object
      properties:
        nights:
          type: integer
          minimum: 1
          maximum: 100
        scout:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: The name on a sheet. By default whoever has the best survival.
        checks:
          type: integer
          minimum: 0
          maximum: 24
          description: 3 by default.
        base_chance:
          type: integer
          minimum: 0
          maximum: 100
          description: In percent. 18 by default.
        table:
          type: array
          maxItems: 100
          description: The GM's own encounters. Dice that count something in them are rolled.
          items:
            $ref: '#/components/schemas/Meeting'
        tables:
          type: array
          maxItems: 200
          description: Random tables, to draw from or for `table` to call. In a campaign, by default its own.
          items:
            $ref: '#/components/schemas/RandomTable'
        table_name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Which of them says what is met, in place of `table`. It is needed if there are several that
            no other calls.
        rolls:
          type: array
          maxItems: 100
          description: For the first nights, or for all.
          items:
            $ref: '#/components/schemas/NightsDice'
        pace:
          type: string
          enum:
          - rest
          - travel
          - hard
          description: 'The wounded roll Physique each night: +1D, as it is, or -1D. `travel` by default; if lodged,
            `rest`.'
        lodged:
          type: boolean
          description: 'The party has bed and board: no food is eaten, nobody scouts, and nothing is met.'
        share_food:
          type: boolean
          description: Whoever has no food eats from whoever has most.
        stop_at_encounter:
          type: boolean
          description: The journey ends with the first night that has one. Nobody heals that night.
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        characters:
          type: array
          maxItems: 100
          description: Their ids. By default the whole party. The others neither eat nor heal.
          items:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
      required:
      - nights
      additionalProperties: false
    RollTable:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: The table to roll, in any capitals. By default each that no other calls, in order.
        count:
          type: integer
          minimum: 1
          maximum: 100
          description: How many results. 1 by default.
      additionalProperties: false
    Foe:
      type: object
      properties:
        creature:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: An id in the bestiary.
        count:
          type: integer
          minimum: 1
          maximum: 100
          description: 1 by default.
        hidden:
          type: boolean
          description: Keeps their numbers from players and spectators. True by default.
        unseen:
          type: boolean
          description: Keeps them from the table altogether, until they are revealed, attack or cast.
        id:
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Its id in the fight, by which a map can know it. By default made from its name.
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: What the table knows it as. By default the creature's.
        group:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: Foes with the same group share one initiative roll.
      required:
      - creature
      additionalProperties: false
    Fight:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        characters:
          type: array
          maxItems: 100
          description: Their ids. By default the whole party; but during a fight, nobody.
          items:
            type: string
            minLength: 1
            maxLength: 100
            pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
        foes:
          type: array
          maxItems: 100
          items:
            $ref: '#/components/schemas/Foe'
        reroll_initiative:
          type: boolean
          description: As for an encounter, in the move that starts the fight.
      additionalProperties: false
    Loot:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
      additionalProperties: false
    CampaignUndo:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The version that the mover saw. If the game has moved on: 409.'
          format: int64
        moves:
          type: integer
          minimum: 1
          maximum: 20
          description: 1 by default.
      additionalProperties: false
    TablesToRead:
      type: object
      properties:
        text:
          type: string
          minLength: 0
          maxLength: 262000
          pattern: ^[^\u0000]*$
          description: As printed or pasted, in Markdown or plain.
        split_columns:
          type: boolean
          description: Makes a table of each column of results, rather than an entry of each row.
      required:
      - text
      additionalProperties: false
    TablesToRoll:
      type: object
      properties:
        seed:
          type: string
          minLength: 1
          maxLength: 200
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: The same request and seed give the same dice, in every release.
        tables:
          type: array
          minItems: 1
          maxItems: 200
          description: As POST /tables/read gives them.
          items:
            $ref: '#/components/schemas/RandomTable'
        name:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[^\u0000-\u001f\u007f-\u009f]*$
          description: The table to roll, in any capitals. By default each that no other calls, in order.
        count:
          type: integer
          minimum: 1
          maximum: 100
          description: How many results. 1 by default.
      required:
      - tables
      additionalProperties: false
    LinkToEncode:
      type: object
      properties:
        link:
          type: string
          minLength: 1
          maxLength: 1000
          pattern: ^[!-~]+$
      required:
      - link
      additionalProperties: false
    Problem:
      type: object
      properties:
        title:
          type: string
          description: The name of the status.
        status:
          type: integer
        code:
          type: string
          description: 'Stable: branch on this.'
        detail:
          type: string
          description: How to mend the request.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/InputError'
          description: 'For a 422: what is wrong where, up to 20 faults.'
        request_id:
          type: string
          description: The same as the X-Request-ID header and the server's log line.
      required:
      - code
      - detail
      - status
      - title
      description: An RFC 9457 problem.
    CreatedMelee:
      type: object
      properties:
        melee:
          $ref: '#/components/schemas/MeleeView'
        tokens:
          $ref: '#/components/schemas/MeleeTokens'
        invites:
          $ref: '#/components/schemas/MeleeInvites'
      required:
      - melee
      - tokens
      description: '`melee`: The gm''s view.'
    JoinedMelee:
      type: object
      properties:
        token:
          type: string
        melee:
          $ref: '#/components/schemas/MeleeView'
      required:
      - melee
      - token
    MeleeView:
      type: object
      properties:
        melee_id:
          type: string
          pattern: ^m_[0-9a-f]{32}$
        version:
          type: integer
          description: Rises by one with each change.
        phase:
          type: string
          enum:
          - awaiting_players
          - awaiting_entropy
          - awaiting_claim
          - awaiting_response
          - finished
        round:
          type: integer
        max_rounds:
          type: integer
        house_rules:
          $ref: '#/components/schemas/HouseRules'
        advice:
          type: boolean
          description: Whether the fighters may ask for advice.
        attacker:
          type: string
          enum:
          - first
          - second
        you:
          type: string
          enum:
          - first
          - second
          - spectator
          - gm
        allowed_moves:
          type: array
          items:
            type: string
            enum:
            - entropy
            - seal
            - declare
            - respond
            - concede
          description: What you may do now.
        first:
          $ref: '#/components/schemas/Fighter'
        second:
          $ref: '#/components/schemas/Fighter'
        text:
          type: string
          description: A plain line that is the same for every seat, and safe in public chat.
        expires_at:
          type: string
          format: date-time
          description: When the game is forgotten, unless it changes before then.
        to_move:
          type: string
          enum:
          - first
          - second
        your_faces:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 1
          maxItems: 10
          description: Shown to the round's attacker alone, not even to the gm.
        your_best_set:
          $ref: '#/components/schemas/DiceSet'
        claim:
          $ref: '#/components/schemas/DiceSet'
        missed_moves:
          type: array
          items:
            type: string
            enum:
            - declare
            - respond
          description: As in a round, for the one under way.
        turn_seconds:
          type: integer
        deadline:
          type: string
          format: date-time
          description: For the next move. The clock waits for every player to show up.
        last_round:
          $ref: '#/components/schemas/Round'
        ended_by:
          type: string
          enum:
          - defeat
          - concession
          - round_limit
        winner:
          type: string
          enum:
          - first
          - second
        reseated:
          type: string
          enum:
          - before_claim
          - after_claim
          description: The attacker's seat has changed hands, and its new holder is not shown this round's dice.
            If that came before the claim, `shrewd` made the claim.
        proof_root:
          type: string
          description: In a provable game. Keep it, and only then choose your entropy.
        proof_seals:
          type: array
          items:
            type: string
          description: Every player's seal, once they are fixed. Keep them, and only then send your entropy.
        awaited:
          type: array
          items:
            type: string
            enum:
            - first
            - second
          description: Those who have yet to show up, or to give their seal or entropy.
        rematch_id:
          type: string
          description: The game that follows this one, once someone has asked for it.
        seeded:
          type: boolean
          description: True if the game was created with a seed.
        metadata:
          type: object
          additionalProperties:
            type: string
          description: Strings of your own, such as actor ids or a channel. Every seat sees them.
      required:
      - advice
      - allowed_moves
      - attacker
      - first
      - house_rules
      - max_rounds
      - melee_id
      - phase
      - round
      - second
      - text
      - version
      - you
      description: A melee as one seat may see it.
    ReissuedMeleeSeat:
      type: object
      properties:
        invite:
          type: string
          description: Absent only if a `token_hash` was sent.
        melee:
          $ref: '#/components/schemas/MeleeView'
      required:
      - melee
    Rounds:
      type: object
      properties:
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/Round'
      required:
      - rounds
    Advice:
      type: object
      properties:
        claims:
          type: array
          items:
            $ref: '#/components/schemas/ClaimAdvice'
          description: At most five, the commonest first.
        other_claims_frequency:
          type: number
          format: double
          description: How often `shrewd` makes one of its rarer claims instead.
        lie_probability:
          type: number
          format: double
          description: If a shrewd attacker made this claim.
        challenge_frequency:
          type: number
          format: double
        unusual_claim:
          type: boolean
          description: '`shrewd` never makes this claim, so `lie_probability` is the dice''s plain odds against
            it.'
      description: The first two fields are for the attacker, and the rest for the defender. Never post it in public.
    Proof:
      type: object
      properties:
        root:
          type: string
        commitments:
          type: array
          items:
            type: string
          description: The SHA-256 of each roll's secret, in the order of their numbers.
        seals:
          type: array
          items:
            type: string
          description: The SHA-256 of each player's entropy, in the order in which they sealed.
        entropy:
          type: array
          items:
            type: string
          description: In the order of their seals. One that was withheld is left out.
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/ProvenRoll'
          description: Every roll that has been made.
      required:
      - commitments
      - entropy
      - rolls
      - root
      - seals
      description: What `dicereferee verify` checks.
    ResolvedRound:
      type: object
      properties:
        claim:
          $ref: '#/components/schemas/DiceSet'
        response:
          type: string
          enum:
          - accept
          - challenge
        attacker_set:
          $ref: '#/components/schemas/DiceSet'
        hits:
          $ref: '#/components/schemas/Hits'
        text:
          type: string
          description: A plain line that is safe in public chat.
        lied:
          type: boolean
          description: Only after a challenge.
        attacker_faces:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 1
          maxItems: 10
          description: Only after a challenge.
        defender_faces:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 1
          maxItems: 10
          description: Absent if the round ended before the defender rolled.
        defender_set:
          $ref: '#/components/schemas/DiceSet'
        seed:
          type: string
          description: Send it with the same request to get the same dice.
      required:
      - attacker_set
      - claim
      - hits
      - response
      - seed
      - text
      description: '`attacker_set`: After an accept, the claim.'
    CreatedSkirmish:
      type: object
      properties:
        skirmish:
          $ref: '#/components/schemas/SkirmishView'
        tokens:
          $ref: '#/components/schemas/EncounterTokens'
        invites:
          type: object
          additionalProperties:
            type: string
          description: By the player's name. Each works once, at POST /skirmishes/join.
      required:
      - skirmish
      - tokens
      description: '`skirmish`: The gm''s view.'
    JoinedSkirmish:
      type: object
      properties:
        token:
          type: string
        skirmish:
          $ref: '#/components/schemas/SkirmishView'
      required:
      - skirmish
      - token
    SkirmishView:
      type: object
      properties:
        skirmish_id:
          type: string
          pattern: ^s_[0-9a-f]{32}$
        version:
          type: integer
          description: Rises by one with each change.
        phase:
          type: string
          enum:
          - awaiting_entropy
          - awaiting_action
          - awaiting_claim
          - awaiting_response
          - finished
        round:
          type: integer
        you:
          type: string
          enum:
          - gm
          - player
          - spectator
        allowed_moves:
          type: array
          items:
            type: string
            enum:
            - entropy
            - seal
            - attack
            - shoot
            - pass
            - declare
            - respond
            - start
            - add
            - leave
            - correct
            - end
          description: What you may do now. Each is the last part of its path.
        house_rules:
          $ref: '#/components/schemas/HouseRules'
        advice:
          type: boolean
          description: Whether the fighters may ask for advice.
        fighters:
          type: array
          items:
            $ref: '#/components/schemas/SkirmishFighter'
          description: In the order of their turns.
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
          description: Those who play a fighter, and any others whose seat has been replaced.
        latest:
          type: array
          items:
            $ref: '#/components/schemas/SkirmishEntry'
          description: 'What the last move added to the log: at most its last 250 lines.'
        log_length:
          type: integer
        text:
          type: string
          description: A plain line that is the same for every seat, and safe in public chat.
        expires_at:
          type: string
          format: date-time
          description: When the game is forgotten, unless it changes before then.
        player:
          type: string
          description: Your name, if you are a player.
        turn:
          type: string
          description: The id of the fighter whose turn it is.
        target:
          type: string
          description: Whom they are attacking.
        to_move:
          type: string
          description: Which of the two is to move.
        your_faces:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 1
          maxItems: 10
          description: Shown only to the seat that plays the attacker.
        your_best_set:
          $ref: '#/components/schemas/DiceSet'
        claim:
          $ref: '#/components/schemas/DiceSet'
        turn_seconds:
          type: integer
        deadline:
          type: string
          format: date-time
          description: For the next move. The clock waits for every player to show up.
        ended_by:
          type: string
          enum:
          - defeat
          - turn_limit
          - gm
        winner:
          type: string
          description: The last side standing.
        proof_root:
          type: string
          description: In a provable game. Keep it, and only then choose your entropy.
        proof_seals:
          type: array
          items:
            type: string
          description: Every player's seal, once they are fixed. Keep them, and only then send your entropy.
        awaited:
          type: array
          items:
            type: string
          description: The players who have yet to show up for the clock, or to seal or give entropy.
        rematch_id:
          type: string
          description: The game that follows this one, once someone has asked for it.
        seeded:
          type: boolean
          description: True if the game was created with a seed.
        metadata:
          type: object
          additionalProperties:
            type: string
          description: Strings of your own, such as actor ids or a channel. Every seat sees them.
      required:
      - advice
      - allowed_moves
      - fighters
      - house_rules
      - latest
      - log_length
      - phase
      - players
      - round
      - skirmish_id
      - text
      - version
      - you
      description: A skirmish as one seat may see it.
    InvitedToSkirmish:
      type: object
      properties:
        invite:
          type: string
          description: Absent only if a `token_hash` was sent.
        skirmish:
          $ref: '#/components/schemas/SkirmishView'
      required:
      - skirmish
    SkirmishLogPage:
      type: object
      properties:
        entries:
          type: array
          items:
            $ref: '#/components/schemas/SkirmishEntry'
        next_after:
          type: integer
          description: Send it as `after` for the next page. Absent on the last.
      required:
      - entries
    Shot:
      type: object
      properties:
        attacker_faces:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 1
          maxItems: 10
        defender_faces:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 1
          maxItems: 10
        options:
          type: array
          items:
            $ref: '#/components/schemas/ShotOption'
          description: Every shared face, the best first.
        damage:
          type: integer
        text:
          type: string
          description: A plain line that is safe in public chat.
        pick:
          type: integer
          description: Absent on a miss.
        seed:
          type: string
          description: Send it with the same request to get the same dice.
      required:
      - attacker_faces
      - damage
      - defender_faces
      - options
      - seed
      - text
    Npcs:
      type: object
      properties:
        npcs:
          type: array
          items:
            $ref: '#/components/schemas/Npc'
        seed:
          type: string
          description: Send it with the same query to get the same warriors.
        total:
          type: integer
          description: How many different warriors fit the query.
        next_cursor:
          type: string
          description: Send it as `cursor`. Absent once all have been given.
      required:
      - npcs
      - seed
      - total
    Npc:
      type: object
      properties:
        id:
          type: integer
          description: Stands for the six traits, but not the name.
        fighting:
          type: integer
        shooting:
          type: integer
        dodging:
          type: integer
        traits:
          $ref: '#/components/schemas/Traits'
        description:
          type: string
          description: A paragraph to read aloud.
        text:
          type: string
          description: A plain line that is safe in public chat.
        name:
          type: string
          description: Absent when fetched by id alone.
        href:
          type: string
          description: A relative address that returns this very warrior, name and all.
      required:
      - description
      - dodging
      - fighting
      - href
      - id
      - shooting
      - text
      - traits
    FavouriteNpcs:
      type: object
      properties:
        npcs:
          type: array
          items:
            $ref: '#/components/schemas/Npc'
          description: In the order asked for.
      required:
      - npcs
    WarriorTables:
      type: object
      properties:
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TraitTable'
          description: The first is the most significant digit of an id.
        pattern:
          type: string
          description: Replace each `{table}` with its entry, in the warrior's pronoun.
        names:
          $ref: '#/components/schemas/Names'
        numbers:
          type: array
          items:
            $ref: '#/components/schemas/AgeNumbers'
      required:
      - names
      - numbers
      - pattern
      - tables
    RollResult:
      type: object
      properties:
        roll:
          $ref: '#/components/schemas/Rolled'
        band:
          type: string
          description: The band of difficulty that the total falls in.
          enum:
          - very_easy
          - easy
          - moderate
          - difficult
          - very_difficult
          - heroic
          - legendary
        text:
          type: string
          description: A plain line that is safe in public chat.
        seed:
          type: string
          description: Send it with the same request to get the same dice.
        success:
          type: boolean
          description: Only with a difficulty.
      required:
      - band
      - roll
      - seed
      - text
    Initiative:
      type: object
      properties:
        order:
          type: array
          items:
            $ref: '#/components/schemas/InitiativePlace'
          description: First to act first.
        text:
          type: string
          description: A plain line that is safe in public chat.
        seed:
          type: string
          description: Send it with the same request to get the same dice.
      required:
      - order
      - seed
      - text
    Attack:
      type: object
      properties:
        difficulty:
          type: integer
        attack:
          $ref: '#/components/schemas/Rolled'
        hit:
          type: boolean
        body_points_lost:
          type: integer
          description: Never more than the defender had.
        working:
          $ref: '#/components/schemas/Working'
        text:
          type: string
          description: A plain line that is safe in public chat.
        dodge:
          $ref: '#/components/schemas/Rolled'
        damage:
          $ref: '#/components/schemas/Rolled'
        soak:
          $ref: '#/components/schemas/Rolled'
        body_points:
          type: integer
          description: What the defender has left, if you gave their body points.
        seed:
          type: string
          description: Send it with the same request to get the same dice.
        notes:
          type: array
          items:
            type: string
          description: Where the request is accepted, but is probably not what was meant.
      required:
      - attack
      - body_points_lost
      - difficulty
      - hit
      - seed
      - text
      - working
      description: |-
        `damage`: Only on a hit.

        `soak`: Only on a hit against armour.
    Casting:
      type: object
      properties:
        lands:
          $ref: '#/components/schemas/Landing'
        text:
          type: string
          description: A plain line that is safe in public chat.
        success:
          type: boolean
        roll:
          $ref: '#/components/schemas/Rolled'
        failure:
          $ref: '#/components/schemas/Failure'
        seed:
          type: string
          description: Only with a roll.
      required:
      - lands
      - text
      description: '`failure`: What happens instead, when the spell is due.'
    RolledFailure:
      type: object
      properties:
        face:
          type: integer
        outcome:
          type: string
          enum:
          - lost
          - random_spell
          - random_target
          - self
        text:
          type: string
          description: A plain line that is safe in public chat.
        spell:
          type: string
          description: The spell that goes off, if known.
        target:
          type: string
          description: Who it strikes instead, if known.
        seed:
          type: string
          description: Send it with the same request to get the same dice.
      required:
      - face
      - outcome
      - seed
      - text
    Catalog:
      type: object
      properties:
        weapons:
          type: array
          items:
            $ref: '#/components/schemas/CatalogWeapon'
        armor:
          type: array
          items:
            $ref: '#/components/schemas/CatalogArmor'
        gear:
          type: array
          items:
            $ref: '#/components/schemas/CatalogGear'
        license:
          $ref: '#/components/schemas/ContentLicense'
      required:
      - armor
      - gear
      - license
      - weapons
    Bargain:
      type: object
      properties:
        percent:
          type: integer
        margin:
          type: integer
        trading:
          $ref: '#/components/schemas/Rolled'
        help:
          type: array
          items:
            $ref: '#/components/schemas/Help'
        lines:
          type: array
          items:
            $ref: '#/components/schemas/PricedLine'
        total:
          $ref: '#/components/schemas/Money'
        items:
          type: array
          items:
            $ref: '#/components/schemas/Item'
          description: What was bought, ready for a sheet.
        text:
          type: string
          description: The list as the GM would hand it back, a row a line. Safe in public chat.
        purse_left:
          $ref: '#/components/schemas/Money'
        short_by:
          $ref: '#/components/schemas/Money'
        sold:
          type: array
          items:
            $ref: '#/components/schemas/PricedLine'
          description: If anything was offered for sale.
        proceeds:
          $ref: '#/components/schemas/Money'
        seed:
          type: string
          description: Send it with the same request to get the same dice.
        sheet:
          $ref: '#/components/schemas/Sheet'
        notes:
          type: array
          items:
            type: string
          description: Where the request is accepted, but is probably not what was meant.
      required:
      - help
      - items
      - lines
      - margin
      - percent
      - seed
      - text
      - total
      - trading
      description: |-
        `total`: Unpriced lines are outside it.

        `purse_left`: If the purse covers the total.

        `short_by`: If it does not.

        `proceeds`: What those lines fetch. It counts toward the total.

        `sheet`: If one was sent. If its purse is short, it is as it was.
    Upkeep:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Item'
        hungry_days:
          type: integer
          description: Days on which there was no food.
        log:
          type: array
          items:
            type: string
        text:
          type: string
          description: A plain line that is safe in public chat.
        sheet:
          $ref: '#/components/schemas/Sheet'
        notes:
          type: array
          items:
            type: string
          description: Where the request is accepted, but is probably not what was meant.
      required:
      - hungry_days
      - items
      - log
      - text
      description: '`sheet`: If one was sent.'
    Night:
      type: object
      properties:
        survival:
          $ref: '#/components/schemas/Rolled'
        chance:
          type: integer
          description: In percent, for each check.
        checks:
          type: array
          items:
            $ref: '#/components/schemas/CampCheck'
        encounters:
          type: integer
        text:
          type: string
          description: A plain line that is safe in public chat.
        seed:
          type: string
          description: Send it with the same request to get the same dice.
      required:
      - chance
      - checks
      - encounters
      - seed
      - survival
      - text
    ReadSheets:
      type: object
      properties:
        sheets:
          type: array
          items:
            $ref: '#/components/schemas/Sheet'
        notes:
          type: array
          items:
            type: string
          description: Each guess, each figure that was not read, and each block that was skipped.
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/SkippedBlock'
      required:
      - notes
      - sheets
    Journey:
      type: object
      properties:
        nights:
          type: array
          items:
            $ref: '#/components/schemas/JourneyNight'
          description: Fewer than were asked for, if it stopped at an encounter.
        sheets:
          type: array
          items:
            $ref: '#/components/schemas/Sheet'
          description: In the order sent.
        scout:
          type: string
          description: Empty if the party was lodged.
        hungry:
          type: array
          items:
            $ref: '#/components/schemas/Hunger'
          description: Those who went without food, and for how long.
        text:
          type: string
          description: A plain line that is safe in public chat.
        seed:
          type: string
          description: Send it with the same request to get the same dice.
        notes:
          type: array
          items:
            type: string
          description: Where the request is accepted, but is probably not what was meant.
      required:
      - hungry
      - nights
      - scout
      - seed
      - sheets
      - text
    Treatment:
      type: object
      properties:
        healer:
          $ref: '#/components/schemas/Sheet'
        patient:
          $ref: '#/components/schemas/Sheet'
        roll:
          $ref: '#/components/schemas/Rolled'
        regained:
          type: integer
          description: No more than brings the patient to their maximum.
        faces:
          type: array
          items:
            type: integer
          description: The dice of body points that the roll earned.
        text:
          type: string
          description: A plain line that is safe in public chat.
        seed:
          type: string
          description: Send it with the same request to get the same dice.
        notes:
          type: array
          items:
            type: string
          description: Where the request is accepted, but is probably not what was meant.
      required:
      - faces
      - healer
      - patient
      - regained
      - roll
      - seed
      - text
      description: |-
        `healer`: Without the points that they spent.

        `patient`: The same as the healer, if they treated themselves.
    CreatedEncounter:
      type: object
      properties:
        encounter:
          $ref: '#/components/schemas/EncounterView'
        tokens:
          $ref: '#/components/schemas/EncounterTokens'
        invites:
          type: object
          additionalProperties:
            type: string
          description: By the player's name. Each works once, at POST /encounters/join.
        notes:
          type: array
          items:
            type: string
          description: Where the request is accepted, but is probably not what was meant.
      required:
      - encounter
      - tokens
      description: '`encounter`: The gm''s view.'
    JoinedEncounter:
      type: object
      properties:
        token:
          type: string
        encounter:
          $ref: '#/components/schemas/EncounterView'
      required:
      - encounter
      - token
    EncounterView:
      type: object
      properties:
        encounter_id:
          type: string
          pattern: ^e_[0-9a-f]{32}$
        version:
          type: integer
          description: Rises by one with each change.
        phase:
          type: string
          enum:
          - awaiting_initiative
          - declaring
          - acting
          - finished
        round:
          type: integer
        you:
          type: string
          enum:
          - gm
          - player
          - spectator
        allowed_moves:
          type: array
          items:
            type: string
            enum:
            - declare
            - attack
            - cast
            - skill
            - wait
            - pass
            - initiative
            - add
            - leave
            - correct
            - condition
            - end
            - undo
            - boost
            - end_round
          description: What you may do now. Each is the last part of its path.
        order:
          type: array
          items:
            type: string
          description: Every combatant's id, by initiative.
        combatants:
          type: array
          items:
            $ref: '#/components/schemas/Combatant'
          description: In that order.
        to_declare:
          type: array
          items:
            type: string
          description: Who has yet to declare.
        to_act:
          type: array
          items:
            type: string
          description: That combatant, and those whose turns follow this round.
        pending_spells:
          type: array
          items:
            $ref: '#/components/schemas/PendingSpell'
          description: In the order cast.
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
        latest:
          type: array
          items:
            $ref: '#/components/schemas/LogEntry'
          description: What the last move added to the log, with its dice.
        log_length:
          type: integer
        undoable_moves:
          type: integer
        reroll_initiative:
          type: boolean
        text:
          type: string
          description: A plain line that is the same for every seat, and safe in public chat.
        expires_at:
          type: string
          format: date-time
          description: When the game is forgotten, unless it changes before then.
        wild_one:
          type: string
          enum:
          - cancel
          - complication
          description: A wild 1 removes itself and the highest plain die (`cancel`, the default), or is only flagged.
        table_dice:
          type: string
          enum:
          - anyone
          - gm
          description: 'Who may say more of a roll than the points to spend on it: the table''s `faces`, `total`
            or `failure_face`, a bonus, a penalty, a modifier or a difficulty.'
        turn:
          type: string
          description: Whose turn it is.
        player:
          type: string
          description: Your name, if you are a player.
        sides_standing:
          type: array
          items:
            type: string
          description: The sides that have someone in the fight.
        notes:
          type: array
          items:
            type: string
          description: 'For the gm: what the last move did that may not be what was meant.'
        boostable:
          type: array
          items:
            $ref: '#/components/schemas/BoostableRoll'
          description: The rolls that you can add a point to, with `boost`.
        out_of_ammunition:
          type: array
          items:
            type: string
          description: 'If the turn is yours to play: the names of the weapons that cannot be used.'
        seeded:
          type: boolean
          description: True if the game was created with a seed.
        metadata:
          type: object
          additionalProperties:
            type: string
          description: Strings of your own, such as actor ids or a channel. Every seat sees them.
        campaign_id:
          type: string
          description: If this is a campaign's fight.
      required:
      - allowed_moves
      - combatants
      - encounter_id
      - latest
      - log_length
      - order
      - pending_spells
      - phase
      - players
      - reroll_initiative
      - round
      - text
      - to_act
      - to_declare
      - undoable_moves
      - version
      - you
      description: An encounter as one seat may see it.
    InvitedPlayer:
      type: object
      properties:
        invite:
          type: string
          description: Absent only if a `token_hash` was sent.
        encounter:
          $ref: '#/components/schemas/EncounterView'
      required:
      - encounter
    LogPage:
      type: object
      properties:
        entries:
          type: array
          items:
            $ref: '#/components/schemas/LogEntry'
        next_after:
          type: integer
          description: Send it as `after` for the next page. Absent on the last.
      required:
      - entries
    Sheets:
      type: object
      properties:
        sheets:
          type: array
          items:
            $ref: '#/components/schemas/Sheet'
          description: In the order in which they joined. Those who left come last.
        combatants:
          type: array
          items:
            type: string
          description: For each sheet, the id of the combatant whose it is.
      required:
      - combatants
      - sheets
    CreatedCampaign:
      type: object
      properties:
        campaign:
          $ref: '#/components/schemas/CampaignView'
        tokens:
          $ref: '#/components/schemas/EncounterTokens'
        invites:
          type: object
          additionalProperties:
            type: string
          description: By the player's name. Each works once, at POST /campaigns/join.
      required:
      - campaign
      - tokens
      description: '`campaign`: The gm''s view.'
    JoinedCampaign:
      type: object
      properties:
        token:
          type: string
        campaign:
          $ref: '#/components/schemas/CampaignView'
      required:
      - campaign
      - token
    CampaignView:
      type: object
      properties:
        campaign_id:
          type: string
          pattern: ^c_[0-9a-f]{32}$
        name:
          type: string
        version:
          type: integer
          description: Rises by one with each change.
        day:
          type: integer
        you:
          type: string
          enum:
          - gm
          - player
          - spectator
        allowed_moves:
          type: array
          items:
            type: string
            enum:
            - add
            - edit
            - remove
            - upkeep
            - give
            - split
            - award
            - shop
            - hand_back
            - buy
            - drop_list
            - roll
            - boost
            - treat
            - journey
            - roll_table
            - fight
            - loot
            - prepare
            - undo
          description: What you may do now. Each is the last part of its path.
        party:
          type: array
          items:
            $ref: '#/components/schemas/PartyMember'
        stash:
          $ref: '#/components/schemas/Stash'
        lists:
          type: array
          items:
            $ref: '#/components/schemas/CampaignList'
        awaited:
          type: array
          items:
            $ref: '#/components/schemas/Awaited'
          description: The moves that are waited for. During a fight, see its view too.
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
        latest:
          type: array
          items:
            $ref: '#/components/schemas/CampaignLogEntry'
          description: What the last move that you may know of added to the log, with its dice.
        log_length:
          type: integer
        wild_one:
          type: string
          enum:
          - cancel
          - complication
          description: A wild 1 removes itself and the highest plain die (`cancel`, the default), or is only flagged.
        table_dice:
          type: string
          enum:
          - anyone
          - gm
          description: Who may say more of a roll than the points to spend on it, here and in the campaign's fights.
        text:
          type: string
          description: A plain line that is the same for every seat, and safe in public chat.
        player:
          type: string
          description: Your name, if you are a player.
        encounter_id:
          type: string
          description: The fight that is under way.
        boostable:
          type: array
          items:
            type: string
          description: Your characters whose latest roll can take a point.
        undoable_moves:
          type: integer
          description: For the gm alone.
        notes:
          type: array
          items:
            type: string
          description: 'For the gm and the mover: what the last move did that may not be what was meant.'
        expires_at:
          type: string
          format: date-time
          description: When the game is forgotten, unless it changes before then.
        seeded:
          type: boolean
          description: True if the game was created with a seed.
        metadata:
          type: object
          additionalProperties:
            type: string
          description: Strings of your own, such as actor ids or a channel. Every seat sees them.
      required:
      - allowed_moves
      - awaited
      - campaign_id
      - day
      - latest
      - lists
      - log_length
      - name
      - party
      - players
      - stash
      - table_dice
      - text
      - version
      - wild_one
      - you
      description: A campaign as one seat may see it.
    InvitedToCampaign:
      type: object
      properties:
        invite:
          type: string
          description: Absent only if a `token_hash` was sent.
        campaign:
          $ref: '#/components/schemas/CampaignView'
      required:
      - campaign
    CampaignLogPage:
      type: object
      properties:
        entries:
          type: array
          items:
            $ref: '#/components/schemas/CampaignLogEntry'
        next_after:
          type: integer
          description: Send it as `after` for the next page. Absent on the last.
      required:
      - entries
    Bestiary:
      type: object
      properties:
        creatures:
          type: array
          items:
            $ref: '#/components/schemas/Creature'
      required:
      - creatures
    Preparations:
      type: object
      properties:
        goods:
          type: array
          items:
            $ref: '#/components/schemas/Good'
        tables:
          type: array
          items:
            $ref: '#/components/schemas/RandomTable'
      required:
      - goods
      - tables
    Skills:
      type: object
      properties:
        skills:
          type: array
          items:
            $ref: '#/components/schemas/SkillCost'
      required:
      - skills
    CampaignExport:
      type: object
      properties:
        name:
          type: string
        party:
          type: array
          items:
            $ref: '#/components/schemas/Sheet'
        bestiary:
          type: array
          items:
            $ref: '#/components/schemas/Sheet'
        stash:
          $ref: '#/components/schemas/Stash'
        day:
          type: integer
        goods:
          type: array
          items:
            $ref: '#/components/schemas/Good'
        tables:
          type: array
          items:
            $ref: '#/components/schemas/RandomTable'
        wild_one:
          type: string
          enum:
          - cancel
          - complication
        table_dice:
          type: string
          enum:
          - anyone
          - gm
        metadata:
          type: object
          additionalProperties:
            type: string
      required:
      - bestiary
      - day
      - goods
      - name
      - party
      - stash
      - table_dice
      - tables
      - wild_one
      description: A body for POST /campaigns.
    ReadTables:
      type: object
      properties:
        tables:
          type: array
          items:
            $ref: '#/components/schemas/RandomTable'
        notes:
          type: array
          items:
            type: string
          description: What had to be decided, and each list or grid that gave no table.
      required:
      - tables
    RolledTables:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/TableResult'
        seed:
          type: string
          description: Send it with the same request to get the same dice.
      required:
      - results
      - seed
    MeleeOdds:
      type: object
      properties:
        shrewd:
          $ref: '#/components/schemas/BotOdds'
        honest:
          $ref: '#/components/schemas/BotOdds'
        text:
          type: string
          description: A plain line that is safe in public chat.
      required:
      - honest
      - shrewd
      - text
    RangedOdds:
      type: object
      properties:
        expected_damage:
          type: number
          format: double
        outcomes:
          type: array
          items:
            $ref: '#/components/schemas/DamageOutcome'
        text:
          type: string
          description: A plain line that is safe in public chat.
      required:
      - expected_damage
      - outcomes
      - text
    RollOdds:
      type: object
      properties:
        code:
          type: string
          description: What is finally rolled.
        outcomes:
          type: array
          items:
            $ref: '#/components/schemas/TotalOutcome'
        tail:
          $ref: '#/components/schemas/Tail'
        text:
          type: string
          description: A plain line that is safe in public chat.
        success:
          type: number
          format: double
          description: Only with a difficulty. It takes in the tail.
        success_exact:
          type: string
          description: As a fraction.
      required:
      - code
      - outcomes
      - tail
      - text
    QrCode:
      type: object
      properties:
        rows:
          type: array
          items:
            type: string
          description: From the top, with 1 for dark. Draw them with a light margin of four.
      required:
      - rows
    Health:
      type: object
      properties:
        status:
          type: string
          enum:
          - ok
        version:
          type: string
      required:
      - status
      - version
    Readiness:
      type: object
      properties:
        store:
          type: string
          enum:
          - redis
          - sqlite
      required:
      - store
    InputError:
      type: object
      properties:
        pointer:
          type: string
          description: A JSON Pointer to the field, or to the name of a parameter or header.
        detail:
          type: string
      required:
      - detail
      - pointer
    MeleeTokens:
      type: object
      properties:
        spectator:
          type: string
        gm:
          type: string
          description: Absent only if its hash was sent.
        first:
          type: string
        second:
          type: string
      required:
      - spectator
      description: Given once, and stored only as hashes.
    MeleeInvites:
      type: object
      properties:
        first:
          type: string
        second:
          type: string
      description: Each works once, at POST /melee/join.
    Fighter:
      type: object
      properties:
        name:
          type: string
        fighting:
          type: integer
        hits_taken:
          type: integer
        hit_points:
          type: integer
        bot:
          type: string
          enum:
          - shrewd
          - honest
        invited:
          type: boolean
          description: True while the seat waits for someone to join.
        reissues:
          type: integer
          description: How often the gm has replaced this seat's token.
      required:
      - fighting
      - hits_taken
      - name
    Round:
      type: object
      properties:
        claim:
          $ref: '#/components/schemas/DiceSet'
        response:
          type: string
          enum:
          - accept
          - challenge
        attacker_set:
          $ref: '#/components/schemas/DiceSet'
        hits:
          $ref: '#/components/schemas/Hits'
        text:
          type: string
          description: A plain line that is safe in public chat.
        lied:
          type: boolean
          description: Only after a challenge.
        attacker_faces:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 1
          maxItems: 10
          description: Only after a challenge.
        defender_faces:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 1
          maxItems: 10
          description: Absent if the round ended before the defender rolled.
        defender_set:
          $ref: '#/components/schemas/DiceSet'
        round:
          type: integer
        attacker:
          type: string
          enum:
          - first
          - second
        hits_by_seat:
          $ref: '#/components/schemas/HitsBySeat'
        missed_moves:
          type: array
          items:
            type: string
            enum:
            - declare
            - respond
          description: Moves that `shrewd` made for a player who was late.
      required:
      - attacker
      - attacker_set
      - claim
      - hits
      - hits_by_seat
      - response
      - round
      - text
      description: |-
        A finished round, the same for every seat.

        `attacker_set`: After an accept, the claim.
    ClaimAdvice:
      type: object
      properties:
        claim:
          $ref: '#/components/schemas/DiceSet'
        frequency:
          type: number
          format: double
          description: How often to make it with these dice.
        expected_net_hits:
          type: number
          format: double
          description: Its worth against a shrewd defender.
        lie:
          type: boolean
      required:
      - claim
      - expected_net_hits
      - frequency
      - lie
    ProvenRoll:
      type: object
      properties:
        number:
          type: integer
          description: Exchange or shot k, from 0, has roll 2k for the attacker and 2k + 1 for the defender.
        secret:
          type: string
        faces:
          type: array
          items:
            type: integer
      required:
      - number
      description: '`secret` and `faces` are there if the dice were shown to all, or to this very token.'
    Hits:
      type: object
      properties:
        attacker:
          type: integer
        defender:
          type: integer
      required:
      - attacker
      - defender
      description: Hits taken this round, a challenge's included.
    EncounterTokens:
      type: object
      properties:
        gm:
          type: string
          description: Absent only if its hash was sent.
        spectator:
          type: string
        players:
          type: object
          additionalProperties:
            type: string
          description: By the player's name.
      required:
      - players
      - spectator
      description: Given once, and stored only as hashes.
    SkirmishFighter:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        side:
          type: string
        fighting:
          type: integer
        dodging:
          type: integer
        hit_points:
          type: integer
        hits_taken:
          type: integer
        in_fight:
          type: boolean
          description: False once the hits reach the hit points.
        shooting:
          type: integer
        player:
          type: string
        bot:
          type: string
          enum:
          - shrewd
          - honest
      required:
      - dodging
      - fighting
      - hit_points
      - hits_taken
      - id
      - in_fight
      - name
      - side
      description: With neither `player` nor `bot`, the gm plays this fighter.
    Player:
      type: object
      properties:
        name:
          type: string
        seated:
          type: boolean
          description: Whether they hold a token.
        reissues:
          type: integer
          description: How often the gm has replaced their token.
      required:
      - name
      - seated
    SkirmishEntry:
      type: object
      properties:
        number:
          type: integer
          description: From 1.
        round:
          type: integer
        type:
          type: string
          enum:
          - round
          - melee
          - shot
          - pass
          - timeout
          - void
          - join
          - leave
          - correct
          - end
          - seat
        text:
          type: string
          description: A plain line that is safe in public chat.
        fighter:
          type: string
        target:
          type: string
        exchange:
          type: integer
          description: Counts exchanges and shots from 0, as a proof does.
        melee:
          $ref: '#/components/schemas/Exchange'
        shot:
          $ref: '#/components/schemas/Volley'
      required:
      - number
      - round
      - text
      - type
      description: A line of the log, the same for every seat.
    ShotOption:
      type: object
      properties:
        face:
          type: integer
        damage:
          type: integer
      required:
      - damage
      - face
    Traits:
      type: object
      properties:
        pronoun:
          $ref: '#/components/schemas/Trait'
        age:
          $ref: '#/components/schemas/Trait'
        reputation:
          $ref: '#/components/schemas/Trait'
        past:
          $ref: '#/components/schemas/Trait'
        price:
          $ref: '#/components/schemas/Trait'
        flaw:
          $ref: '#/components/schemas/Trait'
      required:
      - age
      - flaw
      - past
      - price
      - pronoun
      - reputation
    TraitTable:
      type: object
      properties:
        name:
          type: string
        entries:
          type: array
          items:
            $ref: '#/components/schemas/TableEntry'
          description: In die order.
      required:
      - entries
      - name
    Names:
      type: object
      properties:
        he:
          type: array
          items:
            type: string
        she:
          type: array
          items:
            type: string
      required:
      - he
      - she
    AgeNumbers:
      type: object
      properties:
        age:
          type: string
        fighting:
          type: integer
        shooting:
          type: integer
        dodging:
          type: integer
      required:
      - age
      - dodging
      - fighting
      - shooting
    Rolled:
      type: object
      properties:
        total:
          type: integer
        critical_failure:
          type: boolean
          description: The Wild Die's first toss was a 1.
        code:
          type: string
          description: What was finally rolled. Absent for the table's total.
        faces:
          $ref: '#/components/schemas/RollFaces'
        cancelled:
          type: integer
          description: The plain face that a wild 1 removed.
      required:
      - critical_failure
      - total
    InitiativePlace:
      type: object
      properties:
        name:
          type: string
        roll:
          $ref: '#/components/schemas/Rolled'
      required:
      - name
      - roll
    Working:
      type: object
      properties:
        difficulty:
          type: array
          items:
            $ref: '#/components/schemas/DifficultyPart'
        attack:
          type: array
          items:
            $ref: '#/components/schemas/DiceShare'
        dodge:
          type: array
          items:
            $ref: '#/components/schemas/DiceShare'
        damage:
          type: array
          items:
            $ref: '#/components/schemas/DiceShare'
        soak:
          type: array
          items:
            $ref: '#/components/schemas/DiceShare'
      required:
      - attack
      - damage
      - difficulty
      - dodge
      - soak
      description: Where each point and die came from. A list is empty for a roll not made, or given as a total.
    Landing:
      type: object
      properties:
        round:
          type: integer
        when:
          type: string
          enum:
          - caster_turn
          - after_turn
          - end_of_round
        after:
          type: string
          description: 'For `after_turn`: whose.'
      required:
      - round
      - when
    Failure:
      type: object
      properties:
        face:
          type: integer
        outcome:
          type: string
          enum:
          - lost
          - random_spell
          - random_target
          - self
        text:
          type: string
          description: A plain line that is safe in public chat.
        spell:
          type: string
          description: The spell that goes off, if known.
        target:
          type: string
          description: Who it strikes instead, if known.
      required:
      - face
      - outcome
      - text
    CatalogWeapon:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        kind:
          type: string
          enum:
          - weapon
          - gear
          - supply
          - consumable
          - food
          - armor
        damage:
          type: string
        adds_strength:
          type: boolean
        unwieldy:
          type: boolean
        edged:
          type: boolean
        skill:
          type: string
          description: What an encounter rolls to attack with it.
        price:
          $ref: '#/components/schemas/Money'
        ammunition:
          type: string
          description: The id of what it shoots.
      required:
      - adds_strength
      - damage
      - edged
      - id
      - kind
      - name
      - skill
      - unwieldy
    CatalogArmor:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        kind:
          type: string
          enum:
          - weapon
          - gear
          - supply
          - consumable
          - food
          - armor
        soak:
          type: string
        shield:
          type: boolean
          description: A GM who counts a shield adds it to the armour's code.
        price:
          $ref: '#/components/schemas/Money'
      required:
      - id
      - kind
      - name
      - shield
      - soak
    CatalogGear:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        kind:
          type: string
          enum:
          - weapon
          - gear
          - supply
          - consumable
          - food
          - armor
        price:
          $ref: '#/components/schemas/Money'
      required:
      - id
      - kind
      - name
    ContentLicense:
      type: object
      properties:
        name:
          type: string
        notice:
          type: string
        text:
          type: string
      required:
      - name
      - notice
      - text
    Help:
      type: object
      properties:
        skill:
          type: string
          enum:
          - bluff
          - charm
          - persuasion
        counted:
          type: boolean
        modifier:
          type: integer
        roll:
          $ref: '#/components/schemas/Rolled'
        note:
          type: string
      required:
      - counted
      - modifier
      - skill
    PricedLine:
      type: object
      properties:
        name:
          type: string
        quantity:
          type: integer
        status:
          type: string
          enum:
          - priced
          - corrected
          - unpriced
          description: '`corrected`: the player''s price was not the standard one.'
        id:
          type: string
          description: The catalog's, if the name is in it.
        price_source:
          type: string
          enum:
          - gm
          - book
          - guess
        standard:
          $ref: '#/components/schemas/Money'
        cost:
          $ref: '#/components/schemas/Money'
        note:
          type: string
          description: A correction, a near miss in the catalog, or why a price cannot be read.
        bundle:
          type: integer
          description: How many `standard` is for, if the GM's ware is named with a count.
      required:
      - name
      - quantity
      - status
      description: |-
        `standard`: For one, or for `bundle`.

        `cost`: For all: adjusted if they are bought, and what they fetch if sold.
    Money:
      type: object
      properties:
        gold:
          type: integer
          format: int64
        silver:
          type: integer
        copper:
          type: integer
        swords:
          type: integer
          format: int64
        in_copper:
          type: integer
          description: Everything but the swords.
          format: int64
        text:
          type: string
          description: In words, which are valid as a `purse`.
      required:
      - copper
      - gold
      - in_copper
      - silver
      - swords
      - text
      description: 'In the fewest coins: 8 copper are a silver, and 8 silver a gold. Swords are never converted.'
    CampCheck:
      type: object
      properties:
        face:
          type: integer
        encounter:
          type: boolean
      required:
      - encounter
      - face
    SkippedBlock:
      type: object
      properties:
        line:
          type: integer
          description: The block's first line, which is its name's. The text's first is 1.
        name:
          type: string
        detail:
          type: string
          description: Why it gave no sheet.
      required:
      - detail
      - line
    JourneyNight:
      type: object
      properties:
        survival:
          $ref: '#/components/schemas/Rolled'
        chance:
          type: integer
          description: In percent, for each check.
        checks:
          type: array
          items:
            $ref: '#/components/schemas/CampCheck'
        encounters:
          type: integer
        text:
          type: string
          description: A plain line that is safe in public chat.
        met:
          type: array
          items:
            type: string
          description: For each encounter, a row of the table with its dice rolled, if there is a table.
        healing:
          type: array
          items:
            $ref: '#/components/schemas/Recovery'
          description: One for each who was wounded.
      required:
      - chance
      - checks
      - encounters
      - survival
      - text
    Hunger:
      type: object
      properties:
        name:
          type: string
        days:
          type: integer
      required:
      - days
      - name
    Combatant:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        in_fight:
          type: boolean
          description: False at 0 body points.
        hidden:
          type: boolean
        player:
          type: string
        side:
          type: string
        initiative:
          type: integer
        body_points:
          type: integer
        max_body_points:
          type: integer
        character_points:
          type: integer
        fate_points:
          type: integer
        penalty_dice:
          type: integer
        move:
          type: integer
        attributes:
          $ref: '#/components/schemas/Attributes'
        skills:
          type: object
          additionalProperties:
            type: string
          description: Die codes, by skill.
        weapons:
          type: array
          items:
            $ref: '#/components/schemas/CarriedWeapon'
        armor:
          type: string
        spells:
          type: array
          items:
            $ref: '#/components/schemas/Spell'
          description: Only the gm and its own player get each `effect`.
        declared:
          type: array
          items:
            type: string
            enum:
            - attack
            - cast
            - skill
            - dodge
            - other
            - move
            - wait
          description: Absent until they have declared.
        actions_left:
          type: array
          items:
            type: string
            enum:
            - attack
            - cast
            - skill
            - dodge
            - other
            - move
            - wait
        action_penalty:
          type: integer
          description: Dice off each action this round.
        dodge:
          type: integer
          description: The total that holds for this round.
        items:
          type: array
          items:
            $ref: '#/components/schemas/Item'
          description: If they were given as a sheet.
        conditions:
          type: array
          items:
            $ref: '#/components/schemas/Condition'
        group:
          type: string
          description: Those of one group share an initiative roll.
        unseen:
          type: boolean
          description: Only the gm and its own player know that it is there.
        character:
          type: string
          description: In a campaign's fight, the id of a party member there.
      required:
      - hidden
      - id
      - in_fight
      - name
      description: For a hidden combatant, only the gm and its own player get more than the required fields, `player`
        and `side`.
    PendingSpell:
      type: object
      properties:
        caster:
          type: string
        spell:
          type: string
        due:
          $ref: '#/components/schemas/Due'
        target:
          type: string
        success:
          type: boolean
          description: For the gm alone.
        roll:
          $ref: '#/components/schemas/Rolled'
        targets:
          type: array
          items:
            type: string
          description: All of them, if there are several.
      required:
      - caster
      - due
      - spell
      description: '`roll`: For the gm alone.'
    LogEntry:
      type: object
      properties:
        number:
          type: integer
          description: From 1.
        round:
          type: integer
        type:
          type: string
          enum:
          - join
          - initiative
          - round
          - declare
          - turn
          - attack
          - cast
          - skill
          - pass
          - spell
          - spell_lost
          - fall
          - leave
          - correct
          - undo
          - end
          - condition
          - wait
          - boost
        text:
          type: string
          description: A plain line that is safe in public chat.
        combatant:
          type: string
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/LoggedRoll'
        undoes_from:
          type: integer
          description: 'For an undo or a boost: the lines from this number on no longer stand.'
        gm_text:
          type: string
          description: 'For the gm alone: the line with its secrets, if it has any.'
        gm_rolls:
          type: array
          items:
            $ref: '#/components/schemas/LoggedRoll'
          description: 'For the gm alone: the rolls that `rolls` leaves out.'
        unseen:
          type: boolean
          description: The line is about someone unseen, so players and spectators do not get it.
        own_text:
          type: string
          description: 'For a hidden combatant''s player: the line with its results.'
        asides:
          type: array
          items:
            $ref: '#/components/schemas/Aside'
          description: 'For the gm alone: what each such player''s `own_text` adds.'
      required:
      - number
      - round
      - text
      - type
    BoostableRoll:
      type: object
      properties:
        combatant:
          type: string
        purpose:
          type: string
          enum:
          - dodge
          - attack
          - damage
          - soak
          - casting
          - skill
      required:
      - combatant
      - purpose
    PartyMember:
      type: object
      properties:
        id:
          type: string
          description: Made from the name, and kept through a renaming.
        revision:
          type: integer
          description: Rises when the sheet changes.
        sheet:
          $ref: '#/components/schemas/Sheet'
        in_fight:
          type: boolean
          description: The fight holds the sheet, and this is how it went in.
      required:
      - id
      - revision
      - sheet
      description: '`sheet`: Only the gm and its own player get its `notes`, and its spells'' `effect`.'
    CampaignList:
      type: object
      properties:
        character:
          type: string
        revision:
          type: integer
          description: Rises with each change, even a replacement.
        status:
          type: string
          enum:
          - asked
          - handed_back
        percent:
          type: integer
        lines:
          type: array
          items:
            $ref: '#/components/schemas/PricedLine'
        total:
          $ref: '#/components/schemas/Money'
        trading:
          $ref: '#/components/schemas/Rolled'
        help:
          type: array
          items:
            $ref: '#/components/schemas/Help'
        difficulty:
          type: integer
        sold:
          type: array
          items:
            $ref: '#/components/schemas/PricedLine'
          description: What is offered for sale.
        proceeds:
          $ref: '#/components/schemas/Money'
      required:
      - character
      - difficulty
      - help
      - lines
      - percent
      - revision
      - status
      - total
      - trading
      description: |-
        Until it is handed back, its prices are the book's and the player's guesses.

        `total`: Unpriced lines are outside it.

        `proceeds`: What those lines fetch.
    Awaited:
      type: object
      properties:
        move:
          type: string
          enum:
          - hand_back
          - buy
        character:
          type: string
          description: Whose list it is.
        role:
          type: string
          enum:
          - gm
          - player
        player:
          type: string
      required:
      - character
      - move
      - role
    CampaignLogEntry:
      type: object
      properties:
        number:
          type: integer
          description: From 1.
        day:
          type: integer
          description: When the move began.
        type:
          type: string
          enum:
          - add
          - edit
          - remove
          - upkeep
          - give
          - split
          - award
          - shop
          - hand_back
          - buy
          - drop_list
          - roll
          - boost
          - treat
          - journey
          - roll_table
          - fight
          - home
          - loot
          - prepare
          - undo
          description: The move; or `home`, when a fight has ended.
        text:
          type: string
          description: A plain line that is safe in public chat.
        character:
          type: string
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/SkillRoll'
          description: That character's.
        faces:
          type: array
          items:
            type: integer
          description: 'For `treat`: the dice of body points regained.'
        nights:
          type: array
          items:
            $ref: '#/components/schemas/JourneyNight'
          description: For `journey`. Only the gm gets each night's `met`.
        results:
          type: array
          items:
            $ref: '#/components/schemas/TableResult'
          description: For `roll_table`.
        sightings:
          type: array
          items:
            $ref: '#/components/schemas/Sighting'
          description: 'For the gm alone: what was met or rolled, where it counts creatures of the bestiary.'
        undoes_from:
          type: integer
          description: 'For an undo: the lines from this number on no longer stand.'
        gm_text:
          type: string
          description: 'For the gm alone: the line with its secrets, if it has any.'
        unseen:
          type: boolean
          description: Players and spectators do not get this line.
      required:
      - day
      - number
      - text
      - type
    Creature:
      type: object
      properties:
        id:
          type: string
        revision:
          type: integer
        sheet:
          $ref: '#/components/schemas/Sheet'
      required:
      - id
      - revision
      - sheet
    SkillCost:
      type: object
      properties:
        name:
          type: string
        code:
          type: string
        on_sheet:
          type: boolean
        cost:
          type: integer
          description: Of one more pip, in Character Points.
        improvable:
          type: boolean
          description: Whether you may improve it now, and there are the points.
      required:
      - code
      - cost
      - improvable
      - name
      - on_sheet
    TableResult:
      type: object
      properties:
        text:
          type: string
          description: A plain line that is safe in public chat.
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/TableRoll'
          description: Each comes before those that it called.
      required:
      - rolls
      - text
    BotOdds:
      type: object
      properties:
        expected_net_hits:
          type: number
          format: double
          description: The defender's hits minus the attacker's, over one round.
        outcomes:
          type: array
          items:
            $ref: '#/components/schemas/RoundOutcome'
        wins:
          $ref: '#/components/schemas/Wins'
      required:
      - expected_net_hits
      - outcomes
      description: With both fighters playing as one bot.
    DamageOutcome:
      type: object
      properties:
        damage:
          type: integer
        probability:
          type: number
          format: double
        exact:
          type: string
          description: As a fraction.
      required:
      - damage
      - exact
      - probability
    TotalOutcome:
      type: object
      properties:
        total:
          type: integer
        probability:
          type: number
          format: double
      required:
      - probability
      - total
    Tail:
      type: object
      properties:
        above:
          type: integer
          description: The last total listed.
        probability:
          type: number
          format: double
      required:
      - above
      - probability
      description: Dice can explode for ever, so the list stops where less than one in a billion is left.
    HitsBySeat:
      type: object
      properties:
        first:
          type: integer
        second:
          type: integer
      required:
      - first
      - second
    Exchange:
      type: object
      properties:
        claim:
          $ref: '#/components/schemas/DiceSet'
        response:
          type: string
          enum:
          - accept
          - challenge
        attacker_set:
          $ref: '#/components/schemas/DiceSet'
        hits:
          $ref: '#/components/schemas/Hits'
        text:
          type: string
          description: A plain line that is safe in public chat.
        lied:
          type: boolean
          description: Only after a challenge.
        attacker_faces:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 1
          maxItems: 10
          description: Only after a challenge.
        defender_faces:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 1
          maxItems: 10
          description: Absent if the round ended before the defender rolled.
        defender_set:
          $ref: '#/components/schemas/DiceSet'
      required:
      - attacker_set
      - claim
      - hits
      - response
      - text
      description: |-
        What everyone may know of one claim and its outcome. Dice that nobody challenged are never put in it.

        `attacker_set`: After an accept, the claim.
    Volley:
      type: object
      properties:
        attacker_faces:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 1
          maxItems: 10
        defender_faces:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 1
          maxItems: 10
        options:
          type: array
          items:
            $ref: '#/components/schemas/ShotOption'
          description: Every shared face, the best first.
        damage:
          type: integer
        text:
          type: string
          description: A plain line that is safe in public chat.
        pick:
          type: integer
          description: Absent on a miss.
      required:
      - attacker_faces
      - damage
      - defender_faces
      - options
      - text
    Trait:
      type: object
      properties:
        key:
          type: string
        text:
          type: string
      required:
      - key
      - text
    TableEntry:
      type: object
      properties:
        key:
          type: string
        he:
          type: string
        she:
          type: string
      required:
      - he
      - key
      - she
    DifficultyPart:
      type: object
      properties:
        source:
          type: string
          enum:
          - base
          - dodge
          - unwieldy
          - modifier
          - minimum
        points:
          type: integer
      required:
      - points
      - source
    DiceShare:
      type: object
      properties:
        source:
          type: string
          enum:
          - skill
          - strength
          - weapon
          - wear
          - armor
          - fate_point
          - actions
          - penalty
          - bonus
        dice:
          type: integer
        pips:
          type: integer
      required:
      - dice
      - pips
      - source
    Recovery:
      type: object
      properties:
        name:
          type: string
        physique:
          $ref: '#/components/schemas/Rolled'
        regained:
          type: integer
          description: No more than brings them to their maximum.
        faces:
          type: array
          items:
            type: integer
          description: The dice of body points that the roll earned.
      required:
      - name
      - physique
      - regained
    Condition:
      type: object
      properties:
        name:
          type: string
        penalty_dice:
          type: integer
          description: Taken off every action while it lasts.
        ends_in_round:
          type: integer
          description: Absent if it lasts until it is removed.
        ends_before:
          type: string
          description: Whose turn it ends before. Absent for the end of that round.
      required:
      - name
    Due:
      type: object
      properties:
        round:
          type: integer
        when:
          type: string
          enum:
          - caster_turn
          - after_turn
          - end_of_round
        text:
          type: string
          description: Such as "after 2 more turns".
        after:
          type: string
          description: Whose turn that will be, once it is known.
        turns:
          type: integer
          description: Other people's turns still to pass.
      required:
      - round
      - text
      - when
      description: 'As things stand, and as far as this seat can see: it changes if someone falls, leaves or is
        revealed.'
    LoggedRoll:
      type: object
      properties:
        combatant:
          type: string
        purpose:
          type: string
          enum:
          - initiative
          - dodge
          - attack
          - damage
          - soak
          - casting
          - skill
          - healing
        roll:
          $ref: '#/components/schemas/Rolled'
      required:
      - combatant
      - purpose
      - roll
    Aside:
      type: object
      properties:
        combatant:
          type: string
        at:
          type: integer
          description: How many characters of `text` come before them.
        text:
          type: string
      required:
      - at
      - combatant
      - text
      description: Words that `text` leaves out, and that a hidden combatant's own player may read.
    SkillRoll:
      type: object
      properties:
        skill:
          type: string
        roll:
          $ref: '#/components/schemas/Rolled'
        difficulty:
          type: integer
        success:
          type: boolean
          description: Only with a difficulty.
      required:
      - roll
      - skill
    Sighting:
      type: object
      properties:
        text:
          type: string
        foes:
          type: array
          items:
            $ref: '#/components/schemas/CountedFoe'
          description: Ready for `fight`.
      required:
      - foes
      - text
    TableRoll:
      type: object
      properties:
        table:
          type: string
        total:
          type: integer
        text:
          type: string
          description: The entry, with its dice and its tables rolled, and otherwise as it was written.
      required:
      - table
      - text
      - total
    RoundOutcome:
      type: object
      properties:
        attacker_hits:
          type: integer
          description: Taken by the attacker.
        defender_hits:
          type: integer
          description: Taken by the defender.
        probability:
          type: number
          format: double
      required:
      - attacker_hits
      - defender_hits
      - probability
    Wins:
      type: object
      properties:
        attacker:
          type: number
          format: double
        defender:
          type: number
          format: double
      required:
      - attacker
      - defender
      description: Each fighter's chance to win a fight that has no limit on rounds.
    CountedFoe:
      type: object
      properties:
        creature:
          type: string
        count:
          type: integer
      required:
      - count
      - creature
  responses:
    NotJson:
      description: The request cannot be read.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Bad Request
            status: 400
            code: invalid_json
            detail: 'The body cannot be read as JSON: it is empty.'
    Unauthorized:
      description: No valid token, invitation or API key.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Unauthorized
            status: 401
            code: missing_token
            detail: Send your seat's token.
      headers:
        WWW-Authenticate:
          required: true
          schema:
            type: string
    TooSlow:
      description: The body was sent too slowly.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Request Timeout
            status: 408
            code: request_timeout
            detail: Send the whole body in time.
    Refused:
      description: The rules or the game's state forbid it.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Conflict
            status: 409
            code: stale_version
            detail: The game is at version 3.
    TooLarge:
      description: The body is over 256 KiB, or over the route's own limit.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Request Entity Too Large
            status: 413
            code: body_too_large
            detail: Send at most 256 KiB.
    WrongContentType:
      description: The body is not marked as JSON.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Unsupported Media Type
            status: 415
            code: unsupported_media_type
            detail: Send JSON.
    Invalid:
      description: The request breaks this document.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Unprocessable Entity
            status: 422
            code: invalid_request
            detail: '/claim: This field is required.'
    TooMany:
      description: Too many requests, or too many waiters.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Too Many Requests
            status: 429
            code: rate_limited
            detail: Try again in 12 seconds.
      headers:
        Retry-After:
          required: true
          schema:
            type: string
    StoreDown:
      description: 'The outcome is unknown: retry with the same key.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Service Unavailable
            status: 503
            code: store_unavailable
            detail: Retry.
      headers:
        Retry-After:
          required: true
          schema:
            type: string
    NotFound:
      description: No such thing, or it has expired.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Not Found
            status: 404
            code: melee_not_found
            detail: There is no such melee.
    AddressTooLong:
      description: The address is over 8 KB.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Request-URI Too Long
            status: 414
            code: address_too_long
            detail: Send a shorter address.
    Forbidden:
      description: This seat may not do that now.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Forbidden
            status: 403
            code: not_your_move
            detail: It is the first fighter's move.
  securitySchemes:
    seat_token:
      type: http
      scheme: bearer
      description: A seat's token in one game.
    spectator_token:
      type: apiKey
      in: query
      name: token
      description: The spectator's token, for an EventSource, which cannot send a header.
    api_key:
      type: apiKey
      in: header
      name: X-API-Key
      description: Needed only if the server has been given API keys.
