import { basesOf, elementsOfNodes, incidenceCount, type Mesh } from '../../src/property/index.ts';

/** Scotch's mesh format, in which elements and nodes are both counted from the base, or else named by their labels. */
export function meshText(mesh: Mesh): string {
  const { elements, nodeCount, labels, elementLoads, nodeLoads } = mesh;
  const hasLoads = Boolean(elementLoads ?? nodeLoads);
  const elementNames = namesOf(mesh, 0, elements.length);
  const nodeNames = nodeNamesOf(mesh);
  const lines = (lists: Mesh['elements'], own: number[], others: number[], loads?: readonly number[]) =>
    lists.map((around, at) => [
      ...(labels ? [own[at]!] : []),
      ...(hasLoads ? [loads?.[at] ?? 1] : []),
      around.length,
      ...around.map((next) => others[next]!),
    ]);
  const ofElements = lines(elements, elementNames, nodeNames, elementLoads);
  const ofNodes = lines(elementsOfNodes(mesh), nodeNames, elementNames, nodeLoads);
  const { elementBase, nodeBase } = basesOf(mesh);
  return asText([
    [1],
    [elements.length, nodeCount, 2 * incidenceCount(mesh)],
    [elementBase, nodeBase, `${labels ? 1 : 0}0${hasLoads ? 1 : 0}`],
    ...(mesh.nodesFirst ? ofNodes.concat(ofElements) : ofElements.concat(ofNodes)),
  ]);
}

/** What files call each node: its label, or else its index from the base. */
export function nodeNamesOf(mesh: Mesh): number[] {
  return namesOf(mesh, mesh.elements.length, mesh.nodeCount);
}

/** Distinct points, node after node, that six decimals hold exactly. */
export function coordinatesOf({ nodeCount }: Mesh, dimensions: number): number[] {
  return Array.from({ length: nodeCount * dimensions }, (_, at) => at / 4 - 1);
}

/** Scotch's geometry format. Its lines may come in any order, so they come backwards. */
export function geometryText(mesh: Mesh, dimensions: number): string {
  const coordinates = coordinatesOf(mesh, dimensions);
  const lines = nodeNamesOf(mesh).map((name, at) => [
    name,
    ...coordinates.slice(at * dimensions, (at + 1) * dimensions),
  ]);
  return asText([[dimensions], [mesh.nodeCount], ...lines.reverse()]);
}

/** The pattern of an elemental matrix in the Harwell-Boeing format, whose fields have fixed widths. */
export function harwellBoeingText({ nodeCount, elements }: Mesh): string {
  const pointers = [1];
  for (const nodes of elements) pointers.push(pointers.at(-1)! + nodes.length);
  const variables = elements.flat().map((node) => node + 1);
  const fields = (width: number, values: number[]) => values.map((value) => String(value).padStart(width)).join('');
  const cards = (values: number[]) =>
    Array.from({ length: Math.ceil(values.length / 10) }, (_, at) => fields(8, values.slice(10 * at, 10 * at + 10)));
  const first = cards(pointers);
  const second = cards(variables);
  const header = [
    `${'A mesh'.padEnd(72)}MESH`,
    fields(14, [first.length + second.length, first.length, second.length, 0, 0]),
    'PSE'.padEnd(14) + fields(14, [nodeCount, elements.length, variables.length, 0]),
    '(10I8)'.padEnd(16).repeat(2),
  ];
  return `${[...header, ...first, ...second].join('\n')}\n`;
}

/** The numbers of a file in which line breaks mean nothing. */
export function numbersOf(text: string): number[] {
  return text.split(/\s+/).filter(Boolean).map(Number);
}

function namesOf({ labels, base }: Mesh, from: number, length: number): number[] {
  return Array.from({ length }, (_, at) => labels?.[from + at] ?? at + base);
}

function asText(lines: readonly (readonly (number | string)[])[]): string {
  return lines.map((line) => `${line.join(' ')}\n`).join('');
}
