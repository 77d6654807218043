import { mount } from "../ui/mount";
import "./replay.css";
import { Page } from "./Page";

mount(<Page />);
