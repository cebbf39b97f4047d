import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { orElse } from '../../support/machine-error.ts';
import { namesIn } from '../prebuilt/folders.ts';

/** One repository of binary packages, as deb822 fields with lower-case names. */
export type Repository = Readonly<Record<string, string>>;
export type IndexType = 'deb' | 'deb-src';

/** The repositories that the system is configured with. */
export function systemRepositories(aptFolder = '/etc/apt'): Repository[] {
  const partsFolder = join(aptFolder, 'sources.list.d');
  const parts = namesIn(partsFolder).filter((name) => /\.(list|sources)$/.test(name));
  return [join(aptFolder, 'sources.list'), ...parts.map((name) => join(partsFolder, name))].flatMap((file) => {
    const text = orElse(() => readFileSync(file, 'utf8'), '');
    return file.endsWith('.sources') ? parseDeb822(text) : parseOneLine(text);
  });
}

export function parseOneLine(text: string): Repository[] {
  return text.split('\n').flatMap((line) => {
    const match = /^deb\s+(?:\[([^\]]*)\]\s*)?(\S+)\s+(\S+)(.*)$/.exec(line.replace(/#.*/, '').trim());
    if (!match) return [];
    const [, options = '', uris = '', suites = '', components = ''] = match;
    const fields = [...options.matchAll(/([\w-]+)=(\S+)/g)].map(([, name, value]) => [
      name === 'arch' ? 'architectures' : name!,
      value!.replaceAll(',', ' '),
    ]);
    return [keepUseful({ ...Object.fromEntries(fields), uris, suites, components: components.trim() })];
  });
}

export function parseDeb822(text: string): Repository[] {
  const stanzas = text
    .replaceAll('\r', '')
    .replace(/^#.*\n?/gm, '')
    .split(/\n\s*\n/);
  return stanzas.flatMap((stanza) => {
    const matches = [...stanza.matchAll(/^([\w-]+):(.*(?:\n[ \t].*)*)/gm)];
    const fields = Object.fromEntries(matches.map(([, name, value]) => [name!.toLowerCase(), value!.trim()]));
    const enabled = !/^(no|false|off|0)$/i.test(fields.enabled ?? '');
    const binary = fields.types?.split(/\s+/).includes('deb');
    return enabled && binary && fields.uris && fields.suites ? [keepUseful(fields)] : [];
  });
}

/** A deb822 file that asks for package indexes alone: no translations, DEP-11 data or contents. */
export function formatSources(repositories: readonly Repository[], types: readonly IndexType[]): string {
  return repositories
    .filter(({ uris }) => !uris?.startsWith('cdrom:'))
    .map((repository) => ({ types: types.join(' '), ...repository, targets: 'Packages Sources' }))
    .map((fields) => Object.entries(fields).map(([name, value]) => `${name}: ${value}\n`))
    .map((lines) => lines.join(''))
    .join('\n');
}

const USEFUL = [
  'uris',
  'suites',
  'components',
  'architectures',
  'signed-by',
  'trusted',
  'check-valid-until',
  'snapshot',
];

function keepUseful(fields: Repository): Repository {
  return Object.fromEntries(Object.entries(fields).filter(([name, value]) => USEFUL.includes(name) && value));
}
