import * as v from 'valibot';
import { withExactIntegers } from '../../support/json.ts';

// docs/adapters.md describes the protocol, and `npm run docs:schema` generates its JSON Schema from these schemas.

export const PROTOCOL = 1;

export const GRAPH_FEATURES = ['base-1', 'gaps', 'vertex-loads', 'edge-loads', 'labels', 'empty'] as const;

/** What a case may need of an adapter, beside routines. */
export const FEATURES = [...GRAPH_FEATURES, 'references', 'early-stop', 'statuses', 'threads'] as const;

export type Feature = (typeof FEATURES)[number];

const word = v.pipe(
  v.string(),
  v.regex(/^\w[\w.+-]{0,63}$/, 'write up to 64 letters, digits, dots, dashes and underscores'),
);
const words = v.array(v.string());

/** Routines and features that this version does not know are ignored, so that a newer adapter still works. */
export const helloSchema = v.object({
  protocol: v.literal(PROTOCOL),
  name: word,
  version: word,
  width: v.picklist([32, 64]),
  routines: words,
  features: v.optional(words, []),
  library: v.nullish(v.string()),
  incomparable: v.optional(words, []),
  unpromised: v.optional(v.record(v.string(), v.string()), {}),
  language: v.nullish(word),
  ways: v.optional(v.record(word, v.array(word)), {}),
  /** By the routine's C name. `parameters` is null where only the type of the result is declared. */
  signatures: v.nullish(v.record(word, v.object({ returns: v.string(), parameters: v.nullable(words) }))),
  renews: v.optional(v.boolean()),
  /** The process that runs the cases, if that is not the one that was started. */
  pid: v.optional(v.number()),
  /** Under MPI. */
  rank: v.optional(v.number()),
  ranks: v.optional(v.number()),
});

/** The answer to `renew`. */
export const renewedSchema = v.object({ protocol: v.literal(PROTOCOL), pid: v.number() });

export type Hello = v.InferOutput<typeof helloSchema>;

/** `v.record` would copy the result, which takes as long as running the case. */
const result = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  ({ received }) => `Invalid type: Expected Object but received ${received}`,
);

export const replySchema = v.object({
  id: v.number(),
  results: v.optional(v.array(v.nullable(result))),
  error: v.nullish(v.string()),
  unsupported: v.nullish(v.string()),
  source: v.nullish(v.string()),
});

export type Reply = v.InferOutput<typeof replySchema>;

export interface WireCall {
  readonly routine: string;
  readonly args: Readonly<Record<string, unknown>>;
  readonly stopUnless?: number;
  readonly rank?: number;
  readonly mayFail?: true;
  readonly ifSucceeded?: number | undefined;
}

/** An output of an earlier call. */
export interface Reference {
  readonly call: number;
  readonly output: string;
}

export interface WireCase {
  readonly id: number;
  readonly calls: readonly WireCall[];
  readonly ways?: Readonly<Record<string, string>>;
  readonly threads?: number;
  readonly deterministic?: true;
}

/** A case to write as a program. Each expectation has references in place of the names of outputs. */
export interface WireClaim extends WireCase {
  readonly claim?: string;
  readonly expect?: readonly Readonly<Record<string, unknown>>[];
}

export type Request = { readonly cases: readonly WireCase[] } | { readonly reproduce: WireClaim };

export function requestLine(request: Request | { readonly renew: true }): string {
  return `${withExactIntegers(JSON.stringify(request))}\n`;
}
