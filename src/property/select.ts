import picomatch from 'picomatch';
import { UserError } from '../support/user-error.ts';
import type { Property } from './property.ts';

/** The properties whose id or family matches a glob; all, given none. A glob that matches nothing is a mistake. */
export function selectProperties(properties: readonly Property[], globs: readonly string[]): readonly Property[] {
  if (globs.length === 0) return properties;
  const matches = globs.map((glob) => {
    const isMatch = glob === '' ? () => false : picomatch(glob, { bash: true });
    const byId = properties.filter(({ id }) => isMatch(id));
    const matched = byId.length > 0 ? byId : properties.filter(({ id }) => isMatch(id.split('/')[0]!));
    if (matched.length > 0) return matched;
    throw new UserError(
      `--only ${JSON.stringify(glob)} matches no property.`,
      'Run "scotch-check list" to see their ids.',
    );
  });
  return properties.filter((property) => matches.some((matched) => matched.includes(property)));
}
