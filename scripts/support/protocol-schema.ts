import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { FEATURES, helloSchema, PROTOCOL, renewedSchema, replySchema } from '../../src/subjects/binding/protocol.ts';
import { packagePath } from '../../src/support/package-root.ts';

// The published schema is stricter than the schemas that parse an adapter's lines: those ignore unknown keys and
// features, so that a newer adapter still works, and leave the values of a result unchecked, for speed.

export const PROTOCOL_SCHEMA_FILE = packagePath('native', 'adapters', 'protocol.schema.json');

const integer = v.pipe(v.number(), v.integer());

const hello = v.pipe(
  v.strictObject({ ...helloSchema.entries, features: v.optional(v.array(v.picklist(FEATURES)), []) }),
  v.description("The adapter's first message."),
);

const reference = v.pipe(
  v.strictObject({ call: integer, output: v.string() }),
  v.description('A copy of an output of an earlier call.'),
);

const call = v.pipe(
  v.strictObject({
    routine: v.string(),
    args: v.record(v.string(), v.union([v.number(), v.string(), v.null(), v.array(v.number()), reference])),
    stopUnless: v.optional(integer),
    mayFail: v.optional(v.literal(true)),
    ifSucceeded: v.optional(integer),
    rank: v.optional(integer),
  }),
  v.description('scotch-check list --routines gives the arguments of each routine.'),
);

const ofCase = {
  id: integer,
  calls: v.array(call),
  ways: v.optional(v.record(v.string(), v.string())),
  threads: v.optional(integer),
  deterministic: v.optional(v.literal(true)),
};

const expectation = v.pipe(
  v.looseObject({
    kind: v.picklist(['equal', 'unlike', 'range', 'permutation', 'inverse', 'differ']),
    of: v.union([reference, v.array(reference)]),
  }),
  v.description('What a reproducer asserts. docs/adapters.md lists the members of each kind.'),
);

const wireCase = v.pipe(
  v.strictObject(ofCase),
  v.description('Calls to make in order, on objects that last until its end.'),
);

const request = v.union([
  v.pipe(v.strictObject({ cases: v.array(wireCase) }), v.description('A batch. Each case gets one reply, in order.')),
  v.pipe(
    v.strictObject({
      reproduce: v.strictObject({ ...ofCase, claim: v.optional(v.string()), expect: v.optional(v.array(expectation)) }),
    }),
    v.description('Asks for the case as a program, if the hello has a language.'),
  ),
  v.pipe(
    v.strictObject({ renew: v.literal(true) }),
    v.description('Asks for a fresh process, if the hello has renews.'),
  ),
]);

const result = v.pipe(
  v.record(v.string(), v.union([v.number(), v.string(), v.null(), v.array(v.nullable(v.number()))])),
  v.description('The outputs of one call by name, and what it returned under "return".'),
);

const reply = v.pipe(
  v.strictObject({ ...replySchema.entries, id: integer, results: v.optional(v.array(v.nullable(result))) }),
  v.description('The answer to one case.'),
);

/** valibot has no schema for "at least one of these keys" that converts. */
const HAS_AN_ANSWER = { anyOf: ['results', 'unsupported', 'source'].map((key) => ({ required: [key] })) };

/** The JSON Schema of one line of the adapter protocol, for the authors of adapters. */
export function protocolSchema(): JsonSchema {
  const title = `A line of the scotch-check adapter protocol, version ${PROTOCOL}`;
  const schema = toJsonSchema(
    v.pipe(
      v.union([hello, request, reply, v.strictObject(renewedSchema.entries), v.strictObject({ crashed: v.string() })]),
      v.title(title),
    ),
    {
      definitions: { hello, request, case: wireCase, call, reference, reply, result },
    },
  );
  Object.assign(schema.$defs!.reply!, HAS_AN_ANSWER);
  // Draft 7 calls them `definitions`, and other schemas may refer to them by that name.
  return JSON.parse(JSON.stringify(schema).replaceAll('$defs', 'definitions'));
}
