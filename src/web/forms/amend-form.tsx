import { Checkbox, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { answerTo, api } from '../api/client.js';
import type { Api, Command } from '../api/types.js';
import { Loaded } from '../parts/loaded.js';
import { useCampaign, type Campaign } from '../shell/campaign.js';
import { membersIn, withMember } from '../values.js';
import { begun, CommandFields, isComplete } from './command-fields.js';
import { useDraft, useFormKey } from './draft.js';
import { Picker } from './inputs.js';
import { PatchFields } from './patch-fields.js';
import type { Amending, Question } from './question.js';
import { RequestForm } from './request-form.js';
import { faultIn } from './schema.js';

interface Props {
  question: Question;
  amending: Amending;
  onDone: () => void;
}

type Recorded = Api['RecordedCommand'];

/** A line that an amendment has given another command is amended alone again. */
async function recordedFor({ id }: Campaign, { type, character }: Command, { seq, line }: Amending): Promise<Recorded> {
  const read = (whole: boolean): Promise<Recorded> =>
    answerTo(
      api.GET('/api/campaigns/{campaign}/entries/{seq}/command', {
        params: { path: { campaign: id, seq }, query: { whole, character: character as string | undefined } },
      }),
    );
  const recorded = await read(!line);
  return line || recorded.command.type === type ? recorded : read(false);
}

/** The commands that can give one character what their line of an award did. */
const GRANTS = ['grant-xp', 'grant', 'adjust-points', 'adjust-gold'];

/** An award is always amended whole, so its line starts as the game's own grant of the same amount. */
function grantFor(campaign: Campaign, { character, xp, gold, note, gmNote }: Command, type?: string): Command {
  type ??= xp === undefined ? 'adjust-gold' : GRANTS.find((each) => campaign.command(each))!;
  const amount = type === 'adjust-gold' ? gold : xp;
  const pool = type === 'grant' ? campaign.system.purse.xp : undefined;
  return begun(campaign, JSON.parse(JSON.stringify({ type, character, amount, pool, note, gmNote })) as Command);
}

function Amendment({ question, amending: { seq }, onDone, recorded }: Props & { recorded: Recorded }): ReactNode {
  const campaign = useCampaign();
  const { whole, hasDice, command: old } = recorded;
  const isShare = !whole && old.type === 'award';
  const share = { ...old, character: question.command.character };
  // The server keeps a field that is left out, so one that the GM has emptied is sent as null.
  const emptied = isShare ? {} : Object.fromEntries(Object.keys(old).map((field) => [field, null]));
  const form = useFormKey()('amend', seq, question.command, recorded);
  const [request, setRequest] = useDraft<Command>(form, {
    type: 'amend',
    seq,
    whole,
    character: whole ? undefined : question.command.character,
    with: isShare ? grantFor(campaign, share) : old,
  });
  const command = Object.fromEntries(
    Object.entries(membersIn(request.with)).filter(([, value]) => value !== null),
  ) as Command;
  const change = (changed: Command): void => setRequest({ ...request, with: { ...emptied, ...changed } });
  const grants = GRANTS.flatMap((type) => campaign.command(type) ?? []);
  const isMistyped = faultIn(campaign.system.rules.schema, command.patch) !== undefined;
  const complete = isComplete(campaign, command) && !isMistyped && !(request.override && !request.note);

  return (
    <RequestForm {...{ form, question, request, complete, onDone }} onChange={setRequest}>
      {(problem) => (
        <>
          {isShare && (
            <Picker
              label="In its place"
              required
              choices={grants.map(({ type, summary }) => ({ value: type, label: summary }))}
              value={command.type}
              onChange={(type) => change(grantFor(campaign, share, type))}
            />
          )}
          {command.type === 'change-rules' && (
            <PatchFields patch={membersIn(command.patch)} onChange={(patch) => change({ ...command, patch })} />
          )}
          <CommandFields
            key={command.type}
            command={command}
            onChange={change}
            without={['number', ...(question.without ?? [])]}
            problem={problem}
          />
          {hasDice && (
            <Checkbox
              label="Roll its dice again"
              checked={request.reroll === true}
              onChange={(event) => setRequest(withMember(request, 'reroll', event.target.checked || undefined))}
            />
          )}
          {!request.override && (
            <TextInput
              label="Why it is amended"
              autoComplete="off"
              value={(request.note as string | undefined) ?? ''}
              onChange={(event) => setRequest(withMember(request, 'note', event.target.value || undefined))}
            />
          )}
        </>
      )}
    </RequestForm>
  );
}

/** A form that opens with what was recorded. */
export function AmendForm(props: Props): ReactNode {
  const campaign = useCampaign();
  const { question, amending } = props;
  // It is read once for each opening: the form must not change under the GM's hands.
  const query = useQuery({
    queryKey: [campaign.id, 'recorded', question.command, amending],
    queryFn: () => recordedFor(campaign, question.command, amending),
    staleTime: Infinity,
    gcTime: 0,
  });
  return <Loaded query={query}>{(recorded) => <Amendment {...props} recorded={recorded} />}</Loaded>;
}
