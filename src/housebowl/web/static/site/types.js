// What the pages' routes send and take. Money is in thousands.

/**
 * @typedef {boolean | number | string} Value
 * @typedef {{variant: string, options: Record<string, Value>, files: Record<string, string>}} Choice
 * @typedef {{name: string, title: string, summary: string, rules: string | null, files?: Record<string, string>}} Card
 * @typedef {{name: string, summary: string, default: Value, value: Value, choices: Value[], allowed: string}} Option
 * @typedef {{name: string, title: string, tier: number}} Roster
 * @typedef {{place?: string, line?: number, message: string, rule?: string, excerpt?: string, player?: number | null}} Fault
 *
 * @typedef {object} Described
 * @property {string} title
 * @property {Option[]} options
 * @property {Record<string, Value>} chosen
 * @property {Card[]} add_ons
 * @property {{team: string, roster: string}[]} seats
 * @property {Roster[]} rosters
 * @property {string[]} bots
 *
 * @typedef {object} DraftPlayer
 * @property {string} position
 * @property {string} name
 * @property {number} number
 * @property {string[]} skills
 * @property {string[]} increase
 * @property {string[]} decrease
 * @property {number} niggling
 * @property {boolean} miss_next_game
 *
 * @typedef {object} Draft
 * @property {string} name
 * @property {string} roster
 * @property {number | null} budget
 * @property {number | null} treasury
 * @property {Record<string, number>} extras
 * @property {DraftPlayer[]} players
 *
 * @typedef {{name: string, title: string, summary: string}} Skill
 * @typedef {Skill & {key: "skills" | "increase", group: string, price: number, why_not: string | null}} Offer
 * @typedef {Record<string, number>} Stats
 * @typedef {{key: string, title: string, price: number, least: number}} Extra
 *
 * @typedef {object} Position
 * @property {string} name
 * @property {string} title
 * @property {string} nation
 * @property {number} limit
 * @property {number} price
 * @property {Stats} stats
 * @property {Skill[]} skills
 * @property {string} normal
 * @property {string} double
 *
 * @typedef {object} Shop
 * @property {string} title
 * @property {number} tier
 * @property {number} budget
 * @property {number} least_players
 * @property {number} most_players
 * @property {string[]} advice
 * @property {Position[]} positions
 * @property {Extra[]} extras
 *
 * @typedef {object} Verdict
 * @property {number} cost
 * @property {number} budget
 * @property {number} value
 * @property {number} treasury
 * @property {string} team_file
 * @property {{number: number, stats: Stats | null, value: number, skills: Skill[]}[]} players
 * @property {Fault[]} faults
 *
 * @typedef {object} SavedTeam
 * @property {string} id
 * @property {Choice} choice
 * @property {string} rules the variant's title
 * @property {Draft} draft
 * @property {string} team_file
 * @property {number} cost
 * @property {boolean} legal
 * @property {boolean} [stale] whether the file, the cost and the legality are older than the draft
 */

export {};
