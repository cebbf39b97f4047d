import { elementsOfNodes, type Mesh } from '../../../model/graph/mesh.ts';
import { type ParsedMesh, requireWithinLimits } from './parsed.ts';
import { FileProblem, type Scanner } from './scanner.ts';
import { flagsOf } from './scotch.ts';

/** The elements or the nodes of a file. Each lists those of the other kind, by label or by number from the base. */
interface Side {
  readonly kind: 'element' | 'node';
  readonly names: number[];
  readonly loads: number[];
  readonly lists: number[][];
  readonly lines: number[];
}

/** Scotch's `.msh`: a stream of numbers, in which line breaks mean nothing. */
export function parseScotchMesh(scanner: Scanner): ParsedMesh {
  const next = (meaning: string) => {
    if (scanner.skipToWord()) return scanner.number(meaning);
    throw scanner.problem(`the file ends before ${meaning}`);
  };
  const version = next('the version');
  if (version !== 1) throw scanner.problem(`a mesh starts with 1, not ${version}`);
  const [elementCount, nodeCount, arcs] = [next('the element count'), next('the node count'), next('the arc count')];
  const headerLine = scanner.line;
  requireWithinLimits(scanner, elementCount + nodeCount, arcs);
  const [elementBase, nodeBase] = [next('the base of the elements'), next('the base of the nodes')];
  const base = Math.min(elementBase, nodeBase);
  const nodesFirst = elementBase + elementCount !== nodeBase;
  if (nodesFirst && nodeBase + nodeCount !== elementBase)
    throw scanner.problem('the elements must be numbered just before the nodes, or just after them');
  if (base !== 0 && base !== 1) throw scanner.problem(`the lower of the two bases must be 0 or 1, not ${base}`);
  const [hasLabels, hasEdgeLoads, hasLoads] = flagsOf(scanner, next('the three flag digits'));

  let listed = 0;
  const readSide = (kind: Side['kind'], count: number): Side => {
    const side: Side = { kind, names: [], loads: [], lists: [], lines: [] };
    for (let at = 0; at < count; at++) {
      side.names.push(hasLabels ? next('a label') : base + at);
      side.loads.push(hasLoads ? next('a load') : 1);
      if (side.loads[at] === 0) throw scanner.problem('a load in a mesh must be 1 or more');
      const degree = next('a degree');
      listed += degree;
      if (listed > arcs) throw scanner.problem(`a degree of ${degree} makes more than the ${arcs} arcs of the header`);
      side.lines.push(scanner.line);
      side.lists.push([]);
      for (let arc = 0; arc < degree; arc++) {
        if (hasEdgeLoads) next('an edge load');
        side.lists[at]!.push(next('a neighbour'));
      }
    }
    return side;
  };
  const early = nodesFirst ? readSide('node', nodeCount) : undefined;
  const elements = readSide('element', elementCount);
  const nodes = early ?? readSide('node', nodeCount);
  if (scanner.skipToWord()) throw scanner.problem('there is more after the elements and nodes of the header');
  if (listed !== arcs) throw new FileProblem(headerLine, `the header says ${arcs} arcs, and the mesh lists ${listed}`);

  const mesh: Mesh = {
    base,
    nodeCount,
    elements: numbered(elements, nodes),
    ...(nodesFirst && { nodesFirst }),
    ...(elements.loads.some((load) => load > 1) && { elementLoads: elements.loads }),
    ...(nodes.loads.some((load) => load > 1) && { nodeLoads: nodes.loads }),
  };
  requireSymmetric(mesh, elements, nodes);
  return { mesh, notes: hasLabels ? ['Its labels only serve to read it.'] : [] };
}

/** The lists of one side, with those of the other numbered from 0. */
function numbered(side: Side, other: Side): number[][] {
  const places = new Map<number, number>();
  for (const [at, name] of other.names.entries()) {
    if (places.has(name)) throw new FileProblem(other.lines[at]!, `two ${other.kind}s have the label ${name}`);
    places.set(name, at);
  }
  const lastLister = new Int32Array(other.names.length).fill(-1);
  return side.lists.map((list, at) =>
    list.map((name) => {
      const place = places.get(name);
      if (place === undefined) throw new FileProblem(side.lines[at]!, `there is no ${other.kind} ${name}`);
      if (lastLister[place] === at)
        throw new FileProblem(side.lines[at]!, `${side.kind} ${side.names[at]} lists ${other.kind} ${name} twice`);
      lastLister[place] = at;
      return place;
    }),
  );
}

function requireSymmetric(mesh: Mesh, elements: Side, nodes: Side): void {
  const claimed = numbered(nodes, elements);
  for (const [node, holders] of elementsOfNodes(mesh).entries()) {
    const listed = claimed[node]!.sort((left, right) => left - right);
    const longer = listed.length > holders.length ? listed : holders;
    const at = longer.findIndex((_, place) => listed[place] !== holders[place]);
    if (at < 0) continue;
    const element = Math.min(listed[at] ?? Number.POSITIVE_INFINITY, holders[at] ?? Number.POSITIVE_INFINITY);
    const pair = [`node ${nodes.names[node]}`, `element ${elements.names[element]}`];
    const [lister, other] = element === listed[at] ? pair : pair.reverse();
    throw new FileProblem(nodes.lines[node]!, `${lister} lists ${other}, but ${other} does not list ${lister}`);
  }
}
