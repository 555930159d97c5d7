import { once } from 'node:events';
import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';

/**
 * The library and every game's rules, on a thread of their own. The main thread hands the page its scripts, fonts
 * and keys, so all of those would wait while it loaded the rules or checked a save.
 */
export class LibraryThread {
  private readonly worker: Worker;
  private readonly stopped = new AbortController();

  /** Loads its code at once, and leaves the library alone until `open`. */
  constructor(script: string, library: string) {
    this.worker = new Worker(script, { workerData: library });
    this.worker.on('error', (error: Error) => this.stopped.abort(error));
  }

  async open(): Promise<void> {
    this.worker.postMessage('locked');
    await this.nextMessage(this.worker);
  }

  async ask(call: string, inputJson: string): Promise<string> {
    const { port1, port2: replyPort } = new MessageChannel();
    this.worker.postMessage({ call, inputJson, replyPort }, [replyPort]);
    return this.nextMessage(port1)
      .catch(({ message }: Error) => JSON.stringify({ ok: false, message, remedy: 'player' }))
      .finally(() => port1.close());
  }

  private async nextMessage(source: Worker | MessagePort): Promise<string> {
    const { signal } = this.stopped;
    const [message] = await once(source as Worker, 'message', { signal }).catch(() => {
      throw new Error(`The library has stopped. Quit Sidewinder and start it again. (${signal.reason})`);
    });
    return message as string;
  }
}
