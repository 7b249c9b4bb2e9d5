import { LIMITS } from '../../common/limits.js';
import { hazardIn, isRecord, spelledOut } from '../../common/shape/index.js';
import type { AnyCommand } from '../../ledger/system/command.js';
import { tooManyEntries, Unreadable } from '../errors.js';
import { LINE_END } from '../files/text.js';
import { readYaml, type Listed } from '../files/yaml.js';
import type { Item, Log, Reading } from '../log.js';

function checkCount(file: string, count: number): void {
  if (count > LIMITS.entriesPerImport) throw tooManyEntries(file);
}

function json(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return error;
  }
}

function fromJsonLines(text: string, { file, errors }: Reading): Listed[] {
  const lines = text.split(LINE_END).flatMap((line, index) => (line.trim() ? [[index + 1, line] as const] : []));
  checkCount(file, lines.length);
  return lines.flatMap(([row, line]): Listed[] => {
    const value = json(line);
    if (!(value instanceof Error)) return [[row, value]];
    errors.add({ row }, `This line is not JSON: ${value.message}.`);
    return [];
  });
}

async function valuesIn(text: string, reading: Reading): Promise<Listed[]> {
  const [first = ''] = text.trimStart().split(/[\r\n]/, 1);
  if (
    /\.(jsonl|ndjson)$/i.test(reading.file)
      ? !first.startsWith('[')
      : isRecord(json(first)) && /^\{.*"type"/.test(first)
  )
    return fromJsonLines(text, reading);
  const whole = first.startsWith('[') ? json(text) : undefined;
  return Array.isArray(whole) ? whole.map((value, index) => [index + 1, value]) : readYaml(text, reading);
}

/** A list of commands, in YAML, JSON Lines or JSON. They keep the order of the file. */
export async function readCommandList(text: string, reading: Reading): Promise<Log> {
  const { file, errors } = reading;
  reading.layout.form = 'commands';
  const values = await valuesIn(text, reading);
  checkCount(file, values.length);
  const items = values.flatMap(([row, value]): Item[] => {
    const hazard = hazardIn(value);
    if (hazard || !isRecord(value) || typeof value.type !== 'string') {
      errors.add(
        { row, column: hazard?.path ?? 'type' },
        hazard ? spelledOut([hazard]) : 'A command must be an object with a type.',
      );
      return [];
    }
    if ('hash' in value && 'seq' in value)
      throw new Unreadable('This is an export of a campaign. Take it in with "daybook restore".', { row });
    const { character, note, day } = value;
    return [
      {
        row,
        character: typeof character === 'string' ? character : undefined,
        note: typeof note === 'string' ? note : undefined,
        day: typeof day === 'number' ? day : undefined,
        content: { kind: 'command', command: value as AnyCommand },
      },
    ];
  });
  return { items };
}
