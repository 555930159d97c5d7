type Paint = 'wood' | 'dark' | 'pale' | 'red' | 'green' | 'blue' | 'gold' | 'rock';

/** Painted shapes on a 100 by 100 tile. A landmark stands on the middle, where the roads meet. */
type Art = [Paint, string][];

const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;
const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
const cactus = (x: number, y: number): string =>
  `M${x - 3} ${y}v-10h-5q-3 0-3-3v-9q2.5-3 5 0v7h3v-14q3-4 6 0v10h3v-7q2.5-3 5 0v9q0 3-3 3h-5v14z`;
const cross = (x: number, y: number): string => `M${x - 1.5} ${y}v-9h-4v-3h4v-4h3v4h4v3h-4v9z`;

export const STAR = 'M0-10l2.6 6.4 6.9.5-5.3 4.5 1.7 6.7-5.9-3.7-5.9 3.7 1.7-6.7-5.3-4.5 6.9-.5z';

const shop = (paint: Paint, ...sign: Art): Art => [
  [paint, 'M27 62v-36h9v-7h28v7h9v36z'],
  ['dark', box(45, 48, 10, 14) + box(24, 42, 52, 3)],
  ['pale', box(31, 49, 9, 8) + box(60, 49, 9, 8)],
  ...sign,
];

const house = (paint: Paint): Art => [
  [paint, box(31, 38, 38, 24)],
  ['dark', 'M26 39l24-18 24 18z' + box(46, 48, 8, 14)],
  ['pale', box(35, 45, 7, 8) + box(58, 45, 7, 8)],
];

const ART: Record<string, Art> = {
  office: shop('wood', [
    'gold',
    'M50 21l2.6 6.4 6.9.5-5.3 4.5 1.7 6.7-5.9-3.7-5.9 3.7 1.7-6.7-5.3-4.5 6.9-.5z',
  ]),
  blacksmith: shop('rock', ['dark', 'M37 26h24v4l-6 2v3l4 3h-16l4-3v-3q-8-1-10-6z']),
  'mining-supply': shop('gold', ['red', box(41, 24, 6, 15) + box(47, 23, 6, 16) + box(53, 24, 6, 15)]),
  saloon: shop('red', ['gold', box(43, 27, 11, 12) + box(54, 30, 4, 6)], ['pale', oval(48.5, 26, 6.5, 3)]),
  doctor: shop('pale', ['red', 'M47 23h6v5h5v6h-5v5h-6v-5h-5v-6h5z']),
  store: shop('green', ['pale', 'M44 39q-4-8 3-12l-2-4h10l-2 4q7 4 3 12z']),
  church: [
    ['pale', 'M31 62v-17l13-9v-10l6-7 6 7v10l13 9v17z'],
    ['dark', 'M45 62v-11q5-8 10 0v11z' + oval(50, 32, 2.5)],
    ['gold', cross(50, 20)],
  ],
  'main-street': [
    ['wood', 'M8 36v-20h5v-5h16v5h5v20z'],
    ['blue', 'M66 36v-24h26v24z'],
    ['dark', box(18, 26, 6, 10) + box(76, 26, 6, 10)],
    ['pale', box(70, 16, 6, 6) + box(82, 16, 6, 6) + box(15, 16, 12, 5)],
  ],
  'boarding-house': house('blue'),
  'water-tower': [
    ['dark', 'M38 42h3l-4 20h-3zM59 42h3l4 20h-3z' + box(37, 51, 26, 2) + 'M34 23l16-9 16 9z'],
    ['wood', box(36, 23, 28, 7) + box(36, 30, 28, 7) + box(36, 37, 28, 6)],
  ],
  corral: [
    ['wood', 'M36 58v-20h20l5-12 3-3 1 3 8 7-2 3-6-2-3 11v13h-4v-10h-17v10z'],
    [
      'pale',
      box(24, 50, 52, 3) + box(24, 56, 52, 3) + box(27, 46, 3, 17) + box(48, 46, 3, 17) + box(70, 46, 3, 17),
    ],
  ],
  mine: [
    ['rock', 'M16 62l13-26 10-4 9-16 14 9 6 11 8 5 8 21z'],
    ['wood', box(37, 38, 26, 24)],
    ['dark', box(41, 43, 18, 19)],
  ],
  farmstead: house('wood'),
  barn: [
    ['red', 'M28 62v-24l7-12 15-7 15 7 7 12v24z'],
    ['pale', box(40, 43, 20, 19) + 'M40 43l20 19M60 43l-20 19' + box(46, 28, 8, 8)],
  ],
  crossroads: [
    ['wood', box(48, 24, 4, 34)],
    ['pale', 'M38 27h24l5 4-5 4h-24zM62 38h-24l-5 4 5 4h24z'],
  ],
  'cactus-flats': [['green', cactus(23, 38) + cactus(50, 58) + cactus(78, 40)]],
  'water-hole': [
    ['green', oval(50, 48, 27, 16)],
    ['blue', oval(50, 48, 21, 11)],
  ],
  'red-mesa': [['red', 'M18 60l12-14 3-22h22l2 16h6l2-9h7l2 17 9 12zM32 34h24M30 46h30']],
  'boot-hill': [
    ['rock', 'M22 62q28-34 56 0z'],
    ['pale', cross(35, 54) + cross(50, 46) + cross(65, 54)],
  ],
  'cold-camp': [
    ['pale', 'M24 60l20-32 20 32z'],
    ['dark', 'M38 60l6-16 6 16z'],
    ['rock', oval(73, 58, 7, 3.5)],
  ],
};

export function tileArt(id: string): Art {
  return ART[id] ?? house('wood');
}
