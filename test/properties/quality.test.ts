import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { factorSize } from '../../properties/checks/factor.ts';
import { reportedNumbers } from '../../properties/checks/mapping-statistics.ts';
import { workloads } from '../../properties/quality/index.ts';
import { ofMapping, ofOverlap, ofPartition, ofRepartition } from '../../properties/quality/yardsticks.ts';
import { dealChoices, drawInputs, withDice } from '../../src/engine/compare/cases.ts';
import { drawOne } from '../../src/inputs/arbitrary.ts';
import { grfText } from '../../src/inputs/graph/files/write.ts';
import { graphInput } from '../../src/inputs/graph/input.ts';
import { expand } from '../../src/inputs/recipe/expand.ts';
import { edgesOf, graphFromEdges } from '../../src/model/graph/graph.ts';
import { FAMILIES } from '../../src/model/graph/recipe.ts';
import { scratchFolder } from '../helpers/cli.ts';
import { scotchProgram } from '../helpers/scotch-programs.ts';

const shuffled = (size: number, key: unknown) => withDice(key, (dice) => dice.permutation(size));
const listing = (cells: number[]) => `${cells.length}\n${cells.map((cell, at) => `${at} ${cell}\n`).join('')}`;

test.for(FAMILIES)('gotst and gmtst agree with our measures on a %s', async (family, context) => {
  const [gotst, gmtst] = [await scotchProgram(context, 'gotst'), await scotchProgram(context, 'gmtst')];
  const cwd = scratchFolder();
  const plain = expand({ family, vertices: 200, seed: 3 });
  const ranks = shuffled(200, family);
  writeFileSync(join(cwd, 'plain'), grfText(plain));
  const { stdout } = await execa(gotst, ['plain', '-'], { input: listing(ranks), cwd });
  const { nonzeros, operations } = factorSize(plain, ranks);
  expect(Number(/NNZ=(\S+)/.exec(stdout)[1]) / nonzeros).toBeCloseTo(1, 5);
  expect(Number(/OPC=(\S+)/.exec(stdout)[1]) / operations).toBeCloseTo(1, 5);

  const graph = expand({ family, vertices: 200, seed: 3, vertexLoads: 'small', edgeLoads: 'small' });
  const parts = ranks.map((rank) => rank % 6);
  writeFileSync(join(cwd, 'loaded'), grfText(graph));
  const reported = async (target: string, word: string, at: number) => {
    writeFileSync(join(cwd, 'target'), target);
    return reportedNumbers(
      (await execa(gmtst, ['loaded', 'target', '-'], { input: listing(parts), cwd })).stdout,
      word,
    ).at(at);
  };
  const { cut, imbalance } = ofPartition({ graph, partCount: 6 }).measure(parts);
  const { cost } = ofMapping({ graph, architecture: { kind: 'archMesh2', numbers: [3, 2] } }).measure(parts);
  expect(await reported('cmplt 6\n', 'CommCutSz', 1)).toBe(cut);
  expect(await reported('cmplt 6\n', 'Target', -1)).toBeCloseTo(imbalance, 4);
  expect(await reported('mesh2D 3 2\n', 'CommExpan', 1)).toBe(cost);
});

/** Eliminates the unknowns one by one, in a matrix with as many of them for each vertex as its load. */
function byElimination(graph, ranks: number[]) {
  const order = [...ranks.keys()].sort((left, right) => ranks[left] - ranks[right]);
  const owners = order.flatMap((vertex) => Array(graph.vertexLoads[vertex]).fill(vertex));
  const below = owners.map(
    (own, column) =>
      new Set(
        [...owners.keys()].filter((row) => row > column && [own, ...graph.neighbours[own]].includes(owners[row])),
      ),
  );
  for (const rows of below) for (const left of rows) for (const right of rows) if (left < right) below[left].add(right);
  const sum = (power: number) => below.reduce((total, { size }) => total + (size + 1) ** power, 0);
  return { nonzeros: sum(1), operations: sum(2) };
}

test('the factor is that of plain elimination, with loads and on disconnected graphs', () => {
  for (let seed = 0; seed < 60; seed++) {
    const shape = drawOne(graphInput(), { maxVertices: 14 }, seed);
    const size = shape.neighbours.length;
    const vertexLoads = shape.neighbours.map((_, vertex) => 1 + ((vertex * seed) % 3));
    const graph = { ...graphFromEdges(size, edgesOf(shape)), vertexLoads };
    const ranks = shuffled(size, seed);
    expect(factorSize(graph, ranks)).toEqual(byElimination(graph, ranks));
  }
});

test('volume, migration and the separator of a star are as counted by hand', () => {
  const graph = {
    ...graphFromEdges(
      4,
      [1, 2, 3].map((leaf) => [0, leaf]),
    ),
    vertexLoads: [5, 1, 1, 2],
  };
  expect(ofRepartition({ graph, partCount: 3 }, [0, 0, 1, 1]).measure([0, 1, 1, 2])).toMatchObject({
    volume: 5,
    migration: 3,
  });
  expect(ofOverlap({ graph, partCount: 2 }).measure([-1, 0, 0, 1])).toEqual({ separator: 5, imbalance: 1 });
});

test.for(workloads.map((workload) => [workload.property.id, workload]))(
  'the cases of %s are valid',
  ([id, workload]) => {
    const population = { name: 'tiny', least: 1, most: 300, cases: 12 };
    const clauses = workload.property.clauses.map(([name]) => name);
    expect(clauses).toEqual(expect.arrayContaining([...workload.needs, ...(workload.judgedBy ?? [])]));
    withDice(id, (dice) => {
      for (const chosen of dealChoices(workload.choices, population, {}, population.cases, dice))
        expect(workload.property.input.problem(drawInputs(workload, population, chosen, dice).inputs)).toBeUndefined();
    });
  },
);
