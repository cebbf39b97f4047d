import { inert } from '../render/style.ts';
import { withSubjects } from '../subjects/open.ts';
import { describeTarget } from './doctor.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { print } from './print.ts';
import { Progress } from './progress.ts';

/** Obtains targets ahead of a run, and proves that they load. */
export async function installCommand(specs: readonly string[], signal: AbortSignal): Promise<ExitStatus> {
  const progress = new Progress();
  const lines = await withSubjects(
    specs,
    { signal, onProgress: (step) => progress.setUp(step) },
    async ({ subjects, notes }) => [
      ...subjects.flatMap(({ targets }) => targets).map(describeTarget),
      ...notes.map((note) => `note: ${note}`),
    ],
  ).finally(() => progress.stop());
  print(`${inert(lines.join('\n'))}\n`);
  return EXIT.clean;
}
