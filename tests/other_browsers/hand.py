"""What a person does to a page, and sees on it, through Selenium."""

import time

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.chromium import insecure
from tests.serving import PATIENCE

# A control ignores a finger for a moment after it arrives, and after the last tap.
PAUSE = 0.55
NOT_YET = [
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
]
NOTE_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""


class Hand:
    def __init__(self, driver, server):
        self.driver, self.server = driver, server
        self.last_press = 0

    def open(self, path):
        self.driver.get(insecure(self.server.url) + path)
        self.driver.execute_script(NOTE_ERRORS)
        assert self.driver.execute_script("return isSecureContext") is False

    def read(self, selector, what="textContent"):
        """That property of everything that matches."""
        script = f"return [...document.querySelectorAll(arguments[0])].map((it) => it.{what})"
        return self.driver.execute_script(script, selector)

    def until(self, condition):
        waiting = WebDriverWait(self.driver, PATIENCE, 0.05, NOT_YET)
        return waiting.until(lambda _: condition())

    def see(self, selector):
        """Waits for it, and checks that the page fits the phone and has had no error."""
        found = self.until(lambda: self.read(selector))
        assert self.read("html", "scrollWidth - innerWidth")[0] <= 0
        assert self.driver.execute_script("return errors") == []
        return found

    def type(self, selector, text):
        self.see(selector)
        field = self.driver.find_element(By.CSS_SELECTOR, selector)
        field.clear()
        field.send_keys(text)

    def press(self, selector, until):
        """Presses until the effect shows: a selector that matches, or a function that is true."""

        def has_worked():
            return until() if callable(until) else self.read(until)

        def try_once():
            time.sleep(max(0, self.last_press + PAUSE - time.monotonic()))
            if not has_worked():
                self.driver.find_element(By.CSS_SELECTOR, selector).click()
                self.last_press = time.monotonic()
            return has_worked()

        self.see(selector)
        assert not has_worked(), "The press would prove nothing."
        self.until(try_once)
