import { z } from 'zod';
import { byType } from '../engine/command-schema';
import type { Referee } from '../engine/game';
import { newId } from '../engine/ids';
import { layoutSchema } from '../games/skedaddle/rules/ready-town';
import { NAME_RULE, nameSchema } from '../reading/names';
import type { Campaign, SavedLayout } from './campaign-state';

export const layoutCommandSchema = z.lazy(() =>
  byType(
    {
      /** Replaces the saved layout of that name, if there is one. */
      save: { layout: layoutSchema.omit({ mark: true }) },
      delete: { layoutId: z.string() },
    },
    { area: z.literal('layout') },
  ),
);

export type LayoutCommand = z.infer<typeof layoutCommandSchema>;

export function layoutNamed(layouts: readonly SavedLayout[], name: string): SavedLayout | undefined {
  return layouts.find((layout) => layout.name.toLowerCase() === name.trim().toLowerCase());
}

export function applyLayoutCommand(campaign: Campaign, command: LayoutCommand, referee: Referee): void {
  const { layouts } = campaign;
  if (command.type === 'delete') {
    const layout =
      layouts.find(({ id }) => id === command.layoutId) ??
      referee.refuse('That layout is no longer in the campaign.');
    referee.tell(`Delete the layout ${layout.name}.`);
    layouts.splice(layouts.indexOf(layout), 1);
    return;
  }
  const name = command.layout.name.trim();
  if (!nameSchema.safeParse(name).success) referee.refuse(NAME_RULE);
  const old = layoutNamed(layouts, name);
  const id = old?.id ?? newId(campaign, 'layout');
  layouts[old ? layouts.indexOf(old) : layouts.length] = { ...command.layout, id, name, mark: 'yours' };
  referee.tell(`${old ? 'Replace' : 'Save'} the layout ${name}.`);
}
