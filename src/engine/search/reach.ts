import { DEFAULT_MAX_VERTICES } from '../../inputs/input.ts';
import { FAMILY_NAMES } from '../../inputs/recipe/description.ts';
import type { CaseInputs } from '../../inputs/record.ts';
import { componentsOf, edgeCount, type Graph, vertexCount } from '../../model/graph/graph.ts';
import type { Mesh } from '../../model/graph/mesh.ts';
import type { ByRecipe } from '../../model/graph/recipe.ts';
import type { Reach } from '../../model/report.ts';
import { caseDraws } from '../../property/cases.ts';
import type { Property } from '../../property/property.ts';
import { caseFinder, type WaveSource } from './choice.ts';

/** About `wanted` cases are sampled, but at least one in `sparsest` unless a planned run then exceeds `enough`. */
const SAMPLE = { wanted: 300, sparsest: 128, enough: 1000 };
const SIZE_STEPS = [0, 1, 4, 8, 24, 120, 240, 1000, 10_000];
const PART_STEPS = [1, 2, 4, 8, 16, 64];
const LARGE_SIZE_STEPS = [0, 9999, 19_999, 49_999, 100_000, 500_000];
const LARGE_PART_STEPS = [1, 8, 64, 999];
const TRAIT_TOPICS: readonly (readonly [string, RegExp])[] = [
  ['Target architectures', /^target with |^arch[A-Z]|architecture|one child/],
  ['Strategy flags', /^STRAT/],
  ['Loads', /loads|weights/],
  ['Array layout', /gapped|backwards|shuffled|labels|first/],
];

/**
 * Draws again some of the cases that a search drew, and counts their features. So workers do no extra work, and a
 * crash loses no count. A case's own seed says whether it is in the sample, whatever the jobs and shards are.
 */
export class ReachSample {
  readonly #oneIn: number;
  readonly #counts = new Map<string, Map<string, number>>();
  #sampled = 0;

  /** `planned` is the number of cases in the whole run. A short run of small cases is counted in full. */
  constructor(planned: number, maxVertices = DEFAULT_MAX_VERTICES) {
    const cost = planned * Math.max(1, maxVertices / DEFAULT_MAX_VERTICES);
    const sparsest = Math.max(SAMPLE.sparsest, Number.isFinite(planned) ? Math.floor(planned / SAMPLE.enough) : 0);
    this.#oneIn = Math.min(sparsest, Math.max(1, Math.floor(cost / SAMPLE.wanted)));
  }

  /** Takes note that the cases numbered `from` to `to`, exclusive, were drawn. */
  add(property: Property, runSeed: number, source: WaveSource, from: number, to: number): void {
    // The user's graph may be huge, and is the same in every case.
    if (source.graph || source.mesh) return;
    const drawOf = caseDraws(property, runSeed, source);
    const caseAt = caseFinder(property, runSeed, source);
    for (let index = from; index < to; index++) {
      if (!source.tier && drawOf(index).caseSeed >= 2 ** 32 / this.#oneIn) continue;
      if (!source.tier) this.#sampled++;
      const { inputs } = caseAt(index);
      for (const [topic, feature] of source.tier ? largeFeaturesOf(inputs) : featuresOf(property, inputs)) {
        const counts = this.#counts.get(topic) ?? new Map<string, number>();
        this.#counts.set(topic, counts.set(feature, (counts.get(feature) ?? 0) + 1));
      }
    }
  }

  get reach(): Reach {
    const topics = [...this.#counts].map(([topic, counts]) => [topic, sortedRecord([...counts])] as const);
    return { sampled: this.#sampled, counts: sortedRecord(topics) };
  }
}

/** The reach of several shards as one. */
export function joinReach(parts: readonly Reach[]): Reach {
  const keys = (records: readonly object[]) => [...new Set(records.flatMap((record) => Object.keys(record)))];
  const topics = keys(parts.map(({ counts }) => counts)).map((topic) => {
    const lists = parts.map(({ counts }) => counts[topic] ?? {});
    const sums = keys(lists).map((key) => [key, lists.reduce((sum, list) => sum + (list[key] ?? 0), 0)] as const);
    return [topic, sortedRecord(sums)] as const;
  });
  return { sampled: parts.reduce((sum, { sampled }) => sum + sampled, 0), counts: sortedRecord(topics) };
}

type Feature = readonly [topic: string, feature: string];

function featuresOf(property: Property, inputs: CaseInputs): Feature[] {
  const { graph, mesh, partCount } = inputs as { graph?: Graph; mesh?: Mesh; partCount?: unknown };
  const features = [...new Set(property.input.traits(inputs))]
    .filter((trait) => trait !== 'base 1' && trait !== 'large base')
    .map((trait): Feature => [TRAIT_TOPICS.find(([, words]) => words.test(trait))?.[0] ?? 'Other ingredients', trait]);
  if (graph?.neighbours) {
    features.push(['Graph vertices', rangeOf(vertexCount(graph), SIZE_STEPS)], ['Graph shapes', shapeOf(graph)]);
  }
  if (mesh?.elements) features.push(['Mesh nodes', rangeOf(mesh.nodeCount, SIZE_STEPS)]);
  const base = (graph ?? mesh)?.base;
  if (base !== undefined) features.push(['Bases', base > 1 ? 'above 1' : `base ${base}`]);
  if (typeof partCount === 'number') features.push(['Parts', rangeOf(partCount, PART_STEPS)]);
  return features;
}

/** They have topics of their own, since all are counted and the others are only sampled. */
function largeFeaturesOf({ graph, mesh, partCount, threads = 1 }: CaseInputs): Feature[] {
  const { recipe } = (graph ?? mesh) as ByRecipe;
  return [
    ['Large cases: vertices', rangeOf(recipe.vertices, LARGE_SIZE_STEPS)],
    ['Large cases: families', FAMILY_NAMES[recipe.family]],
    ['Large cases: threads', String(threads)],
    ...(typeof partCount === 'number' ? [['Large cases: parts', rangeOf(partCount, LARGE_PART_STEPS)] as const] : []),
  ];
}

/** Read from the graph itself, not from the generator that was meant to make it. */
function shapeOf(graph: Graph): string {
  const vertices = vertexCount(graph);
  const edges = edgeCount(graph);
  if (edges === 0) return 'no edge';
  if (componentsOf(graph).length > 1) return 'disconnected';
  const degree = graph.neighbours.reduce((most, around) => Math.max(most, around.length), 0);
  if (degree <= 2) return edges < vertices ? 'path' : 'cycle';
  if (edges < vertices) return degree === edges ? 'star' : 'other tree';
  const density = (2 * edges) / (vertices * (vertices - 1));
  if (density === 1) return 'complete';
  return density > 0.5 ? 'other dense' : 'other sparse';
}

function rangeOf(value: number, steps: readonly number[]): string {
  const at = steps.findIndex((step) => value <= step);
  if (at < 0) return `${steps.at(-1)! + 1} or more`;
  const low = at === 0 ? value : steps[at - 1]! + 1;
  const high = steps[at]!;
  return low === high ? String(low) : `${low} to ${high}`;
}

function sortedRecord<T>(entries: readonly (readonly [string, T])[]): Record<string, T> {
  return Object.fromEntries(entries.toSorted(([left], [right]) => (left < right ? -1 : 1)));
}
