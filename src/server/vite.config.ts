import { defineConfig } from 'vite';

/** The `snake` command is built outside dist/, which is published whole. */
export default defineConfig({
  publicDir: false,
  // One file with its libraries inside, which runs wherever it is installed.
  ssr: { noExternal: true },
  build: {
    ssr: 'src/server/main.ts',
    outDir: 'build',
    target: 'node20',
    license: { fileName: 'licenses.txt' },
    rolldownOptions: { output: { entryFileNames: 'snake.js', codeSplitting: false } },
  },
});
