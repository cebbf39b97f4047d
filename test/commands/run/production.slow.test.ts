import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { cli, cliReport } from '../../helpers/cli.ts';
import { afterColoring, notKnown, planted } from './fixtures/planted.ts';

test('a fault that needs 20,000 vertices is caught with the default budget, and stored as a recipe', async (context) => {
  const target = await planted(context, afterColoring('if (v.vertices >= 20000) colors[0] = -1;'));
  const { exitCode, report, cwd } = await cliReport(['--target', target, '--only', 'coloring/valid', '--seed', '1']);
  expect(exitCode).toBe(1);
  expect(notKnown(report)).toMatchObject([
    { shrunk: true, case: { inputs: { graph: { recipe: { family: 'grid-2d' } } } } },
  ]);
  const [{ seed, size, file }] = notKnown(report);
  expect(size.vertices).toSatisfy((vertices: number) => vertices >= 20_000 && vertices < 20_200);
  expect(readFileSync(resolve(cwd, file), 'utf8').length).toBeLessThan(3000);
  expect((await cli(['replay', seed, '--target', target], cwd)).exitCode).toBe(1);
  expect((await cli(['replay', seed, '--emit', 'grf'], cwd)).stdout.split(/\s+/)[1]).toBe(String(size.vertices));
});

const ON_THREADS = `
  #include <time.h>
  static long nanoseconds(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * 1000000000L + time.tv_nsec;
  }
  static long usedByOtherThreads(void) { return nanoseconds(CLOCK_PROCESS_CPUTIME_ID) - nanoseconds(CLOCK_THREAD_CPUTIME_ID); }
  int SCOTCH_graphPart(SCOTCH_Graph *graph, SCOTCH_Num count, SCOTCH_Strat *strategy, SCOTCH_Num *parts) {
    long before = usedByOtherThreads();
    int status = REAL(graphPart)(graph, count, strategy, parts);
    if (atoi(getenv("SCOTCH_PTHREAD_NUMBER")) > 1 && usedByOtherThreads() - before > 5000) parts[0] = -1;
    return status;
  }`;

test("a fault that needs Scotch's own threads is caught, and its C program asks for them", async (context) => {
  const target = await planted(context, ON_THREADS);
  const search = ['--only', 'partition/complete', '--max-vertices', '2000', '--runs', '200', '--seed', '1'];
  const { exitCode, report, cwd } = await cliReport(['--target', target, ...search]);
  expect(exitCode).toBe(1);
  expect(notKnown(report)).toMatchObject([{ traits: ['threads'], case: { inputs: { threads: 2 } } }]);
  const { stdout } = await cli(['replay', notKnown(report)[0].seed, '--emit', 'c'], cwd);
  expect(stdout).toContain('setenv("SCOTCH_PTHREAD_NUMBER", "2", 1);');
});
