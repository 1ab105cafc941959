// A worker thread is outside Vitest, and needs its own way to run TypeScript.
/* global __filename */
import('tsx/cjs/api').then((tsx) =>
  tsx.require('../../../../src/main/lists/workbook-worker.ts', __filename),
)
