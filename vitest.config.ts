import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["posn-source", "node"] } },
  test: {
    include: ["test/**/*.test.ts"],
    // The source keeps no mutable module state, so test files can share loaded modules.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
