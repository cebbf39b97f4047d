import { graphOf } from '../../inputs/recipe/graph-of.ts';
import { type Distribution, sharesOf } from '../../model/distribution.ts';
import { edgesOf, type Graph, vertexCount } from '../../model/graph/graph.ts';
import type { Mesh } from '../../model/graph/mesh.ts';
import { UNWRITTEN } from '../../model/observation.ts';
import type { ReportFinding } from '../../model/report.ts';
import { count, some } from '../../support/words.ts';
import { boundsOf, layOut, type Point } from './layout.ts';
import { type Markup, markup } from './markup.ts';

const MOST_DRAWN = 260;
const MOST_LABELLED = 40;
const SPACING = 72;
const MARGIN = 42;
const HUES = 8;

/** The outputs that give each vertex a value, by the end of their name. Ranks all differ, so they get no hue. */
const PAINTS = [
  { output: /colors$/i, word: 'color', hued: true },
  { output: /parts$/i, word: 'part', hued: true },
  { output: /permutation$/i, word: 'rank', hued: false },
  { output: /mates$/i, word: 'mate', hued: false },
];

interface Scene {
  readonly graph: Graph;
  /** In a mesh, the vertices from this one on are its elements. */
  readonly nodes: number;
  readonly offending: ReadonlySet<number>;
  readonly paint: ReturnType<typeof paintOf>;
  readonly labelled: boolean;
}

/** The case's graph or mesh, with what Scotch gave each vertex, and the offending ones marked. */
export function drawingOf(finding: ReportFinding): Markup | undefined {
  const graph = graphOf(finding.case.inputs);
  if (!graph) return undefined;
  const { mesh, graph: own } = finding.case.inputs as { mesh?: Mesh; graph?: Graph };
  const total = vertexCount(graph);
  if (total === 0) return markup`<figure><p class="empty">∅</p><figcaption>There is no vertex.</figcaption></figure>`;
  const nodes = mesh?.nodeCount ?? total;
  const offending = new Set(finding.vertices.filter((vertex) => vertex >= 0 && vertex < nodes));
  const shown = excerpt(graph, offending);
  const paint = paintOf(finding, nodes);
  const scene = { graph, nodes, offending, paint, labelled: shown.length <= MOST_LABELLED };
  const sentences = [
    !mesh && !own && 'The graph of the target architecture.',
    mesh ? 'Circles are nodes and squares are elements, numbered from 0.' : 'Vertices are numbered from 0.',
    shown.length < total &&
      `Only the ${shown.length} of ${count(total, 'vertex', 'vertices')} nearest to vertex ${shown[0]} are drawn.`,
    paint && scene.labelled && `Under each is its ${paint.word}, from “${paint.name}”.`,
    paint?.hued && !scene.labelled && `Hues show “${paint.name}”, and repeat after ${HUES}.`,
    offending.size > 0 && `At fault, in red: ${some([...offending], 8, ', ')}.`,
  ];
  const caption = sentences.filter(Boolean).join(' ');
  return markup`<figure class="${scene.labelled ? 'small' : 'large'}">${svgOf(scene, shown, caption)}<figcaption>${caption}</figcaption></figure>`;
}

function paintOf({ outputs, case: { inputs } }: ReportFinding, length: number) {
  for (const paint of PAINTS) {
    for (const [name, values] of Object.entries(outputs)) {
      if (paint.output.test(name) && Array.isArray(values) && values.length === length)
        return { ...paint, name, values: values as readonly number[] };
    }
  }
  const { distribution } = inputs as { distribution?: Distribution };
  const owners =
    distribution &&
    sharesOf(distribution, length).flatMap(({ rank, from, to }) => Array.from({ length: to - from }, () => rank));
  return owners && { word: 'MPI rank', hued: true, name: 'the distribution', values: owners };
}

/** The vertices to draw: all, or those nearest to the offending ones. */
function excerpt({ neighbours }: Graph, offending: ReadonlySet<number>): number[] {
  if (neighbours.length <= MOST_DRAWN) return [...neighbours.keys()];
  const visited = new Set(offending.size > 0 ? offending : [0]);
  for (const vertex of visited) {
    if (visited.size >= MOST_DRAWN) break;
    for (const next of neighbours[vertex]!) visited.add(next);
  }
  for (let vertex = 0; visited.size < MOST_DRAWN; vertex++) visited.add(vertex);
  return [...visited].slice(0, MOST_DRAWN);
}

function svgOf(scene: Scene, shown: readonly number[], caption: string): Markup {
  const { graph, offending } = scene;
  const places = new Map(shown.map((vertex, at) => [vertex, at]));
  const neighbours = shown.map((vertex) => graph.neighbours[vertex]!.flatMap((next) => places.get(next) ?? []));
  const points = layOut(neighbours, SPACING).map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
  const { left, top, width, height } = boundsOf(points, MARGIN);
  const edges = edgesOf({ base: 0, neighbours });
  const atFault = edges.filter((ends) => ends.every((end) => offending.has(shown[end]!)));
  const path = (list: typeof edges) =>
    list.map((ends) => `M${ends.map((end) => `${points[end]!.x} ${points[end]!.y}`).join('L')}`).join('');
  const zoom = shown.length <= 6 ? 1.4 : 1;
  return markup`<svg role="img" aria-label="${caption}" viewBox="${left} ${top} ${width} ${height}" width="${Math.round(zoom * width)}" height="${Math.round(zoom * height)}">
<path class="edges" d="${path(edges)}"/>${atFault.length > 0 && markup`<path class="edges fault" d="${path(atFault)}"/>`}
${shown.map((vertex, at) => vertexOf(scene, vertex, points[at]!))}</svg>`;
}

function vertexOf({ nodes, offending, paint, labelled }: Scene, vertex: number, { x, y }: Point): Markup {
  const isElement = vertex >= nodes;
  const number = isElement ? vertex - nodes : vertex;
  const value = paint?.values[vertex];
  const hue = paint?.hued && value !== undefined && value >= 0 ? ` hue${value % HUES}` : '';
  const said = value === undefined ? '' : value === UNWRITTEN ? 'unwritten' : `${paint?.word} ${value}`;
  // Garbage has many digits, and would run into the next label.
  const label = said.length > 11 ? `${said.slice(0, 10)}…` : said;
  return markup`<g class="vertex${hue}" transform="translate(${x} ${y})"><title>${number}${said && `: ${said}`}</title>${
    offending.has(vertex) && markup`<circle class="fault" r="${labelled ? 19 : 27}"/>`
  }${isElement ? markup`<rect x="-12" y="-12" width="24" height="24" rx="3"/>` : markup`<circle r="${labelled ? 14 : 17}"/>`}<text y="4.5">${number}</text>${
    labelled && label !== '' && markup`<text class="value" y="33">${label}</text>`
  }</g>`;
}
