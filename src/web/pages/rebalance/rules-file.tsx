import { Button, FileButton, Group } from '@mantine/core';
import { IconDownload, IconUpload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useRef, type ReactNode } from 'react';
import { answerTo, api } from '../../api/client.js';
import { uploading } from '../../api/writes.js';
import { Notice } from '../../parts/notice.js';
import { useCampaign } from '../../shell/campaign.js';
import { patchOf, type Edit } from './edit.js';

export const Download = ({ character }: { character?: string }): ReactNode => (
  <Button
    component="a"
    download
    href={`/api/campaigns/${useCampaign().id}/rules/file${character ? `?character=${character}` : ''}`}
    variant="default"
    size="xs"
    leftSection={<IconDownload size={14} />}
    title="The rules in force, as a YAML file"
  >
    Download
  </Button>
);

interface Props {
  character?: string;
  edit?: Edit;
  onEdit: (edit: Edit | undefined) => void;
}

/** An upload records nothing: the file's rules become the draft. */
export function RulesFile({ character, edit, onEdit }: Props): ReactNode {
  const campaign = useCampaign();
  const reset = useRef<() => void>(null);
  const upload = useMutation({
    async mutationFn(file: File) {
      const { rules, patch } = await answerTo(
        api.POST('/api/campaigns/{campaign}/rules/file', {
          params: { path: { campaign: campaign.id }, query: { character, file: file.name } },
          headers: { 'content-type': 'application/octet-stream' },
          ...uploading(file),
        }),
      );
      onEdit({ base: campaign.rulesOf(character), draft: rules, file: file.name });
      return { name: file.name, isSame: Object.keys(patch).length === 0, replaced: edit && patchOf(edit) && edit };
    },
  });
  const { data, error } = upload;

  function choose(file: File | null): void {
    if (file) upload.mutate(file);
    // The same file can then be chosen again, once it is mended.
    reset.current?.();
  }

  function restore(): void {
    onEdit(data?.replaced);
    upload.reset();
  }

  return (
    <div className="rules-file">
      <Group gap="xs">
        <Download character={character} />
        <FileButton
          resetRef={reset}
          accept=".yaml,.yml,.json,.txt"
          inputProps={{ 'aria-label': 'A rules file' }}
          onChange={choose}
        >
          {(props) => (
            <Button
              {...props}
              variant="default"
              size="xs"
              loading={upload.isPending}
              leftSection={<IconUpload size={14} />}
            >
              Upload
            </Button>
          )}
        </FileButton>
        <Button
          component="a"
          download={`${campaign.system.id}.schema.json`}
          href={`/api/systems/${campaign.system.id}/rules/schema`}
          variant="subtle"
          size="xs"
          title="For a text editor, which then completes and checks a rules file"
        >
          JSON Schema
        </Button>
      </Group>
      {error && <Notice tone="harm">{error.message}</Notice>}
      {data && data.name === edit?.file && (
        <Notice tone="plain">
          {data.isSame
            ? `${data.name} has the rules that are in force.`
            : `${data.name} is now the draft. Nothing changes until you apply it.`}
          {data.replaced && (
            <Button variant="subtle" size="compact-sm" onClick={restore}>
              Go back to my earlier draft
            </Button>
          )}
        </Notice>
      )}
    </div>
  );
}
