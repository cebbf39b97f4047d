// Triggers were written for generated strings and for fixed ones. Here each is lent to a user's string.
import { distributedMappingStrings, distributedOrderingStrings } from '../../properties/distributed/strings.ts';
import { catalogue } from '../../properties/index.ts';
import { mappingMethods } from '../../properties/mapping/methods.ts';
import { meshOrderingMethods } from '../../properties/mesh/methods.ts';
import { partitionRefinement } from '../../properties/partition/refinement.ts';
import { mappingStrings } from '../../properties/strategy/mapping.ts';
import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { overlapStrings } from '../../properties/strategy/overlap.ts';
import {
  type Architecture,
  type CaseInputs,
  readStrategy,
  type Strategy,
  type StrategyTree,
  type StringFamily,
  type Trigger,
  terminalNumbers,
} from '../../src/property/index.ts';
import { nodesOf } from './strategy-partition.ts';

/** A case that has a user's string, with the string as a tree and the routine that the case calls. */
type Own = CaseInputs & { readonly strategy: StrategyTree; readonly architecture?: Architecture };

interface Lender {
  readonly family: StringFamily;
  /** The case in the inputs of the lending property, if that has such cases. */
  as?(own: Own): object | undefined;
}

const LENDERS: Readonly<Record<string, Lender>> = {
  [mappingStrings.id]: {
    family: 'mapping',
    as: (own) => ({
      ...own,
      strategy: withZeroArms(own.strategy),
      ...(own.architecture && { partCount: terminalNumbers(own.architecture).length }),
    }),
  },
  [overlapStrings.id]: { family: 'overlap', as: (own) => ({ ...own, strategy: withZeroArms(own.strategy) }) },
  [orderingStrings.id]: { family: 'ordering' },
  [distributedMappingStrings.id]: { family: 'parallel mapping' },
  [distributedOrderingStrings.id]: { family: 'parallel ordering' },
  [partitionRefinement.id]: {
    family: 'mapping',
    as: (own) => (own.architecture || refinerOf(own) === 'none' ? undefined : { ...own, refiner: refinerOf(own) }),
  },
  [mappingMethods.id]: {
    family: 'mapping',
    as(own) {
      const [recursion] = nodesOf(own.strategy, 'mapping', ['mapping r']);
      return own.architecture && { ...own, job: 't', map: 't', ...recursion?.values, refiner: refinerOf(own) };
    },
  },
  [meshOrderingMethods.id]: { family: 'mesh ordering', as: asMeshMethods },
};

/** A defect's triggers again, for a user's string in each property that takes strings of their family. */
export function lentTriggers(defect: string, triggers: readonly Trigger[]): Trigger[] {
  // These depend on the architecture alone, and have a trigger in every property that builds one.
  return defect.startsWith('arch-') ? [] : triggers.flatMap(lend);
}

function lend(trigger: Trigger): Trigger[] {
  const { family, as = (own: Own) => own } = LENDERS[trigger.property] ?? {};
  const original = trigger.applies as (inputs: object, ...seen: unknown[]) => boolean;
  const borrowers = family ? catalogue.filter(({ input }) => input.stringFamily === family) : [];
  return borrowers.map(({ id, routine, blame }) => ({
    ...trigger,
    property: id,
    lentBy: trigger.property,
    applies(inputs: CaseInputs, ...seen: unknown[]) {
      const strategy = inputs.strategy as Strategy | undefined;
      if (strategy?.kind !== 'string') return false;
      const lent = as({ ...inputs, strategy: readStrategy(strategy.source)!, routine: blame(routine, inputs) });
      return lent !== undefined && original(lent, ...seen);
    },
  }));
}

/** Where a split is made under a condition, the missing arm leaves all vertices on one side, as the method z does. */
function withZeroArms(tree: StrategyTree, isSplit = false): StrategyTree {
  if (isSplit && tree.name === '') return { name: 'z' };
  if (isSplit && tree.name === 'only-if')
    return withZeroArms({ name: 'if', parts: { ...tree.parts, second: { name: '' } } }, true);
  const refines = (part: string) =>
    ['asc', 'bnd', 'org'].includes(part) || (tree.name === 'chain' && part === 'second');
  const parts = Object.entries(tree.parts ?? {}).map(([part, inner]) => [
    part,
    withZeroArms(inner, part === 'sep' || (isSplit && !refines(part))),
  ]);
  return { ...tree, parts: Object.fromEntries(parts) };
}

function refinerOf({ strategy }: Own): string {
  const has = (word: string) => nodesOf(strategy, 'mapping', [word]).length > 0;
  return has('mapping b') ? 'band' : has('mapping f') ? 'moves' : 'none';
}

function asMeshMethods(own: Own): object {
  // The methods within v and sep do not order the mesh.
  const ordering = (node: StrategyTree): StrategyTree[] =>
    node.name === 'v'
      ? []
      : [node, ...Object.entries(node.parts ?? {}).flatMap(([part, inner]) => (part === 'sep' ? [] : ordering(inner)))];
  const has = (...names: string[]) => ordering(own.strategy).some(({ name }) => names.includes(name));
  return {
    ...own,
    leaf: has('d', 'f') ? 'minimum degree' : 'simple',
    separator: has('n') ? 'greedy' : 'none',
    wrapper: has('b') ? 'blocks' : has('c') ? 'compression' : 'none',
  };
}
