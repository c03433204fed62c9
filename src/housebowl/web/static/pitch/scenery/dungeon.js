/** @import {Layout} from "../layout.js" */
/** @import {Pitch, Point} from "../types.js" */
import { SIDE } from "../layout.js";
import { box, disc, groupAt, path, svg } from "../svg.js";
import { area, borders, glow, middleOf, outline, pattern, scatter, squaresOf, tiles } from "./shapes.js";

const TONES = [0, 1, 2, 3];
const TORCH_GAP = 520;

function masonry() {
  const random = scatter(2);
  const stones = Array.from({ length: 8 * 5 }, (_, index) => {
    const [row, column] = [Math.floor(index / 5), index % 5];
    const tone = column % 4 ? Math.floor(random() * 3) : row % 3; // the two halves of a split stone must match
    return path(`hb-brick hb-brick-${tone}`, box(column * 50 - (row % 2) * 25, row * 25, 50, 25));
  });
  return pattern(200, 200, ...stones);
}

function rubble() {
  const random = scatter(4);
  const stones = Array.from({ length: 46 }, () => {
    const size = 6 + random() * 14;
    return `M${random() * 460} ${20 + random() * 460}l${size}-${size * random()} ${size} ${size * 0.7}-${size * 0.6} ${size * 0.6}z`;
  });
  return pattern(500, 500, path("hb-rubble", stones));
}

/** Places along the walls, well apart. @param {Pitch} pitch */
function torchPlaces({ squares, width, height }) {
  /** @type {Point[]} */
  const places = [];
  for (const { x, y, dx, dy } of borders(Object.values(squares))) {
    const amongGridLetters = !x || !y || x === width * SIDE || y === height * SIDE;
    if (!amongGridLetters && places.every((other) => Math.hypot(other.x - x, other.y - y) > TORCH_GAP))
      places.push({ x: x + dx * 22, y: y + dy * 22 });
  }
  return places;
}

/** @param {Layout} layout */
export function drawDungeon({ pitch, transform }) {
  const squares = squaresOf(pitch);
  const edge = outline(squares);
  const random = scatter(6);
  const tones = squares.map(() => Math.floor(random() * TONES.length));
  const some = (/** @type {number} */ share) => squares.filter(() => random() < share).map(middleOf);
  const jitter = () => Math.round(random() * 50 - 25);
  const cracks = some(0.14).map(
    ({ x, y }) => `M${x + jitter()} ${y - 46}l${jitter() / 2} 18 ${jitter() / 2} 9 ${jitter() / 2} 20`,
  );
  const moss = some(0.1).flatMap(({ x, y }) =>
    [9, 6, 5].map((radius) => disc(x - 24 + jitter() / 2, y + 26 + jitter() / 2, radius)),
  );
  const bevels = squares.map(middleOf).map(({ x, y }) => `M${x - 45} ${y + 44}v-89h89`);
  const [walls, rock, torchlight] = [masonry(), rubble(), glow("#ffab4a", [0, 0.42], [0.35, 0.17], [1, 0])];
  const torches = torchPlaces(pitch).map((place) =>
    groupAt(
      place,
      "",
      svg("circle", { r: 250, fill: torchlight.url }),
      path("hb-iron", disc(0, 0, 15)),
      path("hb-flame", disc(0, 0, 10)),
      path("hb-white", disc(0, 0, 4)),
    ),
  );
  return svg(
    "g",
    { class: "hb-dungeon", transform },
    svg("defs", {}, ...[walls, rock, torchlight].map((paint) => paint.definition)),
    svg("path", { d: box(-2000, -2000, pitch.width * SIDE + 4000, pitch.height * SIDE + 4000), fill: rock.url }),
    path("hb-wall-shadow", edge),
    svg("path", { class: "hb-wall", d: edge, stroke: walls.url }),
    path("hb-mortar", area(squares)),
    ...TONES.map((tone) =>
      path(
        `hb-flag-${tone}`,
        tiles(
          squares.filter((_, index) => tones[index] === tone),
          3,
        ),
      ),
    ),
    path("hb-bevel", bevels),
    path("hb-cracks", cracks),
    path("hb-moss", moss),
    path("hb-wall-foot", edge),
    ...torches,
  );
}
