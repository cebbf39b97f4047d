import { countGraphs, graphAt } from '../../inputs/graph/all-graphs.ts';
import { compareComplexity, isSimpler } from '../../inputs/order.ts';
import type { CaseInputs } from '../../inputs/record.ts';
import { edgeCount, vertexCount } from '../../model/graph/graph.ts';
import type { Property } from '../../property/property.ts';

/**
 * The case with every smaller graph in turn, smallest first. Undefined if there are too many, or if loads or marks tie
 * the case to its own graph.
 */
export function withSmallerGraphs(
  { input }: Property,
  inputs: CaseInputs,
  mostVertices: number,
): CaseInputs[] | undefined {
  const { vertices, edges } = input.size(inputs);
  if (vertices < 1 || vertices > mostVertices || !input.withGraph?.(inputs, graphAt(0))) return undefined;
  return Array.from({ length: countGraphs(vertices) }, (_, index) => graphAt(index))
    .map((graph) => ({ graph, size: [vertexCount(graph), edgeCount(graph)] }))
    .filter(({ size }) => isSimpler(size, [vertices, edges]))
    .sort((left, right) => compareComplexity(left.size, right.size))
    .map(({ graph }) => input.withGraph!(inputs, graph)!);
}
