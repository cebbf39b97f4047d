import { graphOnFullDisk } from '../../properties/files/full-disk.ts';
import { excuse } from '../../src/property/index.ts';

export default [
  excuse(
    graphOnFullDisk,
    ['failure-reported'],
    ({ routine }, outputs) => routine === 'graphMapView' && outputs.number('status') === 0,
  ),
];
