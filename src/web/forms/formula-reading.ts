import { useDebouncedValue } from '@mantine/hooks';
import type { UseQueryResult } from '@tanstack/react-query';
import { generate } from 'json-merge-patch';
import { use, useMemo } from 'react';
import { answerTo, api, within } from '../api/client.js';
import { TYPING_MS, useSettled } from '../api/previewing.js';
import { useReading } from '../api/reading.js';
import type { Api } from '../api/types.js';
import { useCampaign } from '../shell/campaign.js';
import type { Values } from '../values.js';
import { RulesScope } from './rules-scope.js';
import { finishedPart } from './unfinished.js';

/** A field, within all that is finished of the rest of the draft. */
export function usePlace(path: string): Api['FormulaPlace'] {
  const { schema } = useCampaign().system.rules;
  const { base, draft: typed, character } = use(RulesScope)!;
  // Each formula on the page would walk the whole draft at every key.
  const [draft] = useDebouncedValue(typed, TYPING_MS);
  const patch = useMemo(() => generate(base, finishedPart(schema, draft, path) as Values), [schema, base, draft, path]);
  return { path, patch, character };
}

export function useVocabulary(place: Api['FormulaPlace'] | undefined): Api['Vocabulary'] | undefined {
  const { id } = useCampaign();
  return useReading(
    ['vocabulary', place],
    place &&
      ((signal) =>
        answerTo(api.POST('/api/campaigns/{campaign}/rules/vocabulary', { ...within(id), body: place, signal }))),
  ).data;
}

/** The answer has the formula that it is about, since the typing may have gone on. */
export function useFormulaResult(
  trial: Api['FormulaTrial'],
): UseQueryResult<Api['FormulaResult'] & { formula: string }> {
  const { id } = useCampaign();
  const [body] = useSettled(trial);
  return useReading(['formula', body], async (signal) => ({
    ...(await answerTo(api.POST('/api/campaigns/{campaign}/rules/formula', { ...within(id), body, signal }))),
    formula: body.formula,
  }));
}
