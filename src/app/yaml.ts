// YAML, and so JSON too, within the limits of a request.
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type Document } from 'yaml';
import { malformed, tooLarge, type DaybookError } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import { hazardIn, spelledOut } from '../common/shape/index.js';
import { textOf } from '../import/files/text.js';

const MOST_ALIASES = 100;

export interface Yaml {
  readonly value: unknown;
  /** The line of the value at a path or, if there is none, of the nearest that would hold it. */
  readonly lineOf: (path: string) => number | undefined;
}

const tooManyBytes = (source: string): DaybookError =>
  tooLarge(`${source} is past the limit of ${LIMITS.requestBytes / 2 ** 20} MiB.`);

/** The library's own search for a repeated key, and for each alias's anchor, takes minutes on a file of full size. */
function checkNodes(document: Document, lines: LineCounter): void {
  const anchors = new Set<string | undefined>();
  let aliases = 0;
  visit(document, {
    Alias(_, { source, range }) {
      if (++aliases > MOST_ALIASES) throw new Error(`It has more than ${MOST_ALIASES} aliases`);
      if (!anchors.has(source)) throw new Error(`*${source} at line ${lines.linePos(range![0]).line} has no anchor`);
    },
    Value(_, node) {
      anchors.add(node.anchor);
      if (!isMap(node)) return;
      const seen = new Set<unknown>();
      for (const { value, range } of node.items.map(({ key }) => key).filter(isScalar)) {
        if (seen.has(value)) throw new Error(`"${String(value)}" comes again at line ${lines.linePos(range![0]).line}`);
        seen.add(value);
      }
    },
  });
}

function offsetIn(node: unknown, [key, ...rest]: readonly string[]): number | undefined {
  const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
  const item: unknown = isSeq(node) ? node.items[Number(key)] : undefined;
  const start = pair?.key ?? item;
  return isNode(start) ? (offsetIn(pair?.value ?? item, rest) ?? start.range?.[0]) : undefined;
}

function parsed(text: string, source: string): Yaml {
  const lineCounter = new LineCounter();
  try {
    const document = parseDocument(text, { merge: true, stringKeys: true, uniqueKeys: false, lineCounter });
    if (document.errors[0]) throw document.errors[0];
    checkNodes(document, lineCounter);
    const lineOf = (path: string): number | undefined => {
      const offset = offsetIn(document.contents, path.split('.'));
      return offset === undefined ? undefined : lineCounter.linePos(offset).line;
    };
    return { value: document.toJS({ maxAliasCount: MOST_ALIASES + 1 }), lineOf };
  } catch (error) {
    const [cause = ''] = (error as Error).message.split(/:?\n/);
    throw malformed(`${source} cannot be read as YAML: ${cause}.`);
  }
}

export function yamlInText(text: string, source: string): Yaml {
  const yaml = parsed(text, source);
  const hazard = hazardIn(yaml.value);
  if (hazard) throw malformed(`${source}: ${spelledOut([hazard])}`, hazard.path);
  // Aliases make a document larger than its text.
  if (JSON.stringify(yaml.value).length > LIMITS.requestBytes) throw tooManyBytes(source);
  return yaml;
}

export function yamlInFile(bytes: Buffer, file: string): Yaml {
  if (bytes.length > LIMITS.requestBytes) throw tooManyBytes(file);
  const text = textOf(bytes, (line) => malformed(`${file}: line ${line} is not UTF-8 text. Save the file as UTF-8.`));
  return yamlInText(text.replace(/\r\n?/g, '\n'), file);
}
