import { edgeCount, edgesOf, type Graph, vertexCount } from '../../src/property/index.ts';
import type { Job } from './task.ts';

/** Amounts run from 1 to this. */
export const LARGEST_AMOUNT = 24;

/** Complete strategies that use, between them, every method of their family and every operator. */
export const STRATEGY_TEXTS = {
  stratGraphMap: [
    'r{sep=hf}',
    'r{job=u,map=u,poli=S,sep=m{vert=4,low=h,asc=b{bnd=df,org=f}}x}',
    'm{vert=8,low=r{sep=gf|hf},asc=b{bnd=df,org=f}}x',
    '/(vert>4)?r{sep=h}f:r{sep=z|g};',
  ],
  stratGraphOrder: [
    'g',
    'n{sep=/(vert>4)?m{vert=4,low=h,asc=b{bnd=f,org=f}};,ole=d,ose=s}',
    'n{sep=/(vert>4)&(levl<3)?gf|hf;,ole=f,ose=g}',
    'c{rat=0.9,cpr=b{cmin=2,strat=s},unc=f}',
    'n{sep=/(vert>4)?e{strat=hf};,ole=s,ose=s}',
  ],
  stratGraphPartOvl: ['r{sep=hf}', 'r{sep=m{vert=4,low=h,asc=f}|g}'],
  stratGraphBipart: ['hf', '(m{vert=4,low=h,asc=b{bnd=df,org=f}}|g)x', '/!(vert<4)|(load>9)?h:z;'],
  stratMeshOrder: ['v{strat=g}', 'n{sep=/(vnod>4)?m{low=h,asc=f};,ole=g,ose=s}'],
} as const;

export function strategySource(routine: keyof typeof STRATEGY_TEXTS, amount: number): string {
  return STRATEGY_TEXTS[routine][amount % STRATEGY_TEXTS[routine].length]!;
}

/** The start of a text: the larger the amount, the more of it. */
export function cutShort(text: string, amount: number): string {
  return text.slice(0, Math.max(1, Math.floor((text.length * amount) / (LARGEST_AMOUNT + 1))));
}

export function scotchText(graph: Graph): string {
  const { base, neighbours, vertexLoads, edgeLoads } = graph;
  const vertices = neighbours.map((around, vertex) => [
    ...(vertexLoads ? [vertexLoads[vertex]!] : []),
    around.length,
    ...around.flatMap((next, at) => (edgeLoads ? [edgeLoads[vertex]![at]!, next + base] : [next + base])),
  ]);
  const flags = `0${edgeLoads ? 1 : 0}${vertexLoads ? 1 : 0}`;
  return lines([[0], [vertexCount(graph), 2 * edgeCount(graph)], [base, flags], ...vertices]);
}

export function chacoText(graph: Graph): string {
  return lines([
    [vertexCount(graph), edgeCount(graph)],
    ...graph.neighbours.map((around) => around.map((to) => to + 1)),
  ]);
}

export function marketText(graph: Graph): string {
  const size = vertexCount(graph);
  const entries = [
    ...graph.neighbours.map((_, at) => [at + 1, at + 1]),
    ...edgesOf(graph).map(([from, to]) => [to + 1, from + 1]),
  ];
  return lines([['%%MatrixMarket matrix coordinate pattern symmetric'], [size, size, entries.length], ...entries]);
}

/** One element that holds a node for each vertex. */
export function meshText(graph: Graph): string {
  const nodes = graph.neighbours.map((_, at) => at + 1);
  return lines([
    [1],
    [1, nodes.length, 2 * nodes.length],
    [0, 1, '000'],
    [nodes.length, ...nodes],
    ...nodes.map(() => [1, 0]),
  ]);
}

/** Both a mapping and an ordering: each vertex is sent to its own number. */
export function pairsText({ base, neighbours }: Graph): string {
  return lines([[neighbours.length], ...neighbours.map((_, at) => [at + base, at + base])]);
}

/** The graph chooses the kind, which leaves the amount free to choose where the text is cut. */
export function archText({ graph }: Job): string {
  const kinds = [
    'cmpltw 4 1 2 3 4',
    'tleaf 3 2 20 3 5 2 1',
    'deco 0 4 7 0 1 4 1 1 5 2 1 6 3 1 7 1 2 1 3 2 1',
    'sub 3 0 2 5 mesh2D 3 3',
    'ltleaf 2 2 10 2 1 4 0 2 1 3',
    'torusXD 3 2 3 2',
    'hcub 3',
  ];
  return `${kinds[(vertexCount(graph) - 1) % kinds.length]}\n`;
}

function lines(rows: readonly (readonly (number | string)[])[]): string {
  return rows.map((row) => `${row.join(' ')}\n`).join('');
}
