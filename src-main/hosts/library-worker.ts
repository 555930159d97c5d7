import { once } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { games } from '../../src-core/formats/savable-games';
import { serveHost } from '../../src-core/host/transport';
import { Library } from '../library/library';

interface Request {
  call: string;
  inputJson: string;
  replyPort: MessagePort;
}

/** The first message says that the library is locked. Each later one is a request. */
async function serve(main: MessagePort): Promise<void> {
  await once(main, 'message');
  const library = new Library(workerData as string, games);
  library.readAhead();
  const transport = serveHost(library);
  const answer = async (call: string, inputJson: string): Promise<string> =>
    JSON.stringify(await transport(call, JSON.parse(inputJson)));
  main.on('message', async ({ call, inputJson, replyPort }: Request) => {
    const refuse = ({ message }: Error): string => JSON.stringify({ ok: false, message });
    replyPort.postMessage(await answer(call, inputJson).catch(refuse));
  });
  main.postMessage('serving');
}

if (parentPort) await serve(parentPort);
