import type { GameEvent } from '../../../../src-core/engine/events';
import { advance, beginTimeline, type Timeline } from '../../../../src-core/engine/history';
import { step, type StepOptions } from '../../../../src-core/engine/step';
import type { Point } from '../../../../src-core/geometry/point';
import type { Battle, Figure } from '../../../../src-core/games/skedaddle/state/battle-state';
import type { BattleCommand } from '../../../../src-core/games/skedaddle/commands';
import type { FigureChanges } from '../../../../src-core/games/skedaddle/by-hand/figure-edits';
import { skedaddle } from '../../../../src-core/games/skedaddle/game';
import { loadHouseRules } from '../../../../src-core/games/skedaddle/rules/house-rules';
import { type Layout, openGround } from '../../../../src-core/games/skedaddle/rules/ready-town';
import type { RuleSet } from '../../../../src-core/games/skedaddle/state/rule-set';
import { findNamed } from '../../../../src-core/reading/names';
import { type BattleSetup, createBattle } from '../../../../src-core/games/skedaddle/turn/setup';
import type { Character } from '../../../../src-core/games/skedaddle/state/character';
import { characterOfType } from '../../../../src-core/games/skedaddle/posse/recruiting';
import { done } from '../../engine/done';

/** A base's centre, in inches. Bases are 1″ across, so centres 7″ apart measure 6.0″. */
export type Spot = [x: number, y: number];

/** Figures by name. The name is also the type, unless `type` says otherwise. */
export type Posse = Record<string, Spot | ({ at: Spot } & Partial<Character>)>;

export interface SceneOptions extends Pick<BattleSetup, 'dice' | 'realDeck' | 'mapped'> {
  rules?: RuleSet;
  seed?: string;
  /** Open ground, 48″ square, if not given. */
  layout?: Layout;
  horses?: Spot[];
  snakes?: Spot[];
  /** The third to sixth sides. */
  others?: Posse[];
}

export const houseRules = loadHouseRules();
export const point = ([x, y]: Spot): Point => ({ x, y });

export function sheetOf(type: string, rules = houseRules): Character {
  const found = findNamed(rules.characterTypes, type);
  if (!found) throw new Error(`The rules have no ${type}.`);
  return characterOfType(rules, found);
}

type Named<Command> = Command extends unknown
  ? Omit<Command, 'figureId' | 'targetId'> & { target?: string }
  : never;

/** A figure's command without its ids: `target` is a figure's name, or an animal's id. */
export type Deed = Named<Extract<BattleCommand, { figureId: string }>>;

export class Scene {
  timeline: Timeline<Battle>;

  constructor(battle: Battle) {
    this.timeline = beginTimeline(battle);
  }

  get battle(): Battle {
    return this.timeline.state;
  }

  /** What the last step told. */
  get events(): GameEvent[] {
    return this.timeline.entries.at(-1)?.events ?? [];
  }

  get log(): string[] {
    return this.events.map(({ text }) => text);
  }

  /** The dice of the last step: "2D10 5+". */
  get rolls(): string[] {
    return this.events.flatMap((event) =>
      event.type === 'rolled'
        ? `${event.faces.length}D${event.sides}${event.needs ? ` ${event.needs}+` : ''}`
        : [],
    );
  }

  figure(name: string): Figure {
    const figure = this.battle.figures.find((candidate) => candidate.name === name);
    if (!figure) throw new Error(`The scene has no ${name}.`);
    return figure;
  }

  /** A figure's id. Anything else is taken to be an id already. */
  id(name: string): string {
    return this.battle.figures.find((figure) => figure.name === name)?.id ?? name;
  }

  /** Plays a command, which must roll exactly the typed dice. */
  play(command: BattleCommand, faces: number[] = [], options: StepOptions = {}): this {
    const result = done(step(skedaddle, this.battle, command, { faces, ...options }));
    this.timeline = advance(this.timeline, result.state, result.entry);
    const rolled = this.events.flatMap((event) => (event.type === 'rolled' ? event.faces : []));
    if (rolled.length < faces.length) throw new Error(`Dice left over: ${this.log.join(' ')}`);
    return this;
  }

  /** Why a command would be refused, or null. */
  refusal(command: BattleCommand, options: StepOptions = {}): string | null {
    const result = step(skedaddle, this.battle, command, { faces: [], ...options });
    return result.outcome === 'refused' ? result.reason : null;
  }

  commandFor(name: string, { target, ...deed }: Deed): BattleCommand {
    return {
      ...deed,
      figureId: this.id(name),
      ...(target && { targetId: this.id(target) }),
    } as BattleCommand;
  }

  act(name: string, deed: Deed, faces: number[] = [], options: StepOptions = {}): this {
    return this.play(this.commandFor(name, deed), faces, options);
  }

  whyNot(name: string, deed: Deed): string | null {
    return this.refusal(this.commandFor(name, deed));
  }

  /** Draws one of this figure's cards, as from a real deck. */
  draw(name: string, faces: number[] = []): this {
    const cards = this.battle.cards.filter(({ figureId }) => figureId === this.figure(name).id);
    const card = cards.find(({ id }) => this.battle.deck.draw.includes(id)) ?? cards[0];
    return this.play({ type: 'draw', cardId: card?.id }, faces);
  }

  edit(name: string, changes: FigureChanges): this {
    return this.act(name, { type: 'edit-figure', changes });
  }

  /** Seats a figure on the first horse. */
  seat(name: string): this {
    return this.act(name, { type: 'set-mount', horseId: this.battle.horses[0]?.id ?? null });
  }
}

const SIDES = [
  { name: 'Lawmen', allegiance: 'lawman' },
  { name: 'Outlaws', allegiance: 'outlaw' },
  { name: 'Ranchers', allegiance: 'neutral' },
  { name: 'Miners', allegiance: 'neutral' },
  { name: 'Rangers', allegiance: 'lawman' },
  { name: 'Rustlers', allegiance: 'outlaw' },
] as const;

/** A battle before its first card, with no history. The sides' ids are `side-1`, `side-2` and so on. */
export function scene(lawmen: Posse, outlaws: Posse, options: SceneOptions = {}): Scene {
  const { rules = houseRules, layout = openGround(48, 48), horses, snakes, others = [], ...setup } = options;
  const posses = [lawmen, outlaws, ...others].map((posse) =>
    Object.entries(posse).map(([name, entry]) => {
      const { at, ...changes } = Array.isArray(entry) ? { at: entry } : entry;
      return { at, character: { ...sheetOf(changes.type ?? name, rules), ...changes, name } };
    }),
  );
  const battle = createBattle(rules, {
    title: 'A scene',
    seed: 'scene',
    ...setup,
    layout: {
      ...layout,
      horses: horses?.map(point) ?? layout.horses,
      snakes: snakes?.map(point) ?? layout.snakes,
    },
    sides: posses.map((posse, index) => ({
      ...SIDES[index]!,
      posse: posse.map(({ character }) => character),
    })),
  });
  posses.flat().forEach(({ at }, index) => (battle.figures[index]!.position = point(at)));
  return new Scene(battle);
}
