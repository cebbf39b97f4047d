import {
  type Argument,
  type Call,
  call,
  type Graph,
  type Input,
  subsetInput,
  vertexCount,
} from '../../../src/property/index.ts';
import { inspectAndUse } from '../../checks/graph-uses.ts';
import type { GraphAndUse } from '../../checks/made-graph.ts';

/** The arguments that a format without geometry does not use. */
export const NO_GEOMETRY = { geometry: null, geometryFile: null, options: '' };

/** Ways to write one file that its format allows. */
export function variantsInput<const Name extends string>(names: readonly Name[]): Input<readonly Name[]> {
  return subsetInput(names, (name) => `file with ${name}`);
}

/** Reads a file of another program's format as the graph `loaded`, which counts from 1, and puts it to use. */
export function loadForeign(
  routine: 'graphGeomLoadChac' | 'graphGeomLoadMmkt' | 'graphGeomLoadHabo',
  args: { file: Argument; options?: string },
  { graph, use }: GraphAndUse,
): Call[] {
  return [
    call('graphInit', { graph: 'loaded' }),
    call(routine, { graph: 'loaded', ...NO_GEOMETRY, ...args }),
    ...inspectAndUse('loaded', use, 1, vertexCount(graph)),
  ];
}

/** What a matrix file keeps of a graph. */
export function patternOf({ neighbours }: Graph): Graph {
  return { base: 1, neighbours };
}

/** What a Chaco file keeps of a graph. */
export function chacoContent({ labels: _labels, ...graph }: Graph): Graph {
  return { ...graph, base: 1 };
}

/** Whether the labels, if any, are the indices in some order: the only names that foreign formats have room for. */
export function labelsAreIndices({ labels = [], base }: Graph): boolean {
  return labels.every((label) => label >= base && label < base + labels.length);
}
