/**
 * Checks whether the server that sent the page still answers. A commit's own answer doesn't tell: without a connection,
 * Moodle reports success.
 */
export class ServerCheck {
  private hasSucceeded = false;

  constructor(private readonly page: Window) {}

  async passes(): Promise<boolean> {
    const { page } = this;
    try {
      if (!page.location.protocol.startsWith('http')) return page.navigator.onLine;
      const { ok } = await page.fetch(page.location.href, {
        method: 'HEAD',
        cache: 'no-store',
        // An expired login leads to the login page.
        redirect: 'manual',
      });
      // Some servers never answer such a request with success. From those, any answer counts.
      this.hasSucceeded ||= ok;
      return ok || !this.hasSucceeded;
    } catch {
      return false;
    }
  }
}
