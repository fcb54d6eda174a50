/** Time zones, by their names in the IANA database. */

const DAY = 24 * 60 * 60 * 1000;

export function isTimeZone(zone: string): boolean {
  try {
    new Zone(zone);
    return true;
  } catch {
    return false;
  }
}

export class Zone {
  private readonly format: Intl.DateTimeFormat;

  constructor(readonly name: string) {
    this.format = new Intl.DateTimeFormat("en-US", { timeZone: name, timeZoneName: "longOffset" });
  }

  /**
   * The moments at which this zone's clocks show the time `wall`. Around a change of daylight
   * saving time there may be none or two.
   */
  momentsOf(wall: number): number[] {
    const offsets = new Set([this.offsetAt(wall - DAY), this.offsetAt(wall + DAY)]);
    return [...offsets]
      .filter((offset) => this.offsetAt(wall - offset) === offset)
      .map((offset) => wall - offset);
  }

  private offsetAt(moment: number): number {
    return offsetIn(this.format.format(moment)) ?? 0;
  }
}

/** In milliseconds, the offset such as "-04:00", "+0530" or "+2" with which `text` ends. */
export function offsetIn(text: string): number | undefined {
  const [, sign, hours, minutes = "0"] = /([+-])(\d\d?)(?::?(\d\d))?$/.exec(text) ?? [];
  if (sign === undefined || Number(hours) > 14 || Number(minutes) > 59) return undefined;
  return Number(`${sign}1`) * (60 * Number(hours) + Number(minutes)) * 60_000;
}
