import type { Arbitrary } from 'fast-check';
import type { Graph } from '../case/graph.ts';
import { graphInput } from '../inputs/graph.ts';
import { DEFAULT_MAX_VERTICES } from '../inputs/input.ts';
import { arbitraryOf } from './arbitrary.ts';

/** Valid graphs of 1 to `maxVertices` vertices, for your own fast-check tests. They shrink as graphs. */
export function graphArbitrary({
  maxVertices = DEFAULT_MAX_VERTICES,
}: {
  maxVertices?: number;
} = {}): Arbitrary<Graph> {
  if (!Number.isInteger(maxVertices) || maxVertices < 1)
    throw new RangeError('maxVertices must be a whole number from 1');
  return arbitraryOf(graphInput(), { maxVertices });
}
