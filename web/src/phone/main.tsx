import { mount } from "../ui/mount";
import "./phone.css";
import "../shake/shake.css";
import "../shake/liars/liars.css";
import "../wheel/wheel.css";
import { App as DiceShake } from "../shake/App";
import { App as Wheels } from "../wheel/App";
import { keepOffline } from "./offline";
import { here } from "./site";

function OnePhone() {
  return here.value.page === "wheel" ? <Wheels /> : <DiceShake />;
}

mount(<OnePhone />).then(keepOffline);
