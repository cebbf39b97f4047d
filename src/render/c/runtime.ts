import { readFileSync } from 'node:fs';
import { packagePath } from '../../support/package-root.ts';
import type { Form } from './form.ts';

const DEFINITION =
  /^(?:#define (\w+)|static [^(=;{]*?(\w+)[(;]|static struct .* (\w+)\[|typedef .* (\w+);|enum \{ (\w+))/gm;

/** A suffixed `ptscotch.h` names these without their suffix, and only compiles once they are defined. */
export const PARALLEL_TYPES = ['SCOTCH_Arch', 'SCOTCH_Graph', 'SCOTCH_Num', 'SCOTCH_Ordering', 'SCOTCH_Strat'];

/** The helpers in `native/emit/` that this code needs, directly or through other helpers. */
export function helpersFor(code: string, form: Form['name']): string[] {
  const helpers = ['common', form].flatMap((file) =>
    readFileSync(packagePath('native', 'emit', `${file}.c`), 'utf8')
      .trim()
      .split('\n\n')
      .slice(1),
  );
  const needed: string[] = [];
  // A helper only uses those above it.
  for (const helper of helpers.toReversed()) {
    const names = [...helper.matchAll(DEFINITION)].map((match) => match.slice(1).find(Boolean)!);
    const words = wordsOf([code, ...needed].join('\n'));
    if (names.length === 0 || names.some((name) => words.has(name))) needed.unshift(helper);
  }
  return needed;
}

/** The names and numbers in C code, without those in its strings and comments. */
export function wordsOf(code: string): Set<string> {
  return new Set(withoutText(code).match(/\w+/g));
}

export function withoutText(code: string): string {
  return code.replace(/"(?:[^"\\\n]|\\.)*"|\/\*[\s\S]*?\*\//g, '');
}

/** Lets a program that is written without a suffix compile against the header of a suffixed build. */
export function suffixSupport(code: string, types: readonly string[]): string {
  const names = [...types, ...new Set(withoutText(code).match(/\bSCOTCH_([a-z]\w+|Num\b|Idx\b)/g))].filter(
    (name) => !name.startsWith('SCOTCH_error'),
  );
  const constants = [...wordsOf(code)].filter((word) => /^SCOTCH_(STRAT|COARSEN|OPTION)[A-Z]+$/.test(word));
  const isRoutine = (name: string) => /^SCOTCH_[a-z]/.test(name) && name !== 'SCOTCH_randomSeed';
  return `#if defined SCOTCH_NUMMAX_32 || defined SCOTCH_NUMMAX_64 /* A suffixed build. Some names lack the suffix there. */
#ifdef SCOTCH_NUMMAX_32
#define SUFFIX "_32"
#define NAMED(name) name##_32
#else
#define SUFFIX "_64"
#define NAMED(name) name##_64
#endif
#define SIZE(structure) 4096
#define FOUND(suffixed, name) ((__typeof__(&suffixed))(dlsym(RTLD_DEFAULT, name SUFFIX) ?: dlsym(RTLD_DEFAULT, name)))
${names.map((name) => `#define ${name} ${isRoutine(name) ? `FOUND(NAMED(${name}), "${name}")` : `NAMED(${name})`}`).join('\n')}
${constants.map((name) => `#ifndef ${name}\n#define ${name} NAMED(${name})\n#endif\n`).join('')}#else
#define SUFFIX ""
#define SIZE sizeof
#endif`;
}
