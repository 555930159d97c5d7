import { readScenarioFile, scenarioFileText } from '../../../src-core/formats/scenario-file';
import type { Scenario } from '../../../src-core/games/skedaddle/scenario/definition';
import { checkSize, limits } from '../../../src-core/reading/limits';
import { app } from '../../services/app-state.svelte';
import type { CampaignSession } from '../../services/campaign-session';
import { saveFile } from '../../services/files';
import { host } from '../../services/host';
import { pictureUrl } from '../../services/picture-source';

export async function exportScenario({ state }: CampaignSession, scenario: Scenario): Promise<void> {
  const backdrop = scenario.table?.backdrop;
  const picture = backdrop ? await pictureUrl(backdrop.picture) : null;
  await saveFile(`${scenario.name}.scenario.json`, scenarioFileText(scenario, state.rules, picture));
}

/** The picture is stored only once the whole file is found sound. */
export function importScenario(session: CampaignSession, file: File, onadded: () => void): Promise<void> {
  return app.reporting('The scenario could not be imported', async () => {
    checkSize(file.name, file.size, limits.scenarioBytes);
    const campaign = app.campaignId;
    const { scenario, rules, picture } = readScenarioFile(
      file.name,
      new Uint8Array(await file.arrayBuffer()),
    );
    const backdrop = scenario.table?.backdrop;
    if (backdrop && picture) backdrop.picture = await host.addPicture({ campaign, dataUrl: picture });
    const ondone = (): void => {
      const [, ...notes] = session.timeline.entries.at(-1)?.events.map(({ text }) => text) ?? [];
      app.confirm([`Imported ${session.state.scenarios.at(-1)?.name}.`, ...notes].join(' '));
      onadded();
    };
    session.run({ area: 'scenario', type: 'import', scenario, rules }, { ondone });
  });
}
