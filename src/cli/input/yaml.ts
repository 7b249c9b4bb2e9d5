import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { decodeBuffer } from 'encoding-sniffer';
import { parse } from 'yaml';
import { LIMITS } from '../../ledger/limits.js';
import { malformed, Problem } from '../../ledger/problem.js';
import { hazardIn, isRecord, spelledOut } from '../../ledger/shape/index.js';
import { aboutFile } from '../failure.js';

const tooLarge = (source: string): Problem =>
  new Problem('too-large', 'limit', `${source} is past the limit of ${LIMITS.requestBytes / 2 ** 20} MiB.`);

function parsed(text: string, source: string): unknown {
  try {
    return parse(text, { merge: true, stringKeys: true, logLevel: 'error' });
  } catch (error) {
    const [cause = ''] = (error as Error).message.split(/:?\n/);
    throw malformed(`${source} cannot be read as YAML: ${cause}.`);
  }
}

/** YAML, and so JSON too, within the limits of a request. */
export function fromYaml(text: string, source: string): unknown {
  const value = parsed(text, source);
  const hazard = hazardIn(value);
  if (hazard) throw malformed(`${source}: ${spelledOut([hazard])}`, hazard.path);
  // Aliases make a document larger than its text.
  if (JSON.stringify(value).length > LIMITS.requestBytes) throw tooLarge(source);
  return value;
}

export async function readYaml(file: string): Promise<unknown> {
  const bytes = await aboutFile(file, () => buffer(createReadStream(file, { end: LIMITS.requestBytes })));
  if (bytes.length > LIMITS.requestBytes) throw tooLarge(file);
  const text = decodeBuffer(bytes, { transportLayerEncodingLabel: 'utf-8' });
  const garbled = text.split('\n').findIndex((line) => /[\0\ufffd]/.test(line));
  if (garbled >= 0) throw malformed(`${file}: line ${garbled + 1} is not UTF-8 text. Save the file as UTF-8.`);
  return fromYaml(text, file);
}

export async function readRules(file: string): Promise<object> {
  const rules = await readYaml(file);
  if (isRecord(rules)) return rules;
  throw malformed(`${file} holds no rules. They are written as "name: value", as "daybook rules" shows them.`);
}
