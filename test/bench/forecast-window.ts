import { FORECAST_GAMES } from '../../src-core/games/skedaddle/computer/chances';
import { median, type Rate } from './figures';
import { inApp } from './windows';

const FORECASTS = 3;
const AIMED_SECONDS = 30;

/** From the click to the last battle, in an app that has just been launched. */
function secondsFor(seed: string): Promise<number> {
  return inApp(async (page) => {
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    await button('New battle').click();
    await page.getByLabel('Seed', { exact: true }).fill(seed);
    await page.keyboard.press('Tab');
    const began = performance.now();
    await button('Forecast').click();
    await page.getByText(new RegExp(`^\\s*${FORECAST_GAMES} battles`)).waitFor({ timeout: 300_000 });
    return (performance.now() - began) / 1000;
  });
}

export async function forecastInWindow(seeds: string): Promise<Rate> {
  const seconds = [];
  for (let run = 1; run <= FORECASTS; run++) seconds.push(await secondsFor(`${seeds}-${run}`));
  const value = median(seconds);
  return {
    ...{ name: 'A forecast in the window', unit: 's', value },
    sample: `the middle of ${seconds.map((one) => one.toFixed(1)).join(', ')}`,
    aim: `${FORECAST_GAMES} in ${AIMED_SECONDS} s`,
    met: value <= AIMED_SECONDS,
  };
}
