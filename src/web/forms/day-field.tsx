import { TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { dayOf } from '../../common/calendar.js';
import { useCampaign } from '../shell/campaign.js';
import { figure } from '../words.js';
import type { FieldLabels } from './inputs.js';

type Props = FieldLabels & { value: unknown; onChange: (value: unknown) => void };

/** A game day, by its number or its date. What is neither stays text, since no day at all would mean today. */
export function DayField({ value, onChange, ...labels }: Props): ReactNode {
  const { today, date, calendar } = useCampaign().overview;
  const [typed, setTyped] = useState(typeof value === 'number' || typeof value === 'string' ? String(value) : '');

  function change(text: string): void {
    const bare = text.trim();
    const day = /^\d+$/.test(bare) ? Number(bare) : calendar && dayOf(calendar, bare);
    setTyped(text);
    onChange(day !== undefined && day >= 0 ? day : bare || undefined);
  }

  const hints = [
    typeof value === 'number' && value !== Number(typed) && `That is day ${figure(value)}.`,
    date && typeof value !== 'number' && 'A day’s number, or a date since the campaign began.',
    `Today is day ${figure(today)}${date ? `, ${date}` : ''}.`,
  ];
  return (
    <TextInput
      {...labels}
      className="wide"
      error={labels.error === true || typeof value === 'string'}
      description={hints.filter(Boolean).join(' ')}
      inputMode={calendar ? 'text' : 'numeric'}
      autoComplete="off"
      value={typed}
      onChange={(event) => change(event.target.value)}
    />
  );
}
