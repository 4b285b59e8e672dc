/** Remembers the last few ids, in bounded memory. */
export class RecentIds {
  private current = new Set<string>();
  private previous = new Set<string>();

  /** At least `capacity` ids are remembered, and at most twice as many. */
  constructor(private readonly capacity: number) {}

  /** Notes the id, and tells whether it is new. */
  admit(id: string): boolean {
    if (this.current.has(id) || this.previous.has(id)) return false;
    if (this.current.size === this.capacity) [this.previous, this.current] = [this.current, new Set()];
    this.current.add(id);
    return true;
  }
}
