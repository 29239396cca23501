/** The script of replay.html. */
import "./embed.css";
import { replay } from "../../share/kinds/replay.js";
import { showEmbed } from "./embed.js";

showEmbed([replay]);
