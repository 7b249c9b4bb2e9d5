import { Button, Menu, Modal } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconChevronDown, IconDownload, IconMoneybag, IconPrinter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { reportUrl } from '../../api/reading.js';
import { printReport } from '../../parts/print.js';
import { useCampaign } from '../../shell/campaign.js';
import { NewFund } from '../funds/new-fund.js';
import { WithTakenIds } from '../making/taken-ids.js';

const DOWNLOADS = { html: 'Download every sheet as a page', xlsx: 'Download every sheet for Excel' };

/** What a GM does now and then for the whole party. */
export function PartyMenu(): ReactNode {
  const campaign = useCampaign();
  const [makingFund, { open, close }] = useDisclosure();
  const sheetsAs = (format: string): string => reportUrl(campaign.id, 'sheet', { format });
  return (
    <>
      <Menu>
        <Menu.Target>
          <Button variant="default" rightSection={<IconChevronDown size={16} />}>
            More
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {campaign.actsAsGm && campaign.overview.pools[campaign.system.purse.money ?? ''] && (
            <Menu.Item leftSection={<IconMoneybag size={16} />} onClick={open}>
              New fund
            </Menu.Item>
          )}
          <Menu.Item leftSection={<IconPrinter size={16} />} onClick={() => void printReport(sheetsAs('html'))}>
            Print every sheet
          </Menu.Item>
          {Object.entries(DOWNLOADS).map(([format, label]) => (
            <Menu.Item
              key={format}
              component="a"
              download
              href={sheetsAs(format)}
              leftSection={<IconDownload size={16} />}
            >
              {label}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      <Modal opened={makingFund} onClose={close} title="New fund" xOffset={8}>
        <WithTakenIds>{(taken) => <NewFund taken={taken} onDone={close} />}</WithTakenIds>
      </Modal>
    </>
  );
}
