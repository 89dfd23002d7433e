// The playground's types. `npm run types` generates schema.d.ts from openapi.yaml.

import type { components, paths } from "./schema.js";

export type Schemas = components["schemas"];

type Verdict<Body> = { post: { responses: { 200: { content: { "application/json": Body } } } } };

/** The reply of each POST route. */
export type Replies = {
  [Route in keyof paths as paths[Route] extends Verdict<unknown> ? Route : never]: paths[Route] extends Verdict<
    infer Body
  >
    ? Body
    : never;
};
