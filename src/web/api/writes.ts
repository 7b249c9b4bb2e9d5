// Every request that stores something, but for backing up and recovering, which do no more when repeated.
// Each is plain data, so that it can be kept and sent again after a reload.
import { answerTo, api, within } from './client.js';
import type { paths } from './generated/schema.js';
import type { Api, Command } from './types.js';

export type ImportOptions = NonNullable<paths['/api/campaigns/{campaign}/import']['post']['parameters']['query']>;

interface Sending {
  readonly headers: Readonly<Record<string, string>>;
  readonly signal: AbortSignal;
}

/** Forms build commands from schemas as the app runs, so it is the server that checks them. */
export const bodyOf = (commands: readonly Command[]): Api['Commands'] =>
  (commands.length === 1 ? commands[0] : commands) as Api['Commands'];

/** The browser streams a file, whatever its size. */
export const uploading = (file: Blob): { body: string; bodySerializer: () => Blob } => ({
  body: '',
  bodySerializer: () => file,
});

const ifLast = (seq: number | undefined): Sending['headers'] => (seq === undefined ? {} : { 'If-Match': `"${seq}"` });

interface Inputs {
  /** With `after`, it is refused unless that entry is still the last. */
  record: { campaign: string; commands: readonly Command[]; after?: number };
  import: { campaign: string; file: Blob; query: ImportOptions; after: number };
  createCampaign: { id: string; name: string; system: string; template?: string } & Pick<
    Api['Settings'],
    'approval' | 'sheets'
  >;
  createDemo: { id: string; system: string };
  restore: { file: Blob; as?: string };
  invite: { campaign: string; name: string; role: Api['Role']; characters: string[] };
  /** Of players. */
  inviteMany: { campaign: string; people: readonly { name: string; characters: string[] }[] };
  assign: { campaign: string; invitation: string; characters: string[] };
  revoke: { campaign: string; invitation: string };
}

interface Answers {
  record: Api['Recorded'];
  import: Api['ImportAnswer'];
  createCampaign: { id: string };
  createDemo: { id: string };
  restore: Api['Restored'];
  invite: Api['IssuedInvitation'];
  inviteMany: Api['IssuedInvitation'][];
  assign: Api['Invitation'];
  revoke: unknown;
}

export type Kind = keyof Inputs;
export type Input<Of extends Kind = Kind> = Inputs[Of];
export type Answer<Of extends Kind = Kind> = Answers[Of];

const INVITATION = '/api/campaigns/{campaign}/invitations/{invitation}';

const WRITES: { [Of in Kind]: (input: Input<Of>, sending: Sending) => Promise<Answer<Of>> } = {
  record: ({ campaign, commands, after }, { headers, signal }) =>
    answerTo(
      api.POST('/api/campaigns/{campaign}/commands', {
        ...within(campaign),
        body: bodyOf(commands),
        headers: { ...headers, ...ifLast(after) },
        signal,
      }),
    ),
  import: ({ campaign, file, query, after }, { headers, signal }) =>
    answerTo(
      api.POST('/api/campaigns/{campaign}/import', {
        params: { path: { campaign }, query },
        ...uploading(file),
        headers: { ...headers, ...ifLast(after), 'content-type': 'application/octet-stream' },
        signal,
      }),
    ),
  createCampaign: (body, sending) => answerTo(api.POST('/api/campaigns', { body, ...sending })),
  createDemo: (body, sending) => answerTo(api.POST('/api/demos', { body, ...sending })),
  restore: ({ file, as }, { headers, signal }) =>
    answerTo(
      api.POST('/api/restore', {
        params: { query: { as } },
        ...uploading(file),
        headers: { ...headers, 'content-type': 'application/x-ndjson' },
        signal,
      }),
    ),
  invite: ({ campaign, ...body }, sending) =>
    answerTo(api.POST('/api/campaigns/{campaign}/invitations', { ...within(campaign), body, ...sending })),
  // Each has a key of its own, so sending the list again gives the same links and makes only those that are missing.
  async inviteMany({ campaign, people }, { headers, signal }) {
    const issued = [];
    for (const [index, person] of people.entries()) {
      const keyed = { 'Idempotency-Key': `${headers['Idempotency-Key']}-${index}` };
      issued.push(await WRITES.invite({ campaign, role: 'player', ...person }, { headers: keyed, signal }));
    }
    return issued;
  },
  assign: ({ characters, ...path }, sending) =>
    answerTo(api.PATCH(INVITATION, { params: { path }, body: { characters }, ...sending })),
  revoke: (path, sending) => answerTo(api.DELETE(INVITATION, { params: { path }, ...sending })),
};

export const write = <Of extends Kind>(kind: Of, input: Input<Of>, sending: Sending): Promise<Answer<Of>> =>
  WRITES[kind](input, sending);
