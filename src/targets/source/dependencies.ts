import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { groupedBy } from '../../support/grouped.ts';
import type { Snapshot } from '../common/snapshot.ts';

/** What the files that a build makes depend on. Files are known by their names, without folders. */
export interface Dependencies {
  /** What make may produce in src/libscotch, each after all that it depends on. */
  readonly products: readonly string[];
  /** Changes with the content of any file that those files can depend on. */
  digestOf(names: readonly string[]): string;
}

const MAKEFILE = 'libscotch/Makefile';
/** Stands for every file, where a dependency is computed. */
const ANY = '*';

/** Follows the makefile's rules and every `#include`, whatever `#if` says, so it errs towards too many. */
export function dependenciesOf({ version, files }: Snapshot): Dependencies {
  const sources = new Map(
    groupedBy([...files], ([path]) => basename(path)).map((group) => {
      const text = group.map(([path, content]) => `\0${path}\0${content.toString('latin1')}`).join('\n');
      return [basename(group[0]![0]), { digest: sha256(text), includes: includesIn(text) }];
    }),
  );
  const makefile = files.get(MAKEFILE)!.toString('latin1');
  const rules = rulesIn(makefile, [...files.keys()]);
  const forced = [...makefile.matchAll(/-(?:include|imacros)[ \t]*(\S+)/g)].map(([, path]) => basename(path!));
  const common = [...forced, ...[...sources.keys()].filter((name) => !/\.[chly]$/.test(name))];
  const reach = (names: readonly string[]) => {
    const reached = new Set([...common, ...names]);
    for (const name of reached)
      for (const next of [...(sources.get(name)?.includes ?? []), ...(rules.get(name) ?? [])]) reached.add(next);
    return reached.has(ANY) ? [...new Set([...reached, ...sources.keys(), ...rules.keys()])] : [...reached];
  };
  return {
    products: inOrder(rules).filter((name) => !sources.has(name)),
    digestOf: (names) => sha256([version, ...reach(names).map((name) => name + sources.get(name)?.digest)].join()),
  };
}

function includesIn(text: string): string[] {
  const directives = [...text.matchAll(/#[ \t]*include\b[ \t]*(?:["<]([^">\n]+)|[\w\\/])/g)];
  return directives.map(([, path]) => (path ? basename(path) : ANY));
}

/** The prerequisites of each target that has a plain name, and the object of each C file. */
function rulesIn(makefile: string, paths: readonly string[]): Map<string, string[]> {
  const rules = new Map<string, string[]>();
  const add = (target: string, names: string[]) => rules.set(target, [...(rules.get(target) ?? []), ...names]);
  const text = makefile
    .replace(/\\\r?\n/g, ' ')
    .replaceAll('$(OBJ)', '.o')
    .replaceAll('$(EXE)', '');
  for (const [, targets, prerequisites] of text.matchAll(/^(\w[\w. \t-]*):(?!=)([^#;\n]*)/gm)) {
    const names = (prerequisites!.match(/\S+/g) ?? []).map((word) => (/[$*]/.test(word) ? ANY : basename(word)));
    for (const target of targets!.match(/\S+/g)!) add(target, names);
  }
  const compiled = [...paths.filter((path) => path.startsWith('libscotch/')), ...rules.keys()];
  for (const path of compiled.filter((one) => one.endsWith('.c'))) add(`${basename(path, '.c')}.o`, [basename(path)]);
  return rules;
}

function inOrder(rules: ReadonlyMap<string, readonly string[]>): string[] {
  const seen = new Set<string>();
  const visit = (name: string): string[] => {
    if (seen.has(name) || !rules.has(name)) return [];
    seen.add(name);
    return [...rules.get(name)!.flatMap(visit), name];
  };
  return [...rules.keys()].flatMap(visit);
}

function sha256(text: string): string {
  return createHash('sha256').update(text, 'latin1').digest('hex');
}
