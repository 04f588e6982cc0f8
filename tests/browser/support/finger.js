// Real touches, sent through Chromium's own input pipeline, so that it scrolls and zooms as it would.

export class Fingers {
  static async on(player) {
    return Object.assign(new Fingers(), { player, cdp: await player.page.context().newCDPSession(player.page) });
  }

  /** Where a point is, once the board has slid into place. */
  async centre(point) {
    await this.player.page.locator(".stage").evaluate((stage) => Promise.all(stage.getAnimations().map((it) => it.finished)));
    const { x, y, width, height } = await this.player.cell(point).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Each place is the name of a point, or `{x, y}`. */
  async #send(type, places) {
    const located = await Promise.all(places.map((place) => (place.x === undefined ? this.centre(place) : place)));
    const touchPoints = located.map((place, id) => ({ ...place, id }));
    await this.cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  press(...places) {
    return this.#send("touchStart", places);
  }

  slide(...places) {
    return this.#send("touchMove", places);
  }

  lift() {
    return this.#send("touchEnd", []);
  }
}
