import { fieldsOf } from '../../src/common/shape/index.js';
import { reports } from '../../src/reports/registry.js';

/** Each may call all that those before it may. */
export const CALLERS = ['nobody', "another campaign's GM", 'viewer', 'player', 'gm', 'owner'] as const;
const [NOBODY, ANY_KEY] = CALLERS;

interface Row {
  least: (typeof CALLERS)[number];
  /** By default `vale`, which has the history. */
  campaign?: string;
  query?: Record<string, string>;
  /** Given a new id and an export, so that it can be sent many times. */
  body?(given: { id: string; file: string });
}

const NOTE = { type: 'note', character: 'ada', note: 'A quiet day' };
const LOG = 'Character,XP\nAda,5\n';

/** Values for the fields that reports ask for. */
const ASKED = {
  character: 'ada',
  path: 'pools.xp.balance',
  patch: { traits: { brawl: { name: 'Brawl', cost: { flat: 90 } } } },
  mode: 'keep-levels',
  entry: 1,
  fromSeq: 5,
};

function rowsOf({ name, role, query }): [string, Row][] {
  const fields = [...fieldsOf(query)].filter(
    ([field, { required }]) => required || ['patch', 'mode', 'fromSeq'].includes(field),
  );
  const asked = Object.fromEntries(fields.map(([field]) => [field, ASKED[field]]));
  const spelled = Object.entries(asked).map(([field, value]) => [
    field,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
  const campaign = name === 'blanks' ? 'marsh' : 'vale';
  const path = `/campaigns/{campaign}/reports/${name}`;
  const rows: [string, Row][] = [[`GET ${path}`, { least: role, campaign, query: Object.fromEntries(spelled) }]];
  return 'patch' in asked ? [...rows, [`POST ${path}`, { least: role, body: () => asked }]] : rows;
}

/** Every route, with the least caller who may use it. A route that is missing here fails the walk. */
export const ROUTES: Record<string, Row> = {
  'GET /health': { least: NOBODY },
  'GET /session': { least: ANY_KEY },
  'POST /session': { least: ANY_KEY },
  'DELETE /session': { least: ANY_KEY },
  'GET /systems': { least: ANY_KEY },
  'GET /systems/{system}': { least: ANY_KEY },
  'GET /systems/{system}/rules': { least: ANY_KEY },
  'GET /templates': { least: ANY_KEY },
  'GET /templates/{template}/rules': { least: ANY_KEY },
  'GET /systems/{system}/rules/schema': { least: NOBODY },
  'GET /reports': { least: ANY_KEY },
  'GET /backup-failures': { least: ANY_KEY },
  'GET /campaigns': { least: ANY_KEY },
  'POST /campaigns': { least: 'owner', body: ({ id }) => ({ id, system: 'custom' }) },
  'POST /demos': { least: 'owner', body: ({ id }) => ({ id, system: 'custom' }) },
  'POST /restore': { least: 'owner', query: { as: 'restored' }, body: ({ file }) => file },
  'POST /recover': { least: 'owner' },
  'GET /campaigns/{campaign}': { least: 'viewer' },
  'GET /campaigns/{campaign}/characters': { least: 'viewer' },
  'GET /campaigns/{campaign}/characters/{character}': { least: 'viewer' },
  'GET /campaigns/{campaign}/entries': { least: 'viewer' },
  'GET /campaigns/{campaign}/entries/{seq}': { least: 'viewer' },
  'GET /campaigns/{campaign}/rules': { least: 'viewer' },
  'GET /campaigns/{campaign}/rules/additions': { least: 'gm' },
  'GET /campaigns/{campaign}/rules/file': { least: 'viewer' },
  'POST /campaigns/{campaign}/rules/file': { least: 'gm', body: () => 'pools: { gold: null }' },
  'POST /campaigns/{campaign}/rules/formula': {
    least: 'gm',
    body: () => ({ path: 'traits.brawl.cost.formula', formula: 'rank * 3', tryOn: 'bo' }),
  },
  'POST /campaigns/{campaign}/rules/vocabulary': { least: 'gm', body: () => ({ path: 'traits.brawl.max' }) },
  'GET /campaigns/{campaign}/sessions': { least: 'viewer' },
  'GET /campaigns/{campaign}/funds': { least: 'viewer' },
  'GET /campaigns/{campaign}/proposals': { least: 'viewer' },
  'POST /campaigns/{campaign}/proposals/preview': { least: 'gm', body: () => ({ proposals: [1] }) },
  'GET /campaigns/{campaign}/findings': { least: 'viewer' },
  'GET /campaigns/{campaign}/feed': { least: 'viewer', query: { after: '0' } },
  'GET /campaigns/{campaign}/verify': { least: 'viewer' },
  'POST /campaigns/{campaign}/commands': { least: 'player', body: () => NOTE },
  'POST /campaigns/{campaign}/preview': { least: 'player', body: () => NOTE },
  'POST /campaigns/{campaign}/import/preview': { least: 'gm', body: () => LOG },
  'POST /campaigns/{campaign}/import': { least: 'gm', body: () => LOG },
  'GET /campaigns/{campaign}/entries/{seq}/command': { least: 'gm' },
  'GET /campaigns/{campaign}/export': { least: 'gm' },
  'GET /campaigns/{campaign}/backups': { least: 'gm' },
  'POST /campaigns/{campaign}/backups': { least: 'gm' },
  'GET /campaigns/{campaign}/invitations': { least: 'gm' },
  'POST /campaigns/{campaign}/invitations': { least: 'gm', body: () => ({ name: 'Cy', role: 'viewer' }) },
  'PATCH /campaigns/{campaign}/invitations/{invitation}': { least: 'gm', body: () => ({ characters: ['bo'] }) },
  'DELETE /campaigns/{campaign}/invitations/{invitation}': { least: 'gm' },
  ...Object.fromEntries(reports.flatMap(rowsOf)),
};
