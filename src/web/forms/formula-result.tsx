import { Button } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import type { Api } from '../api/types.js';
import { reasonFor } from '../parts/notice.js';
import { useCampaign } from '../shell/campaign.js';
import { figure, spelled } from '../words.js';
import { useDraft, useFormKey } from './draft.js';
import { useFormulaResult } from './formula-reading.js';
import { Picker } from './inputs.js';

const [AROUND, RANKS] = [40, 5];

const cell = (value: unknown): string => (value === null ? '—' : value === '' ? "''" : spelled(value));

/** The formula again, with the word at fault marked. */
function Mistake({ formula, message, place }: { formula: string; message: string; place: number }): ReactNode {
  const at = place - 1;
  const word = /^('[^']*'?|"[^"]*"?|[\w.]+|.)/su.exec(formula.slice(at))?.[0] ?? ' ';
  const end = at + word.length;
  return (
    <div className="formula-mistake" role="alert">
      <code>
        {at > AROUND && '…'}
        {formula.slice(Math.max(0, at - AROUND), at)}
        <mark>{word}</mark>
        {formula.slice(end, end + AROUND)}
        {formula.length > end + AROUND && '…'}
      </code>
      At character {place}: {message}
    </div>
  );
}

function Values({ ranks, rows, unit }: Api['FormulaResult']): ReactNode {
  const own = unit ?? (ranks || rows.length > 1 ? 'Value' : 'Comes to');
  return (
    <table aria-label={unit ? `Prices in ${unit}` : 'What it comes to'}>
      {ranks && (
        <thead>
          <tr>
            <th scope="col">Rank{unit && rows.length > 1 && `, in ${unit}`}</th>
            {ranks.map(({ rank, name }) => (
              <th key={rank} scope="col">
                {name ?? figure(rank)}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(({ label = own, values }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {values.map((value, index) => (
              <td key={index}>{cell(value)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  place: Api['FormulaPlace'];
  formula: string;
  /** Called once each answer is on the page. */
  onShown: () => void;
}

/** What the server makes of a formula. The character to try it on is the same for every formula. */
export function FormulaResult({ place, formula, onShown }: Props): ReactNode {
  const campaign = useCampaign();
  const [picked, pick] = useDraft<{ id?: string }>(useFormKey()('try on', place.character), { id: place.character });
  const tryOn = campaign.sheetOf(picked.id)?.id;
  const [from, setFrom] = useState<number>();
  const { data, error } = useFormulaResult({ ...place, formula, tryOn, from });
  useEffect(onShown, [onShown, data]);
  if (error) return <p className="formula-result">{reasonFor(error)}</p>;
  if (!data) return null;
  if (data.error) return <Mistake formula={data.formula} {...data.error} />;
  const first = data.ranks?.[0]?.rank ?? 1;
  const stepTo = (rank: number, label: string): ReactNode => (
    <Button variant="subtle" size="compact-xs" onClick={() => setFrom(Math.max(1, rank))}>
      {label}
    </Button>
  );
  return (
    <div className="formula-result">
      <Values {...data} />
      {data.failure && <p data-tone="warn">{data.failure}</p>}
      <footer>
        {campaign.sheets.length === 0 ? (
          <span>For a new character</span>
        ) : (
          <Picker
            aria-label="Work it out for"
            placeholder="For a new character"
            choices={campaign.sheets.map(({ id, name }) => ({ value: id, label: `For ${name}` }))}
            value={tryOn}
            onChange={(id) => pick({ id })}
          />
        )}
        {first > 1 && stepTo(first - RANKS, 'Lower ranks')}
        {data.hasHigherRanks && stepTo(first + RANKS, 'Higher ranks')}
      </footer>
    </div>
  );
}
