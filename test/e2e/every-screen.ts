import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ragingGunBattle } from '../../src-core/games/saloon/raging-gun-battle/game';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { loadHouseRules } from '../../src-core/games/skedaddle/rules/house-rules';
import { quickGunfight } from '../../src-core/games/skedaddle/turn/setup';
import { dialLink } from '../bench/phones-wifi';
import { bankRaid } from '../core/campaign/saga';
import { cabin } from '../core/formats/vtt-fixture';
import { gunfight } from '../core/print/report/gunfight';
import { table } from '../core/games/saloon/raging-gun-battle/scene';
import { scenarioScene } from '../core/games/skedaddle/scenario/scenario-scene';
import { scene } from '../core/games/skedaddle/scene';
import { openDisplay } from './display-page';
import { PACKAGE_FOLDER, type Sidewinder } from './harness';
import { inviteDialog } from './phone-page';
import { handOver, takePhoto } from './table-photo';

type Look = (name: string, page: Page) => Promise<void>;

const town = quickGunfight(loadHouseRules(), 'doves');

async function walker(sidewinder: Sidewinder, look: Look) {
  const page = await sidewinder.launch();
  const press = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).last().click();
  const see = (name: string) => look(name, page);
  /** Looks once something that only that screen has is showing. */
  async function seeWith(name: string, text: string | RegExp) {
    await page.getByRole('main').getByText(text).first().waitFor();
    await see(name);
  }
  async function seeDialog(name: string, opening: Promise<unknown>) {
    await opening;
    await page.getByRole('dialog').waitFor();
    await see(name);
    await page.getByRole('dialog').getByRole('button', { name: 'Close', exact: true }).last().click();
  }
  const go = (screen: string) => page.getByRole('navigation', { name: 'Screens' }).getByText(screen).click();
  return { page, press, see, seeWith, seeDialog, go };
}

const saloonWalk =
  (game: string, more?: (walk) => Promise<void>) => async (sidewinder: Sidewinder, look: Look) => {
    const walk = await walker(sidewinder, look);
    const { page, press, see, seeWith, seeDialog, go } = walk;
    await go('Saloon');
    await page.getByRole('listitem', { name: game }).getByRole('button', { name: 'New game' }).click();
    await page.getByLabel('Seed').fill('doves');
    await seeWith('setup', 'Start the game');
    await press('Start the game');
    await page.getByRole('log').waitFor();
    await see('play');
    await seeDialog('rules', press('How to play'));
    await more?.(walk);
  };

/** Between them, these stop at every screen and main dialog. */
export const WALKS: Record<string, (sidewinder: Sidewinder, look: Look) => Promise<void>> = {
  async home(sidewinder, look) {
    const { page, press, see, seeWith, seeDialog, go } = await walker(sidewinder, look);
    await press('Show me more');
    await seeWith('home', 'All quiet in town');
    await seeDialog('theme', press('Theme'));
    await seeDialog('campaigns', press(/^Campaigns/));
    await press('New battle');
    await seeWith('new battle', 'Start the battle');
    await page.getByLabel('Scenario', { exact: true }).selectOption({ index: 1 });
    await seeDialog('briefing', press('Briefing…'));
    await go('Scenarios');
    await seeWith('scenarios', 'New scenario');
    await press('New scenario');
    await seeWith('scenario editor', 'Turns (0: no limit)');
    await go('Rules');
    await seeWith('rules', 'Export rule pack');
    await page.getByRole('navigation', { name: 'Parts of the rules' }).getByText('Weapons').first().click();
    await seeWith('weapons', 'Sixgun');
    await page.getByLabel('Dice', { exact: true }).fill('3');
    await page.keyboard.press('Enter');
    await seeDialog('rule changes', press('Reset all…'));
    await page.getByRole('navigation', { name: 'Parts of the rules' }).getByText('Shooting').click();
    await see('rule settings');
    await go('Saloon');
    await seeWith('saloon', 'New game');
  },

  async battle(sidewinder, look) {
    await sidewinder.seed(skedaddle, town);
    const { page, press, see, seeWith, seeDialog } = await walker(sidewinder, look);
    await seeWith('setting up', 'cards left');
    for (const name of ['Deck', 'Add', 'Options', 'Help', 'Keys']) await seeDialog(name, press(name));
    await seeDialog('rules in force', page.keyboard.press('/'));
    await page.keyboard.press('Shift+P');
    await page.getByLabel('New player for Lawmen').fill('Ann');
    await seeDialog('players', page.keyboard.press('Enter'));
    await seeDialog('figure', press(/^Edit /));
    await page.keyboard.press('k');
    await seeDialog('special cards', press(/^Lawmen: /));
    await press('Options');
    await press('No map');
    await press('Real deck');
    await press('Close');
    await see('no map');
    await page.keyboard.press('Space');
    await press(/^A♥/);
    await seeDialog('name the card', page.keyboard.press('Space'));
  },

  async phones(sidewinder, look) {
    await sidewinder.seed(skedaddle, town);
    const { page, press, seeDialog } = await walker(sidewinder, look);
    await press('Invite phones');
    const { client, hangUp } = dialLink(await inviteDialog(page).locator('code').innerText());
    client.listen(() => client.status === 'choosing' && client.take('side-1'));
    await seeDialog('invite phones', page.getByText('Free seat').waitFor()).finally(hangUp);
  },

  async shooting(sidewinder, look) {
    const game = scenarioScene('gold-fever', { Sheriff: [22, 24], Deputy: [4, 4] }, { Thug: [30, 24] });
    await sidewinder.seed(skedaddle, game.draw('Sheriff').battle);
    const { page, press, see, seeWith, seeDialog } = await walker(sidewinder, look);
    await seeDialog('more', press(/^More…/));
    await seeDialog('score', page.keyboard.press('z'));
    sidewinder.allowAlerts('to hide behind');
    await page.keyboard.press('h');
    await seeWith('refusal', 'Allow anyway');
    await page.keyboard.press('Escape');
    await page.keyboard.press('s');
    await seeWith('shot', 'to hit');
    await press('Type my dice');
    await seeWith('real dice', 'Roll for me');
    await press(/^Roll for me/);
    await see('outcome');
    await seeDialog('display', press('Display'));
    const { display } = await openDisplay(sidewinder, page);
    await page.getByRole('button', { name: 'Calibrate…' }).waitFor();
    await see('display settings');
    await display.getByRole('region', { name: 'Now acting' }).waitFor();
    await look('table display', display);
    await press('Calibrate…');
    await display.getByRole('img', { name: 'A poker card' }).waitFor();
    await see('calibration');
    await look('calibration on the display', display);
  },

  async brawl(sidewinder, look) {
    const game = scene({ Sheriff: [22, 24] }, { Thug: [25, 24] });
    await sidewinder.seed(skedaddle, game.draw('Sheriff').battle);
    const { page, seeWith } = await walker(sidewinder, look);
    await seeWith('acting', 'Sheriff to act');
    await page.keyboard.press('c');
    await page.getByRole('region', { name: 'Close combat' }).waitFor();
    await look('close combat', page);
  },

  async saving(sidewinder, look) {
    sidewinder.allowAlerts('Your latest steps are not saved.');
    await sidewinder.seed(skedaddle, scene({ Sheriff: [22, 24] }, { Thug: [30, 24] }).battle);
    const { page, press, see, seeDialog } = await walker(sidewinder, look);
    await page.getByText('cards left').first().waitFor();
    await page.keyboard.press('Space');
    await sidewinder.waitForSaved();
    await press('Backups');
    await press(/^Restore the backup of/);
    await seeDialog('backups', page.getByRole('button', { name: 'Undo that' }).waitFor());
    renameSync(sidewinder.library, `${sidewinder.library}-away`);
    await page.keyboard.press('Space');
    await page.getByRole('button', { name: 'Save a copy elsewhere' }).waitFor();
    await see('not saved');
  },

  async 'damaged save'(sidewinder, look) {
    sidewinder.allowAlerts('not valid JSON');
    writeFileSync(await sidewinder.seed(skedaddle, bankRaid()), '{ "torn');
    const { page, seeWith, seeDialog } = await walker(sidewinder, look);
    await seeDialog('problem', page.getByRole('button', { name: 'Restore the backup' }).waitFor());
    await seeWith('damaged battle', 'Cannot be read');
  },

  async 'invalid rules data'(sidewinder, look) {
    sidewinder.allowAlerts('The rules data cannot be used');
    const { page, seeWith } = await walker(sidewinder, look);
    // The data is compiled into the scripts, so it is spoilt on its way to the page.
    await page.route('**/assets/*.js', (route) => {
      const file = join(PACKAGE_FOLDER, 'out/renderer', new URL(route.request().url()).pathname);
      const body = readFileSync(file, 'utf8').replace(/shortRangeInches:\d+/, 'shortRangeInches:"near"');
      return route.fulfill({ body, contentType: 'text/javascript' });
    });
    await page.reload();
    await seeWith('failure', /weapons\.json.*shortRangeInches/);
  },

  async terrain(sidewinder, look) {
    await sidewinder.seed(skedaddle, town);
    const { page, press, seeWith, seeDialog } = await walker(sidewinder, look);
    await press('Terrain');
    await page.getByRole('listbox', { name: 'Pieces on the table' }).press('Home');
    await seeWith('terrain', 'Trace building');
    await seeDialog('layouts', press('Save or load a layout…'));
    await seeDialog('set-up map', press('Print set-up map…'));
    const map = { name: 'cabin.dd2vtt', mimeType: '', buffer: Buffer.from(JSON.stringify(cabin)) };
    await seeDialog('map import', handOver(page, map));
    await handOver(page, (await takePhoto(page, { width: 800 })).file);
    await seeDialog('photo', page.getByText('This picture is').waitFor());
  },

  async campaign(sidewinder, look) {
    await sidewinder.seed(skedaddle, bankRaid());
    const { press, see, seeWith, seeDialog, go } = await walker(sidewinder, look);
    await go('Campaign');
    await seeWith('battles', 'The bank raid');
    await press('Aftermath of The bank raid');
    await seeWith('posses', 'Keep as a warband');
    for (const [name, presses] of [
      ['the fallen', ['Keep as a warband', 'Keep as a warband', 'Next: The fallen', 'Roll for the fallen']],
      ['pay', ['Next: Pay and loot', 'Roll for loot']],
      ['bounties', ['Next: Bounties']],
      ['advances', ['Pay out']],
      ['hiring', ['Next: Hiring and gear']],
      ['settlement', ['Finish']],
      ...['Standings', 'Characters', 'Town', 'Ledger', 'Wanted'].map((tab) => [tab, [tab]]),
    ] as [string, string[]][]) {
      for (const button of presses) await press(button);
      await see(name);
    }
    await press('Ledger');
    await seeDialog('entry', press('New entry'));
  },

  async warbands(sidewinder, look) {
    const { page, press, seeWith, seeDialog, go } = await walker(sidewinder, look);
    await go('Warbands');
    await seeWith('no warbands', 'New warband');
    await press('Import…');
    const roster = 'name,type,side,weapons\nInés Vega,bad man,outlaw,sixgun\nSal,thug,outlaw,spoon';
    const file = { name: 'gang.csv', mimeType: 'text/csv', buffer: Buffer.from(roster) };
    await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
    await page.getByText('Import 2 characters').waitFor();
    await look('import', page);
    await press('Import 2 characters');
    await seeWith('warband', 'To battle');
    await seeDialog('export', press('Export…'));
  },

  async replay(sidewinder, look) {
    const { timeline } = gunfight();
    const file = await sidewinder.seed(skedaddle, timeline.state);
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), ...timeline }));
    const { press, seeWith, seeDialog, go } = await walker(sidewinder, look);
    await seeWith('recent battles', 'Won by');
    await go('Table');
    await seeWith('result', 'Aftermath');
    await go('Home');
    await press(/^Replay/);
    await press('Turn 2');
    await seeWith('replay', 'Battle report');
    await seeDialog('report', press('Battle report…'));
  },

  'Pawn & Pint': saloonWalk('Pawn & Pint', ({ page, seeDialog }) =>
    seeDialog('dispute', page.keyboard.press('d')),
  ),
  'Raging Gun Battle': saloonWalk('Raging Gun Battle'),
  async 'secret hands'(sidewinder, look) {
    const hand = ['Ambush', 'Hostage', 'Limp', 'Guns Blazing', 'Standoff', 'Uzi'];
    const state = table({ hand, abilities: ['tactics'] }, { hand: ['Grazed', 'Decoy'] }, { hitPoints: 0 });
    await sidewinder.seed(ragingGunBattle, state);
    const { press, seeWith, seeDialog } = await walker(sidewinder, look);
    await seeWith('cover screen', 'Pass the laptop to');
    await press('Ann uses Tactics');
    await seeDialog('tactics', press('Show the opponents’ hands'));
    await press(/^Show my hand/);
    await seeWith('hand', 'Guns Blazing');
  },
  'Western in My Pocket': saloonWalk('Western in My Pocket', async ({ page, see }) => {
    for (let presses = 0; presses < 16; presses++) await page.keyboard.press('h');
    await see('on the trail');
  }),
  'Santa Barbara': saloonWalk('Santa Barbara', async ({ press, seeDialog, go, page }) => {
    await seeDialog('turn report', press(/^Turn report/));
    await seeDialog('join', press('Add a player'));
    await go('Saloon');
    await page
      .getByRole('listitem', { name: 'Santa Barbara' })
      .getByRole('button', { name: 'New game' })
      .click();
    await seeDialog('sheet', press(/^Sheet of seat 1/));
  }),
};
