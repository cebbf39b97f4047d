import { basename } from 'node:path';
import type { Death, Frame } from '../../../model/death.ts';
import type { LibraryFiles } from '../../../targets/common/supply.ts';
import { framesAt, type Place } from './names.ts';

/** Makes a process that hangs print its stack, and die. */
export const HANG_SIGNAL = 'SIGALRM';
/** The time that it is given for that. */
export const STACK_SECONDS = 2;

/** How many addresses a dying process prints at most. Only an endless recursion has that many. */
export const STACK_DEPTH = 256;

const INNER_FRAMES = 16;
/** As `backtrace_symbols_fd` prints it: `FILE(SYMBOL+0xOFFSET)[0xADDRESS]`, less what it does not know. */
const LINE = /^(?:(.+)\(([^()+-]*)[+-](?:0x)?([0-9a-f]+)\) ?|.*\(\) ?)?\[0x[0-9a-f]+\]$/;
const ALLOCATOR = /^(__libc_)?(malloc|calloc|realloc|c?free|posix_memalign|mallinfo2)$/;
/** The handler's return address comes first, and then the instruction at fault. The rest are return addresses. */
const FAULT_AT = 1;

export function isStackLine(line: string): boolean {
  return LINE.test(line);
}

/** The stack that ends what a dying process printed. Empty if it printed none. */
export async function readStack(
  printed: readonly string[],
  libraries: readonly LibraryFiles[],
): Promise<Pick<Death, 'frames' | 'inAllocator' | 'isRecursion'>> {
  const places = printed.filter(isStackLine).map((line, at): Place => {
    const [, module = '', symbol = '', offset = '0'] = LINE.exec(line)!;
    // A return address belongs to the line after the call.
    return { module, symbol, offset: Number.parseInt(offset, 16) - Number(at > FAULT_AT) };
  });
  if (places.length === 0) return {};
  const own = places.filter(({ module }) => isUnderTest(module, libraries));
  const above = places.slice(0, own[0] && places.indexOf(own[0]));
  const isRecursion = places.length >= STACK_DEPTH;
  const frames = await framesOf(own, isRecursion);
  if (isRecursion) return { frames, isRecursion };
  return { frames, ...(above.some(({ symbol }) => ALLOCATOR.test(symbol ?? '')) && { inAllocator: true }) };
}

/** Whether a file's frames belong in a stack: Scotch's do, and those of Node, MPI and the C library do not. */
export function isUnderTest(module: string, libraries: readonly LibraryFiles[]): boolean {
  return /^lib\w*(scotch|metis|esmumps)/.test(basename(module)) || libraries.some(({ path }) => path === module);
}

/** Chance decides where an endless recursion is stopped, so only one turn of it is kept, always from the same call. */
export async function framesOf(places: readonly Place[], isEndless: boolean) {
  const keyOf = ({ module, symbol, offset }: Place) => `${module} ${symbol} ${offset}`;
  const deepest = places.toReversed().slice(0, places.length / 2);
  const length = deepest.findIndex((place, at) => at > 0 && keyOf(place) === keyOf(deepest[0]!));
  if (!isEndless || length < 0) return shortened((await Promise.all(places.map(framesAt))).flat());
  const turn = (await Promise.all(places.slice(-length).map(framesAt))).flat();
  const names = turn.map((frame) => `${frame.function} ${frame.line ?? frame.address}`);
  const first = names.indexOf(names.toSorted()[0]!);
  return shortened([...turn.slice(first), ...turn.slice(0, first)]);
}

/** Further out, each function is kept once: the one that loops may lie behind a deep recursion that does end. */
function shortened(frames: readonly Frame[]): Frame[] {
  const names = frames.map((frame) => frame.function);
  return frames.filter((frame, at) => at < INNER_FRAMES || names.indexOf(frame.function) === at);
}
