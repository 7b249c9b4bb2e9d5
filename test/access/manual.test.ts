import { readFileSync, writeFileSync } from 'node:fs';
import { handlersOf } from '../../src/ledger/commands/handlers.js';
import { systems } from '../../src/systems/index.js';

const PAGE = 'docs/access.md';
const TABLE = /(?<=<!-- prettier-ignore-start -->\n).*(?=\n<!-- prettier-ignore-end -->)/s;

const commandsOf = (system) => [...handlersOf(system).values()];
const needsGmAtTimes = (handler) => handler.gmOnly !== undefined || handler.type === 'undo';

/** A command can be in both of the middle columns. */
const COLUMNS = {
  Player: (handler) => handler.role === 'player' && !handler.claim && !needsGmAtTimes(handler),
  'Player, but can be a claim': (handler) => handler.claim !== undefined,
  'Player, but some uses need a GM': needsGmAtTimes,
  'GM only': (handler) => handler.role === 'gm',
};
const standingOf = (handler) =>
  Object.values(COLUMNS)
    .map((holds) => holds(handler))
    .join();

const isEverywhere = (handler) =>
  systems.every((system) =>
    commandsOf(system).some((each) => each.type === handler.type && standingOf(each) === standingOf(handler)),
  );

function row(label, handlers) {
  const cell = (holds) =>
    handlers
      .filter(holds)
      .map(({ type }) => `\`${type}\``)
      .join(', ');
  return `| ${label} | ${Object.values(COLUMNS).map(cell).join(' | ')} |`;
}

const table = [
  `| System | ${Object.keys(COLUMNS).join(' | ')} |`,
  '| --- | --- | --- | --- | --- |',
  row('All', commandsOf(systems[0]).filter(isEverywhere)),
  ...systems.map((system) =>
    row(
      `\`${system.id}\``,
      commandsOf(system).filter((handler) => !isEverywhere(handler)),
    ),
  ),
].join('\n');

test(`the role table in ${PAGE} is what the commands declare (UPDATE_DOCS=1 rewrites it)`, () => {
  if (process.env.UPDATE_DOCS) writeFileSync(PAGE, readFileSync(PAGE, 'utf8').replace(TABLE, table));

  expect(TABLE.exec(readFileSync(PAGE, 'utf8'))[0]).toBe(table);
});

test.each(systems)('the page of $id names the claims of each command that has any', ({ id, deciders }) => {
  const [, section = ''] = /^## Claims\n(.*?)^## /ms.exec(readFileSync(`docs/systems/${id}.md`, 'utf8')) ?? [];
  const listed = Array.from(section.matchAll(/^\| (`.*?`) +\|/gm), ([, cell]) => cell.match(/[\w-]+/g)).flat();

  expect(listed.sort()).toEqual(deciders.flatMap(({ type, claim }) => (claim ? type : [])).sort());
});
