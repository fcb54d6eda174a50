/// <reference types="vite/client" />

/** See scripts/site/worker-chunk.ts. */
declare module "*?chunk" {
  const address: string;
  export default address;
}
