/** A layer may import itself, `common` and the layers named beside it. */
const layer = (name, ...below) => ({
  name: `${name}-imports`,
  severity: 'error',
  from: { path: `^src/${name}/` },
  to: { path: '^src/', pathNot: `^src/(${[name, 'common', ...below].join('|')})/` },
});

const application = [
  'ledger',
  'pacing',
  'systems',
  'templates',
  'store',
  'campaigns',
  'reports',
  'access',
  'import',
  'backups',
  'app',
];

module.exports = {
  forbidden: [
    layer('common'),
    layer('ledger'),
    layer('systems', 'ledger'),
    layer('templates'),
    layer('store', 'ledger'),
    layer('pacing', 'ledger'),
    layer('reports', 'ledger', 'pacing'),
    layer('campaigns', 'ledger', 'pacing', 'systems', 'templates', 'store'),
    layer('access', 'ledger', 'store', 'campaigns'),
    layer('import', 'ledger', 'pacing', 'campaigns'),
    layer('backups', 'ledger', 'pacing', 'store', 'campaigns'),
    layer('app', ...application),
    layer('http', ...application),
    layer('cli', ...application, 'http'),
    {
      ...layer('web'),
      to: {
        path: '^src/',
        pathNot:
          '^src/(web/|(common/calendar|common/grouped|common/guided|common/invitees|common/paths|common/sheet-rows|reports/formats/invitation-cards)[.]ts$)',
      },
    },
    {
      name: 'systems-stand-alone',
      severity: 'error',
      from: { path: '^src/systems/([^/]+)/' },
      to: { path: '^src/systems/', pathNot: '^src/systems/($1|common)/' },
    },
    {
      name: 'systems-by-registry',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/systems/' },
      to: { path: '^src/systems/[^/]+/' },
    },
    {
      name: 'rules-do-no-io',
      severity: 'error',
      from: { path: '^src/(common|ledger|systems)/' },
      to: { dependencyTypes: ['core'], pathNot: '^(node:)?(crypto|util)$' },
    },
    {
      name: 'nest-in-http-only',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/http/' },
      to: { path: 'node_modules/(@nestjs|fastify)/' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
