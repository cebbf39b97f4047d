import type { Mesh } from '../../model/graph/mesh.ts';
import type { Dice } from '../dice.ts';
import { drawSize } from '../graph/draw.ts';
import { drawHugeLoads, drawLoads } from '../graph/draw-loads.ts';
import { drawLabels, drawMarks } from '../graph/draw-marks.ts';
import { drawElements } from './shapes.ts';

type Draft = { -readonly [Field in keyof Mesh]: Mesh[Field] };

/** Input that Scotch's own check accepts, though the manual never says that its algorithms cope with it. */
export const MESH_CORNERS = ['no node', 'isolated nodes', 'empty elements', 'huge node loads'] as const;

export type MeshCorner = (typeof MESH_CORNERS)[number];

export interface MeshOptions {
  /** Most meshes then have one of these. */
  readonly corners?: readonly MeshCorner[];
  /** Some meshes then have labels. */
  readonly labels?: true;
  /** Each mesh then has marks. */
  readonly marks?: true;
  /** Only the elements and the base vary: no loads, gaps or other numbering. */
  readonly bare?: true;
  /** The percentage of meshes that are made large on purpose, for code that small ones never reach. */
  readonly large?: number;
}

/** A valid mesh of up to `maxNodes` nodes. Shape, numbering, base, loads and layout are independent. */
export function drawMesh(dice: Dice, maxNodes: number, options: MeshOptions = {}): Mesh {
  const corner = drawCorner(dice, options.corners);
  const isLarge = dice.percent(options.large ?? 0);
  const drawn = isLarge ? dice.between(Math.ceil(maxNodes / 4), maxNodes) : drawSize(dice, maxNodes);
  const nodeCount = corner === 'no node' ? 0 : drawn;
  const isolated = corner === 'isolated nodes' ? dice.spread(1, nodeCount) : 0;
  let elements = drawElements(dice, nodeCount - isolated);
  for (let empty = corner === 'empty elements' ? dice.spread(1, 4) : 0; empty > 0; empty--) {
    elements.splice(dice.between(0, elements.length), 0, []);
  }
  if (dice.percent(35)) {
    const numbers = dice.permutation(nodeCount);
    elements = dice.shuffle(elements).map((nodes) => nodes.map((node) => numbers[node]!));
  }
  const mesh: Draft = { base: dice.percent(50) ? 1 : 0, nodeCount, elements };
  if (options.marks) mesh.marks = drawMarks(dice, nodeCount);
  if (options.bare) return mesh;
  if (dice.percent(50)) mesh.nodesFirst = true;
  if (dice.percent(25)) mesh.elementLoads = drawLoads(dice, elements.length);
  if (corner === 'huge node loads') mesh.nodeLoads = drawHugeLoads(dice, nodeCount);
  else if (dice.percent(30)) mesh.nodeLoads = drawLoads(dice, nodeCount);
  if (options.labels && dice.percent(35)) mesh.labels = drawLabels(dice, elements.length + nodeCount, mesh.base);
  if (dice.percent(25)) mesh.gap = dice.between(0, 3);
  return mesh;
}

function drawCorner(dice: Dice, corners: readonly MeshCorner[] = []): MeshCorner | undefined {
  if (corners.length === 0 || dice.percent(20)) return undefined;
  const corner = dice.pick(corners);
  // Few distinct meshes have no node, so that corner is usually drawn again.
  return corner === 'no node' && dice.percent(75) ? drawCorner(dice, corners) : corner;
}
