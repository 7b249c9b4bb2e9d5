import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { isScalar, LineCounter, parseDocument, visit, type Document } from 'yaml';
import { malformed, tooLarge, type DaybookError } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { hazardIn, isRecord, spelledOut } from '../../common/shape/index.js';
import { textOf } from '../../import/files/text.js';
import { aboutFile } from '../errors.js';

const MOST_ALIASES = 100;

const tooManyBytes = (source: string): DaybookError =>
  tooLarge(`${source} is past the limit of ${LIMITS.requestBytes / 2 ** 20} MiB.`);

/** The library's own search for a repeated key, and for each alias's anchor, takes minutes on a file of full size. */
function checkNodes(document: Document, lines: LineCounter): void {
  let aliases = 0;
  visit(document, {
    Alias() {
      if (++aliases > MOST_ALIASES) throw new Error(`It has more than ${MOST_ALIASES} aliases`);
    },
    Map(_, map) {
      const seen = new Set<unknown>();
      for (const { value, range } of map.items.map(({ key }) => key).filter(isScalar)) {
        if (seen.has(value)) throw new Error(`"${String(value)}" comes again at line ${lines.linePos(range![0]).line}`);
        seen.add(value);
      }
    },
  });
}

function parsed(text: string, source: string): unknown {
  const lineCounter = new LineCounter();
  try {
    const document = parseDocument(text, { merge: true, stringKeys: true, uniqueKeys: false, lineCounter });
    if (document.errors[0]) throw document.errors[0];
    checkNodes(document, lineCounter);
    return document.toJS({ maxAliasCount: MOST_ALIASES + 1 });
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
  if (JSON.stringify(value).length > LIMITS.requestBytes) throw tooManyBytes(source);
  return value;
}

export async function readYaml(file: string): Promise<unknown> {
  const bytes = await aboutFile(file, () => buffer(createReadStream(file, { end: LIMITS.requestBytes })));
  if (bytes.length > LIMITS.requestBytes) throw tooManyBytes(file);
  const text = textOf(bytes, (line) => malformed(`${file}: line ${line} is not UTF-8 text. Save the file as UTF-8.`));
  return fromYaml(text.replace(/\r\n?/g, '\n'), file);
}

export async function readRules(file: string): Promise<object> {
  const rules = await readYaml(file);
  if (isRecord(rules)) return rules;
  throw malformed(`${file} holds no rules. They are written as "name: value", as "daybook rules" shows them.`);
}
