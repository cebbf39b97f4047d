import * as v from 'valibot';
import { checkedCall, OPERATIONS } from '../../commands/call.ts';
import { BOUNDS } from '../../engine/settings.ts';
import { INT32_MAX, wholeNumber } from '../../inputs/input.ts';
import { writeWhole } from '../../support/write-file.ts';
import { defineTool, described, optional, SHARED, text } from './tool.ts';

/** Without `detail`, a longer result is cut. */
const MOST_VALUES = 200;

export const callOnce = defineTool({
  description:
    'Makes one call on a graph file, such as a partition into k parts. Gives the result, its measures, and any promise that it breaks.',
  input: v.strictObject({
    operation: described(
      v.picklist(Object.keys(OPERATIONS) as (keyof typeof OPERATIONS)[]),
      'overlap is a partition with a separator.',
    ),
    graph: described(text, 'A Scotch, Chaco/METIS or Matrix Market file, gzipped or not.'),
    parts: optional(wholeNumber(...BOUNDS.parts), 'For partition and overlap.'),
    strategy: optional(text, "A strategy string. Without it, Scotch's default."),
    seed: optional(wholeNumber(0, INT32_MAX), "Scotch's random seed. By default, 0."),
    target: SHARED.target,
    output: optional(text, 'Write the whole result to this file, one value a line.'),
    detail: SHARED.detail,
  }),
  output: v.object({
    sound: described(v.boolean(), 'Whether the result meets every clause of the property.'),
    property: v.string(),
    target: v.string(),
    vertices: v.optional(v.number()),
    result: described(
      v.array(v.number()),
      `The part, rank or color of each vertex. Without detail, of the first ${MOST_VALUES}.`,
    ),
    measures: described(
      v.record(v.string(), v.optional(v.number())),
      'Such as the cut, or the nonzeros of the factor. imbalance is the heaviest part over the mean.',
    ),
    failures: v.array(
      v.object({ clause: v.string(), expected: v.string(), observed: v.string(), knownDefects: v.array(v.string()) }),
    ),
    notes: v.array(v.string()),
  }),
  async work({ graph, target, output, detail, ...rest }, place) {
    const { within } = place;
    const file = output && within.path(output);
    const { result, failures, notes, ...about } = await checkedCall(
      { ...rest, graph: within.path(graph), target: target && within.target(target) },
      place,
    );
    if (file && result) writeWhole(file, `${result.join('\n')}\n`);
    return {
      sound: failures.length === 0,
      ...about,
      vertices: result?.length,
      result: result?.slice(0, detail ? undefined : MOST_VALUES) ?? [],
      failures: failures.map(({ clause, expected, observed, defects }) => ({
        clause,
        expected,
        observed,
        knownDefects: [...defects],
      })),
      notes: [...notes],
    };
  },
});
