/** Elements made of nodes, and how they are laid out for Scotch. Both are numbered from 0 here whatever `base` is. */
export interface Mesh {
  /** The number that Scotch sees for the first vertex and the first arc. */
  readonly base: 0 | 1;
  readonly nodeCount: number;
  /** For each element, its distinct nodes in the order that Scotch sees them. */
  readonly elements: readonly (readonly number[])[];
  /** Scotch numbers elements and nodes in one range. By default the elements come first. */
  readonly nodesFirst?: true;
  readonly elementLoads?: readonly number[];
  readonly nodeLoads?: readonly number[];
  /** Distinct names: for the elements, and then for the nodes. */
  readonly labels?: readonly number[];
  /** Unused cells before each vertex's arcs. Absent means compact arrays. */
  readonly gap?: number;
  /** A number that a property attaches to each node, where 0 means "not chosen". */
  readonly marks?: readonly number[];
}

/** For each node, the elements that hold it, in ascending order. */
export function elementsOfNodes({ nodeCount, elements }: Mesh): number[][] {
  const holders = Array.from({ length: nodeCount }, (): number[] => []);
  for (const [element, nodes] of elements.entries()) for (const node of nodes) holders[node]!.push(element);
  return holders;
}

/** How many times an element holds a node: half of Scotch's arc count. */
export function incidenceCount({ elements }: Mesh): number {
  return elements.reduce((sum, nodes) => sum + nodes.length, 0);
}

export function hasShuffledNodes({ elements }: Mesh): boolean {
  return elements.some((nodes) => nodes.some((node, at) => at > 0 && node < nodes[at - 1]!));
}

/** The nodes that the marks choose, in the order of their marks. */
export function markedNodes({ marks = [] }: Mesh): number[] {
  return [...marks.keys()].filter((node) => marks[node]! > 0).sort((left, right) => marks[left]! - marks[right]!);
}

/** The mesh on these elements and nodes, numbered in the order given. Loads, labels and marks follow them. */
export function keepOnly(mesh: Mesh, elements: readonly number[], nodes: readonly number[]): Mesh {
  const numbers = new Int32Array(mesh.nodeCount).fill(-1);
  for (const [number, node] of nodes.entries()) numbers[node] = number;
  const select = (values: readonly number[], kept: readonly number[], from = 0) => kept.map((at) => values[from + at]!);
  const { elementLoads, nodeLoads, labels, marks } = mesh;
  return {
    ...mesh,
    nodeCount: nodes.length,
    elements: elements.map((at) => mesh.elements[at]!.map((node) => numbers[node]!).filter((node) => node >= 0)),
    ...(elementLoads && { elementLoads: select(elementLoads, elements) }),
    ...(nodeLoads && { nodeLoads: select(nodeLoads, nodes) }),
    ...(labels && { labels: [...select(labels, elements), ...select(labels, nodes, mesh.elements.length)] }),
    ...(marks && { marks: select(marks, nodes) }),
  };
}

/** Why Scotch may not be given this mesh, or nothing if it is valid. */
export function meshProblem(mesh: Mesh): string | undefined {
  const { nodeCount, elements, elementLoads, nodeLoads, labels, marks } = mesh;
  if (elementLoads && elementLoads.length !== elements.length) return 'elementLoads needs one entry for each element';
  if ([nodeLoads, marks].some((list) => list && list.length !== nodeCount))
    return 'nodeLoads and marks need one entry for each node';
  if (labels && (labels.length !== elements.length + nodeCount || new Set(labels).size < labels.length))
    return 'each element and each node needs a label of its own';
  for (const [element, nodes] of elements.entries()) {
    if (nodes.some((node) => node >= nodeCount)) return `element ${element} holds a node that does not exist`;
    if (new Set(nodes).size < nodes.length) return `element ${element} holds a node twice`;
  }
  return undefined;
}
