import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { isRecord, type Values } from '../../values.js';
import { humanised, spelled } from '../../words.js';

/** Rules for someone who may not change them. */
export const Readout = ({ values }: { values: Values }): ReactNode =>
  Object.entries(values).map(([name, value]) =>
    isRecord(value) ? (
      <fieldset key={name} className="group">
        <legend>{humanised(name)}</legend>
        <Readout values={value} />
      </fieldset>
    ) : (
      <Group key={name} justify="space-between" align="baseline" wrap="nowrap" fz="sm">
        <span data-tone="plain">{humanised(name)}</span>
        <span style={{ textAlign: 'right' }}>{spelled(value)}</span>
      </Group>
    ),
  );
