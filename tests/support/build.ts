/** Builds the page and the command line once, before the tests that drive them. SKIP_BUILD=1 reuses the last build. */
import { execSync } from "node:child_process";

export default function setup() {
  // Vitest sets NODE_ENV to "test", which would give a development build.
  if (!process.env.SKIP_BUILD)
    execSync("npm run -s build", { stdio: "inherit", env: { ...process.env, NODE_ENV: "production" } });
}
