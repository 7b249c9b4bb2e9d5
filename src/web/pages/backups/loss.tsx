import { Button, Group, Stack, Text } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { cache, MEMBERSHIPS } from '../../api/cache.js';
import { answerTo, api } from '../../api/client.js';
import type { Api } from '../../api/types.js';
import { Notice, Refusal } from '../../parts/notice.js';
import { callerQuery } from '../../shell/caller.js';

/** The link loads the app anew, since all that it has read of the campaign may be out of date. */
const Open = ({ id }: { id: string }): ReactNode => (
  <Group>
    <Button component="a" href={`/c/${id}`}>
      Open {id}
    </Button>
  </Group>
);

/** What the store has lost of a campaign, and for the owner a button that recovers it. */
export function LossNotice({ loss }: { loss: Api['Loss'] }): ReactNode {
  const { campaign, detail, recoverable, recoveredAs } = loss;
  const isOwner = useQuery(callerQuery).data?.owner;
  const recovering = useMutation({
    mutationFn: () => answerTo(api.POST('/api/recover', { params: { query: { campaign } } })),
    onSuccess: () => cache.invalidateQueries({ queryKey: MEMBERSHIPS }),
  });
  const recovered = recovering.data?.recovered[0];
  const successor = recovered?.id ?? recoveredAs;
  return (
    <Notice tone={recovered ? 'good' : 'harm'}>
      <Stack gap="xs">
        <Text inherit style={{ overflowWrap: 'anywhere' }}>
          {recovered?.detail ?? detail}
          {recoverable && !isOwner && ' The owner of this server can recover it.'}
        </Text>
        {isOwner && successor && <Open id={successor} />}
        {isOwner && !successor && recoverable && (
          <Group>
            <Button loading={recovering.isPending} onClick={() => recovering.mutate()}>
              Recover {campaign}
            </Button>
          </Group>
        )}
        <Refusal problem={recovering.error} />
      </Stack>
    </Notice>
  );
}
