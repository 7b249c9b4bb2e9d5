import { open } from 'node:fs/promises';
import type { Command } from 'commander';
import { renderUnicodeCompact } from 'uqr';
import { NewInvitation, type Invitation } from '../../access/invitation.js';
import { DEFAULT_PORT, lanAddress, originAt, signInLink } from '../../app/addresses.js';
import { DaybookError, malformed } from '../../common/errors.js';
import { checked, flag, Optional, schemaOf, text, whole } from '../../common/shape/index.js';
import { listed, noSuch } from '../../common/words.js';
import { table } from '../../reports/document.js';
import { invitationCards, type Card } from '../../reports/formats/invitation-cards.js';
import { aboutFile } from '../errors.js';
import { addFlags, fieldsFrom } from '../input/flags.js';
import { Names } from '../input/names.js';
import { readInvitees } from '../invitees.js';
import { JSON_OPTION, type Output } from '../options.js';
import { checkNotStore } from '../report-command.js';
import type { Shell } from '../shell.js';

class Listening {
  @Optional(whole(0, 65_535), `The server's port (default: ${DEFAULT_PORT})`) port?: number;
  @Optional(text(), "The server's address (default: 127.0.0.1)") host?: string;
  @Optional(flag(), "Over the local network, for the table's phones") lan?: boolean;
}

const LISTENING = schemaOf(Listening);
const INVITATION = schemaOf(NewInvitation);
const [BLACK_GROUND_WHITE_INK, RESET] = ['\x1b[40;97m', '\x1b[0m'];

const listeningFrom = async (flags: object): Promise<Listening> =>
  checked(Listening, await fieldsFrom(LISTENING, flags), 'The server');

/** Where a link should lead. The command line cannot know how a server was started, so it takes the same flags. */
async function originFrom(shell: Shell, flags: object): Promise<string> {
  const { port, host, lan } = await listeningFrom(flags);
  const { publicUrl } = shell.settings;
  if (publicUrl && port === undefined && host === undefined && !lan) return publicUrl;
  const address = host ?? (lan ? lanAddress() : '127.0.0.1');
  if (!address) throw new DaybookError('refused', 'no-network', 'This machine is on no local network. Give --host.');
  return originAt(address, port ?? DEFAULT_PORT);
}

/** The colours are fixed, since a light terminal would show the code's negative, which some phones cannot read. */
async function printQrCode(shell: Shell, url: string): Promise<void> {
  if (!shell.terminal.stdout.isTTY) return;
  const lines = renderUnicodeCompact(url, { border: 2 }).split('\n');
  await shell.write(lines.map((line) => `${BLACK_GROUND_WHITE_INK}${line}${RESET}\n`).join(''));
}

interface Inviting extends Output, Listening {
  readonly list?: string;
  readonly output?: string;
}

/** All are checked before any is made. */
async function requestsFor(shell: Shell, id: string, named: string[], flags: Inviting): Promise<NewInvitation[]> {
  const fromList = flags.list === undefined ? [] : await readInvitees(shell, flags.list);
  const invitees = [...named.map((name) => ({ name })), ...fromList];
  if (invitees.length === 0) throw malformed('Say whom to invite: give their names, or a --list.');
  const fields = await fieldsFrom(INVITATION, flags);
  if (fields.characters && invitees.length > 1)
    throw malformed('--characters is for one person. In a --list, write a line for each, such as "Sam: ada, pip".');
  const names = new Names(await shell.ledger(id));
  return invitees.map((invitee) => {
    const request = names.inFields(INVITATION, { role: 'player', ...fields, ...invitee });
    return checked(
      NewInvitation,
      request,
      invitees.length > 1 ? `The invitation of "${invitee.name}"` : 'An invitation',
    );
  });
}

async function printLink(shell: Shell, { name, role, characters, url }: Invitation & Card): Promise<void> {
  const playing = characters.length > 0 ? `, with ${listed(characters)}` : '';
  await shell.print(`Invited ${name} as a ${role}${playing}. The link is shown only this once:`, url);
}

async function invite(shell: Shell, id: string, named: string[], flags: Inviting): Promise<void> {
  const { list, output, json } = flags;
  const origin = await originFrom(shell, flags);
  const requests = await requestsFor(shell, id, named, flags);
  const isOne = list === undefined && requests.length === 1;
  if (output !== undefined) checkNotStore(shell, output);
  // The keys cannot be shown again, so the file must be sure before any is made. Only its owner may read it.
  const file = output === undefined ? undefined : await aboutFile(output, () => open(output, 'w', 0o600));
  const invitations: (Invitation & Card)[] = [];
  try {
    for (const request of requests) {
      const invitation = await (await shell.daybook()).keys.invite(id, { ...request });
      invitations.push({ ...invitation, url: signInLink(origin, invitation.key) });
      if (!json) await printLink(shell, invitations.at(-1)!);
    }
    if (json) await shell.printJson(isOne ? invitations[0] : { invitations });
    else if (isOne) await printQrCode(shell, invitations[0]!.url);
    const { name } = (await shell.ledger(id)).settings;
    if (file) await aboutFile(output!, () => file.writeFile(invitationCards(name, invitations)));
  } finally {
    await file?.close();
  }
  if (json) return;
  if (file) shell.remark(`Wrote ${output}, to print and cut up. Whoever has a card can sign in with it.`);
  if (origin.includes('//127.0.0.1:'))
    shell.remark('That link works on this machine only. For phones, give --lan both here and to "daybook serve".');
}

async function listInvitations(shell: Shell, id: string, { json }: Output): Promise<void> {
  const invitations = await (await shell.daybook()).keys.invitations(id);
  if (json) return shell.printJson({ invitations });
  if (invitations.length === 0) return shell.print(`Nobody is invited. Try "daybook invite ${id} NAME".`);
  await shell.printBlocks(
    table(invitations, [
      ['Id', ({ id }) => id],
      ['Name', ({ name }) => name],
      ['Role', ({ role }) => role],
      ['Characters', ({ characters }) => characters.join(', '), 'prose'],
      ['Since', ({ createdAt }) => createdAt.slice(0, 10)],
    ]),
  );
}

async function invitationFor(shell: Shell, id: string, who: string): Promise<Invitation> {
  const invitations = await (await shell.daybook()).keys.invitations(id);
  const named = invitations.filter(({ name }) => name.toLowerCase() === who.toLowerCase());
  const found = invitations.find((each) => each.id === who) ?? (named.length === 1 ? named[0] : undefined);
  if (found) return found;
  const detail =
    named.length > 1
      ? `Several invitations are for ${who}. Give the id: ${listed(
          named.map((each) => each.id),
          'or',
        )}.`
      : noSuch(
          'invitation',
          who,
          invitations.flatMap((each) => [each.name, each.id]),
        );
  throw new DaybookError('not-found', 'unknown-invitation', detail);
}

async function revoke(shell: Shell, id: string, who: string, { json }: Output): Promise<void> {
  const invitation = await invitationFor(shell, id, who);
  await (await shell.daybook()).keys.revoke(id, invitation.id);
  await (json ? shell.printJson(invitation) : shell.print(`Revoked ${invitation.name}'s invitation.`));
}

async function assign(shell: Shell, id: string, who: string, characters: string[], { json }: Output): Promise<void> {
  const { keys } = await shell.daybook();
  const names = new Names(await shell.ledger(id));
  const own = characters.flatMap((word) => word.split(',')).map((typed) => names.holder(typed));
  const invitation = await keys.assign(id, (await invitationFor(shell, id, who)).id, { characters: own });
  await (json ? shell.printJson(invitation) : shell.print(`${invitation.name} now plays ${listed(own)}.`));
}

async function replaceOwnerKey(shell: Shell, flags: Output): Promise<void> {
  const origin = await originFrom(shell, flags);
  const key = await (await shell.daybook()).keys.replaceOwnerKey();
  const url = signInLink(origin, key);
  if (flags.json) return shell.printJson({ key, url });
  await shell.print('Made a new owner key; the old one no longer works. Sign in with:', url);
}

export function register(program: Command, shell: Shell): void {
  program.commandsGroup('Share:');
  addFlags(program.command('serve'), LISTENING)
    .description('Serve the web app and the HTTP API')
    .action(async (flags: object) => {
      const { port = DEFAULT_PORT, host, lan } = await listeningFrom(flags);
      const { serve } = await import('../../http/serve.js');
      await serve(shell.settings, { port, host, lan }, (greeting) => shell.write(greeting));
    });
  const { name, role, ...optional } = INVITATION.properties!;
  const invitation = { role: { ...role, description: `${role!.description} (default: player)` }, ...optional };
  addFlags(program.command('invite <campaign> [names...]'), { properties: { ...invitation, ...LISTENING.properties } })
    .description('Make a sign-in link and its QR code for each person')
    .option('--list <file>', 'More people, a line for each, such as "Sam: ada, pip"; - is standard input')
    .option('--output <file>', 'Write their QR codes on an HTML page, to print and cut up')
    .option(...JSON_OPTION)
    .action((id: string, who: string[], flags: Inviting) => invite(shell, id, who, flags));
  program
    .command('invitations <campaign>')
    .description('List who is invited')
    .option(...JSON_OPTION)
    .action((id: string, flags: Output) => listInvitations(shell, id, flags));
  program
    .command('assign <campaign> <who> <characters...>')
    .description('Give an invited player other characters')
    .option(...JSON_OPTION)
    .action((id: string, who: string, own: string[], flags: Output) => assign(shell, id, who, own, flags));
  program
    .command('revoke <campaign> <who>')
    .description('End an invitation, by its id or name')
    .option(...JSON_OPTION)
    .action((id: string, who: string, flags: Output) => revoke(shell, id, who, flags));
  addFlags(program.command('owner-key'), LISTENING)
    .description('Replace the owner key, and print a sign-in link')
    .option(...JSON_OPTION)
    .action((flags: Output) => replaceOwnerKey(shell, flags));
}
