/** The sandbox: a Worker inside a frame that has no origin and no network. */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** The frame's only script. Game code never runs in the frame, so it cannot navigate it. */
const FRAME_SCRIPT =
  "onmessage=({source:s,data:d,ports:p})=>{if(s!=parent)return;" +
  'self.w=new Worker(URL.createObjectURL(new Blob(d.scripts,{type:"text/javascript"})));' +
  'w.onerror=e=>p[1].postMessage(e.message||"The game could not be started");w.postMessage(d.first,[p[0]])}';

export interface Sandbox {
  /** Joined to the worker once it has started. Messages wait until then. */
  readonly port: MessagePort;
  /**
   * Starts the worker from the pieces of its script, and sends it `first` with the other end of `port`. `onError` hears
   * of an error that the worker did not catch.
   */
  start(scripts: BlobPart[], first: unknown, onError: (message: string) => void): Promise<void>;
  /** Ends the worker, whatever it is doing. */
  destroy(): void;
}

/** Its frame starts to load at once. That may take a process of its own, so make it before the last one is destroyed. */
export function createSandbox(): Sandbox {
  const frame = document.createElement("iframe");
  const channel = new MessageChannel();
  const errors = new MessageChannel();
  frame.hidden = true;
  frame.setAttribute("sandbox", "allow-scripts");
  // With a `src`, a sandboxed frame would bypass the service worker and fail offline.
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.body.append(frame);
  return {
    port: channel.port1,
    async start(scripts, first, onError) {
      errors.port1.onmessage = ({ data }) => onError(data);
      await loaded;
      frame.contentWindow?.postMessage({ scripts, first }, "*", [channel.port2, errors.port2]);
    },
    destroy() {
      channel.port1.close();
      errors.port1.close();
      frame.remove();
    },
  };
}
