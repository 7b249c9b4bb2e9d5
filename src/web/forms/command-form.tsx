import type { ReactNode } from 'react';
import { useCampaign } from '../shell/campaign.js';
import { AmendForm } from './amend-form.js';
import { begun, CommandFields, isComplete } from './command-fields.js';
import { useDraft, useFormKey } from './draft.js';
import type { Question } from './question.js';
import { RequestForm } from './request-form.js';

interface Props {
  question: Question;
  onDone: () => void;
}

function NewCommandForm({ question, onDone }: Props): ReactNode {
  const campaign = useCampaign();
  const form = useFormKey()(question.batch ? 'add' : question.proposed ? 'propose' : 'record', question.command);
  const [command, setCommand] = useDraft(form, begun(campaign, question.command));
  const without = [...(question.without ?? []), ...(question.command.character ? ['character'] : [])];
  return (
    <RequestForm
      {...{ form, question, onDone }}
      request={command}
      complete={isComplete(campaign, command)}
      onChange={setCommand}
    >
      {(problem, asks) => (
        <CommandFields
          command={command}
          onChange={setCommand}
          without={asks ? [...without, 'note'] : without}
          problem={problem}
        />
      )}
    </RequestForm>
  );
}

/** One command, new or amended. */
export const CommandForm = (props: Props): ReactNode =>
  props.question.amending ? <AmendForm {...props} amending={props.question.amending} /> : <NewCommandForm {...props} />;
