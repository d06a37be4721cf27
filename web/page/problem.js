// What is wrong, to tell the user.

export class Problem extends Error {
  /**
   * @param {string} message
   * @param {{options?: string[], mayPass?: boolean, isOffline?: boolean}} [kind] the options to blame; whether
   *   asking again may help; and whether the server is away
   */
  constructor(message, { options = [], mayPass = false, isOffline = false } = {}) {
    super(message);
    this.options = options;
    this.mayPass = mayPass;
    this.isOffline = isOffline;
  }
}
