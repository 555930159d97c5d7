/** Plays a little of every game into a new folder: `npx tsx test/core/formats/make-fixtures.ts test/fixtures/v2`. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { campaignGame } from '../../../src-core/campaign/game';
import { advance, beginTimeline, undo } from '../../../src-core/engine/history';
import { step } from '../../../src-core/engine/step';
import { rosterJson } from '../../../src-core/formats/roster/json';
import { rulePackText } from '../../../src-core/formats/rule-pack';
import { games } from '../../../src-core/formats/savable-games';
import { defaultRulebook } from '../../../src-core/rulebook/rulebook';
import { saloonGames } from '../../../src-core/games/saloon/catalogue';
import { skedaddle } from '../../../src-core/games/skedaddle/game';
import { layoutOfBattle } from '../../../src-core/games/skedaddle/scenario/layout-edits';
import { Library } from '../../../src-main/library/library';
import { rolledRaid } from '../campaign/saga';
import { randomBattle, randomPlayer } from '../games/skedaddle/random-player';
import { shipped } from '../games/skedaddle/scenario/scenario-scene';
import { PNG_BASE64 } from './vtt-fixture';

const campaign = 'default';
const folder = process.argv[2];
// Not recursive, so that it fails rather than replace the fixtures of an earlier release.
mkdirSync(folder);
let nextId = '';
const library = new Library(
  join(folder, 'library'),
  games,
  () => new Date('2026-12-25T20:00:00Z'),
  () => nextId,
);

/** The last step is undone, so that each file also has one to redo. */
function play(game, opening, steps, choose) {
  let timeline = beginTimeline(opening);
  for (let turn = choose(opening); turn.command && timeline.cursor <= steps; turn = choose(timeline.state)) {
    const result = step(game, timeline.state, turn.command, { rollTheRest: true, waive: turn.waive });
    if (result.outcome === 'done') timeline = advance(timeline, result.state, result.entry);
  }
  return undo(timeline);
}

async function save(game, { state, entries, cursor }) {
  nextId = game.id;
  const ref = await library.createGame({ campaign, gameId: game.id, state });
  const { lease } = await library.openGame(ref);
  await library.saveGame({ ref, lease, delta: { state, keptEntries: 0, newEntries: entries, cursor } });
}

for (const game of saloonGames) {
  const opening = game.computerGame('fixture', game.players.least);
  await save(
    game,
    play(game, opening, 12, (state) => ({ command: game.computerCommand(state) })),
  );
}
const battle = play(skedaddle, randomBattle('fixture', 2, true), 40, randomPlayer('fixture'));
await save(skedaddle, battle);

const saga = rolledRaid().give({ type: 'pay-out' }).give({ type: 'finish' });
const [{ id: warbandId, members }] = saga.campaign.warbands;
const portrait = await library.addPicture({ campaign, dataUrl: `data:image/png;base64,${PNG_BASE64}` });
const changes = { name: 'José “Doc” Peña', portrait, costCents: 1850 };
const book = defaultRulebook();
book.settings.usualPosseSize.value = 4;
saga
  .run({ area: 'warband', warbandId, type: 'edit-member', memberId: members[0].id, changes })
  .run({ area: 'scenario', type: 'save', scenario: shipped('gold-fever') })
  .run({ area: 'layout', type: 'save', layout: layoutOfBattle(battle.state, 'Crossroads') })
  .run({ area: 'rules', type: 'adopt', book, source: 'the club’s rules' })
  .run({ area: 'campaign', type: 'rename', name: 'Wet Fork' });
await save(campaignGame, undo(saga.timeline));
await library.saveDisplaySettings({
  scale: 'real',
  showsCard: false,
  followsAction: true,
  centre: { x: 12, y: 9 },
  calibrations: { '1920×1080': 40.5 },
});

rmSync(join(folder, 'library', campaign, 'backups'), { recursive: true });
writeFileSync(join(folder, 'campaign.sidewinder'), await library.exportCampaign({ campaign }), 'base64');
writeFileSync(join(folder, 'roster.json'), rosterJson(saga.campaign.warbands[0], saga.campaign.rules));
writeFileSync(join(folder, 'rule-pack.json'), rulePackText('Club rules', book));
