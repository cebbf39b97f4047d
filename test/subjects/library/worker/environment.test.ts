import { expect, test } from 'vitest';
import { afterColoring, coloring, notKnown, planted } from '../../../commands/run/fixtures/planted.ts';
import { cliReport } from '../../../helpers/cli.ts';

test('Scotch gets poisoned heap, one thread and no core file, whatever the shell says', async (context) => {
  const probe = afterColoring(`
    free(calloc(1, 48));
    volatile unsigned char *volatile fresh = malloc(48);
    struct rlimit core;
    getrlimit(RLIMIT_CORE, &core);
    SCOTCH_Context scotch;
    SCOTCH_Graph bound;
    int before = threads();
    SCOTCH_contextInit(&scotch), SCOTCH_graphInit(&bound), SCOTCH_contextBindGraph(&scotch, graph, &bound);
    fprintf(stderr, "heap %x %x, core %d, more threads %d\\n", fresh[0], fresh[47], (int)core.rlim_max, threads() - before);
    return 1;`);
  const prelude = `
    #pragma GCC diagnostic ignored "-Wuninitialized"
    #include <sys/resource.h>
    #include <sys/stat.h>
    static int threads(void) { struct stat tasks; stat("/proc/self/task", &tasks); return tasks.st_nlink; }`;
  const target = await planted(context, prelude + probe);
  const shell = { SCOTCH_PTHREAD_NUMBER: '4', MALLOC_PERTURB_: '0' };
  const { report } = await cliReport(coloring(target, '--runs', '1'), undefined, shell);
  expect(notKnown(report)).toMatchObject([{ messages: ['heap 55 55, core 0, more threads 0'] }]);
});
