// What each call takes and gives, worked out from api.d.ts, which `make openapi` generates from openapi.yaml.
import type { components, paths } from "./api.js";

/** A schema of openapi.yaml, by its name. */
export type Api<Name extends keyof Schemas> = Schemas[Name];
export type Schemas = components["schemas"];

/** That of a fight, which is what a seat is taken to be in unless the compiler is told otherwise. */
export type View = Api<"MeleeView"> | Api<"SkirmishView"> | Api<"EncounterView">;
export type AnyView = View | Api<"CampaignView">;

type Method = "get" | "post" | "delete";
type Route<M extends Method> = { [R in keyof paths]: paths[R] extends Record<M, object> ? R : never }[keyof paths];

/** Whether one step of a path fits that step of a route. An id may be written out, or be any string. */
type FitsStep<Step, Wanted> = Wanted extends `{${string}}`
  ? string extends Step
    ? true
    : Step extends `${"m" | "s" | "e" | "c"}_${string}` | `${number}`
      ? true
      : false
  : Step extends Wanted
    ? true
    : false;

type Fits<Given, R> = [Given, R] extends [`${infer Step}/${infer Rest}`, `${infer Wanted}/${infer RestWanted}`]
  ? FitsStep<Step, Wanted> & Fits<Rest, RestWanted>
  : Extract<Given | R, `${string}/${string}`> extends never
    ? FitsStep<Given, R>
    : false;

type WithoutQuery<Given> = Given extends `${infer Before}?${string}` ? Before : Given;
type RouteOf<M extends Method, Given> = {
  [R in Route<M>]: true extends Fits<WithoutQuery<Given>, R> ? R : never;
}[Route<M>];
type Operation<M extends Method, Given> = paths[RouteOf<M, Given> & keyof paths][M];

type Json<Part> = Part extends { content: { "application/json": infer Content } } ? Content : undefined;
type Success<Of> = Of extends { responses: infer Replies } ? Json<Replies[keyof Replies & (200 | 201 | 204)]> : never;

/** The path itself if some route has it. Otherwise the routes, so that the compiler's message lists them. */
export type Path<M extends Method, Given> = [RouteOf<M, Given>] extends [never] ? Route<M> : Given;
export type Body<Given> = Operation<"post", Given> extends { requestBody: infer Sent } ? Json<Sent> : never;
export type Query<Given> = Operation<"get", Given> extends { parameters: { query?: infer Asked } } ? Asked : never;
export type Reply<M extends Method, Given> = Success<Operation<M, Given>>;

/** The path of a game with that view. */
export type GamePath<V extends AnyView> =
  V extends Api<"MeleeView">
    ? `/melee/${string}`
    : V extends Api<"SkirmishView">
      ? `/skirmishes/${string}`
      : V extends Api<"EncounterView">
        ? `/encounters/${string}`
        : `/campaigns/${string}`;

/** The path of one part of such a game, such as its `log`. */
export type PartPath<V extends AnyView, Given extends string> = `${GamePath<V>}/${Given}`;
export type Part<M extends Method, V extends AnyView, Given extends string> = [RouteOf<M, PartPath<V, Given>>] extends [
  never,
]
  ? "a part of this game's path"
  : Given;

export type MoveName<V extends AnyView> = V["allowed_moves"][number];
export type MoveBody<V extends AnyView, Name extends string> = V extends AnyView
  ? Name extends MoveName<V>
    ? V extends Api<"MeleeView">
      ? Omit<Body<Name extends "declare" | "respond" | "concede" ? `/melee/${Name}` : PartPath<V, Name>>, "melee_id">
      : Body<PartPath<V, Name>>
    : never
  : never;
/** A move that needs no field needs no body. */
export type MoveArguments<V extends AnyView, Name extends string> =
  Record<never, never> extends MoveBody<V, Name> ? [body?: MoveBody<V, Name>] : [body: MoveBody<V, Name>];

/** A line of a game's story. Its `number` is also the cursor to go on from. */
export type Line<V extends AnyView> =
  V extends Api<"MeleeView">
    ? { number: number; text: string; round?: Api<"Round"> }
    : V extends { latest: (infer Entry)[] }
      ? Entry
      : never;
