import { FixableError } from './fixable-error.ts';

/**
 * The machine did not give the harness something that it needs.
 * It is not a `UserError`, so code that catches those to skip a bad target or file still stops on this.
 */
export class MachineError extends FixableError {
  override readonly name = 'MachineError';
}

export const MORE_MEMORY = 'Raise the limits (ulimit -v, ulimit -d), free some memory, or lower --jobs.';
export const MORE_PROCESSES = 'Raise the limit (ulimit -u, or that of the container), or lower --jobs.';
const MORE_FILES = 'Raise the limit (ulimit -n), or lower --jobs.';
const MORE_SPACE = 'Free some space there, or choose another place.';

/** What has run out, and the fix, by the system's error code. */
const SHORTAGES: Readonly<Record<string, readonly [what: string, fix: string]>> = {
  ENOSPC: ['disk space', MORE_SPACE],
  EDQUOT: ['disk quota', MORE_SPACE],
  EFBIG: ['the allowed file size', 'Raise the limit (ulimit -f).'],
  EMFILE: ['open files', MORE_FILES],
  ENFILE: ['open files', 'Close other programs, or raise the system limit fs.file-max.'],
  EAGAIN: ['processes or threads', MORE_PROCESSES],
  ENOMEM: ['memory', MORE_MEMORY],
  ERR_MEMORY_ALLOCATION_FAILED: ['memory', MORE_MEMORY],
};

/** The loader, V8 and other programs give no code, only these words. */
const WORDS_OF_CODES = [
  ['EMFILE', /Too many open files/i],
  ['ENOMEM', /Cannot allocate memory|failed to map segment|Array buffer allocation failed|memory exhausted/],
  ['ENOSPC', /No space left on device/i],
  ['EDQUOT', /Disk quota exceeded/i],
  ['EAGAIN', /Cannot fork|fork: .*Resource temporarily unavailable|can't start new thread/],
] as const;

export function ranOutOf(code: string, detail: string): MachineError | undefined {
  const [what, fix] = SHORTAGES[code] ?? [];
  return what && fix ? new MachineError(`scotch-check ran out of ${what}: ${detail}`, fix) : undefined;
}

/** The shortage that caused this error, if one did. */
export function shortageIn(error: unknown): MachineError | undefined {
  if (error instanceof MachineError) return error;
  const { code, message = '', syscall = '' } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  // From a read or a write, EAGAIN only means "not now".
  if (code === 'EAGAIN' && !syscall.startsWith('spawn')) return undefined;
  return ranOutOf(code ?? WORDS_OF_CODES.find(([, words]) => words.test(message))?.[0] ?? '', message);
}

/** The shortage that another program reports in its output. */
export function shortageNamedIn(output: string, program: string): MachineError | undefined {
  // A compiler quotes lines of source after a bar.
  for (const line of output.split('\n').filter((said) => !/^\s*\d*\s\|/.test(said))) {
    const shortage = shortageIn(new Error(`${program} said: ${line.trim().slice(0, 300)}`));
    if (shortage) return shortage;
  }
  return undefined;
}

/** Call this in a `catch` that ignores errors, so that a shortage is not mistaken for a missing or damaged file. */
export function rethrowShortage(error: unknown): void {
  const shortage = shortageIn(error);
  if (shortage) throw shortage;
}

/** What `read` gives, or `fallback` if a file is missing, damaged or unreadable. A shortage is still thrown. */
export function orElse<Value>(read: () => Value, fallback: Value): Value {
  try {
    return read();
  } catch (error) {
    rethrowShortage(error);
    return fallback;
  }
}
