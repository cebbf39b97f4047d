import { EXPOSURE_MEANINGS, EXPOSURES } from '../../model/exposure.ts';
import { HARM, type Ranked } from '../../model/severity.ts';
import { type Colors, padColumns } from '../style.ts';

/** How many defects there are of each exposure and harm. Rows and columns without any are left out. */
export function harmTable(defects: readonly Ranked[], colors: Colors): string[] {
  if (defects.length === 0) return [];
  const symptoms = HARM.filter((symptom) => defects.some((one) => one.symptom === symptom));
  const counted = EXPOSURES.flatMap((exposure) => {
    const alike = defects.filter((one) => (one.exposure ?? 'ordinary') === exposure);
    const cells = symptoms.map((symptom) => `${alike.filter((one) => one.symptom === symptom).length || '·'}`);
    return alike.length > 0 ? [[exposure, ...cells, EXPOSURE_MEANINGS[exposure]]] : [];
  });
  const [header, ...rows] = padColumns(
    [['exposure', ...symptoms], ...counted],
    symptoms.map((_, at) => at + 1),
  );
  const lines = rows.map((row) => row.with(-1, colors.dim(row.at(-1)!.trimEnd())).join('  '));
  return [colors.dim(header!.join('  ')), ...lines].map((line) => `  ${line}`);
}
