// The file and the options that `import` and `audit` both take.
import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { LIMITS } from '../../common/limits.js';
import { checked, schemaOf } from '../../common/shape/index.js';
import type { Import } from '../../import/importer.js';
import { ImportOptions } from '../../import/options.js';
import { aboutFile } from '../errors.js';
import { JSON_OPTION, type Output } from '../options.js';
import { addFlags, fieldsFrom } from './flags.js';

export interface ImportFlags extends Output {
  readonly map?: string[];
}

/** A header may hold commas, so `--map` is not split as other lists are. */
const { map, ...PLAIN } = schemaOf(ImportOptions).properties!;

export function addImportFlags(command: Command, without: readonly (keyof ImportOptions)[] = []): Command {
  const properties = Object.fromEntries(
    Object.entries(PLAIN).filter(([name]) => !without.some((each) => each === name)),
  );
  command.option('--map <header=meaning>', map!.description!, (pair, earlier: string[] = []) => [...earlier, pair]);
  return addFlags(command, { properties }).option(...JSON_OPTION);
}

export async function importInputFrom(path: string, flags: ImportFlags): Promise<Import & { options: ImportOptions }> {
  const options = checked(
    ImportOptions,
    { ...(await fieldsFrom({ properties: PLAIN }, flags)), map: flags.map },
    'import',
  );
  // One byte past the limit is enough to refuse the file.
  const bytes = await aboutFile(path, () => buffer(createReadStream(path, { end: LIMITS.importBytes })));
  return { file: basename(path), bytes, options };
}
