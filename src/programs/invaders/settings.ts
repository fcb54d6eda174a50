/** What a player chooses before a game: the rules, and how hard it is. */

/** The handout's first game, or that game with its three extensions. */
export type Rules = "basic" | "extended";

/** What each set of rules fixes. */
export const RULES = {
  basic: { lives: 1, pointsPerInvader: 0, invadersDescend: false },
  extended: { lives: 3, pointsPerInvader: 3, invadersDescend: true },
} as const satisfies Record<Rules, unknown>;

/** The name of a pace. */
export type Difficulty = "easy" | "normal" | "hard";

/** The numbers that the handout leaves free. Speeds are in pixels per tick. */
export interface Pace {
  readonly shipSpeed: number;
  readonly shipBulletSpeed: number;
  readonly invaderBulletSpeed: number;
  /** The chance that an invader fires on a tick and, after each that does, that another does. */
  readonly fireChance: number;
  readonly ticksPerDescent: number;
}

/** The clock that the paces are made for. */
export const TICKS_PER_SECOND = 60;

/** The pace of each difficulty. */
export const PACES: Readonly<Record<Difficulty, Pace>> = {
  easy: {
    shipSpeed: 3,
    shipBulletSpeed: 7,
    invaderBulletSpeed: 2,
    fireChance: 0.014,
    ticksPerDescent: 330,
  },
  normal: {
    shipSpeed: 3,
    shipBulletSpeed: 6,
    invaderBulletSpeed: 3,
    fireChance: 0.025,
    ticksPerDescent: 220,
  },
  hard: {
    shipSpeed: 3,
    shipBulletSpeed: 7,
    invaderBulletSpeed: 4,
    fireChance: 0.04,
    ticksPerDescent: 180,
  },
};
