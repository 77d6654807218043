import { keepOffline } from "../phone/offline";
import { mount } from "../ui/mount";
import { App } from "./App";
import "../phone/phone.css";
import "./shake.css";
import "./liars/liars.css";

mount(<App />).then(keepOffline);
