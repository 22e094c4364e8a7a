// Loaded into promptfoo, which reports one event even when its telemetry is off.
require("node:net").Socket.prototype.connect = function () {
  process.nextTick(() => this.destroy(new Error("These tests use no network.")));
  return this;
};
