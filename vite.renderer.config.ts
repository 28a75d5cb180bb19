import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/renderer',
  plugins: [react()],
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/renderer',
    emptyOutDir: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    // Nothing here crosses a network, so sizes on the wire do not matter.
    reportCompressedSize: false,
    chunkSizeWarningLimit: Infinity,
    license: { fileName: 'third-party-licenses.md' },
  },
});
