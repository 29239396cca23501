import { summaryEmbed } from "../../share/summary-embed.js";

export default summaryEmbed("odds", "A question of odds");
