import { spawnSync } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DaybookError } from '../common/errors.js';
import { confirm } from './ask.js';
import type { Shell } from './shell.js';

function openEditor({ terminal: { env } }: Shell, file: string): void {
  const editor = env.VISUAL || env.EDITOR || (process.platform === 'win32' ? 'notepad' : 'vi');
  // An editor's name may come with flags, as in `code --wait`.
  const { status } = spawnSync(`${editor} "${file}"`, { shell: true, stdio: 'inherit', env });
  if (status !== 0) throw new DaybookError('refused', 'editor', `The editor "${editor}" failed. EDITOR names another.`);
}

interface Editing {
  readonly name: string;
  readonly text: string;
  /** Says whether the edit has served its purpose. */
  use(file: string): Promise<boolean>;
  /** How to go on with an edit that has not. */
  advice(file: string): string;
}

async function untilUsable(shell: Shell, file: string, editing: Editing): Promise<boolean> {
  for (;;) {
    openEditor(shell, file);
    try {
      return await editing.use(file);
    } catch (error) {
      if (!(error instanceof DaybookError) || error.code === 'stopped' || !shell.canAsk) throw error;
      shell.remark(error.message);
      if (!(await confirm(shell, 'Edit again?')))
        throw new DaybookError(error.kind, error.code, 'Nothing was recorded.');
    }
  }
}

/** Lets the user edit a text. The file is deleted only if it was used or is unchanged, so no edit is lost. */
export async function edit(shell: Shell, editing: Editing): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'daybook-'));
  const file = join(folder, editing.name);
  await writeFile(file, editing.text);
  let used = false;
  try {
    used = await untilUsable(shell, file, editing);
  } finally {
    if (used || (await readFile(file, 'utf8').catch(() => '')) === editing.text) await rm(folder, { recursive: true });
    else shell.remark(editing.advice(file));
  }
}
