export {
  basename,
  DELIMITER,
  dirname,
  fromFileUrl,
  join,
  relative,
  resolve,
} from "npm:deno-std@1.4.0/path/mod.js";
