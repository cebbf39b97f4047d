import type { Check } from '../../model/diagnosis.ts';
import type { Target } from '../../model/target.ts';
import { type Colors, inert, padColumns } from '../style.ts';

/** What `doctor` or `conform` found, a check to a line, with its fix below it. */
export function checksText(checks: readonly Check[], colors: Colors): string {
  const paint = { ok: colors.green, warning: colors.yellow, problem: colors.red };
  const rows = padColumns(checks.map(({ status, name }) => [status, inert(name)]));
  const lines = checks.flatMap(({ status, detail, fix }, at) => {
    const [label, name] = rows[at]!;
    const indent = ' '.repeat(label!.length + name!.length + 4);
    return [
      `${paint[status](label)}  ${colors.bold(name)}  ${inert(detail).replaceAll('\n', `\n${indent}`)}\n`,
      ...(fix ? [`${indent}${colors.cyan(`fix: ${inert(fix)}`)}\n`] : []),
    ];
  });
  return lines.join('');
}

export function targetText({ version, width, suffix, path, binding }: Target): string {
  if (binding && !binding.hasLibrary) return `${binding.name} ${binding.version}, ${width}-bit, through ${path}`;
  return `${binding ? `${binding.name} ${binding.version} over ` : ''}Scotch ${version}, ${width}-bit, ${suffix ? `suffix ${suffix}` : 'no suffix'}, loaded from ${path}`;
}
