import { readFileSync, writeFileSync } from 'node:fs';
import { handlersOf } from '../../src/ledger/commands/handlers.js';
import { systems } from '../../src/systems/index.js';

const PAGE = 'docs/access.md';
const TABLE = /(?<=<!-- prettier-ignore-start -->\n).*(?=\n<!-- prettier-ignore-end -->)/s;

const commandsOf = (system) => [...handlersOf(system).values()];
const standingOf = (handler) =>
  handler.role === 'gm' ? 'gm' : handler.gmOnly || handler.type === 'undo' ? 'partly' : 'player';

const isEverywhere = (handler) =>
  systems.every((system) =>
    commandsOf(system).some((each) => each.type === handler.type && standingOf(each) === standingOf(handler)),
  );

function row(label, handlers) {
  const cell = (standing) =>
    handlers
      .filter((handler) => standingOf(handler) === standing)
      .map(({ type }) => `\`${type}\``)
      .join(', ');
  return `| ${label} | ${['player', 'partly', 'gm'].map(cell).join(' | ')} |`;
}

const table = [
  '| System | Player | Player, but some uses need a GM | GM only |',
  '| --- | --- | --- | --- |',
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
