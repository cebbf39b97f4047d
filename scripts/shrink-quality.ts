// How small the two classic defects end up, and at what cost, when the search starts from nothing.
import { machine, median, scotchCheck, seeds, verdict } from './support/measure.ts';

const SEEDS = seeds(20);
const GOALS = [
  { property: 'ordering/bijective', needs: /DISCONNECTED/, vertices: 3, mostExecutions: 300 },
  { property: 'coloring/valid', needs: /./, vertices: 2, mostExecutions: Number.POSITIVE_INFINITY },
];

console.log(machine());
for (const { property, needs, vertices, mostExecutions } of GOALS) {
  const executions: number[] = [];
  for (const seed of SEEDS) {
    const { report } = await scotchCheck('--no-known', '--only', property, '--seed', seed, '--runs', 500);
    const found = report.findings.filter(
      ({ status, description }) => status === 'new' && needs.test(description.join()),
    );
    const [finding] = found;
    if (found.length === 1 && finding?.size.vertices === vertices && finding.size.edges === 1)
      executions.push(finding.executions);
    else console.log(`seed ${seed}: ${JSON.stringify(found.map(({ size }) => size))}`);
  }
  const most = Math.max(...executions);
  verdict(
    executions.length === SEEDS.length && most <= mostExecutions,
    `${property}: one finding of ${vertices} vertices and 1 edge on ${executions.length} seeds of ${SEEDS.length}; ` +
      `executions: median ${median(executions)}, most ${most}`,
  );
}
