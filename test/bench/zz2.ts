import { Hall } from '../core/phones/hall';
import { clubNight } from './phones';
import { gzipSync } from 'node:zlib';
const h = new Hall(clubNight());
const ps = h.room.seats.map((s) => h.seat(s.id));
console.log(ps[0].heard.slice(0, 3).map((t) => [t.length, gzipSync(t).length]));
for (const p of ps) p.isDeaf = true;
for (const n of [10, 50]) {
  const c = process.cpuUsage();
  for (let i = 0; i < n; i++) h.host({ type: 'draw' });
  console.log(process.cpuUsage(c).user / n / 1000, ps[0].heard.at(-1).length);
}
