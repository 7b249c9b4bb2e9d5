import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { malformed, tooLarge } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import { textOf } from '../import/files/text.js';
import { aboutFile } from './errors.js';
import type { Shell } from './shell.js';

export interface Invitee {
  readonly name: string;
  readonly characters?: string[];
}

/** A name on each line, and after a colon or a tab their characters: "Sam: Ada, Pip". `-` is standard input. */
export async function inviteesIn(shell: Shell, file: string): Promise<Invitee[]> {
  const bytes = await aboutFile(file, () =>
    buffer(file === '-' ? shell.terminal.stdin : createReadStream(file, { end: LIMITS.requestBytes })),
  );
  if (bytes.length > LIMITS.requestBytes) throw tooLarge(`${file} is too long for a list of names.`);
  return textOf(bytes, (line) => malformed(`${file}: line ${line} is not UTF-8 text. Save the file as UTF-8.`))
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .map((line) => {
      const [, name = '', own = ''] = /^([^:\t]*)[:\t]?(.*)$/s.exec(line)!;
      const characters = own.split(/[,\t]/).flatMap((each) => each.trim() || []);
      return { name: name.trim(), ...(characters.length > 0 && { characters }) };
    });
}
