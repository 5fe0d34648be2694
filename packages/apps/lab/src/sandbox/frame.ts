import { FORBIDDEN_TYPE, OUTPUT_TYPE } from './messages.js';

/**
 * The sandbox gives the frame an origin of its own, which has no storage, and the policy takes the network away. A
 * worker inherits both. No bot's code runs in the frame itself, where it could block the page or navigate.
 */
const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; connect-src blob: data:">
<script>
  onmessage = ({ data: script, ports: [page], source }) => {
    if (source !== parent) return;
    let worker;
    try {
      worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
    } catch {
      return page.postMessage({ message: { type: '${FORBIDDEN_TYPE}' } });
    }
    // A bot that sends messages without end must not keep the page busy. A line of output counts as a tenth of a message.
    let sinceRequest = 0;
    page.onmessage = ({ data, ports }) => {
      sinceRequest = 0;
      if (data !== 'terminate') return worker.postMessage(data, [...ports]);
      worker.terminate();
      page.postMessage({ isAlive: true });
    };
    worker.onmessage = ({ data }) => {
      sinceRequest += data?.type === '${OUTPUT_TYPE}' ? 0.1 : 1;
      if (sinceRequest > 1000) worker.terminate();
      else page.postMessage({ message: data });
    };
    worker.onerror = (event) => {
      event.preventDefault();
      // A worker that may not be loaded gives an event without a message.
      if (event.message === undefined) page.postMessage({ message: { type: '${FORBIDDEN_TYPE}' } });
      else page.postMessage({ error: String(event.message), line: event.lineno });
    };
  };
</script>`;

/** Runs a worker's script in a sandboxed frame, which answers on the port. Gives the function that removes the frame. */
export function openFrame(script: string, port: MessagePort): () => void {
  if (!allowsInlineScripts()) {
    port.postMessage({ message: { type: FORBIDDEN_TYPE } });
    return () => {};
  }
  const frame = Object.assign(document.createElement('iframe'), { hidden: true });
  frame.sandbox.add('allow-scripts');
  frame.srcdoc = FRAME;
  frame.onload = () => frame.contentWindow!.postMessage(script, '*', [port]);
  document.body.append(frame);
  return () => frame.remove();
}

/** The frame inherits the page's content policy. If that blocks its script, the frame cannot tell us, so the page is tested. */
function allowsInlineScripts(): boolean {
  const script = document.createElement('script');
  try {
    script.text = 'document.currentScript.hidden = true';
  } catch {
    // The page requires Trusted Types.
    return false;
  }
  document.head.append(script);
  script.remove();
  return script.hidden === true;
}
