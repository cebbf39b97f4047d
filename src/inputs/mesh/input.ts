import * as v from 'valibot';
import { isHuge, total } from '../../model/graph/loads.ts';
import { hasShuffledNodes, incidenceCount, type Mesh, meshProblem } from '../../model/graph/mesh.ts';
import { count, some } from '../../support/words.ts';
import { drawMarks } from '../graph/draw-marks.ts';
import { defineInput, INT32_MAX, type Input, validator, wholeNumber } from '../input.ts';
import { omit } from '../pass.ts';
import { drawMesh, MESH_CORNERS, type MeshCorner, type MeshOptions } from './draw.ts';
import { mutateMesh } from './mutate.ts';
import { meshComplexity, meshPasses } from './passes.ts';

const SHOWN = 16;

const naturals = v.array(wholeNumber(0, INT32_MAX));

/** Scotch's own check refuses a load of 0 in a mesh. */
const loads = v.array(wholeNumber(1, 2 ** 63));

const schema = v.strictObject({
  base: v.picklist([0, 1]),
  nodeCount: wholeNumber(0, 10_000_000),
  elements: v.array(naturals),
  nodesFirst: v.exactOptional(v.literal(true)),
  elementLoads: v.exactOptional(loads),
  nodeLoads: v.exactOptional(loads),
  labels: v.exactOptional(naturals),
  gap: v.exactOptional(wholeNumber(0, 1000)),
  marks: v.exactOptional(naturals),
});

/** Valid meshes in every shape, numbering, base and layout. By default every node is in an element, and none is empty. */
export function meshInput(options: MeshOptions = {}): Input<Mesh> {
  return defineInput({
    draw(dice, { maxVertices, mesh }) {
      if (!mesh) return drawMesh(dice, maxVertices, options);
      const given = options.bare ? omit(mesh, 'nodesFirst', 'elementLoads', 'nodeLoads') : mesh;
      return options.marks ? { ...given, marks: drawMarks(dice, mesh.nodeCount) } : given;
    },
    mutate(mesh, dice, { maxVertices }) {
      const child = mutateMesh(mesh, dice, maxVertices, options);
      return misfit(child, options) ? mesh : child;
    },
    passes: meshPasses,
    complexity: meshComplexity,
    traits: meshTraits,
    problem: validator(schema, (mesh) => meshProblem(mesh) ?? misfit(mesh, options)),
    describe: describeMesh,
    size: (mesh) => ({ vertices: mesh.nodeCount, edges: incidenceCount(mesh) }),
    refusesMesh: (mesh) => misfit(mesh, omit(options, 'marks')),
    isCorner: (mesh) => meshCornersOf(mesh).length > 0,
  });
}

export function meshCornersOf({ nodeCount, elements, nodeLoads }: Mesh): MeshCorner[] {
  const has: Record<MeshCorner, boolean> = {
    'no node': nodeCount === 0,
    'isolated nodes': new Set(elements.flat()).size < nodeCount,
    'empty elements': elements.some((nodes) => nodes.length === 0),
    'huge node loads': isHuge(total(nodeLoads)),
  };
  return MESH_CORNERS.filter((corner) => has[corner]);
}

/** Why a valid mesh is not one for this property. */
function misfit(mesh: Mesh, { corners = [], marks }: MeshOptions): string | undefined {
  if (Boolean(mesh.marks) !== Boolean(marks)) return marks ? 'it needs marks' : 'the property takes no marks';
  if (Math.max(total(mesh.nodeLoads), total(mesh.elementLoads)) >= 2 ** 63)
    return 'the loads add up to more than 64 bits can hold';
  const stray = meshCornersOf(mesh).find((corner) => !corners.includes(corner));
  return stray && `the property takes no mesh with ${stray}`;
}

function meshTraits(mesh: Mesh): string[] {
  const ornaments = Object.entries({
    'base 1': mesh.base === 1,
    'nodes first': mesh.nodesFirst,
    'gapped arrays': mesh.gap !== undefined,
    'shuffled nodes': hasShuffledNodes(mesh),
    'element loads': mesh.elementLoads,
    'node loads': mesh.nodeLoads,
    labels: mesh.labels,
  });
  return [...ornaments.flatMap(([name, isPresent]) => (isPresent ? [name] : [])), ...meshCornersOf(mesh)];
}

function describeMesh(mesh: Mesh): string[] {
  const layout = meshTraits(mesh).filter((trait) => !/loads|labels|no node/.test(trait));
  const columns = Object.entries({
    elements: mesh.elements.map((nodes) => `{${some(nodes, SHOWN)}}`),
    'element loads': mesh.elementLoads,
    'node loads': mesh.nodeLoads,
    labels: mesh.labels,
    marks: mesh.marks,
  });
  return [
    [count(mesh.nodeCount, 'node'), count(mesh.elements.length, 'element'), ...layout].join(', '),
    ...columns.flatMap(([name, values]) => (values?.length ? [`${name} ${some(values, SHOWN)}`] : [])),
  ];
}
