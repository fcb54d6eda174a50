/** Stands in for the workspace's `main.ts?chunk`. VS Code starts a worker only from a blob. */
const response = await fetch(new URL(/* @vite-ignore */ "worker.js", import.meta.url));

export default URL.createObjectURL(new Blob([await response.text()], { type: "text/javascript" }));
