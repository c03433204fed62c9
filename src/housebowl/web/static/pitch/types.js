// What the board reads from `Match.pitch()` and `Match.view()`, and what it may be asked to show.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{x: number, y: number, zones: string[], seat: string | null}} Square
 *
 * @typedef {object} Pitch
 * @property {number} width
 * @property {number} height
 * @property {string} beyond
 * @property {string} [look]
 * @property {string} [ball]
 * @property {Record<string, Square>} squares
 * @property {Record<string, {facing: string}>} seats
 *
 * @typedef {object} Player
 * @property {string | null} at
 * @property {string} state
 * @property {string[]} marks
 * @property {boolean} acted
 * @property {boolean} tackle_zones
 * @property {boolean} rooted
 * @property {string | null} name
 * @property {string | null} position
 * @property {{ma: number, st: number, ag: number, av: number}} stats
 * @property {string[]} skills
 *
 * @typedef {{at: string, kind: string, label: string, text: string, owner: string | null}} Feature
 *
 * @typedef {object} View
 * @property {string} weather
 * @property {{team: string}} turn
 * @property {{player: string} | null} action
 * @property {{at: string | null, held_by: string | null}} ball
 * @property {boolean} ball_in_air
 * @property {Record<string, {name: string | null, seat: string}>} teams
 * @property {Record<string, Player>} players
 * @property {Feature[]} features
 *
 * @typedef {object} Decorations
 * @property {Record<string, {chance?: number, kind?: string}>} [shades]
 * @property {Record<string, {text: string, kind?: string}>} [badges]
 * @property {{squares: string[], rolls?: {square: string, text: string}[]} | null} [route]
 * @property {{from: string, to: string} | null} [line]
 * @property {string | null} [selected]
 * @property {Record<string, string>} [highlight]
 * @property {string[]} [zones]
 * @property {string | null} [cursor]
 *
 * @typedef {object} BoardEvents
 * @property {{square: string, shift: boolean, alt: boolean, touch: boolean}} pick
 * @property {{square: string | null}} hover
 * @property {{from: string, to: string | null}} drop
 */

export {};
