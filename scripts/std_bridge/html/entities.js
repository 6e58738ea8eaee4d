export { escape, unescape } from "npm:deno-std@1.4.0/html/entities.js";
