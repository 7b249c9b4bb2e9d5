import { lazy, type ComponentType, type ReactNode } from 'react';
import { createBrowserRouter } from 'react-router';
import { FirstPage } from './first-page.js';
import { Lost } from './lost.js';
import { SignedIn } from './signed-in.js';

/** Each page is fetched when it is first opened. */
function page(load: () => Promise<{ default: ComponentType }>): { element: ReactNode } {
  const Page = lazy(load);
  return { element: <Page /> };
}

export const router = createBrowserRouter([
  {
    element: <SignedIn />,
    errorElement: <Lost />,
    children: [
      { index: true, ...page(() => import('../pages/campaigns/campaigns.js')) },
      {
        path: 'c/:campaign',
        ...page(() => import('./open-campaign.js')),
        children: [
          { index: true, element: <FirstPage /> },
          { path: 'party', ...page(() => import('../pages/party/party.js')) },
          { path: 'characters/:character', ...page(() => import('../pages/sheet/sheet.js')) },
          { path: 'new/:character?', ...page(() => import('../pages/making/making.js')) },
          { path: 'table', ...page(() => import('../pages/making/whole-table.js')) },
          { path: 'funds/:fund', ...page(() => import('../pages/funds/fund.js')) },
          { path: 'inbox', ...page(() => import('../pages/inbox/inbox.js')) },
          { path: 'session', ...page(() => import('../pages/session/session.js')) },
          { path: 'history', ...page(() => import('../pages/history/history.js')) },
          { path: 'calendar', ...page(() => import('../pages/calendar/calendar.js')) },
          { path: 'rules', ...page(() => import('../pages/rebalance/rebalance.js')) },
          { path: 'import', ...page(() => import('../pages/import/import.js')) },
          { path: 'backups', ...page(() => import('../pages/backups/backups.js')) },
          { path: 'settings', ...page(() => import('../pages/settings/settings.js')) },
        ],
      },
    ],
  },
]);
