import { type PatchOptions, patch } from '../commands/patch.ts';
import { inert } from '../render/style.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { print } from './print.ts';
import { withProgress } from './progress.ts';

export async function patchCommand(
  defects: readonly string[],
  options: PatchOptions,
  signal: AbortSignal,
): Promise<ExitStatus> {
  const { content, notes } = await withProgress(signal, (context) => patch(defects, options, context));
  print(content);
  print(`${inert(notes.join('\n'))}\n`, process.stderr);
  return EXIT.clean;
}
