// Saves until a write fails, and prints what is then on disk.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beginTimeline } from '../../src-core/engine/history';
import { writeOutsideLibrary } from '../../src-main/library/disk';
import { Library } from '../../src-main/library/library';
import { GameSession } from '../../src-renderer/services/game-session.svelte';
import { toy, toyGame } from '../core/engine/toy-game';

// A size limit also sends this signal, which a full disk does not.
process.on('SIGXFSZ', () => {});

const root = process.argv[2];
const exported = join(root, 'club.sidewinder');
await writeOutsideLibrary(exported, Buffer.from('last week'));
const library = new Library(root, [toyGame], () => new Date(0));
const ref = await library.createGame({ campaign: 'default', gameId: 'toy', state: toy() });
const { lease } = await library.openGame(ref);
const session = new GameSession(toyGame, beginTimeline(toy()), (delta) =>
  library.saveGame({ ref, lease, delta }),
);

while (session.saveStatus.kind === 'saved' && session.timeline.cursor < 500) {
  session.run({ type: 'add', points: 1 });
  await session.saveNow();
}
const whenFull = {
  message: session.saveStatus.message,
  stepsReported: session.timeline.cursor - 1,
  stepsOnDisk: (await library.readGame(ref)).cursor,
  battleFiles: readdirSync(join(root, 'default', 'battles')).length,
  exportMessage: await writeOutsideLibrary(exported, Buffer.alloc(100_000)).catch(({ message }) => message),
  exportOnDisk: readFileSync(exported, 'utf8'),
};

rmSync(join(root, 'ballast'), { force: true });
await session.saveNow();
const result = { ...whenFull, stepsWithRoom: (await library.readGame(ref)).cursor };
// A save that is still failing would go on retrying.
process.stdout.write(JSON.stringify(result), () => process.exit());
