import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { answerTo, api } from '../../api/client.js';
import { reportUrl } from '../../api/reading.js';
import type { Api, ReportName } from '../../api/types.js';
import { Loaded } from '../../parts/loaded.js';
import { Some } from '../../parts/some.js';
import { useCampaign } from '../../shell/campaign.js';
import { humanised } from '../../words.js';

const FORMATS: Partial<Record<Api['Format'], string>> = { html: 'Page', xlsx: 'Excel', csv: 'CSV', md: 'Markdown' };

/** The reports that need no more than a campaign or a character. */
const OF_THE_CAMPAIGN: ReportName[] = [
  'chronicle',
  'workbook',
  'history',
  'party',
  'recap',
  'fairness',
  'downtime',
  'rule-changes',
  'findings',
];
const OF_A_CHARACTER: ReportName[] = [
  'chronicle',
  'sheet',
  'history',
  'next',
  'plan',
  'downtime',
  'series',
  'findings',
];

export function Downloads({ character }: { character?: string }): ReactNode {
  const { id, overview } = useCampaign();
  const listing = useQuery({ queryKey: ['reports'], queryFn: () => answerTo(api.GET('/api/reports')) });
  const offered = (character ? OF_A_CHARACTER : OF_THE_CAMPAIGN).filter(
    (name) => name !== 'recap' || overview.sessions > 0,
  );
  return (
    <div className="panel">
      <Loaded query={listing}>
        {({ reports }) => (
          <Some items={offered.flatMap((name) => reports.find((report) => report.name === name) ?? [])} first={20}>
            {({ name, summary, formats }) => (
              <Group justify="space-between" gap="xs">
                <div>
                  <Text fw={600}>{humanised(name)}</Text>
                  <Text size="sm" c="dimmed">
                    {summary}
                  </Text>
                </div>
                <Group gap={6}>
                  {Object.entries(FORMATS)
                    .filter(([format]) => formats.some((each) => each === format))
                    .map(([format, label]) => (
                      <Button
                        key={format}
                        component="a"
                        download
                        variant="default"
                        size="xs"
                        aria-label={`${humanised(name)}: ${label}`}
                        href={reportUrl(id, name, { character, format })}
                      >
                        {label}
                      </Button>
                    ))}
                </Group>
              </Group>
            )}
          </Some>
        )}
      </Loaded>
    </div>
  );
}
