import { install } from '../commands/install.ts';
import { inert } from '../render/style.ts';
import { targetText } from '../render/text/checks.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { print } from './print.ts';
import { withProgress } from './progress.ts';

export async function installCommand(specs: readonly string[], signal: AbortSignal): Promise<ExitStatus> {
  const { targets, notes } = await withProgress(signal, (context) => install(specs, context));
  print(`${inert([...targets.map(targetText), ...notes.map((note) => `note: ${note}`)].join('\n'))}\n`);
  return EXIT.clean;
}
