import "../ui/styles/index.css";
import "../ui/styles/font.css";
import "./shell/app.js";
import { keepForOffline } from "./offline/register.js";

keepForOffline();
