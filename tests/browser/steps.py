"""What a visitor does, in Playwright."""

from playwright.sync_api import expect

import lexcore

GLOVE = b"hot 1 0 0.1\nwarm 0.6 0.7 0\ncold 0.9 0.1 0.3\ntable 0 0 1\nchair 0 0.2 1\n"


def settle(page):
    page.wait_for_timeout(300)
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")


def go_to(page, name):
    page.get_by_role("link", name=name, exact=True).click()
    expect(page).to_have_title(f"{name} · Lexcore")
    settle(page)


def figure(page, name):
    return page.locator(f".st-key-figure-{name}")


def send_file(page, label, name, content):
    uploader = page.get_by_test_id("stFileUploader").filter(has_text=label)
    uploader.locator("input").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def upload(page, label, name, content):
    send_file(page, label, name, content)
    expect(page.locator("strong", has_text=name).first).to_be_visible()
    settle(page)


def press(page, name):
    page.get_by_role("button", name=name).first.click()
    settle(page)


def status(page):
    return page.locator(".st-key-status")


def another_tab(page, address):
    tab = page.context.new_page()
    tab.goto(address)
    tab.wait_for_function("window.lexcoreSync")
    settle(tab)
    return tab


def hide(page, hidden=True):
    """Headless Chromium counts every tab as in sight."""
    page.evaluate(
        """hidden => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def slider(page, symbol):
    return page.get_by_role("slider", name=f"{symbol} ·")


def saved_project(page):
    return lexcore.load_project(saved(page, page.get_by_role("button", name="Save the project")))


def enter(page, label, text):
    box = page.get_by_role("textbox", name=label, exact=True)
    box.fill(text)
    box.blur()
    settle(page)


def distance_label(page, role):
    return figure(page, "distances").locator("text", has_text=role).first


def saved(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path()
