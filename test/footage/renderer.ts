import type { Ground } from './ground';
import { type Solid, WIDEST_PENUMBRA } from './solids';
import { minus, plus, times, type Vector } from './vectors';
import type { Webcam } from './webcam';

interface Lighting {
  /** Unit vectors toward the ceiling light and the lamp. */
  ceiling: Vector;
  lamp: Vector;
  /** The middle of the lamp's pool, and how far it spreads. */
  pool: Vector;
}

export interface View {
  webcam: Webcam;
  /** What stands still. Only the parts of the picture that these have entered or left are traced again. */
  standing: Solid[];
  /** Arms and what they carry, drawn over the rest more coarsely. */
  passing: Solid[];
  lamp: number;
  exposure: number;
}

const TILE = 16;
/** Nothing that catches a shadow is taller. */
const TALLEST = 4.5;
const WARM = [1.15, 0.95, 0.62];
const NONE: Solid[] = [];

/** For each tile of the picture, the solids that may be seen in it, and those that may shade it from each light. */
type Bins = [seen: Solid[][], ceiling: Solid[][], lamp: Solid[][]];

/** A ray caster with two lights and cast shadows. */
export class Renderer {
  private readonly columns: number;
  private readonly tiles: number;
  /** For each pixel: red, green, blue, then light from the room, the ceiling and the lamp, then depth. */
  private readonly surfaces: Float32Array;
  private readonly lit: Uint8ClampedArray;
  private readonly picture: Uint8ClampedArray;
  private last?: View;
  private passedOver: number[] = [];
  private readonly eye = new Float64Array(3);
  private readonly ray = new Float64Array(3);
  private readonly point = new Float64Array(3);
  private readonly normal = new Float64Array(3);
  private readonly sample = new Float64Array(7);
  private readonly lights: Float64Array[];

  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly ground: Ground,
    private readonly lighting: Lighting,
  ) {
    this.columns = Math.ceil(width / TILE);
    this.tiles = this.columns * Math.ceil(height / TILE);
    this.surfaces = new Float32Array(width * height * 7);
    this.lit = new Uint8ClampedArray(width * height * 3);
    this.picture = new Uint8ClampedArray(width * height * 3);
    this.lights = [lighting.ceiling, lighting.lamp].map((each) => Float64Array.from(each));
  }

  /** Red, green and blue bytes, which the next call overwrites. */
  draw(view: View) {
    const { last } = this;
    const everywhere = Array.from({ length: this.tiles }, (_, tile) => tile);
    const touched = (bins: Bins) => everywhere.filter((tile) => bins.some((bin) => bin[tile]));
    this.last = view;
    this.eye.set(view.webcam.mounting.eye);

    let stale = everywhere;
    if (last?.webcam === view.webcam) {
      const [before, now] = [new Set(last.standing), new Set(view.standing)];
      stale = touched(
        this.bin(
          [...before, ...now].filter((each) => before.has(each) !== now.has(each)),
          view.webcam,
        ),
      );
    }
    if (stale.length > 0) {
      const bins = this.bin(view.standing, view.webcam);
      for (const tile of stale) this.trace(tile, bins, view.webcam);
    }

    const passing = this.bin(view.passing, view.webcam);
    const covered = touched(passing);
    const isRelit = last?.lamp !== view.lamp || last.exposure !== view.exposure;
    const changed = isRelit ? everywhere : [...new Set([...stale, ...this.passedOver, ...covered])];
    for (const tile of changed) this.light(tile, view);
    for (const tile of covered) this.passOver(tile, passing, view);
    for (const tile of changed) this.blur(tile);
    this.passedOver = covered;
    return this.picture;
  }

  private bin(solids: Solid[], webcam: Webcam): Bins {
    const bins: Bins = [new Array(this.tiles), new Array(this.tiles), new Array(this.tiles)];
    for (const solid of solids) {
      const { from, to, radius } = solid.bounds();
      this.mark(bins[0], solid, from, to, radius, webcam);
      const top = Math.min(TALLEST, Math.max(from[2], to[2]));
      [this.lighting.ceiling, this.lighting.lamp].forEach((light, index) => {
        const reach = (radius * (solid.shape === 'ball' ? 1 + WIDEST_PENUMBRA : 1)) / light[2];
        for (let level = 0; level <= Math.max(0, top); level += Math.max(0.25, radius)) {
          const cast = (point: Vector) => minus(point, times(light, (point[2] - level) / light[2]));
          this.mark(bins[index + 1], solid, cast(from), cast(to), reach, webcam);
        }
      });
    }
    return bins;
  }

  /** Adds the solid to every tile within `radius` inches of a line. */
  private mark(bin: Solid[][], solid: Solid, from: Vector, to: Vector, radius: number, webcam: Webcam) {
    const [start, end, middle] = [from, to, times(plus(from, to), 0.5)].map((point) => webcam.pixel(point));
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    const span = dx * dx + dy * dy + 1e-9;
    const bow = Math.abs((middle.x - start.x) * dy - (middle.y - start.y) * dx) / Math.sqrt(span);
    const reach =
      1.15 * radius * Math.max(webcam.pixelsPerInch(from), webcam.pixelsPerInch(to)) + bow + TILE * 0.8;
    const tileAt = (pixel: number, limit: number) =>
      Math.floor(Math.max(0, Math.min(limit - 1, pixel)) / TILE);
    const [left, right] = [Math.min(start.x, end.x) - reach, Math.max(start.x, end.x) + reach].map((x) =>
      tileAt(x, this.width),
    );
    const [top, bottom] = [Math.min(start.y, end.y) - reach, Math.max(start.y, end.y) + reach].map((y) =>
      tileAt(y, this.height),
    );
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) {
        const x = (column + 0.5) * TILE - start.x,
          y = (row + 0.5) * TILE - start.y;
        const along = Math.max(0, Math.min(1, (x * dx + y * dy) / span));
        if ((x - dx * along) ** 2 + (y - dy * along) ** 2 > reach * reach) continue;
        const solids = (bin[row * this.columns + column] ??= []);
        if (solids.at(-1) !== solid) solids.push(solid);
      }
  }

  private edges(tile: number) {
    const left = (tile % this.columns) * TILE;
    const top = Math.floor(tile / this.columns) * TILE;
    return { left, top, right: Math.min(this.width, left + TILE), bottom: Math.min(this.height, top + TILE) };
  }

  private trace(tile: number, bins: Bins, webcam: Webcam) {
    const { left, top, right, bottom } = this.edges(tile);
    const { surfaces, sample, ray, eye, normal, point } = this;
    const seen = bins[0][tile] ?? NONE;
    // Two rays a pixel smooth the edges of small things.
    const rays = seen.some((solid) => solid.thinnest < 0.4) ? 2 : 1;
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) {
        const at = (y * this.width + x) * 7;
        for (let each = 0; each < rays; each++) {
          const within = (each + 0.5) / rays;
          webcam.ray(x + within, y + within, ray);
          const depth = ray[2] < 0 ? -eye[2] / ray[2] : 1000;
          if (!this.meet(seen, depth)) {
            this.reach(depth);
            this.ground(point[0], point[1], sample);
            normal[0] = normal[1] = 0;
            normal[2] = 1;
          }
          this.shade(bins, tile);
          for (let part = 0; part < 7; part++)
            surfaces[at + part] = (each > 0 ? surfaces[at + part] : 0) + sample[part] / rays;
        }
      }
  }

  /** Samples the first solid that the ray meets short of `depth`, if there is one. */
  private meet(solids: Solid[], depth: number) {
    let nearest;
    for (const solid of solids) {
      const hit = solid.hit(this.eye, this.ray);
      if (hit >= depth) continue;
      depth = hit;
      nearest = solid;
    }
    if (!nearest) return false;
    this.reach(depth);
    const colour = nearest.surface(this.point, this.normal);
    for (let each = 0; each < 3; each++) {
      this.sample[each] = colour[each];
      this.point[each] += this.normal[each] * 0.01;
    }
    return true;
  }

  private reach(depth: number) {
    for (let axis = 0; axis < 3; axis++) this.point[axis] = this.eye[axis] + this.ray[axis] * depth;
    this.sample[6] = depth;
  }

  private shade(bins: Bins, tile: number) {
    const { sample, normal, point, ray } = this;
    const { pool } = this.lighting;
    const vignette = 1 / Math.sqrt(ray[0] * ray[0] + ray[1] * ray[1] + ray[2] * ray[2]);
    sample[3] = (0.36 + 0.12 * normal[2]) * vignette;
    for (let index = 0; index < 2; index++) {
      const light = this.lights[index];
      const facing = normal[0] * light[0] + normal[1] * light[1] + normal[2] * light[2];
      sample[4 + index] =
        facing > 0 ? facing * vignette * this.getsPast(bins[index + 1][tile] ?? NONE, light) : 0;
    }
    sample[4] *= 0.55;
    sample[5] /= 1 + ((point[0] - pool[0]) ** 2 + (point[1] - pool[1]) ** 2) / (pool[2] * pool[2]);
  }

  private getsPast(solids: Solid[], light: Float64Array) {
    let share = 1;
    for (let each = 0; each < solids.length && share > 0; each++)
      share *= solids[each].letsPast(this.point, light);
    return share;
  }

  private light(tile: number, { lamp, exposure }: View) {
    const { left, top, right, bottom } = this.edges(tile);
    const { surfaces, lit } = this;
    for (let y = top; y < bottom; y++)
      for (let pixel = y * this.width + left; pixel < y * this.width + right; pixel++) {
        const at = pixel * 7;
        const white = surfaces[at + 3] + surfaces[at + 4];
        const warm = surfaces[at + 5] * lamp;
        // Light adds up before the sensor's gamma, which is taken as 2.
        for (let each = 0; each < 3; each++)
          lit[pixel * 3 + each] = surfaces[at + each] * Math.sqrt((white + warm * WARM[each]) * exposure);
      }
  }

  /** Draws arms and their shadows, with one ray for four pixels. */
  private passOver(tile: number, bins: Bins, { webcam, lamp, exposure }: View) {
    const { left, top, right, bottom } = this.edges(tile);
    const { surfaces, sample, lit, width } = this;
    for (let y = top; y < bottom; y += 2)
      for (let x = left; x < right; x += 2) {
        const at = (y * width + x) * 7;
        webcam.ray(x + 1, y + 1, this.ray);
        const isArm = this.meet(bins[0][tile] ?? NONE, surfaces[at + 6]);
        let ceiling = 1;
        let lamplight = lamp;
        if (isArm) this.shade(bins, tile);
        else {
          this.reach(surfaces[at + 6]);
          ceiling = this.getsPast(bins[1][tile] ?? NONE, this.lights[0]);
          if (lamp > 0) lamplight *= this.getsPast(bins[2][tile] ?? NONE, this.lights[1]);
          if (ceiling === 1 && lamplight === lamp) continue;
        }
        for (let corner = 0; corner < 4; corner++) {
          const pixel = (y + (corner >> 1)) * width + x + (corner & 1);
          if (!isArm) for (let part = 0; part < 6; part++) sample[part] = surfaces[pixel * 7 + part];
          for (let each = 0; each < 3; each++)
            lit[pixel * 3 + each] =
              sample[each] *
              Math.sqrt((sample[3] + sample[4] * ceiling + sample[5] * lamplight * WARM[each]) * exposure);
        }
      }
  }

  /** A cheap lens's softness. */
  private blur(tile: number) {
    const { left, top, right, bottom } = this.edges(tile);
    const { lit, picture } = this;
    const row = this.width * 3;
    for (let y = top; y < bottom; y++) {
      const up = y > 0 ? row : 0;
      const down = y < this.height - 1 ? row : 0;
      for (let x = left * 3; x < right * 3; x++) {
        const at = y * row + x;
        const beside = lit[x < 3 ? at : at - 3] + lit[x >= row - 3 ? at : at + 3];
        picture[at] = (4 * lit[at] + 3 * (beside + lit[at - up] + lit[at + down]) + 8) >> 4;
      }
    }
  }
}
