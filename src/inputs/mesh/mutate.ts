import { keepOnly, type Mesh } from '../../model/graph/mesh.ts';
import type { Dice } from '../dice.ts';
import { withLabelsAdded } from '../graph/edits.ts';
import { mutateLoads, mutateMarks } from '../graph/mutate.ts';
import { omit } from '../pass.ts';
import type { MeshOptions } from './draw.ts';

/** Changes a mesh that has a node and an element. */
type Mutation = (mesh: Mesh, dice: Dice) => Mesh;

/** A valid mesh that differs in one thing. It may have a corner that does not suit the property. */
export function mutateMesh(mesh: Mesh, dice: Dice, maxNodes: number, { bare, marks }: MeshOptions): Mesh {
  if (mesh.nodeCount === 0 || mesh.elements.length === 0) return base(mesh, dice);
  return dice.pick([
    ...[join, join, part, removeNode, removeElement, base],
    ...(mesh.nodeCount < maxNodes ? [addNode, addNode] : []),
    ...(mesh.elements.length < 2 * maxNodes ? [addElement, addElement] : []),
    ...(bare ? [] : [nodeLoads, nodeLoads, elementLoads, numbering, layout]),
    ...(marks ? [remark, remark] : []),
  ])(mesh, dice);
}

const someNode = (mesh: Mesh, dice: Dice) => dice.place(mesh.nodeCount);
const someElement = (mesh: Mesh, dice: Dice) => dice.place(mesh.elements.length);
const upTo = (length: number, but = -1) => Array.from({ length }, (_, at) => at).filter((at) => at !== but);

function withNodesOf(mesh: Mesh, element: number, change: (nodes: readonly number[]) => readonly number[]): Mesh {
  return { ...mesh, elements: mesh.elements.with(element, [...new Set(change(mesh.elements[element]!))]) };
}

const join: Mutation = (mesh, dice) =>
  withNodesOf(mesh, someElement(mesh, dice), (nodes) => [...nodes, someNode(mesh, dice)]);

const part: Mutation = (mesh, dice) =>
  withNodesOf(mesh, someElement(mesh, dice), (nodes) => nodes.toSpliced(dice.between(0, nodes.length), 1));

const removeNode: Mutation = (mesh, dice) =>
  keepOnly(mesh, upTo(mesh.elements.length), upTo(mesh.nodeCount, someNode(mesh, dice)));

const removeElement: Mutation = (mesh, dice) =>
  keepOnly(mesh, upTo(mesh.elements.length, someElement(mesh, dice)), upTo(mesh.nodeCount));

const addNode: Mutation = (mesh, dice) => {
  const { nodeCount, nodeLoads, marks, labels } = mesh;
  const model = someNode(mesh, dice);
  return {
    ...withNodesOf(mesh, someElement(mesh, dice), (nodes) => [...nodes, nodeCount]),
    nodeCount: nodeCount + 1,
    ...(nodeLoads && { nodeLoads: [...nodeLoads, nodeLoads[model]!] }),
    ...(marks && { marks: [...marks, marks[model]!] }),
    ...(labels && { labels: withLabelsAdded(labels, 1) }),
  };
};

const addElement: Mutation = (mesh, dice) => {
  const { elements, elementLoads, labels } = mesh;
  const model = someElement(mesh, dice);
  const nodes = dice.percent(30) ? elements[model]! : dice.list(dice.between(1, 4), () => someNode(mesh, dice));
  return {
    ...mesh,
    elements: [...elements, [...new Set(nodes)]],
    ...(elementLoads && { elementLoads: [...elementLoads, elementLoads[model]!] }),
    ...(labels && { labels: withLabelsAdded(labels, 1) }),
  };
};

const loadsOf =
  (field: 'nodeLoads' | 'elementLoads', count: (mesh: Mesh) => number): Mutation =>
  (mesh, dice) => {
    const loads = mutateLoads(dice, mesh[field], count(mesh));
    return loads ? { ...mesh, [field]: loads } : omit(mesh, field);
  };

const nodeLoads = loadsOf('nodeLoads', ({ nodeCount }) => nodeCount);
const elementLoads = loadsOf('elementLoads', ({ elements }) => elements.length);

const base: Mutation = (mesh) => ({ ...mesh, base: mesh.base === 0 ? 1 : 0 });

const numbering: Mutation = (mesh) => (mesh.nodesFirst ? omit(mesh, 'nodesFirst') : { ...mesh, nodesFirst: true });

const layout: Mutation = (mesh, dice) =>
  mesh.gap === undefined ? { ...mesh, gap: dice.between(0, 3) } : omit(mesh, 'gap');

const remark: Mutation = (mesh, dice) => ({ ...mesh, marks: mutateMarks(dice, mesh.marks!) });
