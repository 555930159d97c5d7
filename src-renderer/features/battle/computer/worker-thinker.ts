import type { Question } from '../../../../src-core/engine/questions';
import type { Position, Thinker } from '../../../../src-core/games/skedaddle/computer/opponent';
import type { Consulted } from '../../../../src-core/games/skedaddle/computer/no-map/consult';
import type { FromWorker, Kept, ToWorker } from './worker-messages';

/** Every answer takes this long, so that a quick pass does not say that the hand holds nothing. */
const ANSWER_MS = 700;

export class WorkerThinker implements Thinker {
  private readonly worker = new Worker(new URL('./computer-worker.ts', import.meta.url), { type: 'module' });
  private sent: Partial<Kept> = {};
  /** The worker takes one job at a time, so a job that is overtaken in the queue is never sent. */
  private queue: Promise<unknown> = Promise.resolve();
  private latest: Position | undefined;
  private isBroken = false;

  decide(position: Position): Promise<Consulted> {
    this.latest = position;
    return this.inTurn(async () =>
      position === this.latest ? this.ask<Consulted>(position) : { decision: null },
    );
  }

  async answer(position: Position, question: Question): Promise<string> {
    const pause = new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
    const [optionId] = await Promise.all([this.inTurn(() => this.ask<string>(position, question)), pause]);
    return optionId;
  }

  stop(): void {
    this.worker.terminate();
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    return (this.queue = this.queue.then(job, job));
  }

  private ask<Result>({ view, ...who }: Position, question?: Question): Promise<Result> {
    const { rules, ...battle } = view;
    const { terrain, ...table } = view.table;
    const changed = {
      ...(terrain !== this.sent.terrain && { terrain }),
      ...(rules !== this.sent.rules && { rules }),
    };
    this.sent = { terrain, rules };
    return new Promise((resolve, reject) => {
      const fail = (): void => {
        this.isBroken = true;
        reject(new Error('Its thinking could not be started. Open the battle again to retry.'));
      };
      if (this.isBroken) return fail();
      this.worker.onerror = fail;
      this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
        'failure' in data ? reject(new Error(data.failure)) : resolve(data.result as Result);
      this.worker.postMessage({ ...who, view: { ...battle, table }, changed, question } satisfies ToWorker);
    });
  }
}
