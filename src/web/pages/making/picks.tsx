import type { ReactNode } from 'react';
import type { Api, Sheet } from '../../api/types.js';
import { PickFields } from '../../forms/guided-fields.js';
import { Panel } from '../../parts/page.js';
import { membersIn } from '../../values.js';
import type { Draft } from './draft.js';

/** What a character is, once their creation has been recorded. A change goes before the draft's ranks, which it prices. */
export function RecordedPicks({
  draft,
  recorded,
  picks,
}: {
  draft: Draft;
  recorded: Sheet;
  picks: Api['Picks'];
}): ReactNode {
  const { field, command: type, which, option: to, all } = picks;
  const was = membersIn(recorded[field]);
  const changes = draft.steps.filter(({ command }) => command.type === type);
  const chosen = {
    ...was,
    ...Object.fromEntries(changes.map(({ command }) => [command[which] as string, command[to]] as const)),
  };

  function change(pick: string, option?: string): void {
    const others = draft.steps.filter((step) => !changes.includes(step) || step.command[which] !== pick);
    const { name, options } = all[pick]!;
    const sentence = `${name}: ${options.find(({ id }) => id === option)?.name}`;
    draft.revise(
      {},
      option === was[pick] ? others : [{ command: { type, [which]: pick, [to]: option }, sentence }, ...others],
    );
  }

  return (
    Object.keys(all).length > 0 && (
      <Panel title="Who they are">
        <div className="fields">
          <PickFields required picks={picks} chosen={chosen} onPick={change} />
        </div>
      </Panel>
    )
  );
}
