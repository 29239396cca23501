/** The script of quiz.html. */
import "./embed.css";
import { quiz } from "../../share/kinds/quiz.js";
import { showEmbed } from "./embed.js";

showEmbed([quiz]);
