import * as v from 'valibot';
import { componentsOf, type Graph, vertexCount } from '../../model/graph/graph.ts';
import { isHuge, needs64Bits } from '../../model/graph/loads.ts';
import { markedVertices } from '../../model/graph/marks.ts';
import { some } from '../../support/words.ts';
import { graphInput } from '../graph/input.ts';
import { defineInput, INT32_MAX, type Input, validator, wholeNumber } from '../input.ts';
import { omit } from '../pass.ts';
import {
  ARCHITECTURE_KINDS,
  type Architecture,
  isFromGraph,
  isTree,
  subsetPositions,
  weightTotal,
  wholeSize,
} from './architecture.ts';
import { architectureWords } from './calls.ts';
import { drawArchitecture, MOST_DIMENSIONS, TARGET_GRAPHS } from './draw.ts';
import { architectureComplexity, architecturePasses } from './passes.ts';

const MOST_TERMINALS = 100_000;

const targetGraph = graphInput(TARGET_GRAPHS);

const schema = v.strictObject({
  kind: v.picklist(ARCHITECTURE_KINDS),
  numbers: v.array(wholeNumber(1, INT32_MAX)),
  linkCosts: v.exactOptional(v.array(wholeNumber(1, 10_000))),
  graph: v.exactOptional(v.custom<Graph>(() => true)),
  subsets: v.exactOptional(v.pipe(v.array(v.pipe(v.array(wholeNumber(0, INT32_MAX)), v.nonEmpty())), v.nonEmpty())),
});

/** Fixed-size targets of every kind, and sub-architectures of them. With `corners`, the unusual ones too. */
export function architectureInput({ corners = false } = {}): Input<Architecture> {
  return defineInput({
    draw: (dice) => drawArchitecture(dice, corners),
    passes: architecturePasses,
    complexity: architectureComplexity,
    traits,
    problem: validator(schema, problem),
    describe(architecture) {
      const { kind, graph } = architecture;
      if (!graph) return [some(architectureWords(architecture)!, 40)];
      const subsets = subsetPositions(architecture).map((positions) => `then its terminals ${some(positions, 24)}`);
      const list = markedVertices(graph, 'listed').map((vertex) => vertex + graph.base);
      const listed = list.length > 0 ? [`list ${some(list, 24)}`] : [];
      return [`${kind} of a graph`, ...targetGraph.describe(omit(graph, 'marks')), ...listed, ...subsets];
    },
    isCorner: (architecture) => hasUnbranchedLevel(architecture) || isHuge(weightTotal(architecture)),
  });
}

export function hasUnbranchedLevel({ kind, numbers }: Architecture): boolean {
  return isTree(kind) && numbers.includes(1);
}

function traits(architecture: Architecture): string[] {
  const { kind, graph, subsets } = architecture;
  const ofGraph = graph && [
    ...targetGraph.traits(graph),
    componentsOf(graph).length > 1 && 'several components',
    wholeSize(architecture) < vertexCount(graph) && 'a vertex list',
  ];
  return [
    kind !== 'archCmplt' && kind,
    subsets && 'a sub-architecture',
    hasUnbranchedLevel(architecture) && 'a level of one child',
    isHuge(weightTotal(architecture)) && 'huge weights',
    ...(ofGraph ?? []).map((trait) => trait && `target with ${trait}`),
  ].filter((trait) => typeof trait === 'string');
}

function problem(architecture: Architecture): string | undefined {
  const { kind, numbers, linkCosts, graph } = architecture;
  if (isFromGraph(kind) !== (graph !== undefined)) return 'exactly the archBuild kinds have a graph';
  if (linkCosts?.length !== (isTree(kind) ? numbers.length : undefined)) return 'exactly trees have a cost per level';
  if (graph !== undefined) return numbers.length > 0 ? `${kind} takes no numbers` : targetGraph.problem(graph);
  const exactly = kind === 'archCmplt' || kind === 'archHcub' ? 1 : Number(kind.at(-1));
  const least = exactly || 1;
  const most = exactly || (kind.endsWith('X') ? MOST_DIMENSIONS : MOST_TERMINALS);
  if (numbers.length < least || numbers.length > most) return `${kind} takes ${least} to ${most} numbers`;
  if (kind === 'ltleaf' && numbers.includes(1)) return 'each level of an ltleaf has two children or more';
  if (needs64Bits(weightTotal(architecture))) return 'the weights add up to more than 32 bits can hold';
  return wholeSize(architecture) > MOST_TERMINALS ? `it has more than ${MOST_TERMINALS} terminals` : undefined;
}
