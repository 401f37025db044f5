"""Opens gridrun's pages in headless Chromium."""

import os
import shutil
import unittest
from contextlib import contextmanager

from support import SANITIZED, ProgramTest, require, skip_for_lack_of

try:
    from selenium import webdriver
    from selenium.webdriver import ActionChains, Keys
    from selenium.webdriver.chrome.service import Service
    from selenium.webdriver.common.by import By
    from selenium.webdriver.support.select import Select
    from selenium.webdriver.support.wait import WebDriverWait
except ImportError:
    webdriver = ActionChains = Keys = Select = None

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
]
WIDTHS = LAPTOP, PHONE = 1200, 390
# Would run, or break the page, if it were ever taken for markup.
HOSTILE = "<img src=x onerror=alert(1)><!--<script>&amp;{0}"


def start_browser():
    require("chromium", "chromedriver")
    if webdriver is None:
        skip_for_lack_of("selenium")
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


@unittest.skipIf(SANITIZED, "the pages are the same in every build")
class PageTest(ProgramTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = start_browser()
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        # A script's error is logged, and so is any attempt to fetch something.
        self.assertEqual(self.browser.get_log("browser"), [])

    def open(self, name, scheme="light", width=LAPTOP):
        screen = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
        self.browser.get((self.folder / name).as_uri())

    @contextmanager
    def opened_at(self, width, name):
        with self.subTest(width=width):
            self.open(name, width=width)
            yield
            script = "return document.documentElement.scrollWidth - document.documentElement.clientWidth"
            self.assertEqual(self.browser.execute_script(script), 0, "the page is wider than the window")

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(element => element.textContent)"
        return self.browser.execute_script(script, selector)

    def in_view(self, selector):
        """The texts of those that are whole on the screen, and that no box has scrolled away."""
        script = """return [...document.querySelectorAll(arguments[0])].filter((element) => {
            const {left, right, top, bottom} = element.getClientRects()[0];
            const middle = (top + bottom) / 2;
            return [left + 2, right - 2].every((x) => element.contains(document.elementFromPoint(x, middle)));
        }).map((element) => element.textContent)"""
        return self.browser.execute_script(script, selector)

    def click(self, text):
        self.browser.find_element(By.XPATH, f'//*[self::button or self::a][.="{text}"]').click()

    def press(self, keys):
        ActionChains(self.browser).send_keys(keys).perform()

    def wait_until(self, condition):
        WebDriverWait(self.browser, 30, poll_frequency=0.05).until(lambda _: condition())

    def wait_for(self, selector, texts):
        self.wait_until(lambda: self.texts(selector) == texts)
