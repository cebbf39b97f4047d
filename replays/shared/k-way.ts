import { constrainedMapping, markedTerminals, oldTerminals } from '../../properties/mapping/constrained.ts';
import { partitionCorners } from '../../properties/partition/corners.ts';
import { fixedPartition } from '../../properties/partition/fixed.ts';
import { migrationArguments } from '../../properties/partition/migration.ts';
import { partitionRefinement } from '../../properties/partition/refinement.ts';
import { repartition } from '../../properties/partition/repartition.ts';
import { type ChosenVariant, fixedParts } from '../../properties/partition/variants.ts';
import {
  type Graph,
  hasFlag,
  markedParts,
  type Property,
  type Strategy,
  type Trigger,
  terminalNumbers,
  touch,
  vertexCount,
} from '../../src/property/index.ts';

/** A call that coarsens and refines all parts at once. */
export interface KWayCall {
  readonly graph: Graph;
  readonly partCount: number;
  readonly refinesBand: boolean;
  readonly fixed: readonly number[] | undefined;
  readonly oldParts: readonly number[] | undefined;
}

/** The default and built strategies stop coarsening below the larger of these, at a ratio of 0.8. */
const COARSEST = { vertices: 10_000, perPart: 20, ratio: 0.8 };

/** For a defect of the k-way methods, with fixed vertices or an old partition: by a string, or by a large graph. */
export function touchKWay(applies: (call: KWayCall) => boolean): Trigger[] {
  const atScale = <Inputs extends { graph: Graph; strategy: Strategy }>(
    property: Property<Inputs>,
    callOf: (inputs: Inputs) => Omit<KWayCall, 'graph' | 'refinesBand'>,
  ) =>
    touch(property, (inputs) => {
      const { graph, strategy } = inputs;
      const coarse = vertexCount(graph) * COARSEST.ratio;
      const isKWay = strategy.kind === 'default' || (strategy.kind === 'built' && !hasFlag(strategy, 'RECURSIVE'));
      if (coarse < COARSEST.vertices || !isKWay) return false;
      const call = callOf(inputs);
      return coarse >= COARSEST.perPart * call.partCount && applies({ ...call, graph, refinesBand: true });
    });
  return [
    touch(partitionRefinement, (inputs) =>
      applies({ ...variantCall(inputs), refinesBand: inputs.refiner !== 'moves' }),
    ),
    atScale(partitionCorners, variantCall),
    atScale(fixedPartition, ({ graph, partCount }) => ({
      partCount,
      fixed: markedParts(graph, 'fixed', partCount),
      oldParts: undefined,
    })),
    atScale(repartition, (inputs) =>
      variantCall({ ...inputs, routine: inputs.withFixed ? 'graphRepartFixed' : 'graphRepart' }),
    ),
    atScale(constrainedMapping, (inputs) => ({
      partCount: terminalNumbers(inputs.architecture).length,
      fixed: inputs.routine === 'graphRemap' ? undefined : markedTerminals(inputs.graph, 'fixed', inputs.architecture),
      oldParts: inputs.routine === 'graphMapFixed' ? undefined : oldTerminals(inputs),
    })),
  ];
}

function variantCall(inputs: ChosenVariant): Omit<KWayCall, 'refinesBand'> {
  const { graph, partCount, routine } = inputs;
  const oldParts = routine.includes('Repart') ? migrationArguments(inputs).oldParts : undefined;
  return { graph, partCount, fixed: fixedParts(inputs), oldParts };
}
