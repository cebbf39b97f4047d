import { catalogue } from '../../properties/index.ts';
import { emit, type Form } from '../emit/emit.ts';
import { Progress } from '../report/progress.ts';
import { withDefaults } from '../run/settings.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import type { CommonOptions } from './session.ts';

export async function emitCommand(
  seed: string,
  options: CommonOptions & { emit: Form },
  signal: AbortSignal,
): Promise<ExitStatus> {
  const { target: targets, timeout, store } = options;
  const settings = { ...withDefaults({ properties: catalogue, targets, timeout, signal }), store };
  const progress = new Progress();
  const text = await emit(seed, options.emit, settings, { onSetUp: (step) => progress.setUp(step) }).finally(() =>
    progress.stop(),
  );
  process.stdout.write(text);
  return EXIT.clean;
}
