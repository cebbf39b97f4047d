import type { Arbitrary } from 'fast-check';
import type { Graph } from '../../model/graph/graph.ts';
import { arbitraryOf } from '../arbitrary.ts';
import { DEFAULT_MAX_VERTICES } from '../input.ts';
import { graphInput } from './input.ts';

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
