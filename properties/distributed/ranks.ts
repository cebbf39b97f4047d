import {
  type Call,
  type Clause,
  call,
  type Distribution,
  type Graph,
  Outputs,
  type Share,
  sharesOf,
  type Violation,
  vertexCount,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { returnedGraph } from '../checks/returned-graph.ts';

export interface Distributed {
  readonly graph: Graph;
  readonly distribution: Distribution;
}

export function sharesIn({ graph, distribution }: Distributed): Share[] {
  return sharesOf(distribution, vertexCount(graph));
}

export function ranksIn({ distribution }: Distributed): number[] {
  return Array.from({ length: distribution.ranks }, (_, rank) => rank);
}

export function ofRank(outputs: Outputs, rank: number): Outputs {
  return outputs.under(`rank${rank}`);
}

/** The first rank on which `check` fails. */
export function onAnyRank(
  inputs: Distributed,
  outputs: Outputs,
  check: (own: Outputs, share: Share) => Violation | undefined,
): Violation | undefined {
  for (const share of sharesIn(inputs)) {
    const violation = check(ofRank(outputs, share.rank), share);
    if (violation) return { ...violation, expected: `on rank ${share.rank}, ${violation.expected}` };
  }
  return undefined;
}

/** The arrays of this name, one after the other in the order of the ranks. */
export function joined(inputs: Distributed, outputs: Outputs, name: string): number[] {
  return ranksIn(inputs).flatMap((rank) => ofRank(outputs, rank).array(name));
}

/** A sequential clause, over outputs that are gathered first. */
export function gathered<Inputs>(
  { assertion: _, ...clause }: Clause<Inputs>,
  gather: (inputs: Inputs, outputs: Outputs) => Outputs,
): Clause<Inputs> {
  return { ...clause, check: (inputs, outputs) => clause.check(inputs, gather(inputs, outputs)) };
}

export function joinedAs(name: string): (inputs: Distributed, outputs: Outputs) => Outputs {
  return (inputs, outputs) => new Outputs({ [name]: joined(inputs, outputs, name) });
}

/** Reads back this rank's piece of the distributed graph `name`, and runs PT-Scotch's own check on it. */
export function inspectDgraph(name: string): Call[] {
  return [
    call('dgraphData', { dgraph: name }, { prefix: name }),
    call('dgraphCheck', { dgraph: name }, { result: `${name}.check` }),
  ];
}

/** The graph whose pieces these ranks hold. An array that one piece with vertices has must be in all such pieces. */
export function assembled(outputs: Outputs, ranks: readonly number[], name: string): Graph {
  const pieces = ranks.map((rank) => returnedGraph(ofRank(outputs, rank), name));
  const whole = <T>(field: (piece: Graph) => readonly T[] | undefined, filler: (around: readonly number[]) => T) =>
    pieces.some(field) ? pieces.flatMap((piece) => field(piece) ?? piece.neighbours.map(filler)) : undefined;
  const vertexLoads = whole(
    (piece) => piece.vertexLoads,
    () => 1,
  );
  const edgeLoads = whole(
    (piece) => piece.edgeLoads,
    (around) => around.map(() => 1),
  );
  const labels = whole(
    (piece) => piece.labels,
    () => -1,
  );
  return {
    base: pieces[0]!.base,
    neighbours: pieces.flatMap(({ neighbours }) => neighbours),
    ...(vertexLoads && { vertexLoads }),
    ...(edgeLoads && { edgeLoads }),
    ...(labels && { labels }),
  };
}

export function validDgraph(name: string): Clause<Distributed> {
  return {
    basis: 'implied',
    promise: `The ${name} graph passes PT-Scotch's own check.`,
    check: (inputs, outputs) =>
      onAnyRank(inputs, outputs, (own) =>
        own.has(`${name}.check`) ? checkEqual('the status of dgraphCheck', own.number(`${name}.check`), 0) : undefined,
      ),
  };
}
