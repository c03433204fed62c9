/** @import {Pitch} from "./types.js" */
import { disc, group, path, star, svg } from "./svg.js";

function pointedBall() {
  return svg(
    "g",
    { transform: "rotate(-38)" },
    path("hb-ball-rim", "M-33 0C-21-28 21-28 33 0 21 28-21 28-33 0z"),
    path("hb-ball-leather", "M-33 0C-21-28 21-28 33 0 21 28-21 28-33 0z"),
    path("hb-ball-laces", "M-11 0h22M-7-5v10M0-5v10M7-5v10M-19-13q-4 13 0 26M19-13q4 13 0 26"),
  );
}

function roundBall() {
  const patches = [36, 108, 180, 252, 324].map((angle) =>
    svg("path", { d: "M-9-22l9 7 9-7q-9-4-18 0z", transform: `rotate(${angle})` }),
  );
  return group(
    "",
    path("hb-ball-rim", disc(0, 0, 25)),
    path("hb-ball-white", disc(0, 0, 25)),
    group("hb-ink", path("", star(5, 11, 8.9)), ...patches),
  );
}

function squig() {
  return group(
    "",
    path("hb-ball-rim", disc(0, 0, 27)),
    path("hb-squig", ["M-20 18l-10 14h18zM20 18l10 14h-18zM-20-16l-3-17 15 8zM20-16l3-17-15 8z", disc(0, 0, 27)]),
    path("hb-ink", "M-20 0h40q-3 20-20 20t-20-20z"),
    path("hb-white", ["M-18 0l4 9 5-9 4 10 5-10 5 10 4-10 5 9 4-9z", disc(-10, -11, 6), disc(10, -11, 6)]),
    path("hb-ink", [disc(-8, -10, 3), disc(8, -10, 3)]),
  );
}

/** @param {Pitch} pitch @param {"held" | "loose" | "flying"} state */
export function drawBall(pitch, state) {
  const ball = pitch.ball === "squig" ? squig() : pitch.ball === "round" ? roundBall() : pointedBall();
  if (state === "held") return svg("g", { transform: "scale(.74)" }, ball);
  const beacon = path(`hb-beacon hb-beacon-${state}`, disc(0, 0, 45));
  if (state === "loose") return group("", beacon, ball);
  const shadow = svg("ellipse", { class: "hb-shadow", cy: 14, rx: 22, ry: 11 });
  return group("", beacon, shadow, svg("g", { transform: "translate(0 -44) scale(1.15)" }, ball));
}
