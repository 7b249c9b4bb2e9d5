import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy takes no font from a data: address.
    assetsInlineLimit: 0,
    // "use client" in the libraries is for React's server components, which the app does not use.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
    license: { fileName: 'licenses.txt' },
  },
});
