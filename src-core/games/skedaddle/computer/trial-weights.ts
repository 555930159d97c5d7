import { z } from 'zod';
import data from '../../../../rules-data/skedaddle/computer-trials.json' with { type: 'json' };
import { parseFile } from '../../../reading/parse-file';
import { loadedOnce, markSchema } from '../../../reading/rules-data';

const lives = z.number().nonnegative();
const share = z.number().min(0).max(1);

const schema = z.object({
  mark: markSchema,
  figure: z.object({
    /** The share of a life that no wound short of the last takes away. */
    lastBreath: share,
    shock: lives,
    /** For each hit that its best weapon can expect. */
    hit: lives,
    /** What is left of that while the weapon is empty or jammed. */
    unreadyShare: share,
    /** For a certain pass of each test. `wavering` is Guts again, in a side that must test to skedaddle. */
    dodge: lives,
    guts: lives,
    wavering: lives,
    scrap: lives,
    inchOfMove: lives,
    hidden: lives,
    /** For each level of Command. */
    order: lives,
    horse: lives,
    snake: lives,
    freeMove: lives,
    /** Fighting counts in full with an enemy this near, and fades to `leastHeat` of that by `coldInches`. */
    hotInches: z.number().nonnegative(),
    coldInches: z.number().positive(),
    leastHeat: share,
  }),
  side: z.object({ card: lives, activation: lives, point: lives, passedDie: lives }),
  cards: z.object({
    leastGain: lives,
    /** A card is kept until it would gain this share of what it usually does. */
    patience: share,
    /** The least that is worth a card in answer, or an effect with a limit. */
    answerGain: lives,
    /** The share of the deck's usual gain that a trade counts on. */
    tradeShare: lives,
    /** Nobody trades with this many in hand. */
    fullHand: z.int().nonnegative(),
  }),
  /** A legend's. */
  lookingAhead: z.object({
    /** What an enemy's best reply is multiplied by, before the odds that his card comes first. */
    reply: lives,
    /** The share that is taken off for the shot that he would have at a friend anyway. */
    distraction: share,
    /** The share that counts of a shot that needs a Move first. */
    afterMoving: share,
    /** The share that counts of the actor's own best shot on its next card. */
    followUp: share,
    /** In place of `tradeShare`. It plays a new card sooner, so a trade is worth more to it. */
    legendTradeShare: lives,
  }),
  /** The likeliest ways for the dice to fall that one trial follows. */
  mostOutcomes: z.int().positive(),
});

/** What the computer makes of a card's or an effect's results. An unhurt character's life is worth 1. */
export const trialWeights = loadedOnce(() =>
  parseFile('rules-data/skedaddle/computer-trials.json', schema, data),
);
