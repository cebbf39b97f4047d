import { join } from 'node:path';
import { buildDecoys, buildFault, realFor, runWith, scratch } from './bench.ts';
import type { Entry, Fault } from './catalog.ts';
import { type Build, compile } from './compile.ts';

const ENDINGS: Readonly<Record<string, string>> = {
  0: 'holds',
  1: 'fails',
  SIGALRM: 'hang',
  SIGSEGV: 'crash',
  SIGABRT: 'crash',
  SIGFPE: 'crash',
};

/** What is wrong with a fault's proof. It must fail on the fault, and hold on the real library and on the decoys. */
export async function disproveFault(fault: Fault, decoys: Build | undefined): Promise<string[]> {
  const ending = await compileProof(fault, fault.family);
  const broken = ['hang', 'crash'].includes(fault.symptom) ? fault.symptom : 'fails';
  return [
    ...expectEnding('unplanted', await ending(undefined), 'holds'),
    ...expectEnding('planted', await ending(await buildFault(fault)), broken),
    ...(decoys ? expectEnding('with the decoys', await ending(decoys), 'holds') : []),
  ];
}

/** A decoy's proof holds where the result is Scotch's own, so it must fail on the decoy. */
export async function disproveDecoy(decoy: Entry): Promise<string[]> {
  const ending = await compileProof(decoy, '');
  return [
    ...expectEnding('unplanted', await ending(undefined), 'holds'),
    ...expectEnding('planted', await ending(await buildDecoys([decoy])), 'fails'),
  ];
}

async function compileProof(entry: Entry, family: string) {
  const args = ['-include', 'proof.h', entry.file];
  const program = await compile(args, await realFor(entry), family, join(scratch(), 'proof'));
  return async (build: Build | undefined) => {
    const { exitCode, signal } = await runWith(build, program);
    return ENDINGS[signal ?? exitCode!] ?? `ends with ${signal ?? exitCode}`;
  };
}

function expectEnding(where: string, seen: string, due: string): string[] {
  return seen === due ? [] : [`${where}: "${seen}", not "${due}"`];
}
