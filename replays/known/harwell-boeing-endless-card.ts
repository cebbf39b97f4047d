import { type Damage, damagedFile, damagedFiles, TEXTS } from '../../properties/files/damaged.ts';
import { avoid } from '../../src/property/index.ts';

const HARWELL_BOEING_HEADER_LINES = 4;

export default [avoid(damagedFiles, endsWithCard)];

function endsWithCard(inputs: Damage): boolean {
  if (inputs.reader !== 'graphGeomLoadHabo' || inputs.damage !== 'cut short') return false;
  const { text } = damagedFile(inputs);
  const isPastHeader = text.split('\n').length > HARWELL_BOEING_HEADER_LINES;
  return isPastHeader && TEXTS.graphGeomLoadHabo(inputs.graph)[text.length] === '\n';
}
