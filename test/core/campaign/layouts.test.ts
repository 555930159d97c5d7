import { expect, test } from 'vitest';
import { campaignGame, freshCampaign } from '../../../src-core/campaign/game';
import { step } from '../../../src-core/engine/step';
import { skedaddle } from '../../../src-core/games/skedaddle/game';
import { loadHouseRules } from '../../../src-core/games/skedaddle/rules/house-rules';
import { loadingEdit } from '../../../src-core/games/skedaddle/scenario/layout-edits';
import { openGround } from '../../../src-core/games/skedaddle/rules/ready-town';
import { quickGunfight } from '../../../src-core/games/skedaddle/turn/setup';
import { makePiece } from '../../../src-core/table/terrain-kinds';
import { chooseLayout, freshPlan, layoutOf } from '../../../src-core/campaign/battle-plan';

const rock = makePiece({ id: 'rock', kind: 'rock', centre: { x: 5, y: 6 } });
const gulch = { ...openGround(24, 24), name: 'Gulch', terrain: [rock] };
const save = (campaign, layout) => step(campaignGame, campaign, { area: 'layout', type: 'save', layout });

test('saving under a name again replaces that layout, and deleting removes it', () => {
  const first = save(freshCampaign('Ours', 'seed'), gulch).state;
  const second = save(first, { ...gulch, name: ' gulch ', widthInches: 30 }).state;
  expect(second.layouts).toMatchObject([
    { id: first.layouts[0].id, name: 'gulch', widthInches: 30, mark: 'yours' },
  ]);
  const remove = { area: 'layout', type: 'delete', layoutId: second.layouts[0].id };
  expect(step(campaignGame, second, remove).state.layouts).toEqual([]);
});

test('a layout needs a name', () => {
  expect(save(freshCampaign('Ours', 'seed'), { ...gulch, name: ' ' }).outcome).toBe('refused');
});

test('loading a layout replaces the terrain and keeps the figures on the table', () => {
  const battle = quickGunfight(loadHouseRules(), 'seed');
  const { state } = step(skedaddle, battle, { type: 'edit-table', ...loadingEdit(battle.table, gulch) });
  expect(state.table).toEqual({ widthInches: 24, heightInches: 24, terrain: [rock], backdrop: null });
  expect(state.figures.filter(({ position }) => position.x <= 24 && position.y <= 24)).toHaveLength(
    battle.figures.length,
  );
});

test('on a larger table a layout is centred, unless it was traced over a picture', () => {
  const centreOn36 = (layout) => {
    const plan = freshPlan(loadHouseRules(), 'seed');
    chooseLayout(plan, layout);
    return layoutOf({ ...plan, widthInches: 36, heightInches: 36 }).terrain[0].centre;
  };
  expect(centreOn36(gulch)).toEqual({ x: 11, y: 12 });
  const backdrop = { picture: 'gulch.webp', widthInches: 24, heightInches: 24 };
  expect(centreOn36({ ...gulch, backdrop })).toEqual({ x: 5, y: 6 });
});
