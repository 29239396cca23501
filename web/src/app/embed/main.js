/** The script of embed.html. */
import "./embed.css";
import { PANELS } from "../../share/kinds/panels.js";
import { showEmbed } from "./embed.js";

showEmbed(PANELS);
