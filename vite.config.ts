/** The page: `npm start` serves it, and `npm run build` writes it to dist/. */
import { siteConfig } from "./scripts/build/site-config.ts";

export default siteConfig();
