import { boundGraph } from '../../properties/context/bound-graph.ts';
import { avoid } from '../../src/property/index.ts';

export default [avoid(boundGraph, ({ task }) => task === 'graphInducePart')];
