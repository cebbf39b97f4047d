import { dirname, isAbsolute, resolve } from 'node:path';
import { UserError } from '../../support/user-error.ts';
import { aptInstallCommand, findCompiler, ifTaken } from '../common/programs.ts';
import { systemFolders, textOf } from '../prebuilt/folders.ts';
import { inspect } from '../prebuilt/inspect.ts';

/** The first report ends the worker, so that it belongs to the case in progress. */
const FLAGS = [
  '-O1',
  '-g1',
  '-fsanitize=address,undefined',
  // Scotch shifts every array by its base, even a null one, and hashes into the sign bit, which gcc defines.
  '-fno-sanitize=pointer-overflow,shift-base',
  '-fno-sanitize-recover=all',
  '-fno-omit-frame-pointer',
];

/** From gcc 12 on. Without it, whether a read of an unset local variable does harm is a matter of luck. */
const POISON_STACK = '-ftrivial-auto-var-init=pattern';

export function sanitizerFlags(): string[] {
  return [...FLAGS, ...ifTaken(POISON_STACK)];
}

/** The path of AddressSanitizer's library, which a process must load before any other. */
export async function findSanitizerRuntime(): Promise<string> {
  const { execa } = await import('execa');
  const { stdout = '' } = await execa(findCompiler() ?? 'cc', ['-print-file-name=libasan.so'], { reject: false });
  const runtime = isAbsolute(stdout) ? libraryBehind(stdout) : undefined;
  if (runtime) return runtime;
  throw new UserError(
    'A sanitizer build needs gcc and its libasan.',
    `Run: ${aptInstallCommand(['gcc'])}; or on Red Hat systems: sudo dnf install gcc libasan libubsan`,
  );
}

/** On Red Hat systems the file is a linker script, which names the library and cannot be preloaded. */
export function libraryBehind(file: string): string | undefined {
  const found = inspect(file);
  if (found.kind === 'library') return found.path;
  const named =
    textOf(file)
      .replace(/\/\*.*?\*\//gs, '')
      .match(/[^\s(),"]*libasan\.so[.\d]*/g) ?? [];
  const folders = [dirname(file), ...systemFolders()];
  const candidates = named.flatMap((name) => folders.map((folder) => inspect(resolve(folder, name))));
  return candidates.find((candidate) => candidate.kind === 'library')?.path;
}
