import { expect, test } from 'vitest';
import { failuresOf } from '../../../src/model/finding.ts';
import { cliReport } from '../../helpers/cli.ts';
import { notKnown, planted } from './fixtures/planted.ts';

const SEARCH = ['--seed', '1', '--runs', '150', '--max-vertices', '12'];
const ONLY = ['--only', 'partition/complete', '--only', 'partition/as-mapping', '--only', 'strategy/mapping'];

const afterPartition = (statements: string) => `
  int SCOTCH_graphPart(SCOTCH_Graph *graph, const Num partCount, SCOTCH_Strat *strategy, Num *parts) {
    GraphView v = view(graph);
    int status = REAL(graphPart)(graph, partCount, strategy, parts);
    ${statements}
    return status;
  }`;

test('one wrong answer is one finding, in every property that meets it', async (context) => {
  const target = await planted(context, afterPartition('if (v.vertexLoads && v.vertices > 2) parts[0] = partCount;'));
  const findings = notKnown((await cliReport(['--target', target, ...SEARCH, ...ONLY])).report);
  expect(findings).toHaveLength(1);
  expect(new Set(failuresOf(findings[0]).map(({ property }) => property)).size).toBe(3);
});

test('two wrong answers to one clause stay two findings', async (context) => {
  const source = afterPartition(`
    if (v.vertexLoads && v.vertices > 2) parts[0] = partCount;
    if (v.arcLoads && v.arcCount > 0) parts[1] = partCount;`);
  const findings = notKnown((await cliReport(['--target', await planted(context, source), ...SEARCH, ...ONLY])).report);
  const needs = findings.map((finding) => {
    const traits = failuresOf(finding).flatMap((failure) => failure.traits);
    return ['vertex loads', 'edge loads'].filter((trait) => traits.includes(trait));
  });
  expect(needs.sort()).toEqual([['edge loads'], ['vertex loads']]);
});
