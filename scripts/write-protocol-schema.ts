import { readableJson } from '../src/support/json.ts';
import { writeWhole } from '../src/support/write-file.ts';
import { PROTOCOL_SCHEMA_FILE, protocolSchema } from './support/protocol-schema.ts';

writeWhole(PROTOCOL_SCHEMA_FILE, readableJson(protocolSchema()));
