import { type Inputs, viewStatistics } from '../../properties/mapping/view.ts';

/** Each part becomes its rank among the parts in use. */
export function renumbered(parts: readonly number[]): number[] {
  const used = [...new Set(parts)].sort((left, right) => left - right);
  return parts.map((part) => used.indexOf(part));
}

/** The case as the reports see it, once they have renumbered its parts. */
export function withRenumberedParts(inputs: Inputs): Inputs {
  const { graph } = inputs;
  const marks = { ...graph.marks, part: renumbered(viewStatistics(inputs).parts) };
  return { ...inputs, graph: { ...graph, marks } };
}
