import '@fontsource-variable/source-sans-3/wght.css';
import '@fontsource-variable/source-serif-4/wght.css';
import '@mantine/core/styles.layer.css';
import '@mantine/notifications/styles.layer.css';
import './shell/base.css';
import './shell/touch.css';
import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router';
import { cache } from './api/cache.js';
import { router } from './shell/routes.js';
import { palette, theme } from './shell/theme.js';

createRoot(document.getElementById('app')!).render(
  <MantineProvider theme={theme} cssVariablesResolver={palette} defaultColorScheme="auto">
    <QueryClientProvider client={cache}>
      <Notifications position="bottom-right" limit={2} zIndex={220} className="notices" />
      <RouterProvider router={router} />
    </QueryClientProvider>
  </MantineProvider>,
);
