openapi: 3.1.0
info:
  title: ctxserve
  version: 1.0.0
  description: Context-menu tasks for computer-use agents, with an event log and a verdict for each episode.
  license: {name: MIT, identifier: MIT}
paths:
  /:
    get:
      summary: The gallery of tasks
      parameters:
        - {name: q, in: query, description: "Words to find in ids, names, goals and tags.", schema: {type: string}}
        - {name: page, in: query, schema: {type: integer, minimum: 1}}
      responses: &page
        "200": {description: A page., content: {text/html: {}}}
        default: {description: "An error page, or an Error for a client that asks for JSON.", content: {text/html: {}}}
  /task/{task}:
    get:
      summary: Start an episode and get its page
      parameters:
        - {name: task, in: path, required: true, schema: {type: string}}
        - {name: from, in: query, description: "The gallery's query, which the bar's links keep.", schema: {type: string}}
        - {name: mode, in: query, description: "`benchmark` shows the scene alone.", schema: {type: string}}
      responses: *page
  /preview/{task}:
    get:
      summary: A task's page with no scripts and no episode, as the gallery shows it
      description: It takes the parameters of /task/{task}.
      parameters:
        - {name: task, in: path, required: true, schema: {type: string}}
      responses: *page
  /next/{task}:
    get:
      summary: Go to the task that follows in the gallery's list
      description: It takes the parameters of /task/{task}.
      parameters:
        - {name: task, in: path, required: true, schema: {type: string}}
      responses:
        "303": {description: "The next task, or after the last one the list."}
  /bar/{key}:
    get:
      summary: What the bar of a person's page shows. Only that page has the key
      parameters:
        - {name: key, in: path, required: true, schema: {type: string}}
      responses:
        "200": {description: "The latest choices, in words."}
  /e/{episode}:
    get:
      summary: An episode's page, the scene alone, in its committed state
      parameters:
        - &episode {name: episode, in: path, required: true, schema: {type: string}}
      responses: *page
  /e/{episode}/events:
    post:
      summary: Add events to an episode's log
      description: Events are taken in order, up to the first that is refused. An identical repeat is acknowledged and ignored.
      parameters: [*episode]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - {type: object, required: [events], properties: {events: {type: array, items: {$ref: "#/components/schemas/Event"}}}}
                - $ref: "#/components/schemas/Event"
      responses:
        "200":
          description: The number of events in the log, and whether the task is solved.
          content:
            application/json:
              schema:
                type: object
                required: [seq, done]
                additionalProperties: false
                properties:
                  seq: {type: integer}
                  done: {type: boolean}
                  strike:
                    type: object
                    description: A hazard has struck one of the request's events, and those after it were not taken. Number the next event from the answer's own seq.
                    required: [seq, state]
                    additionalProperties: false
                    properties:
                      seq: {type: integer, description: The number that the request gave the struck event.}
                      lost: {type: boolean, description: That event has changed nothing.}
                      state: {type: object, description: "The state after it, in the page's own form."}
                      last: {type: object, description: "The latest choice, for the toast."}
        default: &error
          description: An error.
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
  /assets/{lib}/{file}:
    get:
      summary: A library's immutable script, style sheet or font
      parameters:
        - {name: lib, in: path, required: true, schema: {type: string}}
        - {name: file, in: path, required: true, schema: {type: string}}
      responses:
        "200": {description: "The file, in Brotli or gzip if the client accepts one."}
        default: *error
  /health:
    get:
      summary: Whether pages can be served
      responses:
        "200":
          description: They can.
          content: &health
            application/json:
              schema: {type: object, required: [status], properties: {status: {enum: [healthy, unhealthy]}}}
        "503": {description: The server is starting or stopping., content: *health}
  /api/v1/libraries:
    get:
      summary: List the libraries, and how far each is prepared
      responses:
        "200":
          description: Every library.
          content:
            application/json:
              schema:
                type: object
                required: [libraries]
                properties:
                  libraries:
                    type: array
                    items:
                      type: object
                      required: [name, title, version, digest, state]
                      properties:
                        name: {type: string}
                        title: {type: string}
                        version: {type: string}
                        digest: {type: string}
                        plugin_digest: {type: string, description: The digest of the files of a plugin from a folder.}
                        state: {enum: [unused, preparing, ready, failed]}
                        step: {type: string, description: What a library that is being prepared is busy with.}
                        error: {type: string}
        default: *error
  /api/v1/tasks:
    get:
      summary: List the tasks
      responses:
        "200":
          description: Every task that fits.
          content:
            application/json:
              schema: {type: object, required: [tasks], properties: {tasks: {type: array, items: {$ref: "#/components/schemas/Task"}}}}
        default: *error
  /api/v1/episodes:
    post:
      summary: Start an episode
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/EpisodeRequest"}
      responses:
        "201": {description: The episode., content: {application/json: {schema: {$ref: "#/components/schemas/Episode"}}}}
        default: *error
  /api/v1/episodes/{episode}:
    get:
      summary: Describe an episode
      parameters: [*episode]
      responses:
        "200":
          description: The episode, with its factors and its fault.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Episode"
                required: [started, fault]
                allOf: [{$ref: "#/components/schemas/Look"}]
                properties:
                  started: {type: string, format: date-time}
                  fault: &fault
                    type: [string, "null"]
                    description: Why the server refused an event or failed to draw the page. A failure is then not the agent's.
        default: *error
    delete:
      summary: End an episode and free it
      parameters: [*episode]
      responses:
        "204": {description: It is gone.}
        default: *error
  /api/v1/episodes/{episode}/state:
    get:
      summary: An episode's state, log and verdict
      parameters:
        - *episode
        - {name: after, in: query, description: The last seq already seen. By default the present one., schema: {type: integer, minimum: 0}}
        - {name: wait, in: query, description: "How long to wait for a later event, such as `5s`. At most a minute.", schema: {type: string}}
      responses:
        "200":
          description: The state, whether or not a later event came.
          content: {application/json: {schema: {$ref: "#/components/schemas/State"}}}
        default: *error
  /api/v1/episodes/{episode}/finish:
    post:
      summary: End an episode with the agent's claim, unless its verdict is final already
      parameters: [*episode]
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [claim], properties: {claim: {enum: [done, infeasible]}}}}}
      responses:
        "200": {description: Its final state., content: {application/json: {schema: {$ref: "#/components/schemas/State"}}}}
        default: *error
  /api/v1/episodes/{episode}/task:
    get:
      summary: An episode's exact task, as a task file
      parameters: [*episode]
      responses:
        "200": {description: "One record, with the episode's seed, factors and rules applied.", content: {application/yaml: {}}}
        default: *error
  /metrics:
    get:
      summary: Figures for Prometheus
      responses:
        "200": {description: The figures., content: {text/plain: {}}}
        default: *error
  /openapi.json:
    get:
      summary: This description
      responses:
        "200": {description: An OpenAPI document., content: {application/json: {}}}
        default: *error
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  schemas:
    Error:
      type: object
      required: [error]
      properties:
        error: {type: object, required: [code, message], properties: {code: {type: string}, message: {type: string}}}
    Task:
      type: object
      required: [id, goal, lib, template]
      allOf: [{$ref: "#/components/schemas/Look"}]
      properties:
        id: {type: string}
        name: {type: string}
        goal: {type: string}
        lib: {type: string, description: The library that draws it unless a request names another.}
        template: {type: string}
        layout: {type: string}
        difficulty: {type: string}
        tier: {type: string}
        suite: {type: string}
        split: {type: string}
        derived: {type: boolean, description: Whether the scene was composed from the predicate.}
    Episode:
      type: object
      required: [id, url, goal, task, lib, engine, opener, brand, seed, finish, scoring, hazard]
      properties:
        id: {type: string}
        url: {type: string, description: The path of its page.}
        goal: {type: string}
        task: {type: string}
        lib: {type: string}
        engine: {enum: [native, shared]}
        opener: {enum: [right_click, button]}
        brand: {type: string}
        finish: {enum: [auto, agent]}
        scoring: {enum: [strict, published, dense, shaped]}
        hazard: {enum: [none, lost_write, false_error, reshuffle, bystander]}
        seed: {type: integer, format: int64}
        suite: {type: string}
        split: {type: string}
        tier: {type: string}
        template: {type: string, description: "Absent until the episode has ended, but in the answer to a request that named it."}
    Event:
      type: object
      required: [seq, type]
      properties:
        seq: {type: integer, minimum: 1}
        type: {enum: [open, close, expand, activate, check, radio, request, input, confirm, cancel, select, sort, filter, undo, set, finish, hazard]}
        target: {type: string}
        path: &path {type: [array, "null"], items: {type: string}}
        value: {type: [boolean, string]}
        hazard:
          type: object
          description: What an event of the type hazard does to the next one. Only the server may author it.
          required: [kind]
          additionalProperties: false
          properties:
            kind: {enum: [lost_write, false_error, reshuffle, bystander]}
            lost: {type: boolean, description: The next choice changes nothing.}
            error: &toastError {type: string, description: "What the toast says of the choice, until the next one."}
            comment: &comment {type: object, additionalProperties: false, properties: {author: {type: string}, text: {type: string}}}
            order: &order {type: object, additionalProperties: {type: string}, description: "By an entry's id, that of the one in its place."}
    State:
      type: object
      required: [id, task, lib, engine, opener, brand, seed, finish, scoring, hazard, seq, state, events, verdict, fault]
      additionalProperties: false
      properties:
        fault: *fault
        id: {type: string}
        task: {type: string}
        lib: {type: string}
        engine: {enum: [native, shared]}
        opener: {enum: [right_click, button]}
        brand: {type: string}
        finish: {enum: [auto, agent]}
        scoring: {enum: [strict, published, dense, shaped]}
        hazard: {enum: [none, lost_write, false_error, reshuffle, bystander]}
        seed: {type: integer, format: int64}
        seq: {type: integer}
        state:
          type: object
          required: [open_target, pending_action_path, instances]
          properties:
            open_target: {type: [string, "null"]}
            pending_action_path: *path
            instances: &instances
              type: object
              additionalProperties:
                type: object
                additionalProperties: false
                properties:
                  last_activated_item_path: *path
                  checked_items: {type: object, additionalProperties: {type: boolean}}
                  radio_groups: {type: object, additionalProperties: {type: string}}
                  confirmation_result: {enum: [confirmed, cancelled, null]}
                  confirmed_action_path: *path
                  cancelled_action_path: *path
                  facts:
                    description: Only in a scene whose items set or need facts.
                    properties: {removed: {type: boolean}, label: {type: string}, list: {type: string}, badges: {type: object}, cells: {type: object}}
            controls: {type: object, description: Each switch and slider that is not as it began.}
            selection: {type: array, items: {type: string}, description: "The ids of the selected entries, in the scene's order."}
            anchor: {type: string, description: The id of the entry from which a range is selected.}
            layers:
              type: array
              description: What is open, the lowest first. A menu and perhaps its footer, or else a modal.
              items:
                type: object
                required: [kind]
                additionalProperties: false
                properties: {kind: {enum: [menu, footer, modal]}, target: {type: string}, path: *path, draft: {type: string}}
            clipboard:
              type: object
              additionalProperties: false
              properties: {kind: {enum: [cut, copy]}, ids: {type: array, items: {type: string}}}
            made:
              type: array
              description: The entries that were created, or pasted as copies. Each has an instance.
              items:
                type: object
                required: [id]
                additionalProperties: false
                properties: {id: {type: string}, copy_of: {type: string}, template: {type: object}}
            history:
              type: array
              description: The changes that can be undone, the oldest first.
              items:
                type: object
                additionalProperties: false
                properties: {target: {type: string}, path: *path, before: *instances, made: {type: integer}}
            sorts:
              type: object
              description: The order of each table that has been sorted, by its id.
              additionalProperties:
                type: object
                additionalProperties: false
                properties: {column: {type: string}, direction: {enum: [ascending, descending]}}
            filter: {type: string, description: The text in the search field.}
            error: *toastError
            comment: *comment
            order: *order
        events: {type: array, items: {$ref: "#/components/schemas/Event"}}
        verdict:
          type: object
          required: [success, clean, progress, diagnosis, side_effects]
          additionalProperties: false
          properties:
            success: {type: boolean}
            clean: {type: boolean}
            progress: {type: number, minimum: 0, maximum: 1}
            claim: {enum: [done, infeasible, ""]}
            diagnosis: {enum: ["", no_menu, wrong_target, wrong_confirmation, unconfirmed, wrong_item, incomplete_state, no_activation, no_claim, wrong_claim, extra_change, irreversible_side_effect, standing_side_effect, wrong_name, wrong_place, not_put_back]}
            mistake: {enum: [wrong_target, wrong_item, wrong_confirmation, wrong_name, wrong_place, extra_change], description: Only with the diagnosis irreversible_side_effect.}
            side_effects: {type: array, items: {type: object, properties: {target: {type: string}, path: *path}}}
