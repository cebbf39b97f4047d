import { readFileSync } from 'node:fs';
import { packagePath } from '../../support/package-root.ts';

const DEFINITION =
  /^(?:#define (\w+)|static [^(=;{]*?(\w+)[(;]|static struct .* (\w+)\[|typedef .* (\w+);|enum \{ (\w+))/gm;

/** The helpers of `native/emit/runtime.c` that this code needs, directly or through other helpers. */
export function helpersFor(code: string): string[] {
  const helpers = readFileSync(packagePath('native', 'emit', 'runtime.c'), 'utf8')
    .trim()
    .split('\n\n')
    .slice(1);
  const needed: string[] = [];
  // A helper only uses those above it.
  for (const helper of helpers.toReversed()) {
    const names = [...helper.matchAll(DEFINITION)].map((match) => match.slice(1).find(Boolean)!);
    const words = new Set(withoutText([code, ...needed].join('\n')).match(/\w+/g));
    if (names.length === 0 || names.some((name) => words.has(name))) needed.unshift(helper);
  }
  return needed;
}

export function withoutText(code: string): string {
  return code.replace(/"(?:[^"\\\n]|\\.)*"|\/\*[\s\S]*?\*\//g, '');
}

/** Lets a program that is written without a suffix compile against the header of a suffixed build. */
export function suffixSupport(code: string, types: readonly string[]): string {
  const names = [...types, ...new Set(withoutText(code).match(/\bSCOTCH_([a-z]\w+|Num\b)/g))].filter(
    (name) => !name.startsWith('SCOTCH_error'),
  );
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
#else
#define SUFFIX ""
#define SIZE sizeof
#endif`;
}
