import { testPrograms } from './in-c.ts';

testPrograms('the emitted program');
