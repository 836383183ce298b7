/** A schema of openapi.yaml, by its name. `npm run lint` generates the module. */
type Api<Name extends keyof Schemas> = Schemas[Name];
type Schemas = import("dicereferee-api").components["schemas"];

/** What a form holds: the text of each named control. */
type Fields = Record<string, string>;

declare function SwaggerUIBundle(options: object): void;
