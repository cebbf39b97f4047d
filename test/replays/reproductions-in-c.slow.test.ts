import { testPrograms } from './in-c.ts';

testPrograms('its reproduction');
