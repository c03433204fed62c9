// What the server sends, and what the table asks of each way of answering.

/** @import * as Drawn from "../pitch/types.js" */
/** @import {Child} from "../site/dom.js" */

/**
 * @typedef {Drawn.Player & {injury: string | null, spp: number}} Player
 *
 * @typedef {object} Team
 * @property {string | null} name
 * @property {string | null} roster
 * @property {string} seat
 * @property {number} score
 * @property {number} rerolls
 * @property {number} turns
 * @property {string[]} partners
 * @property {Record<string, number>} staff
 * @property {string[]} used
 * @property {boolean} conceded
 *
 * @typedef {{features: Drawn.Feature[], notes: string[]}} Scenery
 *
 * @typedef {object} Position
 * @property {string} variant
 * @property {boolean} over
 * @property {string[]} winners
 * @property {string} weather
 * @property {{team: string, half: number, number: number}} turn
 * @property {string | null} special_turn
 * @property {boolean} has_halves
 * @property {{player: string, action: string, squares_left: number, extra_squares_left: number} | null} action
 * @property {{at: string | null, held_by: string | null}} ball
 * @property {boolean} ball_in_air
 * @property {Record<string, Team>} teams
 * @property {Record<string, Player>} players
 *
 * @typedef {Position & Scenery} View
 * @typedef {Drawn.Pitch & {weathers: Record<string, string>}} Pitch
 * @typedef {Record<string, {title: string, summary: string}>} Skills
 * @typedef {{told: number, changes: object}} Frame
 *
 * @typedef {object} Thrown
 * @property {string} title
 * @property {number[]} sides
 * @property {number[]} faces
 * @property {string} block_faces
 * @property {string[]} modifiers
 * @property {number} needs
 * @property {string} outcome
 * @property {string} [shown]
 *
 * @typedef {object} Remark
 * @property {string} kind
 * @property {string} name
 * @property {string} team
 * @property {string} text
 * @property {string} [public] what others read, if the text has a secret
 * @property {string} player
 * @property {string} square
 * @property {string[]} skills
 * @property {string} rule
 * @property {Thrown | null} dice
 *
 * @typedef {object} Question
 * @property {string} team
 * @property {string} kind
 * @property {string} text
 * @property {string} rule
 * @property {string} skill
 * @property {string} form
 * @property {boolean} secret
 * @property {string | null} player
 * @property {string | null} square
 * @property {string | null} towards
 * @property {string[]} options
 * @property {string | null} default
 * @property {string[]} labels
 * @property {{text: string, kind: string, option: string}[][] | null} chart
 * @property {Record<string, string> | null} actions the title of each, if players are moved now
 * @property {{face: string, title: string}[]} dice the block dice that it is about
 * @property {string | null} picker who will pick one of them, if they are kept
 * @property {boolean} about_roll
 *
 * @typedef {{name: string, bot: string | null, online: boolean, joined: boolean}} Coach
 *
 * @typedef {object} State
 * @property {string} id
 * @property {number} step
 * @property {string[]} mine
 * @property {string | null} viewer
 * @property {Record<string, Coach>} coaches
 * @property {boolean} can_undo
 * @property {number | null} deadline
 * @property {string[]} bots
 * @property {{commitment: string, key: string | null}} dice
 * @property {Record<string, string>} links
 * @property {string | null} fault
 * @property {Pitch | null} pitch
 * @property {View} view
 * @property {Scenery | null} public
 * @property {Skills} skills
 * @property {string | null} waiting_for
 * @property {Question | null} question
 * @property {number} remarks_from
 * @property {Remark[]} remarks
 * @property {Frame[]} frames
 *
 * @typedef {{attacking: string[], defending: string[], stopped: string[]}} Helpers
 * @typedef {{band: string, reach: number, needs: number, never_accurate: boolean, interceptors: Record<string, number>}} Throw
 * @typedef {{title: string, square: string, needs: number, dice: string, helped_by: string[], chance: number}} Roll
 *
 * @typedef {object} Block
 * @property {number} attack
 * @property {number} defence
 * @property {number} dice
 * @property {boolean} uphill
 * @property {string} picker
 * @property {Helpers} helpers
 * @property {string} instead
 * @property {string[]} counted
 * @property {string[]} uncounted
 *
 * @typedef {object} Plan
 * @property {string} action
 * @property {string} order
 * @property {string[]} steps
 * @property {Roll[]} rolls
 * @property {number} chance
 * @property {number} [other_chance] with the team re-roll counted the other way, if the route is then the same
 * @property {string[]} estimate
 * @property {Block | null} block
 * @property {{needs: number, helpers: Helpers} | null} foul
 * @property {Throw | null} throw
 *
 * @typedef {{option: string, label: string, order?: string}} Offer
 *
 * @typedef {object} Plans
 * @property {boolean} reroll
 * @property {boolean} may_reroll
 * @property {Record<string, Plan>} moves
 * @property {Record<string, Plan[]>} targets
 * @property {Record<string, number>} bands
 * @property {Offer[]} extras
 *
 * @typedef {{content: Child, beside: string[]}} Floater something shown on the board, clear of some squares
 *
 * @typedef {object} Mode
 * @property {() => Child} panel
 * @property {() => Floater | null} [card] what must be answered, by the action
 * @property {(square: string) => Floater | null} [tip] what a click on the square would do
 * @property {(pointed: string | null) => Drawn.Decorations} [decorations]
 * @property {(view: View) => View} [draft] the position as it is being arranged
 * @property {(square: string) => boolean} [commits] whether a pick there is sent, and so needs a second tap
 * @property {(square: string, aside: boolean) => unknown} [pick] `aside` is a shift-click, right click or long press
 * @property {(id: string) => unknown} [pickBenched]
 * @property {() => string[]} [benched] who may be picked in the dugouts
 * @property {(id: string) => boolean} [draggable]
 * @property {(id: string, to: string | null) => unknown} [drop]
 * @property {() => unknown} [cancel]
 * @property {() => unknown} [next] selects the next player
 */

export {};
