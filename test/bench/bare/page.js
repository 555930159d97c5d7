/* global Konva, location, innerWidth, innerHeight, performance, requestAnimationFrame, setTimeout, URLSearchParams */
const shapes = Number(new URLSearchParams(location.search).get('shapes'));
const stage = new Konva.Stage({ container: 'stage', width: innerWidth, height: innerHeight });
const layer = new Konva.Layer();
const columns = Math.ceil(Math.sqrt(shapes * 1.5));
const cell = 780 / columns;

for (let index = 0; index < shapes; index++) {
  const [x, y] = [index % columns, Math.floor(index / columns)].map((place) => 100 + place * cell);
  layer.add(new Konva.Rect({ x, y, width: cell * 0.6, height: cell * 0.6, fill: 'tan', stroke: 'black' }));
}
if (shapes > 0) layer.add(new Konva.Circle({ x: 490, y: 360, radius: 10, fill: 'blue', draggable: true }));
stage.add(layer);
// Once the first frame is painted, as in the app.
requestAnimationFrame(() => setTimeout(() => performance.mark('table-drawn')));
