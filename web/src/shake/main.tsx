import { LanguageSwitch } from "../ui/LanguageSwitch";
import { Logo } from "../ui/Logo";
import { mount } from "../ui/mount";

mount(
  <main>
    <h1>
      <Logo />
    </h1>
    <LanguageSwitch />
  </main>,
);
