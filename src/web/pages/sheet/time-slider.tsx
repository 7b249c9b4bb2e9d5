import { Button, Group, Slider, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useReport } from '../../api/reading.js';
import type { Sheet } from '../../api/types.js';
import { figure } from '../../words.js';

interface Props {
  /** As it is now. */
  sheet: Sheet;
  day: number | undefined;
  onChange: (day: number | undefined) => void;
}

/** Runs from the day of a character's creation to their clock, which is "now". */
export function TimeSlider({ sheet, day, onChange }: Props): ReactNode {
  const first = useReport('history', { character: sheet.id, type: 'create-character', live: true, limit: 1 }).data
    ?.rows[0]?.day;
  if (first === undefined || first >= sheet.day) return null;
  return (
    <Group gap="sm" wrap="nowrap" mt="sm" className="unprinted">
      <Text size="sm" fw={600} flex="none" miw="4.25rem">
        Day {figure(day ?? sheet.day)}
      </Text>
      <Slider
        flex={1}
        size="sm"
        thumbSize={20}
        thumbLabel="Show the sheet on an earlier day"
        label={null}
        min={first}
        max={sheet.day}
        value={day ?? sheet.day}
        onChange={(value) => onChange(value >= sheet.day ? undefined : value)}
      />
      <Button
        variant={day === undefined ? 'default' : 'filled'}
        size="compact-sm"
        flex="none"
        onClick={() => onChange(undefined)}
      >
        Now
      </Button>
    </Group>
  );
}
