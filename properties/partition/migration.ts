import { choiceInput, type Graph, markedParts } from '../../src/property/index.ts';

export interface Migration {
  readonly graph: Graph;
  readonly partCount: number;
  readonly withNew?: boolean;
  readonly ratio: number;
  readonly withCosts: boolean;
}

export const MIGRATION_MARKS = ['old', 'costs', 'fixed'];

/** The manual allows fractions and multiples. Scotch rounds to hundredths, so 0.004 becomes 0. */
export const migrationInputs = {
  ratio: choiceInput([1, 1, 0, 2, 0.5, 0.01, 0.004, 3.33, 100]),
  withCosts: choiceInput([false, true], () => 'migration costs'),
};

export const migrationShown = { withCosts: null, old: 'oldParts', costs: 'migrationCosts', fixed: 'parts' };

/** The old partition, in which -1 marks a new vertex, and the price of leaving it. */
export function migrationArguments({ graph, partCount, withNew, ratio, withCosts }: Migration) {
  return {
    oldParts: markedParts(graph, 'old', partCount).map((part) => (part < 0 && !withNew ? partCount - 1 : part)),
    migrationRatio: ratio,
    migrationCosts: withCosts ? graph.marks!.costs! : null,
  };
}
