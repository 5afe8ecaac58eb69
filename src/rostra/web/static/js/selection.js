// A half-made choice: the things selected, and the target aimed at. It knows no game and no page.

export class Selection {
  picks = [];
  selected = [];
  aimed = null;

  /** Take new offers, keeping as much of the choice as they still allow. */
  offer(picks) {
    this.picks = picks;
    this.selected = this.selected.filter((thing) => this.isSelectable(thing));
    this.#checkAim();
  }

  clear() {
    this.selected = [];
    this.aimed = null;
  }

  get isEmpty() {
    return !this.selected.length && !this.aimed;
  }

  /** The picks that the selection completes, were it small enough. */
  get fitting() {
    const { selected } = this;
    return this.picks.filter(({ among, bare }) =>
      selected.length ? selected.every((thing) => among?.includes(thing)) : bare || !among,
    );
  }

  /** The fitting picks whose targets are lit. */
  get lit() {
    return this.fitting.filter((pick) => this.selected.length || !pick.bare);
  }

  get selectable() {
    return [...new Set(this.picks.flatMap((pick) => pick.among ?? []))];
  }

  /** The selected things, and those that could join them. */
  get companions() {
    return this.selected.length ? [...new Set(this.fitting.flatMap((pick) => pick.among))] : [];
  }

  isSelectable(thing) {
    return this.picks.some((pick) => pick.among?.includes(thing));
  }

  /** What a click on `thing` selects at once. */
  groupOf(thing) {
    const pick = this.picks.find((each) => each.group === thing);
    return pick?.field && (pick.most ? pick.among : pick.among.slice(0, 1));
  }

  toggle(thing) {
    const joins = this.fitting.some((pick) => pick.most && pick.among.includes(thing));
    if (this.selected.includes(thing)) this.selected = this.selected.filter((each) => each !== thing);
    else if (joins) this.selected = [...this.selected, thing];
    else [this.selected, this.aimed] = [[thing], null];
    this.#checkAim();
  }

  room(pick) {
    return pick.most ?? 1;
  }

  hasRoom(pick) {
    return this.selected.length <= this.room(pick);
  }

  /** The ways to a target, best first. */
  waysTo(target) {
    const rank = (pick) => (this.hasRoom(pick) ? Number(Boolean(pick.detour)) : 100 - this.room(pick));
    return this.fitting.filter((pick) => pick.target === target).sort((a, b) => rank(a) - rank(b));
  }

  /** The way to take without asking which, if there is one. */
  plainWayTo(target) {
    const roomy = this.waysTo(target).filter((pick) => this.hasRoom(pick));
    const direct = roomy.filter((pick) => !pick.detour);
    const best = direct.length ? direct : roomy;
    return best.length === 1 ? best[0] : null;
  }

  /** Aim at a target, leaving behind those that no way there has room for. */
  aim(target) {
    this.selected = this.selected.slice(0, this.room(this.waysTo(target)[0]));
    this.aimed = target;
  }

  hint(pick) {
    return pick.hints[Math.min(pick.hints.length, this.selected.length || 1) - 1] ?? "";
  }

  action(pick) {
    const ids = this.selected.map((thing) => thing.slice(thing.indexOf(":") + 1));
    return pick.field ? { ...pick.action, [pick.field]: pick.most ? ids : ids[0] } : pick.action;
  }

  #checkAim() {
    if (this.aimed && !this.waysTo(this.aimed).length) this.aimed = null;
  }
}
