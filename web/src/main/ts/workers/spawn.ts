/** Opens a file that `build.ts` has packed into the page. */
export function unpack(packed: string): Response {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  // In WebKit, a blob cannot be read inside a worker with a `data:` address.
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}

/**
 * Starts a worker on a script. A `data:` address works in a page that was opened from disk, and gives the worker no access
 * to what the page has stored. The script is too long for an address, so it is the first message.
 */
export function spawn(script: string): Worker {
  const worker = new Worker("data:text/javascript,onmessage=e=>(0,eval)(e.data)", { type: "module" });
  worker.postMessage(script);
  return worker;
}
