import { readFileSync } from 'node:fs';
import { validColoring } from '../../properties/coloring/valid.ts';
import type { BatchEnd } from '../../src/engine/search/batch.ts';
import { modulesOf } from '../../src/engine/search/run-batch.ts';
import { WorkerSupply } from '../../src/subjects/library/worker-supply.ts';
import suite from '../../src/suite.ts';
import { obtain } from '../../src/targets/obtain.ts';
import { verdict } from '../support/measure.ts';

export async function workerMemory(): Promise<void> {
  const workers = new WorkerSupply((await obtain('conda:7.0.11')).libraries.slice(0, 1));
  await workers.open();
  const worker = await workers.take(modulesOf(suite));
  const megabytes: number[] = [];
  let from = 0;
  for (const to of [10_000, 100_000, 1_000_000]) {
    const batch = { property: validColoring.id, runSeed: 1, maxVertices: 20, from, to };
    const input = { ...batch, known: [[]], patterns: [], deadline: Number.POSITIVE_INFINITY };
    const outcome = await worker.ask('task', { task: { module: modulesOf(suite), input, cells: 1000 } }, 5);
    if (outcome.kind !== 'answered' || (outcome.answer as BatchEnd).suspect)
      throw new Error('The search did not run to its end.');
    megabytes.push(
      Math.round(Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${worker.pid}/status`, 'utf8'))![1]) / 1024),
    );
    from = to;
  }
  await workers.close();
  verdict(
    megabytes[2]! <= 1.1 * megabytes[0]!,
    `worker memory after 10,000, 100,000 and 1,000,000 cases: ${megabytes.join(', ')} MiB`,
  );
}
