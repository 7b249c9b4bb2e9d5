// Takes this release's additions to the catalogues into a campaign: listed, previewed, then asked about.
import { additionsTo, type Additions } from '../campaigns/additions.js';
import { malformed } from '../common/errors.js';
import { grouped } from '../common/grouped.js';
import { counted, listed } from '../common/words.js';
import type { Ledger } from '../ledger/ledger.js';
import { paragraph, type Block } from '../reports/document.js';
import { confirm } from './ask.js';
import type { Proposing } from './propose.js';
import { record } from './record.js';
import type { Shell } from './shell.js';

const blocksOf = ({ items, leftOut }: Additions, { system }: Ledger): Block[] => [
  ...Array.from(
    grouped(items, ({ catalogue }) => catalogue),
    ([catalogue, own]) =>
      paragraph(
        `${counted(own.length, `new ${system.rules.catalogues[catalogue]}`)}: ${listed(own.map(({ name }) => name))}.`,
      ),
  ),
  ...leftOut.map(({ name, reason }) => paragraph(`${name} is left out, because ${reason}.`, 'warning')),
];

export async function takeAdditions(shell: Shell, id: string, flags: Proposing): Promise<void> {
  const { character, mode = 'from-now', note = "Took in this release's additions", yes, preview, json } = flags;
  if (character !== undefined) throw malformed('Additions are for the whole campaign, so leave out --character.');
  const ledger = (await shell.ledger(id)).branch();
  const additions = additionsTo(ledger);
  const isEmpty = additions.items.length === 0;
  if (json && (isEmpty || !yes)) return shell.printJson(additions);
  if (!json) await shell.printBlocks(...blocksOf(additions, ledger));
  if (isEmpty) return shell.remark('This release has nothing to add to the campaign.');

  const change = { type: 'change-rules', patch: additions.patch, mode, note };
  if (!yes) {
    await shell.print('');
    await record(shell, id, change, { preview: true });
    if (preview) return;
    if (!shell.canAsk) return shell.remark('Nothing was recorded. To add them, add --yes.');
    if (!(await confirm(shell, 'Add them?'))) return shell.remark('Nothing was recorded.');
  }
  await record(shell, id, change, { json, ifMatch: ledger.head });
}
