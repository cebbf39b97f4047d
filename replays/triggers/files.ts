import { type Damage, damagedFile, damagedFiles, TEXTS } from '../../properties/files/damaged.ts';
import { graphOnFullDisk } from '../../properties/files/full-disk.ts';
import { avoid, edgeCount, excuse, type Triggers } from '../../src/property/index.ts';
import { graphFileTriggers } from './graph-files.ts';

const HARWELL_BOEING_HEADER_LINES = 4;

export const filesTriggers: Triggers = {
  ...graphFileTriggers,
  'graph-load-frees-twice': [
    avoid(damagedFiles, ({ graph, damage }) => damage === 'an arc count too low' && edgeCount(graph) === 0),
  ],
  // With labels, every file is refused at once.
  'order-load-trusts-count': [
    avoid(damagedFiles, ({ graph, damage }) => damage === 'ranks of a larger graph' && !graph.labels),
  ],
  'harwell-boeing-unchecked-fields': [
    avoid(damagedFiles, ({ reader, damage }) => reader === 'graphGeomLoadHabo' && damage === 'a word for a number'),
  ],
  'harwell-boeing-endless-card': [avoid(damagedFiles, endsWithCard)],
  'map-view-ignores-full-disk': [
    excuse(
      graphOnFullDisk,
      ['failure-reported'],
      ({ routine }, outputs) => routine === 'graphMapView' && outputs.number('status') === 0,
    ),
  ],
};

function endsWithCard(inputs: Damage): boolean {
  if (inputs.reader !== 'graphGeomLoadHabo' || inputs.damage !== 'cut short') return false;
  const { text } = damagedFile(inputs);
  const isPastHeader = text.split('\n').length > HARWELL_BOEING_HEADER_LINES;
  return isPastHeader && TEXTS.graphGeomLoadHabo(inputs.graph)[text.length] === '\n';
}
