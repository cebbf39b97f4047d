import {
  type Architecture,
  architectureInput,
  choiceInput,
  componentsOf,
  defineInput,
  drawGraph,
  drawMesh,
  type Graph,
  type GraphOptions,
  graphInput,
  INT32_MAX,
  type Input,
  isTree,
  type Limits,
  type Mesh,
  markedVertices,
  meshInput,
  type Strategy,
  type Sweep,
  strategyInput,
  terminalNumbers,
  validator,
  vertexCount,
  wholeNumber,
} from '../../src/property/index.ts';

const SIZES = { tiny: 8, small: 32, typical: 280, large: 320 };
/** The built strategies coarsen and dissect a graph of these sizes once or twice. Each further level repeats the same code. */
const TYPICAL = { coarsened: { smallest: 170, largest: 200 }, dissected: { smallest: 250, largest: 280 } };

/** Each is given enough cases to come to the call's last allocation. */
export const tiny = (cases: number): Sweep => ({ maxVertices: SIZES.tiny, cases });
export const small = (cases: number): Sweep => ({ maxVertices: SIZES.small, cases });
export const large = (cases: number): Sweep => ({ maxVertices: SIZES.large, cases });

/** Its graph and its strategy are sure to reach the multilevel code, which a run has few sweeps to try. */
export const typical = (cases: number): Sweep => ({ maxVertices: SIZES.typical, cases });

/** What one allocation does says nothing of the next, so a shrink tries each earlier one, up to this. */
const MOST_TRIED = 512;

/** Which allocation of the call fails, counted from 1. Outside a sweep it is mostly one that any call makes. */
export const allocationInput: Input<number> = defineInput({
  draw: (dice) => dice.spread(1, dice.pick([2, 16, 400])),
  passes: [
    function* earlierAllocation(nth) {
      for (let earlier = 1; earlier < Math.min(nth, MOST_TRIED); earlier++) if (yield earlier) return;
    },
  ],
  complexity: (nth) => [nth],
  traits: () => [],
  problem: validator(wholeNumber(1, INT32_MAX)),
  describe: (nth) => [`number ${nth} of the call fails`],
});

/** Each further part takes a bipartitioning, with the same allocations as the one before. */
export const fewParts = choiceInput<number>([2, 3, 3, 4]);

export function sweptGraphInput(options: GraphOptions = {}, reach: keyof typeof TYPICAL = 'coarsened'): Input<Graph> {
  return defineInput({
    ...graphInput(options),
    draw(dice, { maxVertices }) {
      const most = Math.min(maxVertices, SIZES.large);
      const isTypical = most === SIZES.typical;
      // An ordering merges twins, if there are enough of them.
      const wantsTwins = reach === 'dissected' && most === SIZES.tiny && dice.percent(60);
      return drawUntil(
        () =>
          drawGraph(dice, most, { ...options, ...(isTypical ? TYPICAL[reach] : { smallest: Math.ceil(most / 2) }) }),
        (graph) =>
          isMostlyFree(graph) &&
          (!isTypical || coarsensWell(graph)) &&
          (!wantsTwins || shareWithoutTwins(graph) <= 0.5),
      );
    },
  });
}

export const sweptMeshInput: Input<Mesh> = defineInput({
  ...meshInput(),
  draw: (dice, { maxVertices }) => drawMesh(dice, Math.min(maxVertices, SIZES.large), { large: 100 }),
});

export function sweptStrategyInput(family: 'mapping' | 'overlap' | 'ordering'): Input<Strategy> {
  const any = strategyInput(family);
  const plain: Strategy = { kind: 'built', flags: [], imbalance: 0.05 };
  return defineInput({
    ...any,
    draw(dice, limits) {
      const drawn = any.draw(dice, limits);
      if (limits.strategy) return drawn;
      return limits.maxVertices === SIZES.typical || (drawn.kind === 'default' && !takesDefault(limits))
        ? plain
        : drawn;
    },
  });
}

/** A mesh's strategy, whose builder only takes an imbalance. */
export const sweptImbalanceInput = defineInput<number | 'default'>({
  ...choiceInput<number | 'default'>([0.2, 0.05, 'default']),
  draw: (dice, limits) => dice.pick<number | 'default'>(takesDefault(limits) ? [0.2, 0.05, 'default'] : [0.2, 0.05]),
});

const anyArchitecture = architectureInput();

function architecturesThat(suit: (architecture: Architecture, limits: Limits) => boolean): Input<Architecture> {
  return defineInput({
    ...anyArchitecture,
    draw: (dice, limits) =>
      drawUntil(
        () => anyArchitecture.draw(dice, limits),
        (architecture) => suit(architecture, limits),
      ),
  });
}

/** Any kind, with few terminals. */
export const sweptTargetInput = architecturesThat(
  (architecture, { maxVertices }) =>
    [3, 4].includes(terminalNumbers(architecture).length) &&
    (maxVertices !== SIZES.typical || isTopology(architecture)),
);

/** Those that take memory of their own, but for the ones that are built from a graph. */
export const allocatedArchitectureInput = architecturesThat(
  ({ kind, graph, subsets }) => !graph && (subsets !== undefined || isTree(kind) || kind === 'archCmpltw'),
);

/** Those that one routine builds from a tiny graph, with enough terminals to be halved twice. */
export function builtArchitectureInput(routine: 'archBuild0' | 'archBuild2'): Input<Architecture> {
  return architecturesThat((architecture) => {
    const { kind, graph, subsets } = architecture;
    return (
      kind === routine && !subsets && vertexCount(graph!) <= SIZES.tiny && terminalNumbers(architecture).length >= 4
    );
  });
}

/** A call that builds the default strategy makes the same dozens of allocations each time, and most releases crash at each. */
function takesDefault({ maxVertices }: Limits): boolean {
  return maxVertices !== SIZES.tiny && maxVertices !== SIZES.typical;
}

/** Mapping onto a complete graph is partitioning, and most releases refuse some targets that are built or cut down. */
function isTopology({ kind, graph, subsets }: Architecture): boolean {
  return !kind.startsWith('archCmplt') && !graph && !subsets;
}

/** With every vertex fixed, a call has nothing to do. */
function isMostlyFree(graph: Graph): boolean {
  return !graph.marks?.fixed || 2 * markedVertices(graph, 'fixed').length <= graph.neighbours.length;
}

/** A hub's neighbours find no mates, a graph in pieces has no separator, and twins are merged first. */
function coarsensWell(graph: Graph): boolean {
  const isThin = graph.neighbours.every(({ length }) => length <= 8);
  return isThin && componentsOf(graph).length === 1 && shareWithoutTwins(graph) === 1;
}

/** The share of the vertices that is left once neighbours with the same neighbours are merged. */
function shareWithoutTwins({ neighbours }: Graph): number {
  return new Set(neighbours.map((around, vertex) => String([...around, vertex].sort()))).size / neighbours.length;
}

function drawUntil<T>(draw: () => T, suits: (value: T) => boolean): T {
  for (;;) {
    const value = draw();
    if (suits(value)) return value;
  }
}
