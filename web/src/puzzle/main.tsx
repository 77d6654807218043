import { mount } from "../ui/mount";
import "./puzzle.css";
import { Page } from "./Page";

mount(<Page />);
