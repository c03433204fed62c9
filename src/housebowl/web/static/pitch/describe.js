/** @import {Pitch, Player, View} from "./types.js" */
import { spoken } from "./svg.js";

/** @param {string} id @param {Player} player */
export function describePlayer(id, player) {
  const who = [id.replace(".", " "), player.name, player.position && spoken(player.position)];
  const how = [
    player.state !== "standing" && player.state,
    ...player.marks,
    player.acted && "has acted",
    player.rooted && "rooted",
    player.state === "standing" && !player.tackle_zones && "no tackle zones",
  ];
  return [...who, ...how.map((word) => word && spoken(word))].filter(Boolean).join(", ");
}

/** @param {View | null} view @param {string | null} square */
export const playerAt = (view, square) =>
  Object.entries(view?.players ?? {}).find(([, player]) => square && player.at === square);

/** A square in words, for a tooltip or a screen reader.
 * @param {Pitch} pitch @param {View | null} view @param {string} square */
export function describeSquare(pitch, view, square) {
  const zones = pitch.squares[square].zones.filter((zone) => zone !== "field").map(spoken);
  const there = playerAt(view, square);
  const ball = view?.ball.held_by ? "Holds the ball." : view?.ball_in_air ? "The ball is in the air." : "The ball.";
  return [
    `${[square, ...zones].join(", ")}.`,
    there && `${describePlayer(...there)}.`,
    there?.[1].skills.length && `Skills: ${there[1].skills.map(spoken).join(", ")}.`,
    view?.ball.at === square && ball,
    ...(view?.features ?? []).filter((feature) => feature.at === square).map((feature) => feature.text),
  ]
    .filter(Boolean)
    .join("\n");
}
