// The tab's line to the server. It holds each verdict until the server confirms it, even across a reload, and it runs
// the page again when the connection returns or another tab has changed the work.
const RESEND_MS = 2500;
const FOLLOW_MS = 250;
const STORED = "lexcore-queue";

class Sync {
  queue = JSON.parse(sessionStorage.getItem(STORED) ?? "[]");
  lastNumber = this.queue.at(-1)?.number ?? 0;
  otherTabs = new BroadcastChannel("lexcore");
  isBehind = false;

  constructor() {
    this.otherTabs.onmessage = ({ data: revision }) => this.fallBehind(revision);
    document.addEventListener("visibilitychange", () => this.follow());
    // After a restart or a long gap, the server knows none of the widgets on screen until the page has run again.
    const app = document.querySelector("$app");
    const reconnection = new MutationObserver(() => app.matches("$connected") && this.deliver());
    reconnection.observe(app, { attributeFilter: ["$connection_state"] });
  }

  // Gives the action's number. Data that the server sends with this number, or a higher one, include the action.
  send(action) {
    this.lastNumber = Math.max(this.lastNumber + 1, Date.now());
    this.keep([...this.queue, { ...action, number: this.lastNumber }]);
    this.deliver();
    return this.lastNumber;
  }

  hear({ confirmed, revision }, trigger) {
    this.trigger = trigger;
    this.lastNumber = Math.max(this.lastNumber, confirmed);
    this.keep(this.queue.filter((action) => action.number > confirmed));
    // What an earlier load of this tab left is sent at once.
    if (this.queue.length && this.resending === undefined) this.deliver();
    if (revision === this.revision) return;
    this.revision = revision;
    this.markAddress(false);
    this.otherTabs.postMessage(revision);
  }

  keep(queue) {
    this.queue = queue;
    sessionStorage.setItem(STORED, JSON.stringify(queue));
  }

  deliver() {
    this.trigger("actions", this.queue);
    clearTimeout(this.resending);
    this.resending = setTimeout(() => this.queue.length && this.deliver(), RESEND_MS);
  }

  fallBehind(revision) {
    if (revision === this.revision) return;
    this.markAddress(true);
    clearTimeout(this.following);
    this.following = setTimeout(() => this.follow(), FOLLOW_MS);
  }

  // A hidden tab waits until it is looked at, since its page may be costly.
  follow() {
    if (!this.isBehind || document.hidden) return;
    this.markAddress(false);
    this.deliver();
  }

  // Reloaded with its old address, the tab would be taken for a link, and bring its old settings back.
  markAddress(isBehind) {
    if (isBehind === this.isBehind) return;
    this.isBehind = isBehind;
    const address = new URL(location);
    if (isBehind) address.searchParams.set("outdated", "1");
    else address.searchParams.delete("outdated");
    history.replaceState(history.state, "", address);
  }
}

export default function ({ data, setTriggerValue }) {
  window.lexcoreSync ??= new Sync();
  window.lexcoreSync.hear(data, setTriggerValue);
}
