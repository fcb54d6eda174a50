/** Jobs that are done a few at a time, with their owners taking turns. */

export class Lane<Job> {
  /** Each owner's jobs, in the order of the owners' next turns. */
  private readonly waiting = new Map<string, Job[]>();
  private readonly busy = new Set<string>();

  /** `work` must not reject. An owner has one job under way at most. */
  constructor(
    private readonly width: number,
    private readonly work: (job: Job) => Promise<void>,
    private readonly onIdle: () => void = () => {},
  ) {}

  add(owner: string, job: Job): void {
    const own = this.waiting.get(owner);
    if (own) own.push(job);
    else this.waiting.set(owner, [job]);
    this.advance();
  }

  private advance(): void {
    for (const [owner, own] of this.waiting) {
      if (this.busy.size >= this.width) return;
      if (this.busy.has(owner)) continue;
      this.busy.add(owner);
      void this.work(own.shift() as Job).then(() => this.endTurn(owner, own));
    }
  }

  private endTurn(owner: string, own: Job[]): void {
    this.busy.delete(owner);
    this.waiting.delete(owner);
    if (own.length > 0) this.waiting.set(owner, own);
    if (this.waiting.size === 0) this.onIdle();
    this.advance();
  }
}
