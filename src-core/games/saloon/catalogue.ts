import { pawnAndPint } from './pawn-and-pint/game';
import { ragingGunBattle } from './raging-gun-battle/game';
import type { AnySaloonGame } from './saloon-game';
import { santaBarbara } from './santa-barbara/game';
import { westernInMyPocket } from './western-in-my-pocket/game';

/** In the order that the Saloon shows them. */
export const saloonGames: readonly AnySaloonGame[] = [
  pawnAndPint,
  santaBarbara,
  westernInMyPocket,
  ragingGunBattle,
];
