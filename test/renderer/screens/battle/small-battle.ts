import { scene } from '../../../core/games/skedaddle/scene';

/** Sheriff (black aces) and Deputy (black kings) against Bad Man (red aces), with a joker for each side. */
export function smallBattle() {
  return scene({ Sheriff: [4, 10], Deputy: [4, 14] }, { 'Bad Man': [32, 12] }).timeline.state;
}
