// What passes between the GM and the players: proposals, funds and settings.
import type { Command } from 'commander';
import { approvable } from '../../campaigns/approvable.js';
import { previewedProposals, type Proposal } from '../../campaigns/proposals.js';
import { malformed, refused } from '../../common/errors.js';
import { entrySeq, Field, flag, listOf, Optional, prose, schemaOf } from '../../common/shape/index.js';
import { completed } from '../../common/task.js';
import { counted, inUnit, listed } from '../../common/words.js';
import { configure } from '../../ledger/commands/configure.js';
import { handlersOf } from '../../ledger/commands/handlers.js';
import { read } from '../../ledger/commands/request/read.js';
import { fundsIn } from '../../ledger/table/funds.js';
import { openProposals } from '../../ledger/table/proposals.js';
import { told, type Told } from '../../reports/changes/inbox.js';
import { paragraph, table, when, type Phrase } from '../../reports/document.js';
import { priced } from '../../reports/history/sentences.js';
import { fundsTable } from '../../reports/sheets/party.js';
import { legendOf, spelled, type Legend } from '../../reports/sheets/readings.js';
import { addFlags, fieldsFrom } from '../input/flags.js';
import { JSON_OPTION, type Output } from '../options.js';
import { addRecordingFlags, record, type Recording } from '../record.js';
import type { Shell } from '../shell.js';

const phraseFor = ({ sentences, note, claims, rolled, refusal }: Proposal & Told): Phrase => ({
  text: sentences.join('; '),
  tone: refusal && 'warning',
  asides: [
    ...when(note, `"${note}"`),
    ...claims.map(({ what, given }) => `Claims ${what}${given && `: ${given}`}`),
    ...when(rolled, 'The dice are rolled when it is approved.'),
    ...when(refusal, `Refused now: ${refusal?.detail}`),
  ],
});

const amountsIn = (amounts: Told['left'], pools: Legend['pools']): string =>
  listed(Object.entries(amounts).map(([pool, amount]) => inUnit(amount, pools[pool] ?? { unit: pool })));

async function listProposals(shell: Shell, id: string, { json }: Output): Promise<void> {
  const proposals: (Proposal & Told)[] = [];
  for await (const { proposal, before, after } of previewedProposals(await shell.campaigns(), id, shell.actor))
    proposals.push({ ...proposal, ...told(proposal, before, after, 'gm') });
  if (json) return shell.printJson({ proposals });
  if (proposals.length === 0) return shell.print('No proposal is waiting.');
  const { pools } = legendOf(await shell.ledger(id));
  await shell.printBlocks(
    table(proposals, [
      ['Entry', ({ seq }) => seq, 'ordinal'],
      ['From', ({ actor }) => actor],
      ['For', ({ name }) => name],
      ['What', phraseFor, 'prose'],
      // Where dice decide, the sentence has no price.
      ...when(
        proposals.some(({ rolled }) => rolled),
        ['Costs', ({ moved }: Told) => listed(priced(moved, pools)), 'number'] as const,
      ),
      ['Leaves', ({ left }) => amountsIn(left, pools), 'number'],
    ]),
    paragraph(`Answer with "daybook approve ${id}" or "daybook decline ${id}", and the entries or --all.`, 'muted'),
  );
}

class Answer {
  @Field(listOf(entrySeq()), "The proposals' entries") entries!: number[];
  @Optional(flag(), 'Every proposal that is waiting') all?: boolean;
  @Optional(prose(), 'The reason, for the player to read') note?: string;
  @Optional(flag(), 'Although a rule refuses it (needs a note)') override?: boolean;
}

async function answer(shell: Shell, id: string, type: string, entries: string[], flags: Recording): Promise<void> {
  const given = await fieldsFrom(schemaOf(Answer), { ...flags, entries });
  const { entries: named, all, ...fields } = given as Partial<Answer>;
  if (Boolean(named) === Boolean(all))
    throw malformed(`Give either the proposals' entries or --all. "daybook proposals ${id}" lists them.`);
  const ledger = await shell.ledger(id);
  const seqs = named ?? openProposals(ledger).map(({ seq }) => seq);
  if (seqs.length === 0) throw refused('not-open', 'No proposal is waiting.');
  const commandsFor = (some: readonly number[]): object[] => some.map((seq) => ({ type, seq, ...fields }));
  if (named || type === 'decline') return record(shell, id, commandsFor(seqs), flags);
  // A wrong flag is no fault of any proposal.
  read(handlersOf(ledger.system), commandsFor(seqs)[0]);
  const { passing, refused: failing } = completed(approvable(ledger, seqs, fields));
  const reasons = failing.map(({ seq, refusal }) => `Entry ${seq} stays open. ${refusal.detail}`);
  if (passing.length === 0) {
    const first = `${counted(reasons.length, 'proposal')} waiting, and none can be approved. ${reasons[0]}`;
    throw refused('nothing-to-record', first);
  }
  await record(shell, id, commandsFor(passing), flags);
  const untried = seqs.length - passing.length - failing.length;
  shell.remark(
    ...reasons,
    ...when(untried, `${counted(untried, 'more proposal')} did not fit in one request. Run this again.`),
  );
}

async function listFunds(shell: Shell, id: string, { json }: Output): Promise<void> {
  const funds = fundsIn(await shell.ledger(id));
  if (json) return shell.printJson({ funds });
  if (funds.length === 0) return shell.print(`There is no fund yet. See "daybook do ${id} create-fund --help".`);
  await shell.printBlocks(fundsTable(funds));
}

const { type, gmNote, override, session, note, ...settings } = schemaOf(configure.shape).properties!;
const SETTINGS = { properties: { ...settings, note: note! } };

async function showOrConfigure(shell: Shell, id: string, flags: Recording): Promise<void> {
  const fields = await fieldsFrom(SETTINGS, flags);
  if (Object.keys(fields).length > 0) return record(shell, id, { type: 'configure', ...fields }, flags);
  const current = (await shell.ledger(id)).settings;
  if (flags.json) return shell.printJson(current);
  await shell.printBlocks(
    table(Object.entries(current) as [string, string | number | boolean][], [
      ['Setting', ([name]) => name],
      ['Now', ([, value]) => spelled(value)],
      ['Meaning', ([name]) => settings[name]!.description, 'prose'],
    ]),
  );
}

export function register(program: Command, shell: Shell): void {
  program.commandsGroup('At the table:');
  program
    .command('proposals <campaign>')
    .description('List what the players ask for, with prices')
    .option(...JSON_OPTION)
    .action((id: string, flags: Output) => listProposals(shell, id, flags));
  const { entries, ...approving } = schemaOf(Answer).properties!;
  const answers = [
    ['approve', "Carry out some proposals, or all that can be, at today's prices", approving],
    ['decline', 'Turn down some proposals, or all', { all: approving.all!, note: approving.note! }],
  ] as const;
  for (const [decision, summary, properties] of answers) {
    const command = program.command(decision).argument('<campaign>').argument('[entries...]', entries!.description);
    addRecordingFlags(addFlags(command, { properties }))
      .description(summary)
      .action((id: string, named: string[], flags: Recording) => answer(shell, id, decision, named, flags));
  }
  program
    .command('funds <campaign>')
    .description('List the funds and their balances')
    .option(...JSON_OPTION)
    .action((id: string, flags: Output) => listFunds(shell, id, flags));
  addRecordingFlags(addFlags(program.command('configure <campaign>'), SETTINGS))
    .description("Show or change the campaign's name and settings")
    .action((id: string, flags: Recording) => showOrConfigure(shell, id, flags));
}
