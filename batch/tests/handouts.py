"""Drives the page of `handout`, as a student would."""

from browser import WIDTHS, Keys, PageTest
from support import require_module


class HandoutTest(PageTest):
    def hand_out(self, *options, game="rudolph", width=WIDTHS[0]):
        require_module()
        self.gridrun("handout", "--game", game, "--out", "page.html", *options)
        self.open_page(width)
        self.browser.execute_script("localStorage.clear()")
        self.open_page(width)
        downloads = {"behavior": "allow", "downloadPath": str(self.folder / "saved")}
        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior", downloads)

    def open_page(self, width=WIDTHS[0], name="page.html"):
        self.open(name, width=width)
        self.wait_until(lambda: self.texts("#result") not in ([], [""]))

    def drop(self, *names):
        """As the system does, which a DataTransfer that is made by a script does not imitate."""
        data = {"items": [], "files": [str(self.folder / name) for name in names], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.browser.execute_cdp_cmd("Input.dispatchDragEvent", {"type": kind, "x": 100, "y": 100, "data": data})

    def wait_for_files(self, names):
        self.wait_until(lambda: sorted(self.rows("files")) == sorted(names))

    def save(self, button, name):
        path = self.folder / "saved" / name
        path.unlink(missing_ok=True)
        self.click(button)
        self.wait_until(lambda: path.exists() and not list(path.parent.glob("*.crdownload")))
        return path

    def save_all(self):
        return self.save("Save all, as one zip to hand in", "rudolph.zip")

    def type(self, text):
        self.find("#input").send_keys(Keys.CONTROL + "a" + Keys.NULL + text)

    def typed(self):
        return self.find("#input").get_property("value")

    def claim(self):
        return self.find("#claim").get_property("value")

    def add(self, files):
        self.write({f"own/{name}": content for name, content in files.items()})
        self.find("#pick-files").send_keys("\n".join(str(self.folder / "own" / name) for name in files))
        self.wait_until(lambda: set(files) <= set(self.texts("#files td:first-child")))

    def rows(self, table="cases"):
        script = (
            "return [...document.querySelectorAll(arguments[0])].map(row => [...row.cells].map(c => c.textContent))"
        )
        return {name: rest for name, *rest in self.browser.execute_script(script, f"#{table} .row")}
