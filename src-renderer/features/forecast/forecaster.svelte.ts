import { FORECAST_GAMES } from '../../../src-core/games/skedaddle/computer/chances';
import { evenUp, type EvenUpStep, type Proposal } from '../../../src-core/games/skedaddle/computer/even-up';
import { emptyTallyOf, type MatchUp } from '../../../src-core/games/skedaddle/computer/match-up';
import type { Freedom } from '../../../src-core/games/skedaddle/computer/posse-changes';
import { addRecord, type BattleTally } from '../../../src-core/games/skedaddle/computer/tally';
import { GamePool } from './game-pool';
import { keepTally, keptTally } from './kept-tallies';

const SEED = 'forecast';
/** A run of clicks on a stepper starts the workers once. */
const SETTLE_MS = 350;
const REPAINT_MS = 250;

/** Minutes of work, kept as long as the forecast that it began from, so that taking it back does not lose it. */
const proposals = new WeakMap<BattleTally, Proposal>();

/** The forecast of one match-up, and the search for changes to it. Only one of the two is ever at work. */
export class Forecaster {
  tally: BattleTally;
  work = $state<'forecast' | 'even-up' | null>(null);
  failure = $state('');
  step = $state.raw<EvenUpStep>();
  searchedGames = $state(0);
  proposal: Proposal | undefined;
  private readonly counted: BattleTally;
  private pool: GamePool | undefined;
  private wait: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly matchUp: MatchUp) {
    this.counted = keptTally(matchUp) ?? emptyTallyOf(matchUp);
    this.tally = $state.raw(structuredClone(this.counted));
    this.proposal = $state.raw(proposals.get(this.counted));
  }

  get isComplete(): boolean {
    return this.tally.games >= FORECAST_GAMES;
  }

  /** Carries on from the games already counted. */
  forecast(): void {
    const { matchUp, counted } = this;
    if (counted.games >= FORECAST_GAMES) return;
    keepTally(matchUp, counted);
    let paintedAt = -Infinity;
    this.begin('forecast', (pool) =>
      pool.play(matchUp, SEED, counted.games, FORECAST_GAMES - counted.games, (record) => {
        addRecord(counted, record);
        if (performance.now() - paintedAt < REPAINT_MS) return;
        paintedAt = performance.now();
        this.tally = structuredClone(counted);
      }),
    );
  }

  evenUp(freedoms: readonly Freedom[]): void {
    const { sides } = this.matchUp;
    if ('drawn' in sides) return;
    this.step = undefined;
    this.searchedGames = 0;
    this.begin('even-up', async (pool) => {
      const play = async (
        matchUp: MatchUp,
        seed: string,
        first: number,
        count: number,
      ): Promise<BattleTally> => {
        const tally = emptyTallyOf(matchUp);
        await pool.play(matchUp, seed, first, count, (record) => {
          addRecord(tally, record);
          this.searchedGames++;
        });
        return tally;
      };
      const start = { ...this.matchUp, sides };
      const proposal = await evenUp(start, this.tally, freedoms, play, (step) => (this.step = step));
      // Its check is a whole forecast, so applying it needs no other.
      if (proposal.changes.length > 0) keepTally(proposal.matchUp, proposal.tally);
      proposals.set(this.counted, proposal);
      this.proposal = proposal;
    });
  }

  stop(): void {
    clearTimeout(this.wait);
    this.pool?.close();
    this.pool = undefined;
    this.work = null;
    this.tally = structuredClone(this.counted);
  }

  private begin(work: 'forecast' | 'even-up', job: (pool: GamePool) => Promise<void>): void {
    this.stop();
    this.work = work;
    this.failure = '';
    this.wait = setTimeout(() => {
      const pool = new GamePool();
      this.pool = pool;
      job(pool)
        .catch((error: Error) => (this.failure = `The computer could not play this battle. ${error.message}`))
        // Its last battle may already have set the next piece of work going.
        .finally(() => this.pool === pool && this.stop());
    }, SETTLE_MS);
  }
}
