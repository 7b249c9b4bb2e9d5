import './inherited.css';
import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { isRecord } from '../values.js';
import { humanised, spelled } from '../words.js';

/** "per rank 3" for `{ perRank: 3 }`. A formula speaks for itself. */
export function inShort(value: unknown): string {
  if (Array.isArray(value)) return value.map(inShort).join(value.some(isRecord) ? '; ' : ', ') || 'none';
  if (!isRecord(value)) return spelled(value);
  return Object.entries(value)
    .map(([key, member]) => `${key === 'formula' ? '' : `${humanised(key).toLowerCase()} `}${inShort(member)}`)
    .join(', ');
}

interface Props {
  path: string;
  label: string;
  /** The name of the item that gives the value. */
  from: string;
  inherited: unknown;
  value: unknown;
  onChange: (value: unknown) => void;
  /** The field for a value of the item's own. */
  children: ReactNode;
}

/** A field that an item takes from another, unless it has its own. */
export function Inherited({ path, label, from, inherited, value, onChange, children }: Props): ReactNode {
  // The field stays while it is empty, so that it can be typed anew.
  const [isEdited, setEdited] = useState(false);
  const isOwn = isEdited || value !== undefined;
  function toggle(): void {
    setEdited(!isOwn);
    onChange(isOwn ? undefined : inherited);
  }
  return (
    <div className="wide" onFocus={() => setEdited(isOwn)}>
      {isOwn && children}
      <div className="inherited" data-own={isOwn} data-path={isOwn ? undefined : path}>
        <span>
          <small>{isOwn ? `${from} has` : `${label}, from ${from}`}</small>
          {inShort(inherited) || 'yes'}
        </span>
        <Button
          variant="subtle"
          size="compact-sm"
          aria-label={`${label}: ${isOwn ? 'use that' : 'change'}`}
          onClick={toggle}
        >
          {isOwn ? 'Use that' : 'Change'}
        </Button>
      </div>
    </div>
  );
}
