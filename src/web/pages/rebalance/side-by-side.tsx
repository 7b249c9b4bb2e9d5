import { Anchor, VisuallyHidden } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Api } from '../../api/types.js';
import { useCampaign } from '../../shell/campaign.js';
import { counted, signed, spelled } from '../../words.js';
import { gravestFirst, HARMS, MODES, type Result } from './harms.js';

const FIRST_LINES = 2;

const outcomeOf = ({ outcomes }: Result, character: string): Api['Outcome'] | undefined =>
  outcomes.find((outcome) => outcome.character === character);

function Cell({ result, character, path }: { result: Result; character: string; path: string }): ReactNode {
  const { changes = [], alarms = [] } = outcomeOf(result, character) ?? {};
  const change = changes.find((each) => each.path === path);
  if (!change) return <td data-tone="plain">{result.refusal ? '' : 'same'}</td>;
  const { before, after, afterName } = change;
  return (
    <td className="moved" data-tone={alarms.some((alarm) => alarm.path === path) ? 'harm' : undefined}>
      {spelled(afterName ?? after)}
      {!afterName && typeof before === 'number' && typeof after === 'number' && (
        <small> ({signed(after - before)})</small>
      )}
    </td>
  );
}

/** One character: first what is harmed, then the pools, and last what is the same in every mode. */
function Character({
  character,
  name,
  modes,
}: {
  character: string;
  name: string;
  modes: readonly Result[];
}): ReactNode {
  const { pools } = useCampaign().overview;
  const [whole, setWhole] = useState(false);
  const outcomes = modes.flatMap((result) => outcomeOf(result, character) ?? []);
  const harmed = new Set(outcomes.flatMap(({ alarms }) => alarms.map(({ path }) => path)));
  const isAlike = ({ path, after }: Api['Change']): boolean =>
    outcomes.length === modes.length &&
    outcomes.every(({ changes }) => changes.some((change) => change.path === path && change.after === after));
  const rank = (change: Api['Change']): number => {
    if (harmed.has(change.path)) return 0;
    if (Object.values(pools).some(({ path }) => path === change.path)) return 1;
    return isAlike(change) ? 3 : 2;
  };
  const lines = [
    ...new Map(outcomes.flatMap(({ changes }) => changes).map((change) => [change.path, change])).values(),
  ].sort((a, b) => rank(a) - rank(b));
  const shown = whole ? lines : lines.filter((line, index) => index < FIRST_LINES || rank(line) < 2);
  return (
    <tbody>
      <tr className="who">
        <th colSpan={2} scope="rowgroup">
          {name}{' '}
          {lines.length > shown.length && (
            <Anchor
              component="button"
              size="xs"
              ff="text"
              ml={4}
              aria-label={`${counted(lines.length - shown.length, 'more value')} of ${name}`}
              onClick={() => setWhole(true)}
            >
              {lines.length - shown.length} more
            </Anchor>
          )}
        </th>
        {modes.map((result) => (
          <td key={result.mode}>
            {[...new Set(gravestFirst(outcomeOf(result, character)?.alarms ?? []).map(({ kind }) => kind))].map(
              (kind) => (
                <span key={kind} className="stamp">
                  {HARMS[kind].mark}
                </span>
              ),
            )}
          </td>
        ))}
      </tr>
      {shown.map(({ path, label, before, beforeName }) => (
        <tr key={path}>
          <th scope="row">{label}</th>
          <td>{spelled(beforeName ?? before)}</td>
          {modes.map((result) => (
            <Cell key={result.mode} {...{ result, character, path }} />
          ))}
        </tr>
      ))}
    </tbody>
  );
}

export function SideBySide({ modes }: { modes: readonly Result[] }): ReactNode {
  const { sheets } = useCampaign();
  const isMoved = (character: string): boolean => modes.some((result) => outcomeOf(result, character));
  const untouched = sheets.filter(({ id }) => !isMoved(id));
  if (untouched.length === sheets.length) return null;
  return (
    <div className="panel side-by-side">
      <table aria-label="Each sheet under each mode">
        <thead>
          <tr>
            <th>
              <VisuallyHidden>Value</VisuallyHidden>
            </th>
            <th>Today</th>
            {modes.map(({ mode }) => (
              <th key={mode}>{MODES[mode].title}</th>
            ))}
          </tr>
        </thead>
        {sheets
          .filter(({ id }) => isMoved(id))
          .map(({ id, name }) => (
            <Character key={id} character={id} name={name} modes={modes} />
          ))}
      </table>
      {untouched.length > 0 && (
        <p data-tone="plain">
          Untouched in every mode:{' '}
          {untouched.length > 8 ? counted(untouched.length, 'character') : untouched.map(({ name }) => name).join(', ')}
          .
        </p>
      )}
    </div>
  );
}
